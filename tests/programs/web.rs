//! The pages that the programs write. web/tests opens them in a browser.

use fliperama::pacman::Game;
use fliperama::record::{Bot, Record, Recorder};
use serde_json::Value;

use crate::common::{Scratch, project};
use crate::{read, run};

/// What a page holds, read as a browser would: up to the first end of a script.
pub fn content(path: &str) -> Value {
    let page = read(path);
    let (_, rest) = page.split_once(r#"id="content">"#).unwrap();
    serde_json::from_str(rest.split_once('<').unwrap().0).unwrap()
}

#[test]
fn web_writes_the_committed_page_which_is_at_most_a_megabyte() {
    let scratch = Scratch::new();
    let path = scratch.path("page.html");
    for _ in 0..2 {
        assert!(run("web", "", &[&path]).success().contains(&path));
    }
    assert!(read(&path) == read(project("fliperama.html").to_str().unwrap()));
    assert!(read(&path).len() <= 1_000_000 && content(&path).is_null());
}

#[test]
fn a_page_holds_its_record_whatever_the_text_in_it() {
    let mut record = Recorder::<Game>::new(Default::default(), 7);
    record.set_bot(Bot::new("</script><!-- <script> \u{2028} $& null"));
    let scratch = Scratch::new();
    let (file, page) = (scratch.file("a.json", record.to_json().unwrap()), scratch.path("a.html"));
    assert_eq!(run("replay", "--html", &[&page, &file]).success(), "");
    let held = Record::from_json(content(&page)["record"].as_str().unwrap());
    assert_eq!(held, Ok(Record::Pacman(record)));
}

#[test]
fn a_page_replaces_only_a_page() {
    let scratch = Scratch::new();
    let json = read(project("tests/records/pacman.json").to_str().unwrap());
    let file = scratch.file("game.json", &json);
    let refusal = "the file exists and is not a fliperama page";
    run("web", "--lang en", &[&file]).fails_with(refusal);
    run("replay", "--lang en --html", &[&file, &file]).fails_with(refusal);
    // Before any game is played, or this would not end.
    run("pacman-sim", "--games 1000000000 --report", &[&file]).fails_with(refusal);
    assert_eq!(read(&file), json);
}
