//! Set-ups that bytes spell: a maze, a blank line, and then edits of three bytes each.

use fliperama::maze::{Direction, Position};
use fliperama::pacman::{Batch, Character, Config, Game, MonsterSetup, Setup};
use fliperama::record::Recorder;

use super::refused;

pub fn setup(bytes: &[u8]) -> bool {
    let blank_line = bytes.windows(2).position(|pair| pair == b"\n\n").unwrap_or(bytes.len());
    let (maze, edits) = bytes.split_at(blank_line);
    let Ok(maze) = String::from_utf8_lossy(maze).parse() else { return false };
    let mut setup = Setup::new(maze);
    let edits = edits.get(2..).unwrap_or_default();
    edits.as_chunks().0.iter().for_each(|&bytes| edit(&mut setup, bytes));
    let config = Config::default().with_monster_speed(70).unwrap().with_setup(setup);
    config.map_or_else(refused, |config| {
        plays_soundly(config, edits);
        true
    })
}

/// The first byte chooses a field. The others are its value, counted from the digit 0.
fn edit(setup: &mut Setup, [field, first, second]: [u8; 3]) {
    let [first, second] = [first, second].map(|byte| byte.wrapping_sub(b'0'));
    let (at, number) = (Position::new(first.into(), second.into()), u32::from(first));
    // Half of all values of the second byte make a number that is near its type's limit.
    let wide = if second < 128 { number.into() } else { !u64::from(number) };
    let character = [Character::Chaser, Character::Ambusher, Character::Flanker, Character::Shy];
    match (field % 18, setup.monsters.last_mut()) {
        (0, _) => setup.position = at,
        (1, _) => (setup.heading, setup.wanted) = (key(first), key(second)),
        (2, _) => setup.fruit.push(at),
        (3, _) => setup.fruit.retain(|&fruit| fruit > at),
        (4, _) => setup.phase = wide as u32,
        (5, _) => setup.score = wide,
        (6, _) => setup.steps = wide,
        (7, _) => setup.lives = number,
        (8, _) => setup.invincible_steps = number,
        (9, _) => setup.still_steps = number,
        (10, _) => setup.monster_credit = number,
        (11, _) => setup.is_mid_step ^= true,
        (12, _) => setup.repeats_maze ^= true,
        (13, Some(monster)) => monster.position = at,
        (14, Some(monster)) => monster.heading = key(first),
        (15, Some(monster)) => monster.harmless_steps = number,
        (16, Some(_)) => _ = setup.monsters.remove(0),
        _ => setup.monsters.push(MonsterSetup::new(at, character[setup.monsters.len() % 4])),
    }
}

fn key(byte: u8) -> Option<Direction> {
    Direction::ALL.get(usize::from(byte % 5)).copied()
}

/// A record, a batch and half steps must all give the same game.
fn plays_soundly(config: Config, keys: &[u8]) {
    let mut halves = Game::new(config.clone(), 1);
    assert_eq!(Some(&halves.setup()), config.setup());
    let mut recorder = Recorder::<Game>::new(config.clone(), 1);
    let mut batch = Batch::new(config, 1, 1).unwrap();
    batch.set_auto_restart(false);
    let mut board = batch.boards().to_vec();
    for key in keys.iter().take(12).map(|&byte| key(byte)) {
        recorder.step(key);
        batch.step(&[key]).unwrap();
        halves.begin_step(key);
        let count = halves.monsters().len();
        assert!((0..count).flat_map(|n| halves.monster_moves(n)).all(|(_, chance)| chance <= 1.0));
        _ = halves.finish_step(&vec![None; count]);
        halves.write_board(&mut board).unwrap();
        assert!(recorder.game() == &halves && batch.boards() == board);
    }
    assert_eq!(Recorder::from_json(recorder.to_json().unwrap()), Ok(recorder));
}
