//! The game as arrays of bytes, for clients that draw it and bots that learn from it.

mod observation;
mod radar;
mod state;
mod tile_code;

pub use observation::Observation;
pub(super) use radar::{Graph, SearchMemory};
pub use tile_code::TileCode;

use crate::language::{Explain, Message};
use crate::maze::Position;
use crate::pacman::engine::place::Place;
use crate::pacman::{Game, Monster};

impl Game {
    /// Writes a [`TileCode`] for each tile, row by row: that of `(x, y)` is at `y * width + x`.
    /// Pac-Man hides a monster, a dangerous monster hides a harmless one, and any of them a fruit.
    /// The rest of a longer buffer is left as it is.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let game = Game::new(Config::default().with_maze("%P.o G%".parse()?), 0);
    /// let mut board = [0; 7];
    /// game.write_board(&mut board)?;
    /// assert_eq!(board, [1, 4, 2, 3, 0, 6, 1]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than the maze's width times its height. Nothing is then written.
    pub fn write_board(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        self.fill_board(room(buffer, self.phase.field.len())?);
        Ok(())
    }

    /// Writes the board as [`TileCode::COUNT`] one-hot planes, one after another. Plane `n` has a 1
    /// where the board has the code `n`, and a 0 elsewhere.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game, TileCode};
    ///
    /// let game = Game::new(Config::default().with_maze("%P..%".parse()?), 0);
    /// let mut planes = [[0; 5]; TileCode::COUNT];
    /// game.write_planes(planes.as_flattened_mut())?;
    /// assert_eq!(planes[TileCode::Fruit as usize], [0, 0, 1, 1, 0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than eight boards. Nothing is then written.
    pub fn write_planes(&self, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        self.fill_planes(room(buffer, TileCode::COUNT * self.phase.field.len())?);
        Ok(())
    }

    /// Writes the part of the board that is centred on Pac-Man and reaches `radius` tiles in each
    /// direction. It is a square of side `2 * radius + 1`. Tiles outside the maze show as walls.
    ///
    /// ```
    /// use fliperama::pacman::{Config, Game};
    ///
    /// let game = Game::new(Config::default().with_maze("%.PG%".parse()?), 0);
    /// let mut window = [[0; 3]; 3];
    /// game.write_window(1, window.as_flattened_mut())?;
    /// assert_eq!(window, [[1, 1, 1], [2, 4, 6], [1, 1, 1]]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// If the buffer is shorter than that square. Nothing is then written.
    pub fn write_window(&self, radius: u8, buffer: &mut [u8]) -> Result<(), BufferTooSmall> {
        self.fill_window(radius, room(buffer, window_side(radius).pow(2))?);
        Ok(())
    }

    /// One row of the board, without Pac-Man and the monsters.
    pub(crate) fn write_tile_codes(&self, y: usize, row: &mut [u8]) {
        self.phase.field.write_codes(y * self.maze().width(), row);
    }

    pub(crate) fn fill_board(&self, board: &mut [u8]) {
        self.phase.field.write_codes(0, board);
        self.show_actors(board, self.monsters());
    }

    pub(super) fn fill_planes(&self, planes: &mut [u8]) {
        // The first plane holds the board until the others have been made from it.
        let (board, others) = planes.split_at_mut(self.phase.field.len());
        self.fill_board(board);
        for (plane, code) in others.chunks_exact_mut(board.len()).zip(1..) {
            plane.iter_mut().zip(&*board).for_each(|(bit, &tile)| *bit = u8::from(tile == code));
        }
        board.iter_mut().for_each(|tile| *tile = u8::from(*tile == 0));
    }

