//! Every step of games that are promised for good, on unusual mazes and settings. Of each pair of
//! digests, release 1.2.0 made the first with its option of independent draws, and 1.0.0 the second.

use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Config, Game, HARDEST_PHASE};

use crate::common::fingerprint;
use crate::golden::glutton;
use crate::old_rules::Rules;
use crate::random_keys;

const TUNNELS: &str = "
%%.%%%%%.%%
%..o.%...G%
..%%.%.%%..
%....P....%
..%%.%.%%..
%G...%..o.%
%%.%%%%%.%%";

const DEAD_ENDS: &str = "
%%%%%%%%%%%%%
%o%.%.%.%.%G%
%.%.%.%.%.%.%
%.....P.....%
%.%%%.%.%%%.%
%G..%.%o%...%
%%%%%%%%%%%%%";

/// One monster cannot move, two share a room apart from Pac-Man, and one is free.
const WALLED_IN: &str = "
%%%%%%%%%%%%%
%G%P....%G  %
%%%.%%%.% % %
%o......%  G%
%.%%%%%.%%%%%
%......G%%%%%
%%%%%%%%%%%%%";

/// No wall at all, so every edge is a tunnel.
const OPEN: &str = "
G......o
........
...P....
o......G";

/// Everything that the accessors tell about the moving parts.
fn observe(game: &Game) -> impl Iterator<Item = u64> {
    let tile = |at: Position| (at.y * 256 + at.x) as u64;
    let way = |way: Option<Direction>| way.map_or(0, |way| way.letter() as u64);
    let pacman = [tile(game.position()), way(game.heading()), way(game.wanted())];
    let progress = [game.score(), game.phase().into(), game.fruit_left() as u64];
    let clocks = [game.invincible_steps(), game.monster_speed(), game.monster_moves_within(1)];
    let monsters = game.monsters().iter().flat_map(move |monster| {
        let (character, harmless) = (monster.character() as u64, monster.harmless_steps().into());
        [tile(monster.position()), way(monster.heading()), character, harmless]
    });
    pacman.into_iter().chain(progress).chain(clocks.map(u64::from)).chain(monsters)
}

/// A digest of every maze and step of the games of the first seeds, their total steps, and the
/// highest phase.
fn trace(
    rules: Rules,
    configs: impl IntoIterator<Item = Config>,
    (seeds, max_steps): (u64, u64),
    mut player: impl FnMut(&Game) -> Option<Direction>,
) -> (u64, u64, u32) {
    let (mut history, mut steps, mut phase) = (Vec::new(), 0, 0);
    for config in configs {
        for seed in 0..seeds {
            let mut game = rules.start(config.clone(), seed);
            history.extend(game.maze().to_string().bytes());
            while !game.is_over() && game.steps() < max_steps {
                let events = game.step(player(&game));
                let flags = [events.ate_fruit(), events.ate_special_fruit(), events.caught()];
                history.extend(flags.into_iter().chain([events.made_harmless()]).map(u8::from));
                history.extend(observe(&game).flat_map(u64::to_le_bytes));
                if events.new_phase() {
                    history.extend(game.maze().to_string().bytes());
                }
            }
            (steps, phase) = (steps + game.steps(), phase.max(game.phase()));
        }
    }
    (fingerprint(history), steps, phase)
}

fn at_random() -> impl FnMut(&Game) -> Option<Direction> {
    let mut keys = random_keys(2);
    move |_| keys.next()?
}

/// A glutton who peeks at the real future to stay alive, and so reaches late phases.
fn seer(game: &Game) -> Option<Direction> {
    fn survives(game: &Game, way: Direction, steps: u32) -> bool {
        let mut next = game.clone();
        next.step(Some(way));
        let mut ways = next.maze().exits(next.position()).iter();
        !next.is_over() && (steps == 1 || ways.any(|way| survives(&next, way, steps - 1)))
    }
    let mut ways = glutton(game).into_iter().chain(game.maze().exits(game.position()));
    ways.find(|&way| survives(game, way, 8))
}

fn on_text(maze: &str) -> [Config; 3] {
    let config = Config::default().with_maze(maze.parse().unwrap());
    [7, 50, 100].map(|speed| config.clone().with_monster_speed(speed).unwrap())
}

fn sized((width, height): (usize, usize)) -> Config {
    Config::default().with_size(width, height).unwrap()
}

