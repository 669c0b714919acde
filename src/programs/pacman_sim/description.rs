//! A tournament's settings in words, for those who did not see its command line.

use fliperama::pacman::Config;
use fliperama::words::{self, Message};

use super::series::Series;

/// Short phrases, each without a capital or a full stop.
pub fn of(series: &Series, finished_seeds: u64) -> Vec<Message> {
    let referee = series.referee;
    let mut phrases = vec![seeds(series.first_seed, finished_seeds)];
    phrases.extend(game(referee.trial.config()));
    let steps = referee.limits.max_steps;
    phrases.push(message!("limite de passos: {steps}", "step limit: {steps}"));
    if let Some(phases) = referee.limits.phases {
        phrases.push(message!("fases a vencer: {phases}", "phases to clear: {phases}"));
    }
    if series.entrants.iter().any(|entrant| entrant.is_program()) {
        phrases.push(referee.time_limits.in_words());
    }
    phrases
}

fn seeds(first: u64, count: u64) -> Message {
    let last = first.wrapping_add(count.saturating_sub(1));
    if last == first {
        return message!("semente {first}", "seed {first}");
    }
    message!("sementes de {first} a {last}", "seeds {first} to {last}")
}

fn game(config: &Config) -> Vec<Message> {
    let mut phrases = Vec::new();
    if let Some(difficulty) = config.difficulty() {
        phrases.push(message!(
            "dificuldade {name}",
            "{name} difficulty",
            name = Message::new(|lang| words::pacman::difficulty(difficulty, lang))
        ));
    }
    let (width, height) = config.size();
    phrases.push(match (config.maze(), config.maze_seed()) {
        (Some(_), _) => {
            message!("um labirinto fixo de {width}x{height}", "one given maze of {width}x{height}")
        }
        (None, Some(seed)) => message!(
            "labirintos de {width}x{height}, da semente {seed}",
            "mazes of {width}x{height}, from seed {seed}"
        ),
        (None, None) => {
            message!("labirintos sorteados de {width}x{height}", "random mazes of {width}x{height}")
        }
    });

    let monsters = config.maze().map_or(config.monsters(), |maze| maze.monster_starts().count());
    let speed = config.monster_speed();
    let lives = config.lives();
    let points = config.fruit_points();
    let bonus = config.phase_bonus();
    let invincible = config.invincible_duration();
    let harmless = config.harmless_duration();
    phrases.extend([
        message!(
            "monstros no início: {monsters}, a {speed}% da velocidade do Pac-Man",
            "monsters at first: {monsters}, at {speed}% of Pac-Man's speed"
        ),
        message!("vidas: {lives}", "lives: {lives}"),
        message!(
            "pontos: {points} por fruta e {bonus} por fase",
            "points: {points} a fruit and {bonus} a phase"
        ),
        message!(
            "passos invencível: {invincible}; passos de monstro inofensivo: {harmless}",
            "steps invincible: {invincible}; steps that a monster is harmless: {harmless}"
        ),
    ]);
    phrases
}
