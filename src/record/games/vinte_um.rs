//! How Vinte e Um is stored. Money is in centavos, and cards go by their short names.

use std::fmt::Write as _;

use serde::{Deserialize, Serialize};

use crate::language::Message;
use crate::record::format::document::Stored;
use crate::record::format::json::{self, WholeNumber};
use crate::record::format::settings::{StoredSettings, WrittenSettings};
use crate::record::{Recordable, Recorder};
use crate::vinte_um::{Config, Dinheiro, Distribuicao, Jogada, JogadaError, Jogo, Opcao, Partida};

impl Recordable for Jogo {}

impl Recorder<Jogo> {
    /// [`Jogo::apostar`], recorded.
    ///
    /// # Errors
    /// If the game refuses it. It is then not recorded.
    pub fn apostar(&mut self, aposta: Dinheiro) -> Result<Partida, JogadaError> {
        self.note(Jogada::Apostar(aposta), |jogo| jogo.apostar(aposta))
    }

    /// [`Jogo::escolher`], recorded.
    ///
    /// # Errors
    /// If the game refuses it. It is then not recorded.
    pub fn escolher(&mut self, opcao: Opcao) -> Result<Partida, JogadaError> {
        self.note(Jogada::Escolher(opcao), |jogo| jogo.escolher(opcao))
    }

    /// [`Jogo::sair`], recorded.
    ///
    /// # Errors
    /// If the game refuses it. It is then not recorded.
    pub fn sair(&mut self) -> Result<(), JogadaError> {
        self.note(Jogada::Sair, Jogo::sair)
    }
}

#[derive(Serialize)]
struct StoredConfig<'a> {
    #[serde(flatten)]
    settings: WrittenSettings<'a, Config>,
    /// The setting `uma_carta`, as the number of cards that are dealt.
    distribuicao: u8,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredEnd {
    saldo: WholeNumber,
    vitorias: WholeNumber,
    derrotas: WholeNumber,
    empates: WholeNumber,
    mao: String,
    oponente: String,
    over: bool,
}

impl Stored for Jogo {
    const NAME: &str = "vinte_um";
    const MOVES_PER_LINE: usize = 16;
    type StoredEnd = StoredEnd;

    fn stored_config(&self) -> impl Serialize {
        let config = self.config();
        let settings = WrittenSettings { config, left_out: &["uma_carta"] };
        StoredConfig { settings, distribuicao: config.distribuicao().cards() }
    }

    fn stored_end(&self) -> StoredEnd {
        let jogador = self.jogador();
        let partida = self.partida();
        StoredEnd {
            saldo: centavos(jogador.saldo()),
            vitorias: WholeNumber(jogador.vitorias()),
            derrotas: WholeNumber(jogador.derrotas()),
            empates: WholeNumber(jogador.empates()),
            mao: partida.map(|partida| partida.mao().to_string()).unwrap_or_default(),
            oponente: partida.map(|partida| partida.oponente().to_string()).unwrap_or_default(),
            over: self.is_over(),
        }
    }

    fn read_start(mut stored: StoredSettings, seed: u64, _rules: u64) -> Result<Self, Message> {
        let cards_dealt = stored.take("distribuicao")?;
        let config: Config = stored.read()?;
        let deal = match cards_dealt {
            None => config.distribuicao(),
            Some(WholeNumber(1)) => Distribuicao::UmaCarta,
            Some(WholeNumber(2)) => Distribuicao::DuasCartas,
            Some(WholeNumber(other)) => {
                return Err(message!(
                    "distribuicao é 1 ou 2, e não {other}",
                    "distribuicao is 1 or 2, not {other}"
                ));
            }
        };
        Ok(Self::new(config.with_distribuicao(deal), seed))
    }

    fn write_move(next: Jogada, line: &mut String) {
        if !line.is_empty() {
            line.push(' ');
        }
        match next {
            Jogada::Apostar(aposta) => _ = write!(line, "A{}", aposta.centavos()),
            Jogada::Escolher(Opcao::Manter) => line.push('M'),
            Jogada::Escolher(Opcao::Carta) => line.push('C'),
            Jogada::Escolher(Opcao::Desistir) => line.push('D'),
            Jogada::Sair => line.push('S'),
        }
    }

    fn read_move(line: &str) -> Option<(Jogada, &str)> {
        let (word, rest) = line.split_once(' ').unwrap_or((line, ""));
        let next = match word {
            "M" => Jogada::Escolher(Opcao::Manter),
            "C" => Jogada::Escolher(Opcao::Carta),
            "D" => Jogada::Escolher(Opcao::Desistir),
            "S" => Jogada::Sair,
            _ => {
                let centavos = json::digits(word.strip_prefix('A')?)?.try_into().ok()?;
                Jogada::Apostar(Dinheiro::de_centavos(centavos))
            }
        };
        Some((next, rest))
    }
}

/// A balance is never negative, and it stays far below the 2^53 that a `WholeNumber` holds.
fn centavos(amount: Dinheiro) -> WholeNumber {
    WholeNumber(amount.centavos().unsigned_abs())
}
