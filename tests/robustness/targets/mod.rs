//! What must hold for any bytes given to each reader. The fuzzers in `tests/fuzz` run these too.
//! Each says whether the input was accepted.

mod setup;

pub use setup::setup;

use fliperama::Carta;
use fliperama::maze::{Direction, Maze};
use fliperama::pacman::{Autopilot, Config, Game};
use fliperama::record::{BestScores, Note, Record, Recordable, Recorder, Reply};
use fliperama::vinte_um::Dinheiro;

/// An error must say something, and must be safe to print.
fn refused(error: impl std::error::Error) -> bool {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
    false
}

fn reads_back<T>(value: &T, text: &str) -> bool
where
    T: std::str::FromStr + PartialEq + std::fmt::Debug,
{
    assert_eq!(text.parse().ok().as_ref(), Some(value), "{text:?}");
    true
}

pub fn maze(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).parse::<Maze>().map_or_else(refused, |maze| {
        let mut game = Game::new(Config::default().with_maze(maze.clone()), 0);
        let mut autopilot = Autopilot::new();
        // The autopilot, any keys, and then long enough standing still to leave a scent.
        let keys =
            bytes.iter().take(8).map(|&byte| Direction::ALL.get(usize::from(byte % 5)).copied());
        game.step(autopilot.choose(&game));
        keys.chain([None; 48]).for_each(|key| _ = game.step(key));
        assert!(game.tile(game.position()).is_some_and(|tile| !tile.is_fruit()));
        reads_back(&maze, &maze.to_string())
    })
}

pub fn money(bytes: &[u8]) -> bool {
    let amount = String::from_utf8_lossy(bytes).parse::<Dinheiro>();
    amount.map_or_else(refused, |amount| reads_back(&amount, &amount.to_string()))
}

pub fn card(bytes: &[u8]) -> bool {
    String::from_utf8_lossy(bytes).parse::<Carta>().map_or_else(refused, |card| {
        reads_back(&card, &card.nome()) && reads_back(&card, &card.nome_por_extenso())
    })
}

pub fn record(bytes: &[u8]) -> bool {
    fn saves_the_same<G: Recordable>(recorder: &Recorder<G>) -> bool {
        let json = recorder.to_json().unwrap();
        assert_eq!(Recorder::<G>::from_json(&json).unwrap().to_json().unwrap(), json);
        true
    }
    Record::from_json(bytes).map_or_else(refused, |record| match record {
        Record::Pacman(recorder) => saves_the_same(&recorder),
        Record::VinteUm(recorder) => saves_the_same(&recorder),
        Record::BoardGame(recorder) => saves_the_same(&recorder),
        other => panic!("no check for {other:?}"),
    })
}

pub fn best_scores(bytes: &[u8]) -> bool {
    BestScores::from_json(bytes).is_ok_and(|file| {
        assert_eq!(BestScores::from_json(file.to_json()), Ok(file));
        true
    })
}

pub fn bot_reply(bytes: &[u8]) -> bool {
    let line = String::from_utf8_lossy(bytes);
    line.parse().is_ok_and(|reply: Reply| {
        let letter = reply.key().map_or('.', Direction::letter);
        assert!(line.trim_start_matches('\u{feff}').trim().to_uppercase().starts_with(letter));
        match reply.note() {
            // A colour that was left out is written, which can make a note too long.
            Ok(Some(note)) if line.len() < Note::MAX_BYTES / 3 => {
                assert_eq!(note.to_string().parse().as_ref(), Ok(note))
            }
            Ok(_) => {}
            Err(error) => _ = refused(error),
        }
        true
    })
}

pub fn view(bytes: &[u8]) -> bool {
    let game = match Game::from_view(&String::from_utf8_lossy(bytes)) {
        Ok(game) => game,
        Err(error) => return refused(error),
    };
    assert_eq!(Game::from_view(&game.to_view()).as_ref(), Ok(&game));
    game.clone().step(Autopilot::new().choose(&game));
    true
}
