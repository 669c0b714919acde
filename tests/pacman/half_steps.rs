//! Steps in two halves, the monsters' odds, and independent draws.

use allocation_counter::measure;
use fliperama::maze::Direction::{self, Down, Left, Right, Up};
use fliperama::pacman::{Config, FinishStepError, Game, Setup};

use crate::{game_on, press, samples};

/// Every combination of the monsters' moves, with its probability.
fn combinations(game: &Game) -> Vec<(Vec<Option<Direction>>, f64)> {
    (0..game.monsters().len()).fold(vec![(vec![], 1.0)], |earlier, monster| {
        let extend = |(moves, chance): &(Vec<_>, f64), (way, probability)| {
            ([&moves[..], &[Some(way)]].concat(), chance * probability)
        };
        let pairs = earlier
            .iter()
            .flat_map(|so_far| game.monster_moves(monster).map(move |next| extend(so_far, next)));
        pairs.collect()
    })
}

fn chance_to_survive(game: &Game, keys: &[Option<Direction>]) -> f64 {
    let [key, later @ ..] = keys else { return f64::from(!game.is_over()) };
    let mut begun = game.clone();
    begun.begin_step(*key);
    if !begun.is_mid_step() {
        return chance_to_survive(&begun, later);
    }
    let outcome = |(moves, chance): (Vec<_>, f64)| {
        let mut next = begun.clone();
        next.finish_step(&moves).unwrap();
        chance * chance_to_survive(&next, later)
    };
    combinations(&begun).into_iter().map(outcome).sum()
}

/// How many standard errors the share of 100,000 games that survive lies from the exact chance.
fn standard_errors_from_exact(config: Config, keys: &str) -> f64 {
    const GAMES: u64 = 100_000;
    let keys: Vec<_> = keys.chars().map(Direction::from_letter).collect();
    let mut game = Game::new(config.with_monster_speed(100).unwrap(), 0);
    let exact = chance_to_survive(&game, &keys);
    assert!((0.002..0.9).contains(&exact), "{exact} would be too easy to match");
    let survivors = (0..GAMES).filter(|&seed| {
        game.reset(seed);
        keys.iter().all(|&key| !game.step(key).caught())
    });
    let share = survivors.count() as f64 / GAMES as f64;
    (share - exact).abs() / (exact * (1.0 - exact) / GAMES as f64).sqrt()
}

#[test]
fn the_exact_chance_of_surviving_agrees_with_100_000_games() {
    let maze = "
        %%%%%%%%%
        %G  %  G%
        % %   % %
        %   %   %
        % %   % %
        %.  P   %
        %%%%%%%%%";
    let config = Config::default().with_maze(maze.parse().unwrap());
    assert!(standard_errors_from_exact(config, "R..U..L..") < 3.5);
}

/// He survives only if both monsters turn away at random, in the same step.
#[test]
fn the_odds_of_several_monsters_multiply() {
    for maze in ["%. GPG %", "%.GPG.%"] {
        let config = Config::default().with_maze(maze.parse().unwrap());
        assert!(standard_errors_from_exact(config, ".") < 3.5, "{maze}");
    }
}

#[test]
fn the_mazes_do_not_depend_on_the_play() {
    let second_maze = |waits: usize, reseed: Option<u64>| {
        let config = Config::default();
        let mut setup = Game::new(config.clone(), 5).setup();
        assert_eq!(&setup.maze, Game::new(Config::default(), 5).maze());
        let way = setup.maze.exits(setup.position).iter().next().unwrap();
        setup.fruit = vec![setup.maze.neighbor(setup.position, way).unwrap()];
        let mut game = Game::new(config.with_setup(setup).unwrap(), 5);
        reseed.inspect(|&seed| game.reseed(seed));
        press(&mut game, &".".repeat(waits));
        assert!(game.step(Some(way)).new_phase());
        game.maze().clone()
    };
    assert_eq!(second_maze(1, None), second_maze(4, None));
    assert_ne!(second_maze(1, None), second_maze(1, Some(6)));
}

