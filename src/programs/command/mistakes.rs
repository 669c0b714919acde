//! What is wrong with a command line, from the facts in clap's error.

use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use fliperama::words::Message;

pub fn describe(error: &clap::Error) -> Message {
    let suggestion = match most_similar_word(error) {
        Some(word) => message!("\n\nVocê quis dizer '{word}'?", "\n\nDid you mean '{word}'?"),
        None => message!("", ""),
    };
    message!(
        "{cause}{suggestion}\n\nPara saber mais, use '--help'.",
        "{cause}{suggestion}\n\nFor more information, try '--help'.",
        cause = cause(error),
        suggestion = suggestion,
    )
}

fn most_similar_word(error: &clap::Error) -> Option<&String> {
    use ContextKind::{SuggestedArg, SuggestedSubcommand, SuggestedValue};
    let kinds = [SuggestedSubcommand, SuggestedArg, SuggestedValue];
    match kinds.into_iter().find_map(|kind| error.get(kind))? {
        ContextValue::String(word) => Some(word),
        // clap puts the best last.
        ContextValue::Strings(words) => words.last(),
        _ => None,
    }
}

fn cause(error: &clap::Error) -> Message {
    let fact = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let flag = fact(ContextKind::InvalidArg);
    let value = fact(ContextKind::InvalidValue);
    let valid = fact(ContextKind::ValidValue);
    let other = fact(ContextKind::PriorArg);
    let command = fact(ContextKind::InvalidSubcommand);
    match error.kind() {
        ErrorKind::UnknownArgument => {
            message!("opção ou argumento desconhecido: '{flag}'", "unexpected argument '{flag}'")
        }
        ErrorKind::InvalidSubcommand => {
            message!("comando desconhecido: '{command}'", "unknown command '{command}'")
        }
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            message!("falta dizer o comando", "a command is required")
        }
        ErrorKind::MissingRequiredArgument => {
            message!("falta informar {flag}", "{flag} is required")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            message!("falta o valor de '{flag}'", "a value is required for '{flag}'")
        }
        ErrorKind::InvalidValue => message!(
            "'{value}' não serve para '{flag}': use um de {valid}",
            "invalid value '{value}' for '{flag}': use one of {valid}"
        ),
        ErrorKind::ValueValidation => message!(
            "'{value}' não serve para '{flag}': {reason}",
            "invalid value '{value}' for '{flag}': {reason}",
            reason = reason_for_refusal(error)
        ),
        ErrorKind::ArgumentConflict if flag == other => {
            message!("'{flag}' só pode vir uma vez", "'{flag}' cannot be used more than once")
        }
        ErrorKind::ArgumentConflict => message!(
            "'{flag}' não pode ser usada com '{other}'",
            "'{flag}' cannot be used with '{other}'"
        ),
        ErrorKind::InvalidUtf8 => {
            message!("um dos argumentos não está em UTF-8", "one of the arguments is not UTF-8")
        }
        _ => message!(
            "'{flag}' recebeu valores de mais ou de menos",
            "'{flag}' was given too many values, or too few"
        ),
    }
}

/// Our own parsers fail with a `Message`. Any other error comes from clap's parser for whole numbers.
fn reason_for_refusal(error: &clap::Error) -> Message {
    match error.source().and_then(|cause| cause.downcast_ref::<Message>()) {
        Some(message) => message.clone(),
        None => crate::programs::cli::not_a_whole_number(),
    }
}
