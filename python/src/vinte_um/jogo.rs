//! The class `Jogo`.

use fliperama::record::Recorder;
use fliperama::vinte_um::{self, Config, Jogada, JogadaError, Mao, Opcao, Partida};
use fliperama::words::{self, Lang};
use pyo3::prelude::*;
use pyo3::types::{IntoPyDict, PyDict, PyTuple};

use super::carta::CartaOrName;
use super::dinheiro::Amount;
use super::{Carta, Dinheiro, Jogador};
use crate::common_methods::common_methods;
use crate::convert::{Members, Object, member, refusal, taken, value};
use crate::played::{self, Call, Played};
use crate::settings;
use crate::whole::{Whole, seed_or_random};

/// One player at Vinte e Um, hand after hand. A hand is `apostar`, then `escolher` until it is settled.
///
/// Without a seed it picks one. By default "Jogador" deposits R$ 200,00. `uma_carta` deals him one
/// card instead of two. `pilha` stacks the deck, in the order in which the cards are turned up.
#[pyclass(module = "fliperama")]
#[derive(Clone)]
pub struct Jogo {
    played: Played<vinte_um::Jogo>,
}

common_methods!(Jogo, vinte_um::Jogo);

impl From<Recorder<vinte_um::Jogo>> for Jogo {
    fn from(recorder: Recorder<vinte_um::Jogo>) -> Self {
        Self { played: recorder.into() }
    }
}

impl played::Game for vinte_um::Jogo {
    fn call(py: Python<'_>, next: Jogada) -> PyResult<Call<'_>> {
        Ok(match next {
            Jogada::Apostar(aposta) => ("apostar", (Dinheiro(aposta),).into_pyobject(py)?),
            Jogada::Escolher(choice) => ("escolher", (opcao(py, choice)?,).into_pyobject(py)?),
            Jogada::Sair => ("sair", PyTuple::empty(py)),
        })
    }
}

#[pymethods]
impl Jogo {
    #[new]
    #[pyo3(signature = (seed=None, **settings))]
    fn new(
        py: Python<'_>,
        seed: Option<Whole>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let config = settings::from_keywords("Jogo", settings)?.to_config().map_err(refusal)?;
        Ok(Recorder::new(config, seed_or_random(py, seed)?).into())
    }

    #[classattr]
    fn __signature__(py: Python<'_>) -> PyResult<Object<'_>> {
        settings::signature::<Config>(py, &[])
    }

    /// Starts a hand with this bet: the opponent shows one card, and the player gets his.
    fn apostar(this: PyRefMut<'_, Self>, aposta: Amount) -> PyResult<Option<Object<'_>>> {
        Self::play(this, Jogada::Apostar(aposta.0))
    }

    /// Makes the player's choice. If that ends his turn, the opponent plays and the hand is settled.
    fn escolher(this: PyRefMut<'_, Self>, opcao: Choice) -> PyResult<Option<Object<'_>>> {
        Self::play(this, Jogada::Escolher(opcao.0))
    }

    /// Leaves the table, which ends the game.
    fn sair(this: PyRefMut<'_, Self>) -> PyResult<()> {
        Self::play(this, Jogada::Sair).map(drop)
    }

    /// `apostar` for a search, with cards that you supply: the opponent's card, then the player's.
    ///
    /// With too few cards it changes nothing and gives `None`.
    fn apostar_com<'py>(
        &mut self,
        py: Python<'py>,
        aposta: Amount,
        cartas: Vec<CartaOrName>,
    ) -> PyResult<Option<Object<'py>>> {
        let cartas = cards(cartas);
        let arguments = (Dinheiro(aposta.0), card_tuple(py, &cartas)?).into_pyobject(py)?;
        self.search(("apostar_com", arguments), |jogo| jogo.apostar_com(aposta.0, &cartas))
    }

    /// `escolher` for a search, with cards that you supply: the player's new card if he takes one,
    /// then the opponent's two if the opponent plays.
    ///
    /// With too few cards it changes nothing and gives `None`, so add a card and try again.
    fn escolher_com<'py>(
        &mut self,
        py: Python<'py>,
        opcao: Choice,
        cartas: Vec<CartaOrName>,
    ) -> PyResult<Option<Object<'py>>> {
        let cartas = cards(cartas);
        let arguments = (self::opcao(py, opcao.0)?, card_tuple(py, &cartas)?).into_pyobject(py)?;
        self.search(("escolher_com", arguments), |jogo| jogo.escolher_com(opcao.0, &cartas))
    }

    /// The cards that can be dealt next. For the player they are all equally likely.
    fn cartas_possiveis(&self) -> Vec<Carta> {
        self.game().cartas_possiveis().map(Carta).collect()
    }

