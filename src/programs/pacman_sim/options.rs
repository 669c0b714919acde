//! The command line, and what follows from it.

use std::path::PathBuf;

use fliperama::pacman::trial::Trial;

use super::entrants::PlayerOptions;
use super::record_dir::RecordDir;
use super::referee::{Recording, Referee};
use super::repeat::Settings;
use super::students::ClassOptions;
use crate::programs::cli::{self, Fallible, lang};
use crate::programs::files::Csv;
use crate::programs::pacman_flags::GameOptions;
use crate::programs::parallel;

#[derive(clap::Args)]
#[command(long_about = lang().pick(
    "Joga Pac-Man sem tela, e escreve uma linha por jogo. \
     Vários bots, ou uma turma inteira, jogam as mesmas sementes e ganham uma tabela.",
    "Plays Pac-Man without a screen, and prints a line for each game. \
     Several bots, or a whole class, play the same seeds and get a table instead.",
))]
pub struct Args {
    // It comes first, since the other fields take their values away.
    #[command(flatten)]
    pub settings: Settings,
    #[command(flatten)]
    pub game: GameOptions,
    #[arg(long, value_name = "K", default_value_t = 1, value_parser = cli::number(1_u64, None))]
    #[arg(help = lang().pick(
        "Joga as sementes N, N+1, ...",
        "Play the games of seeds N, N+1, ...",
    ))]
    pub games: u64,
    #[command(flatten)]
    limits: Limits,
    #[arg(long, value_name = "N", value_parser = cli::number(1_u16, Some(1024)))]
    #[arg(help = lang().pick(
        "Em quantas threads jogar; os jogos são os mesmos com qualquer número [padrão: uma por núcleo]",
        "Threads to play on; the games are the same with any number [default: one for each core]",
    ))]
    threads: Option<u16>,
    #[arg(long, value_name = "DIR", conflicts_with = "record", help = lang().pick(
        "Grava todos os jogos na pasta DIR, sem substituir nada",
        "Save every game in the folder DIR, replacing nothing",
    ))]
    pub record_dir: Option<PathBuf>,
    #[arg(long, requires = "record_dir", conflicts_with = "record", help = lang().pick(
        "Joga só o que ainda falta em --record-dir; repita as outras opções da primeira execução",
        "Play only the games that --record-dir does not hold yet; repeat the first run's other flags",
    ))]
    pub resume: bool,
    #[arg(long, help = lang().pick(
        "Guarda nas gravações o caminho que o piloto automático planeja, como nota de cada passo",
        "Keep the autopilot's planned path in the records, as a note on each step",
    ))]
    notes: bool,
    #[arg(long, help = lang().pick(
        "Escreve em JSON cada jogo, ou cada linha da tabela",
        "Print each game, or each row of the table, as JSON",
    ))]
    json: bool,
    #[arg(long, conflicts_with = "record", help = lang().pick(
        "Escreve a tabela, mesmo para um só bot",
        "Print the table, even for one bot",
    ))]
    table: bool,
    #[arg(long, conflicts_with_all = ["json", "record"])]
    #[arg(help = lang().pick("Como --table, em CSV", "As --table, in CSV"))]
    csv: bool,
    #[arg(long, conflicts_with_all = ["json", "record"], help = lang().pick(
        "Como --csv, para o Excel em português: com ponto e vírgula, vírgula decimal e BOM",
        "As --csv, for a Brazilian Excel: with semicolons, decimal commas and a byte-order mark",
    ))]
    excel: bool,
    #[arg(long, conflicts_with = "record", help = lang().pick(
        "Como --table, com uma linha por bot e semente; em JSON e CSV, só essas linhas",
        "As --table, with a row for each bot and seed; in JSON and CSV, only those rows",
    ))]
    pub each: bool,
    #[arg(long, value_name = "FILE", conflicts_with = "record", help = lang().pick(
        "Como --table, e também grava em FILE uma página com a tabela, um gráfico e todos os jogos",
        "As --table, and also write a page to FILE with the table, a plot and every game's replay",
    ))]
    pub report: Option<PathBuf>,
    #[command(flatten)]
    pub players: PlayerOptions,
    #[command(flatten)]
    pub students: ClassOptions,
}

#[derive(Clone, Copy, clap::Args)]
pub struct Limits {
    #[arg(long, value_name = "N", default_value_t = Trial::DEFAULT_MAX_STEPS, help = lang().pick(
        "Para o jogo depois de N passos",
        "Stop a game after N steps",
    ))]
    pub max_steps: u64,
    #[arg(long, value_name = "N", help = lang().pick(
        "Para o jogo depois de N fases vencidas",
        "Stop a game once N phases are cleared",
    ))]
    pub phases: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Text,
    Json,
    Csv(Csv),
}

impl Limits {
    /// The flags that set these limits.
    pub fn flags(self) -> String {
        let phases = self.phases.map(|most| format!(" --phases {most}")).unwrap_or_default();
        format!("--max-steps {}{phases}", self.max_steps)
    }
}

impl Args {
    pub fn format(&self) -> Format {
        match self {
            Self { json: true, .. } => Format::Json,
            Self { excel: true, .. } => Format::Csv(Csv::Excel),
            Self { csv: true, .. } => Format::Csv(Csv::Plain),
            _ => Format::Text,
        }
    }

    /// Whether the bots get a table.
    pub fn has_table(&self, entrants: usize) -> bool {
        let asks_for_it =
            self.table || self.csv || self.excel || self.each || self.report.is_some();
        asks_for_it || entrants > 1 || self.students.class.is_some()
    }

    pub fn referee(&self, has_table: bool) -> Fallible<Referee> {
        let config = self.game.settings.read()?.to_config()?;
        let mut trial = Trial::new(config).with_max_steps(self.limits.max_steps);
        if let Some(phases) = self.limits.phases {
            trial = trial.with_max_phases(phases);
        }
        let recording = if self.game.record.is_some() || self.record_dir.is_some() {
            Recording::Always
        } else if self.report.is_some() || self.students.out.is_some() {
            Recording::WhileItFits
        } else {
            Recording::Never
        };
        Ok(Referee {
            trial,
            limits: self.limits,
            time_limits: self.players.time_limits,
            times_moves: has_table,
            recording,
            keeps_autopilot_notes: self.notes,
        })
    }

    pub fn threads(&self) -> usize {
        self.threads.map_or_else(parallel::cores, usize::from)
    }

    pub fn first_seed(&self, record_dir: Option<&RecordDir>) -> Fallible<u64> {
        match (self.game.seed, record_dir.and_then(RecordDir::lowest_stored_seed)) {
            (None, Some(lowest)) => Err(message!(
                "--resume pede a --seed da primeira execução; a menor semente na pasta é {lowest}",
                "--resume needs the first run's --seed; the lowest seed in the folder is {lowest}"
            )
            .into()),
            (asked, _) => Ok(cli::seed_or_fresh(asked)),
        }
    }
}
