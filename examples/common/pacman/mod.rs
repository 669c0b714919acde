//! Showing Pac-Man, live or replayed.

mod actors;
pub mod bot;
pub mod highlights;
mod map;
pub mod maze_file;
pub mod options;
pub mod panel;
pub mod scene;
mod settings;
pub mod theme;
mod viewport;
mod walls;
pub mod words;

use fliperama::pacman::Game;

/// The line that `--json` prints. The seed is a string, since JSON readers round large numbers.
pub fn summary_json(seed: u64, game: &Game) -> String {
    let (steps, score, phase, caught) = (game.steps(), game.score(), game.phase(), game.is_over());
    format!(
        r#"{{"seed":"{seed}","steps":{steps},"score":{score},"phase":{phase},"caught":{caught}}}"#
    )
}

/// The same facts in words.
pub fn summary(seed: u64, game: &Game, lang: super::lang::Lang) -> String {
    let (steps, score, phase) = (game.steps(), game.score(), game.phase());
    let caught = if game.is_over() { lang.pick(", apanhado", ", caught") } else { "" };
    lang.pick(
        format!("semente {seed}: pontos {score}, fase {phase}, passos {steps}{caught}"),
        format!("seed {seed}: score {score}, phase {phase}, steps {steps}{caught}"),
    )
}
