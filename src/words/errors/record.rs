//! Why a record is refused.

use crate::record::{Forfeit, NotAMove, Note, NoteError, ViewError};
use crate::record::{MAX_ACTIONS, MAX_BYTES, MAX_DEPTH, RecordError};
use crate::words::{Explain, Lang};

portuguese! {
    RecordError: |it| record(it);
    Forfeit: |it| &it.portuguese;
    NotAMove: |_| "a resposta não é U, D, L, R nem um ponto";
    NoteError: |it| note(it);
    ViewError: |it| format!("a linha não é uma visão do Pac-Man: {}", view(it));
}

/// The error holds some causes as English text. Those name the fields of a file that was edited or
/// damaged, and are quoted as they are.
fn record(error: &RecordError) -> String {
    use RecordError::*;
    let newer = "e pede um fliperama mais novo";
    match error {
        TooLarge => format!(
            "a gravação é grande demais: os limites são {} MiB e {MAX_ACTIONS} ações",
            MAX_BYTES >> 20
        ),
        TooDeep => format!("a gravação tem mais de {MAX_DEPTH} níveis, um dentro do outro"),
        Truncated => "a gravação está incompleta: o texto acaba antes dela".into(),
        NotARecord(cause) if cause == RecordError::EMPTY => {
            "não é uma gravação do fliperama: está vazio".into()
        }
        NotARecord(cause) if cause.starts_with(RecordError::BAD_JSON) => {
            format!(
                "não é uma gravação do fliperama: o JSON tem um erro{}",
                &cause[RecordError::BAD_JSON.len()..]
            )
        }
        NotARecord(_) => {
            "não é uma gravação do fliperama, que é o arquivo que --record escreve".into()
        }
        NewerFormat(version) => format!("a gravação usa a versão {version} do formato, {newer}"),
        NewerRules(version) => format!("a gravação usa a versão {version} das regras, {newer}"),
        OtherGame(game) => format!("a gravação é de outro jogo: {game:?}"),
        Malformed(cause) => format!("a gravação está danificada (o detalhe, em inglês: {cause})"),
        IllegalAction { number, cause } => {
            format!("a ação {number} da gravação é ilegal (o detalhe, em inglês: {cause})")
        }
        WrongEnd { recorded, replayed } => {
            format!("as ações não levam ao fim gravado: levam a {replayed}, e não a {recorded}")
        }
        TooManyMonsterMoves { moves, limit } => {
            format!(
                "a gravação custa pelo menos {moves} movimentos de monstros, e o limite é {limit}"
            )
        }
        Stopped => "a leitura foi interrompida".into(),
        OutOfMemory => "não há memória suficiente para a gravação".into(),
    }
}

fn note(error: &NoteError) -> String {
    use NoteError::*;
    match error {
        TooLong => format!("a nota tem mais de {} bytes", Note::MAX_BYTES),
        NotAnObject => r#"a nota não é um objeto JSON, como {"say":"fugindo"}"#.into(),
        Malformed(cause) => format!("a nota está malformada (o detalhe, em inglês: {cause})"),
        LongSay => format!("o texto da nota tem mais de {} caracteres", Note::MAX_SAY),
        LongLabel => format!("um rótulo da nota tem mais de {} caracteres", Note::MAX_LABEL),
        UnknownColor(color) => {
            format!("a nota tem a cor {color:?}: use #rrggbb ou {}", NoteError::color_names())
        }
        RecordFull => {
            format!("uma gravação guarda até {} MiB de notas", Note::MAX_TOTAL_BYTES >> 20)
        }
    }
}

fn view(error: &ViewError) -> String {
    use ViewError::*;
    match error {
        Malformed(cause) => format!("o JSON não confere (o detalhe, em inglês: {cause})"),
        Floor => "floor deve ter um caractere para cada espaço de maze".into(),
        Size => "maze deve ter height linhas de width casas".into(),
        Maze(error) => format!("no labirinto, {}", error.explain(Lang::Pt)),
        Config(error) => error.explain(Lang::Pt),
        Setup(error) => error.explain(Lang::Pt),
    }
}
