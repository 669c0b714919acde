//! What standard error says about the bots' faults, without repeating itself.

use std::collections::{HashMap, HashSet};

use fliperama::words::{Explain, Message};

use super::player::Entrant;
use super::referee::Report;
use crate::programs::cli;

#[derive(Default)]
pub struct Notices {
    /// For each entrant and each of its bugs, the seed with which the details were shown.
    explained: HashMap<(usize, String), u64>,
    /// The entrants that have been told of a dropped note.
    warned: HashSet<usize>,
}

impl Notices {
    pub fn about(&mut self, entrant: &Entrant, report: &Report) -> Vec<Message> {
        [self.dropped_note(entrant, report), self.forfeit(entrant, report)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn dropped_note(&mut self, entrant: &Entrant, report: &Report) -> Option<Message> {
        let (step, error) = report.incidents.dropped_note.as_ref()?;
        let (name, seed, error) = (&entrant.name, report.seed, error.explain(cli::lang()));
        self.warned.insert(entrant.number).then(|| {
            message!(
                "aviso: uma nota de {name} foi descartada na semente {seed}, no passo {step}: {error}",
                "warning: a note of {name} was dropped on seed {seed} at step {step}: {error}"
            )
        })
    }

    fn forfeit(&mut self, entrant: &Entrant, report: &Report) -> Option<Message> {
        let (lang, name, seed) = (cli::lang(), &entrant.name, report.seed);
        let mut step = report.session.game().steps() + 1;
        let mut cause = report.forfeit.as_ref()?.explain(lang);
        // A game that comes from its record has only its cause.
        if let Some(forfeit) = &report.incidents.forfeit {
            step -= u64::from(forfeit.is_after_the_game());
            let first =
                *self.explained.entry((entrant.number, forfeit.signature())).or_insert(seed);
            let details = match first == seed {
                true => forfeit.details(lang).iter().flat_map(|line| ["\n", line]).collect(),
                false => {
                    message!(", como na semente {first}", ", as on seed {first}").explain(lang)
                }
            };
            cause = forfeit.cause().explain(lang) + &details;
        }
        Some(message!(
            "{name} perde por W.O. a semente {seed}, no passo {step}: {cause}",
            "{name} forfeits seed {seed} at step {step}: {cause}"
        ))
    }
}
