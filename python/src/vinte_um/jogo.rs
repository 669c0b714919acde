//! The class `Jogo`.

use fliperama::record::Recorder;
use fliperama::vinte_um::{self, Config, Jogada, JogadaError, Mao, Opcao, Partida};
use fliperama::words::{self, Lang};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::carta::CartaOrName;
use super::dinheiro::Amount;
use super::{Carta, Dinheiro, Jogador};
use crate::common_methods::common_methods;
use crate::convert::{Object, use_and_release, value_error};
use crate::integer::{Integer, seed_or_random};
use crate::recorded_game::{self, Call, RecordedGame};
use crate::settings;
use crate::values::{IntEnumMembers, enum_member, new_instance};

/// One player at Vinte e Um, hand after hand. A hand is `apostar`, then `escolher` until it is settled.
///
/// Without a seed it picks one. By default "Jogador" deposits R$ 200,00. `uma_carta` deals him one
/// card instead of two. `pilha` gives the first cards, in the order in which they are shown.
#[pyclass(module = "fliperama")]
#[derive(Clone)]
pub struct Jogo {
    recorded: RecordedGame<vinte_um::Jogo>,
}

common_methods!(Jogo, vinte_um::Jogo);

impl From<Recorder<vinte_um::Jogo>> for Jogo {
    fn from(recorder: Recorder<vinte_um::Jogo>) -> Self {
        Self { recorded: recorder.into() }
    }
}

impl recorded_game::Game for vinte_um::Jogo {
    fn call_for_move(py: Python<'_>, next: Jogada) -> PyResult<Call<'_>> {
        Ok(match next {
            Jogada::Apostar(aposta) => ("apostar", (Dinheiro(aposta),).into_pyobject(py)?),
            Jogada::Escolher(choice) => {
                ("escolher", (opcao_to_python(py, choice)?,).into_pyobject(py)?)
            }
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
        seed: Option<Integer>,
        settings: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Self> {
        let config = settings::from_keywords("Jogo", settings)?.to_config().map_err(value_error)?;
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
        this: PyRefMut<'py, Self>,
        aposta: Amount,
        cartas: Vec<CartaOrName>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = this.py();
        let cartas = cards(cartas);
        let arguments = (Dinheiro(aposta.0), card_tuple(py, &cartas)?).into_pyobject(py)?;
        Self::play_with_cards(this, ("apostar_com", arguments), |jogo| {
            jogo.apostar_com(aposta.0, &cartas)
        })
    }

    /// `escolher` for a search, with cards that you supply: the player's new card if he takes one,
    /// then the opponent's two if the opponent plays.
    ///
    /// With too few cards it changes nothing and gives `None`, so add a card and try again.
    fn escolher_com<'py>(
        this: PyRefMut<'py, Self>,
        opcao: Choice,
        cartas: Vec<CartaOrName>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = this.py();
        let cartas = cards(cartas);
        let arguments =
            (opcao_to_python(py, opcao.0)?, card_tuple(py, &cartas)?).into_pyobject(py)?;
        Self::play_with_cards(this, ("escolher_com", arguments), |jogo| {
            jogo.escolher_com(opcao.0, &cartas)
        })
    }

    /// The cards that can be dealt next. For the player they are all equally likely.
    fn cartas_possiveis(&self) -> Vec<Carta> {
        self.game().cartas_possiveis().map(Carta).collect()
    }

    /// The best choice and the exact odds of each choice, or `None` if no hand is in play.
    fn analise(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let Some(analise) = use_and_release(this, |this| this.game().analise()) else {
            return Ok(None);
        };
        let previsoes = PyDict::new(py);
        for choice in Opcao::TODAS {
            let odds = analise.previsao(choice);
            let fields = (
                odds.casos(),
                odds.vitorias(),
                odds.blackjacks(),
                odds.empates(),
                odds.derrotas(),
                odds.ganho_por_aposta(),
            );
            previsoes
                .set_item(opcao_to_python(py, choice)?, new_instance(py, "Previsao", fields)?)?;
        }
        new_instance(py, "Analise", (opcao_to_python(py, analise.melhor())?, previsoes)).map(Some)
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
        let hand = use_and_release(this, |this| this.game().partida().cloned());
        hand.map(|hand| partida_to_python(py, &hand)).transpose()
    }

    /// Whether a hand is in play, so that the next move is `escolher`.
    #[getter]
    fn em_partida(&self) -> bool {
        self.game().em_partida()
    }

    /// Why the game ended, or `None` while it goes on.
    #[getter]
    fn fim(this: PyRef<'_, Self>) -> PyResult<Option<Object<'_>>> {
        let py = this.py();
        let fim = use_and_release(this, |this| this.game().fim());
        fim.map(|fim| enum_member(py, "Fim", fim)).transpose()
    }

    fn __repr__(&self) -> String {
        let jogador = self.game().jogador();
        let hand = match self.game().partida() {
            Some(partida) => format!(", {} against {}", partida.mao(), partida.oponente()),
            None => String::new(),
        };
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
        let after = use_and_release(this, |this| this.recorded.play(py, next))?;
        after.map(|after| partida_to_python(py, &after)).transpose()
    }

    /// Makes a move with supplied cards, and gives its hand, or `None` if it needs more cards.
    fn play_with_cards<'py>(
        this: PyRefMut<'py, Self>,
        call: Call<'py>,
        make: impl FnOnce(&mut vinte_um::Jogo) -> Result<Partida, JogadaError>,
    ) -> PyResult<Option<Object<'py>>> {
        let py = this.py();
        match use_and_release(this, |this| this.recorded.change_outside_record(call, make))? {
            Ok(after) => partida_to_python(py, &after).map(Some),
            Err(JogadaError::FaltaCarta) => Ok(None),
            Err(error) => Err(value_error(error)),
        }
    }
}

/// An `Opcao`, or its number.
struct Choice(Opcao);

impl FromPyObject<'_, '_> for Choice {
    type Error = PyErr;

    fn extract(choice: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let expected = "a choice must be 0 (Manter), 1 (Carta) or 2 (Desistir)";
        choice.extract::<Integer>()?.choose(&Opcao::TODAS, expected).map(Self)
    }
}

fn opcao_to_python(py: Python<'_>, opcao: Opcao) -> PyResult<Object<'_>> {
    static OPCOES: IntEnumMembers<3> = IntEnumMembers::of("Opcao");
    OPCOES.get(py, opcao as usize)
}

fn cards(cartas: Vec<CartaOrName>) -> Vec<vinte_um::Carta> {
    cartas.into_iter().map(|carta| carta.0).collect()
}

fn card_tuple<'py>(py: Python<'py>, cartas: &[vinte_um::Carta]) -> PyResult<Bound<'py, PyTuple>> {
    PyTuple::new(py, cartas.iter().copied().map(Carta))
}

fn mao_to_python<'py>(py: Python<'py>, mao: &Mao) -> PyResult<Object<'py>> {
    let cartas = card_tuple(py, mao.cartas())?;
    new_instance(py, "Mao", (cartas, mao.total(), mao.estourou(), mao.blackjack()))
}

fn partida_to_python<'py>(py: Python<'py>, partida: &Partida) -> PyResult<Object<'py>> {
    let desfecho = partida.desfecho().map(|desfecho| enum_member(py, "Desfecho", desfecho));
    let fields = (
        partida.numero(),
        Dinheiro(partida.aposta()),
        mao_to_python(py, partida.mao())?,
        mao_to_python(py, partida.oponente())?,
        desfecho.transpose()?,
        partida.ganho().map(Dinheiro),
    );
    new_instance(py, "Partida", fields)
}
