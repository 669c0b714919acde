//! The kits, empty and filled in.

use std::fs;
use std::process::Command;

use crate::Language::{self, C, Java};
use crate::common::Scratch;
use crate::common::programs::run;
use crate::{EXERCISES, assert_says, exercise, grade};

/// A kit compiles without warnings, gets 0 while it is empty, and passes with the right solution.
fn works(language: Language, names: &[&str]) {
    if !language.is_there() {
        return;
    }
    let build = match language {
        C => "cc -std=c99 -Wall -Wextra -Wpedantic -Werror *.c -o solucao",
        // VPL finds the main class by the name and the type of `main` next to each other.
        Java => {
            r"javac -encoding US-ASCII -Xlint:all -Werror *.java && cat -v Main.class | grep -qF 'main^A^@^V([Ljava/lang/String;)'"
        }
    };
    for name in names {
        let kit = language.kit(name);
        run(Command::new("sh").args(["-c", build]).current_dir(kit.path("")), "").success();
        let empty =
            if language == C { ["--command", "./solucao"] } else { ["--command", "java Main"] };
        assert_eq!(
            grade(&exercise(&kit, &[&["check", name, "--lang", "en"], &empty[..]].concat())),
            Some(0.0)
        );

        kit.file(&language.file(name), language.solution(name, &[]));
        let report = exercise(&kit, &["check", name, ".", "--rulings", "--json"]).success();
        assert!(report.contains(r#""passed":true"#) && !report.contains("false"), "{report}");
    }
}

#[test]
fn in_c() {
    works(C, &EXERCISES);
}

#[test]
fn the_list_in_java() {
    works(Java, &EXERCISES[..1]);
}

#[test]
#[ignore = "Java is slow to start"]
fn the_rest_in_java() {
    works(Java, &EXERCISES[1..]);
}

#[test]
fn the_statement_has_an_example_and_the_rulings_that_were_asked_for() {
    let kit = C.kit("lista");
    assert_says(&fs::read_to_string(kit.path("LEIAME.md")).unwrap(), "10 20 30 10 | 10 30 20 10");
    for (folder, flags) in [("plain", &[][..]), ("ours", &["--rulings"])] {
        exercise(
            &kit,
            &[&["start", "carta", folder, "--language", "java", "--lang", "en"], flags].concat(),
        )
        .success();
        let statement = fs::read_to_string(kit.path(&format!("{folder}/README.md"))).unwrap();
        assert_eq!(statement.contains("decisao-nomes"), folder == "ours");
    }
}

#[test]
fn a_kit_has_the_symbols_that_were_asked_for() {
    if !C.is_there() {
        return;
    }
    let folder = Scratch::new();
    let symbols = ["--symbols", r"X*'\W", "--lang", "en"];
    exercise(&folder, &[&["start", "labirinto", ".", "--language", "c"][..], &symbols].concat())
        .success();
    assert_says(&fs::read_to_string(folder.path("README.md")).unwrap(), "Use `X` for a wall");
    assert_says(
        &fs::read_to_string(folder.path("labirinto.h")).unwrap(),
        r"#define FRUTA_ESPECIAL '\''",
    );
    folder.file("labirinto.c", C.solution("labirinto", &[]));
    exercise(&folder, &[&["check", "labirinto", "."][..], &symbols].concat()).success();

    let start = |language| {
        exercise(
            &folder,
            &["start", "labirinto", language, "--language", language, "--symbols", "█*oCW"],
        )
    };
    start("c").fails_with("ASCII");
    start("java").success();
    assert_says(
        &fs::read_to_string(folder.path("java/Labirinto.java")).unwrap(),
        r"PAREDE = '\u2588'",
    );
}

#[test]
fn the_line_to_run_it_again_works() {
    for (language, name, change) in [
        (C, "vinte-um", ("return 0;", "return 1;")),
        (Java, "carta", ("SIMBOLOS[numero - 1] + naipe", "\"x\"")),
    ] {
        if !language.is_there() {
            continue;
        }
        let folder = language.solved(name, &[change]);
        let report = exercise(&folder, &["check", name, ".", "--lang", "en"]).stdout;
        let part = |title| report.split_once(title).unwrap().1.lines().nth(1).unwrap().trim();
        let mut shell = Command::new("sh");
        shell.args(["-c", part("To run it again")]).current_dir(folder.path("")).env("LC_ALL", "C");
        assert_eq!(run(&mut shell, "").success().lines().last(), Some(part("Your answer")));
    }
}

#[test]
fn no_file_is_replaced() {
    let kit = C.kit("lista");
    fs::remove_file(kit.path("main.c")).unwrap();
    let own = kit.file("lista.c", "my work");
    exercise(&kit, &["start", "lista", ".", "--language", "c"]).fails_with("já existe");
    assert_eq!(fs::read_to_string(own).unwrap(), "my work");
    assert!(!fs::exists(kit.path("main.c")).unwrap());
}
