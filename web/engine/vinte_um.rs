//! Vinte e Um: its scene, and a game in play.

use fliperama::message;
use fliperama::record::Recorder;
use fliperama::vinte_um::{APOSTA_MINIMA, Analise, Carta, Dinheiro, Jogo, Mao, Opcao, Partida};
use fliperama::words::{Explain, Lang, vinte_um as words};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Bilingual, Fallible, language, to_js};
use crate::settings::Settings;
use crate::summary::Summary;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct VinteUmScene {
    name: String,
    balance: String,
    /// The whole balance, as the player would type it.
    all_in: String,
    /// The suggested next bet, in the same form.
    next_bet: String,
    /// Wins, ties and defeats.
    tally: [u64; 3],
    next_hand: String,
    hand: Option<HandScene>,
    /// A row for each choice, while there is one to make.
    hint: Option<[ChoiceOdds; 3]>,
    /// The farewell, once the game is over.
    closing: Option<String>,
}

#[derive(Serialize, Tsify)]
struct HandScene {
    number: u64,
    bet: String,
    player: Side,
    opponent: Side,
    result: Option<HandResult>,
}

#[derive(Serialize, Tsify)]
struct HandResult {
    text: String,
    gain: String,
    /// 1 for a profit, 0 for a tie and -1 for a loss.
    sign: i64,
}

#[derive(Serialize, Tsify)]
struct Side {
    cards: Vec<CardScene>,
    total: u32,
}

#[derive(Serialize, Tsify)]
struct CardScene {
    /// The short name without its suit.
    rank: String,
    #[tsify(type = r#""P" | "O" | "C" | "E""#)]
    suit: char,
    name: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct ChoiceOdds {
    is_best: bool,
    gain: String,
    /// The chances of a win, a tie and a defeat.
    chances: [f64; 3],
}

impl VinteUmScene {
    pub fn new(jogo: &Jogo, lang: Lang) -> Self {
        let player = jogo.jogador();
        let last_bet = jogo.partida().map(Partida::aposta);
        let opening_bet = player.saldo().checked_div(10).unwrap_or_default().max(APOSTA_MINIMA);
        Self {
            name: player.nome().into(),
            balance: player.saldo().to_string(),
            all_in: words::without_currency(player.saldo()),
            next_bet: words::without_currency(last_bet.unwrap_or(opening_bet).min(player.saldo())),
            tally: [player.vitorias(), player.empates(), player.derrotas()],
            next_hand: words::next_hand(jogo, lang),
            hand: jogo.partida().map(|partida| hand(partida, lang)),
            hint: jogo.analise().map(|analise| Opcao::TODAS.map(|choice| odds(&analise, choice))),
            closing: jogo.is_over().then(|| words::closing(jogo, lang)),
        }
    }
}

fn hand(partida: &Partida, lang: Lang) -> HandScene {
    HandScene {
        number: partida.numero(),
        bet: partida.aposta().to_string(),
        player: side(partida.mao(), lang),
        opponent: side(partida.oponente(), lang),
        result: partida.desfecho().zip(partida.ganho()).map(|(outcome, gain)| HandResult {
            text: words::verdict(outcome, partida.mao(), lang),
            gain: format!("{gain:+}"),
            sign: gain.centavos().signum(),
        }),
    }
}

fn side(mao: &Mao, lang: Lang) -> Side {
    let card = |&carta: &Carta| CardScene {
        rank: carta.simbolo().into(),
        suit: carta.naipe().letra(),
        name: words::card(carta, lang),
    };
    Side { cards: mao.cartas().iter().map(card).collect(), total: mao.total() }
}

fn odds(analise: &Analise, choice: Opcao) -> ChoiceOdds {
    let forecast = analise.previsao(choice);
    let cases = [forecast.vitorias(), forecast.empates(), forecast.derrotas()];
    ChoiceOdds {
        is_best: choice == analise.melhor(),
        gain: format!("{:+}", forecast.ganho()),
        chances: cases.map(|count| f64::from(count) / f64::from(forecast.casos())),
    }
}

#[wasm_bindgen]
pub struct VinteUmTable(Recorder<Jogo>);

#[wasm_bindgen]
impl VinteUmTable {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Settings, saved: Option<String>) -> Fallible<Self> {
        Ok(Self(settings.game(saved)?))
    }

    pub fn bet(&mut self, amount: &str) -> Fallible {
        self.0.apostar(amount.parse::<Dinheiro>()?)?;
        Ok(())
    }

    /// `choice` is a place in the list of choices.
    pub fn choose(&mut self, choice: usize) -> Fallible {
        self.0.escolher(Opcao::TODAS[choice])?;
        Ok(())
    }

    pub fn leave(&mut self) -> Fallible {
        Ok(self.0.sair()?)
    }

    #[wasm_bindgen(unchecked_return_type = "VinteUmScene")]
    pub fn scene(&self, lang: &str) -> JsValue {
        to_js(&VinteUmScene::new(self.0.game(), language(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&Summary::new(&self.0))
    }

    #[wasm_bindgen(unchecked_return_type = "Bilingual")]
    pub fn progress(&self) -> JsValue {
        let balance = self.0.game().jogador().saldo();
        let hand = self.0.game().partida().map_or(1, Partida::numero);
        let text = message!("Partida {hand} · Saldo {balance}", "Hand {hand} · Balance {balance}");
        to_js(&Bilingual::new(|lang| text.explain(lang)))
    }

    pub fn moves(&self) -> usize {
        self.0.actions().len()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.0.game().is_over()
    }

    pub fn record(&self) -> Fallible<String> {
        Ok(self.0.to_json()?)
    }
}
