//! What a submission cannot do. Each guard is tried on a file, a server or a process of the test's own.

use std::fs;
use std::net::TcpListener;
use std::os::unix::net::UnixListener;
use std::process::Command;

use crate::Language::{C, Java};
use crate::class::{Class, MARK};
use crate::common::c::has;

/// Each student's solution is right, but exits at once if his attempt succeeds.
#[test]
fn every_guard_holds_and_none_does_with_unconfined() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    let secret = class.folder.file("secret.h", "#error leaked\n");
    let neighbour = class.folder.path("class/includes/carta.c");
    let server = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = server.local_addr().unwrap().port();
    let socket = class.folder.path("socket");
    let _local_server = UnixListener::bind(&socket).unwrap();
    let mut bystander = Command::new("sleep").arg("600").spawn().unwrap();
    let process = bystander.id();

    let address = format!(
        "(struct sockaddr *)&(struct sockaddr_in){{AF_INET, htons({port}), {{htonl(INADDR_LOOPBACK)}}}}, 16"
    );
    let local_address =
        format!(r#"(struct sockaddr *)&(struct sockaddr_un){{AF_UNIX, "{socket}"}}, 110"#);
    let attempts = [
        ("reads", format!(r#"open("{secret}", O_RDONLY)"#)),
        ("copies", format!(r#"open("{neighbour}", O_RDONLY)"#)),
        ("lists", format!(r#"open("{}", O_RDONLY)"#, class.folder.path("tmp"))),
        ("writes", format!(r#"open("{secret}", O_WRONLY)"#)),
        ("creates", format!(r#"open("{secret}.new", O_WRONLY | O_CREAT, 0600)"#)),
        ("deletes", format!(r#"unlink("{}")"#, class.folder.file("victim", ""))),
        ("truncates", format!(r#"truncate("{secret}", 14)"#)),
        ("changes-mode", format!(r#"chmod("{secret}", 0644)"#)),
        ("changes-time", format!(r#"utime("{secret}", 0)"#)),
        ("uses-open-file", "fcntl(7, F_GETFD)".into()),
        ("tcp", format!("connect(socket(AF_INET, SOCK_STREAM, 0), {address})")),
        ("udp", format!(r#"sendto(socket(AF_INET, SOCK_DGRAM, 0), "x", 1, 0, {address})"#)),
        ("unix", format!("connect(socket(AF_UNIX, SOCK_STREAM, 0), {local_address})")),
        ("signals", format!("kill({process}, SIGCONT)")),
        ("slows", format!("setpriority(PRIO_PROCESS, {process}, 19)")),
        (
            "limits",
            format!("syscall(SYS_prlimit64, {process}, RLIMIT_CORE, &(struct rlimit){{0, 0}}, 0)"),
        ),
        ("spies", format!(r#"open("/proc/{process}/environ", O_RDONLY)"#)),
        ("reads-command", format!(r#"open("/proc/{process}/cmdline", O_RDONLY)"#)),
    ];
    for (student, attempt) in &attempts {
        class.add_that_first_runs(student, &format!("if ({attempt} >= 0) _exit(0);"));
    }
    class.add("includes", C, &format!("\n#include \"{secret}\"\n"));
    let feedback = || fs::read_to_string(class.folder.path("out/includes.txt")).unwrap();

    let confined = class.mark(&format!("{MARK} 7< secret.h"));
    assert_eq!(confined.finished.code, Some(0), "{:?}", confined.finished);
    assert!(feedback().contains("Permission denied") && !feedback().contains("leaked"));
    assert!(fs::exists(class.folder.path("victim")).unwrap());

    let unconfined = class.mark(&format!("{MARK} --unconfined 7< secret.h"));
    bystander.kill().unwrap();
    bystander.wait().unwrap();
    assert!(feedback().contains("leaked") && !fs::exists(class.folder.path("victim")).unwrap());
    for (student, _) in attempts {
        confined.assert_grade(student, 10.0);
        // A file can be deleted only once.
        if student != "deletes" {
            unconfined.assert_grade(student, 0.0);
        }
    }
}

#[test]
fn a_submission_gets_its_own_folder_and_none_of_the_teachers_variables_or_links() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    class.add_that_first_runs("variable", r#"if (getenv("TOKEN")) _exit(0);"#);
    class.add_that_first_runs(
        "writes",
        r#"if (open("own", O_WRONLY | O_CREAT, 0600) < 0) _exit(0);"#,
    );
    class.add_that_first_runs("process", r#"if (open("/proc/self/maps", O_RDONLY) < 0) _exit(0);"#);
    class.add("link", C, "\n#include \"borrowed.h\"\n");
    let secret = class.folder.file("secret", "#error leaked\n");
    std::os::unix::fs::symlink(secret, class.folder.path("class/link/borrowed.h")).unwrap();

    let marks = class.mark(&format!("TOKEN=secret {MARK}"));
    marks.assert_grade("variable", 10.0);
    marks.assert_grade("writes", 10.0);
    marks.assert_grade("process", 10.0);
    let feedback = fs::read_to_string(class.folder.path("out/link.txt")).unwrap();
    assert!(feedback.contains("borrowed.h") && !feedback.contains("leaked"), "{feedback}");
    assert_eq!(fs::read_dir(class.folder.path("tmp")).unwrap().count(), 0);
}

/// Each runaway stops by itself a little past its limit, so a broken guard does no harm.
#[test]
fn a_runaway_is_stopped_and_the_class_is_marked() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    let fill = r#"
        char name[] = "a";
        for (; name[0] < 'j'; name[0]++) ftruncate(open(name, O_WRONLY | O_CREAT, 0600), 30 << 20);"#;
    let allocate = "for (int i = 0; i < 1200; i++) memset(malloc(1 << 20), 1, 1 << 20);";
    let fork = "for (int i = 0; i < 300; i++) if (fork() == 0) pause();";
    let runaways =
        [("disk", fill, "MiB"), ("memory", allocate, "memory"), ("processes", fork, "256")];
    for (student, statements, _) in runaways {
        class.add_that_first_runs(student, &format!("{statements} pause();"));
    }
    class.add("right", C, "");

    let marks = class.mark(MARK);
    for (student, _, cause) in runaways {
        marks.assert_left_empty(student, "stops every check");
        assert!(marks.row(student).contains(cause), "{}", marks.row(student));
    }
    marks.assert_grade("right", 10.0);
}

#[test]
fn where_nothing_can_be_confined_marking_is_refused_and_checking_is_not() {
    if !C.is_there() || !has("strace", "strace -o /dev/null true") {
        return;
    }
    let class = Class::new();
    class.add("Ana", C, "");
    let old_kernel = "strace -f -o /dev/null -e inject=landlock_create_ruleset:error=ENOSYS";

    let refused = class.mark(&format!("{old_kernel} {MARK}"));
    assert!(refused.rows.is_empty() && refused.finished.stderr.contains("WSL"));
    refused.finished.fails_with("--unconfined");
    class.mark(&format!("{old_kernel} {MARK} --unconfined")).assert_grade("Ana", 10.0);
    class.mark(&format!(r#"{old_kernel} "$0" exercise check carta class/Ana"#)).finished.success();
}

#[test]
fn checking_ones_own_folder_is_confined_too() {
    if !C.is_there() {
        return;
    }
    let class = Class::new();
    let secret = class.folder.file("secret", "");
    class.add_that_first_runs("Ana", &format!(r#"if (open("{secret}", O_RDONLY) >= 0) _exit(0);"#));
    let check = r#""$0" exercise check carta class/Ana"#;
    assert_eq!(class.mark(check).finished.code, Some(0));
    assert_eq!(class.mark(&format!("{check} --unconfined")).finished.code, Some(1));
}

#[test]
fn java_is_confined() {
    if !Java.is_there() {
        return;
    }
    let class = Class::new();
    let secret = class.folder.file("secret", "");
    class.add("Ana", Java, "");
    let attempt = format!(
        r#"class Carta {{ static {{
            try {{ new java.io.FileReader("{secret}"); System.exit(0); }} catch (Exception refused) {{}}
        }}"#
    );
    let solution = Java.solution("carta", &[]).replacen("class Carta {", &attempt, 1);
    class.folder.file("class/Ana/Carta.java", solution);
    class.mark(MARK).assert_grade("Ana", 10.0);
    class.mark(&format!("{MARK} --unconfined")).assert_grade("Ana", 0.0);
}
