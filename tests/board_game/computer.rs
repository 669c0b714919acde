//! The computer player against two simpler ones.

use fliperama::board_game::{Config, Direction, Effect, Game, Landing, choose_direction};

use crate::config;

/// Chooses for a rolled die, given a fair coin.
type Strategy = fn(&Game, Direction) -> Direction;

fn at_random(_: &Game, coin: Direction) -> Direction {
    coin
}

/// Takes the landing that most improves its lead on the three criteria, and shuns a lost turn.
fn greedy(game: &Game, coin: Direction) -> Direction {
    let gain = |landing: Landing| match landing.effect() {
        Effect::Conquered => 2 + landing.changes().count() as i32,
        Effect::Marked | Effect::Freed(_) => 1,
        Effect::Nothing => 0,
        Effect::TurnLost(_) => -1,
    };
    let ways = Direction::ALL.into_iter();
    ways.max_by_key(|&way| (gain(game.preview(way).unwrap()), way == coin)).unwrap()
}

/// The share of games that the computer wins outright. Each seed is played from both seats.
fn win_rate(rival: Strategy, games: u64) -> f64 {
    let wins = (0..games).filter(|number| {
        let (seed, seat) = (1_000_000 + number / 2, number % 2);
        let (mut game, mut coins) = (Game::new(Config::default(), seed), crate::coins(*number));
        let computer = game.players().nth(seat as usize);
        while game.roll().is_ok() {
            let way = match game.current_player() == computer {
                true => choose_direction(&game).unwrap(),
                false => rival(&game, coins.next().unwrap()),
            };
            game.move_piece(way).unwrap();
        }
        game.outcome().unwrap().winners().eq(computer)
    });
    wins.count() as f64 / games as f64
}

#[test]
#[ignore = "a measurement: run it with --release"]
fn strength_over_2000_games() {
    let (against_greedy, against_random) = (win_rate(greedy, 2000), win_rate(at_random, 2000));
    println!("against the best immediate landing: {:.1}%", 100.0 * against_greedy);
    println!("against random directions: {:.1}%", 100.0 * against_random);
    assert!(against_greedy >= 0.55 && against_random >= 0.95);
}

#[test]
fn it_beats_the_greedy_player() {
    assert!(win_rate(greedy, 40) > 0.5);
}

#[test]
fn it_beats_the_random_player() {
    assert!(win_rate(at_random, 10) >= 0.9);
}

#[test]
fn it_does_not_see_the_dice_to_come() {
    let mut game = Game::new(config(12, 3, 15), 1);
    while game.roll().is_ok() {
        let (choice, mut blind) = (choose_direction(&game).unwrap(), game.clone());
        blind.reseed(game.round().into());
        assert_eq!(choose_direction(&blind), Ok(choice));
        game.move_piece(choice).unwrap();
    }
}

#[test]
fn its_last_move_wins_whenever_one_can() {
    let mut decisive = 0;
    for seed in 0..300 {
        let (mut game, mut coins) = (Game::new(config(10, 2, 4), seed), crate::coins(seed));
        while game.roll().is_ok() {
            let wins = |way| {
                let mut next = game.clone();
                next.move_piece(way).unwrap();
                next.outcome().map(|outcome| outcome.winners().eq(game.current_player()))
            };
            if let [Some(true), Some(false)] | [Some(false), Some(true)] = Direction::ALL.map(wins)
            {
                assert_eq!(wins(choose_direction(&game).unwrap()), Some(true));
                decisive += 1;
            }
            game.move_piece(coins.next().unwrap()).unwrap();
        }
    }
    assert!(decisive > 20, "{decisive}");
}