    pub(super) fn fill_window(&self, radius: u8, window: &mut [u8]) {
        let field = &self.phase.field;
        let centre = self.position();
        let side = window_side(radius);
        let radius = usize::from(radius);
        let visible = |centre: usize, length: usize| {
            centre.saturating_sub(radius)..length.min(centre + radius + 1)
        };
        let columns = visible(centre.x, self.maze().width());
        let rows = visible(centre.y, self.maze().height());
        let index = |x: usize, y: usize| (y + radius - centre.y) * side + (x + radius - centre.x);

        window.fill(TileCode::Wall as u8);
        for y in rows.clone() {
            let row = &mut window[index(columns.start, y)..][..columns.len()];
            field.write_codes(y * self.maze().width() + columns.start, row);
        }
        self.show_actors_at(window, self.monsters(), |place| {
            let Position { x, y } = place.position();
            (columns.contains(&x) && rows.contains(&y)).then(|| index(x, y))
        });
    }

    /// Puts these monsters and Pac-Man on a board that does not show them.
    #[inline]
    pub(super) fn show_actors(&self, board: &mut [u8], monsters: &[Monster]) {
        self.show_actors_at(board, monsters, |place| Some(place.index()));
    }

    /// Whether the next step will leave every monster's tile as it looks, but for Pac-Man's new one.
    #[inline]
    pub(super) fn will_monsters_look_the_same(&self) -> bool {
        let state = &self.phase.state;
        state.monster_credit + state.monster_speed < 100
            && state.most_harmless_steps == 0
            && !state.monster_places.may_hold(state.pacman)
            && !self.is_mid_step()
    }

    /// Reads the tiles of everyone who is about to move, here and on a board.
    #[inline]
    pub(super) fn touch(&self, board: &[u8]) -> u8 {
        let read = |place: Place| self.phase.field.code(place) ^ board[place.index()];
        let monsters = if self.will_monsters_look_the_same() { &[] } else { self.monsters() };
        monsters.iter().fold(read(self.phase.state.pacman), |sum, it| sum ^ read(it.place))
    }

    /// Undoes [`show_actors`](Self::show_actors).
    #[inline]
    pub(super) fn hide_actors(&self, board: &mut [u8], monsters: &[Monster]) {
        let field = &self.phase.field;
        let board = &mut board[..field.len()];
        let code = field.code_reader();
        let mut hide = |place: Place| board[place.index()] = code(place);
        monsters.iter().for_each(|monster| hide(monster.place));
        hide(self.phase.state.pacman);
    }

    #[inline]
    fn show_actors_at(
        &self,
        tiles: &mut [u8],
        monsters: &[Monster],
        index: impl Fn(Place) -> Option<usize>,
    ) {
        for monster in monsters {
            let Some(index) = index(monster.place) else { continue };
            if !monster.is_harmless() {
                tiles[index] = TileCode::Monster as u8;
            } else if tiles[index] != TileCode::Monster as u8 {
                tiles[index] = TileCode::HarmlessMonster as u8;
            }
        }
        let code = if self.is_invincible() { TileCode::InvinciblePacman } else { TileCode::Pacman };
        if let Some(index) = index(self.phase.state.pacman) {
            tiles[index] = code as u8;
        }
    }
}

pub(super) fn window_side(radius: u8) -> usize {
    2 * usize::from(radius) + 1
}

/// The first `needed` bytes of a caller's buffer.
pub(super) fn room(buffer: &mut [u8], needed: usize) -> Result<&mut [u8], BufferTooSmall> {
    buffer.get_mut(..needed).ok_or(BufferTooSmall { needed })
}

/// A buffer cannot hold the board or the observation that was asked for.
///
/// ```
/// use fliperama::pacman::{Config, Game};
///
/// let error = Game::new(Config::default(), 0).write_board(&mut []).unwrap_err();
/// assert_eq!(error.needed(), 1600);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BufferTooSmall {
    needed: usize,
}

impl BufferTooSmall {
    /// The length that the buffer must have.
    pub fn needed(&self) -> usize {
        self.needed
    }
}

impl Explain for BufferTooSmall {
    fn message(&self) -> Message {
        let needed = self.needed;
        message!(
            "o buffer deve ter pelo menos {needed} bytes",
            "the buffer must have at least {needed} bytes"
        )
    }
}

error_in_english!(BufferTooSmall);
