//! Game after game at the terminal, until the player leaves.

use std::time::Instant;

use fliperama::maze::Direction;
use fliperama::pacman::{Config, Difficulty, Game, Mode, STEPS_PER_SECOND};
use fliperama::record::Recorder;
use fliperama::settings::Settings;
use fliperama::words::{Explain, Label};

use super::Args;
use super::panels::{self, Standing};
use super::play::Play;
use super::score_file::ScoreFile;
use super::storage::Storage;
use crate::programs::cli::{self, Fallible};
use crate::programs::files::{self, RecordFiles};
use crate::programs::pacman_view::{Overlay, Overview, Scene};
use crate::programs::summary;
use crate::programs::terminal::capabilities::Capabilities;
use crate::programs::terminal::keys::Key;
use crate::programs::terminal::labels::Labels;
use crate::programs::terminal::pace::Pace;
use crate::programs::terminal::screen::{Event, Terminal};
use crate::programs::terminal::theme::Theme;
use crate::programs::text::escaped;

pub struct GameLoop<'a> {
    args: &'a Args,
    labels: Labels,
    pace: Pace,
    settings: Settings<Config>,
    play: Play,
    difficulty: Difficulty,
    storage: Storage,
    is_round_kept: bool,
    /// Whether this round goes on from a saved game.
    is_resumed: bool,
    /// The best score when this round began.
    to_beat: u64,
    wants_map: bool,
    shows_help: bool,
}

impl<'a> GameLoop<'a> {
    pub fn new(args: &'a Args) -> Fallible<Self> {
        let settings = args.game.settings.read()?;
        let saved = args.resume.as_deref().map(files::resume::<Game>).transpose()?;
        let mut records = args.game.record.as_deref().map(RecordFiles::open).transpose()?;
        if let (Some(records), Some(saved)) = (&mut records, &saved) {
            records.set_resumed_from(saved);
        }
        let recorder = match saved {
            Some(saved) => saved.recorder,
            None => {
                Recorder::new(settings.to_config()?, args.game.seed.unwrap_or_else(cli::fresh_seed))
            }
        };
        let difficulty = recorder.game().config().difficulty().unwrap_or(args.game.difficulty());
        // Loading may set a damaged file aside, and there must be a screen to say so on.
        Terminal::require()?;
        let best = ScoreFile::load(cli::lang());
        Ok(Self {
            args,
            labels: Labels { theme: Theme(Capabilities::detect()), lang: cli::lang() },
            pace: Pace::new(args.pace),
            settings,
            play: Play::new(recorder, args.bot.start_pilot()?),
            is_resumed: args.resume.is_some(),
            difficulty,
            to_beat: best.of(difficulty),
            storage: Storage::new(best, records),
            is_round_kept: false,
            wants_map: true,
            shows_help: false,
        })
    }

    pub fn play(&mut self, terminal: &mut Terminal) -> Fallible {
        let mut needs_drawing = true;
        let mut is_visible = true;
        loop {
            if needs_drawing {
                is_visible = terminal.draw(|frame| self.scene().draw(frame))?;
            }
            if !is_visible {
                self.play.round.controller_mut().pause();
            }
            let was_running = self.play.mode() == Mode::Running;
            let event = terminal
                .wait(self.play.round.controller().needs_beats().then(|| self.pace.next_step()))?;
            match event {
                Event::Quit => return Ok(()),
                Event::Resumed => self.play.round.controller_mut().pause(),
                Event::Key(key) if is_visible => self.on_key(key)?,
                _ => {}
            }
            // This is checked after every event, so that no stream of keys can hold a step back.
            let is_due =
                self.play.round.controller().needs_beats() && self.pace.take_step(Instant::now());
            if is_due {
                self.play.beat(&mut || terminal.is_asked_to_quit());
                if terminal.is_asked_to_quit() {
                    return Ok(());
                }
                if self.play.mode() == Mode::Over {
                    self.keep_round();
                }
            }
            // A turn shows only at the next step, and a held key sends many of them.
            let is_turn = matches!(event, Event::Key(key) if direction_of(key).is_some());
            needs_drawing = is_due || !(was_running && is_turn);
        }
    }

