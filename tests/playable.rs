//! What the three games share.

mod common;

use fliperama::board_game::{self, Setup, Square};
use fliperama::vinte_um::{self, Dinheiro, Jogada, Opcao};
use fliperama::{Jogo, Playable, pacman};

/// Plays to the end, and checks the list of moves in every position.
fn play_out<G: Playable>(mut game: G, choose: impl Fn(usize) -> usize) -> G {
    for turn in 0..100_000 {
        let listing = allocation_counter::measure(|| _ = game.legal_moves().into_iter().count());
        assert_eq!(listing.count_total, 0);
        let moves = game.legal_moves();
        assert_eq!(moves.is_empty(), game.is_over());
        assert_eq!(moves.is_empty(), game.to_move().is_none());
        if moves.is_empty() {
            return game;
        }
        for (index, next) in moves.into_iter().enumerate() {
            assert!(!moves[..index].contains(&next), "{moves:?}");
            game.clone().play(next).unwrap();
        }
        game.play(moves[choose(turn) % moves.len()]).unwrap();
    }
    panic!("the game does not end");
}

fn always_ends<G: Playable>() {
    for seed in 0..20 {
        let start = G::new(G::Config::default(), seed);
        let mut end = play_out(start.clone(), |_| 0);
        assert!(end.play(start.legal_moves()[0]).is_err());
        assert_eq!(end.payoff(9), 0.0);
        play_out(start, |turn| turn * turn / 3 + seed as usize);
    }
}

#[test]
fn every_listed_move_is_legal_and_the_first_ones_lead_to_an_end() {
    always_ends::<pacman::Game>();
    always_ends::<Jogo>();
    always_ends::<board_game::Game>();
}

#[test]
fn three_bets_stand_for_all() {
    let bets = |centavos| {
        let config = vinte_um::Config::default().with_deposito(Dinheiro::de_centavos(centavos));
        let moves = Jogo::new(config.unwrap(), 0).legal_moves();
        assert_eq!(moves.last(), Some(&Jogada::Sair));
        let amount =
            |next| if let Jogada::Apostar(bet) = next { Some(bet.centavos()) } else { None };
        moves.into_iter().filter_map(amount).collect::<Vec<_>>()
    };
    assert_eq!(bets(20_001), [20_001, 10_000, 100]);
    assert_eq!(bets(201), [201, 100]);
    assert_eq!(bets(100), [100]);
}

#[test]
fn a_payoff_is_the_score_the_gain_or_the_win() {
    let game = play_out(pacman::Game::new(Default::default(), 1), |turn| turn / 5);
    assert!(game.score() > 0 && game.payoff(0) == game.score() as f64);

    let mut jogo = Jogo::new(Default::default(), 1);
    jogo.apostar(Dinheiro::de_centavos(1050)).unwrap();
    jogo.escolher(Opcao::Desistir).unwrap();
    assert_eq!(jogo.payoff(0), -10.5);

    let payoffs = |board: &str| {
        let mut setup = Setup::new(board.chars().filter_map(Square::from_char), [1, 1, 1]);
        setup.current_player = None;
        let config = board_game::Config::default().with_rounds(1).unwrap().with_setup(setup);
        let game = board_game::Game::new(config.unwrap(), 0);
        [0, 1, 2].map(|seat| game.payoff(seat))
    };
    assert_eq!(payoffs("..B......."), [-1.0, 1.0, -1.0]);
    assert_eq!(payoffs("A.B......."), [1.0, 1.0, -1.0]);
    assert_eq!(payoffs("A.B.C....."), [0.0; 3]);
}

#[test]
fn seats_count_from_0() {
    let mut game = board_game::Game::new(Default::default(), 0);
    for seat in [0, 0, 1, 1, 0] {
        assert_eq!((game.to_move(), game.payoff(seat)), (Some(seat), 0.0));
        game.play(game.legal_moves()[0]).unwrap();
    }
}

#[test]
fn the_monte_carlo_example_plays_all_three_games_well() {
    use common::programs::{built_example, run};
    let output = run(&mut std::process::Command::new(built_example("monte_carlo")), "").success();
    let payoff = |line: &str| line.split(": ").nth(1)?.split(' ').next()?.parse::<f64>().ok();
    let payoffs: Vec<f64> = output.lines().filter_map(payoff).collect();
    let [pacman, _cards, board] = payoffs[..] else {
        panic!("three games were not played: {output}")
    };
    assert!(pacman >= 100.0, "{output}");
    assert_eq!(board, 1.0, "{output}");
}
