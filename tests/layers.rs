//! Imports run one way, as docs/architecture.md says.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

const PROGRAMS: [&str; 8] =
    ["board_game", "exercise", "maze", "pacman", "pacman_sim", "replay", "vinte_um", "web"];

fn src() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src")
}

/// The Rust in a file or below a folder, without its comments.
fn code(path: &Path) -> String {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().map(|entry| code(&entry.unwrap().path())).collect();
    }
    if path.extension().is_none_or(|extension| extension != "rs") {
        return String::new();
    }
    let text = fs::read_to_string(path).unwrap();
    text.split_inclusive('\n').filter(|line| !line.trim_start().starts_with("//")).collect()
}

/// The names that follow `prefix` in some code, alone or in braces.
fn names_after(prefix: &str, code: &str) -> Vec<String> {
    let first_word = |text: &str| {
        text.trim_start().chars().take_while(|&c| c.is_alphanumeric() || c == '_').collect()
    };
    let mut names = Vec::new();
    for rest in code.split(prefix).skip(1) {
        match rest.strip_prefix('{') {
            Some(list) => names.extend(list.split('}').next().unwrap().split(',').map(first_word)),
            None => names.push(first_word(rest)),
        }
    }
    names
}

/// For each module of a front, the other modules of that front that it names.
fn imports_within(front: &str) -> BTreeMap<String, Vec<String>> {
    let mut imports = BTreeMap::new();
    for entry in fs::read_dir(src().join(front)).unwrap() {
        let path = entry.unwrap().path();
        let module = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut names = names_after(&format!("crate::{front}::"), &code(&path));
        if path.is_dir() {
            names.extend(names_after("super::", &code(&path.join("mod.rs"))));
            names.extend(names_after("super::super::", &code(&path)));
        } else {
            names.extend(names_after("super::", &code(&path)));
        }
        names.retain(|name| *name != module);
        if module != "mod" {
            imports.insert(module, names);
        }
    }
    imports
}

/// What is left after removing, again and again, each module that imports none of those left.
fn modules_in_circles(mut imports: BTreeMap<String, Vec<String>>) -> Vec<String> {
    while let Some((leaf, _)) =
        imports.iter().find(|(_, names)| !names.iter().any(|name| imports.contains_key(name)))
    {
        imports.remove(&leaf.clone());
    }
    imports.into_keys().collect()
}

#[test]
fn only_the_command_imports_a_program() {
    for (module, names) in imports_within("programs") {
        let programs = PROGRAMS.iter().filter(|&program| names.iter().any(|name| name == program));
        let expected = if module == "command" { PROGRAMS.len() } else { 0 };
        assert_eq!(programs.count(), expected, "{module} imports {names:?}");
    }
}

#[test]
fn no_front_has_a_circle_of_imports() {
    for front in ["ffi", "programs"] {
        assert_eq!(modules_in_circles(imports_within(front)), [""; 0], "in {front}");
    }
    let circle = [("a".into(), vec!["b".into()]), ("b".into(), vec!["a".into()])];
    assert_eq!(modules_in_circles(circle.into()), ["a", "b"]);
}

#[test]
fn the_engine_has_no_cfg_for_a_layer_above_it() {
    for part in ["list", "maze", "pacman", "vinte_um", "board_game", "settings", "rng.rs"] {
        for feature in ["record", "capi", "programs", "text"] {
            assert!(
                !code(&src().join(part)).contains(&format!("feature = \"{feature}\"")),
                "{part}"
            );
        }
    }
}
