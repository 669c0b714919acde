//! What a search needs: cheap copies, and dice that it supplies.

use allocation_counter::measure;
use fliperama::board_game::{Direction, Game, TurnError};

use crate::{board, coins, config, pieces};

#[test]
fn clone_from_allocates_nothing_and_copies_everything() {
    let mut game = Game::new(config(12, 3, 300).with_dice([6, 6]).unwrap(), 1);
    let mut copy = Game::new(config(40, 2, 5), 2);
    assert!(measure(|| drop(game.clone())).count_total > 0);
    let mut lengths = Vec::new();
    for way in coins(3) {
        let Ok(die) = game.roll() else { break };
        assert_eq!(measure(|| copy.clone_from(&game)).count_total, 0);
        assert!(copy == game && copy.die() == Some(die));
        assert_eq!(copy.move_piece(way), game.move_piece(way));
        lengths.push(game.board().len());
    }
    assert!(lengths.iter().any(|&len| len != 12), "the ring never changed");
}

#[test]
fn supplied_dice_play_as_rolled_ones_do() {
    for seed in 0..20 {
        let [mut rolled, mut supplied] = [seed, !seed].map(|it| Game::new(config(10, 4, 60), it));
        for way in coins(seed) {
            let Ok(die) = rolled.roll() else { break };
            supplied.roll_as(die).unwrap();
            assert_eq!(supplied.move_piece(way), rolled.move_piece(way));
        }
        assert_eq!((board(&supplied), pieces(&supplied)), (board(&rolled), pieces(&rolled)));
        assert_eq!(supplied.roll_as(1), Err(TurnError::GameOver));
    }
}

#[test]
fn a_supplied_die_uses_up_no_stacked_or_random_roll() {
    let mut game = Game::new(config(100, 2, 50).with_dice([2, 5]).unwrap(), 4);
    let mut untouched = game.clone();
    game.roll_as(6).unwrap();
    game.move_piece(Direction::Clockwise).unwrap();
    for _ in 0..20 {
        assert_eq!(game.roll(), untouched.roll());
        for game in [&mut game, &mut untouched] {
            game.move_piece(Direction::Clockwise).unwrap();
        }
    }
}

#[test]
fn a_refused_die_changes_nothing() {
    let mut game = Game::new(config(10, 2, 5), 0);
    let before = game.clone();
    for die in [0, 7, 255] {
        assert_eq!(game.roll_as(die), Err(TurnError::InvalidDie));
    }
    assert_eq!(game, before);
    game.roll_as(2).unwrap();
    assert_eq!((game.roll_as(3), game.die()), (Err(TurnError::AlreadyRolled), Some(2)));
}
