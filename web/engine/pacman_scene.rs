//! What the page draws of Pac-Man.

use fliperama::pacman::{Events, Game};
use fliperama::words::{self, Label, Lang};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

/// The page animates a monster's move over at most this many steps.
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
    events: Vec<EventName>,
    /// The steps until the monsters move again, but at most three.
    monster_wait: u32,
    capture: Option<CaptureScene>,
}

#[derive(Clone, Copy, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum EventName {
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
    /// `at_capture` is the game at a capture, if that is to be shown instead of `game`.
    pub fn new(game: &Game, at_capture: Option<&Game>, events: Events, lang: Lang) -> Self {
        let mut capture = None;
        if let Some(shown) = at_capture.and_then(Game::capture)
            && let Some(text) = captor_text(game, lang)
        {
            capture = Some(CaptureScene { monster: shown.monster(), text });
        }
        Self {
            state: at_capture.unwrap_or(game).clone(),
            events: event_names(events),
            monster_wait: steps_until_monsters_move(game),
            capture,
        }
    }
}

fn event_names(events: Events) -> Vec<EventName> {
    let all = [
        (EventName::Fruit, events.ate_fruit()),
        (EventName::SpecialFruit, events.ate_special_fruit()),
        (EventName::MadeHarmless, events.made_harmless()),
        (EventName::Capture, events.caught() || events.lost_life()),
        (EventName::NewPhase, events.new_phase()),
    ];
    all.into_iter().filter(|&(_, has_happened)| has_happened).map(|(name, _)| name).collect()
}

fn steps_until_monsters_move(game: &Game) -> u32 {
    (1..LONGEST_GLIDE).find(|&steps| game.monster_moves_within(steps) > 0).unwrap_or(LONGEST_GLIDE)
}

/// Names the monster, if the last step had a capture.
pub fn captor_text(game: &Game, lang: Lang) -> Option<String> {
    let name = words::pacman::character(game.capture()?.character(), lang);
    Some(format!("{} {name}", Label::CaughtBy.text(lang)))
}
