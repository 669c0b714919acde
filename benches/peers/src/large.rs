//! Work on a maze of 200x200 and on a long record, which must not grow with what it does not need.

use std::hint::black_box;

use fliperama::maze::{Maze, Position};
use fliperama::pacman::{Config, Game};
use fliperama::record::{Note, Recorder};

pub fn paths_to_neighbor(count: usize) -> u64 {
    let maze = Maze::generate(200, 200, 1).unwrap();
    let path = || black_box(&maze).shortest_path(Position::new(1, 1), Position::new(2, 1)).unwrap();
    (0..count).map(|_| path().len() as u64).sum()
}

pub fn views_read(count: usize) -> u64 {
    let line = Game::new(Config::default().with_size(200, 200).unwrap(), 1).to_view();
    (0..count).map(|_| Game::from_view(black_box(&line)).unwrap().score()).sum()
}

/// Loads a record of 1,000 steps, each with a path of 20 tiles as its note.
pub fn loads_with_notes(count: usize) -> u64 {
    let mut recorder = Recorder::<Game>::new(Config::default().with_monsters(0).unwrap(), 1);
    let note = Note::from_path((0..20).map(|x| Position::new(x, 1)));
    for _ in 0..1000 {
        recorder.add_note(&note).unwrap();
        recorder.step(None);
    }
    let json = recorder.to_json().unwrap();
    (0..count).map(|_| Recorder::<Game>::from_json(black_box(&json)).unwrap().seed()).sum()
}
