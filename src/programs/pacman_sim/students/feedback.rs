//! What each student gets back. It is made from his own games alone, so it has no rank and no lead.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, MutexGuard};

use fliperama::words::{self, Explain, Message};
use tempfile::TempDir;

use super::StudentBot;
use crate::programs::class::results::FeedbackZip;
use crate::programs::cli::{Fallible, lang};
use crate::programs::pacman_sim::entrants::{Entrant, Unscored};
use crate::programs::pacman_sim::figures::Figures;
use crate::programs::pacman_sim::played::{DroppedNote, Fault, Played, Score};
use crate::programs::pacman_sim::standings::Place;
use crate::programs::pacman_sim::table::section;
use crate::programs::{files, text};

const TEXT_FILE: &str = "feedback.txt";

/// Threads add the games in any order, and what is kept does not depend on that order.
pub struct Feedback {
    /// The record of each student's worst game waits here, since its notes can take megabytes.
    records: TempDir,
    by_entrant: Vec<Mutex<Observed>>,
}

#[derive(Default)]
struct Observed {
    /// The lowest score, and then the first column that has it.
    worst: Option<(u64, u64)>,
    forfeits_by_kind: BTreeMap<String, Problem>,
    dropped_notes: Option<Problem>,
}

/// Something that went wrong in some games, as it was in the first of them.
#[derive(Default)]
struct Problem {
    games: u64,
    first_column: u64,
    description: String,
}

impl Feedback {
    pub fn new(entrants: usize) -> Fallible<Self> {
        let by_entrant = (0..entrants).map(|_| Mutex::default()).collect();
        Ok(Self { records: files::scratch_folder()?, by_entrant })
    }

    /// `column` is the seed's place among the seeds.
    pub fn add_game(&self, entrant: &Entrant, column: u64, played: &Played) -> Fallible {
        if entrant.student().is_none() {
            return Ok(());
        }
        let mut observed = self.observed(entrant);
        if let Some(fault) = &played.incidents.fault {
            let problem = observed.forfeits_by_kind.entry(fault.kind()).or_default();
            problem.add(column, || describe_fault(played.seed, fault));
        }
        if let Some(dropped) = &played.incidents.dropped_note {
            let problem = observed.dropped_notes.get_or_insert_default();
            problem.add(column, || describe_dropped_note(played.seed, dropped));
        }
        let game = (played.session.game().score(), column);
        if observed.worst.is_none_or(|worst| game < worst) {
            observed.worst = Some(game);
            let path = self.record_of(entrant);
            _ = fs::remove_file(&path);
            if let Some(record) = played.record() {
                files::write_scratch(&path, record.to_json()?)?;
            }
        }
        Ok(())
    }

    pub fn to_zip(
        &self,
        places: &[Place],
        unscored: &[Unscored],
        settings: &[Message],
    ) -> Fallible<FeedbackZip> {
        let mut zip = FeedbackZip::new();
        for place in places {
            let Some((student, bot)) = place.entrant.student() else { continue };
            zip.add(student, TEXT_FILE, self.text_for(place, bot, settings).as_bytes())?;
            // A game that outgrew its record has none.
            let path = self.record_of(place.entrant);
            if path.exists() {
                let json = fs::read_to_string(&path).map_err(|e| files::cannot_read(&path, e))?;
                zip.add(student, page_file(), files::page_with_record(&json).as_bytes())?;
            }
        }
        for student in unscored {
            zip.add(&student.student, TEXT_FILE, text_without_score(student).as_bytes())?;
        }
        Ok(zip)
    }