    /// Saves what is unsaved, and reports on the ordinary screen.
    pub fn finish(mut self) -> Fallible {
        self.keep_round();
        // The file may have been locked when the last game ended.
        self.storage.best.store();
        let seed = self.play.round.record().seed();
        let last = summary::in_words(seed, self.play.game(), None, self.labels.lang);
        let details =
            self.play.forfeit.iter().flat_map(|forfeit| forfeit.details(self.labels.lang));
        let faults = self.bot_faults().chain(details).collect::<Vec<_>>();
        for line in self.storage.news().chain(&faults).chain([&last]) {
            cli::warn(cli::verbatim(self.labels.theme.spell(line)));
        }
        self.storage.close()
    }

    fn on_key(&mut self, key: Key) -> Fallible {
        let mode = self.play.mode();
        let seed = self.play.round.record().seed();
        if self.shows_help {
            self.shows_help = false;
            if key == Key::Enter && mode == Mode::Paused {
                self.play.round.controller_mut().toggle_pause();
            }
            return Ok(());
        }
        let config = self.config().clone();
        match key {
            Key::Enter | Key::Char(' ') if mode == Mode::Over => {
                self.begin(config, seed.wrapping_add(1))?
            }
            Key::Char('r') if mode == Mode::Over => self.begin(config, seed)?,
            // The title screen waits for an arrow, and has nothing to pause.
            Key::Enter if self.play.is_new() => {}
            Key::Enter => self.play.round.controller_mut().toggle_pause(),
            Key::Tab => self.wants_map = !self.wants_map,
            Key::Char('?') => {
                self.shows_help = true;
                self.play.round.controller_mut().pause();
            }
            Key::Char(digit @ '1'..='9') if self.play.is_new() => {
                if let Some(&difficulty) = Difficulty::ALL.get(digit as usize - '1' as usize) {
                    self.difficulty = difficulty;
                    self.settings.set("difficulty", &*difficulty.to_string())?;
                    self.begin(self.settings.to_config()?.with_lives(config.lives())?, seed)?;
                }
            }
            Key::Char(sign @ ('+' | '=' | '-')) if self.play.is_new() => {
                let lives = if sign == '-' { config.lives() - 1 } else { config.lives() + 1 };
                self.begin(config.with_lives(lives.clamp(1, Config::MAX_LIVES))?, seed)?;
            }
            _ => {
                if let Some(direction) = direction_of(key) {
                    self.play.steer(direction);
                }
            }
        }
        Ok(())
    }

    fn begin(&mut self, config: Config, seed: u64) -> Fallible {
        self.play = Play::new(Recorder::new(config, seed), self.args.bot.start_pilot()?);
        self.is_resumed = false;
        self.to_beat = self.storage.best.of(self.difficulty);
        self.is_round_kept = false;
        Ok(())
    }

    fn keep_round(&mut self) {
        if !self.is_round_kept {
            self.is_round_kept = self.storage.keep(self.play.round.record(), self.ranked());
        }
    }

    fn config(&self) -> &Config {
        self.play.game().config()
    }

    /// The difficulty whose best score this game can set. It needs standard settings, pace and player,
    /// and no resumed game.
    fn ranked(&self) -> Option<Difficulty> {
        self.config().difficulty().filter(|_| {
            self.args.pace == STEPS_PER_SECOND && !self.args.bot.has_pilot() && !self.is_resumed
        })
    }

