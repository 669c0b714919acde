//! The features through Rust. `benches/features/run.py` runs this in the folder of an input.

use std::hash::{BuildHasher, RandomState};
use std::hint::black_box;
use std::time::{Duration, Instant};

use fliperama::list::CircularList;
use fliperama::maze::{Direction, Maze, Position, Requirements};
use fliperama::pacman::trial::Trial;
use fliperama::pacman::{Autopilot, Batch, Config, Game, Observation};
use fliperama::record::{Playback, Recorder};
use fliperama::vinte_um::{APOSTA_MINIMA, Jogo, Opcao};
use fliperama::words::{self, Lang};
use fliperama::{board_game, svg};

/// The moves in one call of a feature that plays.
const MOVES: usize = 200;

pub fn run(numbers: &[String]) {
    let numbers: Vec<usize> = numbers.iter().map(|number| number.parse().unwrap()).collect();
    let [squares, elements, games] = numbers[..] else {
        panic!("give the squares, the elements and the games");
    };
    let recorder = Recorder::<Game>::from_json(read("game.json")).unwrap();
    mazes();
    positions(recorder.game());
    play(recorder.game(), games);
    records(&recorder);
    board_games(squares);
    vinte_um();
    lists(elements);
}

fn read(name: &str) -> String {
    std::fs::read_to_string(name).unwrap()
}

fn report<T>(name: &str, work: impl FnMut() -> T) {
    report_each(name, 1, work);
}

/// Prints the time of one unit in the best of five rounds, as `timing.py` does.
fn report_each<T>(name: &str, units: usize, mut work: impl FnMut() -> T) {
    let mut time_of = |calls: usize| {
        let start = Instant::now();
        for _ in 0..calls {
            black_box(black_box(&mut work)());
        }
        start.elapsed()
    };
    let mut calls = 1;
    while time_of(calls) < Duration::from_millis(10) {
        calls *= 2;
    }
    let best = (0..5).map(|_| time_of(calls)).min().unwrap();
    println!("{name}\t{:e}", best.as_secs_f64() / (calls * units) as f64);
}

fn mazes() {
    let text = read("maze.txt");
    let maze: Maze = text.parse().unwrap();
    let builder = maze.to_builder();
    let corner = Position::new(1, 1);
    let far_corner = Position::new(maze.width() - 2, maze.height() - 2);
    report("Maze: generate", || Maze::generate(maze.width(), maze.height(), 5));
    report("Maze: read", || text.parse::<Maze>());
    report("Maze: check for the assignment", || Maze::check(&text, Requirements::Assignment));
    report("Maze: build from tiles", || builder.build());
    report("Maze: write", || maze.to_string());
    report("Maze: draw as SVG", || svg::maze(&maze));
    report("Maze: copy", || maze.clone());
    report("Maze: path to a neighbour", || {
        maze.shortest_path(corner, Position::new(2, 1)).unwrap()
    });
    report("Maze: path between corners", || maze.shortest_path(corner, far_corner).unwrap());
    report("Maze: all distances", || maze.distances_from(corner));
}

fn positions(game: &Game) {
    let mut bytes = vec![0; Observation::Planes.len(game.config())];
    let hasher = RandomState::new();
    let setup = game.setup();
    let line = read("view.json");
    report("Pac-Man: copy", || game.clone());
    report("Pac-Man: board", || game.write_board(&mut bytes));
    report("Pac-Man: planes", || game.write_planes(&mut bytes));
    report("Pac-Man: window", || game.write_window(5, &mut bytes));
    report("Pac-Man: state", || game.write_observation(Observation::State, &mut bytes));
    report("Pac-Man: radar", || game.write_observation(Observation::Radar, &mut bytes));
    report("Pac-Man: monsters", || game.monsters().to_vec());
    report("Pac-Man: fruit", || game.fruit());
    report("Pac-Man: nearest fruit", || game.nearest_fruit());
    report("Pac-Man: state key and its hash", || hasher.hash_one(game.state_key()));
    report("Pac-Man: take the set-up", || game.setup());
    report("Pac-Man: start from a set-up", || {
        Game::new(Config::default().with_setup(setup.clone()).unwrap(), 0)
    });
    report("Pac-Man: write a bot's line", || game.to_view());
    report("Pac-Man: read a bot's line", || Game::from_view(&line).unwrap());
    report("Pac-Man: draw as text", || words::pacman::text(game, Lang::En));
    report("Pac-Man: draw as SVG", || svg::game(game));
}

