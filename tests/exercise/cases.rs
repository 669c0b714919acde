//! The cases for other judges.

use std::fs;
use std::process::Command;

use crate::Language::C;
use crate::common::Scratch;
use crate::common::programs::run;
use crate::{Change, EXERCISES, exercise};

#[test]
fn a_right_solution_prints_each_out_file_exactly() {
    if !C.is_there() {
        return;
    }
    for name in EXERCISES.into_iter().filter(|&name| name != "labirinto") {
        let folder = C.solved(name, &[]);
        exercise(&folder, &["cases", name, "casos", "--rulings"]).success();
        run(
            Command::new("sh").args(["-c", "cc *.c -o solucao -lm"]).current_dir(folder.path("")),
            "",
        )
        .success();
        let read = |file: String| fs::read_to_string(folder.path(&format!("casos/{file}")));
        let vpl = read("vpl_evaluate.cases".into()).unwrap();
        let cases = Vec::from_iter(vpl.split("Case = ").skip(1));
        assert!(
            (5..=10).contains(&cases.len()) && read(format!("{}.in", cases.len() + 1)).is_err()
        );
        for (number, case) in (1..).zip(cases) {
            let [input, output] = ["in", "out"].map(|end| read(format!("{number}.{end}")).unwrap());
            assert_eq!(run(&mut Command::new(folder.path("solucao")), &input).success(), output);
            let statements = format!("Input ={input}Output =\"{}\"\n", output.trim_end());
            assert_eq!(case.split_once('\n').unwrap().1, statements);
        }
    }
}

#[test]
fn cases_leave_out_what_has_several_right_answers() {
    let folder = Scratch::new();
    exercise(&folder, &["cases", "carta", "."]).success();
    let vpl = fs::read_to_string(folder.path("vpl_evaluate.cases")).unwrap();
    assert!(vpl.contains("Valete de Paus") && !vpl.contains("Rainha") && !vpl.contains("\nnome "));
    exercise(&folder, &["cases", "carta", "."]).fails_with("já existe");
    exercise(&folder, &["cases", "labirinto", "outra"]).fails_with("muitas respostas certas");
}

#[rustfmt::skip]
#[test]
fn one_mistake_fails_few_cases() {
    if !C.is_there() {
        return;
    }
    let mistakes: [(&str, Change); 7] = [
        ("tabuleiro", ("lider > segundo + livres", "lider >= segundo + livres")),
        ("tabuleiro", ("t->punido[t->vez] = true;", "")),
        ("tabuleiro", ("if (ehDe(perto, t->vez))", "if (perto->jogador == t->vez)")),
        ("lista", ("if (no == lista->primeiro)", "if (no == lista->primeiro || posicao == lista->tamanho - 1)")),
        ("vinte-um", ("numero > 10 ? 10 : numero", "numero")),
        ("jogador", ("jogador->derrotas++;", "")),
        ("carta", ("numero < 1", "numero < 0")),
    ];
    for (name, change) in mistakes {
        let folder = C.solved(name, &[change]);
        exercise(&folder, &["cases", name, "."]).success();
        let count = "cc *.c -o solucao -lm && for i in *.in; do ./solucao < $i | cmp -s - ${i%in}out || echo $i; done";
        let failed = run(Command::new("sh").args(["-c", count]).current_dir(folder.path("")), "").success();
        assert!((1..=2).contains(&failed.lines().count()), "{change:?}: {failed}");
    }
}
