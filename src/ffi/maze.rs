//! Mazes in C.

use libc::c_char;

use super::boundary::{Fallible, array_out, file_in, give_both, guard, invalid, text_out};
use super::geometry::{flp_direction, flp_position, flp_tile};
use super::opaque::{Opaque, create, duplicate, free, get, input};
use super::status::flp_status::{self, FLP_NOT_FOUND, FLP_PARSE_ERROR};
use crate::maze::{Fault, Maze, Position, Tile};

/// The fewest columns or rows that flp_maze_generate() takes.
pub const FLP_MAZE_MIN_GENERATED_SIDE: usize = 15;
/// The most columns or rows that any maze has.
pub const FLP_MAZE_MAX_SIDE: usize = 256;
/// The longest text that flp_maze_parse() takes.
pub const FLP_MAZE_MAX_TEXT_BYTES: usize = 1048576;
/// What flp_maze_distances() gives for a tile that no path leads to. It is larger than any distance.
pub const FLP_MAZE_UNREACHABLE: u32 = 65535;

const _: () = assert!(
    FLP_MAZE_MIN_GENERATED_SIDE == Maze::MIN_GENERATED_SIDE
        && FLP_MAZE_MAX_SIDE == Maze::MAX_SIDE
        && FLP_MAZE_MAX_TEXT_BYTES == Maze::MAX_TEXT_BYTES
);

/// Walls, fruit and starting places. A maze never changes. An opening in its border that faces
/// another on the opposite side is a tunnel. A position outside it gives FLP_INVALID_ARGUMENT.
#[derive(Clone)]
pub struct flp_maze(pub(super) Maze);

opaque!(flp_maze, "maze");

/// Generates the maze of this size and seed. It is mirrored and all connected, with no dead end and
/// at least one tunnel. Each side must be from 15 to 256, or it gives FLP_INVALID_ARGUMENT.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_generate(
    width: usize,
    height: usize,
    seed: u64,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| create(out, || Maze::generate(width, height, seed).map(flp_maze).map_err(invalid)))
}

/// Reads a maze from `length` bytes of text, one row from each line: '%' or '#' is a wall, '.' a
/// fruit, 'o' a special fruit, 'P' or '@' Pac-Man, 'G', 'M' or '1' to '4' a monster, and ' ' floor.
/// On FLP_PARSE_ERROR, flp_last_error() has the first fault, with its line and column.
/// flp_maze_check_text() lists all the faults.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_parse(
    text: *const c_char,
    length: usize,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| {
        create(out, || {
            file_in(text, length, "text")?.parse().map(flp_maze).map_err(|error: Fault| {
                let place = error.line().zip(error.column());
                FLP_PARSE_ERROR.because_at(error, place)
            })
        })
    })
}

/// Makes an independent copy.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_clone(
    maze: *const flp_maze,
    out: *mut *mut flp_maze,
) -> flp_status {
    guard(|| duplicate(maze, out))
}

/// Frees a maze.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_free(maze: *mut flp_maze) {
    guard(|| free(maze));
}

/// Writes the maze as text that flp_maze_parse() reads back, with no newline after the last row.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_text(
    maze: *const flp_maze,
    buffer: *mut c_char,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| text_out(&input(maze, "maze")?.0.to_string(), buffer, size, needed))
}

/// The numbers of columns and rows, border included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_size(
    maze: *const flp_maze,
    width: *mut usize,
    height: *mut usize,
) -> flp_status {
    guard(|| get_size(maze, width, height, |maze| (maze.0.width(), maze.0.height())))
}

/// The body of every `_size` function.
pub(super) unsafe fn get_size<H: Opaque>(
    handle: *const H,
    width: *mut usize,
    height: *mut usize,
    read: impl FnOnce(&H) -> (usize, usize),
) -> Fallible {
    give_both((width, "width"), (height, "height"), || input(handle, H::PARAMETER).map(read))
}

/// Where Pac-Man starts.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_start(
    maze: *const flp_maze,
    start: *mut flp_position,
) -> flp_status {
    guard(|| get(maze, start, |maze| Ok(maze.0.start().into())))
}

