//! The board game: its scene, and a game in play.

use std::collections::BTreeMap;

use fliperama::board_game::{
    Direction, Effect, Event, Game, Move, Player, Report, Standing, choose_direction,
};
use fliperama::record::{Playback, Recorder};
use fliperama::words::{Lang, board_game as words};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use crate::boundary::{Bilingual, Fallible, language, to_js};
use crate::settings::Settings;
use crate::summary::Summary;

/// How many rolls and moves the log covers.
pub const LOGGED_MOVES: usize = 16;

/// The game before a roll or a move, and what that did.
type PastAction = (Game, Event);

/// Squares and players count from 1.
#[derive(Serialize, Tsify)]
pub struct BoardScene {
    ring: RingScene,
    heading: String,
    /// The leader comes first.
    standings: Vec<StandingScene>,
    player: Option<usize>,
    die: Option<u8>,
    /// Both ways to go, once the die is rolled.
    ways: Vec<WayScene>,
    /// The last action, if it was a move.
    last: Option<MoveScene>,
    /// What the latest moves did, the newest first.
    log: Vec<String>,
    verdict: Option<String>,
}

#[derive(Serialize, Tsify)]
struct RingScene {
    /// A character for each square: `.` is free, `a` to `d` are marked, and `A` to `D` are owned.
    squares: String,
    pieces: Vec<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct StandingScene {
    player: usize,
    /// Owned squares, marked squares and links. A link is two neighbours with the same owner.
    counts: [usize; 3],
    sits_out: bool,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct WayScene {
    is_clockwise: bool,
    name: &'static str,
    square: usize,
    /// What would happen on that square.
    prospect: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct MoveScene {
    before: RingScene,
    player: usize,
    die: u8,
    is_clockwise: bool,
    /// The square landed on, by its number before the move.
    landing: usize,
    /// Each square's number before the move, or 0 if it is new.
    origins: Vec<usize>,
    /// The rules that inserted or destroyed a square.
    rules: Vec<&'static str>,
    /// Whether somebody lost a turn, or sat one out.
    costs_a_turn: bool,
}

impl BoardScene {
    pub fn new(game: &Game, recent_actions: &[PastAction], lang: Lang) -> Self {
        let last_move = recent_actions.last().and_then(as_move);
        let latest_moves = recent_actions.iter().rev().filter_map(as_move);
        Self {
            ring: ring(game),
            heading: heading(game, lang),
            standings: game.standings().into_iter().map(|each| standing(game, each)).collect(),
            player: game.current_player().map(Player::number),
            die: game.die(),
            ways: Direction::ALL.into_iter().filter_map(|each| way(game, each, lang)).collect(),
            last: last_move.map(|(before, report)| move_scene(before, report, lang)),
            log: latest_moves
                .map(|(before, report)| words::report(before.round(), report, lang))
                .collect(),
            verdict: game.is_over().then(|| words::verdict(game, lang)),
        }
    }
}

/// The library parts its figures with three spaces, which a page would draw as one.
fn heading(game: &Game, lang: Lang) -> String {
    words::heading(game, lang).replace("   ", " · ")
}

fn standing(game: &Game, standing: Standing) -> StandingScene {
    StandingScene {
        player: standing.player().number(),
        counts: [standing.owned(), standing.marked(), standing.links()],
        sits_out: game.sits_out(standing.player()),
    }
}

/// It is `None` until the die is rolled.
fn way(game: &Game, direction: Direction, lang: Lang) -> Option<WayScene> {
    let landing = game.preview(direction).ok()?;
    Some(WayScene {
        is_clockwise: direction == Direction::Clockwise,
        name: words::direction(direction, lang),
        square: landing.square(),
        prospect: words::prospect(landing, lang),
    })
}

fn ring(game: &Game) -> RingScene {
    let pieces = game.players().filter_map(|player| game.piece(player)).collect();
    RingScene { squares: words::squares(game), pieces }
}

/// The game before a move and the move's report, or `None` for a roll.
fn as_move((before, event): &PastAction) -> Option<(&Game, &Report)> {
    match event {
        Event::Moved(report) => Some((before, report)),
        Event::Rolled(_) => None,
    }
}

fn rules(report: &Report, lang: Lang) -> Vec<&'static str> {
    let mut rules: Vec<_> =
        report.landing().changes().map(|change| words::rule(change, lang)).collect();
    rules.dedup();
    rules
}

fn move_scene(before: &Game, report: &Report, lang: Lang) -> MoveScene {
    // A square keeps its handle, whatever happens to its number. Only a clone shares the handles
    // of a list, so the move is made again on one.
    let mut after = before.clone();
    after.move_piece(report.direction()).expect("this move was made in this position");
    let old_numbers: BTreeMap<_, usize> = before.board().handles().zip(1..).collect();
    let old_number = |handle| old_numbers.get(&handle).copied().unwrap_or(0);
    MoveScene {
        before: ring(before),
        player: report.player().number(),
        die: report.die(),
        is_clockwise: report.direction() == Direction::Clockwise,
        landing: report.landing().square(),
        origins: after.board().handles().map(old_number).collect(),
        rules: rules(report, lang),
        costs_a_turn: matches!(report.landing().effect(), Effect::TurnLost(_))
            || report.skipped().next().is_some(),
    }
}

#[wasm_bindgen]
pub struct BoardTable {
    recorder: Recorder<Game>,
    /// The latest rolls and moves, with the oldest first.
    recent_actions: Vec<PastAction>,
}

#[wasm_bindgen]
impl BoardTable {
    #[wasm_bindgen(constructor)]
    pub fn new(settings: &Settings, saved: Option<String>) -> Fallible<Self> {
        let recorder = settings.game(saved)?;
        let mut playback = Playback::new(&recorder);
        playback.seek(usize::MAX);
        let recent_actions = playback.recent(LOGGED_MOVES);
        Ok(Self { recorder, recent_actions })
    }

    pub fn roll(&mut self) -> Fallible {
        self.play(Move::Roll)
    }

    pub fn go(&mut self, is_clockwise: bool) -> Fallible {
        let way = if is_clockwise { Direction::Clockwise } else { Direction::Anticlockwise };
        self.play(Move::Go(way))
    }

    #[wasm_bindgen(js_name = goAsComputer)]
    pub fn go_as_computer(&mut self) -> Fallible {
        self.play(Move::Go(choose_direction(self.recorder.game())?))
    }

    #[wasm_bindgen(unchecked_return_type = "BoardScene")]
    pub fn scene(&self, lang: &str) -> JsValue {
        to_js(&BoardScene::new(self.recorder.game(), &self.recent_actions, language(lang)))
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self) -> JsValue {
        to_js(&Summary::new(&self.recorder))
    }

    #[wasm_bindgen(unchecked_return_type = "Bilingual")]
    pub fn progress(&self) -> JsValue {
        to_js(&Bilingual::new(|lang| heading(self.recorder.game(), lang)))
    }

    pub fn moves(&self) -> usize {
        self.recorder.actions().len()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.recorder.game().is_over()
    }

    pub fn record(&self) -> Fallible<String> {
        Ok(self.recorder.to_json()?)
    }

    fn play(&mut self, next: Move) -> Fallible {
        let before = self.recorder.game().clone();
        let event = self.recorder.play(next)?;
        self.recent_actions.push((before, event));
        if self.recent_actions.len() > LOGGED_MOVES {
            self.recent_actions.remove(0);
        }
        Ok(())
    }
}
