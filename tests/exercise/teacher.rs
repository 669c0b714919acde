//! `mark` and `cases`.

use std::fs;
use std::process::Command;

use crate::Language::C;
use crate::common::Scratch;
use crate::common::programs::run;
use crate::{EXERCISES, assert_says, exercise};

#[test]
fn a_class_is_marked_and_left_as_it_was() {
    if !C.is_there() {
        return;
    }
    let folder = Scratch::new();
    let right = C.solution("carta", &[]);
    for (submission, file, text) in [
        ("Aluna Três_13_assignsubmission_file_", "trabalho final/carta.c", right.clone()),
        (
            "Aluno D'Água_7_assignsubmission_file",
            "carta.c",
            right.replace("numero < 1", "numero < 0"),
        ),
        ("=1+1;", "carta.c", "int main(void) { return }".into()),
        ("sem código", "trabalho.zip", "PK".into()),
        (
            "suja a pasta",
            "a.c",
            "#include <stdio.h>\nint main(void) { return !fopen(\"lixo\", \"w\"); }".into(),
        ),
    ] {
        let path = format!("turma A/{submission}/{file}");
        fs::create_dir_all(folder.path(path.rsplit_once('/').unwrap().0)).unwrap();
        folder.file(&path, text);
    }
    let listing = || run(Command::new("ls").args(["-lR", &folder.path("turma A")]), "").success();
    let before = listing();

    let marked = exercise(&folder, &["mark", "carta", "turma A", "--unconfined"]);
    assert_says(&marked.stderr, "sandbox");
    assert_says(&marked.stderr, "[2/5] Aluna Três: 10,0");
    assert_eq!(marked.success(), "turma A-notas/notas.csv\n");
    assert_eq!(listing(), before);

    let table = fs::read_to_string(folder.path("turma A-notas/notas.csv")).unwrap();
    let starts = [
        "\u{feff}Aluno;Nota;consulta;\"numero-invalido\";",
        "\"'=1+1;\";0,0000;0;0;0;0;0;0;0;\"erro de compilação\"",
        "\"Aluna Três\";10,0000;1;1;1;1;1;1;1;\"\";\"Aluna Três_13_assignsubmission_file_\"",
        "\"Aluno D'Água\";8,6000;1;0;1;1;1;1;1;\"depois de `carta P 0`",
        "\"sem código\";0,0000;",
        "\"suja a pasta\";0,0000;",
        "",
    ];
    assert_eq!(table.split("\r\n").count(), starts.len());
    table
        .split("\r\n")
        .zip(starts)
        .for_each(|(row, start)| assert!(row.starts_with(start), "{row}"));
    let feedback = folder.path("turma A-notas/Aluno D'Água_7_assignsubmission_file.txt");
    assert_says(&fs::read_to_string(feedback).unwrap(), "FALHOU  numero-invalido");

    exercise(&folder, &["mark", "carta", "turma A"]).fails_with("não está vazia");
    exercise(&folder, &["mark", "carta", "turma A-notas"]).fails_with("nenhuma subpasta");
}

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
            (6..=10).contains(&cases.len()) && read(format!("{}.in", cases.len() + 1)).is_err()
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
