//! Building a maze from tiles, and listing a maze's faults, in C.

use libc::c_char;

use super::boundary::{Fallible, array_out, enum_in, file_in, guard, invalid, slice_in};
use super::geometry::{flp_position, flp_tile};
use super::maze::flp_maze;
use super::opaque::{create, input};
use super::status::flp_status;
use super::status::language;
use crate::maze::{Fault, FaultKind, Maze, MazeBuilder, Position, Requirements, Symbol, Tile};
use crate::words::Explain;

/// The size of the message in an flp_maze_fault. Every message fits.
pub const FLP_MAZE_FAULT_MESSAGE_SIZE: usize = 160;

/// What flp_maze_check_text() and flp_maze_check_tiles() require of a maze.
#[repr(i32)]
#[derive(Clone, Copy)]
#[expect(dead_code, reason = "C passes these in as numbers")]
pub enum flp_maze_requirements {
    /// What every maze needs: one Pac-Man, at least one fruit, and a path from him to every fruit.
    FLP_MAZE_PLAYABLE = 0,
    /// Also what the assignment asks for: 40x40 tiles, a special fruit and a monster. Every opening
    /// in the border must be a tunnel.
    FLP_MAZE_ASSIGNMENT = 1,
}

/// The cause of an flp_maze_fault. Later releases may add causes.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum flp_maze_fault_kind {
    /// The maze is empty, or it is beyond a limit on its rows, its columns or its text.
    FLP_FAULT_SIZE_LIMIT = 0,
    FLP_FAULT_UNKNOWN_CHARACTER = 1,
    /// A row of the text is too short or too long.
    FLP_FAULT_ROW_LENGTH = 2,
    FLP_FAULT_NO_PACMAN = 3,
    /// Each Pac-Man after the first is a fault.
    FLP_FAULT_SEVERAL_PACMEN = 4,
    FLP_FAULT_NO_FRUIT = 5,
    /// Each fruit that Pac-Man cannot reach is a fault.
    FLP_FAULT_UNREACHABLE_FRUIT = 6,
    /// The first or last row or column is nothing but empty floor, which text cannot store.
    FLP_FAULT_BLANK_SIDE = 7,
    /// The maze is not 40x40. Only FLP_MAZE_ASSIGNMENT reports this cause and the next three.
    FLP_FAULT_WRONG_SIZE = 8,
    FLP_FAULT_NO_SPECIAL_FRUIT = 9,
    FLP_FAULT_NO_MONSTER = 10,
    /// An opening in the border faces no opening on the opposite side.
    FLP_FAULT_BORDER_GAP = 11,
    /// A line above or below the maze is other text, such as a title.
    FLP_FAULT_STRAY_LINE = 12,
    /// No monster can reach Pac-Man. Only FLP_MAZE_ASSIGNMENT reports this.
    FLP_FAULT_MONSTERS_WALLED_OFF = 13,
}

impl From<FaultKind> for flp_maze_fault_kind {
    fn from(kind: FaultKind) -> Self {
        use crate::maze::FaultKind::*;
        match kind {
            TextTooLong | Empty | TooManyRows | TooManyColumns | OutsideMaze => {
                Self::FLP_FAULT_SIZE_LIMIT
            }
            UnknownCharacter(_) => Self::FLP_FAULT_UNKNOWN_CHARACTER,
            ShortRow(_) | LongRow(_) => Self::FLP_FAULT_ROW_LENGTH,
            NoPacman => Self::FLP_FAULT_NO_PACMAN,
            SeveralPacmen => Self::FLP_FAULT_SEVERAL_PACMEN,
            NoFruit => Self::FLP_FAULT_NO_FRUIT,
            UnreachableFruit => Self::FLP_FAULT_UNREACHABLE_FRUIT,
            BlankSide => Self::FLP_FAULT_BLANK_SIDE,
            WrongSize(..) => Self::FLP_FAULT_WRONG_SIZE,
            NoSpecialFruit => Self::FLP_FAULT_NO_SPECIAL_FRUIT,
            NoMonster => Self::FLP_FAULT_NO_MONSTER,
            BorderGap => Self::FLP_FAULT_BORDER_GAP,
            StrayLine => Self::FLP_FAULT_STRAY_LINE,
            MonstersWalledOff => Self::FLP_FAULT_MONSTERS_WALLED_OFF,
        }
    }
}

/// One thing that is wrong with a maze.
#[repr(C)]
pub struct flp_maze_fault {
    pub kind: flp_maze_fault_kind,
    /// The tile at fault, or (-1, -1) for a fault of the whole maze. In text it can be outside the
    /// maze, as the end of a row that is too long is.
    pub position: flp_position,
    /// The line and the column in the text, counted from 1. Both are 0 if there is no such place.
    pub line: u32,
    pub column: u32,
    /// The place and the cause in the language of flp_set_language(), ending with a NUL.
    pub message: [c_char; FLP_MAZE_FAULT_MESSAGE_SIZE],
}

