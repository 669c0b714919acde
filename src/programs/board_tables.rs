//! The board game's text that is laid out in columns.

use fliperama::board_game::{Direction, Game, Landing};
use fliperama::words::{Label, Lang, board_game as words};

/// The key of one direction, where it would land, and to what effect.
pub fn option(way: Direction, landing: Landing, lang: Lang) -> String {
    let way = words::direction(way, lang);
    let width = lang.pick(12, 13);
    format!("  {}  {way:<width$}  {}", &way[..1], words::prospect(landing, lang))
}

/// The whole board on one line, which may be wider than 80 columns.
pub fn board(game: &Game, lang: Lang) -> String {
    format!("{}: {}", lang.pick("Tabuleiro", "Board"), words::squares(game))
}

pub fn summary(game: &Game, lang: Lang) -> String {
    format!("{}\n{}", board(game, lang), standings(game, lang).join("\n"))
}

/// A heading, then a row for each player in the order of [`Game::standings`], 42 columns wide.
pub fn standings(game: &Game, lang: Lang) -> Vec<String> {
    let row = |[who, square, owned, marked, links]: [&str; 5]| {
        format!("{who:<9}{square:>6}{owned:>9}{marked:>9}{links:>9}")
    };
    let heading = [Label::Player, Label::Square, Label::Owned, Label::Marked, Label::Links];
    let heading = heading.map(|label| label.text(lang));
    let rows = game.standings().into_iter().map(|standing| {
        let player = standing.player();
        let who = format!("{} ({})", player.number(), player.letter());
        let counts = [
            game.piece(player).unwrap_or(0),
            standing.owned(),
            standing.marked(),
            standing.links(),
        ];
        let [square, owned, marked, links] = counts.map(|count| count.to_string());
        row([&who, &square, &owned, &marked, &links])
    });
    std::iter::once(row(heading)).chain(rows).collect()
}
