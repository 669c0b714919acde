//! Batches, and the planes and windows that they write.

use allocation_counter::measure;
use fliperama::maze::Direction::{self, Left, Right};
use fliperama::pacman::{Batch, BatchError, Config, Game, Setup};

use crate::reference::Random;
use crate::{board, random_keys, samples, starting_from};

const STRIDE: u64 = 11_400_714_819_323_198_549;

fn corridor() -> Config {
    Config::default().with_maze("%.PG%".parse().unwrap())
}

fn seeds(batch: &Batch) -> Vec<u64> {
    (0..batch.len()).map(|index| batch.seed(index).unwrap()).collect()
}

fn assert_plays_as_separate_games(config: &Config, threads: usize, random: &mut Random) {
    let (first, limit) = (random.word(), 30 + random.below(170) as u64);
    let mut batch = Batch::new(config.clone(), 5, first).unwrap();
    batch.set_max_steps(Some(limit)).unwrap();
    batch.set_threads(threads).unwrap();
    let start = |seed| (Game::new(config.clone(), seed), seed, 0);
    let mut games: Vec<_> = (0..5).map(|index| start(first.wrapping_add(index))).collect();
    for _ in 0..200 {
        let boards: Vec<_> = games.iter().flat_map(|(game, ..)| board(game)).collect();
        assert_eq!(batch.boards(), boards);
        let mut keys: Vec<_> = random_keys(random.word()).take(5).collect();
        keys[0] = samples::key(&games[0].0, random);
        batch.step(&keys).unwrap();
        for (index, separate) in games.iter_mut().enumerate() {
            let ((game, seed, steps), outcome) = (&mut *separate, batch.outcomes()[index]);
            let (score, events) = (game.score(), game.step(keys[index]));
            *steps += 1;
            assert_eq!(
                (outcome.events(), outcome.points()),
                (events, (game.score() - score) as u32)
            );
            assert_eq!(outcome.has_ended(), game.is_over());
            assert_eq!(outcome.is_at_step_limit(), *steps == limit);
            if outcome.is_finished() {
                *separate = start(seed.wrapping_add(STRIDE));
            }
            assert_eq!(batch.game(index), Some(&separate.0));
        }
    }
}

#[test]
fn a_batch_equals_separate_games_byte_for_byte() {
    for seed in 0..40 {
        let mut random = Random::new(seed);
        assert_plays_as_separate_games(&samples::config(&mut random), 1, &mut random);
    }
}

#[test]
fn boards_stay_right_from_positions_that_play_rarely_reaches() {
    let changes: [fn(&mut Setup); 4] = [
        |it| it.is_mid_step = true,
        |it| it.monsters[0].position = it.position,
        |it| (it.monsters[0].position, it.monsters[0].harmless_steps) = (it.position, 2),
        |it| (it.position.x, it.steps, it.lives) = (1, 500, 3),
    ];
    for change in changes {
        let config = starting_from("%..P.o G G%", change).with_monster_speed(10).unwrap();
        assert_plays_as_separate_games(&config, 1, &mut Random::new(0));
    }
}

#[cfg(feature = "rayon")]
#[test]
fn results_are_the_same_on_any_number_of_threads() {
    for threads in [2, 3, 8] {
        assert_plays_as_separate_games(&Config::default(), threads, &mut Random::new(1));
        assert_views_match(Config::default(), threads);
    }
}

#[cfg(not(feature = "rayon"))]
#[test]
fn threads_need_their_feature() {
    let mut batch = Batch::new(corridor(), 1, 0).unwrap();
    assert_eq!(batch.set_threads(2), Err(BatchError::ThreadsNotBuilt));
}

fn assert_views_match(config: Config, threads: usize) {
    let ((width, height), games) = (config.size(), 5);
    let mut batch = Batch::new(config, games, 0).unwrap();
    batch.set_threads(threads).unwrap();
    for (key, radius) in random_keys(2).zip([0, 1, 2, 3, 5, 8, 13, 21, 70, 255]) {
        (0..3).for_each(|_| batch.step(&vec![key; games]).unwrap());
        let (mut planes, mut windows) = (Vec::new(), Vec::new());
        for (index, board) in batch.boards().chunks(width * height).enumerate() {
            planes
                .extend((0..8).flat_map(|code| board.iter().map(move |&it| u8::from(it == code))));
            let centre = batch.game(index).unwrap().position();
            let around =
                |centre: usize| (0..=2 * radius).map(move |n| (centre + n).wrapping_sub(radius));
            for y in around(centre.y) {
                let tile = |x| if x < width && y < height { board[y * width + x] } else { 1 };
                windows.extend(around(centre.x).map(tile));
            }
        }
        let mut buffer = vec![9; planes.len().max(windows.len()) + 1];
        batch.write_planes(&mut buffer).unwrap();
        assert!(buffer.starts_with(&planes));
        batch.write_windows(radius as u8, &mut buffer).unwrap();
        assert!(buffer.starts_with(&windows) && buffer.ends_with(&[9]));
        let short = batch.write_windows(radius as u8, &mut buffer[..windows.len() - 1]);
        assert_eq!(short.unwrap_err().needed(), windows.len());
    }
}

