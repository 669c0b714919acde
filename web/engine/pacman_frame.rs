//! One step of a Pac-Man replay, with what explains it.

use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Events, Game};
use fliperama::record::{Mark, Note, Playback, Recorder};
use fliperama::words::{self, Explain, Lang};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::pacman_scene::PacmanScene;

#[derive(Serialize, Tsify)]
pub struct PacmanFrame {
    scene: PacmanScene,
    /// The real number of lives. The scene of a capture always has 0.
    lives: u32,
    note: Option<NoteScene>,
    /// It is there at the record's last position.
    end: Option<EndScene>,
    /// For each monster, the ways that it may go next, with their chances.
    #[tsify(type = "[Heading, number][][] | null")]
    odds: Option<Vec<Vec<(char, f64)>>>,
    /// The line of JSON that a bot gets at this step.
    line: Option<String>,
}

#[derive(Serialize, Tsify)]
struct EndScene {
    /// How the game ended, if a bot's record says so.
    ending: Option<&'static str>,
    /// Why the bot forfeited, if it did.
    forfeit: Option<String>,
    /// The last lines that it then wrote to its standard error.
    errors: Vec<String>,
}

#[derive(Serialize, Tsify)]
struct NoteScene {
    say: String,
    path: Vec<[usize; 2]>,
    marks: Vec<MarkScene>,
}

#[derive(Serialize, Tsify)]
struct MarkScene {
    tile: [usize; 2],
    rgb: [u8; 3],
    text: String,
}

/// What a frame is to have besides its scene.
#[derive(Clone, Copy, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct FrameOptions {
    /// A step that costs a life has two positions: the capture, and then the next life's start.
    is_next_life: bool,
    has_odds: bool,
    has_line: bool,
}

impl PacmanFrame {
    pub fn new(
        playback: &mut Playback<Game>,
        step: usize,
        options: FrameOptions,
        lang: Lang,
    ) -> Self {
        playback.seek(step);
        let mut events = Events::default();
        let mut at_capture = None;
        if !options.is_next_life {
            events = playback.recent(1).pop().map(|(_, events)| events).unwrap_or_default();
            at_capture = playback.capture();
        }
        let game = playback.game();
        let recorder = playback.recorder();
        // At a lost life the game is already at the next one, which is all that the bot was shown.
        let shows_game = at_capture.is_none() || game.is_over();
        let is_last = shows_game && playback.position() == playback.move_count();
        let has_odds = options.has_odds && at_capture.is_none();
        Self {
            scene: PacmanScene::new(game, at_capture.as_ref(), events, lang),
            lives: game.lives(),
            note: recorder.note_at(game.steps()).filter(|_| shows_game).map(note_scene),
            end: is_last.then(|| end_scene(recorder, lang)),
            odds: has_odds.then(|| odds(game, playback.upcoming())),
            line: (options.has_line && shows_game).then(|| game.to_view()),
        }
    }
}

fn end_scene(recorder: &Recorder<Game>, lang: Lang) -> EndScene {
    let forfeit = recorder.forfeit();
    EndScene {
        ending: recorder.ending().map(|ending| words::pacman::ending(ending, lang)),
        forfeit: forfeit.map(|forfeit| forfeit.explain(lang)),
        errors: forfeit.map(|forfeit| forfeit.errors().to_vec()).unwrap_or_default(),
    }
}

fn note_scene(note: Note) -> NoteScene {
    NoteScene {
        say: note.say().into(),
        path: note.path().map(pair).collect(),
        marks: note.marks().iter().map(mark_scene).collect(),
    }
}

fn mark_scene(mark: &Mark) -> MarkScene {
    MarkScene { tile: pair(mark.position()), rgb: mark.rgb(), text: mark.text().into() }
}

fn pair(Position { x, y }: Position) -> [usize; 2] {
    [x, y]
}

/// The choices of each monster at its next move. Slow ones wait a few steps for it, and meanwhile
/// Pac-Man gets the `keys` that follow. There are none if a capture or a new phase comes first.
fn odds(game: &Game, mut keys: impl Iterator<Item = Option<Direction>>) -> Vec<Vec<(char, f64)>> {
    let mut game = game.clone();
    while !game.is_mid_step() {
        let events = game.begin_step(keys.next().flatten());
        if game.is_over() || events.lost_life() || events.new_phase() || game.monsters().is_empty()
        {
            return Vec::new();
        }
    }
    let moves =
        |monster| game.monster_moves(monster).map(|(way, chance)| (way.letter(), chance)).collect();
    (0..game.monsters().len()).map(moves).collect()
}