#[test]
fn two_halves_make_a_step_and_its_moves_were_listed() {
    samples::for_each_position(80, |game, key| {
        let (mut whole, mut halves) = (game.clone(), game.clone());
        let (expected, first) = (whole.step(key), halves.begin_step(key));
        if !halves.is_mid_step() {
            return assert_eq!((first, halves), (expected, whole));
        }
        let (begun, count) = (halves.clone(), halves.monsters().len());
        assert!(count > 0, "without monsters a step has no second half");
        let second = halves.finish_step(&vec![None; count]).unwrap();
        assert_eq!((first.bits() | second.bits(), &halves), (expected.bits(), &whole));

        if !expected.lost_life() {
            let mut taken = Vec::new();
            for (index, monster) in whole.monsters().iter().enumerate() {
                let moves: Vec<_> = begun.monster_moves(index).collect();
                let own = moves.iter().find(|&&(way, _)| Some(way) == monster.heading());
                let total: f64 = moves.iter().map(|(_, probability)| probability).sum();
                assert!(moves.is_empty() || (own.unwrap().1 > 0.0 && (total - 1.0).abs() < 1e-12));
                taken.push(own.map(|&(way, _)| way));
            }
            let mut chosen = begun;
            assert_eq!((chosen.finish_step(&taken), chosen), (Ok(second), whole));
        }
    });
}

#[test]
fn the_odds_follow_what_the_monster_is_doing() {
    let odds = |change: fn(&mut Setup)| {
        let mut setup = Setup::new("%%% %%\n%P.G %\n%%% %%\n%%%%%%".parse().unwrap());
        setup.is_mid_step = true;
        change(&mut setup);
        let game = Game::new(Config::default().with_setup(setup).unwrap(), 0);
        assert_eq!(game.monster_moves(1).len(), 0);
        assert_eq!(game.monster_moves(0).len(), game.monster_moves(0).count());
        game.monster_moves(0)
            .map(|(way, chance)| (way, (chance * 96.0).round()))
            .collect::<Vec<_>>()
    };
    assert_eq!(odds(|_| {}), [(Up, 3.0), (Left, 87.0), (Down, 3.0), (Right, 3.0)]);
    assert_eq!(
        odds(|it| it.monsters[0].heading = Some(Up)),
        [(Up, 4.0), (Left, 88.0), (Right, 4.0)]
    );
    assert_eq!(odds(|it| it.monsters[0].harmless_steps = 1), Direction::ALL.map(|way| (way, 24.0)));
    assert_eq!(
        odds(|it| it.still_steps = 40),
        [(Up, 0.0), (Left, 96.0), (Down, 0.0), (Right, 0.0)]
    );
    assert_eq!(odds(|it| it.is_mid_step = false), []);
}

#[test]
fn a_refused_finish_changes_nothing() {
    let mut game = game_on("%P. G %G%", 100);
    assert_eq!(game.finish_step(&[None; 2]), Err(FinishStepError::NotMidStep));
    game.begin_step(None);
    let before = game.clone();
    for (moves, message) in [
        (&[None][..], "one move is needed for each monster: 2, not 1"),
        (&[Some(Up), None], "Up is not a legal move for monster 0"),
        (&[Some(Left), Some(Left)], "Left is not a legal move for monster 1"),
    ] {
        assert_eq!(game.finish_step(moves).unwrap_err().to_string(), message);
    }
    assert_eq!(game, before);

    game.finish_step(&[Some(Left), None]).unwrap();
    game.begin_step(None);
    let turning_back = FinishStepError::IllegalMove { monster: 0, direction: Right };
    assert_eq!(game.finish_step(&[Some(Right), None]), Err(turning_back));
}

#[test]
fn a_new_step_first_finishes_the_one_that_was_begun() {
    let mut whole = game_on("%.P   G%", 100);
    let mut halves = whole.clone();
    press(&mut whole, "..");
    halves.begin_step(None);
    halves.step(None);
    assert_eq!(halves, whole);

    // The events of the two are given together, also when both have the same one.
    let mut setup = Setup::new("%PG.G.%".parse().unwrap());
    (setup.is_mid_step, setup.invincible_steps, setup.monsters[1].position.x) = (true, 9, 3);
    let mut game = Game::new(Config::default().with_setup(setup).unwrap(), 0);
    assert!(game.step(Some(Right)).made_harmless());
    assert!(game.monsters().iter().all(|monster| monster.is_harmless()));

    halves.begin_step(None);
    halves.begin_step(None);
    assert!(halves.step(Some(Left)).caught() && halves.steps() == 4);
}

#[test]
fn a_successor_into_a_reused_game_allocates_nothing() {
    let mut game = Game::new(Config::default().with_monster_speed(100).unwrap(), 3);
    let mut next = game.clone();
    let allocations = measure(|| {
        while !game.step(None).caught() {
            next.clone_from(&game);
            next.begin_step(None);
            let moves = [0, 1, 2, 3].map(|monster| Some(next.monster_moves(monster).last()?.0));
            next.finish_step(&moves).unwrap();
        }
    });
    assert!(allocations.count_total == 0 && game.steps() > 10);
}
