//! The order of the questions.

use std::io;

use crossterm::terminal;
use fliperama::record::Recorder;
use fliperama::vinte_um::{Config, Jogada, Jogo, Opcao, Partida};

use crate::common::console::{Console, Question};
use crate::common::keys::Key;
use crate::common::lang::Lang;
use crate::common::vinte_um::words::{Words, without_currency};
use crate::{answers, drawing, hints};

pub enum Arrival {
    Seated(Config),
    /// The input ended before the deposit; the name may be empty.
    Left {
        name: String,
    },
}

pub struct Table<'a> {
    pub words: Words,
    console: &'a mut Console,
    shows_hints: bool,
}

impl<'a> Table<'a> {
    pub fn new(console: &'a mut Console, lang: Lang, shows_hints: bool) -> Self {
        let words = Words { lang, has_accents: console.screen.is_none_or(|screen| screen.unicode) };
        let table = Self { words, console, shows_hints };
        table.console.rules = table.fitted(hints::rules(words));
        table
    }

    /// Asks for the name and the deposit.
    pub fn welcome(&mut self, config: Config) -> io::Result<Arrival> {
        let words = self.words;
        self.console.say(words.title())?;
        if self.console.screen.is_some() {
            self.console
                .say(words.pick("Digite ? para ver as regras.", "Type ? for the rules."))?;
        }
        let name = |answer: &str| answers::name(words, config.clone(), answer);
        let Some(config) = self.console.ask(Question::new(&words.ask_name()), name)? else {
            return Ok(Arrival::Left { name: String::new() });
        };
        let deposit = |answer: &str| answers::deposit(words, config.clone(), answer);
        let seated = self.console.ask(ask_amount(&words.ask_deposit()), deposit)?;
        Ok(seated.map_or_else(|| Arrival::Left { name: config.nome().into() }, Arrival::Seated))
    }

    /// Plays until the game or the input ends.
    pub fn play(&mut self, recorder: &mut Recorder<Jogo>) -> io::Result<()> {
        while !recorder.game().is_over() {
            let played = if recorder.game().em_partida() {
                self.choose(recorder)
            } else {
                self.bet(recorder)
            };
            let Some(jogada) = played? else { break };
            self.show(jogada, recorder.game())?;
        }
        Ok(())
    }

    /// Starts the next hand, unless the player leaves or the input ends.
    fn bet(&mut self, recorder: &mut Recorder<Jogo>) -> io::Result<Option<Jogada>> {
        let words = self.words;
        if recorder.game().partida().is_some() {
            let again = |answer: &str| answers::again(words, answer);
            match self.console.ask(Question::new(&words.ask_again()), again)? {
                Some(true) if self.console.screen.is_some() => self.console.say("")?,
                Some(true) => {}
                Some(false) => {
                    return recorder.play(Jogada::Sair).map(|_| None).map_err(io::Error::other);
                }
                None => return Ok(None),
            }
        }
        let (jogo, prompt) = (recorder.game(), words.ask_bet());
        let last = jogo.partida().map(Partida::aposta).filter(|_| self.console.screen.is_some());
        let offer = match last {
            Some(last) if last <= jogo.jogador().saldo() => words.pick(
                format!(" (ENTER repete a aposta de {last})"),
                format!(" (ENTER repeats the bet of {last})"),
            ),
            _ => String::new(),
        };
        self.console.say(words.next_hand(jogo) + &offer)?;
        let last = last.map(without_currency).unwrap_or_default();
        let question = Question { shortcuts: &[(Key::Enter, &last)], ..ask_amount(&prompt) };
        self.console.ask(question, |answer| {
            let jogada = Jogada::Apostar(answers::amount(words, answer)?);
            recorder.play(jogada).map(|_| jogada).map_err(|error| answers::bad_bet(words, error))
        })
    }

    fn choose(&mut self, recorder: &mut Recorder<Jogo>) -> io::Result<Option<Jogada>> {
        let words = self.words;
        if let Some(analise) = self.shows_hints.then(|| recorder.game().analise()).flatten() {
            self.console.say(hints::explain(words, &analise))?;
        }
        self.console.ask(Question::new(&words.ask_choice()), |answer| {
            let jogada = Jogada::Escolher(answers::choice(words, answer)?);
            recorder.play(jogada).map(|_| jogada).map_err(|error| error.to_string())
        })
    }

    fn show(&self, jogada: Jogada, jogo: &Jogo) -> io::Result<()> {
        let Some(partida) = jogo.partida() else { return Ok(()) };
        // Giving up turns no card over.
        if let Some(screen) =
            self.console.screen.filter(|_| jogada != Jogada::Escolher(Opcao::Desistir))
        {
            self.console.say(drawing::table(partida, self.words, screen))?;
        }
        self.console.say(self.fitted(self.words.after(jogada, partida, jogo)))
    }

    /// Some sentences pass 80 columns, and a terminal would break them in the middle of a word.
    pub fn fitted(&self, text: String) -> String {
        match self.console.screen.and_then(|_| terminal::size().ok()) {
            Some((columns @ 1.., _)) => drawing::wrapped(&text, columns.into()),
            _ => text,
        }
    }
}

fn ask_amount(prompt: &str) -> Question<'_> {
    Question { echo: answers::as_read, ..Question::new(prompt) }
}
