//! Pac-Man's classes.

mod answer;
mod autopilot;
mod batch;
mod game;
mod observation;
mod queries;
mod setup;
mod state_key;
mod trial;

pub use answer::reply;
pub use autopilot::Autopilot;
pub use batch::{Batch, CustomStarts, SeedsAndKeys, split_levels};
pub use game::PacMan;
pub use setup::colour_of;
pub use state_key::StateKey;
pub use trial::Trial;
