//! The board game of the second assignment: you are player 1, against the computer.
//!
//!     cargo run --example board_game

use std::error::Error;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use fliperama::board_game::{Config, Direction, Game, choose_direction};
use fliperama::words::{Lang, board_game as words};

fn main() -> Result<(), Box<dyn Error>> {
    let config = Config::default().with_squares(12)?.with_players(2)?.with_rounds(15)?;
    let seed = RandomState::new().hash_one(());
    let mut game = Game::new(config, seed);
    println!("{}", words::rules(Lang::Pt));

    // There is no current player once the game is over.
    while let Some(player) = game.current_player() {
        let round = game.round();
        let die = game.roll()?;
        let direction = if player.number() == 1 {
            show_board(&game);
            let Some(direction) = ask_direction(&game, die)? else { break };
            direction
        } else {
            choose_direction(&game)?
        };
        let report = game.move_piece(direction)?;
        println!("{}", words::report(round, &report, Lang::Pt));
    }

    show_board(&game);
    println!("{}", words::verdict(&game, Lang::Pt));
    Ok(())
}

/// The board is a `CircularList` of squares. Each piece is shown below its square.
fn show_board(game: &Game) {
    println!();
    for square in game.board() {
        print!("{square}");
    }
    println!();
    for player in game.players() {
        if let Some(square) = game.piece(player) {
            println!("{:>square$}", player.number());
        }
    }
}

/// Shows where each way leads, and asks for one. `None` means that the player has left.
fn ask_direction(game: &Game, die: u8) -> Result<Option<Direction>, Box<dyn Error>> {
    println!("Você tirou {die}.");
    println!("  h: {}", words::prospect(game.preview(Direction::Clockwise)?, Lang::Pt));
    println!("  a: {}", words::prospect(game.preview(Direction::Anticlockwise)?, Lang::Pt));
    loop {
        print!("Horário (h), anti-horário (a) ou sair (s)? ");
        io::stdout().flush()?;
        match io::stdin().lines().next().transpose()?.as_deref().map(str::trim) {
            Some("h") => return Ok(Some(Direction::Clockwise)),
            Some("a") => return Ok(Some(Direction::Anticlockwise)),
            Some("s") | None => return Ok(None),
            Some(_) => {}
        }
    }
}
