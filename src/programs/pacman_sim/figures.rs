//! A bot's figures as people read them. The table, the report and the feedback all show these.

use fliperama::words::{self, Lang, Message};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::standings::{Lead, Place};

/// What stands for a figure that there is not.
const NO_FIGURE: &str = "-";

#[derive(Serialize)]
pub struct Figures {
    pub games: String,
    pub mean_score: String,
    pub interval: Words,
    pub phases: String,
    pub cleared: String,
    pub forfeits: String,
    pub ms_per_move: String,
    pub endings: Words,
    pub lead: Option<LeadFigures>,
}

#[derive(Serialize)]
pub struct LeadFigures {
    pub over: String,
    pub points: String,
    /// It needs two games.
    pub interval: Option<Words>,
    pub verdict: Words,
}

/// A text that goes into the page in both languages, since the reader chooses one there.
pub struct Words(pub Message);

impl Figures {
    pub fn of(place: &Place) -> Self {
        let results = place.results;
        let statistics = &results.statistics;
        let time = results.thinking.milliseconds_a_move();
        let endings = |lang| words::pacman::endings(|ending| results.games_with(ending), lang);
        Self {
            games: statistics.games().to_string(),
            mean_score: format!("{:.1}", statistics.mean_score()),
            interval: statistics
                .confidence_interval()
                .map_or(Words(Message::new(|_| NO_FIGURE)), interval),
            phases: format!("{:.2}", statistics.mean_phases_cleared()),
            cleared: format!("{:.0}%", 100.0 * statistics.cleared_share()),
            forfeits: statistics.forfeits().to_string(),
            ms_per_move: time.map_or(NO_FIGURE.into(), |time| format!("{time:.3}")),
            endings: Words(Message::new(endings)),
            lead: place.lead.as_ref().map(LeadFigures::of),
        }
    }

    /// The names of the [`columns`](Self::columns).
    pub fn headings(lang: Lang) -> [&'static str; 7] {
        lang.pick(
            ["jogos", "média", "intervalo de 95%", "fases", "passou", "W.O.", "ms por jogada"],
            ["games", "mean score", "95% interval", "phases", "cleared", "forfeits", "ms a move"],
        )
    }

    pub fn columns(&self, lang: Lang) -> [&str; 7] {
        [
            &self.games,
            &self.mean_score,
            self.interval.0.text(lang),
            &self.phases,
            &self.cleared,
            &self.forfeits,
            &self.ms_per_move,
        ]
    }
}

impl LeadFigures {
    fn of(Lead { over, comparison }: &Lead) -> Self {
        let verdict = if comparison.is_settled() {
            message!("a ordem está decidida", "the order is settled")
        } else {
            message!("a ordem não está decidida", "the order is not settled")
        };
        Self {
            over: over.name.clone(),
            points: format!("{:.1}", comparison.mean_difference()),
            interval: comparison.confidence_interval().map(interval),
            verdict: Words(verdict),
        }
    }
}

fn interval((low, high): (f64, f64)) -> Words {
    Words(message!("{low:.1} a {high:.1}", "{low:.1} to {high:.1}"))
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut map = serializer.serialize_map(Some(2))?;
        map.serialize_entry("pt", self.0.text(Lang::Pt))?;
        map.serialize_entry("en", self.0.text(Lang::En))?;
        map.end()
    }
}