#[test]
fn text_mazes_are_pinned() {
    for rules in Rules::BOTH {
        let roam = |maze| trace(rules, on_text(maze), (8, 400), at_random());
        assert_eq!(
            roam(TUNNELS),
            rules.pick((0xac98_f208_9d22_aafb, 641, 1), (0xe0f2_4d04_4022_c0a4, 504, 1))
        );
        assert_eq!(
            roam(DEAD_ENDS),
            rules.pick((0xabe9_3276_02b4_2c52, 1436, 1), (0x4c36_1e25_3f94_2581, 1405, 1))
        );
        assert_eq!(
            roam(WALLED_IN),
            rules.pick((0xd2b7_f45a_e427_0927, 2189, 2), (0xabac_3020_5682_c3e5, 2032, 3))
        );
        assert_eq!(
            roam(OPEN),
            rules.pick((0x6bd9_318c_6dd3_7838, 1872, 4), (0x7741_731f_1d4d_f1e0, 1607, 3))
        );

        let foresee = |maze| trace(rules, on_text(maze), (2, 300), seer);
        assert_eq!(
            foresee(TUNNELS),
            rules.pick((0x879a_5e2d_f0d2_9f66, 1800, 7), (0x2976_4f18_3666_b94d, 1800, 7))
        );
        assert_eq!(
            foresee(DEAD_ENDS),
            rules.pick((0x76aa_b4f1_0418_9035, 1629, 6), (0xe2c0_902d_7faf_b709, 1574, 6))
        );
        assert_eq!(
            foresee(WALLED_IN),
            rules.pick((0x08b2_75c7_e546_c7ae, 1800, 13), (0x71a3_f409_b461_d130, 1800, 13))
        );
        assert_eq!(
            foresee(OPEN),
            rules.pick((0xf581_9c77_25f7_6466, 1800, 11), (0x9650_97d8_88c6_04a8, 1800, 11))
        );

        let stand = |maze| trace(rules, on_text(maze), (4, 600), |_| None);
        assert_eq!(
            stand(TUNNELS),
            rules.pick((0x04a5_1446_40dc_7f19, 416, 1), (0xbf61_aa0e_cb98_2d51, 416, 1))
        );
        assert_eq!(
            stand(DEAD_ENDS),
            rules.pick((0x13d9_72d5_a643_4501, 496, 1), (0x0be1_57b5_d87b_0c71, 484, 1))
        );
        assert_eq!(
            stand(WALLED_IN),
            rules.pick((0xdbb0_6b1a_40db_0f06, 556, 1), (0x7449_c36b_788c_460e, 689, 1))
        );
        assert_eq!(
            stand(OPEN),
            rules.pick((0x7af3_65bc_3edf_a6dc, 348, 1), (0x26fb_da38_65f3_db44, 348, 1))
        );
    }
}

#[test]
fn sizes_up_to_256_are_pinned() {
    for rules in Rules::BOTH {
        let sizes = [(15, 15), (41, 23), (63, 64), (64, 65), (65, 63), (128, 17), (129, 130)];
        let largest = [(15, 256), (256, 15), (193, 192), (255, 255), (256, 256)];
        assert_eq!(
            trace(rules, sizes.map(sized), (3, 500), at_random()),
            rules.pick((0xeb22_430d_1621_9300, 3024, 1), (0x9330_9a34_187a_166d, 2730, 1))
        );
        assert_eq!(
            trace(rules, largest.map(sized), (2, 500), at_random()),
            rules.pick((0xd1d4_9019_7401_702a, 3446, 1), (0x56cc_fd73_3369_7349, 3497, 1))
        );
    }
}

#[test]
fn every_number_of_monsters_is_pinned() {
    for rules in Rules::BOTH {
        let crowds = || (0..=32).map(|monsters| sized((31, 27)).with_monsters(monsters).unwrap());
        assert_eq!(
            trace(rules, crowds(), (2, 200), at_random()),
            rules.pick((0x04f0_12ee_53a3_7858, 4467, 1), (0x7567_e4e7_e167_4f48, 3796, 1))
        );
        assert_eq!(
            trace(rules, crowds(), (1, 200), glutton),
            rules.pick((0xceb9_8040_2cc6_40f3, 4572, 1), (0xc94f_bc99_566c_94bf, 4506, 1))
        );
    }
}

#[test]
fn late_phases_are_pinned() {
    for rules in Rules::BOTH {
        let slow = sized((15, 15)).with_monsters(0).and_then(|config| config.with_monster_speed(1));
        let played = trace(rules, [slow.unwrap()], (2, 3500), seer);
        assert!(played.2 > HARDEST_PHASE, "{played:?}");
        assert_eq!(
            played,
            rules.pick((0x00f8_4413_018a_bf7c, 7000, 41), (0xc95d_ab97_b562_cf3e, 7000, 42))
        );
    }
}

#[test]
fn standing_still_on_large_mazes_is_pinned() {
    for rules in Rules::BOTH {
        let sizes = [(15, 15), (70, 70), (256, 15), (256, 256)];
        assert_eq!(
            trace(rules, sizes.map(sized), (2, 1500), |_| None),
            rules.pick((0x0492_3507_a06d_ccf4, 1010, 1), (0xd600_77e3_e02b_e35f, 1058, 1))
        );
    }
}

/// Each rest is long enough for the monsters to find his trail, and each walk makes them lose it.
#[test]
fn resting_between_walks_is_pinned() {
    for rules in Rules::BOTH {
        let mut keys = random_keys(3);
        let player = |game: &Game| if game.steps() % 90 < 20 { keys.next()? } else { None };
        let slow = sized((70, 45)).with_monster_speed(20).unwrap();
        assert_eq!(
            trace(rules, [slow], (8, 1000), player),
            rules.pick((0xdb66_6ebd_04f2_c97a, 3179, 1), (0xf215_ef6b_bd93_9e67, 2270, 1))
        );
    }
}
