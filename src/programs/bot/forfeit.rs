//! Why a bot loses a game by a fault of its own.

use std::process::ExitStatus;
use std::time::Duration;

use fliperama::record;
use fliperama::words::{Explain, Lang, Message};

use crate::programs::process::Excess;
use crate::programs::process::crash::Errors;
use crate::programs::text;

/// The most characters of a bot's own text that a cause repeats.
const MAX_QUOTED: usize = 200;

#[derive(Debug)]
pub struct Forfeit {
    pub(super) cause: Cause,
    pub(super) errors: Errors,
}

#[derive(Debug)]
pub(super) enum Cause {
    Ended(ExitStatus),
    ClosedOutput,
    TooSlow {
        for_a_move: Duration,
        spare: Duration,
    },
    Excess(Excess),
    NotReading,
    NotAMove(String),
    LongLine,
    KeysLeftOver,
    /// This one is not the bot's fault, and must not be recorded as a forfeit.
    SystemOutOfMemory,
}

impl Forfeit {
    /// The cause as one line that is safe to show, such as "it did not answer within 1000 ms".
    pub fn cause(&self) -> Message {
        match &self.cause {
            Cause::Ended(status) => message!("ele terminou ({status})", "it ended ({status})"),
            Cause::ClosedOutput => message!("ele fechou a saída", "it closed its output"),
            Cause::TooSlow { for_a_move, spare } => {
                let limit = for_a_move.as_millis();
                match spare.as_millis() {
                    0 => message!(
                        "ele não respondeu em {limit} ms",
                        "it did not answer within {limit} ms"
                    ),
                    spare => message!(
                        "ele não respondeu em {limit} ms, e gastou os {spare} ms de reserva",
                        "it did not answer within {limit} ms, and used up its {spare} ms of spare time"
                    ),
                }
            }
            Cause::Excess(excess) => excess.message(),
            Cause::NotReading => message!("ele não lê a entrada", "it does not read its input"),
            Cause::NotAMove(line) => {
                let line = quoted(line);
                message!(
                    "ele respondeu {line}, e não U, D, L, R ou um ponto",
                    "it answered {line}, not U, D, L, R or a dot"
                )
            }
            Cause::LongLine => {
                message!("ele escreveu uma linha longa demais", "it wrote a line that is too long")
            }
            Cause::SystemOutOfMemory => message!(
                "o sistema o encerrou por falta de memória",
                "the system killed it for lack of memory"
            ),
            Cause::KeysLeftOver => message!(
                "ele escreveu mais de uma linha por passo: sobraram teclas no fim",
                "it wrote more than one line a step: keys were left over at the end"
            ),
        }
    }

    /// The cause, with the error that a crash names. What a bot had written by the time that it was
    /// killed depends on timing, so no other cause quotes it.
    pub fn describe(&self, lang: Lang) -> String {
        let cause = self.cause().explain(lang);
        match (&self.cause, &self.errors.headline) {
            (Cause::Ended(_), Some(line)) => {
                let place = self.errors.lines.iter().rev().find_map(|line| python_place(line));
                let place =
                    place.map(|place| format!(" ({})", place.text(lang))).unwrap_or_default();
                format!(
                    "{cause}; {}: {}{place}",
                    lang.pick("último erro", "last error"),
                    quoted(line)
                )
            }
            _ => cause,
        }
    }

    /// As a record keeps it. For the same reason, only a crash has its error lines there.
    pub fn to_record(&self) -> record::Forfeit {
        let forfeit = record::Forfeit::new(self.describe(Lang::Pt), self.describe(Lang::En));
        match self.cause {
            Cause::Ended(_) => forfeit.with_errors(self.errors.lines.clone()),
            _ => forfeit,
        }
    }

    pub fn is_timeout(&self) -> bool {
        matches!(self.cause, Cause::TooSlow { .. } | Cause::NotReading)
    }

    /// Whether the game must get no result at all.
    pub fn is_the_machines_fault(&self) -> bool {
        matches!(self.cause, Cause::SystemOutOfMemory)
    }

    /// Whether it was found only after the last step.
    pub fn is_after_the_game(&self) -> bool {
        matches!(self.cause, Cause::KeysLeftOver)
    }

    /// Indented lines that lead to the bug: its usual cause, and the end of the bot's standard error.
    pub fn details(&self, lang: Lang) -> Vec<String> {
        let advice = match self.cause {
            Cause::SystemOutOfMemory | Cause::Excess(_) => None,
            Cause::Ended(_) if !self.errors.lines.is_empty() => None,
            Cause::Ended(status) if status.code().is_none() => Some(lang.pick(
                "Em C, procure um acesso fora de um vetor ou um ponteiro inválido: -fsanitize=address mostra a linha.",
                "In C, look for an access outside an array or a bad pointer: -fsanitize=address shows the line.",
            )),
            Cause::Ended(_) | Cause::ClosedOutput | Cause::NotReading => Some(lang.pick(
                "Um bot lê uma linha e responde uma linha, em um laço, até a entrada acabar.",
                "A bot reads a line and answers with a line, in a loop, until its input ends.",
            )),
            Cause::TooSlow { .. } => Some(lang.pick(
                "Termine cada resposta com uma quebra de linha e um flush. Se o bot só é lento, \
                 aumente --move-timeout ou --spare-time.",
                "End each answer with a newline, and flush it. If the bot is only slow, raise \
                 --move-timeout or --spare-time.",
            )),
            Cause::NotAMove(_) | Cause::LongLine => Some(lang.pick(
                "A saída padrão é só para as respostas. Escreva o resto na saída de erros.",
                "Standard output is for the answers alone. Print the rest to standard error.",
            )),
            Cause::KeysLeftOver => Some(lang.pick(
                "Procure uma tecla escrita antes da primeira leitura, duas em um passo, ou uma \
                 depois do fim da entrada.",
                "Look for a key that is written before the first read, two in one step, or one \
                 after the input has ended.",
            )),
        };
        let advice = advice.map(|line| format!("  {line}"));
        advice.into_iter().chain(quote_errors(&self.errors.lines)).collect()
    }
}

/// A bot's error lines, indented and safe to show.
pub fn quote_errors(lines: &[String]) -> impl Iterator<Item = String> {
    lines.iter().map(|line| format!("  | {}", text::one_line(line)))
}

/// It is equal for forfeits that seem to come from the same bug, even if one was read from a record.
pub fn kind_of(forfeit: &record::Forfeit) -> String {
    let cause = forfeit.to_string();
    let before_quotation = cause.split('"').next().unwrap_or_default();
    format!("{before_quotation} {}", Errors::new(&forfeit.errors().join("\n")).signature())
}

/// The file and the line of a call in Python's traceback, unless it is a call inside a library.
fn python_place(line: &str) -> Option<Message> {
    let (path, rest) = line.trim_start().strip_prefix("File \"")?.split_once("\", line ")?;
    let number: u64 = rest.split(',').next()?.parse().ok()?;
    let libraries = ["-packages", "/lib/python", "\\Lib\\", "<frozen "];
    if libraries.iter().any(|library| path.contains(library)) {
        return None;
    }
    let file = text::one_line(path.rsplit(['/', '\\']).next()?);
    Some(message!("{file}, linha {number}", "{file}, line {number}"))
}

fn quoted(words: &str) -> String {
    let start: String = words.trim().chars().take(MAX_QUOTED).collect();
    format!("\"{}\"", text::escaped(&start))
}
