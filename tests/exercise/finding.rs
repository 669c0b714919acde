//! A student's code is found by what it defines, however he has laid it out.

use crate::Language::{C, Java};
use crate::class::{Class, zipped, zipped_on_days};
use crate::{assert_says, exercise, grade};

/// The student's name starts with his grade, or with `none` and the cause.
type Submission<'a> = (&'a str, &'a [(&'a str, &'a str)]);

fn class_of(submissions: &[Submission]) -> Class {
    let class = Class::new();
    for (student, files) in submissions {
        for (path, text) in *files {
            class.put(&format!("{student}/{path}"), text);
        }
    }
    class
}

fn marks_as_named(name: &str, submissions: &[Submission]) -> Class {
    let class = class_of(submissions);
    let marks = class.mark_with(&format!("{name} class"));
    assert_eq!(
        (marks.finished.code, marks.rows.len()),
        (Some(0), submissions.len()),
        "{:?}",
        marks.finished
    );
    for (student, _) in submissions {
        println!("{}", class.result(&format!("{student}.txt")));
        match student.split_once(' ').unwrap() {
            ("none", cause) => marks.assert_left_empty(student, cause),
            (grade, _) => marks.assert_grade(student, grade.parse().unwrap()),
        }
    }
    class
}

#[rustfmt::skip]
#[test]
fn right_work_in_c_gets_10() {
    if !C.is_there() {
        return;
    }
    let right = &C.solution("lista", &[]);
    let [driver, header, empty] = &["main.c", "lista.h", "lista.c"].map(|name| C.kit_file("lista", name));
    let with = |old: &str, new: &str| right.replace(old, new);
    let (first_half, getters) = right.split_at(right.find("int getTamanho").unwrap());
    let structs = &right[right.find("struct No").unwrap()..right.find("Lista *criarLista").unwrap()];
    let own_header = &header.replace("Lista *criarLista", &format!("{structs}Lista *criarLista"));
    let search = &right[right.find("static No *buscar").unwrap()..right.find("void inserir").unwrap()];
    let windows_menu = "#include <conio.h>\n#include <Windows.h>\n#include <Stdio.h>\nvoid menu() { SetConsoleOutputCP(CP_UTF8); getch(); sem_definicao(); }\n";
    let chatty = r#"int printf(const char *, ...), getchar(void); system("cls"); getchar(); printf("10 | 10\nLista criada!"); return calloc"#;
    let in_cpp = "#include <iostream>\nusing namespace std;\n".to_owned() + &with("calloc(1, sizeof(Lista))", "new Lista{nullptr, 0}").replace("malloc(sizeof(No))", "new No").replace("free(no)", "delete no");

    let class = marks_as_named("lista", &[
        ("10 second download", &[("lista.c", empty), ("lista (1).c", right), ("main.c", driver)]),
        ("10 other names", &[("Trabalho 1/Minha Lista.C", &with("\"lista.h\"", r#""..\include\Lista.H""#))]),
        ("10 text", &[("lista.c", empty), ("resposta.txt", right), ("LEIAME.txt", "Segue o trabalho.")]),
        ("10 windows", &[("lista.c", &format!("\u{feff}{windows_menu}{right}").replace('\n', "\r\n"))]),
        ("10 c++", &[("lista.cpp", &in_cpp), ("lista.h", header)]),
        ("10 own main", &[("lista.c", &format!("{right}int main() {{ nao compila }}\n/* int main() {{}} */\n#if 0\nvoid inserir() {{}}\n#endif\n"))]),
        ("10 one file", &[("main.c", &driver.replace("#include \"lista.h\"", &with("#include \"lista.h\"", header).replace("\nvoid ", "\nstatic void ")))]),
        ("10 included", &[("main.c", &driver.replace("\"lista.h\"", "\"lista.h\"\n#include \"lista.c\"")), ("lista.c", &with("#include \"lista.h\"", ""))]),
        ("10 tests and litter", &[("lista.c", right), ("teste.c", "void inserir() {}\nint main() {"), ("main.c", "int main() {}"), (".history/lista.c", &with("free", "")), ("._lista.c", "\0")]),
        ("10 structs in the header", &[("lista.c", &with(structs, "")), ("lista.h", own_header)]),
        ("10 all in the header", &[("lista.h", &(header.replace("#endif", "") + &with("#include \"lista.h\"", "") + "#endif\n"))]),
        ("10 broken header", &[("lista.c", right), ("lista.h", "#error")]),
        ("10 two files", &[("a.c", &first_half.replace(structs, "")), ("b.c", &format!("#include \"lista.h\"\n{getters}")), ("lista.h", own_header)]),
        ("10 helper", &[("lista.c", &with(search, "No *buscar(const Lista *, int);\n")), ("util.c", &format!("#include \"lista.h\"\n{structs}{}", &search[7..])), ("rascunho.c", "void f() {}\nnao compila")]),
        ("10 helper in the header", &[("lista.c", &with(search, "")), ("lista.h", &header.replace("#endif", "No *buscar(const Lista *, int);\n#endif")), ("util.c", &format!("#include \"lista.h\"\n{structs}{}", &search[7..]))]),
        ("10 c23", &[("lista.c", &with("if (lista->tamanho == 0)", "bool vazia = lista->primeiro == nullptr;\nif (vazia == true)"))]),
        ("10 own bool", &[("lista.c", &format!("typedef int bool;\nbool vazia;\n{right}"))]),
        ("10 prints", &[("lista.c", &with("return calloc", chatty))]),
    ]);
    assert_says(&class.result("10 prints.txt"), "does not count as an answer:     10 | 10");
    assert!(class.result("10 second download.txt").starts_with("Files marked:\n    lista (1).c\n\n"));
    assert!(class.result("10 helper.txt").starts_with("Files marked:\n    lista.c\n    util.c\n\n"));
}

#[rustfmt::skip]
#[test]
fn only_code_that_does_not_compile_or_does_nothing_gets_0() {
    if !C.is_there() {
        return;
    }
    let right = &C.solution("jogador", &[]);
    let [header, empty] = &["jogador.h", "jogador.c"].map(|name| C.kit_file("jogador", name));
    let with = |old: &str, new: &str| right.replace(old, new);
    let answering_driver = "#include <stdio.h>\nint main() { for (;;) puts(\"100.00 0 0 0\"); }";
    let class = marks_as_named("jogador", &[
        ("0 untouched", &[("jogador.c", empty)]),
        ("0 driver answers", &[("jogador.c", empty), ("main.c", answering_driver)]),
        ("0 lost a brace", &[("jogador.c", &with("    return jogador;\n}", "    return jogador;"))]),
        ("0 misspelt", &[("jogador.c", &with("strcpy(", "strcopy("))]),
        ("none does not define `informarEmpate`", &[("jogador.c", &with("informarEmpate", "empatar"))]),
        ("none `criarJogador` is not as it is in the kit", &[("jogador.c", &with("double", "float")), ("jogador.h", &header.replace("double", "float"))]),
        ("none uses strupr", &[("jogador.c", &with("    return jogador;", "    strupr(jogador->nome);\n    return jogador;"))]),
        ("none graphics.h", &[("jogador.c", &format!("#include <graphics.h>\n{right}"))]),
        ("none windows.h", &[("jogador.c", &format!("#include <windows.h>\nSYSTEMTIME agora;\n{right}"))]),
        ("none other code in meu.c", &[("jogador.c", empty), ("meu.c", "void novo_jogador() {}")]),
        ("none other code in jogador.py", &[("jogador.py", "print(1)")]),
        ("none cannot open trabalho.rar", &[("jogador.c", empty), ("trabalho.rar", "Rar!")]),
        ("none no C file implements", &[("relatorio.pdf", "%PDF")]),
        ("none is too large", &[("jogador.c", &(" ".repeat(1 << 20) + right))]),
    ]);

    // The student sees what the teacher sees.
    for student in ["0 driver answers", "0 misspelt", "none uses strupr", "none cannot open trabalho.rar"] {
        let report = exercise(&class.folder, &["check", "jogador", &format!("class/{student}"), "--lang", "en"]);
        assert_eq!(report.stdout.lines().last(), class.result(&format!("{student}.txt")).lines().last());
        assert_eq!(report.code, Some(if grade(&report).is_some() { 1 } else { 2 }));
    }
}

#[rustfmt::skip]
#[test]
fn java_is_found_in_any_project() {
    if !Java.is_there() {
        return;
    }
    let right = &Java.solution("lista", &[]);
    let in_package = "package br.trabalho;\nimport util.*;\nimport vazio.*;\n".to_owned() + &right
        .replace("private int tamanho;", "private int tamanho = util.Contador.zero() + new Oculta().zero + Main.zero;\npublic static void main(String[] a) { new ListaTest(); }")
        .replace("No novo = new No();", "No novo = new No(); System.out.print(\"inserindo\"); new java.util.Scanner(System.in).hasNext();");
    let node = &right[right.find("    public static class No").unwrap()..right.find("    private No primeiro").unwrap()];
    let class = marks_as_named("lista", &[
        ("10 project", &[
            ("T1/src/Lista (2).java", &in_package),
            ("T1/src/Lista.java", &Java.kit_file("lista", "Lista.java")),
            ("T1/src/Main.java", "package br.trabalho; public class Main { static int zero; public static void main(String[] a) {} }\nclass Oculta { int zero; }"),
            ("T1/Contador.java", "package util; public class Contador { public static int zero() { return 0; } }"),
            ("T1/vazio/Quebrada.java", "package vazio; public class Quebrada { nao compila"),
            ("T1/test/ListaTest.java", "package br.trabalho; import org.junit.Test; public class ListaTest {}"),
            ("T1/src/module-info.java", "module t1 {}"),
        ]),
        ("10 node apart", &[("Lista.java.txt", &right.replace(node, "")), ("Velha.java", "public class Velha {} class No {}"), ("No.java", &node.replace("static ", "").replace("private ", ""))]),
    ]);
    assert_says(&class.result("10 project.txt"), "inserindo");
}

#[rustfmt::skip]
#[test]
#[ignore = "Java is slow to start"]
fn java_gets_0_only_for_its_own_mistake() {
    let right = &Java.solution("lista", &[]);
    marks_as_named("lista", &[
        ("0 untouched", &[("Lista.java", &Java.kit_file("lista", "Lista.java"))]),
        ("0 misspelt", &[("Lista.java", &right.replace("tamanho++;", "system.out.println();"))]),
        ("none a method is missing", &[("Lista.java", &right.replace("void remover", "void tirar"))]),
        ("none uses lombok.Getter", &[("Lista.java", &format!("import lombok.Getter;\n{right}"))]),
        ("none looks like the exercise `carta`", &[("Carta.java", &Java.solution("carta", &[]))]),
    ]);
}

#[test]
fn of_several_versions_the_newest_is_marked_and_without_dates_the_best() {
    if !C.is_there() {
        return;
    }
    let right = C.solution("carta", &[]);
    let wrong = C.solution("carta", &[("numero < 1", "numero < 0")]);
    let empty = C.kit_file("carta", "carta.c");
    let class = class_of(&[
        (
            "no dates",
            &[("a/carta.c", &wrong), ("b/carta.c", &right), ("c/carta.c", "char getNaipe() {")],
        ),
        ("copies", &[("carta.c", &right), ("backup/carta.c", &format!("// Ana\n{right}"))]),
        (
            "Lima Ana 7 ana",
            &[
                ("2026-03-04-10-00-00/carta.c", &right),
                ("2026-03-05-09-00-00/carta.c", &wrong),
                ("2026-03-05-09-00-00.ceg/execution.txt", &right),
                ("2026-03-06-08-00-00/carta.c", &empty),
            ],
        ),
    ]);
    class.put(
        "dated/t.zip",
        zipped_on_days([("a/carta.c", wrong.as_bytes(), 9), ("b/carta.c", right.as_bytes(), 2)]),
    );
    // The time of a loose file is that of the download, and says nothing beside those in a zip.
    class.put("mixed/final.zip", zipped(&[("carta.c", right.as_bytes())]));
    class.put("mixed/carta.c", &wrong);

    let marks = class.mark_with("carta class");
    for (student, grade, which) in [
        ("no dates", 10.0, "best"),
        ("mixed", 10.0, "best"),
        ("Lima Ana 7 ana", 8.6, "newest"),
        ("dated", 8.6, "newest"),
    ] {
        marks.assert_grade(student, grade);
        assert_says(
            marks.review(student),
            &format!("there are 2 versions, and the {which} was marked"),
        );
    }
    assert!(!marks.review("copies").contains("versions"));
    assert_says(&class.result("dated.txt"), "t.zip/a/carta.c");
}

#[test]
fn a_class_of_another_exercise_gets_no_grades() {
    if !C.is_there() {
        return;
    }
    let class = class_of(&[
        ("Ana", &[("lista.c", &C.solution("lista", &[]))]),
        ("Bia", &[("lista.c", &C.kit_file("lista", "lista.c"))]),
    ]);
    for name in ["carta", "tabuleiro"] {
        let marks = class.mark_with(&format!("{name} class"));
        marks.assert_no_grade("Ana", "this looks like the exercise `lista`");
        marks.assert_no_grade("Bia", "this looks like the exercise `lista`");
    }
}
