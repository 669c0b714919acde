//! What `--check` says about each maze.

use std::collections::HashMap;
use std::path::Path;

use fliperama::maze::{Fault, Maze, Requirements, Symbols};
use fliperama::record;
use fliperama::words::{Explain, Lang, Message};
use serde::Serialize;

use crate::programs::cli::{self, Failure};
use crate::programs::{files, text};

/// How many more places a message gives for one kind of fault.
const MAX_OTHER_PLACES: usize = 5;

pub struct Checker {
    pub symbols: Symbols,
    pub requirements: Requirements,
    /// Where each valid maze was first met.
    pub seen: HashMap<Maze, Source>,
}

/// A file, and which of its mazes if it holds several.
#[derive(Clone, Serialize)]
pub struct Source {
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    maze: Option<usize>,
}

pub struct Report {
    source: Source,
    outcome: Outcome,
    equal_to: Option<Source>,
}

enum Outcome {
    Valid(Maze),
    Faulty(Vec<Fault>),
    Unreadable(Message),
}

#[derive(Serialize)]
struct JsonReport<'a> {
    #[serde(flatten)]
    source: &'a Source,
    valid: bool,
    #[serde(flatten)]
    maze: Option<JsonMaze>,
    faults: Vec<JsonFault>,
    #[serde(skip_serializing_if = "Option::is_none")]
    equal_to: Option<&'a Source>,
}

#[derive(Serialize)]
struct JsonMaze {
    width: usize,
    height: usize,
    fruit: usize,
    monsters: usize,
}

#[derive(Serialize)]
struct JsonFault {
    kind: &'static str,
    line: Option<usize>,
    column: Option<usize>,
    message: String,
}

impl Checker {
    /// A report for each maze of a file.
    pub fn check(&mut self, path: &Path) -> Vec<Report> {
        let outcomes = match files::read_text(path, Maze::MAX_TEXT_BYTES) {
            Ok(text) if record::is_record(&text) => vec![Outcome::Unreadable(message!(
                "é a gravação de um jogo, e não um labirinto; --path a desenha",
                "it is a recorded game, not a maze; --path draws it"
            ))],
            Ok(text) => {
                let mazes = self.symbols.check_each(&text, self.requirements).into_iter();
                mazes.map(|maze| maze.map_or_else(Outcome::Faulty, Outcome::Valid)).collect()
            }
            Err(error) => vec![Outcome::Unreadable(error.message())],
        };
        let has_several = outcomes.len() > 1;
        let report = |(number, outcome)| {
            let source =
                Source { file: path.display().to_string(), maze: has_several.then_some(number) };
            let mut equal_to = None;
            if let Outcome::Valid(maze) = &outcome {
                equal_to = self.seen.get(maze).cloned();
                self.seen.entry(maze.clone()).or_insert_with(|| source.clone());
            }
            Report { source, outcome, equal_to }
        };
        (1..).zip(outcomes).map(report).collect()
    }
}

impl Source {
    fn name(&self, lang: Lang) -> String {
        let number =
            self.maze.map(|number| format!(", {} {number}", lang.pick("labirinto", "maze")));
        text::name(Path::new(&self.file)) + &number.unwrap_or_default()
    }
}

impl Report {
    pub fn maze(&self) -> Option<&Maze> {
        match &self.outcome {
            Outcome::Valid(maze) => Some(maze),
            _ => None,
        }
    }

    /// A message for each cause.
    pub fn errors(&self) -> Vec<Failure> {
        let name = self.source.name(cli::lang());
        match &self.outcome {
            Outcome::Valid(_) => Vec::new(),
            Outcome::Faulty(faults) => {
                causes(faults).map(|cause| cli::because(cli::verbatim(&name), cause)).collect()
            }
            Outcome::Unreadable(error) => {
                vec![files::cannot_read(self.source.file.as_ref(), error.clone())]
            }
        }
    }

    pub fn line(&self, lang: Lang) -> String {
        let verdict = match (&self.outcome, &self.equal_to) {
            (Outcome::Valid(_), None) => "ok".to_owned(),
            (Outcome::Valid(_), Some(first)) => {
                format!("ok, {} {}", lang.pick("mas igual a", "but equal to"), first.name(lang))
            }
            (Outcome::Faulty(faults), _) => {
                let count = faults.len();
                let s = if faults.len() == 1 { "" } else { "s" };
                let causes = Vec::from_iter(causes(faults).map(|cause| cause.explain(lang)));
                format!("{count} {}{s}: {}", lang.pick("defeito", "fault"), causes.join(" | "))
            }
            (Outcome::Unreadable(error), _) => format!(
                "{}: {}",
                lang.pick("não foi possível ler", "cannot read it"),
                error.explain(lang)
            ),
        };
        text::escaped(&format!("{}: {verdict}", self.source.name(lang)))
    }

    pub fn json(&self) -> String {
        let faults = match &self.outcome {
            Outcome::Valid(_) => Vec::new(),
            Outcome::Faulty(faults) => faults.iter().map(JsonFault::of).collect(),
            Outcome::Unreadable(error) => {
                let message = error.to_string();
                vec![JsonFault { kind: "unreadable", line: None, column: None, message }]
            }
        };
        let maze = self.maze().map(|maze| JsonMaze {
            width: maze.width(),
            height: maze.height(),
            fruit: maze.fruit_count(),
            monsters: maze.monster_starts().count(),
        });
        let source = &self.source;
        let equal_to = self.equal_to.as_ref();
        text::json(&JsonReport { source, valid: maze.is_some(), maze, faults, equal_to })
    }
}

impl JsonFault {
    fn of(fault: &Fault) -> Self {
        let kind = fault.kind().name();
        let message = fault.to_string();
        Self { kind, line: fault.line(), column: fault.column(), message }
    }
}

/// Gives each cause once, because one misplaced wall can put hundreds of fruits out of reach.
fn causes(faults: &[Fault]) -> impl Iterator<Item = Message> {
    let mut groups = Vec::<Vec<&Fault>>::new();
    let mut order = HashMap::new();
    for fault in faults {
        let index = *order.entry(fault.kind()).or_insert(groups.len());
        groups.resize(groups.len().max(index + 1), Vec::new());
        groups[index].push(fault);
    }
    groups.into_iter().map(|same| {
        let places = same[1..].iter().filter_map(|fault| fault.line().zip(fault.column()));
        let places = places.take(MAX_OTHER_PLACES).map(|(line, column)| format!("{line}:{column}"));
        let places = Vec::from_iter(places).join(", ");
        let count = same.len();
        let others = match count - 1 {
            0 => cli::verbatim(""),
            1..=MAX_OTHER_PLACES => message!(" (também em {places})", " (also at {places})"),
            _ => message!(
                " ({count} vezes; também em {places}, ...)",
                " ({count} times; also at {places}, ...)"
            ),
        };
        Message::new(|lang| same[0].explain(lang) + &others.explain(lang))
    })
}
