//! Draws the ring around the standings. Nothing depends on colour.

use fliperama::board_game::{Direction, Game, Player, Square};
use fliperama::words::{Lang, board_game as words};

use super::canvas::Canvas;
use crate::programs::board_tables;
use crate::programs::terminal::capabilities::{Capabilities, Colors};

/// The row and the column of the track's top left corner.
const TOP: usize = 2;
const LEFT: usize = 8;
/// How wide a square, its number or its pieces can be.
const CELL: usize = 5;
/// The track of an 80x24 terminal, which is also the smallest.
const USUAL: Track = Track { across: 10, down: 5 };

/// How many stops fit along the top of the ring, and along a side.
#[derive(Clone, Copy)]
struct Track {
    across: usize,
    down: usize,
}

impl Track {
    /// A track that grows with the board, as far as the terminal has room.
    fn of(game: &Game) -> Self {
        let (columns, rows) = crossterm::terminal::size().unwrap_or_default();
        let most_across = USUAL.across + usize::from(columns.saturating_sub(80)) / (CELL + 1);
        let most_down = USUAL.down + usize::from(rows.saturating_sub(24));
        let half = game.board().len().div_ceil(2);
        let across = half.saturating_sub(USUAL.down).clamp(USUAL.across, most_across);
        Self { across, down: half.saturating_sub(across).clamp(USUAL.down, most_down) }
    }

    fn stops(self) -> usize {
        2 * (self.across + self.down)
    }

    fn bottom(self) -> usize {
        TOP + self.down + 3
    }

    fn right(self) -> usize {
        LEFT + self.across * (CELL + 1) + 3
    }
}

pub fn shows_every_square(game: &Game) -> bool {
    game.board().len() <= Track::of(game).stops()
}

/// A place on the track.
struct Stop {
    row: usize,
    /// The column of its middle.
    column: usize,
}

/// Draws the board. If it is too large to fit, only the squares near the piece of `focus` show.
pub fn draw(game: &Game, focus: Player, lang: Lang, screen: Capabilities) -> String {
    let mut canvas = Canvas::default();
    let track = Track::of(game);
    canvas.put(0, 0, &words::heading(game, lang), None);
    let arrow = format!("{} ->", words::direction(Direction::Clockwise, lang));
    canvas.put(0, track.right() + 1 - arrow.chars().count(), &arrow, None);
    draw_track(&mut canvas, track, screen.unicode);

    let shown = shown_squares(game, focus, track);
    for (stop, square) in stops(shown.len(), track).into_iter().zip(shown) {
        match square {
            Some((number, square)) => {
                draw_square(&mut canvas, game, (track, &stop), number, square)
            }
            None => canvas.put(stop.row, stop.column - CELL / 2, " ... ", None),
        }
    }

    let top = TOP + 2 + (track.down - USUAL.down) / 2;
    let left = (LEFT + track.right()) / 2 - 20;
    let players = game.standings().into_iter().map(|standing| Some(standing.player()));
    let rows =
        board_tables::standings(game, lang).into_iter().zip([None].into_iter().chain(players));
    for (row, (text, player)) in (top..).zip(rows) {
        canvas.put(row, left, &text, player);
        if player.is_some_and(|player| game.sits_out(player)) {
            canvas.put(row, left + 6, "zz", player);
        }
    }
    let legend = lang.pick(
        "[ a ] marcada   [#A#] própria   @A peça   >   < destino   zz perdeu a vez",
        "[ a ] marked   [#A#] owned   @A piece   >   < landing   zz lost a turn",
    );
    canvas.put(track.bottom() + 2, 3, legend, None);
    canvas.render(screen.colors != Colors::None)
}

fn draw_track(canvas: &mut Canvas, track: Track, unicode: bool) {
    let [across, down, top_left, top_right, bottom_left, bottom_right] = if unicode {
        ["─", "│", "┌", "┐", "└", "┘"]
    } else {
        ["-", "|", "+", "+", "+", "+"]
    };
    let line = across.repeat(track.right() - LEFT - 1);
    canvas.put(TOP, LEFT, &format!("{top_left}{line}{top_right}"), None);
    canvas.put(track.bottom(), LEFT, &format!("{bottom_left}{line}{bottom_right}"), None);
    for row in TOP + 1..track.bottom() {
        canvas.put(row, LEFT, down, None);
        canvas.put(row, track.right(), down, None);
    }
}

