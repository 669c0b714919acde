//! Pac-Man mazes: generated from a seed or read from text, with their geometry and shortest paths.
//!
//! ```
//! use fliperama::maze::Maze;
//!
//! let maze = Maze::generate(40, 40, 7)?;
//! let text = maze.to_string();
//! assert_eq!(text.parse::<Maze>()?, maze);
//!
//! let monster = maze.monster_starts().next().unwrap();
//! assert!(maze.distance(maze.start(), monster) >= Some(10));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod direction;
mod generator;
mod grid;
mod parse_error;
mod paths;
mod plane;
mod position;
mod text;
mod words;

pub use direction::{Direction, Exits, ExitsIter};
pub use generator::SizeError;
pub use grid::{Maze, Tile};
pub use parse_error::{ParseMazeError, ParseMazeErrorKind};
pub use paths::Distances;
pub use position::Position;

pub(crate) use generator::Size;
pub(crate) use position::Spot;
pub(crate) use words::TileBits;
