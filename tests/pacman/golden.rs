//! Games that are promised for good. The players are written here, since the autopilot may change.
//!
//! Of each pair of values, release 1.2.0 gave the first with its option of independent draws, and
//! the second without it.

use fliperama::maze::{Direction, Tile};
use fliperama::pacman::{Config, Difficulty, Game};

use crate::common::fingerprint;
use crate::old_rules::Rules;
use crate::{board, random_keys};

/// Every board of the games of the first seeds, and their total steps, score and phases.
fn pin(
    rules: Rules,
    config: &Config,
    seeds: u64,
    mut player: impl FnMut(&Game) -> Option<Direction>,
) -> (u64, [u64; 3]) {
    let (mut history, mut totals) = (Vec::new(), [0; 3]);
    for seed in 0..seeds {
        let mut game = rules.start(config.clone(), seed);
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
    for rules in Rules::BOTH {
        let mut keys = random_keys(1);
        let mut play =
            |level| pin(rules, &Config::default().with_difficulty(level), 20, |_| keys.next()?);
        assert_eq!(
            play(Difficulty::Easy),
            rules.pick(
                (0x40e8_5e0b_9731_bef0, [2352, 796, 20]),
                (0x4be8_5a8e_478a_58f8, [3014, 944, 20])
            )
        );
        assert_eq!(
            play(Difficulty::Normal),
            rules.pick(
                (0xf2a9_0d43_cd2e_5fe0, [2287, 716, 20]),
                (0x6663_c242_d587_f4e1, [1624, 539, 20])
            )
        );
        assert_eq!(
            play(Difficulty::Hard),
            rules.pick(
                (0xb35e_e4fc_734a_60a8, [1208, 860, 20]),
                (0x5de5_4fe0_3d8b_dc51, [1372, 934, 20])
            )
        );
    }
}

#[test]
fn standing_still_is_pinned() {
    for rules in Rules::BOTH {
        assert_eq!(
            pin(rules, &Config::default(), 20, |_| None),
            rules.pick(
                (0x868b_22a2_5c40_fa4a, [1506, 0, 20]),
                (0x3136_5815_7924_fbcf, [1458, 0, 20])
            )
        );
    }
}

#[test]
fn special_fruit_and_later_phases_are_pinned() {
    for rules in Rules::BOTH {
        let config = Config::default().with_size(22, 16).unwrap().with_monster_speed(10).unwrap();
        assert_eq!(
            pin(rules, &config, 20, glutton),
            rules.pick(
                (0x69a9_af4f_c8c3_0f52, [14723, 21454, 113]),
                (0x39e3_495e_4245_7a85, [14518, 21041, 111])
            )
        );
    }
}
