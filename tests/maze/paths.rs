//! Neighbors, tunnels, distances and shortest paths.

use fliperama::maze::Direction::{self, Down, Left, Right, Up};
use fliperama::maze::{Exits, Maze, Position, Tile};

/// A tunnel each way, and an opening at the top right that faces a wall.
fn maze() -> Maze {
    "%.%.%\n.P%..\n%.%.%\n%.%%%".parse().unwrap()
}

const fn at(x: usize, y: usize) -> Position {
    Position::new(x, y)
}

#[test]
fn facing_openings_are_tunnels_and_others_are_walls() {
    let maze = maze();
    assert_eq!(maze.neighbor(at(0, 1), Left), Some(at(4, 1)));
    assert_eq!(maze.neighbor(at(4, 1), Right), Some(at(0, 1)));
    assert_eq!(maze.neighbor(at(1, 0), Up), Some(at(1, 3)));
    assert_eq!(maze.neighbor(at(1, 3), Down), Some(at(1, 0)));
    assert_eq!(maze.neighbor(at(3, 0), Up), None);
    assert_eq!(maze.exits(at(3, 0)), Exits::from_iter([Down]));
}

#[test]
fn a_tile_is_not_its_own_neighbor() {
    let row: Maze = "%P.%".parse().unwrap();
    assert_eq!(row.exits(row.start()), Exits::from_iter([Right]));
}

#[test]
fn walls_and_the_outside_lead_nowhere() {
    let maze = maze();
    for nowhere in [at(2, 1), at(6, 0), at(1, 4), at(257, 1), at(usize::MAX, usize::MAX)] {
        assert!(maze.exits(nowhere).is_empty());
        assert_eq!(maze.neighbor(nowhere, Left), None);
        assert_eq!(maze.distance(nowhere, maze.start()), None);
        assert_eq!(maze.distance(maze.start(), nowhere), None);
        assert_eq!(maze.shortest_path(nowhere, nowhere), None);
        assert_eq!(maze.distances_from(nowhere).iter().len(), 0);
    }
    assert_eq!([maze.tile(at(2, 1)), maze.tile(at(5, 1))], [Some(Tile::Wall), None]);
}

#[test]
fn paths_use_tunnels() {
    let maze = maze();
    assert_eq!(maze.distance(maze.start(), at(3, 2)), Some(4));
    assert_eq!(maze.shortest_path(maze.start(), at(3, 2)), Some(vec![Left, Left, Left, Down]));
    assert_eq!(maze.shortest_path(maze.start(), maze.start()), Some(vec![]));
}

#[test]
fn every_path_arrives_in_the_measured_steps() {
    let maze = Maze::generate(21, 18, 3).unwrap();
    let distances = maze.distances_from(maze.start());
    assert!(distances.iter().is_sorted_by_key(|(_, steps)| steps));
    for (tile, steps) in distances.iter() {
        let path = maze.shortest_path(maze.start(), tile).unwrap();
        let end = path.iter().try_fold(maze.start(), |here, &way| maze.neighbor(here, way));
        assert_eq!((end, path.len()), (Some(tile), steps));
        let around =
            maze.exits(tile).iter().filter_map(|way| distances.to(maze.neighbor(tile, way)?));
        assert!(steps == 0 || around.min() == Some(steps - 1));
    }
}

#[test]
fn the_way_back_is_onward_only_at_a_dead_end() {
    let corner = Exits::from_iter([Left, Down]);
    assert_eq!(corner.onward(Some(Right)), Exits::from_iter([Down]));
    assert_eq!(corner.onward(None), corner);
    assert_eq!(Exits::from_iter([Left]).onward(Some(Right)), Exits::from_iter([Left]));
    assert_eq!(corner.into_iter().len(), 2);
}

#[test]
fn directions_have_letters_offsets_and_opposites() {
    assert_eq!(Direction::ALL.map(Direction::letter), ['U', 'L', 'D', 'R']);
    assert_eq!(['u', 'R', '.'].map(Direction::from_letter), [Some(Up), Some(Right), None]);
    assert_eq!(Direction::ALL.map(Direction::offset), [(0, -1), (-1, 0), (0, 1), (1, 0)]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [Down, Right, Up, Left]);
}

#[test]
fn positions_sort_in_reading_order_and_are_padded_as_asked() {
    assert!(maze().positions().is_sorted_by(|a, b| a < b));
    assert_eq!(format!("{:>8}", at(1, 2)), "  (1, 2)");
}
