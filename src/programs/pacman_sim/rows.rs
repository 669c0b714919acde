//! The table for programs and spreadsheets: JSON and CSV.

use fliperama::pacman::trial::{Comparison, Ending};
use serde::Serialize;

use super::entrants::Unscored;
use super::standings::Place;
use crate::programs::files::{Cell, Csv};
use crate::programs::text;

/// One bot's line in the table. The fields keep their order, and a new one goes at the end.
#[derive(Default, Serialize)]
pub struct Row<'a> {
    bot: &'a str,
    games: u64,
    mean_score: Option<f64>,
    interval_low: Option<f64>,
    interval_high: Option<f64>,
    mean_phases_cleared: Option<f64>,
    forfeits: Option<u64>,
    ms_per_move: Option<f64>,
    cleared_share: Option<f64>,
    lead: Option<f64>,
    lead_low: Option<f64>,
    lead_high: Option<f64>,
    settled: Option<bool>,
    rank: Option<u64>,
    caught: Option<u64>,
    cleared: Option<u64>,
    stopped: Option<u64>,
    digest: Option<&'a str>,
    /// Why a student has no score, in English.
    reason: Option<&'a str>,
}

const HEADING: &str = "bot,games,mean_score,interval_low,interval_high,mean_phases_cleared,forfeits,\
                       ms_per_move,cleared_share,lead,lead_low,lead_high,settled,rank,caught,cleared,\
                       stopped,digest,reason";

pub fn json(places: &[Place], unscored: &[Unscored]) -> String {
    rows(places, unscored).map(|row| text::json(&row) + "\n").collect()
}

pub fn csv(places: &[Place], unscored: &[Unscored], csv: Csv) -> String {
    let lines: String = rows(places, unscored).map(|row| csv.row(row.cells())).collect();
    csv.heading(HEADING.split(',')) + &lines
}

fn rows<'a>(places: &'a [Place], unscored: &'a [Unscored]) -> impl Iterator<Item = Row<'a>> {
    places.iter().map(Row::of).chain(unscored.iter().map(Row::without_score))
}

impl<'a> Row<'a> {
    pub fn of(place: &Place<'a>) -> Self {
        let results = place.results;
        let statistics = &results.statistics;
        let lead = place.lead.as_ref().map(|lead| lead.comparison);
        let (interval_low, interval_high) = statistics.confidence_interval().unzip();
        let (lead_low, lead_high) = lead.and_then(Comparison::confidence_interval).unzip();
        Self {
            bot: &place.entrant.name,
            games: statistics.games(),
            mean_score: Some(statistics.mean_score()),
            interval_low,
            interval_high,
            mean_phases_cleared: Some(statistics.mean_phases_cleared()),
            forfeits: Some(statistics.forfeits()),
            ms_per_move: results.thinking.milliseconds_a_move(),
            cleared_share: Some(statistics.cleared_share()),
            lead: lead.map(Comparison::mean_difference),
            lead_low,
            lead_high,
            settled: lead.map(Comparison::is_settled),
            rank: Some(place.rank as u64),
            caught: Some(results.games_with(Ending::Caught)),
            cleared: Some(results.games_with(Ending::Cleared)),
            stopped: Some(results.games_with(Ending::Stopped)),
            digest: place.entrant.digest.as_deref(),
            reason: None,
        }
    }

    fn without_score(student: &'a Unscored) -> Self {
        Self { bot: &student.name, reason: Some(&student.refusal.reason), ..Self::default() }
    }

    fn cells(&self) -> [Cell<'a>; 19] {
        let empty = Cell::Decimal(None);
        let count = |count: Option<u64>| count.map_or(empty, Cell::Integer);
        [
            Cell::Text(self.bot),
            Cell::Integer(self.games),
            Cell::Decimal(self.mean_score),
            Cell::Decimal(self.interval_low),
            Cell::Decimal(self.interval_high),
            Cell::Decimal(self.mean_phases_cleared),
            count(self.forfeits),
            Cell::Decimal(self.ms_per_move),
            Cell::Decimal(self.cleared_share),
            Cell::Decimal(self.lead),
            Cell::Decimal(self.lead_low),
            Cell::Decimal(self.lead_high),
            count(self.settled.map(u64::from)),
            count(self.rank),
            count(self.caught),
            count(self.cleared),
            count(self.stopped),
            self.digest.map_or(empty, Cell::Text),
            self.reason.map_or(empty, Cell::Text),
        ]
    }
}
