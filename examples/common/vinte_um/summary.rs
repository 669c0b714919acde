//! The summary at the end of a game.

use fliperama::Jogador;
use fliperama::vinte_um::Dinheiro;

/// A game that ends before the deposit has no `Jogador`, but still has a summary: all zeros.
#[derive(Default)]
pub struct Summary<'a> {
    pub name: &'a str,
    pub deposit: Dinheiro,
    pub balance: Dinheiro,
    pub result: Dinheiro,
    pub wins: u64,
    pub defeats: u64,
    pub ties: u64,
    pub win_rate: f64,
}

impl<'a> Summary<'a> {
    pub fn of(jogador: &'a Jogador) -> Self {
        Self {
            name: jogador.nome(),
            deposit: jogador.deposito(),
            balance: jogador.saldo(),
            result: jogador.resultado(),
            wins: jogador.vitorias(),
            defeats: jogador.derrotas(),
            ties: jogador.empates(),
            win_rate: jogador.aproveitamento(),
        }
    }

    pub fn json(&self) -> String {
        format!(
            r#"{{"nome":{},"deposito":{},"saldo":{},"vitorias":{},"derrotas":{},"empates":{}}}"#,
            serde_json::Value::from(self.name),
            self.deposit.centavos(),
            self.balance.centavos(),
            self.wins,
            self.defeats,
            self.ties,
        )
    }
}
