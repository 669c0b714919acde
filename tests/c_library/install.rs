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
#[ignore = "needs a release build"]
fn a_program_links_to_the_shared_library_and_runs() {
    let Some(installed) = Installed::new() else { return };
    installed.shell(&documented("cc game.c $(pkg-config --cflags --libs"));
    assert!(installed.shell("./game").starts_with("success"));
    let moved =
        installed.shell("pkg-config --define-variable=prefix=/moved --cflags --libs fliperama");
    assert!(moved.starts_with("-I/moved/include -L/moved/lib "), "{moved}");
    assert_eq!(
        installed.shell("pkg-config --modversion fliperama").trim(),
        env!("CARGO_PKG_VERSION")
    );
    if cfg!(target_os = "linux") && has("readelf", "readelf --version") {
        assert!(installed.shell("readelf -d game").contains("[libfliperama.so.2]"));
    }
}

#[test]
#[ignore = "needs a release build"]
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
#[ignore = "needs a release build"]
fn cmake_finds_both_libraries_after_the_installation_has_moved() {
    let Some(installed) = has("CMake", "cmake --version").then(Installed::new).flatten() else {
        return;
    };
    let project = documented("find_package(fliperama")
        + "add_executable(alone game.c)\ntarget_link_libraries(alone PRIVATE fliperama::static)\n";
    installed.0.file("CMakeLists.txt", &project);
    let configure = r#"cmake -B build -DCMAKE_PREFIX_PATH="$PWD/other place""#;
    installed.shell(&format!("mv prefix 'other place'; {configure}; cmake --build build"));
    assert!(installed.shell("build/game").starts_with("success"));

    for version in ["3", "2.999", "1"] {
        let other = project.replace("fliperama 2 ", &format!("fliperama {version} "));
        installed.0.file("CMakeLists.txt", other);
        let refusal = installed.shell(&format!("! {configure} 2>&1"));
        assert!(refusal.contains("requested version"), "{refusal}");
    }
    let other_width = format!("set(CMAKE_SIZEOF_VOID_P {})", 12 - size_of::<usize>());
    for (pretence, reason) in [(&*other_width, "-bit compiler)"), ("set(WIN32 TRUE)", "(needs ")] {
        let other = project.replace("find_package", &format!("{pretence}\nfind_package"));
        installed.0.file("CMakeLists.txt", other);
        let refusal = installed.shell(&format!("! {configure} 2>&1"));
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert!(installed.shell("rm -r 'other place'; build/alone").starts_with("success"));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs a release build"]
fn the_archive_shows_only_its_own_symbols_and_links_beside_another_rust_library() {
    let Some(installed) = has("nm", "nm --version").then(Installed::new).flatten() else { return };
    let symbols = installed.shell("nm -g --defined-only -j prefix/lib/libfliperama.a");
    let mut symbols = symbols.lines().filter(|line| !line.is_empty() && !line.ends_with(':'));
    assert!(symbols.clone().any(|name| name == "flp_pacman_step"));
    assert_eq!(symbols.find(|name| !name.starts_with("flp_")), None);

    // The other library unwinds, so it needs the very symbols that used to clash.
    installed.0.file(
        "other.rs",
        r#"#[no_mangle] pub extern "C" fn survives() -> bool {
            std::panic::catch_unwind(|| panic!()).is_err()
        }"#,
    );
    installed.0.file(
        "both.c",
        "#include <fliperama.h>\nbool survives(void);\n\
         int main(void) { return !survives() || flp_pacman_step(0, 0, 0) != FLP_NULL_POINTER; }\n",
    );
    installed.shell(
        "rustc --crate-type staticlib -O -Clto other.rs
        for order in 'libother.a prefix/lib/libfliperama.a' 'prefix/lib/libfliperama.a libother.a'; do
            cc both.c -Iprefix/include $order -lpthread -ldl -lm -o both
            ./both
        done",
    );
}

#[test]
#[ignore = "needs a release build"]
fn cmake_finds_it_through_pkg_config() {
    let Some(installed) = has("CMake", "cmake --version").then(Installed::new).flatten() else {
        return;
    };
    installed.0.file(
        "CMakeLists.txt",
        "cmake_minimum_required(VERSION 3.13)
        project(game C)
        find_package(PkgConfig REQUIRED)
        pkg_check_modules(FLIPERAMA REQUIRED IMPORTED_TARGET fliperama)
        add_executable(game game.c)
        target_link_libraries(game PRIVATE PkgConfig::FLIPERAMA)",
    );
    installed.shell("cmake -B build && cmake --build build");
    assert!(installed.shell("build/game").starts_with("success"));
}

#[test]
#[ignore = "needs a release build"]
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
    assert_eq!(files().lines().filter(|file| file.starts_with("./usr/")).count(), 8, "{}", files());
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
#[ignore = "needs a release build"]
fn one_target_builds_and_starts_the_client_or_names_the_missing_package() {
    if !has("make", "make --version") {
        return;
    }
    make(&["pacman", "CPPFLAGS=-nostdinc", "CURSES_CFLAGS="]).fails_with("libncurses-dev");
    if can_compile("ncurses", "#include <curses.h>", "-lncurses") {
        assert!(make(&["pacman", "ARGS=--help"]).success().contains("uso: pacman"));
    }
}
