//! `make install`, and each way of linking that `docs/c.md` shows.

use std::process::Command;
use std::sync::Mutex;

use crate::common::c::{can_compile, has};
use crate::common::programs::{Finished, run};
use crate::common::{Scratch, project};

fn make(args: &[&str]) -> Finished {
    static ONE_AT_A_TIME: Mutex<()> = Mutex::new(());
    let _turn = ONE_AT_A_TIME.lock();
    run(Command::new("make").current_dir(project("")).args(args), "")
}

/// A folder with the library installed under `prefix`, and the short example as `game.c`.
struct Installed(Scratch);

impl Installed {
    fn new() -> Option<Self> {
        (has("make", "make --version") && has("pkg-config", "pkg-config --version")).then(|| {
            let scratch = Scratch::new();
            make(&["install", &format!("PREFIX={}", scratch.path("prefix"))]).success();
            std::fs::copy(project("examples/c/hello.c"), scratch.path("game.c")).unwrap();
            Self(scratch)
        })
    }

    fn shell(&self, script: &str) -> String {
        let mut sh = Command::new("sh");
        sh.env("PKG_CONFIG_PATH", self.0.path("prefix/lib/pkgconfig"))
            .env_remove("LD_LIBRARY_PATH");
        run(sh.current_dir(self.0.path("")).args(["-ec", script]), "").success()
    }
}

/// The code block of the C guide that holds `text`.
fn documented(text: &str) -> String {
    let guide = std::fs::read_to_string(project("docs/c.md")).unwrap();
    let block = guide.split("```").skip(1).step_by(2).find(|block| block.contains(text));
    block.and_then(|block| block.split_once('\n')).expect(text).1.to_owned()
}

#[test]
fn a_program_links_to_the_shared_library_and_runs() {
    let Some(installed) = Installed::new() else { return };
    installed.shell(&documented("cc game.c $(pkg-config --cflags --libs"));
    assert!(installed.shell("./game").starts_with("success"));
    assert_eq!(
        installed.shell("pkg-config --modversion fliperama").trim(),
        env!("CARGO_PKG_VERSION")
    );
    if cfg!(target_os = "linux") && has("readelf", "readelf --version") {
        assert!(installed.shell("readelf -d game").contains("[libfliperama.so.1]"));
    }
}

#[test]
fn a_statically_linked_program_needs_no_installation() {
    let Some(installed) = Installed::new() else { return };
    installed.shell(&(documented("/libfliperama.a") + "mv game with-archive"));
    let is_fully_static = cfg!(target_os = "linux") && can_compile("a static libc", "", "-static");
    if is_fully_static {
        installed.shell(&documented("cc -static"));
    }
    assert!(installed.shell("rm -r prefix; ./with-archive").starts_with("success"));
    assert!(!is_fully_static || installed.shell("./game").starts_with("success"));
}

#[test]
fn cmake_finds_it() {
    let Some(installed) = has("CMake", "cmake --version").then(Installed::new).flatten() else {
        return;
    };
    installed.0.file("CMakeLists.txt", documented("pkg_check_modules"));
    installed.shell("cmake -B build && cmake --build build");
    assert!(installed.shell("build/game").starts_with("success"));
}

#[test]
fn destdir_stages_the_files_and_uninstall_removes_them() {
    if !has("make", "make --version") {
        return;
    }
    let scratch = Scratch::new();
    let destdir = format!("DESTDIR={}", scratch.path("the stage"));
    let files = || {
        let mut find = Command::new("find");
        run(find.current_dir(scratch.path("the stage")).args([".", "!", "-type", "d"]), "")
            .success()
    };
    make(&["install", "PREFIX=/usr", &destdir]).success();
    assert_eq!(files().lines().filter(|file| file.starts_with("./usr/")).count(), 6, "{}", files());
    let pc =
        std::fs::read_to_string(scratch.path("the stage/usr/lib/pkgconfig/fliperama.pc")).unwrap();
    assert!(
        pc.starts_with("prefix=/usr\n") && !pc.contains("stage") && !pc.contains("rpath"),
        "{pc}"
    );
    make(&["uninstall", "PREFIX=/usr", &destdir]).success();
    assert_eq!(files(), "");
}

#[test]
fn one_target_builds_and_starts_the_client_or_names_the_missing_package() {
    if !has("make", "make --version") {
        return;
    }
    make(&["pacman", "CPPFLAGS=-nostdinc", "CURSES_CFLAGS="]).fails_with("libncurses-dev");
    if can_compile("ncurses", "#include <curses.h>", "-lncurses") {
        assert!(make(&["pacman", "ARGS=--help"]).success().contains("uso: pacman"));
    }
}
