//! Games that are promised for good. The players are written here, since the autopilot may change.

use fliperama::maze::{Direction, Tile};
use fliperama::pacman::{Config, Difficulty, Game};

use crate::common::fingerprint;
use crate::{board, random_keys};

/// Every board of the games of the first seeds, and their total steps, score and phases.
fn pin(
    config: &Config,
    seeds: u64,
    mut player: impl FnMut(&Game) -> Option<Direction>,
) -> (u64, [u64; 3]) {
    let (mut history, mut totals) = (Vec::new(), [0; 3]);
    for seed in 0..seeds {
        let mut game = Game::new(config.clone(), seed);
        while !game.is_over() && game.steps() < 1500 {
            game.step(player(&game));
            if game.steps().is_multiple_of(10) || game.is_over() {
                history.extend(board(&game));
            }
        }
        let [steps, score, phases] = totals;
        totals = [steps + game.steps(), score + game.score(), phases + u64::from(game.phase())];
    }
    (fingerprint(history), totals)
}

/// Heads for the nearest fruit, blind to the monsters.
pub fn glutton(game: &Game) -> Option<Direction> {
    let distances = game.maze().distances_from(game.position());
    let fruit = distances.iter().filter(|&(at, _)| game.tile(at).is_some_and(Tile::is_fruit));
    let (nearest, _) = fruit.min_by_key(|&(at, steps)| (steps, at.x, at.y))?;
    let remaining = game.maze().distances_from(nearest);
    let after = |&way: &_| remaining.to(game.maze().neighbor(game.position(), way)?);
    game.maze().exits(game.position()).iter().min_by_key(after)
}

#[test]
fn random_play_is_pinned() {
    let mut keys = random_keys(1);
    let mut play = |level| pin(&Config::default().with_difficulty(level), 20, |_| keys.next()?);
    assert_eq!(play(Difficulty::Easy), (0x4be8_5a8e_478a_58f8, [3014, 944, 20]));
    assert_eq!(play(Difficulty::Normal), (0x6663_c242_d587_f4e1, [1624, 539, 20]));
    assert_eq!(play(Difficulty::Hard), (0x5de5_4fe0_3d8b_dc51, [1372, 934, 20]));
}

#[test]
fn standing_still_is_pinned() {
    assert_eq!(pin(&Config::default(), 20, |_| None), (0x3136_5815_7924_fbcf, [1458, 0, 20]));
}

#[test]
fn special_fruit_and_later_phases_are_pinned() {
    let config = Config::default().with_size(22, 16).unwrap().with_monster_speed(10).unwrap();
    assert_eq!(pin(&config, 20, glutton), (0x39e3_495e_4245_7a85, [14518, 21041, 111]));
}
