//! A machine that is odd, broken or busy never costs a student his grade.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use crate::Language::{C, Java};
use crate::class::{Class, MARK};
use crate::common::c::has;
use crate::common::programs::run;

/// A class of one right solution in C.
fn ana() -> Option<Class> {
    C.is_there().then(|| {
        let class = Class::new();
        class.add("Ana", C, "");
        class
    })
}

/// A script for `cc` that does something else first.
fn cc_that(first: &str) -> String {
    let real = run(Command::new("sh").args(["-c", "command -v cc"]), "").success();
    format!("{first}\nexec {} \"$@\"", real.trim())
}

#[test]
fn the_teachers_shell_does_not_change_a_grade() {
    let Some(class) = ana() else { return };
    let small_memory = class.mark(&format!("ulimit -v 4000000; {MARK}"));
    small_memory.assert_grade("Ana", 10.0);
    assert!(small_memory.finished.stderr.contains("sanitizers do not work"));
    class.mark(&format!("stdbuf -oL {MARK}")).assert_grade("Ana", 10.0);
    class.mark(&format!("ulimit -f 20; {MARK}")).assert_no_grade("Ana", "cannot write");
    class.mark(&format!("TMPDIR=missing {MARK}")).assert_no_grade("Ana", "missing");
}

#[test]
fn the_teachers_variables_do_not_change_a_grade_in_java() {
    if !Java.is_there() {
        return;
    }
    let class = Class::new();
    class.add("Ana", Java, "");
    let odd =
        "mkdir ação; ulimit -v 2000000; TMPDIR=$PWD/ação LANG=C JAVA_TOOL_OPTIONS=-XX:+UseG1GC";
    class.mark(&format!("{odd} {MARK}")).assert_grade("Ana", 10.0);
}

#[test]
fn a_file_that_cannot_be_read_gives_no_grade() {
    let Some(class) = ana().filter(|_| has("strace", "strace -o /dev/null true")) else { return };
    // Permissions would not stop root.
    let unreadable = "strace -f -o /dev/null -P class/Ana/carta.c -e inject=openat:error=EACCES";
    class.mark(&format!("{unreadable} {MARK}")).assert_no_grade("Ana", "cannot read");
}

#[test]
fn a_broken_compiler_gives_no_grade() {
    let Some(class) = ana() else { return };
    class.install("cc", "echo 'no space left' >&2; exit 1");
    class.mark(MARK).assert_no_grade("Ana", "no space left");

    class.install(
        "cc",
        &cc_that(r#"case "$*" in *carta.c*) ulimit -t 0; while :; do :; done;; esac"#),
    );
    class.mark(MARK).assert_no_grade("Ana", "the system stopped");
}

/// The compiler works until the first grade is written.
#[test]
fn a_compiler_that_breaks_half_way_gives_no_grade() {
    let Some(class) = ana() else { return };
    class.add("Bia", C, "// waits\n");
    let feedback = class.folder.path("out/Ana.txt");
    let wait = format!("grep -qs waits carta.c && until [ -e '{feedback}' ]; do sleep 0.01; done");
    class.install(
        "cc",
        &cc_that(&format!("{wait}\n[ -e '{feedback}' ] && echo broken >&2 && exit 1")),
    );
    let marks = class.mark(MARK);
    marks.assert_grade("Ana", 10.0);
    marks.assert_no_grade("Bia", "broken");
}

#[test]
fn sanitizers_are_used_only_if_they_build_and_always_start() {
    let Some(class) = ana() else { return };
    class.install("cc", &cc_that(r#"case "$*" in *sanitize*) seq 100 >&2; exit 1;; esac"#));
    class.mark(MARK).assert_grade("Ana", 10.0);

    // Every fourth start crashes.
    let flaky = r#"
        #include <stdio.h>
        #include <stdlib.h>
        __attribute__((constructor)) static void flaky(void) {
            FILE *starts = fopen("starts", "a");
            fputc('x', starts);
            fflush(starts);
            if (ftell(starts) % 4 == 0) abort();
        }"#;
    let add_it = format!(
        r#"case "$*" in *sanitize*-lm) echo '{}' > flaky.c; set -- flaky.c "$@";; esac"#,
        flaky.replace('\'', r"'\''")
    );
    class.install("cc", &cc_that(&add_it));
    let marks = class.mark(MARK);
    marks.assert_grade("Ana", 10.0);
    assert!(marks.finished.stderr.contains("sanitizers do not work"));
}

#[test]
fn only_a_jdk_that_refuses_release_17_is_used_without_it() {
    if !Java.is_there() {
        return;
    }
    let class = Class::new();
    class.add("Ana", Java, "");
    class.install("javac", r#"case "$*" in *release*) echo 'a passing trouble' >&2;; *) echo older >&2;; esac; exit 1"#);
    class.mark(MARK).assert_no_grade("Ana", "a passing trouble");
    class.install("javac", r#"case "$*" in *release*) echo 'error: release version 17 not supported' >&2;; *) echo older >&2;; esac; exit 1"#);
    class.mark(MARK).assert_no_grade("Ana", "older");
}

#[test]
fn the_compilers_own_standard_does_not_matter() {
    let Some(class) = ana() else { return };
    class.add("Ana", C, "\nstatic int typeof_unqual, constexpr; int old_style() { return undeclared(); }\nint undeclared() { return 0; }\n");
    class.install("cc", &cc_that(r#"set -- -std=gnu89 "$@""#));
    class.add("Bia", C, "\n#if __STDC_VERSION__ != 201112L\n#error\n#endif\n");
    let marks = class.mark(MARK);
    marks.assert_grade("Ana", 10.0);
    marks.assert_grade("Bia", 10.0);
}

#[test]
fn an_interrupted_marking_says_what_is_missing_and_leaves_nothing() {
    let Some(class) = ana() else { return };
    class.add("Bia", C, "// waits\n");
    class.add("Caio", C, "// waits\n");
    class.install("cc", &cc_that(r#"grep -qs waits carta.c && : > "$TMPDIR/litter" && sleep 600"#));

    let mut marking = class
        .shell(&format!("exec {MARK}"))
        .stderr(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    let mut lines = BufReader::new(marking.stderr.take().unwrap()).lines().map(Result::unwrap);
    assert!(lines.any(|line| line.contains("Ana: 10")));
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", marking.id())]), "").success();
    assert!(lines.any(|line| line.contains("2 of 3 submissions have no grade")));
    assert!(!marking.wait().unwrap().success());

    let rows = class.rows();
    assert!(rows.len() == 3 && rows[1..].iter().all(|row| row.contains("interrupted")), "{rows:?}");
    assert_eq!(fs::read_dir(class.folder.path("tmp")).unwrap().count(), 0);
}

#[test]
#[ignore = "it uses up the whole time of a run"]
fn a_slow_program_is_told_that_it_is_slow_and_not_that_it_loops() {
    let slow =
        r#"while read line; do sleep 1.3; "$FLIPERAMA" maze --seed "${line##* }"; echo; done"#;
    let check =
        format!(r#"FLIPERAMA=$0 "$0" exercise check labirinto --lang en --command '{slow}'"#);
    let report = Class::new().mark(&check).finished.stdout.replace('\n', " ");
    assert!(
        report.contains("No grade: the program is too slow") && !report.contains("endless"),
        "{report}"
    );
}
