//! Each shape in which a class is downloaded gives one row for each student.

use std::fs;
use std::process::Command;

use crate::Language::C;
use crate::class::{Class, MARK, Marks, zipped};
use crate::common::programs::run;
use crate::{assert_says, exercise};

fn students(marks: &Marks) -> Vec<&str> {
    marks.rows.iter().map(|row| row.split('"').nth(1).unwrap()).collect()
}

/// Marks these files as a zip, as a zip of their folder, as that folder, and as a folder with the zip.
fn in_every_shape(files: &[(&str, &[u8])], names: &[&str]) {
    let class = Class::new();
    let download = zipped(files);
    class.folder.file("download.zip", &download);
    fs::create_dir(class.folder.path("only")).unwrap();
    class.folder.file("only/download.zip", &download);
    let wrapped = Vec::from_iter(files.iter().map(|(path, _)| format!("Turma A/{path}")));
    let wrapped =
        Vec::from_iter(wrapped.iter().zip(files).map(|(path, &(_, bytes))| (path.as_str(), bytes)));
    class.folder.file("wrapped.zip", zipped(&wrapped));
    for (path, bytes) in files {
        class.put(path, bytes);
    }
    let is_by_hand = !files[0].0.contains(|c: char| c.is_ascii_digit());
    let shapes = ["download.zip", "wrapped.zip", "class", "only"];
    for shape in &shapes[..if is_by_hand { 3 } else { 4 }] {
        let marks = class.mark_with(&format!("carta {shape}"));
        assert_eq!(students(&marks), names, "{shape}: {:?}", marks.finished);
        // These have no code, which is enough to see whose files were read.
        for row in &marks.rows {
            assert_says(row, "there is other code in");
        }
    }
}

#[test]
fn moodle_with_and_without_folders() {
    let inner = zipped(&[("b.zip", &zipped(&[("Exercício\\a.py", b"")]))]);
    let files = [
        ("Ana Lima_7_assignsubmission_file/a.py", &b""[..]),
        ("Ana Lima_7_assignsubmission_onlinetext/onlinetext.html", b"<p>Segue.</p>"),
        ("Ana Lima_8_assignsubmission_file_/t.ZIP", &inner),
        (".Édson_9_assignsubmission_file_meu_trabalho.zip", &inner),
        (".Édson_9_assignsubmission_file_relatorio.pdf", b""),
        ("__MACOSX/._x", b""),
    ];
    in_every_shape(&files, &[".Édson", "Ana Lima", "Ana Lima"]);
}

#[test]
fn vpl() {
    let files = [
        ("Lima Ana 7 ana/2026-03-04-10-14-39/a.py", &b""[..]),
        ("Lima Ana 7 ana/2026-03-04-10-14-39.ceg/execution.txt", b""),
        ("Report.txt", b""),
    ];
    in_every_shape(&files, &["Lima Ana 7 ana"]);
}

#[test]
fn a_folder_made_by_hand() {
    let files = [
        ("ana/a.py", &b""[..]),
        (".bia/a.py", b""),
        ("caio.zip", &zipped(&[("a.py", b"")])),
        (".git/config", b""),
        ("enunciado.pdf", b""),
        ("antigas/grades.csv", b""),
        ("antigas/ana.txt", b""),
    ];
    in_every_shape(&files, &[".bia", "ana", "caio"]);
}

#[test]
fn a_class_is_left_as_it_was_and_earlier_results_are_not_marked() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    class.add_that_first_runs("Ana", r#"fopen("lixo", "w");"#);
    fs::create_dir(class.folder.path("class/Bia")).unwrap();
    let listing =
        || run(Command::new("ls").args(["-lR", &class.folder.path("class")]), "").success();
    let before = listing();
    assert_eq!(
        exercise(&class.folder, &["mark", "carta", "class"]).success(),
        "class-notas/notas.csv\n"
    );
    assert_eq!(listing(), before);
    exercise(&class.folder, &["mark", "carta", "class"]).fails_with("não está vazia");
    exercise(&class.folder, &["mark", "carta", "class-notas"]).fails_with("nenhuma entrega");
    exercise(&class.folder, &["mark", "carta", "class-notas/notas.csv"]).fails_with("nem um zip");

    fs::rename(class.folder.path("class-notas"), class.folder.path("class/notas")).unwrap();
    let marks = class.mark(MARK);
    assert_eq!(students(&marks), ["Ana", "Bia"]);
    assert_says(&marks.finished.stderr, "notas is not a submission");
    marks.assert_left_empty("Bia", "no C file");
}

#[test]
fn a_zip_is_unpacked_within_limits_and_never_outside() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    let right = C.solution("carta", &[]);
    let outside = class.folder.path("escaped.c");
    class.put(
        "escapes.zip",
        zipped(&[("../../../escaped.c", right.as_bytes()), (&outside, right.as_bytes())]),
    );
    let whole = zipped(&[("carta.c", right.as_bytes())]);
    class.put("deep.zip", (0..4).fold(whole.clone(), |zip, _| zipped(&[("a.zip", &zip)])));
    class.put("cut.zip", &whole[..whole.len() - 30]);
    let mut damaged = whole.clone();
    damaged[100] ^= 1;
    class.put("damaged.zip", damaged);
    let names = Vec::from_iter((0..10_001).map(|number| number.to_string()));
    class.put(
        "many.zip",
        zipped(&Vec::from_iter(names.iter().map(|name| (name.as_str(), &b""[..])))),
    );
    // Each part is within the limit for one file, and has no blocks on the disk.
    for part in 0..129 {
        class.put(&format!("large/{part}.bin"), "");
        let file = fs::File::create(class.folder.path(&format!("class/large/{part}.bin")));
        file.unwrap().set_len(1 << 20).unwrap();
    }

    let marks = class.mark(MARK);
    marks.assert_grade("escapes", 10.0);
    assert!(!fs::exists(outside).unwrap());
    assert_eq!(fs::read_dir(class.folder.path("tmp")).unwrap().count(), 0);
    marks.assert_left_empty("deep", "over 4 zips");
    marks.assert_left_empty("cut", "cannot open cut.zip");
    marks.assert_left_empty("damaged", "cannot open damaged.zip");
    marks.assert_left_empty("many", "over 10000 files");
    marks.assert_left_empty("large", "over 128 MiB");
    exercise(&class.folder, &["check", "carta", "class/escapes.zip"]).success();
}
