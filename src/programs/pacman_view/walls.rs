//! Walls drawn as outlines, as in the arcade.

use fliperama::maze::{Direction, Maze, Position, Tile};

/// For each set of linked directions, with a bit for each in the order of `Direction::ALL`.
const LINES: [char; 16] =
    ['□', '│', '─', '╯', '│', '│', '╮', '┤', '─', '╰', '─', '┴', '╭', '├', '┬', '┼'];

/// The two cells of a wall tile, of which the second belongs to the wall only if that goes on to
/// the right. A narrow tile shows the first alone.
pub fn outline(maze: &Maze, at: Position) -> [Option<char>; 2] {
    let is_wall = |dx: isize, dy: isize| {
        let near = Position::new(at.x.wrapping_add_signed(dx), at.y.wrapping_add_signed(dy));
        maze.tile(near) == Some(Tile::Wall)
    };
    // A line runs to the next wall tile unless it would be buried, with wall on both of its sides.
    let is_linked = |direction: Direction| {
        let (dx, dy) = direction.offset();
        let is_solid =
            |side| is_wall(side * dy, side * dx) && is_wall(dx + side * dy, dy + side * dx);
        is_wall(dx, dy) && !(is_solid(1) && is_solid(-1))
    };
    let links = Direction::ALL.into_iter().filter(|&way| is_linked(way));
    let line = match links.map(|way| 1 << way as usize).sum::<usize>() {
        0 if is_wall(1, 0) => ' ',
        links => LINES[links],
    };
    [Some(line), is_wall(1, 0).then(|| if is_linked(Direction::Right) { '─' } else { ' ' })]
}
