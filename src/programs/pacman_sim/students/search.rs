//! Which of a submission's files is the bot. A wrong guess would give a wrong score with no sign of it,
//! so where the signs do not single one out, there is no bot.

use std::path::Path;

use fliperama::words::Message;

use super::code_file::CodeFile;
use crate::programs::{class, text};

/// The names by which a student can say which file is the bot.
const BOT_NAMES: [&str; 2] = ["bot", "main"];
/// In a path, these words mark what is beside the bot.
const SIDE_WORDS: [&str; 18] = [
    "antigo", "backup", "bak", "copia", "copy", "example", "examples", "exemplo", "exemplos",
    "old", "test", "teste", "testes", "tests", "train", "training", "treinar", "treino",
];
const MAX_LISTED: usize = 6;

pub struct Found<'f, 'a> {
    pub bot: &'f CodeFile<'a>,
    /// If other files looked like bots too, it says which one was chosen.
    pub choice: Option<Message>,
}

pub fn find_bot<'f, 'a>(all: &'f [CodeFile<'a>]) -> Result<Found<'f, 'a>, Message> {
    // Python needs no `main`, so any script may be meant.
    let mut files: Vec<&CodeFile> = all.iter().collect();
    files.retain(|file| file.is_program || file.source.is_none() && text::is_visible(&file.text));
    keep_if_any(&mut files, |file| file.with_helpers(all).iter().any(|used| used.reads_input));
    keep_if_any(&mut files, |file| file.is_program);
    keep_if_any(&mut files, |file| file.source.is_none_or(|source| source.is_named_as_code));
    keep_if_any(&mut files, |file| !is_beside_the_bot(file.path()));
    let likely = files.clone();

    keep_if_any(&mut files, |file| BOT_NAMES.contains(&&*file.stem()));
    keep_if_any(&mut files, |file| file.reads_input);
    if files.iter().all(|file| file.path().file_name() == files[0].path().file_name()) {
        files = latest_version(&files);
    }
    if files.iter().all(|file| file.text == files[0].text && file.with_helpers(all).len() == 1) {
        files.truncate(1);
    }

    match files[..] {
        [bot] => Ok(Found { bot, choice: choice(bot, likely) }),
        [] if all.is_empty() => Err(message!(
            "a entrega não tem nenhum arquivo de C, Java ou Python",
            "the submission has no file of C, Java or Python"
        )),
        [] => Err(message!(
            "os arquivos estão vazios, ou não têm `main`",
            "the files are empty, or have no `main`"
        )),
        _ => {
            let names = listed(&files);
            Err(message!(
                "não dá para saber qual arquivo é o bot: {names}. Deixe só um, ou chame só um de bot.c, Bot.java ou bot.py",
                "cannot tell which file is the bot: {names}. Leave only one, or name only one bot.c, Bot.java or bot.py"
            ))
        }
    }
}

fn keep_if_any<T: Copy>(items: &mut Vec<T>, is_better: impl Fn(T) -> bool) {
    if items.iter().any(|&item| is_better(item)) {
        items.retain(|&item| is_better(item));
    }
}

fn is_beside_the_bot(path: &Path) -> bool {
    let path = path.to_string_lossy();
    let plain = text::normalized(&path);
    let mut words = plain.split(|c: char| !c.is_alphabetic());
    path.ends_with("Test.java") || words.any(|word| SIDE_WORDS.contains(&word))
}

/// Of files with one name: the newest if the download has dates, and then the one nearest the top.
fn latest_version<'f, 'a>(files: &[&'f CodeFile<'a>]) -> Vec<&'f CodeFile<'a>> {
    let newest = class::newest(files, |file| vec![file.file]);
    let mut files: Vec<&CodeFile> = newest.into_iter().copied().collect();
    let depth = |file: &CodeFile| file.path().iter().count();
    let least_depth = files.iter().map(|file| depth(file)).min();
    files.retain(|file| Some(depth(file)) == least_depth);
    files
}

fn choice(bot: &CodeFile, mut likely: Vec<&CodeFile>) -> Option<Message> {
    likely.retain(|file| file.text != bot.text);
    let name = text::name(bot.path());
    let others = listed(&likely);
    (!likely.is_empty()).then(|| {
        message!(
            "o bot é {name}, e não {others}",
            "the bot is taken to be {name}, and not {others}"
        )
    })
}

fn listed(files: &[&CodeFile]) -> String {
    let mut names: Vec<String> = files.iter().map(|file| text::name(file.path())).collect();
    if names.len() > MAX_LISTED {
        names.splice(MAX_LISTED.., ["...".to_owned()]);
    }
    names.join(", ")
}
