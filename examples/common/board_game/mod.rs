//! Showing `board_game`, live or replayed.

pub mod words;

use std::io::{self, Write};

use fliperama::board_game::{Event, Game, Square};
use fliperama::record::{Action, Recorder};

use super::lang::Lang;

/// The `--json` line. There are no winners until the game is over.
pub fn summary_json(game: &Game) -> String {
    let pieces: Vec<_> = game.players().filter_map(|player| game.piece(player)).collect();
    let winners = game.outcome().into_iter().flat_map(|outcome| outcome.winners());
    let winners: Vec<_> = winners.map(|winner| winner.number()).collect();
    let (board, over) = (board_text(game), game.is_over());
    format!(r#"{{"board":"{board}","pieces":{pieces:?},"over":{over},"winners":{winners:?}}}"#)
        .replace(' ', "")
}

/// A character for each square, from square 1 on.
pub fn board_text(game: &Game) -> String {
    game.board().iter().map(Square::to_string).collect()
}

/// Narrates a recorded game, with the same sentences as a live one.
pub fn replay(recorder: &Recorder<Game>, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let mut game = recorder.initial_game();
    writeln!(out, "{}", words::opening(game.config(), lang))?;
    for &action in recorder.actions() {
        match action {
            Action::Reseed(seed) => game.reseed(seed),
            Action::Play(next) => {
                let round = game.round();
                if let Event::Moved(report) = game.play(next).map_err(io::Error::other)? {
                    writeln!(out, "{}", words::report(round, &report, lang))?;
                }
            }
        }
    }
    writeln!(
        out,
        "\n{}\n{}",
        words::board_line(&game, lang),
        words::standings(&game, lang).join("\n")
    )?;
    writeln!(out, "\n{}", words::verdict(&game, lang))
}
