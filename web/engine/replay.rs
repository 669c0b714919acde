//! A record of any game, as the page replays it. It runs in a worker, since a load can be long.

use std::ops::ControlFlow;

use fliperama::board_game::{self, Change, Event};
use fliperama::pacman;
use fliperama::record::{Loader, Playback, Record, RecordError, Recordable, legacy};
use fliperama::vinte_um::{Jogo, Partida};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::board_game::{BoardScene, LOGGED_MOVES};
use crate::boundary::{Fallible, from_js, language, to_js};
use crate::pacman_frame::PacmanFrame;
use crate::summary::Summary;
use crate::vinte_um::VinteUmScene;

/// A load plays the record three times: to check it, to keep checkpoints, and to find its marks.
/// The second pass cannot report its progress.
const PASSES: f64 = 3.0;
const CHECKING_PASS: f64 = 0.0;
const MARKING_PASS: f64 = 2.0;
const MOVES_PER_REPORT: usize = 1 << 10;
/// A timeline has no room for more marks, and then shows only Pac-Man's captures.
const MAX_MARKS: usize = 2000;

#[wasm_bindgen]
pub struct Replay {
    playback: AnyPlayback,
    outline: Outline,
}

#[allow(clippy::large_enum_variant, reason = "there is only one")]
enum AnyPlayback {
    Pacman(Playback<'static, pacman::Game>),
    VinteUm(Playback<'static, Jogo>),
    BoardGame(Playback<'static, board_game::Game>),
}

/// What the page needs to know of the whole record.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Outline {
    /// The number of the first step. It is 0, unless the game starts from a set-up.
    first: u64,
    steps: usize,
    seed: String,
    summary: Summary,
    marks: Vec<TimelineMark>,
    bot: Option<String>,
    /// The longest text that the bot says. It is `None` if the record has no notes.
    longest_say: Option<String>,
}

/// A sign on the timeline, at a step where something happened.
#[derive(Serialize, Tsify)]
struct TimelineMark {
    step: usize,
    kind: MarkKind,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum MarkKind {
    Phase,
    /// A capture that leaves Pac-Man another life.
    LostLife,
    Capture,
    Win,
    Defeat,
    Growth,
    Destruction,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "game", rename_all = "kebab-case")]
#[allow(clippy::large_enum_variant, reason = "there is only one at a time")]
enum Frame {
    Pacman(PacmanFrame),
    VinteUm { scene: VinteUmScene },
    BoardGame { scene: BoardScene },
}

#[wasm_bindgen]
impl Replay {
    /// `on_progress` is called with the share of the work that is done.
    #[wasm_bindgen(constructor)]
    pub fn new(
        json: &str,
        #[wasm_bindgen(unchecked_param_type = "(done: number) => void")]
        on_progress: &js_sys::Function,
    ) -> Fallible<Self> {
        let report_pass = |pass: f64, done: usize, total: usize| {
            let share = (pass + done as f64 / total as f64) / PASSES;
            _ = on_progress.call1(&JsValue::NULL, &share.into());
        };
        let mut loader = Loader::new().with_stoppable_progress(|done, total| {
            report_pass(CHECKING_PASS, done, total);
            ControlFlow::Continue(())
        });
        let report_marking = |done, total| report_pass(MARKING_PASS, done, total);
        let (outline, playback) = match loader.load(json)? {
            Record::Pacman(recorder) => {
                let bot = recorder.bot().map(|bot| bot.name().to_owned());
                let bot = bot.filter(|name| !legacy::is_the_bots_command(name, json));
                let first = recorder.initial_game().steps();
                let says = recorder.notes().map(|(_, note)| note.say().to_owned());
                let longest_say = says.max_by_key(|say| say.chars().count());
                let summary = Summary::of_pacman(&recorder);
                let mut playback = Playback::from(recorder);
                let outline = outline(&mut playback, summary, pacman_mark, report_marking);
                (Outline { first, bot, longest_say, ..outline }, AnyPlayback::Pacman(playback))
            }
            Record::VinteUm(recorder) => {
                let summary = Summary::new(&recorder);
                let mut playback = Playback::from(recorder);
                let outline = outline(&mut playback, summary, vinte_um_mark, report_marking);
                (outline, AnyPlayback::VinteUm(playback))
            }
            Record::BoardGame(recorder) => {
                let summary = Summary::new(&recorder);
                let mut playback = Playback::from(recorder);
                let outline = outline(&mut playback, summary, board_game_mark, report_marking);
                (outline, AnyPlayback::BoardGame(playback))
            }
            _ => return Err(RecordError::OtherGame(String::new()).into()),
        };
        Ok(Self { playback, outline })
    }

    #[wasm_bindgen(unchecked_return_type = "Outline")]
    pub fn outline(&self) -> JsValue {
        to_js(&self.outline)
    }

    #[wasm_bindgen(unchecked_return_type = "Frame")]
    pub fn frame(
        &mut self,
        step: usize,
        lang: &str,
        #[wasm_bindgen(unchecked_param_type = "FrameOptions")] options: &JsValue,
    ) -> JsValue {
        let lang = language(lang);
        to_js(&match &mut self.playback {
            AnyPlayback::Pacman(playback) => {
                Frame::Pacman(PacmanFrame::new(playback, step, from_js(options), lang))
            }
            AnyPlayback::VinteUm(playback) => {
                playback.seek(step);
                Frame::VinteUm { scene: VinteUmScene::new(playback.game(), lang) }
            }
            AnyPlayback::BoardGame(playback) => {
                playback.seek(step);
                let turns = playback.recent(LOGGED_MOVES);
                Frame::BoardGame { scene: BoardScene::new(playback.game(), &turns, lang) }
            }
        })
    }

    /// A record of the first `step` steps, to play on from.
    pub fn cut(&mut self, step: usize) -> Fallible<String> {
        let json = match &mut self.playback {
            AnyPlayback::Pacman(playback) => cut(playback, step),
            AnyPlayback::VinteUm(playback) => cut(playback, step),
            AnyPlayback::BoardGame(playback) => cut(playback, step),
        };
        Ok(json?)
    }
}

fn cut<G: Recordable>(playback: &mut Playback<G>, step: usize) -> Result<String, RecordError> {
    playback.seek(step);
    playback.record_so_far().to_json()
}

fn outline<G: Recordable>(
    playback: &mut Playback<G>,
    summary: Summary,
    mark: fn(G::Output) -> Option<MarkKind>,
    report: impl Fn(usize, usize),
) -> Outline {
    let steps = playback.move_count();
    let mut marks = Vec::new();
    while let Some((_, output)) = playback.forward() {
        let step = playback.position();
        if let Some(kind) = mark(output) {
            marks.push(TimelineMark { step, kind });
        }
        if step.is_multiple_of(MOVES_PER_REPORT) {
            report(step, steps);
        }
    }
    if marks.len() > MAX_MARKS {
        marks.retain(|mark| matches!(mark.kind, MarkKind::LostLife | MarkKind::Capture));
    }
    let seed = playback.recorder().seed().to_string();
    Outline { first: 0, steps, seed, summary, marks, bot: None, longest_say: None }
}

fn pacman_mark(events: pacman::Events) -> Option<MarkKind> {
    if events.caught() {
        Some(MarkKind::Capture)
    } else if events.lost_life() {
        Some(MarkKind::LostLife)
    } else if events.new_phase() {
        Some(MarkKind::Phase)
    } else {
        None
    }
}

fn vinte_um_mark(partida: Option<Partida>) -> Option<MarkKind> {
    match partida?.ganho()?.centavos() {
        0 => None,
        1.. => Some(MarkKind::Win),
        _ => Some(MarkKind::Defeat),
    }
}

fn board_game_mark(event: Event) -> Option<MarkKind> {
    let Event::Moved(report) = event else { return None };
    report.landing().changes().next().map(|change| match change {
        Change::Grown { .. } => MarkKind::Growth,
        Change::Destroyed { .. } => MarkKind::Destruction,
    })
}
