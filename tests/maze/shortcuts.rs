//! The quick ways to read and to search a maze, against the plain ones.

use allocation_counter::measure;
use fliperama::maze::{Direction, FaultKind, Maze, MazeBuilder, Position, Requirements};
use fliperama::maze::{Symbols, Tile};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Rows of one length, with one Pac-Man. Some are wider than a word of 64 tiles, and many have tunnels
/// or fruit that is walled in.
fn rectangles() -> impl Strategy<Value = Vec<String>> {
    let widths = prop_oneof![3 => 1..12_usize, 1 => 62..67_usize, 1 => 127..131_usize];
    let palettes = prop::sample::select(vec!["%%   .", "%      ..oG", "%%%        ", "#%  .O1m"]);
    (widths, 1..7_usize, palettes).prop_flat_map(|(width, height, palette)| {
        let tile = prop::sample::select(Vec::from_iter(palette.chars()));
        let tiles = prop::collection::vec(tile, width * height);
        (tiles, 0..width * height, 0..width * height).prop_map(move |(mut tiles, fruit, start)| {
            tiles[fruit] = '.';
            tiles[start] = 'P';
            tiles.chunks(width).map(String::from_iter).collect()
        })
    })
}

/// Goes down the distances from `to`, by the first direction that does.
fn plain_path(maze: &Maze, from: Position, to: Position) -> Option<Vec<Direction>> {
    let distances = maze.distances_from(to);
    let mut path = Vec::new();
    let mut here = from;
    for steps_left in (0..distances.to(from)?).rev() {
        let leads_down = |&way: &Direction| {
            maze.neighbor(here, way).and_then(|next| distances.to(next)) == Some(steps_left)
        };
        let way = Direction::ALL.into_iter().find(leads_down).unwrap();
        here = maze.neighbor(here, way).unwrap();
        path.push(way);
    }
    Some(path)
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    /// `check_each` never takes the quick way.
    #[test]
    fn a_tidy_text_is_read_as_any_other(rows in rectangles(), slip in 0..40_usize) {
        let mut text = rows.join(if slip == 0 { "\r\n" } else { "\n" });
        if let Some(wrong) = ["P", "?", "\t", "é", "\r"].get(slip / 2) {
            text = text.replacen(' ', wrong, slip % 2);
        }
        let each = Symbols::default().check_each(&text, Requirements::Playable);
        prop_assume!(each.len() == 1);
        prop_assert_eq!(&Maze::check(&text, Requirements::Playable), &each[0]);
    }

    #[test]
    fn a_fruit_is_refused_exactly_if_no_path_leads_to_it(rows in rectangles(), choice: usize) {
        // The start's right-hand neighbor gets the only fruit, so that most of these are mazes.
        let tile = |character| if "%#".contains(character) { Tile::Wall } else { Tile::Floor };
        let tiles = rows.iter().map(|row| Vec::from_iter(row.chars().map(tile)));
        let mut builder = MazeBuilder::from_rows(tiles).unwrap();
        prop_assume!(builder.width() > 1);
        builder.set_start(Position::new(0, 0)).unwrap();
        builder.set_tile(Position::new(1, 0), Tile::Fruit).unwrap();
        let Ok(maze) = builder.build() else { return Ok(()) };

        let distances = maze.distances_from(maze.start());
        let empty = Vec::from_iter(maze.positions().filter(|&at| maze.tile(at) == Some(Tile::Floor)));
        let tried = empty[choice % empty.len()];
        prop_assume!(tried != maze.start());
        let built = builder.set_tile(tried, Tile::Fruit).unwrap().build();
        let fault = distances.to(tried).is_none().then_some(FaultKind::UnreachableFruit);
        prop_assert_eq!(built.err().map(|fault| fault.kind()), fault);
    }

    #[test]
    fn a_search_that_stops_at_its_goal_finds_the_plain_path(rows in rectangles(), ends: [usize; 8]) {
        let Ok(maze) = rows.join("\n").parse::<Maze>() else { return Ok(()) };
        let positions = Vec::from_iter(maze.positions());
        for pair in ends.map(|choice| positions[choice % positions.len()]).windows(2) {
            let path = plain_path(&maze, pair[0], pair[1]);
            prop_assert_eq!(maze.distance(pair[0], pair[1]), path.as_ref().map(Vec::len));
            prop_assert_eq!(maze.shortest_path(pair[0], pair[1]), path);
        }
    }
}

#[test]
fn the_largest_open_floor_has_a_path_to_its_farthest_tile() {
    let mut builder = MazeBuilder::from_rows([[Tile::Fruit; 256]; 256]).unwrap();
    let maze = builder.set_start(Position::new(0, 0)).unwrap().build().unwrap();
    assert_eq!(maze.distance(maze.start(), Position::new(128, 128)), Some(256));
}

#[test]
fn a_path_to_a_neighbor_needs_no_table_of_the_whole_maze() {
    let maze = Maze::generate(200, 200, 1).unwrap();
    let search = || {
        assert_eq!(maze.distance(Position::new(1, 1), Position::new(2, 1)), Some(1));
        assert!(maze.shortest_path(Position::new(1, 1), Position::new(2, 1)).is_some());
    };
    assert!(measure(search).bytes_total < 200 * 200 / 2);
}
