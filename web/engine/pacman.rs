//! What the page draws of Pac-Man.

use fliperama::pacman::{Events, Game};
use fliperama::words::{self, Label, Lang};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// A slow monster takes at most this many steps to glide to its tile.
const LONGEST_GLIDE: u32 = 3;

#[wasm_bindgen(typescript_custom_section)]
const STATE: &str = r#"
export type Heading = "U" | "D" | "L" | "R" | ".";
/** The part of the bots' line that the page draws. */
export interface PacmanState {
    steps: number;
    phase: number;
    score: number;
    lives: number;
    fruit_left: number;
    pacman: { x: number; y: number; heading: Heading; invincible_steps: number };
    monsters: { x: number; y: number; heading: Heading; harmless_steps: number; character: string }[];
    width: number;
    height: number;
    maze: string[];
    rules: { invincible_duration: number };
}"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanScene {
    #[tsify(type = "PacmanState")]
    state: Game,
    /// What the last step did.
    events: Vec<Happening>,
    /// The steps until the monsters move again.
    monster_wait: u32,
    capture: Option<CaptureScene>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Happening {
    Fruit,
    SpecialFruit,
    MadeHarmless,
    Capture,
    NewPhase,
}

#[derive(Serialize, Tsify)]
struct CaptureScene {
    monster: usize,
    text: String,
}

impl PacmanScene {
    /// `moment` is the game at a capture, if one is to be shown instead of `game`.
    pub fn new(game: &Game, moment: Option<&Game>, events: Events, lang: Lang) -> Self {
        let happenings = [
            (events.ate_fruit(), Happening::Fruit),
            (events.ate_special_fruit(), Happening::SpecialFruit),
            (events.made_harmless(), Happening::MadeHarmless),
            (events.caught() || events.lost_life(), Happening::Capture),
            (events.new_phase(), Happening::NewPhase),
        ];
        let mut waits = 1..LONGEST_GLIDE;
        let capture = moment.and_then(Game::capture).map(|it| it.monster());
        Self {
            state: moment.unwrap_or(game).clone(),
            events: happenings.into_iter().filter_map(|(is, it)| is.then_some(it)).collect(),
            monster_wait: waits
                .find(|&n| game.monster_moves_within(n) > 0)
                .unwrap_or(LONGEST_GLIDE),
            capture: capture
                .zip(captor(game, lang))
                .map(|(monster, text)| CaptureScene { monster, text }),
        }
    }
}

/// Names the monster, if the last step had a capture.
pub fn captor(game: &Game, lang: Lang) -> Option<String> {
    let name = words::pacman::character(game.capture()?.character(), lang);
    Some(format!("{} {name}", Label::CaughtBy.text(lang)))
}
