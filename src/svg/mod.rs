//! Pictures of the three games in SVG.
//!
//! Each function returns a whole SVG document. It has no script, style sheet or `id`, so several
//! can share a web page or a notebook. The exact drawing may change between releases.
//!
//! ```
//! use fliperama::maze::Maze;
//!
//! let picture = fliperama::svg::maze(&Maze::generate(28, 31, 1980)?);
//! assert!(picture.starts_with("<svg") && picture.ends_with("</svg>\n"));
//! # Ok::<(), fliperama::maze::SizeError>(())
//! ```

mod board_game;
mod canvas;
mod pacman;
#[cfg(feature = "record")]
mod route;
#[cfg(feature = "record")]
mod trail;
mod vinte_um;

pub use self::board_game::board_game;
#[cfg(feature = "record")]
pub use self::route::{record, record_in};
pub use self::vinte_um::vinte_um;

use crate::maze::Maze;
use crate::pacman::{Config, Game};
use canvas::Canvas;
use pacman::{BACKGROUND, pixels};

/// A maze with all of its fruit, and with Pac-Man and the monsters at their starts.
pub fn maze(maze: &Maze) -> String {
    game(&Game::new(Config::default().with_maze(maze.clone()), 0))
}

/// A game of Pac-Man as it stands: the fruit that is left, Pac-Man and the monsters.
///
/// ```
/// use fliperama::pacman::{Config, Game};
///
/// let game = Game::new(Config::default(), 7);
/// assert_eq!(fliperama::svg::game(&game), fliperama::svg::maze(game.maze()));
/// ```
pub fn game(game: &Game) -> String {
    let maze = game.maze();
    let mut canvas = Canvas::default();
    canvas.walls(maze);
    canvas.fruit(maze, |at| game.tile(at));
    canvas.pacman_and_monsters(game);
    canvas.into_document(pixels(maze.width()), pixels(maze.height()), BACKGROUND)
}
