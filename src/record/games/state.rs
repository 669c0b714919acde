//! The state of the two games of turns for serde: all that their players see.

use serde::{Serialize, Serializer};
use serde_json::json;

use crate::board_game::{self, Player, Square};
use crate::vinte_um::{Jogo, Mao};

/// Money is in centavos, and cards go by their short names.
impl Serialize for Jogo {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mao = |mao: &Mao| {
            let cartas = Vec::from_iter(mao.cartas().iter().map(ToString::to_string));
            json!({"cartas": cartas, "total": mao.total()})
        };
        let partida = self.partida().map(|partida| {
            json!({
                "numero": partida.numero(), "aposta": partida.aposta().centavos(), "mao": mao(partida.mao()),
                "oponente": mao(partida.oponente()), "ganho": partida.ganho().map(|ganho| ganho.centavos()),
            })
        });
        let it = self.jogador();
        let state = json!({
            "nome": it.nome(), "deposito": it.deposito().centavos(), "saldo": it.saldo().centavos(),
            "vitorias": it.vitorias(), "derrotas": it.derrotas(), "empates": it.empates(),
            "partida": partida, "over": self.is_over(),
        });
        state.serialize(serializer)
    }
}

/// Squares and players count from 1.
impl Serialize for board_game::Game {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let winners = self.outcome().into_iter().flat_map(|outcome| outcome.winners());
        let sitting_out = self.players().filter(|&player| self.sits_out(player));
        let state = json!({
            "board": self.board().iter().map(Square::to_string).collect::<String>(),
            "pieces": Vec::from_iter(self.players().filter_map(|player| self.piece(player))),
            "round": self.round(), "rounds": self.config().rounds(), "die": self.die(),
            "current_player": self.current_player().map(Player::number),
            "sitting_out": Vec::from_iter(sitting_out.map(Player::number)),
            "over": self.is_over(), "winners": Vec::from_iter(winners.map(Player::number)),
        });
        state.serialize(serializer)
    }
}
