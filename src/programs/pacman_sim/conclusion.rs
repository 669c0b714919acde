//! What is printed and written once a series has stopped.

use std::io::{self, IsTerminal};

use super::entrants::Unscored;
use super::options::{Args, Format};
use super::series::Series;
use super::standings::Standings;
use super::students::OutFolder;
use super::{description, histogram, rows, table};
use crate::programs::cli::{self, Fallible};
use crate::programs::files::Csv;

pub struct Conclusion<'a> {
    pub args: &'a Args,
    pub has_table: bool,
    pub series: &'a Series<'a>,
    pub standings: &'a Standings<'a>,
    pub unscored: &'a [Unscored],
}

impl Conclusion<'_> {
    /// A class's table and feedback would look final, so an interrupted run writes only its report.
    pub fn write_files(&self, out: Option<&OutFolder>) -> Fallible {
        let Self { series, standings, unscored, .. } = *self;
        if self.was_stopped_at_once() {
            return Ok(());
        }
        let mut written = Ok(());
        if let Some((out, feedback)) = out.zip(series.feedback)
            && series.interruption(standings).is_none()
        {
            let places = standings.places();
            let csv = if let Format::Csv(csv) = self.args.format() { csv } else { Csv::Plain };
            let settings = description::of(series, standings.seeds());
            let zip = feedback.to_zip(&places, unscored, &settings);
            written = zip.and_then(|zip| out.write(&rows::csv(&places, unscored, csv), zip));
        }
        let report = series.report.map(|report| report.write(series, standings, unscored));
        written.and(report.unwrap_or(Ok(())))
    }

    pub fn table(&self) -> String {
        let Self { args, unscored, .. } = *self;
        if !self.has_table || self.was_stopped_at_once() {
            return String::new();
        }
        let places = self.standings.places();
        match args.format() {
            Format::Text => {
                let gap = if args.each { "\n" } else { "" };
                let seed = self.series.first_seed;
                let repeat =
                    places.first().map(|first| args.settings.to_repeat(first.entrant, seed));
                format!("{gap}{}{}", table::text(&places, unscored), repeat.unwrap_or_default())
            }
            _ if args.each => String::new(),
            Format::Json => rows::json(&places, unscored),
            Format::Csv(csv) => rows::csv(&places, unscored, csv),
        }
    }

    /// It is for a person who has watched one bot's lines go by.
    pub fn show_histogram(&self) {
        if !self.has_table && self.standings.seeds() > 1 && io::stderr().is_terminal() {
            cli::warn(histogram::draw(&self.standings.of(&self.series.entrants[0]).statistics));
        }
    }

    /// A class in which no bot can play has no seeds either, but it has a table of reasons.
    fn was_stopped_at_once(&self) -> bool {
        self.standings.seeds() == 0 && !self.series.entrants.is_empty()
    }
}
