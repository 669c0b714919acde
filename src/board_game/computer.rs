//! The computer player: an expectimax search over the next few turns.
//!
//! It searches a `State`, which has no dice, so it cannot see the rolls to come.

use super::dice::FACES;
use super::state::State;
use super::{Direction, Effect, Game, Landing, Player, TurnError};

/// How many turns are searched, the one in play included.
const DEPTH: usize = 3;
/// The farthest that the search reads from where a piece starts. In each turn a piece moves by one
/// die or is displaced by one square. Its prospects lie one die further, and judging a landing
/// reads two squares beyond it.
const REACH: usize = (DEPTH + 1) * (FACES as usize + 1) + 2;

// These weights were tuned by playing matches.
const WIN: i64 = 400;
const OWNED: i64 = 100;
const MARKED: i64 = 50;
const TURN: i64 = 30;

/// The direction that the computer would take with the die just rolled.
///
/// It searches every roll and reply for three turns, and assumes that the other players play
/// against it. It never sees the dice to come. Its cost does not grow with the board. Its choices
/// may improve in later releases.
///
/// ```
/// use fliperama::board_game::{Config, Game, choose_direction};
///
/// let mut game = Game::new(Config::default(), 3);
/// game.roll()?;
/// game.move_piece(choose_direction(&game)?)?;
/// # Ok::<(), fliperama::board_game::TurnError>(())
/// ```
///
/// # Errors
/// If the die has not been rolled, or the game is over.
pub fn choose_direction(game: &Game) -> Result<Direction, TurnError> {
    let die = game.rolled()?;
    let root = State { board: game.state.board.excerpt(REACH), turns: game.state.turns };
    let [clockwise, anticlockwise] = values(&root, die);
    Ok(if anticlockwise > clockwise { Direction::Anticlockwise } else { Direction::Clockwise })
}

/// What each direction is worth to the player whose turn it is.
fn values(root: &State, die: u8) -> [i64; 2] {
    let mut scratch: [State; DEPTH] = std::array::from_fn(|_| root.clone());
    Direction::ALL.map(|way| search(root, die, way, root.turns.player, &mut scratch))
}

/// The value of a move to `me`, summed over all the rolls that follow it. Sums rank moves as means
/// would, and need no rounding. `scratch` has a state for each turn left to search.
fn search(before: &State, die: u8, way: Direction, me: Player, scratch: &mut [State]) -> i64 {
    let (state, deeper) = scratch.split_first_mut().expect("the search stops at its last state");
    state.copy_from(before);
    state.play(die, way);
    if deeper.is_empty() || state.turns.ending.is_some() {
        return worth(state, me) * i64::from(FACES).pow(deeper.len() as u32);
    }
    let best_reply = |die| {
        let [one, other] = Direction::ALL.map(|way| search(state, die, way, me, deeper));
        if state.turns.player == me { one.max(other) } else { one.min(other) }
    };
    (1..=FACES).map(best_reply).sum()
}

/// How far `me` is ahead of his strongest rival, counting the mean gain of each one's next roll.
fn worth(state: &State, me: Player) -> i64 {
    let tallies = state.tallies();
    let turns = state.turns;
    let rivals = Player::all(turns.players).filter(|&player| player != me);
    if turns.ending.is_some() {
        let best_rival = rivals.map(|rival| tallies[rival.index()]).max();
        return WIN * Some(tallies[me.index()]).cmp(&best_rival) as i64;
    }
    // A player who has already moved in this round, or has lost his next turn, has one move fewer
    // to come.
    let strength = |player: Player| {
        let turns_spent =
            i64::from(player < turns.player) + i64::from(turns.penalized.contains(player));
        let tally = tallies[player.index()];
        let best_gains =
            state.board.prospects(player).map(|[one, other]| gain(one).max(gain(other)));
        OWNED * tally.owned as i64 + MARKED * tally.marked as i64 - TURN * turns_spent
            + best_gains.sum::<i64>() / i64::from(FACES)
    };
    let lead = strength(me) - rivals.map(strength).max().unwrap_or(0);
    // This keeps any lead below the value of a win. The larger a lead is, the less it gains by
    // growing.
    WIN * lead / (lead.abs() + WIN)
}

/// What a landing adds to the mover's lead.
fn gain(landing: Landing) -> i64 {
    match landing.effect() {
        Effect::Marked | Effect::Freed(_) => MARKED,
        Effect::Conquered => OWNED - MARKED + OWNED * landing.changes().count() as i64,
        Effect::Nothing => 0,
        Effect::TurnLost(_) => -TURN,
    }
}

#[cfg(test)]
mod tests {
    use super::super::Config;
    use super::*;
    use crate::rng::Rng;

    #[test]
    fn an_excerpt_is_searched_as_the_whole_board_would_be() {
        let config = Config::default().with_squares(150).unwrap().with_rounds(5000).unwrap();
        let mut game = Game::new(config, 5);
        let mut rng = Rng::new(6);
        let mut compared = 0;
        while let Ok(die) = game.roll() {
            if rng.below(30) == 0 {
                let excerpt = State { board: game.state.board.excerpt(REACH), ..game.state };
                assert!(excerpt.board.squares.len() <= 4 * (2 * REACH + 1));
                assert_eq!(values(&excerpt, die), values(&game.state, die));
                compared += 1;
            }
            game.move_piece(Direction::ALL[rng.below(2) as usize]).unwrap();
        }
        assert!(compared > 20, "{compared}");
    }

    #[test]
    fn a_place_where_some_roll_must_lose_a_turn_is_worth_less() {
        let worth_after = |die| {
            let mut state = State::new(&Config::default());
            // Player 2 conquers squares 3 and 7.
            for (die, way) in [(2, 0), (4, 0), (4, 1), (4, 0)] {
                state.board.advance(Player::FIRST.next(2), die, Direction::ALL[way]);
            }
            state.board.advance(Player::FIRST, die, Direction::Clockwise);
            worth(&state, Player::FIRST)
        };
        assert!(worth_after(4) < worth_after(3), "square 5 is a 2 away from both");
    }
}
