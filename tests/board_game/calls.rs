//! The set-up, the die, and calls made out of turn.

use fliperama::board_game::Direction::{Anticlockwise, Clockwise};
use fliperama::board_game::{
    Config, ConfigError, Game, Player, Square, TurnError, choose_direction,
};

use crate::{board, config, pieces};

/// Plays clockwise, and gives the rolls.
fn rolls(game: &mut Game, count: usize) -> Vec<u8> {
    let turn = |_| game.roll().and_then(|_| game.move_piece(Clockwise)).unwrap().die();
    (0..count).map(turn).collect()
}

#[test]
fn the_set_up_takes_its_limits_and_no_more() {
    let default = Config::default;
    for (squares, players, rounds) in [(10, 2, 1), (10_000, 4, 1_000_000)] {
        let config = config(squares, players, rounds);
        assert_eq!(
            (config.squares(), config.players(), config.rounds()),
            (squares, players, rounds)
        );
    }
    for (refused, message) in [
        (default().with_squares(9), "there must be 10 to 10000 squares, not 9"),
        (default().with_squares(10_001), "there must be 10 to 10000 squares, not 10001"),
        (default().with_players(1), "there must be 2 to 4 players, not 1"),
        (default().with_players(5), "there must be 2 to 4 players, not 5"),
        (default().with_rounds(0), "there must be 1 to 1000000 rounds, not 0"),
        (default().with_rounds(1_000_001), "there must be 1 to 1000000 rounds, not 1000001"),
        (default().with_dice([1, 0]), "a die shows 1 to 6, not 0"),
        (default().with_dice([6, 7]), "a die shows 1 to 6, not 7"),
    ] {
        assert_eq!(refused.unwrap_err().to_string(), message);
    }
    assert_eq!(default().with_dice(std::iter::repeat(1)), Err(ConfigError::TooManyDice));
    assert!(default().with_dice(vec![1; Config::MAX_DICE]).is_ok());
}

#[test]
fn a_call_out_of_turn_changes_nothing() {
    fn refuses_to_move(game: &mut Game, error: TurnError) {
        assert_eq!((game.preview(Clockwise), choose_direction(game)), (Err(error), Err(error)));
        assert_eq!((game.move_piece(Clockwise), game.die()), (Err(error), None));
    }
    let mut game = Game::new(config(10, 2, 1), 3);
    let mut twin = game.clone();
    while !game.is_over() {
        refuses_to_move(&mut game, TurnError::NotRolled);
        assert_eq!((game.roll(), game.outcome()), (twin.roll(), None));
        assert_eq!(game.roll(), Err(TurnError::AlreadyRolled));
        assert_eq!(game.die(), game.move_piece(Anticlockwise).ok().map(|report| report.die()));
        assert_ne!(game, twin);
        twin.move_piece(Anticlockwise).unwrap();
    }
    refuses_to_move(&mut game, TurnError::GameOver);
    assert_eq!(game.roll().unwrap_err().to_string(), "the game is over");
    assert_eq!(game, twin);
}

#[test]
fn empty_seats_have_no_piece() {
    let (game, third) = (Game::new(Config::default(), 0), Player::new(3).unwrap());
    assert_eq!(
        (game.piece(third), game.piece_handle(third), game.sits_out(third)),
        (None, None, false)
    );
    assert_eq!([Player::new(0), Player::new(257)], [None, None]);
    let holders = [Square::Free, Square::Marked(third), Square::Owned(third)].map(Square::holder);
    assert_eq!(holders, [None, Some(third), Some(third)]);
}

#[test]
fn stacked_dice_come_first_and_use_no_random_numbers() {
    let plain = rolls(&mut Game::new(Config::default(), 9), 5);
    let mut stacked = Game::new(Config::default().with_dice([6, 5, 4]).unwrap(), 1);
    assert_eq!(rolls(&mut stacked, 1), [6]);
    stacked.reseed(9);
    assert_eq!(rolls(&mut stacked, 7), [&[5, 4], &plain[..]].concat());
}

#[test]
fn the_die_is_fair() {
    let rolls = rolls(&mut Game::new(config(10_000, 2, 9000), 1), 12_000);
    for face in 1..=6 {
        let count = rolls.iter().filter(|&&die| die == face).count();
        assert!((1850..2150).contains(&count), "{face} came {count} times");
    }
}

#[test]
fn golden_seeds_give_the_same_game_for_good() {
    fn shareable<T: Send + Sync>(_: &T) {}
    let mut game = Game::new(config(12, 3, 8), 42);
    shareable(&game);
    let rolls: String = rolls(&mut game, 20).iter().map(u8::to_string).collect();
    assert_eq!(
        format!("{rolls} {} {:?}", board(&game), pieces(&game)),
        "52655414264651342143 cc.bbACb.c.. [7, 7, 2]"
    );
}

#[test]
fn debug_shows_no_die_to_come() {
    let shown = |dice: [u8; 2], seed| {
        format!("{:?}", Game::new(Config::default().with_dice(dice).unwrap(), seed))
    };
    assert_eq!(shown([1, 2], 3), shown([4, 5], 6));
    assert!(shown([1, 2], 3).contains("dice_count: 2"));
}
