//! Pac-Man mazes: generated from a seed, read from text or built from tiles, with their geometry
//! and shortest paths.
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

mod builder;
mod check;
mod direction;
mod fault;
mod flood;
mod generator;
mod grid;
mod nearest;
mod paths;
mod plane;
mod position;
mod rows;
mod symbol;
mod symbols;
mod text;
mod tidy;
mod tunnels;
mod words;

pub use builder::MazeBuilder;
pub use check::Requirements;
pub use direction::{Direction, Exits, ExitsIter};
pub use fault::{Fault, FaultKind};
pub use generator::SizeError;
pub use grid::{Maze, Tile};
pub use paths::Distances;
pub use position::Position;
pub use symbols::{ParseSymbolsError, Symbols};

pub(crate) use generator::Size;
pub(crate) use position::Spot;
pub(crate) use symbol::Symbol;
pub(crate) use words::TileBits;