/// What goes on each stop, with its number. `None` stands for the squares that do not fit.
fn shown_squares(game: &Game, focus: Player, track: Track) -> Vec<Option<(usize, Square)>> {
    let board = game.board();
    let len = game.board().len();
    if len <= track.stops() {
        return (1..).zip(board.iter().copied()).map(Some).collect();
    }
    let (Some(number), Some(handle)) = (game.piece(focus), game.piece_handle(focus)) else {
        return Vec::new();
    };
    let lap = board.iter_from(handle).into_iter().flatten().copied();
    let ahead = lap.clone().zip(0..track.stops() / 2);
    let behind = lap.rev().zip((0..len).rev()).take(track.stops() / 2 - 1).collect::<Vec<_>>();
    let numbered = |(square, steps)| Some(((number - 1 + steps) % len + 1, square));
    let gap = std::iter::once(None);
    let mut shown: Vec<_> =
        ahead.map(numbered).chain(gap).chain(behind.into_iter().rev().map(numbered)).collect();
    // With the piece in the middle of the top row, the gap is in the middle of the bottom row.
    shown.rotate_right(track.across / 2);
    shown
}

/// `count` stops spread round the track, clockwise from the top left.
fn stops(count: usize, track: Track) -> Vec<Stop> {
    let down = count.saturating_sub(2 * track.across).div_ceil(2).max(track.down.min(count / 6));
    let across = count - 2 * down;
    // The middles of `parts` equal parts of a span.
    let spread = |parts: usize, start: usize, span: usize| {
        (0..parts).map(move |part| start + (2 * part + 1) * span / (2 * parts))
    };
    let columns = |parts| spread(parts, LEFT + 2, track.across * (CELL + 1));
    let rows = || spread(down, TOP + 2, track.down);
    let top = columns(across.div_ceil(2)).map(|column| Stop { row: TOP, column });
    let right = rows().map(|row| Stop { row, column: track.right() });
    let bottom = columns(across / 2).rev().map(|column| Stop { row: track.bottom(), column });
    let left = rows().rev().map(|row| Stop { row, column: LEFT });
    top.chain(right).chain(bottom).chain(left).collect()
}

/// Draws a square on the track, its number outside the ring and its pieces inside.
fn draw_square(
    canvas: &mut Canvas,
    game: &Game,
    (track, stop): (Track, &Stop),
    number: usize,
    square: Square,
) {
    let lands_here = |way| game.preview(way).is_ok_and(|landing| landing.square() == number);
    let (open, close) =
        if Direction::ALL.into_iter().any(lands_here) { ('>', '<') } else { ('[', ']') };
    let fill = if matches!(square, Square::Owned(_)) { '#' } else { ' ' };
    let face = format!("{open}{fill}{square}{fill}{close}");
    canvas.put(stop.row, stop.column - CELL / 2, &face, square.holder());

    let pieces: Vec<_> = game.players().filter(|&p| game.piece(p) == Some(number)).collect();
    let label = number.to_string();
    let width = 1 + pieces.len();
    let above = |width: usize| (stop.row - 1, stop.column - width / 2);
    let below = |width: usize| (stop.row + 1, stop.column - width / 2);
    let before = |width: usize| (stop.row, stop.column - CELL / 2 - 1 - width);
    let after = (stop.row, stop.column + CELL / 2 + 2);
    let (outside, (row, column)) = match (stop.row, stop.column) {
        (TOP, _) => (above(label.len()), below(width)),
        (row, _) if row == track.bottom() => (below(label.len()), above(width)),
        (_, LEFT) => (before(label.len()), after),
        _ => (after, before(width)),
    };
    canvas.put(outside.0, outside.1, &label, None);
    for (index, &player) in pieces.iter().enumerate() {
        canvas.put(row, column, "@", Some(pieces[0]));
        canvas.put(row, column + 1 + index, &player.letter().to_string(), Some(player));
    }
}
