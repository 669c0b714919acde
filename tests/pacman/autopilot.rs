//! The autopilot.

use fliperama::maze::{Maze, Tile};
use fliperama::pacman::{Autopilot, Config, Game};

use crate::{game_on, starting_from};

/// Plays until the phase or the game ends, and says whether the phase was cleared.
pub fn play_phase(game: &mut Game) -> bool {
    let (mut autopilot, phase) = (Autopilot::new(), game.phase());
    for _ in 0..20_000 {
        game.step(autopilot.choose(game));
        if game.is_over() || game.phase() > phase {
            return !game.is_over();
        }
    }
    panic!("it dithers in {game:?}\n{}", game.maze());
}

/// The README and docs/pacman.md claim these figures, on these seeds.
#[test]
#[ignore = "slow in a debug build; .ci/release runs it"]
fn strength_on_seeds_that_it_was_not_tuned_on() {
    let clears = |&seed: &u64| play_phase(&mut Game::new(Config::default(), seed));
    assert_eq!((1_000_000..1_001_000).filter(clears).count(), 1000);

    // The median is 20 or more if more than half of the games get that far.
    let last_phase = |seed| {
        let mut game = Game::new(Config::default(), seed);
        while game.phase() < 20 && play_phase(&mut game) {}
        game.phase()
    };
    let phases: Vec<_> = (1_000_000..1_000_100).map(last_phase).collect();
    assert!(phases.iter().filter(|&&phase| phase == 20).count() > 50, "{phases:?}");
}

