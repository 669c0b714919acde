//! Plays a Pac-Man record back.

use std::io::Write;
use std::time::Instant;

use fliperama::maze::Direction;
use fliperama::pacman::{Game, STEPS_PER_SECOND};
use fliperama::record::{Action, Recorder};

use crate::common::capabilities::Capabilities;
use crate::common::cli::Fallible;
use crate::common::keys::Key;
use crate::common::lang::Lang;
use crate::common::pace::Pace;
use crate::common::pacman::{scene::Scene, summary, theme::Theme};
use crate::common::terminal::{Event, Terminal};

const FASTEST: u32 = 512;

struct Player<'a> {
    record: &'a Recorder<Game>,
    game: Game,
    remaining: std::slice::Iter<'a, Action<Option<Direction>>>,
    is_paused: bool,
    steps_per_second: u32,
    pace: Pace,
}

pub fn show(record: &Recorder<Game>, lang: Lang) -> Fallible {
    let (mut terminal, theme) = (Terminal::open()?, Theme(Capabilities::detect()));
    let mut player = Player::new(record, STEPS_PER_SECOND);
    loop {
        let is_visible = terminal.draw(|frame| player.scene(theme, lang).draw(frame))?;
        player.is_paused |= !is_visible;
        match terminal.wait(player.is_running().then(|| player.pace.next_step()))? {
            Event::Quit => return Ok(()),
            Event::Key(key) => player.on_key(key),
            Event::Resumed => player.is_paused = true,
            Event::Tick | Event::Resized => {}
        }
        if player.is_running() && player.pace.take_step(Instant::now()) {
            player.step();
        }
    }
}

/// With no screen to play it on, the final board and the summary.
pub fn print_end(record: &Recorder<Game>, lang: Lang, out: &mut impl Write) -> Fallible {
    let (game, maze) = (record.game(), record.game().maze());
    let mut board = vec![0; maze.width() * maze.height()];
    game.write_board(&mut board)?;
    for row in board.chunks(maze.width()) {
        let row: String =
            row.iter().map(|&code| char::from(b" %.o@@Mw"[usize::from(code)])).collect();
        writeln!(out, "{row}")?;
    }
    Ok(writeln!(out, "{}", summary(record.seed(), game, lang))?)
}

impl<'a> Player<'a> {
    fn new(record: &'a Recorder<Game>, steps_per_second: u32) -> Self {
        let (game, remaining) = (record.initial_game(), record.actions().iter());
        let pace = Pace::new(steps_per_second);
        Self { record, game, remaining, is_paused: false, steps_per_second, pace }
    }

    fn is_finished(&self) -> bool {
        self.game.steps() == self.record.game().steps()
    }

    fn is_running(&self) -> bool {
        !self.is_paused && !self.is_finished()
    }

    fn step(&mut self) {
        for &action in self.remaining.by_ref() {
            match action {
                Action::Reseed(seed) => self.game.reseed(seed),
                Action::Play(key) => {
                    self.game.step(key);
                    break;
                }
            }
        }
    }

    fn on_key(&mut self, key: Key) {
        match key {
            Key::Enter | Key::Char(' ') => self.is_paused = !self.is_paused,
            Key::Arrow(Direction::Right) | Key::Char('.') => {
                self.is_paused = true;
                self.step();
            }
            Key::Arrow(Direction::Up) | Key::Char('+' | '=') => {
                self.set_speed(self.steps_per_second * 2)
            }
            Key::Arrow(Direction::Down) | Key::Char('-') => {
                self.set_speed(self.steps_per_second / 2)
            }
            Key::Char('r') => {
                *self = Self {
                    is_paused: self.is_paused,
                    ..Self::new(self.record, self.steps_per_second)
                };
            }
            _ => {}
        }
    }

    fn set_speed(&mut self, steps_per_second: u32) {
        self.steps_per_second = steps_per_second.clamp(1, FASTEST);
        self.pace = Pace::new(self.steps_per_second);
    }

    fn scene(&self, theme: Theme, lang: Lang) -> Scene<'_> {
        let total = self.record.game().steps().to_string();
        let progress = format!("{:>width$}/{total}", self.game.steps(), width = total.len());
        let end = lang.pick("FIM DA GRAVAÇÃO", "END OF THE RECORD");
        let enter = if self.is_paused {
            lang.pick("continuar", "resume")
        } else {
            lang.pick("pausar", "pause")
        };
        Scene {
            game: &self.game,
            seed: self.record.seed(),
            theme,
            lang,
            figures: vec![(lang.pick("Passo", "Step"), progress)],
            keys: vec![
                ("ENTER", enter.into()),
                (lang.pick("Direita", "Right"), lang.pick("um passo", "one step").into()),
                ("+/-", format!("{} {}", self.steps_per_second, lang.pick("passos/s", "steps/s"))),
                ("R", lang.pick("recomeçar", "restart").into()),
                ("ESC", lang.pick("sair", "quit").into()),
            ],
            // No banner while paused: it would hide what is being stepped through.
            banner: self.is_finished().then(|| end.into()).into_iter().collect(),
        }
    }
}
