//! The line that is printed at the end of each game.

use fliperama::board_game::{self, Player};
use fliperama::pacman;
use fliperama::vinte_um::Jogador;
use fliperama::words::{self, Lang};
use serde::Serialize;

/// How the game of Pac-Man of a seed went.
pub fn in_words(seed: u64, game: &pacman::Game, lang: Lang) -> String {
    let (steps, score, phase) = (game.steps(), game.score(), game.phase());
    let caught = if game.is_over() { lang.pick(", apanhado", ", caught") } else { "" };
    match lang {
        Lang::Pt => format!("semente {seed}: pontos {score}, fase {phase}, passos {steps}{caught}"),
        Lang::En => format!("seed {seed}: score {score}, phase {phase}, steps {steps}{caught}"),
    }
}

/// What `--json` prints. The fields keep their order.
#[derive(Serialize)]
#[serde(untagged)]
pub enum Summary {
    Pacman {
        /// A string, since JSON readers round large numbers.
        seed: String,
        steps: u64,
        score: u64,
        phase: u32,
        caught: bool,
        #[serde(skip_serializing_if = "Option::is_none")]
        forfeit: Option<String>,
    },
    VinteUm {
        nome: String,
        deposito: i64,
        saldo: i64,
        vitorias: u64,
        derrotas: u64,
        empates: u64,
    },
    BoardGame {
        board: String,
        pieces: Vec<usize>,
        over: bool,
        winners: Vec<usize>,
    },
}

impl Summary {
    pub fn pacman(seed: u64, game: &pacman::Game, forfeit: Option<String>) -> Self {
        let (steps, score, phase, caught) =
            (game.steps(), game.score(), game.phase(), game.is_over());
        Self::Pacman { seed: seed.to_string(), steps, score, phase, caught, forfeit }
    }

    /// Somebody who left before the deposit is no `Jogador`, and gets zeros.
    pub fn vinte_um(name: &str, jogador: Option<&Jogador>) -> Self {
        let [deposito, saldo] =
            jogador.map_or([0; 2], |it| [it.deposito().centavos(), it.saldo().centavos()]);
        let [vitorias, derrotas, empates] =
            jogador.map_or([0; 3], |it| [it.vitorias(), it.derrotas(), it.empates()]);
        Self::VinteUm { nome: name.into(), deposito, saldo, vitorias, derrotas, empates }
    }

    /// There are no winners until the game is over.
    pub fn board_game(game: &board_game::Game) -> Self {
        let winners = game.outcome().into_iter().flat_map(|outcome| outcome.winners());
        Self::BoardGame {
            board: words::board_game::squares(game),
            pieces: game.players().filter_map(|player| game.piece(player)).collect(),
            over: game.is_over(),
            winners: winners.map(Player::number).collect(),
        }
    }
}
