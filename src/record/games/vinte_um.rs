//! How Vinte e Um is stored. Money is in centavos, and cards go by their short names.

use std::fmt::{self, Write as _};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::record::format::document::Stored;
use crate::record::format::json::{self, Whole};
use crate::record::{Recordable, Recorder};
use crate::vinte_um::{
    Carta, Config, Dinheiro, Distribuicao, Jogada, JogadaError, Jogo, Opcao, Partida,
};

impl Recordable for Jogo {
    type Config = Config;
    type Move = Jogada;
    type Output = Option<Partida>;
    type Error = JogadaError;

    fn new(config: Config, seed: u64) -> Self {
        Self::new(config, seed)
    }

    fn config(&self) -> &Config {
        self.config()
    }

    fn play(&mut self, next: Jogada) -> Result<Option<Partida>, JogadaError> {
        self.jogar(next)
    }

    fn is_over(&self) -> bool {
        self.is_over()
    }

    fn reseed(&mut self, seed: u64) {
        self.reseed(seed);
    }
}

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

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredConfig {
    nome: String,
    deposito: Whole,
    distribuicao: Whole,
    #[serde(serialize_with = "json::as_text")]
    pilha: StackedCards,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::record) struct StoredEnd {
    saldo: Whole,
    vitorias: Whole,
    derrotas: Whole,
    empates: Whole,
    mao: String,
    oponente: String,
    over: bool,
}

impl Stored for Jogo {
    const NAME: &str = "vinte_um";
    const MOVES_PER_LINE: usize = 16;
    type StoredConfig = StoredConfig;
    type StoredEnd = StoredEnd;

    fn stored_config(&self) -> StoredConfig {
        let config = self.config();
        StoredConfig {
            nome: config.nome().to_owned(),
            deposito: centavos(config.deposito()),
            distribuicao: Whole(config.distribuicao().cards().into()),
            pilha: StackedCards(Arc::clone(config.stack())),
        }
    }

    fn stored_end(&self) -> StoredEnd {
        let (jogador, partida) = (self.jogador(), self.partida());
        StoredEnd {
            saldo: centavos(jogador.saldo()),
            vitorias: Whole(jogador.vitorias()),
            derrotas: Whole(jogador.derrotas()),
            empates: Whole(jogador.empates()),
            mao: partida.map(|partida| partida.mao().to_string()).unwrap_or_default(),
            oponente: partida.map(|partida| partida.oponente().to_string()).unwrap_or_default(),
            over: self.is_over(),
        }
    }

    fn read_config(stored: StoredConfig) -> Result<Config, String> {
        let deposito = Dinheiro::de_centavos(stored.deposito.narrow("deposito")?);
        let distribuicao = match stored.distribuicao.0 {
            1 => Distribuicao::UmaCarta,
            2 => Distribuicao::DuasCartas,
            other => return Err(format!("distribuicao is 1 or 2, not {other}")),
        };
        let pilha = stored.pilha.0.iter().copied();
        Config::default()
            .with_distribuicao(distribuicao)
            .with_nome(&stored.nome)
            .and_then(|config| config.with_deposito(deposito)?.with_pilha(pilha))
            .map_err(|error| error.to_string())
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

/// A balance is never negative, and it stays far below the 2^53 that a `Whole` holds.
fn centavos(amount: Dinheiro) -> Whole {
    Whole(amount.centavos().unsigned_abs())
}

/// A string of the stacked cards' names. There can be a million, so they are written straight from
/// the game's own copy.
#[derive(Debug, Deserialize)]
#[serde(try_from = "String")]
struct StackedCards(Arc<[Carta]>);

impl fmt::Display for StackedCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().enumerate().try_for_each(|(index, carta)| {
            let space = if index == 0 { "" } else { " " };
            write!(f, "{space}{}{}", carta.simbolo(), carta.naipe().letra())
        })
    }
}

impl TryFrom<String> for StackedCards {
    type Error = String;

    /// It holds at most twice the text's size at once, which is the room that the loader checks for.
    fn try_from(text: String) -> Result<Self, String> {
        // One card past the limit is enough for the configuration to refuse the stack.
        let names = text.split_whitespace().take(Config::MAX_PILHA + 1);
        let mut cartas = Vec::with_capacity(names.clone().count());
        for (place, name) in (1..).zip(names) {
            cartas.push(name.parse().map_err(|error| format!("card {place} of pilha: {error}"))?);
        }
        drop(text);
        Ok(Self(cartas.into()))
    }
}
