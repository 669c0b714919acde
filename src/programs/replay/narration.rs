//! The two turn-based games, told with the same sentences as a live game.

use std::io::{self, Write};

use fliperama::board_game::{Event, Game};
use fliperama::record::{Playback, Recordable};
use fliperama::vinte_um::{Jogada, Jogo};
use fliperama::words::vinte_um::{self, without_currency};
use fliperama::words::{Label, Lang, board_game};

use crate::programs::board_tables;

/// A game whose record can be told as text. Every text but that of `state_text` ends with a newline.
pub trait Narrated: Recordable {
    fn opening(&self, lang: Lang) -> String;
    /// Plays the next move and tells it, or gives `None` if no move is left.
    fn tell_next(playback: &mut Playback<Self>, lang: Lang) -> Option<String>;
    fn closing(&self, lang: Lang) -> String;
    /// The game as it stands.
    fn state_text(&self, lang: Lang) -> String;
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
    while steps.is_none_or(|steps| playback.position() < steps) {
        let Some(lines) = G::tell_next(playback, lang) else { break };
        write!(out, "{lines}")?;
    }
    match steps {
        Some(_) => writeln!(out, "\n{}", playback.game().state_text(lang)),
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
        let (_, event) = playback.forward()?;
        Some(match event {
            Event::Moved(report) => board_game::report(round, &report, lang) + "\n",
            _ => String::new(),
        })
    }

    fn closing(&self, lang: Lang) -> String {
        format!("\n{}\n\n{}\n", board_tables::summary(self, lang), board_game::verdict(self, lang))
    }

    fn state_text(&self, lang: Lang) -> String {
        let mut lines = vec![board_game::heading(self, lang), board_game::text(self)];
        if let (Some(player), Some(die)) = (self.current_player(), self.die()) {
            lines.push(board_game::rolled(player, die, lang));
        }
        lines.join("\n")
    }
}

impl Narrated for Jogo {
    fn opening(&self, lang: Lang) -> String {
        let title = vinte_um::title(lang);
        let jogador = self.jogador();
        let name = answer(Label::AskName, jogador.nome(), lang);
        let deposit = answer(Label::AskDeposit, &without_currency(jogador.deposito()), lang);
        format!("{title}\n{name}{deposit}")
    }

    fn tell_next(playback: &mut Playback<Self>, lang: Lang) -> Option<String> {
        let before = playback.game().clone();
        let (jogada, partida) = playback.forward()?;
        let mut text = dialogue(&before, jogada, lang);
        if let Some(partida) = partida {
            text += &vinte_um::after(jogada, &partida, playback.game(), lang);
            text += "\n";
        }
        Some(text)
    }

    fn closing(&self, lang: Lang) -> String {
        vinte_um::closing(self, lang) + "\n"
    }

    fn state_text(&self, lang: Lang) -> String {
        vinte_um::text(self, lang)
    }
}

/// The questions and answers that led to a move.
fn dialogue(jogo: &Jogo, jogada: Jogada, lang: Lang) -> String {
    // Nobody is asked to play again before the first hand.
    let again = |reply: Label| match jogo.partida() {
        Some(_) => answer(Label::AskAgain, reply.text(lang), lang),
        None => String::new(),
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