/// Where monsters start, in reading order.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_monster_starts(
    maze: *const flp_maze,
    buffer: *mut flp_position,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let starts: Vec<_> =
            input(maze, "maze")?.0.monster_starts().map(flp_position::from).collect();
        array_out(starts.into_iter(), buffer, size, needed)
    })
}

/// How many fruits there are, special ones included.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_fruit_count(
    maze: *const flp_maze,
    count: *mut usize,
) -> flp_status {
    guard(|| get(maze, count, |maze| Ok(maze.0.fruit_count())))
}

/// What is on a tile before any fruit is eaten.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_tile(
    maze: *const flp_maze,
    position: flp_position,
    tile: *mut flp_tile,
) -> flp_status {
    guard(|| {
        get(maze, tile, |flp_maze(maze)| {
            Ok(flp_tile::of(maze.tile(position.inside(maze)?).unwrap_or(Tile::Wall)))
        })
    })
}

/// The directions that are open from a tile: `exits & (1u << direction)` is set for each. A wall
/// has none.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_exits(
    maze: *const flp_maze,
    from: flp_position,
    exits: *mut u32,
) -> flp_status {
    guard(|| {
        get(maze, exits, |flp_maze(maze)| {
            let bit = |way| 1 << flp_direction::from(Some(way)) as u32;
            Ok(maze.exits(from.inside(maze)?).iter().map(bit).sum())
        })
    })
}

/// The tile one step away in an flp_direction, through a tunnel if there is one. FLP_NOT_FOUND if
/// that way is not open.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_neighbor(
    maze: *const flp_maze,
    from: flp_position,
    direction: i32,
    neighbor: *mut flp_position,
) -> flp_status {
    guard(|| {
        get(maze, neighbor, |flp_maze(maze)| {
            let from = from.inside(maze)?;
            let way = flp_direction::read_some(direction)?;
            let closed = || {
                FLP_NOT_FOUND.because(message!(
                    "de {from} não há passagem nessa direção",
                    "{way:?} is not open from {from}"
                ))
            };
            maze.neighbor(from, way).map(flp_position::from).ok_or_else(closed)
        })
    })
}

fn no_path(from: Position, to: Position) -> flp_status {
    FLP_NOT_FOUND.because(message!(
        "nenhum caminho leva de {from} a {to}",
        "no path leads from {from} to {to}"
    ))
}

/// The number of steps on a shortest path, which may use tunnels. It gives FLP_NOT_FOUND if no path
/// joins the tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_distance(
    maze: *const flp_maze,
    from: flp_position,
    to: flp_position,
    steps: *mut u32,
) -> flp_status {
    guard(|| {
        get(maze, steps, |flp_maze(maze)| {
            let from = from.inside(maze)?;
            let to = to.inside(maze)?;
            maze.distance(from, to).map(|steps| steps as u32).ok_or_else(|| no_path(from, to))
        })
    })
}

/// The steps from one tile to every other, or FLP_MAZE_UNREACHABLE, for about the cost of one
/// flp_maze_distance(). The distance to (x, y) is `buffer[y * width + x]`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_distances(
    maze: *const flp_maze,
    from: flp_position,
    buffer: *mut u32,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let flp_maze(maze) = input(maze, "maze")?;
        let distances = maze.distances_from(from.inside(maze)?);
        let width = maze.width();
        let steps = (0..width * maze.height()).map(|index| {
            let steps = distances.to(Position::new(index % width, index / width));
            steps.map_or(FLP_MAZE_UNREACHABLE, |steps| steps as u32)
        });
        array_out(steps, buffer, size, needed)
    })
}

/// The moves of a shortest path; `*needed` is their number. FLP_NOT_FOUND if no path joins the tiles.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn flp_maze_shortest_path(
    maze: *const flp_maze,
    from: flp_position,
    to: flp_position,
    buffer: *mut flp_direction,
    size: usize,
    needed: *mut usize,
) -> flp_status {
    guard(|| {
        let flp_maze(maze) = input(maze, "maze")?;
        let from = from.inside(maze)?;
        let to = to.inside(maze)?;
        let path = maze.shortest_path(from, to).ok_or_else(|| no_path(from, to))?;
        array_out(path.into_iter().map(|way| Some(way).into()), buffer, size, needed)
    })
}
