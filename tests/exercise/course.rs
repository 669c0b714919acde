//! What goes back to the course: the table, the list to look at, the feedback and the worksheet.

use std::fs;
use std::io::Read;

use crate::Language::C;
use crate::assert_says;
use crate::class::{Class, MARK};

const ANA: &str = "Ana Lima_7_assignsubmission_file";
const BIA: &str = "Bia D'Água_8_assignsubmission_file_";

/// Ana gets 10, Bia 8.6, and Caio no grade.
fn class() -> Option<Class> {
    C.is_there().then(|| {
        let class = Class::new();
        class.add(ANA, C, "");
        class.put(&format!("{BIA}/carta.c"), C.solution("carta", &[("numero < 1", "numero < 0")]));
        class.put("Caio_9_assignsubmission_file_carta.rar", "Rar!");
        class
    })
}

#[test]
fn the_table_and_the_list_say_what_to_look_at() {
    let Some(class) = class() else { return };
    let right = C.solution("carta", &[]);
    class.put(
        "=1+1/carta.c",
        format!("/* meu */{}", right.replace("    ", "\t").replace(" = ", "=")),
    );
    class.put("Davi/carta.c", right.replace("numero = 2;", "numero = 2"));
    class.put("Davi/main.c", "int main() {}");
    class.put(&format!("{ANA}/main.c"), C.kit_file("carta", "main.c").replace("á", "?"));
    let marks = class.mark(MARK);
    assert_eq!(marks.finished.code, Some(0));

    let table = [
        "\u{feff}Student;Grade;consulta;\"numero-invalido\";\"naipe-invalido\";nome;\"nome-figuras\";extenso;\"extenso-figuras\";\"First mistake\";Folder;Review",
        r#""'=1+1";"10,0";1;1;1;1;1;1;1;"";"'=1+1";"the code is equal to that of Ana Lima""#,
        r#""Ana Lima";"10,0";1;1;1;1;1;1;1;"";"Ana Lima_7_assignsubmission_file";"the code is equal to that of =1+1""#,
        r#""Bia D'Água";"8,6";1;0;1;1;1;1;1;"after `carta P 0`, the card came out as `P 0`, but should be `C 2`";"Bia D'Água_8_assignsubmission_file_";"""#,
        r#""Caio";;;;;;;;;"cannot open carta.rar, which is not a whole zip without a password";"Caio_9_assignsubmission_file_";"no grade: cannot open carta.rar, which is not a whole zip without a password""#,
        r#""Davi";"0,0";;;;;;;;"compile error";"Davi";"the driver (main.c) was changed, and the original was used""#,
    ];
    assert_eq!(class.result("grades.csv"), table.join("\r\n") + "\r\n");
    let list = marks.finished.stderr.split_once("Look at these submissions (4 of 5):\n").unwrap().1;
    let listed =
        Vec::from_iter(list.lines().filter_map(|line| line.strip_prefix("  ")?.split(':').next()));
    assert_eq!(listed, ["=1+1", "Ana Lima", "Caio", "Davi"]);
    assert!(!class.result(&format!("{ANA}.txt")).contains("1+1"));
}

