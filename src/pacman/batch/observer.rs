//! Keeping an observation of each game up to date, with as few writes as possible.

use super::FETCHED_AT_ONCE;
use super::slot::{BatchOutcome, Slot};
use super::threads::Threads;
use crate::pacman::board::{Graph, SearchMemory};
use crate::pacman::engine::place::Place;
use crate::pacman::{Config, Events, Game, Observation, TileCode};

/// The observations of a batch's games, one after another.
#[derive(Clone)]
pub(super) struct Observer {
    pub(super) observation: Observation,
    /// The length of one observation.
    pub(super) length: usize,
    pub(super) bytes: Vec<u8>,
    /// One for each game.
    kept: Vec<Kept>,
    /// One for each thread.
    searches: Vec<SearchMemory>,
}

/// What one game's observation needs from the step before.
#[derive(Clone, Default)]
struct Kept {
    /// Where the planes show Pac-Man and each monster.
    actors: Vec<Shown>,
    /// The part of the maze that the radar has traced.
    graph: Graph,
}

/// A tile's index, and the plane that has its 1.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Shown(u16, u8);

impl Observer {
    /// It shows nothing until each game has been [drawn](Self::draw).
    pub(super) fn new(observation: Observation, length: usize, games: usize) -> Self {
        Self {
            observation,
            length,
            bytes: vec![0; games * length],
            kept: vec![Kept::default(); games],
            searches: vec![SearchMemory::default()],
        }
    }

    /// The bytes that an observer takes for each game of these settings.
    pub(super) fn memory_per_game(observation: Observation, config: &Config) -> usize {
        let tiles = Observation::Board.len(config);
        match observation {
            Observation::Board => 0,
            Observation::Radar => observation.len(config) + Graph::BYTES_PER_TILE * tiles,
            _ => observation.len(config),
        }
    }

    /// Writes the whole observation of one game.
    pub(super) fn draw(&mut self, index: usize, game: &Game, board: &[u8]) {
        let bytes = &mut self.bytes[index * self.length..][..self.length];
        draw(self.observation, game, board, bytes, &mut self.kept[index], &mut self.searches[0]);
    }

    /// Brings all the observations up to date after one step.
    pub(super) fn update(
        &mut self,
        slots: &[Slot],
        boards: &[u8],
        outcomes: &[BatchOutcome],
        threads: &Threads,
    ) {
        let observation = self.observation;
        let length = self.length;
        let share = threads.share(slots.len());
        let tiles = boards.len() / slots.len();
        self.searches.resize_with(slots.len().div_ceil(share), SearchMemory::default);
        let games = slots.chunks(share).zip(outcomes.chunks(share));
        let games = games.zip(boards.chunks(share * tiles));
        let views = self.bytes.chunks_mut(share * length).zip(self.kept.chunks_mut(share));
        let shares = games.zip(views).zip(&mut self.searches);
        threads.run(shares, |((((slots, outcomes), boards), (bytes, kept)), search)| {
            let games = slots.iter().zip(outcomes).zip(boards.chunks_exact(tiles));
            let views = bytes.chunks_exact_mut(length);
            for (index, (((slot, outcome), board), bytes)) in games.zip(views).enumerate() {
                if observation == Observation::Radar && index % FETCHED_AT_ONCE == 0 {
                    fetch_graphs(&slots[index..], &kept[index..]);
                }
                let kept = &mut kept[index];
                let game = &slot.game;
                let events = outcome.events();
                let is_small_change = !(slot.is_new() || events.new_phase() || events.lost_life());
                match observation {
                    Observation::Planes if is_small_change => {
                        update_planes(game, events, board, bytes, &mut kept.actors);
                    }
                    Observation::State if is_small_change => {
                        game.update_state(bytes, events.ate_fruit());
                    }
                    Observation::Radar if is_small_change => {
                        game.update_radar(bytes, events.ate_fruit(), &mut kept.graph, search);
                    }
                    _ => draw(observation, game, board, bytes, kept, search),
                }
            }
        });
    }
}

/// Reads the graphs of the next few games, as [`slot::fetch`](super::slot::fetch) does for a step.
#[inline(never)]
fn fetch_graphs(slots: &[Slot], kept: &[Kept]) {
    let games = || slots.iter().zip(kept).take(FETCHED_AT_ONCE);
    let mut sum = 0;
    for (slot, kept) in games() {
        sum ^= kept.graph.touch_addresses(&slot.game);
    }
    for (slot, kept) in games() {
        sum ^= kept.graph.touch_junctions(&slot.game);
    }
    std::hint::black_box(sum);
}

fn draw(
    observation: Observation,
    game: &Game,
    board: &[u8],
    bytes: &mut [u8],
    kept: &mut Kept,
    search: &mut SearchMemory,
) {
    match observation {
        Observation::Board => game.fill_board(bytes),
        Observation::State => game.fill_state(bytes),
        Observation::Radar => game.start_radar(bytes, &mut kept.graph, search),
        Observation::Planes => {
            game.fill_planes(bytes);
            let monsters = game.monsters().iter().map(|monster| monster.place);
            let tiles = [game.phase.state.pacman].into_iter().chain(monsters).map(Place::index);
            kept.actors.clear();
            kept.actors.extend(tiles.map(|tile| Shown(tile as u16, board[tile])));
        }
    }
}

/// Only a tile on which someone stood or stands can have changed, and the board has its new code.
#[inline]
fn update_planes(game: &Game, events: Events, board: &[u8], planes: &mut [u8], old: &mut [Shown]) {
    let mut repaint = |Shown(tile, code)| {
        let tile = usize::from(tile);
        planes[usize::from(code) * board.len() + tile] = 0;
        planes[usize::from(board[tile]) * board.len() + tile] = 1;
    };
    let mut follow = |old: &mut Shown, tile: usize, code_beneath: u8| {
        let new = Shown(tile as u16, board[tile]);
        if new != *old {
            repaint(std::mem::replace(old, new));
            repaint(Shown(new.0, code_beneath));
        }
    };
    let eaten = match (events.ate_fruit(), events.ate_special_fruit()) {
        (_, true) => TileCode::SpecialFruit,
        (true, _) => TileCode::Fruit,
        _ => TileCode::Floor,
    };
    follow(&mut old[0], game.phase.state.pacman.index(), eaten as u8);
    for (old, monster) in old[1..].iter_mut().zip(game.monsters()) {
        follow(old, monster.place.index(), game.phase.field.code(monster.place));
    }
}
