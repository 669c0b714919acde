//! The order of the questions.

use std::io;

use crossterm::terminal;
use fliperama::record::Recorder;
use fliperama::settings::Settings;
use fliperama::vinte_um::{Config, Jogada, Jogo, Opcao, Partida};
use fliperama::words::{Explain, Label, Lang, vinte_um as words};

use super::{answers, drawing};
use crate::programs::terminal::console::{Console, Question};
use crate::programs::terminal::keys::Key;
use crate::programs::text::wrap;

pub enum Arrival {
    Seated(Box<Recorder<Jogo>>),
    /// The input ended before the deposit; the name may be empty.
    Left {
        name: String,
    },
}

pub struct Table<'a> {
    lang: Lang,
    console: &'a mut Console,
    shows_hints: bool,
}

impl<'a> Table<'a> {
    pub fn new(console: &'a mut Console, lang: Lang, shows_hints: bool) -> Self {
        let table = Self { lang, console, shows_hints };
        let leaving = lang.pick(
            "Para encerrar o jogo a qualquer momento, digite sair ou aperte ESC.",
            "To end the game at any time, type quit or press ESC.",
        );
        table.console.rules = table.fitted(format!("{}\n{leaving}", words::rules(lang)));
        table
    }

    /// Asks for the name and the deposit, unless the flags have given them.
    pub fn welcome(
        &mut self,
        mut config: Config,
        given: &Settings<Config>,
        seed: u64,
    ) -> io::Result<Arrival> {
        let lang = self.lang;
        self.console.say(words::title(lang))?;
        if self.console.screen.is_some() {
            self.console.say(lang.pick("Digite ? para ver as regras.", "Type ? for the rules."))?;
        }
        if !given.has("nome") {
            let question =
                Question { takes_any_word: true, ..Question::new(Label::AskName.text(lang)) };
            match self
                .console
                .ask(question, |answer| answers::name(lang, config.clone(), answer))?
            {
                Some(named) => config = named,
                None => return Ok(Arrival::Left { name: String::new() }),
            }
        }
        if !given.has("deposito") {
            let question = ask_amount(Label::AskDeposit.text(lang));
            match self
                .console
                .ask(question, |answer| answers::deposit(lang, config.clone(), answer))?
            {
                Some(funded) => config = funded,
                None => return Ok(Arrival::Left { name: config.nome().into() }),
            }
        }
        Ok(Arrival::Seated(Recorder::new(config, seed).into()))
    }

    /// Reminds the player of a saved game where he stood.
    pub fn welcome_back(&mut self, recorder: Recorder<Jogo>) -> io::Result<Arrival> {
        let jogo = recorder.game();
        let lang = self.lang;
        self.console.say(words::title(lang))?;
        self.console.quote(format!("{}{}", Label::AskName.text(lang), jogo.jogador().nome()))?;
        self.console.say(format!("{}: {}", Label::Balance.text(lang), jogo.jogador().saldo()))?;
        if let Some(aposta) = jogo.partida().filter(|_| jogo.em_partida()).map(Partida::aposta) {
            self.console.say(words::next_hand(jogo, lang))?;
            self.console
                .say(Label::AskBet.text(lang).to_owned() + &words::without_currency(aposta))?;
            self.show(Jogada::Apostar(aposta), jogo)?;
        }
        Ok(Arrival::Seated(recorder.into()))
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
        let lang = self.lang;
        if recorder.game().partida().is_some() {
            let again = |answer: &str| answers::again(lang, answer);
            match self.console.ask(Question::new(Label::AskAgain.text(lang)), again)? {
                Some(true) if self.console.screen.is_some() => self.console.say("")?,
                Some(true) => {}
                Some(false) => {
                    return recorder.play(Jogada::Sair).map(|_| None).map_err(io::Error::other);
                }
                None => return Ok(None),
            }
        }
        let jogo = recorder.game();
        let prompt = Label::AskBet.text(lang);
        let last = jogo.partida().map(Partida::aposta).filter(|_| self.console.screen.is_some());
        let offer = match last {
            Some(last) if last <= jogo.jogador().saldo() => {
                message!(" (ENTER repete a aposta de {last})", " (ENTER repeats the bet of {last})")
                    .explain(lang)
            }
            _ => String::new(),
        };
        self.console.say(words::next_hand(jogo, lang) + &offer)?;
        let last = last.map(words::without_currency).unwrap_or_default();
        let question = Question { shortcuts: &[(Key::Enter, &last)], ..ask_amount(prompt) };
        self.console.ask(question, |answer| {
            let jogada = Jogada::Apostar(answers::amount(lang, answer)?);
            recorder.play(jogada).map(|_| jogada).map_err(|error| answers::bad_bet(lang, error))
        })
    }

    fn choose(&mut self, recorder: &mut Recorder<Jogo>) -> io::Result<Option<Jogada>> {
        let lang = self.lang;
        if let Some(analise) = self.shows_hints.then(|| recorder.game().analise()).flatten() {
            self.console.say(drawing::hint(&analise, lang))?;
        }
        self.console.ask(Question::new(&words::ask_choice(lang)), |answer| {
            let jogada = Jogada::Escolher(answers::choice(lang, answer)?);
            recorder.play(jogada).map(|_| jogada).map_err(|error| error.explain(lang))
        })
    }

    fn show(&self, jogada: Jogada, jogo: &Jogo) -> io::Result<()> {
        let Some(partida) = jogo.partida() else { return Ok(()) };
        // Giving up turns no card over.
        if let Some(screen) =
            self.console.screen.filter(|_| jogada != Jogada::Escolher(Opcao::Desistir))
        {
            self.console.say(drawing::table(partida, self.lang, screen))?;
        }
        self.console.say(self.fitted(words::after(jogada, partida, jogo, self.lang)))
    }

    /// Some sentences pass 80 columns, and a terminal would break them in the middle of a word.
    pub fn fitted(&self, text: String) -> String {
        match self.console.screen.and_then(|_| terminal::size().ok()) {
            Some((columns @ 1.., _)) => wrap(&text, columns.into()).join("\n"),
            _ => text,
        }
    }
}

fn ask_amount(prompt: &str) -> Question<'_> {
    Question { echo: answers::as_read, ..Question::new(prompt) }
}
