//! `--class`: from a course's download to a bot for each student, and their feedback back.
//!
//! `search` finds the bot among a student's files, `bot` builds and starts it, and `out_folder` writes
//! what the teacher gets.

mod bot;
mod code_file;
mod feedback;
mod out_folder;
mod python;
mod search;
mod work;

use std::convert::Infallible;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use fliperama::words::Message;

use self::bot::Builder;
pub use self::bot::StudentBot;
pub use self::feedback::Feedback;
pub use self::out_folder::OutFolder;
use crate::programs::class::{Class, Student};
use crate::programs::cli::{self, Fallible, lang};
use crate::programs::terminal::signals;
use crate::programs::{parallel, text};

#[derive(clap::Args)]
#[command(next_help_heading = lang().pick("Uma turma", "A class"))]
pub struct ClassOptions {
    #[arg(long, value_name = "CLASS", conflicts_with_all = ["record", "moves"], help = lang().pick(
        "O que o Moodle ou o VPL baixou, em zip ou em pasta; cada entrega é um bot em C, Java ou Python",
        "The download from Moodle or VPL, as a zip or a folder; each submission is a bot in C, Java or Python",
    ))]
    pub class: Option<PathBuf>,
    #[arg(long, value_name = "DIR", requires = "class", help = lang().pick(
        "Uma pasta para a tabela, o relatório e o zip com os comentários para cada aluno",
        "A folder for the table, the report and the zip with each student's feedback",
    ))]
    pub out: Option<PathBuf>,
    #[arg(long, requires = "class", help = lang().pick(
        "Roda as entregas com todas as suas permissões: elas podem ler e apagar os seus arquivos",
        "Run the submissions with all of your rights: they can read and delete your files",
    ))]
    unconfined: bool,
}

/// A class that has been listed, and not built yet.
pub struct Download {
    class: Class,
    builder: Builder,
}

/// One student, with a bot or with the reason for having none.
pub struct Entry {
    pub name: String,
    pub student: Student,
    pub bot: Result<StudentBot, Refusal>,
}

/// Why a student has no bot that can play.
pub struct Refusal {
    /// One line.
    pub reason: Message,
    /// What the compiler said.
    pub details: String,
    pub is_the_machines_fault: bool,
}

impl From<Message> for Refusal {
    fn from(reason: Message) -> Self {
        let reason = Message::new(|lang| text::one_line(reason.text(lang)));
        Self { reason, details: String::new(), is_the_machines_fault: false }
    }
}

impl ClassOptions {
    pub fn open(&self) -> Fallible<Option<Download>> {
        self.class.as_deref().map(|path| Download::open(path, self.unconfined)).transpose()
    }
}

impl Download {
    fn open(path: &Path, is_unconfined: bool) -> Fallible<Self> {
        let class = Class::open(path)?;
        for notice in &class.notices {
            cli::warn(notice.clone());
        }
        Ok(Self { class, builder: Builder::new(path, is_unconfined)? })
    }

    /// Builds every submission. One that fails costs the others nothing.
    pub fn build(&self, threads: usize) -> Fallible<Vec<Entry>> {
        let count = self.class.submissions.len() as u64;
        let progress = cli::progress_bar(count, message!("entregas", "submissions"));
        let mut entries = Vec::new();
        let take = |batch: Vec<Option<Entry>>| {
            progress.inc(batch.len() as u64);
            for entry in batch.into_iter().flatten().filter(|_| !signals::has_come()) {
                if let Some(notice) = entry.notice() {
                    progress.suspend(|| cli::warn(notice.prefixed_with(&entry.name)));
                }
                entries.push(entry);
            }
            ControlFlow::<Infallible>::Continue(())
        };
        let build = |index| (!signals::has_come()).then(|| self.entry(index as usize));
        _ = parallel::in_order(count, 1, threads, build, take)?;
        progress.finish_and_clear();
        if signals::has_come() {
            return Err(message!(
                "interrompido antes do primeiro jogo",
                "interrupted before the first game"
            )
            .into());
        }
        Ok(entries)
    }

    fn entry(&self, index: usize) -> Entry {
        let submission = &self.class.submissions[index];
        let bot = self.builder.build(submission).unwrap_or_else(|error| {
            Err(Refusal { is_the_machines_fault: true, ..error.message().into() })
        });
        Entry { name: self.name_of(&submission.student), student: submission.student.clone(), bot }
    }

    /// Students who share a name are told apart by Moodle's numbers, which the teacher can look up.
    fn name_of(&self, student: &Student) -> String {
        let submissions = self.class.submissions.iter();
        let namesakes = submissions.filter(|other| other.student.name == student.name).count();
        match student.id {
            Some(id) if namesakes > 1 => format!("{} ({id})", student.name),
            _ => student.name.clone(),
        }
    }
}

impl Entry {
    /// What the teacher should hear before the games, which may take long.
    fn notice(&self) -> Option<Message> {
        match &self.bot {
            Ok(bot) => bot.choice.clone(),
            Err(refusal) => Some(message!(
                "fica sem pontuação: {reason}",
                "gets no score: {reason}",
                reason = refusal.reason
            )),
        }
    }
}
