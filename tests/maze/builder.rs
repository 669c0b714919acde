//! Building and editing a maze from tiles.

use fliperama::maze::Tile::{Floor, Fruit, SpecialFruit, Wall};
use fliperama::maze::{Fault, FaultKind as Kind, Maze, MazeBuilder, Position, Requirements, Tile};
use proptest::prelude::*;

use crate::common::seeded;

fn kind_and_tile(fault: &Fault) -> (Kind, Option<(usize, usize)>) {
    (fault.kind(), fault.position().map(|at| (at.x, at.y)))
}

#[test]
fn what_is_put_on_a_tile_replaces_what_was_there() {
    let at = |x| Position::new(x, 0);
    let mut builder = "%P.oG.%".parse::<Maze>().unwrap().to_builder();
    builder.set_start(at(2)).unwrap().add_monster(at(5)).unwrap().set_tile(at(4), Fruit).unwrap();
    assert_eq!(builder.build().unwrap().to_string(), "% Po.G%");
    assert_eq!([2, 3, 7].map(|x| builder.tile(at(x))), [Some(Floor), Some(SpecialFruit), None]);

    builder.set_tile(at(2), Wall).unwrap();
    assert_eq!(builder.to_string(), "% %o.G%");
    assert_eq!(builder.build().unwrap_err().kind(), Kind::NoPacman);
}

#[test]
fn an_edit_outside_the_maze_changes_nothing() {
    let maze = Maze::generate(70, 15, 1).unwrap();
    let mut builder = maze.to_builder();
    for outside in [Position::new(70, 0), Position::new(0, 15), Position::new(0, usize::MAX)] {
        assert_eq!(builder.set_tile(outside, Wall).unwrap_err().kind(), Kind::OutsideMaze);
        assert_eq!(builder.add_monster(outside).unwrap_err().kind(), Kind::OutsideMaze);
        let message = builder.set_start(outside).unwrap_err().to_string();
        assert_eq!(message, format!("tile {outside}: this tile is outside the maze"));
    }
    assert_eq!(builder.build(), Ok(maze));
}

#[test]
fn the_shape_is_checked_at_once() {
    let of_size = |width, height| MazeBuilder::new(width, height).err().map(|fault| fault.kind());
    assert_eq!([of_size(1, 1), of_size(256, 256)], [None, None]);
    assert_eq!([of_size(0, 1), of_size(1, 0)], [Some(Kind::Empty); 2]);
    assert_eq!(of_size(257, 1), Some(Kind::TooManyColumns));
    assert_eq!(of_size(usize::MAX, usize::MAX), Some(Kind::TooManyRows));

    let of_rows = |rows: &[&[Tile]]| kind_and_tile(&MazeBuilder::from_rows(rows).unwrap_err());
    assert_eq!(of_rows(&[&[Wall; 3], &[Wall; 2]]), (Kind::ShortRow(3), Some((2, 1))));
    assert_eq!(of_rows(&[&[Wall; 3], &[Wall; 4]]), (Kind::LongRow(3), Some((3, 1))));
    assert_eq!(of_rows(&[]), (Kind::Empty, None));
    let endless = MazeBuilder::from_rows(std::iter::repeat([Wall]));
    assert_eq!(endless.unwrap_err().kind(), Kind::TooManyRows);
}

#[test]
fn a_side_that_text_would_drop_is_refused() {
    let mut builder = MazeBuilder::from_rows([[Floor; 3], [Floor, Floor, Fruit]]).unwrap();
    let faults = builder.set_start(Position::new(1, 1)).unwrap().check(Requirements::Playable);
    let faults: Vec<_> = faults.unwrap_err().iter().map(kind_and_tile).collect();
    assert_eq!(faults, [(Kind::BlankSide, Some((1, 0))), (Kind::BlankSide, Some((0, 1)))]);
}

fn any_tiles() -> impl Strategy<Value = MazeBuilder> {
    let tile = prop::sample::select(vec![Floor, Floor, Wall, Wall, Fruit, SpecialFruit]);
    (1..6_usize, 1..6_usize, prop::collection::vec(tile, 25), any::<[(usize, usize); 2]>())
        .prop_map(|(width, height, tiles, [start, monster])| {
            let mut builder = MazeBuilder::from_rows(tiles.chunks(width).take(height)).unwrap();
            // Each of them is sometimes outside, and so is left out.
            let at = |(x, y)| Position::new(x % (width + 1), y % height);
            _ = builder.set_start(at(start));
            _ = builder.add_monster(at(monster));
            builder
        })
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn tiles_and_their_text_get_the_same_verdict(builder in any_tiles()) {
        let summary = |faults: Vec<Fault>| faults.iter().map(kind_and_tile).collect::<Vec<_>>();
        for requirements in [Requirements::Playable, Requirements::Assignment] {
            let of_tiles = builder.check(requirements).map_err(summary);
            if !of_tiles.as_ref().is_err_and(|faults| faults[0].0 == Kind::BlankSide) {
                prop_assert_eq!(of_tiles, Maze::check(&builder.to_string(), requirements).map_err(summary));
            }
        }
    }

    #[test]
    fn closing_the_tunnels_seals_the_border_and_loses_nothing(builder in any_tiles()) {
        let Ok(maze) = builder.build() else { return Ok(()) };
        match maze.without_tunnels() {
            Ok(closed) => {
                let text = closed.to_string();
                let rows: Vec<_> = text.lines().collect();
                prop_assert!(rows.iter().all(|row| row.starts_with('%') && row.ends_with('%')));
                prop_assert!([rows[0], rows[rows.len() - 1]].concat().chars().all(|c| c == '%'));
                let contents = |text: &str| text.replace(['%', ' ', '\n'], "");
                prop_assert_eq!(contents(&text), contents(&maze.to_string()));
            }
            Err(fault) => prop_assert!(maze.tile(fault.position().unwrap()).unwrap().is_fruit()),
        }
    }
}

#[test]
fn tunnels_are_walled_up_or_enclosed() {
    let closed =
        |text: &str| text.parse::<Maze>().unwrap().without_tunnels().map(|maze| maze.to_string());
    assert_eq!(closed("%% %\n P. \n%% %").unwrap(), "%%%%\n%P.%\n%%%%");
    // The empty tiles of the border are the only way to the fruit.
    assert_eq!(
        closed("%   %\n%P%.%\n%%%%%").unwrap(),
        "%%%%%%%\n%%   %%\n%%P%.%%\n%%%%%%%\n%%%%%%%"
    );
    let only_by_tunnel = closed("%%%%%\n P%. \n%%%%%").unwrap_err();
    assert_eq!(kind_and_tile(&only_by_tunnel), (Kind::UnreachableFruit, Some((3, 1))));
    assert_eq!(closed(&format!("P{}", ".".repeat(254))).unwrap_err().kind(), Kind::TooManyColumns);
}
