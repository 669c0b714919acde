//! What the SVG pictures show. A tile is 16 pixels, so the middle of tile `n` is at `16 * n + 8`.

use fliperama::maze::{Direction, Maze};
use fliperama::pacman::{Config, Game, Setup};
use fliperama::record::Recorder;
use fliperama::svg;

/// The path data of each element of this class.
fn shapes<'a>(picture: &'a str, class: &str) -> Vec<&'a str> {
    let of_class = picture.lines().filter(|line| line.contains(&format!(r#"class="{class}""#)));
    of_class
        .map(|line| line.split(" d=\"").nth(1).map_or("", |d| &d[..d.find('"').unwrap()]))
        .collect()
}

fn play(maze: &str, lives: u32, moves: &str) -> Recorder<Game> {
    let config = Config::default().with_maze(maze.parse().unwrap()).with_lives(lives).unwrap();
    let mut recorder = Recorder::<Game>::new(config, 1);
    moves.chars().for_each(|letter| _ = recorder.step(Direction::from_letter(letter)));
    recorder
}

#[test]
fn a_maze_shows_its_walls_fruit_and_starts() {
    let picture = svg::maze(&"%%%G.%\n%P..oG".parse::<Maze>().unwrap());
    assert!(picture.contains(r#"viewBox="0 0 96 32""#));
    assert_eq!(shapes(&picture, "wall"), ["M8 8h32M8 8v16M88 8h.01"; 2]);
    assert_eq!(shapes(&picture, "fruit"), ["M72 8h.01M40 24h.01M56 24h.01"]);
    assert_eq!(shapes(&picture, "special-fruit"), ["M72 24h.01"]);
    assert_eq!(shapes(&picture, "monster").len(), 2);
    assert!(picture.contains(r#"class="pacman" transform="translate(24 24)"#));
}

#[test]
fn a_path_through_a_tunnel_does_not_cross_the_maze() {
    let recorder = play("P%...", 1, "LL");
    let picture = svg::record(&recorder, ..).unwrap();
    assert_eq!(shapes(&picture, "path"), ["M8 8l-8 0M72 8l8 0M72 8L56 8"]);
    assert_eq!(shapes(&picture, "fruit"), ["M40 8h.01"]);
    assert_eq!(shapes(&svg::game(recorder.game()), "fruit"), ["M40 8h.01"]);
}

#[test]
fn each_life_has_its_own_path_to_its_capture() {
    let picture = svg::record(&play("%.PG%", 2, "RR"), ..).unwrap();
    assert_eq!(shapes(&picture, "path"), ["M40 8L56 8"; 2]);
    assert_eq!(shapes(&picture, "capture"), ["M56 8m-6-6l12 12m0-12l-12 12"; 2]);
    assert!(picture.contains("Phase 1: 2 steps, caught"));
}

#[test]
fn each_phase_has_a_panel_whose_path_reaches_the_last_fruit() {
    let recorder = play("%P..%", 1, "RRRRR");
    let picture = svg::record(&recorder, ..).unwrap();
    let whole = "M24 8L40 8M40 8L56 8";
    assert_eq!(shapes(&picture, "path"), [whole, whole, "M24 8L40 8"]);
    assert_eq!(shapes(&picture, "fruit"), ["M56 8h.01"]);

    let second = svg::record(&recorder, 2..=2).unwrap();
    assert_eq!(shapes(&second, "path"), [whole]);
    assert!(second.contains("Phase 2: 2 steps, cleared"));
    assert_eq!(svg::record(&recorder, 4..), None);
}

#[test]
fn repeated_moves_are_drawn_once() {
    let picture = svg::record(&play("%P  .%", 1, &"RL".repeat(50)), ..).unwrap();
    assert_eq!(shapes(&picture, "path"), ["M24 8L40 8M40 8L24 8"]);
}

#[test]
fn a_capture_in_the_unfinished_step_of_a_setup_is_drawn() {
    for (lives, paths) in [(1, vec![]), (2, vec!["M40 8L24 8"])] {
        let mut setup = Setup::new("%.PG%".parse().unwrap());
        (setup.lives, setup.is_mid_step) = (lives, true);
        let mut recorder = Recorder::<Game>::new(Config::default().with_setup(setup).unwrap(), 1);
        recorder.step(Some(Direction::Left));
        let picture = svg::record(&recorder, ..).unwrap();
        assert_eq!(shapes(&picture, "capture"), ["M40 8m-6-6l12 12m0-12l-12 12"]);
        assert_eq!(shapes(&picture, "path"), paths);
    }
}
