//! Speaking to the player, in his language and within what his terminal can show.

use std::io;

use fliperama::board_game::Direction;
use fliperama::maze;

use crate::common::board_game::words;
use crate::common::console::{Console, Question};
use crate::common::keys::Key;
use crate::common::lang::{Lang, normalized, without_accents};

pub struct Dialogue {
    pub console: Console,
    pub lang: Lang,
}

impl Dialogue {
    pub fn open(lang: Lang) -> io::Result<Self> {
        let mut dialogue = Self { console: Console::open()?, lang };
        dialogue.console.rules = dialogue.legible(rules(lang));
        Ok(dialogue)
    }

    pub fn say(&self, text: impl AsRef<str>) -> io::Result<()> {
        self.console.say(self.legible(text.as_ref()))
    }

    /// Asks until `understand` takes the normalized answer, giving `help` each time that it does
    /// not. `None` means that the player has left, or that the input has ended.
    pub fn ask<T>(
        &mut self,
        prompt: &str,
        help: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        self.ask_with(&[], prompt, help, understand)
    }

    fn ask_with<T>(
        &mut self,
        shortcuts: &[(Key, &str)],
        prompt: &str,
        help: &str,
        understand: impl Fn(&str) -> Option<T>,
    ) -> io::Result<Option<T>> {
        let (prompt, help) = (self.legible(prompt), self.legible(help));
        let question = Question { shortcuts, ..Question::new(&prompt) };
        let answer = self.console.ask(question, |answer| match &*normalized(answer) {
            "s" | "sair" | "q" | "quit" | "exit" => Ok(None),
            answer => understand(answer).map(Some).ok_or_else(|| help.clone()),
        });
        answer.map(Option::flatten)
    }

    pub fn ask_direction(&mut self) -> io::Result<Option<Direction>> {
        let prompt = match self.console.screen {
            None => self.lang.pick("Sentido (h/a, ou sair)? ", "Direction (c/a, or quit)? "),
            Some(_) => self.lang.pick(
                "Sentido (h ou ->, a ou <-, ? para as regras, ou sair)? ",
                "Direction (c or ->, a or <-, ? for the rules, or quit)? ",
            ),
        };
        let help = self.lang.pick(
            "Responda h (horário), a (anti-horário) ou sair.",
            "Answer c (clockwise), a (anticlockwise) or quit.",
        );
        let [clockwise, anticlockwise] =
            Direction::ALL.map(|way| self.legible(words::direction(way, self.lang)));
        let arrows = [
            (Key::Arrow(maze::Direction::Right), &*clockwise),
            (Key::Arrow(maze::Direction::Left), &*anticlockwise),
        ];
        self.ask_with(&arrows, prompt, help, direction)
    }

    fn legible(&self, text: &str) -> String {
        match self.console.screen {
            Some(screen) if !screen.unicode => without_accents(text),
            _ => text.to_owned(),
        }
    }
}

/// Both languages are always understood, so that a script works under either.
fn direction(answer: &str) -> Option<Direction> {
    match answer.replace([' ', '-'], "").trim_start_matches("sentido") {
        "h" | "horario" | "c" | "cw" | "clockwise" => Some(Direction::Clockwise),
        "a" | "anti" | "antihorario" | "anticlockwise" | "ccw" | "counterclockwise" => {
            Some(Direction::Anticlockwise)
        }
        _ => None,
    }
}

fn rules(lang: Lang) -> &'static str {
    lang.pick(
        "Regras: ande o valor do dado, no sentido que escolher. Ao parar em uma casa:\n\
         - livre (.), você a marca (a); marcada por outro, ela volta a ficar livre;\n\
         - marcada por você, você a conquista, e ela vira sua propriedade (A);\n\
         - de outro dono, você perde a vez na próxima rodada.\n\
         Conquistar ao lado de uma casa sua cria outra, também sua, entre as duas.\n\
         Conquistar cercando uma casa de outro dono, entre duas suas, a destrói.\n\
         O jogo acaba com as rodadas, ou quando o líder tem mais casas que as do\n\
         segundo somadas às livres. Vence quem tem mais casas próprias. O desempate\n\
         é por casas marcadas, e depois por ligações (pares de casas suas vizinhas).",
        "Rules: walk as far as the die says, in either direction. If the square is:\n\
         - free (.), you mark it (a); marked by another player, it is free again;\n\
         - marked by you, you conquer it, and it becomes your property (A);\n\
         - another player's property, you lose your turn in the next round.\n\
         A conquest beside your property adds a new square of yours between the two.\n\
         A conquest that traps another's square between two of yours destroys it.\n\
         The game ends after its rounds, or when the leader owns more squares than the\n\
         runner-up's plus the free ones. Whoever owns most squares wins. Ties go to\n\
         most marked squares, and then to most links (pairs of neighbours owned).",
    )
}
