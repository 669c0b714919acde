//! The header and the exported symbols.

use std::fs;
use std::process::Command;

use crate::common::c::{WARNINGS, compile_with, has, run_sanitized};
use crate::common::programs::run;
use crate::common::{Scratch, project};

/// Each function in the header, with whether it returns a status.
fn declared() -> Vec<(String, bool)> {
    let header = fs::read_to_string(project("include/fliperama.h")).unwrap();
    let code = header.lines().filter(|line| line.starts_with(char::is_lowercase));
    let heads =
        code.filter(|line| !line.starts_with("typedef")).filter_map(|line| line.split_once('('));
    let name = |head: &str| head.rsplit([' ', '*']).next().unwrap().to_owned();
    heads.map(|(head, _)| (name(head), head.starts_with("flp_status "))).collect()
}

#[test]
fn the_header_compiles_alone_as_c99() {
    let mut cc = Command::new("cc");
    cc.args(["-std=c99", "-fsyntax-only", "-Wstrict-prototypes"]).args(WARNINGS);
    run(cc.arg(project("include/fliperama.h")), "").success();
}

#[test]
fn a_cpp17_program_compiles_and_links() {
    if !has("a C++ compiler", "c++ --version") {
        return;
    }
    let scratch = Scratch::new();
    let source = r"
        #include <fliperama.h>
        #include <fliperama.h>
        #include <vector>

        template <typename Key> bool steps_with() {
            flp_pacman *game;
            flp_batch *batch;
            std::vector<Key> keys(4, FLP_DIRECTION_NONE);
            if (flp_pacman_new(nullptr, 1, &game) || flp_batch_new(nullptr, 4, 1, &batch)) return false;
            bool works = !flp_pacman_step(game, FLP_DIRECTION_UP, nullptr)
                && !flp_pacman_begin_step(game, FLP_DIRECTION_UP, nullptr)
                && flp_pacman_finish_step(game, nullptr, 4, nullptr) == FLP_NULL_POINTER
                && flp_pacman_finish_step(game, NULL, 4, NULL) == FLP_NULL_POINTER
                && !flp_pacman_finish_step(game, keys.data(), keys.size(), nullptr)
                && !flp_batch_step(batch, keys.data(), keys.size(), nullptr);
            flp_pacman_free(game);
            flp_batch_free(batch);
            return works;
        }

        int main() {
            flp_list *list;
            int number = 7, sum = 0;
            if (flp_list_new(nullptr, &list) || flp_list_push_back(list, &number, nullptr)) return 1;
            FLP_LIST_FOR_EACH(const int, each, list) sum += *each;
            flp_list_free(list);
            return !(sum == 7 && steps_with<flp_direction>() && steps_with<int32_t>());
        }
    ";
    let program =
        compile_with(["c++", "-std=c++17"], &scratch.file("main.cpp", source), &[], &scratch);
    run(&mut Command::new(program), "").success();
}

#[cfg(target_os = "linux")]
#[test]
fn the_shared_library_exports_exactly_the_headers_functions() {
    use crate::common::programs::build;
    use std::collections::BTreeSet;
    if !has("nm", "nm --version") {
        return;
    }
    let library = build(&["--lib", "--example", "lru_cache"]).join("libfliperama.so");
    let symbols = run(Command::new("nm").args(["-D", "--defined-only"]).arg(library), "").success();
    let exported: BTreeSet<_> =
        symbols.lines().filter_map(|line| line.rsplit(' ').next()).collect();
    let declared = declared();
    assert!(exported.contains("flp_pacman_step"));
    assert_eq!(exported, declared.iter().map(|(name, _)| name.as_str()).collect());
}

/// A C test with its macros expanded, and without what it includes.
fn expanded(name: &str) -> String {
    let mut cc = Command::new("cc");
    let text = run(
        cc.current_dir(project("")).args(["-E", "-Iinclude", &format!("tests/c/{name}.c")]),
        "",
    )
    .success();
    let is_own = |part: &&str| {
        part.lines().next().is_some_and(|marker| marker.contains(&format!("{name}.c")))
    };
    text.split("\n# ").filter(is_own).collect()
}

#[test]
fn random_sequences_of_calls_do_no_harm() {
    let source = expanded("random_calls");
    assert_eq!(declared().iter().find(|(name, _)| !source.contains(&format!("{name}("))), None);
    let successes: u32 = run_sanitized("tests/c/random_calls.c", &[]).trim().parse().unwrap();
    assert!(successes > 20_000, "only {successes} calls got past the checks on their arguments");
}

#[test]
fn the_c_tests_call_every_function_rightly_and_wrongly() {
    let files = fs::read_dir(project("tests/c")).unwrap().map(|entry| entry.unwrap().path());
    let sources: String = files
        .filter(|file| file.extension().is_some_and(|extension| extension == "c"))
        .filter(|file| fs::read_to_string(file).unwrap().contains("FAILS("))
        .map(|file| expanded(file.file_stem().unwrap().to_str().unwrap()))
        .collect();
    // FAILS() is the macro whose message says what the call "gives".
    let (wrong, right): (Vec<_>, Vec<_>) =
        sources.split(';').partition(|call| call.contains("\" gives \""));
    let untested = declared().into_iter().filter(|(name, can_fail)| {
        let is_in = |calls: &[&str]| calls.iter().any(|call| call.contains(&format!("{name}(")));
        !is_in(&right) || *can_fail && !is_in(&wrong)
    });
    assert_eq!(untested.collect::<Vec<_>>(), []);
}
