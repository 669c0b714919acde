//! The ring of the board game.

use std::f64::consts::TAU;

use super::canvas::{Canvas, Point};
use crate::board_game::{Game, Player, Square};

const PLAYER_COLOURS: [&str; 4] = ["crimson", "royalblue", "seagreen", "darkorange"];

// All of these are in pixels.
const SMALLEST_RING_RADIUS: f64 = 110.0;
const RING_RADIUS_PER_SQUARE: f64 = 5.5;
const MARGIN: f64 = 20.0;
const SQUARE_RADIUS: u32 = 14;
const PIECE_RADIUS: u32 = 8;
/// The distance from a square to its first piece, towards the centre.
const FIRST_PIECE_INSET: f64 = 28.0;
/// The distance between pieces on the same square.
const PIECE_SPACING: f64 = 20.0;

/// The board game. A mark is an outline, property is filled, and the pieces stand inside the ring.
pub fn board_game(game: &Game) -> String {
    let ring = Ring::of(game);
    let mut canvas = Canvas::default();
    for (number, square) in (1..).zip(game.board()) {
        let disc = Disc {
            middle: ring.point(number, 0.0),
            radius: SQUARE_RADIUS,
            player: square.holder(),
            is_filled: matches!(square, Square::Owned(_)),
            number,
        };
        disc.draw(&mut canvas);
    }

    let mut squares_with_pieces = Vec::new();
    for player in game.players() {
        let Some(square) = game.piece(player) else { continue };
        let pieces_before = squares_with_pieces.iter().filter(|&&other| other == square).count();
        squares_with_pieces.push(square);
        let disc = Disc {
            middle: ring.point(square, FIRST_PIECE_INSET + PIECE_SPACING * pieces_before as f64),
            radius: PIECE_RADIUS,
            player: Some(player),
            is_filled: true,
            number: player.number(),
        };
        disc.draw(&mut canvas);
    }
    let side = 2 * ring.centre() as isize;
    canvas.into_document(side, side, "white")
}

struct Ring {
    squares: f64,
    radius: f64,
}

impl Ring {
    fn of(game: &Game) -> Self {
        let squares = game.board().len() as f64;
        Self { squares, radius: (RING_RADIUS_PER_SQUARE * squares).max(SMALLEST_RING_RADIUS) }
    }

    /// Both the x and the y of its centre.
    fn centre(&self) -> f64 {
        self.radius + MARGIN
    }

    /// The point that is `inset` pixels from a square's middle, towards the centre of the ring.
    /// Square 1 is at the top.
    fn point(&self, square: usize, inset: f64) -> Point {
        let angle = TAU * (square - 1) as f64 / self.squares;
        let distance = self.radius - inset;
        Point {
            x: (self.centre() + distance * angle.sin()).round() as isize,
            y: (self.centre() - distance * angle.cos()).round() as isize,
        }
    }
}

/// A square or a piece: a circle in a player's colour, with a number in it.
struct Disc {
    middle: Point,
    radius: u32,
    player: Option<Player>,
    is_filled: bool,
    number: usize,
}

impl Disc {
    fn draw(self, canvas: &mut Canvas) {
        let Self { middle: Point { x, y }, radius, .. } = self;
        let colour = self.player.map_or("lightgray", |player| PLAYER_COLOURS[player.index()]);
        let fill = if self.is_filled { colour } else { "white" };
        let ink = if self.is_filled { "white" } else { "black" };
        canvas.add(format_args!(
            r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{colour}" stroke-width="3"/>"#
        ));
        canvas.label(self.middle, ink, self.number);
    }
}
