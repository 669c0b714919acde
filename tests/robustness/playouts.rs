//! One checker for all three games: random moves, legal or not, and what must hold after each.

use fliperama::maze::{Direction, Tile};
use fliperama::record::{Recordable, Recorder};
use fliperama::vinte_um::{self, Carta, Dinheiro, Distribuicao, Jogada, Jogo, Opcao};
use fliperama::{board_game, pacman};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::TestRunner;

use crate::common::seeded;

/// What the checker needs to know about a game.
trait Checked: Recordable {
    fn configs() -> impl Strategy<Value = Self::Config>;
    fn moves() -> impl Strategy<Value = Self::Move>;
    fn check_invariants(&self);
}

/// A move, and perhaps a reseed before it.
type Turn<G> = (<G as fliperama::Playable>::Move, Option<u64>);

fn check<G: Checked<Output: PartialEq, Error: PartialEq>>() {
    let turns = vec((G::moves(), prop::option::weighted(0.02, any::<u64>())), 0..300);
    let tally = std::cell::Cell::new([0; 3]);
    let playout = |(config, seed, turns): (G::Config, u64, Vec<Turn<G>>)| {
        let mut recorder = Recorder::<G>::new(config, seed);
        for (next, reseed) in turns {
            reseed.into_iter().for_each(|seed| recorder.reseed(seed));
            let (before, mut clone) = (recorder.game().clone(), recorder.game().clone());
            let outcome = recorder.play(next);
            prop_assert!(
                outcome == clone.play(next) && *recorder.game() == clone,
                "a clone differs"
            );
            prop_assert!(outcome.is_ok() || before == clone, "a refused move changed the game");
            prop_assert!(outcome.is_err() || !before.is_over(), "a move was made after the end");
            clone.check_invariants();

            let [made, refused, ended] = tally.get();
            let has_just_ended = clone.is_over() && !before.is_over();
            let [ok, err, end] = [outcome.is_ok(), outcome.is_err(), has_just_ended].map(u32::from);
            tally.set([made + ok, refused + err, ended + end]);
        }
        let replayed = Recorder::<G>::from_json(recorder.to_json()?)?;
        prop_assert!(replayed == recorder, "the replay differs");
        Ok(())
    };
    TestRunner::new(seeded(100)).run(&(G::configs(), any::<u64>(), turns), playout).unwrap();
    assert!(tally.get().iter().all(|&count| count >= 10), "made, refused, ended: {tally:?}");
}

impl Checked for pacman::Game {
    fn configs() -> impl Strategy<Value = pacman::Config> {
        let texts = prop::option::of(select(&["%oP.%", " Po.%G.", "%.%%\n.PoG\n%.%%"][..]));
        let settings = (15..30_usize, 0..9_usize, 1..=100_u32, 0..9_u32, texts);
        settings.prop_map(|(side, monsters, speed, points, text)| {
            let config = pacman::Config::default().with_size(side, 17).unwrap();
            let config = config.with_monsters(monsters).unwrap().with_monster_speed(speed).unwrap();
            let config = config.with_fruit_points(points).unwrap();
            text.into_iter().fold(config, |config, text| config.with_maze(text.parse().unwrap()))
        })
    }

    fn moves() -> impl Strategy<Value = Option<Direction>> {
        prop::option::of(select(&Direction::ALL[..]))
    }

    fn check_invariants(&self) {
        let tiles = self.maze().positions().filter_map(|at| self.tile(at));
        assert_eq!(tiles.filter(|tile| tile.is_fruit()).count(), self.fruit_left());
        assert!(self.fruit_left() > 0 || self.is_over());
        assert_eq!(self.tile(self.position()), Some(Tile::Floor));
        assert!(self.monsters().iter().all(|m| self.tile(m.position()) != Some(Tile::Wall)));
        assert!(self.invincible_steps() < pacman::INVINCIBLE_STEPS);
        let is_met =
            self.monsters().iter().any(|m| m.position() == self.position() && !m.is_harmless());
        assert!(is_met || !self.is_over());
    }
}

impl Checked for Jogo {
    fn configs() -> impl Strategy<Value = vinte_um::Config> {
        let deals = select(&[Distribuicao::UmaCarta, Distribuicao::DuasCartas][..]);
        let stacks = vec(select(Carta::todas().collect::<Vec<_>>()), 0..12);
        (100..5000_i64, deals, stacks).prop_map(|(centavos, deal, stack)| {
            let config = vinte_um::Config::default().with_distribuicao(deal);
            config
                .with_deposito(Dinheiro::de_centavos(centavos))
                .unwrap()
                .with_pilha(stack)
                .unwrap()
        })
    }

    fn moves() -> impl Strategy<Value = Jogada> {
        prop_oneof![
            50 => (-100..1500_i64).prop_map(|centavos| Jogada::Apostar(Dinheiro::de_centavos(centavos))),
            50 => select(&[Opcao::Manter, Opcao::Carta, Opcao::Desistir][..]).prop_map(Jogada::Escolher),
            1 => Just(Jogada::Sair),
        ]
    }

    fn check_invariants(&self) {
        let jogador = self.jogador();
        assert!(jogador.saldo().centavos() >= 0);
        assert_eq!(jogador.deposito().checked_add(jogador.resultado()), Some(jogador.saldo()));
        assert!(self.is_over() || jogador.saldo() >= vinte_um::APOSTA_MINIMA);
        let Some(partida) = self.partida() else { return };
        assert_eq!(partida.numero(), jogador.partidas() + u64::from(self.em_partida()));
        assert!(!self.em_partida() || partida.oponente().cartas().len() == 1);
        let cards = [partida.mao().cartas(), partida.oponente().cartas()].concat();
        assert!((0..cards.len()).all(|n| !cards[..n].contains(&cards[n])));
    }
}

impl Checked for board_game::Game {
    fn configs() -> impl Strategy<Value = board_game::Config> {
        let settings = (10..16_usize, 2..=4_usize, 1..40_u32, vec(1..=6_u8, 0..12));
        settings.prop_map(|(squares, players, rounds, dice)| {
            let config = board_game::Config::default().with_squares(squares).unwrap();
            let config = config.with_players(players).unwrap().with_rounds(rounds).unwrap();
            config.with_dice(dice).unwrap()
        })
    }

    fn moves() -> impl Strategy<Value = board_game::Move> {
        use board_game::Direction::{Anticlockwise, Clockwise};
        use board_game::Move::{Go, Roll};
        select(&[Roll, Roll, Go(Clockwise), Go(Anticlockwise)][..])
    }

    fn check_invariants(&self) {
        let board = self.board();
        let held: usize = self.standings().iter().map(|one| one.owned() + one.marked()).sum();
        assert_eq!(held + self.free_square_count(), board.len());
        assert_eq!(board.iter().filter(|square| square.holder().is_some()).count(), held);
        for player in self.players() {
            let index = self.piece_handle(player).and_then(|handle| board.index_of(handle));
            assert_eq!(index.map(|index| index + 1), self.piece(player));
        }
        assert!(self.round() <= self.config().rounds());
        assert_eq!(self.is_over(), self.current_player().is_none());
    }
}

#[test]
fn pacman() {
    check::<pacman::Game>();
}

#[test]
fn vinte_um() {
    check::<Jogo>();
}

#[test]
fn board_game() {
    check::<board_game::Game>();
}
