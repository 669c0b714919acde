//! A game of Pac-Man in play.
//!
//! A beat is one tick of the clock. It plays a step, unless the game has stopped to show a capture.

use fliperama::maze::Direction;
use fliperama::message;
use fliperama::pacman::{Controller, Events, Game, Mode, STEPS_PER_SECOND};
use fliperama::record::{Playback, Round};
use fliperama::words::{self, Explain, Label, Lang};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Bilingual, Fallible, language, to_js};
use crate::pacman_scene::{PacmanScene, captor_text};
use crate::settings::Settings;
use crate::summary::Summary;

#[wasm_bindgen]
pub struct PacmanRound {
    round: Round,
    /// What the last beat did.
    events: Events,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct RoundScene {
    /// The maze, with everyone in it.
    maze: PacmanScene,
    #[tsify(type = r#""ready" | "running" | "paused" | "over""#)]
    mode: &'static str,
    needs_beats: bool,
    lives: u32,
    /// What to say while the game waits for an arrow: a title, and the news.
    banner: (String, Option<String>),
    /// The difficulty's name, if the settings are exactly its own.
    difficulty: Option<String>,
    rules: String,
}

#[wasm_bindgen]
impl PacmanRound {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Settings, saved: Option<String>) -> Fallible<Self> {
        let recorder = settings.game::<Game>(saved)?;
        // A game that stopped at a new phase still announces its bonus.
        let mut playback = Playback::new(&recorder);
        playback.seek(usize::MAX);
        let events = playback.recent(1).pop().map(|(_, events)| events).unwrap_or_default();
        Ok(Self { round: Round::new(recorder, Controller::new()), events })
    }

    pub fn steer(&mut self, letter: char) {
        if let Some(direction) = Direction::from_letter(letter) {
            self.round.controller_mut().steer(direction);
        }
    }

    #[wasm_bindgen(js_name = togglePause)]
    pub fn toggle_pause(&mut self) {
        self.round.controller_mut().toggle_pause();
    }

    pub fn pause(&mut self) {
        self.round.controller_mut().pause();
    }

    pub fn beat(&mut self) {
        self.events = self.round.beat(None);
    }

    #[wasm_bindgen(unchecked_return_type = "RoundScene")]
    pub fn scene(&self, lang: &str) -> JsValue {
        let game = self.round.game();
        let lang = language(lang);
        // While a capture is in view, the round shows a copy that is over, whatever lives are left.
        let at_capture = Some(self.round.shown()).filter(|shown| shown.is_over());
        to_js(&RoundScene {
            maze: PacmanScene::new(game, at_capture, self.events, lang),
            mode: match self.round.controller().mode() {
                Mode::Ready => "ready",
                Mode::Running => "running",
                Mode::Paused => "paused",
                Mode::Over => "over",
            },
            needs_beats: self.round.controller().needs_beats(),
            lives: game.lives(),
            banner: self.banner(lang),
            difficulty: game.config().difficulty().map(|difficulty| difficulty.to_string()),
            rules: words::pacman::rules(game.config(), STEPS_PER_SECOND, lang),
        })
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&Summary::of_pacman(self.round.record()))
    }

    #[wasm_bindgen(unchecked_return_type = "Bilingual")]
    pub fn progress(&self) -> JsValue {
        let phase = self.round.game().phase();
        let score = self.round.game().score();
        let text = message!("Fase {phase} · Pontos {score}", "Phase {phase} · Score {score}");
        to_js(&Bilingual::new(|lang| text.explain(lang)))
    }

    pub fn moves(&self) -> usize {
        self.round.record().actions().len()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.round.game().is_over()
    }

    pub fn record(&self) -> Fallible<String> {
        Ok(self.round.record().to_json()?)
    }

    fn banner(&self, lang: Lang) -> (String, Option<String>) {
        let game = self.round.game();
        if let Some(captor_text) = captor_text(game, lang) {
            return (words::pacman::lives_left(game, lang), Some(captor_text));
        }
        let news = self.events.new_phase().then(|| words::pacman::phase_cleared(game, lang));
        (format!("{} {}", Label::Phase.text(lang), game.phase()), news)
    }
}
