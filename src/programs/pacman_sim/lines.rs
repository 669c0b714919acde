//! The line that is printed for one game.

use serde::Serialize;

use super::options::Format;
use super::player::Entrant;
use super::referee::Report;
use crate::programs::cli::{self, lang};
use crate::programs::files::Cell;
use crate::programs::summary::{self, Summary};
use crate::programs::text;

#[derive(Clone, Copy)]
pub struct Lines {
    pub format: Format,
    pub names_bot: bool,
}

impl Lines {
    /// What comes before the first game.
    pub fn heading(self) -> String {
        let names = ["bot", "seed", "steps", "score", "phase", "caught", "forfeit"];
        if let Format::Csv(csv) = self.format { csv.heading(names) } else { String::new() }
    }

    pub fn of(self, entrant: &Entrant, report: &Report) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            #[serde(flatten)]
            game: Summary,
            #[serde(skip_serializing_if = "Option::is_none")]
            bot: Option<&'a str>,
        }
        let (game, bot) = (report.session.game(), self.names_bot.then_some(&*entrant.name));
        match self.format {
            Format::Json => text::json(&Line { game: report.summary(), bot }) + "\n",
            Format::Csv(csv) => csv.row([
                Cell::Text(&entrant.name),
                Cell::Integer(report.seed),
                Cell::Integer(game.steps()),
                Cell::Integer(game.score()),
                Cell::Integer(game.phase().into()),
                Cell::Integer(game.is_over().into()),
                Cell::Text(&report.forfeit.as_ref().map(ToString::to_string).unwrap_or_default()),
            ]),
            Format::Text => {
                let bot = bot.map(|name| format!("{name}, ")).unwrap_or_default();
                let forfeit = report.forfeit.as_ref().map(|_| lang().pick(", W.O.", ", forfeited"));
                let summary = summary::in_words(report.seed, game, cli::lang());
                format!("{bot}{summary}{}\n", forfeit.unwrap_or_default())
            }
        }
    }
}
