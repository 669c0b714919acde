//! Playing many seeds, and the statistics.

use fliperama::Playable;
use fliperama::maze::Direction;
use fliperama::pacman::trial::{Comparison, Outcome, Statistics, Trial};
use fliperama::pacman::{Config, Game};
use proptest::prelude::*;

use crate::common::seeded;
use crate::starting_from;

#[test]
fn a_game_stops_at_a_capture_or_at_the_first_limit() {
    let trial = |maze: &str| Trial::new(Config::default().with_maze(maze.parse().unwrap()));
    let play = |trial: Trial| trial.play(1, |_| Some(Direction::Right));
    assert_eq!(play(trial("%P.G.%")), Outcome::new(1, 0, 2));
    assert_eq!(play(trial("%P..%").with_max_steps(3).with_max_phases(2)), Outcome::new(103, 1, 3));
    assert_eq!(play(trial("%P..%").with_max_steps(9).with_max_phases(2)), Outcome::new(204, 2, 4));
    assert_eq!(play(trial("%P..%").with_max_phases(0)), Outcome::new(0, 0, 0));
    assert_eq!(play(trial("%.P%")).steps(), Trial::DEFAULT_MAX_STEPS);
}

#[test]
fn the_limits_count_from_a_set_up() {
    let trial =
        Trial::new(starting_from("%P..%", |it| (it.phase, it.steps, it.score) = (5, 900, 1000)));
    let play = |trial: Trial| trial.play(1, |_| Some(Direction::Right));
    assert_eq!(play(trial.clone().with_max_phases(2)), Outcome::new(1204, 2, 4));
    assert_eq!(play(trial.with_max_steps(1)), Outcome::new(1001, 0, 1));
}

#[test]
fn each_seed_gets_a_new_bot() {
    let bot = |seed: u64| {
        let mut turn = seed as usize;
        move |_: &Game| {
            turn += 1;
            Some(Direction::ALL[turn / 5 % 4])
        }
    };
    let trial = Trial::new(Config::default());
    let one_by_one: Statistics = (3..9).map(|seed| trial.play(seed, bot(seed))).collect();
    assert_eq!(trial.run(3..9, bot), one_by_one);
    assert!(one_by_one.score_deviation().unwrap() > 0.0);
}

#[test]
fn too_few_games_give_no_interval_and_no_nan() {
    let mut statistics = Statistics::default();
    let means =
        [statistics.mean_score(), statistics.mean_steps(), statistics.mean_phases_cleared()];
    assert_eq!((means, statistics.score_range()), ([0.0; 3], None));
    statistics.add(Outcome::new(u64::MAX, u32::MAX, u64::MAX));
    assert_eq!((statistics.score_deviation(), statistics.confidence_interval()), (None, None));
    statistics.add(Outcome::new(u64::MAX, u32::MAX, u64::MAX));
    assert_eq!(statistics.confidence_interval(), Some((u64::MAX as f64, u64::MAX as f64)));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_running_figures_agree_with_two_passes(
        base in prop_oneof![Just(0), Just(1_000_000_000)],
        games in prop::collection::vec((0..9000u64, 0..20u32, any::<bool>()), 2..60),
    ) {
        let statistics = Statistics::from_iter(games.iter().map(|&(points, phases, is_forfeit)| {
            let outcome = Outcome::new(base + points, phases, 1);
            if is_forfeit { outcome.with_forfeit() } else { outcome }
        }));
        let count = games.len() as f64;
        let scores = || games.iter().map(|game| (base + game.0) as f64);
        let mean = scores().sum::<f64>() / count;
        let variance = scores().map(|score| (score - mean).powi(2)).sum::<f64>() / (count - 1.0);
        prop_assert_eq!(statistics.mean_score(), mean);
        prop_assert!((statistics.score_deviation().unwrap() - variance.sqrt()).abs() < 1e-3);
        let phases: u32 = games.iter().map(|game| game.1).sum();
        prop_assert_eq!(statistics.mean_phases_cleared(), f64::from(phases) / count);
        prop_assert_eq!(statistics.forfeits(), games.iter().filter(|game| game.2).count() as u64);
    }
}

#[test]
fn a_fair_trial_plays_the_same_game_but_hides_its_luck() {
    // It says how often a copy foresaw the monsters' next move wrongly.
    let surprises = |trial: &Trial| {
        let (mut foreseen, mut count) = (None::<Game>, 0);
        let outcome = trial.play(3, |game| {
            count += foreseen.take().is_some_and(|it| it.monsters() != game.monsters()) as u32;
            foreseen.insert(game.clone()).step(None);
            None
        });
        (outcome, count)
    };
    let trial = Trial::new(Config::default().with_monsters(32).unwrap().with_lives(5).unwrap());
    let (outcome, count) = surprises(&trial);
    assert!(count > 0 && surprises(&trial) == (outcome, count));

    let mut real = Game::new(trial.config().clone(), 3);
    while real.play(None).is_ok() {}
    assert_eq!(outcome, Outcome::of(&real));
}

#[test]
fn paired_differences_settle_an_order_that_the_intervals_do_not() {
    let games = |scores: [u64; 3]| scores.map(|score| Outcome::new(score, score as u32 / 500, 1));
    let (better, worse) = (games([109, 510, 911]), games([100, 500, 900]));
    let compare = |a: [Outcome; 3], b| Comparison::from_iter(a.into_iter().zip(b));
    let (low, high) = compare(worse, better).confidence_interval().unwrap();
    assert_eq!(format!("{low:.3} {high:.3}"), "-12.484 -7.516");
    assert!(compare(better, worse).is_settled() && compare(worse, better).is_settled());
    assert!(!compare(better, better).is_settled());
    assert!(!compare(better, games([500, 100, 900])).is_settled());
    assert_eq!(Statistics::from_iter(better).cleared_share(), 2.0 / 3.0);
}