    fn text_for(&self, place: &Place, bot: &StudentBot, settings: &[Message]) -> String {
        let lang = lang();
        let mut about = vec![place.entrant.name.clone(), format!("Bot: {}", text::name(&bot.file))];
        about.extend(bot.choice.iter().map(|choice| format!("({})", choice.text(lang))));
        about.push(format!("SHA-256: {}", bot.digest));

        let figures = Figures::of(place);
        let columns = Figures::headings(lang).into_iter().zip(figures.columns(lang));
        let mut results: Vec<String> =
            columns.map(|(heading, figure)| format!("{heading}: {figure}")).collect();
        let endings =
            message!("como terminaram: {all}", "how they ended: {all}", all = figures.endings.0);
        results.push(endings.explain(lang));
        let best = place.results.best.map(describe_game).unwrap_or_default();
        let worst = place.results.worst.map(describe_game).unwrap_or_default();
        let page = page_file();
        results.push(message!("melhor jogo: {best}", "best game: {best}").explain(lang));
        results.push(
            message!(
                "pior jogo: {worst} (abra {page} no navegador para vê-lo)",
                "worst game: {worst} (open {page} in a browser to watch it)"
            )
            .explain(lang),
        );

        let observed = self.observed(place.entrant);
        let mut problems: Vec<&Problem> = observed.forfeits_by_kind.values().collect();
        problems.sort_by_key(|problem| problem.first_column);
        let forfeits: Vec<String> = problems.into_iter().map(Problem::in_words).collect();
        let notes: Vec<String> = observed.dropped_notes.iter().map(Problem::in_words).collect();
        let settings: Vec<String> = settings.iter().map(|phrase| phrase.explain(lang)).collect();
        [
            about.join("\n") + "\n",
            section(lang.pick("Resultados", "Results"), &results),
            section(lang.pick("Derrotas por W.O.", "Forfeits"), &forfeits),
            section(lang.pick("Notas descartadas", "Notes that were dropped"), &notes),
            section(lang.pick("Regras do torneio", "The tournament's settings"), &settings),
        ]
        .concat()
    }

    fn observed(&self, entrant: &Entrant) -> MutexGuard<'_, Observed> {
        self.by_entrant[entrant.index].lock().expect("no thread panics with the lock")
    }

    fn record_of(&self, entrant: &Entrant) -> PathBuf {
        self.records.path().join(entrant.index.to_string())
    }
}

impl Problem {
    fn add(&mut self, column: u64, describe: impl FnOnce() -> String) {
        if self.games == 0 || column < self.first_column {
            self.first_column = column;
            self.description = describe();
        }
        self.games += 1;
    }

    fn in_words(&self) -> String {
        let Self { games, description, .. } = self;
        let words = match games {
            1 => message!("1 jogo, na {description}", "1 game, on {description}"),
            _ => message!(
                "{games} jogos, o primeiro na {description}",
                "{games} games, the first on {description}"
            ),
        };
        words.explain(lang())
    }
}

fn page_file() -> &'static str {
    lang().pick("pior-jogo.html", "worst-game.html")
}

fn describe_game(Score { seed, outcome, ending, .. }: Score) -> String {
    let score = outcome.score();
    let ending = words::pacman::ending(ending, lang());
    message!("semente {seed}, pontos {score}, {ending}", "seed {seed}, score {score}, {ending}")
        .explain(lang())
}

fn describe_fault(seed: u64, fault: &Fault) -> String {
    let mut lines = vec![at_step(seed, fault.step, fault.cause())];
    lines.extend(fault.details(lang()));
    lines.join("\n  ")
}

fn describe_dropped_note(seed: u64, DroppedNote { step, error }: &DroppedNote) -> String {
    text::one_line(&at_step(seed, *step, error.message()))
}

fn at_step(seed: u64, step: u64, what: Message) -> String {
    message!(
        "semente {seed}, no passo {step}: {what}",
        "seed {seed} at step {step}: {what}",
        what = what
    )
    .explain(lang())
}

fn text_without_score(Unscored { name, refusal, .. }: &Unscored) -> String {
    let reason = &refusal.reason;
    let verdict = if refusal.is_the_machines_fault {
        message!(
            "Sem pontuação, por uma falha do computador que rodou o torneio, e não sua: {reason}",
            "No score, through a fault of the computer that ran the tournament, and not yours: {reason}",
            reason = reason
        )
    } else {
        message!("Sem pontuação: {reason}", "No score: {reason}", reason = reason)
    };
    let details = text::escaped(&refusal.details.replace('\t', "    "));
    format!("{name}\n\n{}\n\n{details}", verdict.text(lang())).trim_end().to_owned() + "\n"
}
