//! The board game, from a given position and with given dice.

mod cases;
mod rules;
mod turn;
mod view;
mod winner;

use fliperama::board_game::{Config, Direction, Game, Setup, Square};

use self::turn::Turn;
use crate::programs::exercise::model::{
    self, CKit, Check, Exercise, JavaKit, Model, Step, kit_file, words,
};

pub const EXERCISE: Exercise = Exercise {
    name: "tabuleiro",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[
        "tabuleiro ..aA....B. jogadas 100 pecas 1 7",
        "jogar 2 horario",
        "jogar 1 anti-horario",
        "vencedor",
    ],
    c: CKit {
        driver: kit_file!("main.c"),
        header: kit_file!("tabuleiro.h"),
        own: kit_file!("tabuleiro.c"),
    },
    java: JavaKit { driver: kit_file!("Main.java"), own: kit_file!("Tabuleiro.java") },
    checks: &rules::ALL,
    lines_per_answer: 1,
    is_empty_answer: |answer| matches!(answer, "defeito primeira 1" | "0"),
    cases: cases::cases,
    follow: model::follow::<Board>,
    simpler: cases::simpler,
};

/// In the order of `Direction::ALL`.
const WAYS: [&str; 2] = ["horario", "anti-horario"];

#[derive(Clone, Default)]
struct Board {
    game: Option<Game>,
    /// The checks that earlier moves of this game needed, and on which all later ones therefore rely.
    inherited: Vec<Check>,
}

impl Model for Board {
    fn step(&mut self, command: &str) -> Option<Step> {
        match words(command)[..] {
            ["tabuleiro", squares, "jogadas", plays, "pecas", ref pieces @ ..] => {
                let game = position(squares, plays, pieces)?;
                *self = Self { game: Some(game.clone()), inherited: Vec::new() };
                Some(view::opening(command, game))
            }
            ["jogar", die, way] => {
                let game = self.game.as_mut()?;
                let way = Direction::ALL[WAYS.iter().position(|&word| word == way)?];
                let before = game.clone();
                game.roll_as(die.parse().ok()?).ok()?;
                let report = game.move_piece(way).ok()?;
                let step =
                    Turn { before, report, after: game.clone() }.step(command, &self.inherited);
                self.inherited = inherited_from(&step);
                Some(step)
            }
            ["vencedor"] => winner::step(command, self.game.as_ref()?, &self.inherited),
            _ => None,
        }
    }
}

fn position(squares: &str, plays: &str, pieces: &[&str]) -> Option<Game> {
    let squares: Vec<Square> = squares.chars().map(Square::from_char).collect::<Option<_>>()?;
    let pieces: Vec<usize> =
        pieces.iter().map(|piece| piece.parse().ok()).collect::<Option<_>>()?;
    if !Config::SQUARES.contains(&squares.len()) {
        return None;
    }
    let config = Config::default().with_rounds(plays.parse().ok()?).ok()?;
    let game = Game::new(config.with_setup(Setup::new(squares, pieces)).ok()?, 0);
    (!game.is_over()).then_some(game)
}

/// The order of turns, a lost turn and our rulings all change what later moves do. The ruling on the end
/// is left out, so that the last move of a game is still asked.
fn inherited_from(step: &Step) -> Vec<Check> {
    let lasts =
        |check: &Check| *check == rules::LOST_TURN || check.is_ruling && *check != rules::OUR_END;
    let is_involved =
        |check: &Check| step.needs().any(|needed| needed == *check) || step.proves.contains(check);
    let lasting = rules::ALL.into_iter().filter(lasts).filter(is_involved);
    std::iter::once(rules::TURNS).chain(lasting).collect()
}

/// By how much the leader's properties exceed the runner-up's and the free squares together.
fn lead(game: &Game) -> isize {
    let standings = game.standings();
    standings[0].owned() as isize - (standings[1].owned() + game.free_square_count()) as isize
}

/// Whether the game may be over for a student who takes a "jogada" for one move, and not a round.
fn is_late(game: &Game) -> bool {
    let moves_of_round =
        game.current_player().map_or(game.players().len(), |player| player.index());
    let moves = (game.round() as usize - 1) * game.players().len() + moves_of_round;
    moves >= game.config().rounds() as usize
}