    fn scene(&self) -> Scene<'_> {
        let game = self.play.game();
        let labels = self.labels;
        let best =
            self.storage.best.of(self.difficulty).max(self.ranked().map_or(0, |_| game.score()));
        let arrows = if self.play.has_pilot() {
            labels.key(labels.lang.pick("Setas", "Arrows"), message!("assumir", "take over"))
        } else {
            panels::move_key(labels)
        };
        let has_time_to_read = game.steps() == 0 || self.play.mode() == Mode::Over;
        let faults = self.bot_faults().collect::<Vec<_>>();
        let notices = faults.iter().chain(self.storage.notices()).filter(|_| has_time_to_read);
        Scene {
            game: self.play.round.shown(),
            seed: self.play.round.record().seed(),
            steps_per_second: self.args.pace,
            shows_bonus: self.play.round.controller().shows_bonus(),
            labels,
            figure: labels.figure(Label::BestScore, format!("{best:<5}")),
            keys: vec![
                arrows,
                labels.key("ENTER", message!("pausar", "pause")),
                panels::help_key(labels),
            ],
            notices: notices.map(|notice| escaped(notice)).collect(),
            notes: &self.play.notes,
            overview: match self.play.mode() {
                Mode::Paused => Overview::Always,
                _ if self.wants_map => Overview::IfRoomy,
                _ => Overview::Never,
            },
            overlay: self.overlay(),
        }
    }

    fn overlay(&self) -> Overlay {
        let game = self.play.game();
        let labels = self.labels;
        if self.shows_help {
            return Overlay::Centered(panels::help(labels, game, self.args.pace));
        }
        Overlay::Aside(match self.play.mode() {
            Mode::Ready if self.play.is_new() => {
                panels::title(labels, self.difficulty, game.lives())
            }
            Mode::Ready if !self.play.round.controller().shows_capture() => {
                vec![panels::ready(labels, game, self.play.first_step == game.steps())]
            }
            Mode::Ready | Mode::Running => Vec::new(),
            Mode::Paused => vec![panels::paused(labels)],
            Mode::Over if self.play.forfeit.is_some() => vec![panels::forfeit(labels)],
            Mode::Over => panels::game_over(labels, game, self.standing(), &self.flags_to_repeat()),
        })
    }

    fn bot_faults(&self) -> impl Iterator<Item = String> {
        let lang = self.labels.lang;
        let note = self.play.dropped_note.as_ref().map(|error| {
            (lang.pick("Uma nota foi descartada", "A note was dropped"), error.explain(lang))
        });
        let forfeit =
            self.play.forfeit.as_ref().map(|forfeit| {
                (lang.pick("O bot perdeu", "The bot forfeits"), forfeit.describe(lang))
            });
        forfeit.into_iter().chain(note).map(|(what, why)| format!("{what}: {why}"))
    }

    fn standing(&self) -> Standing {
        match self.ranked() {
            None => Standing::Unranked,
            Some(_) if self.play.game().score() > self.to_beat => Standing::NewBest,
            Some(difficulty) => Standing::Short { best: self.storage.best.of(difficulty) },
        }
    }

    /// The flags for what can change while the program runs.
    fn flags_to_repeat(&self) -> Vec<String> {
        let is_default =
            [self.difficulty, self.args.game.difficulty()] == [Difficulty::default(); 2];
        let difficulty = (!is_default).then(|| format!("--difficulty {}", self.difficulty));
        let lives = Some(self.config().lives())
            .filter(|&lives| lives > 1)
            .map(|lives| format!("--lives {lives}"));
        [format!("--seed {}", self.play.round.record().seed())]
            .into_iter()
            .chain(difficulty)
            .chain(lives)
            .collect()
    }
}

fn direction_of(key: Key) -> Option<Direction> {
    match key {
        Key::Arrow(direction) => Some(direction),
        Key::Char('w' | 'k') => Some(Direction::Up),
        Key::Char('a' | 'h') => Some(Direction::Left),
        Key::Char('s' | 'j') => Some(Direction::Down),
        Key::Char('d' | 'l') => Some(Direction::Right),
        _ => None,
    }
}
