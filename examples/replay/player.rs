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
use crate::common::pacman::highlights::Highlights;
use crate::common::pacman::panel::Panel;
use crate::common::pacman::scene::{Message, Overview, Scene};
use crate::common::pacman::{summary, theme::Theme, words::Words};
use crate::common::terminal::{Event, Terminal};

const FASTEST: u32 = 512;

struct Player<'a> {
    record: &'a Recorder<Game>,
    game: Game,
    remaining: std::slice::Iter<'a, Action<Option<Direction>>>,
    highlights: Highlights,
    is_paused: bool,
    wants_map: bool,
    steps_per_second: u32,
    pace: Pace,
}

pub fn show(record: &Recorder<Game>, lang: Lang) -> Fallible {
    let mut terminal = Terminal::open()?;
    let words = Words { theme: Theme(Capabilities::detect()), lang };
    let mut player = Player::new(record, STEPS_PER_SECOND);
    loop {
        let is_visible = terminal.draw(|frame| player.scene(words).draw(frame))?;
        player.is_paused |= !is_visible;
        match terminal.wait(player.is_running().then(|| player.pace.next_step()))? {
            Event::Quit => return Ok(()),
            Event::Key(key) => player.on_key(key),
            Event::Resumed => player.is_paused = true,
            Event::Tick | Event::Resized => {}
        }
        if player.is_running() && player.pace.take_step(Instant::now()) {
            if player.highlights.is_holding() { player.highlights.hold() } else { player.step() }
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
        Self {
            record,
            game,
            remaining,
            highlights: Highlights::default(),
            is_paused: false,
            wants_map: true,
            steps_per_second,
            pace,
        }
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
                    self.highlights.note(self.game.step(key));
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
            Key::Tab => self.wants_map = !self.wants_map,
            Key::Char('r') => {
                *self = Self {
                    is_paused: self.is_paused,
                    wants_map: self.wants_map,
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

    fn scene(&self, words: Words) -> Scene<'_> {
        let total = self.record.game().steps().to_string();
        let progress = format!("{:>width$}/{total}", self.game.steps(), width = total.len());
        let speed = self.steps_per_second;
        Scene {
            game: &self.game,
            seed: self.record.seed(),
            // Time left is shown as the player had it, whatever the speed of the playback.
            steps_per_second: STEPS_PER_SECOND,
            highlights: self.highlights,
            words,
            figure: words.figure("Passo", "Step", progress),
            keys: vec![
                match self.is_paused {
                    true => words.key("ENTER", "continuar", "resume"),
                    false => words.key("ENTER", "pausar   ", "pause "),
                },
                words.key(words.lang.pick("Direita", "Right"), "um passo", "one step"),
                words.key("+/-", &format!("{speed:>3} passos/s"), &format!("{speed:>3} steps/s")),
                words.key("R", "recomeçar", "restart"),
            ],
            notices: Vec::new(),
            overview: if self.wants_map { Overview::IfRoomy } else { Overview::Never },
            // A pause has no panel, which would hide what is being stepped through.
            message: Message::Aside(Vec::from_iter(self.is_finished().then(|| self.end(words)))),
        }
    }

    fn end(&self, words: Words) -> Panel {
        let captor = self.game.capture().map(|capture| words.captor(capture));
        let lines = captor.into_iter().chain([words.key("R", "recomeça", "restarts")]);
        Panel {
            title: words.lang.pick("FIM DA GRAVAÇÃO", "END OF THE RECORD").into(),
            lines: lines.map(|line| line.centered()).collect(),
        }
    }
}
