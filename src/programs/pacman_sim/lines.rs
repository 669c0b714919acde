//! The line that is printed for one game.

use fliperama::pacman::trial::Ending;
use serde::Serialize;

use super::entrants::Entrant;
use super::options::Format;
use super::played::Played;
use crate::programs::cli::lang;
use crate::programs::files::Cell;
use crate::programs::summary::{self, Summary};
use crate::programs::text;

#[derive(Clone, Copy)]
pub struct Lines {
    pub format: Format,
    pub names_bot: bool,
}

#[derive(Serialize)]
struct JsonLine<'a> {
    #[serde(flatten)]
    game: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    bot: Option<&'a str>,
}

impl Lines {
    /// What comes before the first game.
    pub fn heading(self) -> String {
        let names = ["bot", "seed", "steps", "score", "phase", "caught", "forfeit", "ending"];
        if let Format::Csv(csv) = self.format { csv.heading(names) } else { String::new() }
    }

    pub fn of(self, entrant: &Entrant, played: &Played) -> String {
        let game = played.session.game();
        let bot = self.names_bot.then_some(&*entrant.name);
        // The keys of `--moves` get the line that a person's game gets.
        let ending = played.ending.filter(|_| entrant.digest.is_some());
        match self.format {
            Format::Json => {
                let game = Summary::pacman(played.seed, game, played.forfeit(), ending);
                text::json(&JsonLine { game, bot }) + "\n"
            }
            Format::Csv(csv) => csv.row([
                Cell::Text(&entrant.name),
                Cell::Integer(played.seed),
                Cell::Integer(game.steps()),
                Cell::Integer(game.score()),
                Cell::Integer(game.phase().into()),
                Cell::Integer(game.is_over().into()),
                Cell::Text(&played.forfeit().map(ToString::to_string).unwrap_or_default()),
                Cell::Text(played.ending.map_or("", Ending::name)),
            ]),
            Format::Text => {
                let bot = bot.map(|name| format!("{name}, ")).unwrap_or_default();
                format!("{bot}{}\n", summary::in_words(played.seed, game, ending, lang()))
            }
        }
    }
}
