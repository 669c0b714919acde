//! The line that is printed at the end of each game.

use fliperama::board_game::{self, Player};
use fliperama::pacman::{self, trial::Ending};
use fliperama::record::Forfeit;
use fliperama::vinte_um::Jogador;
use fliperama::words::{self, Explain, Lang};
use serde::Serialize;

/// How the game of Pac-Man of a seed went. Only a bot's whole game has an `ending`.
pub fn in_words(seed: u64, game: &pacman::Game, ending: Option<Ending>, lang: Lang) -> String {
    let score = game.score();
    let phase = game.phase();
    let steps = game.steps();
    let figures = message!(
        "semente {seed}: pontos {score}, fase {phase}, passos {steps}",
        "seed {seed}: score {score}, phase {phase}, steps {steps}"
    );
    match ending.or(game.is_over().then_some(Ending::Caught)) {
        Some(ending) => format!("{}, {}", figures.text(lang), words::pacman::ending(ending, lang)),
        None => figures.explain(lang),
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
        #[serde(skip_serializing_if = "Option::is_none")]
        ending: Option<&'static str>,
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
    pub fn pacman(
        seed: u64,
        game: &pacman::Game,
        forfeit: Option<&Forfeit>,
        ending: Option<Ending>,
    ) -> Self {
        Self::Pacman {
            seed: seed.to_string(),
            steps: game.steps(),
            score: game.score(),
            phase: game.phase(),
            caught: game.is_over(),
            forfeit: forfeit.map(ToString::to_string),
            ending: ending.map(Ending::name),
        }
    }

    /// Somebody who left before the deposit is no `Jogador`, and gets zeros.
    pub fn vinte_um(name: &str, jogador: Option<&Jogador>) -> Self {
        Self::VinteUm {
            nome: name.into(),
            deposito: jogador.map_or(0, |jogador| jogador.deposito().centavos()),
            saldo: jogador.map_or(0, |jogador| jogador.saldo().centavos()),
            vitorias: jogador.map_or(0, Jogador::vitorias),
            derrotas: jogador.map_or(0, Jogador::derrotas),
            empates: jogador.map_or(0, Jogador::empates),
        }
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
