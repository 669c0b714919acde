//! The two games of turns, told with the same sentences as a live game.

use std::io::{self, Write};

use fliperama::board_game::{Event, Game};
use fliperama::record::{Playback, Recordable};
use fliperama::vinte_um::{Jogada, Jogo};
use fliperama::words::vinte_um::{self, without_currency};
use fliperama::words::{Label, Lang, board_game};

use crate::programs::board_game::tables;

/// Each text but `position` is made of whole lines, with their newlines.
pub trait Narrated: Recordable {
    fn opening(&self, lang: Lang) -> String;
    /// Plays the next move and tells it, or gives `None` if no move is left.
    fn tell_next(playback: &mut Playback<Self>, lang: Lang) -> Option<String>;
    fn closing(&self, lang: Lang) -> String;
    /// The game as it stands.
    fn position(&self, lang: Lang) -> String;
}

/// Tells the whole game, or only this many moves of it.
pub fn print<G: Narrated>(
    playback: &mut Playback<G>,
    steps: Option<usize>,
    lang: Lang,
    out: &mut impl Write,
) -> io::Result<()> {
    playback.seek(0);
    write!(out, "{}", playback.game().opening(lang))?;
    while steps.is_none_or(|steps| playback.position() < steps)
        && let Some(lines) = G::tell_next(playback, lang)
    {
        write!(out, "{lines}")?;
    }
    match steps {
        Some(_) => writeln!(out, "\n{}", playback.game().position(lang)),
        None => write!(out, "{}", playback.game().closing(lang)),
    }
}

impl Narrated for Game {
    fn opening(&self, lang: Lang) -> String {
        board_game::opening(self.config(), lang) + "\n"
    }

    /// A roll is told with the move that follows it.
    fn tell_next(playback: &mut Playback<Self>, lang: Lang) -> Option<String> {
        let round = playback.game().round();
        Some(match playback.forward()?.1 {
            Event::Moved(report) => board_game::report(round, &report, lang) + "\n",
            _ => String::new(),
        })
    }

    fn closing(&self, lang: Lang) -> String {
        format!("\n{}\n\n{}\n", tables::summary(self, lang), board_game::verdict(self, lang))
    }

    fn position(&self, lang: Lang) -> String {
        let roll = self.current_player().zip(self.die());
        let roll = roll.map(|(player, die)| format!("\n{}", board_game::rolled(player, die, lang)));
        let (heading, board) = (board_game::heading(self, lang), board_game::text(self));
        format!("{heading}\n{board}{}", roll.unwrap_or_default())
    }
}

impl Narrated for Jogo {
    fn opening(&self, lang: Lang) -> String {
        let (title, jogador) = (vinte_um::title(lang), self.jogador());
        let name = answer(Label::AskName, jogador.nome(), lang);
        let deposit = answer(Label::AskDeposit, &without_currency(jogador.deposito()), lang);
        format!("{title}\n{name}{deposit}")
    }

    fn tell_next(playback: &mut Playback<Self>, lang: Lang) -> Option<String> {
        let before = playback.game().clone();
        let (jogada, partida) = playback.forward()?;
        let after = partida.map(|it| vinte_um::after(jogada, &it, playback.game(), lang) + "\n");
        Some(dialogue(&before, jogada, lang) + &after.unwrap_or_default())
    }

    fn closing(&self, lang: Lang) -> String {
        vinte_um::closing(self, lang) + "\n"
    }

    fn position(&self, lang: Lang) -> String {
        vinte_um::text(self, lang)
    }
}

/// The questions and answers that led to a move.
fn dialogue(jogo: &Jogo, jogada: Jogada, lang: Lang) -> String {
    let again = |word: Label| {
        jogo.partida().map(|_| answer(Label::AskAgain, word.text(lang), lang)).unwrap_or_default()
    };
    match jogada {
        Jogada::Apostar(aposta) => {
            let bet = answer(Label::AskBet, &without_currency(aposta), lang);
            format!("{}{}\n{bet}", again(Label::Yes), vinte_um::next_hand(jogo, lang))
        }
        Jogada::Escolher(opcao) => {
            format!("{}{}\n", vinte_um::ask_choice(lang), vinte_um::choice(opcao, lang))
        }
        Jogada::Sair => again(Label::No),
        _ => String::new(),
    }
}

fn answer(question: Label, answer: &str, lang: Lang) -> String {
    format!("{}{answer}\n", question.text(lang))
}