#[test]
fn a_check_that_could_not_be_run_is_empty_in_the_table() {
    let class = Class::new();
    if C.is_there() {
        class.put("Ana/lista.c", C.emptied("lista", &C.solution("lista", &[]), "remover"));
        assert_says(class.mark_with("lista class").row("Ana"), r#""5,0";1;1;1;1;1;0;0;0;0;;"#);
    }
}

#[test]
fn moodle_finds_each_student_in_the_feedback_zip() {
    let Some(class) = class() else { return };
    class.put(".de_tal_10_assignsubmission_onlinetext/onlinetext.html", "");
    class.mark(MARK);
    let mut zip =
        zip::ZipArchive::new(fs::File::open(class.folder.path("out/feedback.zip")).unwrap())
            .unwrap();
    let endings = [
        ("10", "No grade: no C file"),
        ("7", "Grade: 10.0"),
        ("8", "Grade: 8.6"),
        ("9", "No grade: cannot open"),
    ];
    assert_eq!(zip.len(), endings.len());
    for (index, (participant, ending)) in endings.into_iter().enumerate() {
        let mut file = zip.by_index(index).unwrap();
        let (folder, name) = file.name().split_once('/').unwrap();
        assert_eq!(
            folder.splitn(5, '_').collect::<Vec<_>>()[1..4],
            [participant, "assignsubmission", "file"]
        );
        assert_eq!(name, "feedback.txt");
        let mut text = String::new();
        file.read_to_string(&mut text).unwrap();
        assert!(text.lines().last().unwrap().starts_with(ending), "{text}");
    }
}

/// Marks the class with this worksheet, and gives the one that was written.
fn filled(class: &Class, worksheet: impl AsRef<[u8]>) -> String {
    class.folder.file("sheet.csv", worksheet);
    assert_eq!(class.mark(&format!("{MARK} --worksheet sheet.csv")).finished.code, Some(0));
    class.result("worksheet.csv")
}

#[test]
fn the_worksheet_gets_the_grades_on_its_own_scale_and_nothing_else() {
    let Some(class) = class() else { return };
    let english = |ana: &str, bia: &str| {
        format!(
            "\u{feff}Identifier,Full name,Grade,Maximum grade,Grade can be changed,Last modified (grade),Feedback comments\n\
             Participant 77,Ana Lima,12.00,100.00,Yes,-,=1+1\n\
             Participant 7,Ana Lima,{ana},100.00,Yes,\"Monday, 2 March 2026, 9:00 AM\",\"<p>\"\"Two\"\"\nlines</p>\"\n\
             Participant 8,Bia D'Água,{bia},100.00,Yes,-,\n\
             Participant 9,Caio,50.00,100.00,Yes,-,\n"
        )
    };
    assert_eq!(filled(&class, english("", "70.00")), english("100.00", "86.00"));
    assert_says(
        &class.result("grades.csv"),
        "the worksheet had the grade 70.00, which was replaced",
    );

    // As Excel saves it on a Brazilian Windows.
    let portuguese = "Identificador;Nome completo;Nota;Nota máxima;Nota pode ser alterada\r\nParticipante7;Ana;;2,50;Não\r\nParticipante8;Bia;;2,50;Sim\r\n";
    assert_eq!(
        filled(&class, Vec::from_iter(portuguese.chars().map(|latin_1| latin_1 as u8))),
        "\u{feff}Identificador,Nome completo,Nota,Nota máxima,Nota pode ser alterada\nParticipante7,Ana,,\"2,50\",Não\nParticipante8,Bia,\"2,15\",\"2,50\",Sim\n"
    );
    assert_says(&class.result("grades.csv"), "the grade is locked in Moodle");

    let words = |grade: &str| {
        format!("\u{feff}Identifier,Grade,Scale\nParticipant 8,{grade},\"E\nD\nC\nB\nA\"\n")
    };
    assert_eq!(filled(&class, words("")), words("B"));
    assert_says(&class.result("grades.csv"), "is not in the worksheet");
}

#[test]
fn a_groups_grade_goes_to_its_members() {
    let class = Class::new();
    if C.is_there() {
        class.add("Grupo 1_2_assignsubmission_file", C, "");
        let sheet = |grade: &str| {
            format!(
                "\u{feff}Identifier,Group,Grade,Maximum Grade\nParticipant 1,Grupo 1,{grade},10\nParticipant 2,Grupo 2,,10\nParticipant 3,Grupo 1,{grade},10\n"
            )
        };
        assert_eq!(filled(&class, sheet("")), sheet("10.00"));
    }
}

#[test]
fn a_wrong_worksheet_is_refused_before_any_marking() {
    let Some(class) = class() else { return };
    for (sheet, cause) in [
        ("Student;Grade\nAna Lima;\n", "not Moodle's grading worksheet"),
        ("Identifier,Grade,Maximum grade\nParticipant 70,,10\n", "of another assignment"),
    ] {
        class.folder.file("sheet.csv", sheet);
        class.mark(&format!("{MARK} --worksheet sheet.csv")).finished.fails_with(cause);
        assert!(!fs::exists(class.folder.path("out")).unwrap());
    }
}