fn play(game: &Game, games: usize) {
    let config = Config::default().with_size(game.maze().width(), game.maze().height()).unwrap();
    let keys = || Direction::ALL.into_iter().map(Some).cycle().take(MOVES);
    // A step of a game that is over would do nothing.
    let nine_lives = config.clone().with_lives(9).unwrap();
    report_each("Pac-Man: a step", MOVES, || {
        let mut played = Game::new(nine_lives.clone(), 5);
        for key in keys() {
            played.step(key);
        }
        assert!(!played.is_over());
        played
    });
    report_each("Pac-Man: a step of the autopilot", MOVES, || {
        let mut played = Game::new(config.clone(), 5);
        let mut autopilot = Autopilot::new();
        for _ in 0..MOVES {
            played.step(autopilot.choose(&played));
        }
        assert!(!played.is_over());
        played
    });
    let mut next = game.clone();
    report_each("Pac-Man: a successor", MOVES, || {
        for key in keys() {
            next.clone_from(game);
            next.begin_step(key);
        }
    });
    let trial = Trial::new(config.clone().with_monsters(0).unwrap()).with_max_steps(MOVES as u64);
    report_each("Pac-Man: a step of a trial", MOVES, || trial.play(5, |_| None));

    let mut batch = Batch::new(config, games, 5).unwrap();
    let rows: Vec<_> = keys().map(|key| vec![key; games]).collect();
    for (name, observation) in [("board", Observation::Board), ("radar", Observation::Radar)] {
        batch.set_observation(observation).unwrap();
        report_each(&format!("Pac-Man: a step and its {name}, in a batch"), MOVES * games, || {
            rows.iter().try_for_each(|keys| batch.step(keys))
        });
    }
}

fn records(recorder: &Recorder<Game>) {
    let plain = read("game.json");
    let with_notes = read("notes.json");
    let noted = Recorder::<Game>::from_json(&with_notes).unwrap();
    report("Record: write", || recorder.to_json());
    report("Record: load", || Recorder::<Game>::from_json(&plain));
    report("Record: load with notes", || Recorder::<Game>::from_json(&with_notes));
    report("Record: every note", || noted.notes().count());
    report("Record: go to the middle", || {
        Playback::new(recorder).seek(recorder.actions().len() / 2)
    });
    report("Record: draw the path", || svg::record(recorder, ..));
}

fn board_games(squares: usize) {
    use board_game::{Config, Direction, Game, choose_direction};
    let config =
        Config::default().with_squares(squares).unwrap().with_rounds(MOVES as u32).unwrap();
    let start = Game::new(config.clone(), 5);
    let turns = |choose: fn(&Game) -> Direction| {
        let mut played = Game::new(config.clone(), 5);
        for _ in 0..MOVES {
            if played.is_over() {
                played.clone_from(&start);
            }
            played.roll().unwrap();
            played.move_piece(choose(&played)).unwrap();
        }
        played
    };
    report_each("Board game: a turn", MOVES, || turns(|_| Direction::Clockwise));
    report_each("Board game: a turn of the computer", MOVES, || {
        turns(|game| choose_direction(game).unwrap())
    });
    report("Board game: copy and roll", || black_box(start.clone()).roll());
    report("Board game: draw as SVG", || svg::board_game(&start));
}

fn vinte_um() {
    report_each("Vinte e Um: a hand", MOVES, || {
        let mut played = Jogo::new(Default::default(), 5);
        for _ in 0..MOVES {
            played.apostar(APOSTA_MINIMA).unwrap();
            if played.em_partida() {
                played.escolher(Opcao::Manter).unwrap();
            }
        }
        played
    });
    let mut jogo = Jogo::new(Default::default(), 5);
    jogo.apostar(APOSTA_MINIMA).unwrap();
    report("Vinte e Um: best play", || jogo.analise());
}

fn lists(elements: usize) {
    let scrambled = || {
        let mut list = CircularList::new();
        for index in 0..elements as u32 {
            list.push_back(u64::from(index.wrapping_mul(2_654_435_761)));
        }
        list
    };
    let list = scrambled();
    report_each("List: push an element", elements, scrambled);
    report_each("List: walk past an element", elements, || list.iter().sum::<u64>());
    report_each("List: push and sort an element", elements, || scrambled().sort());
}
