//! The library's fixed texts and limits.

use fliperama::board_game::{self, Player};
use fliperama::maze::Maze;
use fliperama::pacman::{self, Character, Difficulty};
use fliperama::vinte_um::Opcao;
use fliperama::words::{self, Label, Lang};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{language, to_js};

/// Each monster, with its name in a scene.
const CHARACTERS: [(&str, Character); 4] = [
    ("chaser", Character::Chaser),
    ("ambusher", Character::Ambusher),
    ("flanker", Character::Flanker),
    ("shy", Character::Shy),
];

/// Declares the struct `Labels`, with a field for each of these labels of the library.
macro_rules! labels {
    ($($name:ident)*) => {
        #[derive(Serialize, Tsify)]
        #[allow(non_snake_case, reason = "the fields are named after the library's labels")]
        struct Labels {
            $($name: &'static str,)*
        }

        impl Labels {
            fn new(lang: Lang) -> Self {
                Self { $($name: Label::$name.text(lang),)* }
            }
        }
    };
}

labels! {
    Score BestScore NewBestScore NoBestScore Phase Fruit Lives Step Seed
    Invincible InvincibilityEnding PressAnArrow Paused GameOver SpecialFruit HarmlessMonster
    VinteUm Opponent Balance Bet Wins Ties Defeats ExpectedGain
    BoardGame Player Square Owned Marked Links
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Words {
    label: Labels,
    /// Each one's name in the page's URL, and on the screen.
    difficulties: Vec<(String, &'static str)>,
    /// Each one's name in a scene, its name on the screen, and how it hunts.
    characters: [(&'static str, &'static str, &'static str); 4],
    choices: [String; 3],
    /// The names of the board game's players.
    seats: Vec<String>,
    vinte_um_rules: &'static str,
    board_game_rules: &'static str,
}

#[wasm_bindgen(unchecked_return_type = "Words")]
pub fn words(lang: &str) -> JsValue {
    let lang = language(lang);
    let difficulty = |&difficulty: &Difficulty| {
        (difficulty.to_string(), words::pacman::difficulty(difficulty, lang))
    };
    to_js(&Words {
        label: Labels::new(lang),
        difficulties: Difficulty::ALL.iter().map(difficulty).collect(),
        characters: CHARACTERS.map(|(key, character)| {
            (key, words::pacman::character(character, lang), words::pacman::habit(character, lang))
        }),
        choices: Opcao::TODAS.map(|choice| words::vinte_um::choice(choice, lang)),
        seats: (1..=*board_game::Config::PLAYERS.end())
            .filter_map(Player::new)
            .map(|player| words::board_game::name(player, lang))
            .collect(),
        vinte_um_rules: words::vinte_um::rules(lang),
        board_game_rules: words::board_game::rules(lang),
    })
}

/// What the timing and the drawings need.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Facts {
    steps_per_second: u32,
    /// The page warns when this many steps of invincibility are left.
    warning_steps: u32,
    /// For how many steps' time a lost life stays on the screen.
    capture_beats: u8,
    max_maze_bytes: usize,
    /// Each monster's name in a scene, with its red, green and blue.
    colours: [(&'static str, [u8; 3]); 4],
}

#[wasm_bindgen(unchecked_return_type = "Facts")]
pub fn facts() -> JsValue {
    to_js(&Facts {
        steps_per_second: pacman::STEPS_PER_SECOND,
        warning_steps: pacman::WARNING_STEPS,
        capture_beats: pacman::Controller::CAPTURE_BEATS,
        max_maze_bytes: Maze::MAX_TEXT_BYTES,
        colours: CHARACTERS.map(|(key, character)| (key, character.rgb())),
    })
}