#[test]
fn planes_and_windows_show_the_boards() {
    (0..8).for_each(|seed| assert_views_match(samples::config(&mut Random::new(seed)), 1));
}

#[test]
fn each_game_follows_its_own_sequence_of_seeds() {
    let mut batch = Batch::new(corridor(), 3, u64::MAX).unwrap();
    assert_eq!(seeds(&batch), [u64::MAX, 0, 1]);
    batch.step(&[Some(Right), None, None]).unwrap();
    assert_eq!(seeds(&batch), [STRIDE - 1, 0, 1]);

    batch.reset(7);
    assert_eq!(seeds(&batch), [7, 8, 9]);
    batch.restart(1, Some(u64::MAX)).unwrap();
    batch.restart(2, None).unwrap();
    assert_eq!(seeds(&batch), [7, u64::MAX, 9 + STRIDE]);
}

#[test]
fn without_automatic_restarts_a_finished_game_waits() {
    let mut batch = Batch::new(corridor(), 2, 0).unwrap();
    batch.set_auto_restart(false);
    batch.set_max_phases(Some(2)).unwrap();
    let step = |batch: &mut Batch, keys: [Direction; 2]| {
        batch.step(&keys.map(Some)).unwrap();
        [0, 1].map(|index| (batch.outcomes()[index].points(), batch.outcomes()[index].has_ended()))
    };
    assert_eq!(step(&mut batch, [Left, Right]), [(101, false), (0, true)]);
    assert_eq!(step(&mut batch, [Left, Left]), [(101, true), (0, true)]);
    assert_eq!(step(&mut batch, [Left, Left]), [(0, true), (0, true)]);
    assert!(batch.outcomes()[0].events().is_empty());
    assert_eq!(batch.boards(), [1, 2, 4, 6, 1, 1, 2, 0, 4, 1]);

    batch.restart(1, None).unwrap();
    assert!(!batch.outcomes()[1].is_finished());
    assert_eq!(seeds(&batch), [0, 1 + STRIDE]);
    assert_eq!(step(&mut batch, [Left, Left]), [(0, true), (101, false)]);
}

#[test]
fn nothing_allocates_but_a_new_maze() {
    for (config, mazes_per_game) in [(Config::default(), 1), (corridor(), 0)] {
        let (mut batch, mut finished) = (Batch::new(config, 8, 0).unwrap(), 0);
        let mut views = vec![0; 8 * 8 * 1600];
        let allocations = measure(|| {
            for key in random_keys(1).take(500) {
                batch.step(&[key; 8]).unwrap();
                finished += batch.outcomes().iter().filter(|it| it.is_finished()).count() as u64;
            }
            batch.write_planes(&mut views).and(batch.write_windows(5, &mut views)).unwrap();
        });
        assert!(finished > 10);
        assert_eq!(allocations.count_total, finished * mazes_per_game);
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let new = |games| Batch::new(corridor(), games, 0);
    let mut batch = new(2).unwrap();
    let refusals: [(BatchError, &str); 8] = [
        (new(0).unwrap_err(), "at least one game"),
        (new(usize::MAX / 2).unwrap_err(), "not enough memory"),
        (batch.step(&[None; 3]).unwrap_err(), "one key is needed for each game: 2, not 3"),
        (batch.restart(2, None).unwrap_err(), "no game 2"),
        (batch.set_max_steps(Some(0)).unwrap_err(), "at least 1"),
        (batch.set_max_phases(Some(0)).unwrap_err(), "at least 1"),
        (batch.set_threads(0).unwrap_err(), "from 1 to 256, not 0"),
        (batch.set_threads(257).unwrap_err(), "from 1 to 256, not 257"),
    ];
    for (error, cause) in refusals {
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(batch.game(0).unwrap().steps() == 0 && batch.game(2).is_none());
}