    /// The best choice and the exact odds of each choice, or `None` if no hand is in play.
    fn analise(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let Some(analise) = taken(this, |it| it.game().analise()) else { return Ok(None) };
        let previsao = |choice| {
            let it = analise.previsao(choice);
            let (vitorias, empates, derrotas) = (it.vitorias(), it.empates(), it.derrotas());
            let fields =
                (it.casos(), vitorias, it.blackjacks(), empates, derrotas, it.ganho_por_aposta());
            Ok((opcao(py, choice)?, value(py, "Previsao", fields)?))
        };
        let previsoes = Opcao::TODAS.into_iter().map(previsao).collect::<PyResult<Vec<_>>>()?;
        value(py, "Analise", (opcao(py, analise.melhor())?, previsoes.into_py_dict(py)?)).map(Some)
    }

    /// A copy of the player, with his balance and tally.
    #[getter]
    fn jogador(&self) -> Jogador {
        Jogador(self.game().jogador().clone())
    }

    /// The hand in play, or else the last one settled. It is `None` before the first bet.
    #[getter]
    fn partida(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        taken(this, |it| it.game().partida().cloned()).map(|it| partida(py, &it)).transpose()
    }

    /// Whether a hand is in play, so that the next move is `escolher`.
    #[getter]
    fn em_partida(&self) -> bool {
        self.game().em_partida()
    }

    /// Why the game ended, or `None` while it goes on.
    #[getter]
    fn fim<'py>(&self, py: Python<'py>) -> PyResult<Option<Object<'py>>> {
        self.game().fim().map(|fim| member(py, "Fim", fim)).transpose()
    }

    fn __repr__(&self) -> String {
        let hand = |it: &Partida| format!(", {} against {}", it.mao(), it.oponente());
        let (jogador, hand) =
            (self.game().jogador(), self.game().partida().map(hand).unwrap_or_default());
        format!("<Jogo of {}: {}{hand}>", jogador.nome(), jogador.saldo())
    }

    fn _text(&self) -> String {
        words::vinte_um::text(self.game(), Lang::Pt)
    }

    fn _repr_svg_(&self) -> String {
        fliperama::svg::vinte_um(self.game())
    }
}

impl Jogo {
    /// Makes a move, and gives the hand after it, unless the player left.
    fn play(this: PyRefMut<'_, Self>, next: Jogada) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let after = taken(this, |this| this.played.play(py, next))?;
        after.map(|after| partida(py, &after)).transpose()
    }

    /// Makes a move with supplied cards, and gives its hand, or `None` if it needs more cards.
    fn search<'py>(
        &mut self,
        call: Call<'py>,
        make: impl FnOnce(&mut vinte_um::Jogo) -> Result<Partida, JogadaError>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = call.1.py();
        match self.played.search(call, make)? {
            Ok(after) => partida(py, &after).map(Some),
            Err(JogadaError::FaltaCarta) => Ok(None),
            Err(error) => Err(refusal(error)),
        }
    }
}

/// An `Opcao`, or its number.
struct Choice(Opcao);

impl FromPyObject<'_, '_> for Choice {
    type Error = PyErr;

    fn extract(choice: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let expected = "a choice must be 0 (Manter), 1 (Carta) or 2 (Desistir)";
        choice.extract::<Whole>()?.choose(&Opcao::TODAS, expected).map(Self)
    }
}

fn opcao(py: Python<'_>, opcao: Opcao) -> PyResult<Object<'_>> {
    static OPCOES: Members<3> = Members::of("Opcao");
    OPCOES.get(py, opcao as usize)
}

fn cards(cartas: Vec<CartaOrName>) -> Vec<vinte_um::Carta> {
    cartas.into_iter().map(|carta| carta.0).collect()
}

fn card_tuple<'py>(py: Python<'py>, cartas: &[vinte_um::Carta]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cartas.iter().copied().map(Carta))
}

fn partida<'py>(py: Python<'py>, it: &Partida) -> PyResult<Object<'py>> {
    let mao = |mao: &Mao| {
        value(
            py,
            "Mao",
            (card_tuple(py, mao.cartas())?, mao.total(), mao.estourou(), mao.blackjack()),
        )
    };
    let desfecho = it.desfecho().map(|desfecho| member(py, "Desfecho", desfecho)).transpose()?;
    let (aposta, ganho) = (Dinheiro(it.aposta()), it.ganho().map(Dinheiro));
    value(
        py,
        "Partida",
        (it.numero(), aposta, mao(it.mao())?, mao(it.oponente())?, desfecho, ganho),
    )
}
