//! Showing Vinte e Um, live or replayed.

pub mod summary;
pub mod words;

use std::io::{self, Write};

use fliperama::Jogo;
use fliperama::record::{Action, Recorder};
use fliperama::vinte_um::Jogada;

use self::summary::Summary;
use self::words::{Words, without_currency};
use super::lang::Lang;

/// The `--json` line.
pub fn summary_json(game: &Jogo) -> String {
    Summary::of(game.jogador()).json()
}

/// Narrates a recorded game as its console told it.
pub fn replay(recorder: &Recorder<Jogo>, lang: Lang, out: &mut impl Write) -> io::Result<()> {
    let words = Words::new(lang);
    let mut jogo = recorder.initial_game();
    writeln!(out, "{}", words.title())?;
    writeln!(out, "{}{}", words.ask_name(), jogo.jogador().nome())?;
    writeln!(out, "{}{}", words.ask_deposit(), without_currency(jogo.jogador().deposito()))?;
    for &action in recorder.actions() {
        match action {
            Action::Reseed(seed) => jogo.reseed(seed),
            Action::Play(jogada) => {
                tell_answer(words, &jogo, jogada, out)?;
                if let Some(partida) = jogo.jogar(jogada).map_err(io::Error::other)? {
                    writeln!(out, "{}", words.after(jogada, &partida, &jogo))?;
                }
            }
        }
    }
    writeln!(out, "{}", words.closing(&jogo))
}

/// The questions and answers that led to a move.
fn tell_answer(words: Words, jogo: &Jogo, jogada: Jogada, out: &mut impl Write) -> io::Result<()> {
    match jogada {
        Jogada::Apostar(aposta) => {
            if jogo.partida().is_some() {
                writeln!(out, "{}{}", words.ask_again(), words.yes())?;
            }
            writeln!(out, "{}", words.next_hand(jogo))?;
            writeln!(out, "{}{}", words.ask_bet(), without_currency(aposta))
        }
        Jogada::Escolher(opcao) => writeln!(out, "{}{}", words.ask_choice(), words.choice(opcao)),
        Jogada::Sair if jogo.partida().is_some() => {
            writeln!(out, "{}{}", words.ask_again(), words.no())
        }
        _ => Ok(()),
    }
}
