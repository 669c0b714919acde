//! What Pac-Man says.

use super::Lang;
use crate::pacman::{Character, Config, Difficulty, Game};

/// The board, and a line of figures below it. The letters are those of a maze's text, with `@` for
/// an invincible Pac-Man and `g` for a harmless monster.
pub fn text(game: &Game, lang: Lang) -> String {
    let mut board = vec![0; game.maze().width() * game.maze().height()];
    game.fill_board(&mut board);
    let letter = |&code: &u8| char::from(b" %.oP@Gg"[usize::from(code)]);
    let rows = board.chunks(game.maze().width());
    rows.flat_map(|row| row.iter().map(letter).chain(['\n'])).collect::<String>()
        + &status(game, lang)
}

/// The game's figures, in one line.
pub fn status(game: &Game, lang: Lang) -> String {
    let (score, phase, lives, steps) = (game.score(), game.phase(), game.lives(), game.steps());
    tr!(
        lang,
        "pontos {score}, fase {phase}, vidas {lives}, passos {steps}",
        "score {score}, phase {phase}, lives {lives}, steps {steps}"
    )
}

/// The rules, for a game that is played at this pace.
pub fn rules(config: &Config, steps_per_second: u32, lang: Lang) -> String {
    let (points, bonus) = (config.fruit_points(), config.phase_bonus());
    let seconds = config.invincible_duration().div_ceil(steps_per_second.max(1));
    tr!(
        lang,
        "Coma todas as frutas. Cada uma vale {points}, e a última traz um bônus de {bonus}.\n\
         Uma fruta especial deixa você invencível por {seconds} s. Um monstro que\n\
         tocar você nesse tempo fica inofensivo por um tempo.",
        "Eat all the fruit. Each one scores {points}, and the last brings a bonus of {bonus}.\n\
         A special fruit makes you invincible for {seconds} s. A monster that touches\n\
         you in that time is harmless for a while."
    )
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

/// How a monster hunts, to follow its name.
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
        1 => tr!(lang, "ÚLTIMA VIDA", "LAST LIFE"),
        lives => tr!(lang, "RESTAM {lives} VIDAS", "{lives} LIVES LEFT"),
    }
}

/// The news at the start of a later phase.
pub fn phase_cleared(game: &Game, lang: Lang) -> String {
    let (cleared, bonus) = (game.phase() - 1, game.config().phase_bonus());
    tr!(lang, "Fase {cleared} concluída: bônus +{bonus}", "Phase {cleared} cleared: bonus +{bonus}")
}
