//! The help and the errors follow `--lang`.

use crate::run;

#[test]
fn each_programs_help_is_wholly_in_one_language() {
    let programs = "pacman pacman-sim vinte-um board-game replay maze exercise web";
    for program in programs.split(' ') {
        let help = |lang| run(program, "", &["--help", "--lang", lang]).success();
        let [portuguese, english] = ["pt", "en"].map(help);
        assert!(portuguese.contains("Opções:") && english.contains("Options:"));
        let is_shared = |line: &&str| english.lines().any(|other| other == *line);
        let mut shared = portuguese.lines().filter(is_shared).map(str::trim);
        assert_eq!(
            shared.find(|line| !line.is_empty() && !line.starts_with(['-', '<', '['])),
            None
        );
    }
}

#[test]
fn each_program_has_its_default_and_takes_the_other_language() {
    for (programs, usual, flags, other) in [
        (&["pacman", "vinte-um", "board-game", "replay"][..], "erro: ", "--lang en", "error: "),
        (&["maze", "pacman-sim"], "error: ", "--lang pt-BR", "erro: "),
    ] {
        for program in programs {
            assert!(run(program, "--nothing", &[]).stderr.starts_with(usual), "{program}");
            assert!(run(program, flags, &["--nothing"]).stderr.starts_with(other), "{program}");
        }
    }
    run("pacman", "--lives 0", &[])
        .fails_with("erro: --lives deve ser um número inteiro de 1 a 9, e não 0");
    run("pacman", "--pace 0", &[]).fails_with("'--pace <N>': o valor vai de 1 a 1000");
}

#[test]
fn json_never_changes_with_the_language() {
    for (program, flags) in [("maze", "--json --check missing"), ("replay", "--info missing")] {
        let [portuguese, english] =
            ["pt", "en"].map(|lang| run(program, flags, &["--lang", lang]).stdout);
        assert!(portuguese == english && english.contains("missing"), "{portuguese}");
    }
}
