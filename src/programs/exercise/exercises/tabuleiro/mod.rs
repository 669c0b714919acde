//! The board game, from a given position and with given dice.

mod cases;
mod rules;
mod turn;
mod view;
mod winner;

use fliperama::board_game::{Config, Direction, Game, Setup, Square};

use self::turn::Turn;
use crate::programs::exercise::model::{self, Exercise, Model, Rule, Step, kit, words};

pub const EXERCISE: Exercise = Exercise {
    name: "tabuleiro",
    statement: |lang| lang.pick(include_str!("pt.md"), include_str!("en.md")),
    example: &[
        "tabuleiro ..aA....B. jogadas 100 pecas 1 7",
        "jogar 2 horario",
        "jogar 1 anti-horario",
        "vencedor",
    ],
    c: kit!("main.c", "tabuleiro.h", "tabuleiro.c"),
    java: kit!("Main.java", "Tabuleiro.java"),
    rules: &rules::ALL,
    lines_per_answer: 1,
    cases: cases::cases,
    follow: model::follow::<Board>,
    simpler: cases::simpler,
};

/// In the order of `Direction::ALL`.
const WAYS: [&str; 2] = ["horario", "anti-horario"];

#[derive(Clone, Default)]
struct Board {
    game: Option<Game>,
    /// The rules that earlier moves of this game needed, and whose breach may show only later.
    lasting: Vec<Rule>,
}

impl Model for Board {
    fn step(&mut self, command: &str) -> Option<Step> {
        match words(command)[..] {
            ["tabuleiro", squares, "jogadas", plays, "pecas", ref pieces @ ..] => {
                let squares: Option<Vec<_>> = squares.chars().map(Square::from_char).collect();
                let pieces: Option<Vec<_>> = pieces.iter().map(|it| it.parse().ok()).collect();
                let setup =
                    Setup::new(squares.filter(|it| Config::SQUARES.contains(&it.len()))?, pieces?);
                let config = Config::default().with_rounds(plays.parse().ok()?).ok()?;
                let game = Some(Game::new(config.with_setup(setup).ok()?, 0))
                    .filter(|it| !it.is_over())?;
                *self = Self { game: Some(game.clone()), lasting: Vec::new() };
                Some(view::opening(command, game))
            }
            ["jogar", die, way] => {
                let game = self.game.as_mut()?;
                let way = Direction::ALL[WAYS.iter().position(|&it| it == way)?];
                let before = game.clone();
                game.roll_as(die.parse().ok()?).ok()?;
                let report = game.move_piece(way).ok()?;
                let step =
                    Turn { before, report, after: game.clone() }.step(command, &self.lasting);
                let lasts = |rule: Rule| rule.is_ruling() || rule == rules::LOST_TURN;
                // Of the moves that may come too late, the last must still be asked.
                let is_kept = |&rule: &Rule| {
                    rule == rules::TURNS
                        || lasts(rule) && step.checks(rule) && rule != rules::OUR_END
                };
                self.lasting = rules::ALL.into_iter().filter(is_kept).collect();
                Some(step)
            }
            ["vencedor"] => winner::step(command, self.game.as_ref()?, &self.lasting),
            _ => None,
        }
    }
}

/// Whether the game may be over for a student who takes a "jogada" for one move, and not a round.
fn is_late(game: &Game) -> bool {
    let moves_of_round =
        game.current_player().map_or(game.players().len(), |player| player.index());
    let moves = (game.round() as usize - 1) * game.players().len() + moves_of_round;
    moves >= game.config().rounds() as usize
}