/// He cannot come back out of these dead ends, and need not: the last fruit ends the phase. An
/// autopilot that wants a way out loses most of these games.
#[test]
fn it_enters_a_dead_end_for_the_last_fruit() {
    #[rustfmt::skip]
    let speeds_and_mazes = [
        (70, "
            %%%%%%%%%%
            %  P  G%%%
            %      %%%
            %      ..%
            %%%%%%%%%%"),
        (70, "
            %%%%%%%%%%%%
            %      GG%%%
            %      P ..%
            %  G     %%%
            %G       %%%
            %%%%%%%%%%%%"),
        (70, "
            %%%%%%%%%%%%%%%
            %G      %%%%%%%
            % G   G %%%%%%%
            % GP        ..%
            %%%%%%%%%%%%%%%"),
        (70, "
            %%%%%%%%%%%%%%
            %           .%
            %   %G%P  %%%%
            %         %%%%
            %%%%%%%%%%%%%%"),
        (100, "
            %%%%%%%%%%%
            %G  .P    %
            % %%%.%%% %
            % %%%.%%% %
            % %%%%%%% %
            %        G%
            %%%%%%%%%%%"),
    ];
    for (speed, maze) in speeds_and_mazes {
        let config = game_on(maze, speed).config().clone();
        let wins =
            (0..200).filter(|&seed| play_phase(&mut Game::new(config.clone(), seed))).count();
        assert!(wins >= 190, "{wins} of 200 in {maze}");
    }
}

#[test]
fn it_enters_a_dead_end_that_is_deeper_than_it_looks_ahead() {
    for corridor in [" ".repeat(50) + "...", ".".repeat(53)] {
        let rock = "%".repeat(53);
        let maze = format!("%G   {rock}%\n% %%P{corridor}%\n%G   {rock}%");
        assert!(play_phase(&mut game_on(&maze, 100)), "{maze}");
    }
}

#[test]
fn it_leaves_a_dead_end_for_last() {
    // The fruit in the dead end is the nearer one, but the monster would shut him in there.
    let maze = "
        %%%%%%%%%%%%%
        %G   P    . %
        %%%%% %%%%% %
        %%%%% %%%%% %
        %%%%%.%     %
        %%%%%%% %%% %
        %%%%%%%     %
        %%%%%%%%%%%%%";
    assert!(play_phase(&mut game_on(maze, 100)));
}

#[test]
fn it_keeps_special_fruit_for_last_when_it_is_in_no_danger() {
    let mut game = game_on("%oP    ..%G%", 50);
    let mut autopilot = Autopilot::new();
    while game.fruit_left() > 1 {
        assert!(!game.step(autopilot.choose(&game)).ate_special_fruit());
    }
    assert!(play_phase(&mut game));
}

#[test]
fn it_is_patient_again_after_it_loses_a_life() {
    // Nothing gets past this monster, so each life ends when his patience does.
    let maze = format!("%P{}G.%", " ".repeat(50)).parse().unwrap();
    let config = Config::default().with_maze(maze).with_monster_speed(1).unwrap();
    let mut game = Game::new(config.with_lives(3).unwrap(), 0);
    let (mut autopilot, mut born) = (Autopilot::new(), 0);
    while !game.is_over() {
        game.step(autopilot.choose(&game));
        assert!(game.steps() - born < 700);
        if game.capture().is_some() {
            assert!(game.steps() - born > 200);
            born = game.steps();
        }
    }
}

#[test]
fn it_comes_back_for_a_fruit_that_a_setup_left_under_him() {
    let mut game = Game::new(starting_from("%P   .   %", |it| it.position = it.fruit[0]), 0);
    assert!(play_phase(&mut game) && game.steps() == 2);
}

#[test]
fn it_sees_the_one_free_monster_in_a_crowd() {
    let walled_in = "G".repeat(100);
    let maze = format!("%{walled_in}%\n{}\n%o     P G.{}%", "%".repeat(102), "%".repeat(90));
    let game = game_on(&maze, 100);
    assert_eq!(Autopilot::new().choose(&game), Some(fliperama::maze::Direction::Left));
    // He reaches the special fruit first about half of the time.
    let wins = (0..12).filter(|&seed| play_phase(&mut Game::new(game.config().clone(), seed)));
    assert_eq!(wins.count(), 6);
}

#[test]
fn it_clears_the_first_phase() {
    let cleared = (500..512).filter(|&seed| play_phase(&mut Game::new(Config::default(), seed)));
    assert_eq!(cleared.count(), 12);
}

#[test]
fn with_no_monster_and_one_fruit_it_takes_a_shortest_path() {
    // The last is longer than the autopilot's patience.
    for (width, height, seed) in [(40, 40, 1), (40, 40, 2), (15, 15, 3), (21, 256, 4)] {
        let bare =
            Maze::generate(width, height, seed).unwrap().to_string().replace(['.', 'G'], " ");
        let maze: Maze = bare.replacen('o', ".", 1).replace('o', " ").parse().unwrap();
        let fruit = maze.positions().find(|&at| maze.tile(at) == Some(Tile::Fruit)).unwrap();
        let mut game = Game::new(Config::default().with_maze(maze.clone()), 0);
        assert!(play_phase(&mut game));
        assert_eq!(Some(game.steps() as usize), maze.distance(maze.start(), fruit));
    }
}

#[test]
fn it_does_not_dither_for_ever_before_a_guarded_fruit() {
    // It could stay away from this slow monster for 5,000 steps, but never get past it.
    let mut game = game_on(&format!("%P{}G.%", " ".repeat(50)), 1);
    assert!(!play_phase(&mut game) && game.steps() < 700);
}

#[test]
fn it_takes_a_special_fruit_to_get_past_a_monster() {
    assert!(play_phase(&mut game_on("%o  P     G  .%", 100)));
}

#[test]
fn it_cannot_see_the_random_numbers_to_come() {
    let mut game = Game::new(Config::default(), 3);
    let mut autopilot = Autopilot::new();
    for seed in 0..200 {
        let mut other_future = game.clone();
        other_future.reseed(seed);
        let key = autopilot.clone().choose(&other_future);
        assert_eq!(autopilot.choose(&game), key);
        game.step(key);
    }
}

#[test]
fn one_autopilot_serves_game_after_game() {
    let mut used = Autopilot::new();
    for side in [60, 15, 40] {
        let mut game = Game::new(Config::default().with_size(side, side).unwrap(), 1);
        let mut fresh = Autopilot::new();
        for _ in 0..40 {
            let key = fresh.choose(&game);
            assert_eq!(used.choose(&game), key);
            game.step(key);
        }
    }
    let mut over = game_on("%.PG%", 100);
    over.step(None);
    assert_eq!(used.choose(&over), None);
}
