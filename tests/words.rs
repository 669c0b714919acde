//! Every error has a text in Portuguese.

use std::path::Path;

use fliperama::pacman::Config;
use fliperama::words::{Explain, Lang, Message};

/// The Rust below a folder of the crate, but for the fronts.
fn source(path: &Path) -> String {
    match std::fs::read_dir(path) {
        _ if path.ends_with("ffi") || path.ends_with("programs") => String::new(),
        Ok(entries) => entries.map(|entry| source(&entry.unwrap().path())).collect(),
        Err(_) => std::fs::read_to_string(path).unwrap(),
    }
}

/// The compiler finds a new variant that has no text. This finds a new type.
#[test]
fn every_error_type_can_be_explained() {
    let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let (library, texts) = (source(&src), source(&src.join("words/errors")));
    let names =
        library.split("Error for ").skip(1).filter_map(|rest| rest.split([' ', '<']).next());
    let names = Vec::from_iter(names);
    assert!(names.len() > 20, "{names:?}");
    for name in &names {
        let forms = [format!(" {name}: |"), format!("Explain for {name}")];
        let explained: usize = forms.iter().map(|form| texts.matches(form).count()).sum();
        // Each game has a `ConfigError` of its own.
        let needed = names.iter().filter(|&other| other == name).count();
        assert_eq!(explained, needed, "{name} needs its Portuguese in src/words/errors");
    }
}

#[test]
fn an_error_keeps_its_values_and_its_causes_in_both_languages() {
    let error = Config::default().with_size(3, 40).unwrap_err();
    assert!(
        error.explain(Lang::Pt).contains("labirinto de 3x40: cada lado deve medir de 15 a 256")
    );
    assert_eq!(error.explain(Lang::En), error.to_string());
    let wrapped = std::io::Error::other(Message::new(|lang| lang.pick("cheio", "full")));
    assert_eq!([Lang::Pt, Lang::En].map(|lang| wrapped.explain(lang)), ["cheio", "full"]);
}
