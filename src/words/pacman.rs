//! What Pac-Man says.

use super::{Explain, Lang};
use crate::pacman::trial::Ending;
use crate::pacman::{Character, Config, Difficulty, Game};

/// The board, and the line of [`status`] below it. The letters are those of a maze's text, with `@` for
/// an invincible Pac-Man and `g` for a harmless monster.
pub fn text(game: &Game, lang: Lang) -> String {
    /// The letter of each code that `fill_board` writes.
    const LETTERS: [char; 8] = [' ', '%', '.', 'o', 'P', '@', 'G', 'g'];
    let mut codes = vec![0; game.maze().width() * game.maze().height()];
    game.fill_board(&mut codes);
    let mut text = String::new();
    for row in codes.chunks(game.maze().width()) {
        text.extend(row.iter().map(|&code| LETTERS[usize::from(code)]));
        text.push('\n');
    }
    text + &status(game, lang)
}

/// The score, the phase, the lives and the steps, in one line.
pub fn status(game: &Game, lang: Lang) -> String {
    let score = game.score();
    let phase = game.phase();
    let lives = game.lives();
    let steps = game.steps();
    message!(
        "pontos {score}, fase {phase}, vidas {lives}, passos {steps}",
        "score {score}, phase {phase}, lives {lives}, steps {steps}"
    )
    .explain(lang)
}

/// The rules, for a game that is played at this pace.
pub fn rules(config: &Config, steps_per_second: u32, lang: Lang) -> String {
    let points = config.fruit_points();
    let bonus = config.phase_bonus();
    let seconds = config.invincible_duration().div_ceil(steps_per_second.max(1));
    message!(
        "Coma todas as frutas. Cada uma vale {points}, e a última traz um bônus de {bonus}.\n\
         Uma fruta especial deixa você invencível por {seconds} s. Um monstro que\n\
         tocar você nesse tempo fica inofensivo por um tempo.",
        "Eat all the fruit. Each one scores {points}, and the last brings a bonus of {bonus}.\n\
         A special fruit makes you invincible for {seconds} s. A monster that touches\n\
         you in that time is harmless for a while."
    )
    .explain(lang)
}

/// A monster's name.
pub fn character(character: Character, lang: Lang) -> &'static str {
    match character {
        Character::Chaser => lang.pick("Perseguidor", "Chaser"),
        Character::Ambusher => lang.pick("Emboscador", "Ambusher"),
        Character::Flanker => lang.pick("Flanqueador", "Flanker"),
        Character::Shy => lang.pick("Tímido", "Shy"),
    }
}

/// How a monster hunts. The text is meant to be printed after the monster's name.
pub fn habit(character: Character, lang: Lang) -> &'static str {
    match character {
        Character::Chaser => lang.pick("vai atrás de você", "follows you"),
        Character::Ambusher => lang.pick("mira à sua frente", "aims ahead of you"),
        Character::Flanker => lang.pick("chega pelo lado", "comes from the side"),
        Character::Shy => lang.pick("recua de perto", "backs off when near"),
    }
}

/// A difficulty's name.
pub fn difficulty(difficulty: Difficulty, lang: Lang) -> &'static str {
    match difficulty {
        Difficulty::Easy => lang.pick("fácil", "easy"),
        Difficulty::Normal => "normal",
        Difficulty::Hard => lang.pick("difícil", "hard"),
    }
}

/// The title after a lost life.
pub fn lives_left(game: &Game, lang: Lang) -> String {
    match game.lives() {
        1 => message!("ÚLTIMA VIDA", "LAST LIFE").explain(lang),
        lives => message!("RESTAM {lives} VIDAS", "{lives} LIVES LEFT").explain(lang),
    }
}

/// Says that the previous phase was cleared. It is meant for phase 2 and later.
pub fn phase_cleared(game: &Game, lang: Lang) -> String {
    let cleared = game.phase() - 1;
    let bonus = game.config().phase_bonus();
    message!("Fase {cleared} concluída: bônus +{bonus}", "Phase {cleared} cleared: bonus +{bonus}")
        .explain(lang)
}

/// How one game ended.
pub fn ending(ending: Ending, lang: Lang) -> &'static str {
    match ending {
        Ending::Caught => lang.pick("apanhado", "caught"),
        Ending::Cleared => lang.pick("concluído", "cleared"),
        Ending::Stopped => lang.pick("parado no limite", "stopped at the limit"),
        Ending::Forfeited => lang.pick("W.O.", "forfeited"),
    }
}

/// How many games ended in each way, such as "97 caught, 3 stopped at the limit". An ending that no
/// game had is left out.
pub fn endings(games_with: impl Fn(Ending) -> u64, lang: Lang) -> String {
    let mut parts = Vec::new();
    for &kind in Ending::ALL {
        let games = games_with(kind);
        let words = match kind {
            Ending::Caught => lang.pick("com captura", "caught"),
            Ending::Cleared => lang.pick("com as fases vencidas", "cleared"),
            Ending::Stopped => lang.pick("no limite de passos", "stopped at the limit"),
            Ending::Forfeited => lang.pick("por W.O.", "forfeited"),
        };
        if games > 0 {
            parts.push(format!("{games} {words}"));
        }
    }
    parts.join(", ")
}