impl flp_maze_fault {
    fn of(fault: &Fault) -> Self {
        let mut message = [0; FLP_MAZE_FAULT_MESSAGE_SIZE];
        let mut text = fault.explain(language());
        while text.len() >= FLP_MAZE_FAULT_MESSAGE_SIZE {
            text.pop();
        }
        for (place, byte) in message.iter_mut().zip(text.bytes()) {
            *place = byte as c_char;
        }
        Self {
            kind: fault.kind().into(),
            position: fault.position().map_or(flp_position { x: -1, y: -1 }, flp_position::from),
            line: fault.line().unwrap_or(0) as u32,
            column: fault.column().unwrap_or(0) as u32,
            message,
        }
    }
}

fn faults(checked: Result<Maze, Vec<Fault>>) -> impl ExactSizeIterator<Item = flp_maze_fault> {
    checked.err().unwrap_or_default().into_iter().map(|fault| flp_maze_fault::of(&fault))
}

fn requirements_in(number: i32) -> Fallible<Requirements> {
    enum_in(number, &[Requirements::Playable, Requirements::Assignment], "flp_maze_requirements")
}

/// What each flp_tile stands for.
const SYMBOLS: [Symbol; 8] = [
    Symbol::Tile(Tile::Floor),
    Symbol::Tile(Tile::Wall),
    Symbol::Tile(Tile::Fruit),
    Symbol::Tile(Tile::SpecialFruit),
    Symbol::Pacman,
    Symbol::Pacman,
    Symbol::Monster,
    Symbol::Monster,
];

unsafe fn tiles_in(tiles: *const flp_tile, width: usize, height: usize) -> Fallible<MazeBuilder> {
    let mut builder = MazeBuilder::new(width, height).map_err(invalid)?;
    // They are read as bytes, because C can put any value in an flp_tile.
    for (index, &code) in slice_in(tiles.cast::<u8>(), width * height, "tiles")?.iter().enumerate()
    {
        let at = Position::new(index % width, index / width);
        let unknown = || {
            invalid(message!(
                "casa {at}: {code} não é um flp_tile",
                "tile {at}: {code} is not an flp_tile"
            ))
        };
        builder.put(at, *SYMBOLS.get(usize::from(code)).ok_or_else(unknown)?).map_err(invalid)?;
    }
    Ok(builder)
}

/// Builds a maze from `width * height` tiles, through the same checks as text. The tile (x, y) is
/// `tiles[y * width + x]`. FLP_TILE_PACMAN and FLP_TILE_MONSTER mark the starts, and so do their
/// invincible and harmless forms. Each side must be from 1 to 256.
///
/// If the maze has a fault, it gives FLP_INVALID_ARGUMENT, and flp_last_error() has the first fault.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_from_tiles(
    tiles: *const flp_tile,
    width: usize,
    height: usize,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| create(out, || tiles_in(tiles, width, height)?.build().map(flp_maze).map_err(invalid)))
}

/// Writes the maze's tiles as flp_maze_from_tiles() reads them, starts included. To edit a maze,
/// change these tiles and build a new maze from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_tiles(
    maze: *const flp_maze,
    buffer: *mut flp_tile,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let tiles = input(maze, "maze")?.0.symbols().map(|symbol| match symbol {
            Symbol::Tile(tile) => flp_tile::of(tile),
            Symbol::Pacman => flp_tile::FLP_TILE_PACMAN,
            Symbol::Monster => flp_tile::FLP_TILE_MONSTER,
        });
        array_out(tiles.collect::<Vec<_>>().into_iter(), buffer, size, needed)
    })
}

/// Lists every fault of the tiles, which are given as to flp_maze_from_tiles(). `requirements` is
/// an flp_maze_requirements. Finding faults is a success: `*needed` is their number, and 0 means
/// that the maze is valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_check_tiles(
    tiles: *const flp_tile,
    width: usize,
    height: usize,
    requirements: i32,
    buffer: *mut flp_maze_fault,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let checked = tiles_in(tiles, width, height)?.check(requirements_in(requirements)?);
        array_out(faults(checked), buffer, size, needed)
    })
}

/// Like flp_maze_check_tiles(), for text that is given as to flp_maze_parse().
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_check_text(
    text: *const c_char,
    length: usize,
    requirements: i32,
    buffer: *mut flp_maze_fault,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let checked = Maze::check(file_in(text, length, "text")?, requirements_in(requirements)?);
        array_out(faults(checked), buffer, size, needed)
    })
}
