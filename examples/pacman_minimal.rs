//! A whole Pac-Man in about 100 lines, to start your own from: the twin of `c/pacman_minimo.c`.
//!
//! Play it with `cargo run --example pacman_minimal`. Your own crate needs `crossterm`, and
//! `fliperama` with or without its default features.

use std::io::{self, Write};
use std::time::{Duration, Instant, SystemTime};

use crossterm::event::{self, Event, KeyCode, KeyModifiers};
use crossterm::style::{PrintStyledContent, Stylize};
use crossterm::{cursor, execute, queue, terminal};
use fliperama::maze::Direction;
use fliperama::pacman::{Config, Controller, Game, Mode, STEPS_PER_SECOND, TileCode};

fn main() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    let mut out = io::BufWriter::new(io::stdout());
    execute!(out, terminal::EnterAlternateScreen, terminal::DisableLineWrap, cursor::Hide)?;
    let played = play(&mut out);
    // The terminal is given back even after an error.
    execute!(out, cursor::Show, terminal::EnableLineWrap, terminal::LeaveAlternateScreen)?;
    terminal::disable_raw_mode()?;
    played
}

/// Each turn of the loop draws, waits for a key, and takes a step if it is time for one.
fn play(out: &mut impl Write) -> io::Result<()> {
    let seed = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
    let mut game = Game::new(Config::default(), seed);
    // It keeps the arrows until the next step, and knows whether the game is running.
    let mut controller = Controller::new();
    let mut next_step = Instant::now();
    loop {
        draw(&game, controller.mode(), out)?;
        if event::poll(next_step.saturating_duration_since(Instant::now()))?
            && let Event::Key(key) = event::read()?
            && key.is_press()
        {
            match key.code {
                KeyCode::Up => controller.steer(Direction::Up),
                KeyCode::Down => controller.steer(Direction::Down),
                KeyCode::Left => controller.steer(Direction::Left),
                KeyCode::Right => controller.steer(Direction::Right),
                KeyCode::Enter if game.is_over() => {
                    game.reset(seed + game.steps());
                    controller = Controller::new();
                }
                KeyCode::Enter => controller.toggle_pause(),
                KeyCode::Esc => return Ok(()),
                KeyCode::Char('c') if key.modifiers == KeyModifiers::CONTROL => return Ok(()),
                _ => {}
            }
        }
        // The clock decides when to step, so holding a key does not make Pac-Man faster.
        if Instant::now() >= next_step {
            controller.beat(|key| game.step(key));
            next_step = Instant::now() + Duration::from_secs(1) / STEPS_PER_SECOND;
        }
    }
}

fn draw(game: &Game, mode: Mode, out: &mut impl Write) -> io::Result<()> {
    let notice = match mode {
        Mode::Ready => "Press an arrow",
        Mode::Running => "",
        Mode::Paused => "PAUSED",
        Mode::Over => "GAME OVER: ENTER plays again",
    };
    let score = game.score();
    let phase = game.phase();
    let line = format!(" Score {score:<6} Phase {phase:<3} ENTER pauses  ESC quits  {notice:<31}");
    queue!(out, cursor::MoveTo(0, 0), PrintStyledContent(line.reverse()))?;

    let (width, height) = game.config().size();
    let mut board = vec![0; width * height];
    game.write_board(&mut board).map_err(io::Error::other)?;
    // In a low window, the maze scrolls to keep Pac-Man in the middle.
    let rows = usize::from(terminal::size()?.1).saturating_sub(1).min(height);
    let top = game.position().y.saturating_sub(rows / 2).min(height - rows);
    for (y, row) in (1..).zip(board.chunks(width).skip(top).take(rows)) {
        queue!(out, cursor::MoveTo(0, y))?;
        for &code in row {
            // Two characters make a tile square.
            let tile = match TileCode::from_byte(code) {
                Some(TileCode::Wall) => "##".dark_blue().on_dark_blue(),
                Some(TileCode::Fruit) => ". ".stylize(),
                Some(TileCode::SpecialFruit) => "o ".bold(),
                Some(TileCode::Pacman) => "@ ".yellow().bold(),
                Some(TileCode::InvinciblePacman) => "@ ".green().reverse(),
                Some(TileCode::Monster) => "M ".red().bold(),
                Some(TileCode::HarmlessMonster) => "w ".cyan(),
                _ => "  ".stylize(),
            };
            queue!(out, PrintStyledContent(tile))?;
        }
    }
    out.flush()
}
