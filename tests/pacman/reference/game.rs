//! The rules of Pac-Man, written to be read and with no thought for speed.

use std::collections::{HashMap, VecDeque};

use fliperama::maze::Direction::{self, Down, Left, Right, Up};
use fliperama::pacman::Config;

use super::generator::{Tiles, generate};
use super::random::Random;

/// A column and a row.
pub type Point = (i64, i64);

/// Ties between directions are broken in this order.
const WAYS: [Direction; 4] = [Up, Left, Down, Right];
const GOLDEN_RATIO: u64 = 0x9e37_79b9_7f4a_7c15;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Events {
    pub ate_fruit: bool,
    pub ate_special_fruit: bool,
    pub made_harmless: bool,
    pub lost_life: bool,
    pub caught: bool,
    pub new_phase: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Monster {
    pub at: Point,
    pub heading: Option<Direction>,
    pub harmless_steps: u32,
}

/// All that starts afresh with each phase and each life.
#[derive(Default)]
pub struct Actors {
    pub pacman: Point,
    pub heading: Option<Direction>,
    pub wanted: Option<Direction>,
    pub invincible_steps: u32,
    pub monsters: Vec<Monster>,
    still_steps: u32,
    steps: u32,
}

pub struct Game {
    config: Config,
    seed: u64,
    random: Random,
    /// The maze's text, with a space wherever a fruit was eaten.
    pub tiles: Tiles,
    pub phase: u32,
    pub score: u64,
    pub lives: u32,
    pub actors: Actors,
}

impl Game {
    pub fn new(config: Config, seed: u64) -> Self {
        let (random, lives, actors) = (Random::new(seed), config.lives(), Actors::default());
        let mut game =
            Self { config, seed, random, tiles: vec![], phase: 0, score: 0, lives, actors };
        game.start_next_phase();
        game
    }

    pub fn step(&mut self, key: Option<Direction>) -> Events {
        let mut events = Events::default();
        if self.lives == 0 {
            return events;
        }

        self.move_pacman(key);
        self.eat(&mut events);
        let mut is_captured = self.check_contact(&mut events);
        if !is_captured && !self.tiles.iter().flatten().any(|tile| matches!(tile, '.' | 'o')) {
            self.score += u64::from(self.config.phase_bonus());
            self.start_next_phase();
            return Events { new_phase: true, ..events };
        }
        if !is_captured {
            self.move_monsters();
            is_captured = self.check_contact(&mut events);
            self.run_timers_down();
        }

        if is_captured {
            self.lives -= 1;
            (events.caught, events.lost_life) = (self.lives == 0, self.lives > 0);
            if events.lost_life {
                self.place_actors();
            }
        }
        events
    }

    fn start_next_phase(&mut self) {
        self.phase += 1;
        let (width, height) = self.config.size();
        self.tiles = match self.config.maze() {
            Some(maze) => maze.to_string().lines().map(|line| line.chars().collect()).collect(),
            None if self.phase > 1 => {
                let seed = Random::new(self.seed).word().wrapping_add(self.phase.into());
                generate(width, height, &mut Random::new(seed))
            }
            None => generate(width, height, &mut self.random),
        };
        self.place_actors();
    }

    fn place_actors(&mut self) {
        let mut starts = self.find('G');
        if self.config.maze().is_none() {
            // Every third phase adds a monster, and so does one in which the speed does not rise.
            let adds_one = |&n: &u32| n % 3 == 0 || self.speed_in(n) == self.speed_in(n - 1);
            let count = self.config.monsters() + (2..=self.phase.min(16)).filter(adds_one).count();
            starts = (0..count).map(|n| starts[(n + n / 4) % 4]).collect();
        }
        let monsters = starts.iter().map(|&at| Monster { at, heading: None, harmless_steps: 0 });
        let pacman = self.find('P')[0];
        self.actors = Actors { pacman, monsters: monsters.collect(), ..Actors::default() };
    }

    /// The monsters' speed rises evenly, to reach 100 in phase 16.
    fn speed_in(&self, phase: u32) -> u32 {
        let first = self.config.monster_speed();
        first + (100 - first) * (phase.min(16) - 1) / 15
    }

    fn move_pacman(&mut self, key: Option<Direction>) {
        let at = self.actors.pacman;
        self.actors.wanted = key.or(self.actors.wanted);
        if self.actors.wanted.is_some_and(|way| self.neighbor(at, way).is_some()) {
            self.actors.heading = self.actors.wanted.take();
        }
        match self.actors.heading.and_then(|way| self.neighbor(at, way)) {
            Some(next) => (self.actors.pacman, self.actors.still_steps) = (next, 0),
            None => self.actors.still_steps += 1,
        }
    }

    fn eat(&mut self, events: &mut Events) {
        let (x, y) = self.actors.pacman;
        let tile = &mut self.tiles[y as usize][x as usize];
        (events.ate_fruit, events.ate_special_fruit) = (matches!(tile, '.' | 'o'), *tile == 'o');
        if events.ate_fruit {
            *tile = ' ';
            self.score += u64::from(self.config.fruit_points());
        }
        if events.ate_special_fruit {
            self.actors.invincible_steps = self.config.invincible_duration();
        }
    }

    /// Says whether Pac-Man is captured.
    fn check_contact(&mut self, events: &mut Events) -> bool {
        for monster in &mut self.actors.monsters {
            if monster.at == self.actors.pacman && monster.harmless_steps == 0 {
                if self.actors.invincible_steps == 0 {
                    return true;
                }
                (monster.harmless_steps, events.made_harmless) =
                    (self.config.harmless_duration(), true);
            }
        }
        false
    }

    fn run_timers_down(&mut self) {
        self.actors.invincible_steps = self.actors.invincible_steps.saturating_sub(1);
        for monster in &mut self.actors.monsters {
            monster.harmless_steps = monster.harmless_steps.saturating_sub(1);
        }
    }

    fn move_monsters(&mut self) {
        // After n steps the monsters have moved n * speed / 100 times.
        self.actors.steps += 1;
        let moves_after = |steps: u32| steps * self.speed_in(self.phase) / 100;
        if moves_after(self.actors.steps) == moves_after(self.actors.steps - 1) {
            return;
        }
        let word = self.random.word();
        for number in 0..self.actors.monsters.len() {
            let monster = self.actors.monsters[number];
            if let Some(way) = self.choose(number, self.luck(word, number as u64)) {
                let at = self.neighbor(monster.at, way).unwrap();
                self.actors.monsters[number] = Monster { at, heading: Some(way), ..monster };
            }
        }
    }

    /// Each monster makes a number of its own from the step's one random word.
    fn luck(&self, word: u64, number: u64) -> usize {
        // The output function of SplitMix64.
        let z = word.wrapping_add(number.wrapping_mul(GOLDEN_RATIO));
        let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) >> 32) as usize
    }

    fn choose(&self, number: usize, luck: usize) -> Option<Direction> {
        let Monster { at, heading, harmless_steps } = self.actors.monsters[number];
        let mut ways: Vec<_> =
            WAYS.into_iter().filter(|&w| self.neighbor(at, w).is_some()).collect();
        if ways.len() > 1 {
            ways.retain(|way| Some(way.opposite()) != heading);
        }
        if ways.len() <= 1 {
            return ways.pop();
        }

        let at_random = ways[luck / 8 % ways.len()];
        if harmless_steps > 0 {
            Some(at_random)
        } else if self.actors.still_steps >= 40 {
            let steps = self.steps_to_pacman();
            ways.into_iter().min_by_key(|&way| steps.get(&self.neighbor(at, way).unwrap()))
        } else if luck.is_multiple_of(8) {
            Some(at_random)
        } else {
            let target = self.target(number);
            ways.into_iter().min_by_key(|&way| squared_distance(ahead(at, Some(way), 1), target))
        }
    }

    /// The four characters come in turn: the chaser, the ambusher, the flanker and the shy one.
    fn target(&self, number: usize) -> Point {
        let (at, Actors { pacman, heading, .. }) = (self.actors.monsters[number].at, &self.actors);
        let is_near = squared_distance(at, *pacman) <= 7 * 7;
        match number % 4 {
            1 => ahead(*pacman, *heading, 5),
            2 if !is_near => {
                let his_right = heading.map(|way| WAYS[(way as usize + 3) % 4]);
                let sides = [ahead(*pacman, his_right, 5), ahead(*pacman, his_right, -5)];
                sides.into_iter().min_by_key(|&side| squared_distance(at, side)).unwrap()
            }
            3 if is_near => {
                let (width, height) = self.size();
                let far_end = |at, length| if 2 * at < length { length } else { -1 };
                (far_end(pacman.0, width), far_end(pacman.1, height))
            }
            _ => *pacman,
        }
    }

    fn steps_to_pacman(&self) -> HashMap<Point, u32> {
        let mut steps = HashMap::from([(self.actors.pacman, 0)]);
        let mut queue = VecDeque::from([self.actors.pacman]);
        while let Some(at) = queue.pop_front() {
            for next in WAYS.into_iter().filter_map(|way| self.neighbor(at, way)) {
                if !steps.contains_key(&next) {
                    steps.insert(next, steps[&at] + 1);
                    queue.push_back(next);
                }
            }
        }
        steps
    }

    /// The next tile, if it is open. Past an edge it is the tile on the opposite side.
    fn neighbor(&self, at: Point, way: Direction) -> Option<Point> {
        let ((x, y), (width, height)) = (ahead(at, Some(way), 1), self.size());
        let next = (x.rem_euclid(width), y.rem_euclid(height));
        (next != at && self.tiles[next.1 as usize][next.0 as usize] != '%').then_some(next)
    }

    fn size(&self) -> (i64, i64) {
        (self.tiles[0].len() as i64, self.tiles.len() as i64)
    }

    /// The tiles with this character, in reading order.
    fn find(&self, wanted: char) -> Vec<Point> {
        let (width, height) = self.size();
        let all = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
        all.filter(|&(x, y)| self.tiles[y as usize][x as usize] == wanted).collect()
    }

    /// A byte for each tile. What is written later hides what was written before.
    pub fn board(&self) -> Vec<u8> {
        let code = |tile: &char| " %.o".find(*tile).unwrap_or(0) as u8;
        let mut board: Vec<u8> = self.tiles.iter().flatten().map(code).collect();
        let mut show = |(x, y): Point, code| board[(y * self.size().0 + x) as usize] = code;
        let monsters = self.actors.monsters.iter();
        monsters.clone().filter(|it| it.harmless_steps > 0).for_each(|it| show(it.at, 7));
        monsters.filter(|it| it.harmless_steps == 0).for_each(|it| show(it.at, 6));
        show(self.actors.pacman, if self.actors.invincible_steps > 0 { 5 } else { 4 });
        board
    }
}

fn ahead((x, y): Point, way: Option<Direction>, tiles: i64) -> Point {
    match way {
        Some(Up) => (x, y - tiles),
        Some(Left) => (x - tiles, y),
        Some(Down) => (x, y + tiles),
        Some(Right) => (x + tiles, y),
        None => (x, y),
    }
}

fn squared_distance(a: Point, b: Point) -> i64 {
    (a.0 - b.0).pow(2) + (a.1 - b.1).pow(2)
}
