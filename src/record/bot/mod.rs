//! A Pac-Man bot: the line that it gets, its reply, and what a record keeps of it.

pub(super) mod note;
mod notes;
pub(super) mod remarks;
pub(super) mod reply;
pub(super) mod view;
