//! Game after game at the terminal, until the player leaves.

use std::time::Instant;

use fliperama::maze::Direction;
use fliperama::pacman::STEPS_PER_SECOND;

use crate::Args;
use crate::best_scores::BestScore;
use crate::common::capabilities::Capabilities;
use crate::common::cli::{self, Fallible};
use crate::common::keys::Key;
use crate::common::lang::Lang;
use crate::common::pace::Pace;
use crate::common::pacman::{scene::Scene, summary, theme::Theme};
use crate::common::record_files::RecordFiles;
use crate::common::terminal::{Event, Terminal};
use crate::common::text::printable;
use crate::round::{Mode, Round};

pub struct Sitting {
    round: Round,
    lang: Lang,
    theme: Theme,
    pace: Pace,
    has_autopilot: bool,
    /// Whether these games are comparable with the best score: standard mazes, pace and player.
    is_ranked: bool,
    best: BestScore,
    /// The best score when this round began.
    to_beat: u64,
    records: Option<RecordFiles>,
    is_round_saved: bool,
    /// Why records could not be written.
    failures: Vec<String>,
}

impl Sitting {
    pub fn new(args: &Args) -> Fallible<Self> {
        let seed = args.game.seed.unwrap_or_else(cli::fresh_seed);
        let round = Round::new(args.game.config()?, seed, args.autopilot);
        let records = args.game.record.as_deref().map(RecordFiles::open).transpose()?;
        // Loading may set a damaged file aside, and there must be a screen to say so on.
        Terminal::require()?;
        let best = BestScore::load(args.game.difficulty, args.lang);
        Ok(Self {
            round,
            lang: args.lang,
            theme: Theme(Capabilities::detect()),
            pace: Pace::new(args.pace),
            has_autopilot: args.autopilot,
            is_ranked: args.game.maze.is_none() && args.pace == STEPS_PER_SECOND && !args.autopilot,
            to_beat: best.best(),
            best,
            records,
            is_round_saved: false,
            failures: Vec::new(),
        })
    }

    pub fn play(&mut self, terminal: &mut Terminal) -> Fallible {
        let (mut needs_drawing, mut is_visible) = (true, true);
        loop {
            if needs_drawing {
                is_visible = terminal.draw(|frame| self.scene().draw(frame))?;
            }
            if !is_visible {
                self.round.interrupt();
            }
            let mode = self.round.mode();
            let event = terminal.wait((mode == Mode::Running).then(|| self.pace.next_step()))?;
            match event {
                Event::Quit => return Ok(()),
                Event::Resumed => self.round.interrupt(),
                Event::Key(key) if is_visible => self.on_key(key),
                _ => {}
            }
            // Checked after every event, so that no stream of keys can hold a step back.
            let is_due = self.round.mode() == Mode::Running && self.pace.take_step(Instant::now());
            if is_due {
                self.round.step();
                if self.round.mode() == Mode::Over {
                    self.save_round();
                }
            }
            needs_drawing = is_due || self.round.mode() != mode || !matches!(event, Event::Key(_));
        }
    }

    /// Saves what is unsaved, and reports on the ordinary screen.
    pub fn finish(mut self) -> Fallible {
        self.save_round();
        let last = summary(self.round.recorder.seed(), self.round.game(), self.lang);
        self.best
            .notices()
            .iter()
            .chain([&last])
            .for_each(|line| cli::warn(self.theme.spell(line)));
        if self.failures.is_empty() { Ok(()) } else { Err(self.failures.join("\n").into()) }
    }

    fn on_key(&mut self, key: Key) {
        match key {
            Key::Arrow(direction) => self.round.steer(direction),
            Key::Char('w' | 'k') => self.round.steer(Direction::Up),
            Key::Char('a' | 'h') => self.round.steer(Direction::Left),
            Key::Char('s' | 'j') => self.round.steer(Direction::Down),
            Key::Char('d' | 'l') => self.round.steer(Direction::Right),
            Key::Enter | Key::Char(' ') if self.round.mode() == Mode::Over => self.play_again(),
            Key::Enter => self.round.toggle_pause(),
            _ => {}
        }
    }

    fn play_again(&mut self) {
        let seed = self.round.recorder.seed().wrapping_add(1);
        self.round = Round::new(self.round.game().config().clone(), seed, self.has_autopilot);
        (self.to_beat, self.is_round_saved) = (self.best.best(), false);
    }

    fn save_round(&mut self) {
        if self.is_ranked {
            self.best.submit(self.round.game().score());
        }
        let Some(records) = self.records.as_mut().filter(|_| !self.is_round_saved) else { return };
        // A later game that was left before its first step is no game.
        if self.round.game().steps() > 0 || !records.has_saved() {
            match records.save(&self.round.recorder) {
                Ok(_) => self.is_round_saved = true,
                Err(error) if self.failures.contains(&error.to_string()) => {}
                Err(error) => self.failures.push(error.to_string()),
            }
        }
    }

    fn scene(&self) -> Scene<'_> {
        let (game, lang) = (self.round.game(), self.lang);
        let best = self.best.best().max(if self.is_ranked { game.score() } else { 0 });
        let arrows = match self.round.is_on_autopilot() {
            true => lang.pick("assumir o controle", "take over"),
            false => lang.pick("mover", "move"),
        };
        Scene {
            game,
            seed: self.round.recorder.seed(),
            theme: self.theme,
            lang,
            figures: vec![(lang.pick("Recorde", "Best"), best.to_string())],
            keys: vec![
                (lang.pick("Setas", "Arrows"), arrows.into()),
                ("ENTER", lang.pick("pausar", "pause").into()),
                ("ESC", lang.pick("sair", "quit").into()),
            ],
            banner: self.banner(),
        }
    }

    fn banner(&self) -> Vec<String> {
        let (game, lang) = (self.round.game(), self.lang);
        let (title, hint) = match self.round.mode() {
            Mode::Running => return Vec::new(),
            Mode::Ready => (
                format!("{} {}", lang.pick("FASE", "PHASE"), game.phase()),
                lang.pick("Aperte uma seta para começar", "Press an arrow to start"),
            ),
            Mode::Paused => {
                (lang.pick("PAUSA", "PAUSED").into(), lang.pick("ENTER continua", "ENTER resumes"))
            }
            Mode::Over => {
                let is_best = self.is_ranked && game.score() > self.to_beat;
                let praise =
                    if is_best { lang.pick(" - NOVO RECORDE!", " - NEW BEST!") } else { "" };
                let title = format!("{}{praise}", lang.pick("FIM DE JOGO", "GAME OVER"));
                (title, lang.pick("ENTER joga de novo", "ENTER plays again"))
            }
        };
        let has_news = game.steps() == 0 || game.is_over();
        let news = self.best.notices().iter().chain(&self.failures).filter(|_| has_news);
        [title, hint.into()].into_iter().chain(news.map(|line| printable(line))).collect()
    }
}
