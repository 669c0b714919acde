//! What standard error says about the bots' faults, without repeating itself.

use std::collections::{HashMap, HashSet};

use fliperama::words::{Explain, Message};

use super::entrants::Entrant;
use super::played::{DroppedNote, Fault, Incidents};
use crate::programs::cli;

#[derive(Default)]
pub struct Notices {
    /// For each entrant and each kind of its forfeits, the seed with which the details were shown.
    explained: HashMap<(usize, String), u64>,
    /// The entrants that have been told of a dropped note.
    warned: HashSet<usize>,
}

impl Notices {
    pub fn about(&mut self, entrant: &Entrant, seed: u64, incidents: &Incidents) -> Vec<Message> {
        let mut notices = Vec::new();
        if let Some(DroppedNote { step, error }) = &incidents.dropped_note
            && self.warned.insert(entrant.index)
        {
            let name = &entrant.name;
            notices.push(message!(
                "aviso: uma nota de {name} foi descartada na semente {seed}, no passo {step}: {error}",
                "warning: a note of {name} was dropped on seed {seed} at step {step}: {error}",
                error = error
            ));
        }
        if let Some(fault) = &incidents.fault {
            notices.push(self.forfeit(entrant, seed, fault));
        }
        notices
    }

    fn forfeit(&mut self, entrant: &Entrant, seed: u64, fault: &Fault) -> Message {
        let lang = cli::lang();
        let name = &entrant.name;
        let step = fault.step;
        let first = *self.explained.entry((entrant.index, fault.kind())).or_insert(seed);
        let details = if first == seed {
            fault.details(lang).iter().flat_map(|line| ["\n", line]).collect()
        } else {
            message!(", como na semente {first}", ", as on seed {first}").explain(lang)
        };
        message!(
            "{name} perde por W.O. a semente {seed}, no passo {step}: {cause}{details}",
            "{name} forfeits seed {seed} at step {step}: {cause}{details}",
            cause = fault.cause()
        )
    }
}
