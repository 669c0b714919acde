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

/// `error_in_english!` needs the texts, so only an error that is written out by hand can lack them.
#[test]
fn every_error_type_can_be_explained() {
    let library = source(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    assert!(library.matches("error_in_english!(").count() > 20);
    for rest in library.split("Error for ").skip(1).filter(|rest| !rest.starts_with('$')) {
        let name = rest.split([' ', '<']).next().unwrap();
        assert!(library.contains(&format!("Explain for {name}")), "{name} has no Portuguese");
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
