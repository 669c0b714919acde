//! One Monte Carlo player for all three games: `cargo run --release --example monte_carlo`.
//!
//! It knows nothing about a game but what `Playable` tells. It tries each legal move in random
//! futures, and makes the one whose futures pay best.

use fliperama::{Jogo, Playable, board_game, pacman};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const FUTURES: usize = 40;
const MOVES_IN_A_FUTURE: usize = 40;
/// A good Pac-Man, or a lucky gambler, could go on for very long.
const MOVES_IN_A_GAME: usize = 300;

fn main() {
    println!("Pac-Man: {} points", play::<pacman::Game>(1));
    println!("Vinte e Um: {:+.2} reais", play::<Jogo>(1));
    println!("The board game, against random moves: {:+}", play::<board_game::Game>(1));
}

/// The search plays seat 0, and gives its payoff. Any other seat moves at random.
fn play<G: Playable>(seed: u64) -> f64 {
    let mut game = G::new(G::Config::default(), seed);
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(!seed);
    for _ in 0..MOVES_IN_A_GAME {
        let next = match game.to_move() {
            Some(0) => best_move(&game, 0, &mut rng),
            Some(_) => random_move(&game, &mut rng),
            None => break,
        };
        game.play(next).expect("the move is legal");
    }
    game.payoff(0)
}

fn best_move<G: Playable>(game: &G, seat: usize, rng: &mut Xoshiro256PlusPlus) -> G::Move {
    let scored = game.legal_moves().into_iter().map(|next| {
        let total: f64 = (0..FUTURES).map(|_| imagine(game, next, rng).payoff(seat)).sum();
        (total, next)
    });
    let (_, best) = scored.max_by(|a, b| a.0.total_cmp(&b.0)).expect("the game is not over");
    best
}

/// One future that starts with this move.
fn imagine<G: Playable>(game: &G, first: G::Move, rng: &mut Xoshiro256PlusPlus) -> G {
    let mut future = game.clone();
    // Without a new seed, the copy would show the real cards, dice and turns to come.
    future.reseed(rng.random());
    future.play(first).expect("the move is legal");
    for _ in 0..MOVES_IN_A_FUTURE {
        if future.is_over() {
            break;
        }
        future.play(random_move(&future, rng)).expect("the move is legal");
    }
    future
}

fn random_move<G: Playable>(game: &G, rng: &mut Xoshiro256PlusPlus) -> G::Move {
    let moves = game.legal_moves();
    moves[rng.random_range(0..moves.len())]
}
