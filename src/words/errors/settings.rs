//! Why a setting is refused.

use super::{Explain, Lang};
use crate::settings::{Cause, SettingError};

portuguese! {
    SettingError: |error| setting(&error.name, &error.cause);
}

fn setting(name: &str, cause: &Cause) -> String {
    let because = |error: &dyn Explain| format!("{name}: {}", error.explain(Lang::Pt));
    match cause {
        Cause::Unknown => format!("não existe a opção {name}"),
        Cause::WrongKind => format!("{name} pede outro tipo de valor"),
        Cause::Conflict(other) => format!("{name} não pode vir com {other}"),
        Cause::Range { given, least, most } => {
            format!("{name} deve ser um número inteiro de {least} a {most}, e não {given}")
        }
        Cause::Switch(given) => format!("{name} deve ser 1 ou 0, e não {given}"),
        Cause::Die(given) => format!("{name}: um dado vai de 1 a 6, e não {given}"),
        Cause::Card(given, error) => format!("{name}: {given}: {}", error.explain(Lang::Pt)),
        Cause::Money(error) => because(error),
        Cause::Maze(error) => because(&**error),
        Cause::Difficulty(error) => because(error),
        Cause::Setup(error) => because(error),
        Cause::Pacman(error) => because(error),
        Cause::VinteUm(error) => because(error),
        Cause::BoardGame(error) => because(error),
    }
}
