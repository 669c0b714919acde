//! What only `pacman_term` does.

use fliperama::pacman::Game;
use fliperama::record::Recorder;

use crate::client::*;
use crate::common::project;

#[test]
fn wasd_and_hjkl_move_too() {
    for keys in [["d", "s", "a", "w"], ["L", "j", "h", "k"]] {
        let mut terminal =
            Client::rust().start_on("%%%%%%\n%P..%%\n%.%.%%\n%....%\n%%%%%%", "50", &[]);
        for (key, score) in keys.into_iter().zip([2, 4, 6, 7]) {
            terminal.press(key);
            wait_for_figure(&terminal, "Score", score);
        }
    }
}

#[test]
fn two_turns_within_one_step_both_count() {
    let mut terminal = Client::rust().start_on("%%%%%\n%P..%\n%%.%%\n%%.%%\n%%%%%", "2", &[]);
    // The first key starts a step at once, into the wall; the other two arrive before the next.
    terminal.press(&[UP, RIGHT, DOWN].concat());
    wait_for_figure(&terminal, "Score", 3);
}

#[test]
fn the_four_monsters_have_four_colors() {
    let mut terminal = Client::rust().start(&["--seed=3", "--pace=1"], (80, 44), &[]);
    terminal.press(UP);
    terminal.wait_for("four colours", |screen| {
        let color = |(row, column)| screen.cell(row, column).unwrap().fgcolor();
        let colors: Vec<_> = find_all(screen, "M").into_iter().map(color).collect();
        (colors.len() == 4 && (0..4).all(|n| !colors[..n].contains(&colors[n]))).then_some(())
    });
}

#[test]
fn the_view_follows_him_and_points_at_what_is_left_behind() {
    let mut terminal = Client::rust().start_on(&format!("%G%.P{}%", " ".repeat(200)), "200", &[]);
    terminal.press(TAB);
    terminal.press(RIGHT);
    terminal.wait_for("him at the far wall, with signs", |screen| {
        let is_pointed_at = screen.contents().contains("M←");
        find(screen, "@").filter(|&(_, column)| column == 74 && is_pointed_at)
    });
}

#[test]
fn the_autopilot_plays_until_an_arrow_takes_over() {
    let client = Client::rust();
    let maze = client.folder.file("maze", format!("%P{}%", ".".repeat(250)));
    let mut terminal =
        client.start(&["--autopilot", "--pace", "30", "--maze", &maze], (80, 24), &[]);
    terminal.press(TAB);
    terminal.wait_for("points", |screen| figure(screen, "Score").filter(|&score| score > 3));
    terminal.wait_for_text("take over");
    terminal.press(LEFT);
    terminal.wait_for_text("Arrows move");
    terminal.wait_for("him back at the start", |screen| find(screen, "@").filter(|at| at.1 == 4));
}

fn load(client: &Client, name: &str) -> Recorder<Game> {
    Recorder::from_json(std::fs::read(client.folder.path(name)).unwrap()).unwrap()
}

#[test]
fn each_game_is_recorded_however_it_ends() {
    for way_out in [ESC, "\x03", ""] {
        let client = Client::rust();
        let (maze, record) =
            (client.folder.file("maze", "%..P G%"), client.folder.path("game.json"));
        client.folder.file("game-2.json", "someone else's");
        let args = ["--seed", "7", "--pace", "100", "--maze", &maze, "--record", &record];
        let mut terminal = client.start(&args, (80, 24), &[]);
        terminal.press(RIGHT);
        terminal.wait_for_text("GAME OVER");
        terminal.press("\r");
        terminal.press(LEFT);
        wait_for_figure(&terminal, "Phase", 2);
        if way_out.is_empty() {
            terminal.signal("TERM")
        } else {
            terminal.press(way_out)
        }
        terminal.wait_for_exit();

        let (first, second) = (load(&client, "game.json"), load(&client, "game-3.json"));
        assert_eq!((first.seed(), first.game().is_over()), (7, true));
        assert_eq!((second.seed(), second.game().score()), (8, 102));
        assert_eq!(std::fs::read(client.folder.path("game-2.json")).unwrap(), b"someone else's");
    }
}

#[test]
fn a_game_in_which_nobody_moved_replaces_no_record() {
    let client = Client::rust();
    let saved = std::fs::read(project("tests/records/pacman.json")).unwrap();
    let record = client.folder.file("game.json", &saved);
    for keys in ["", "3?x\r\r"] {
        let mut terminal = client.start(&["--record", &record], (80, 24), &[]);
        terminal.press(&[keys, ESC].concat());
        assert!(terminal.wait_for_exit().success());
        assert_eq!(std::fs::read(&record).unwrap(), saved);
        assert_eq!(std::fs::read_dir(client.folder.path("")).unwrap().count(), 1);
    }
}

#[test]
fn a_file_that_is_no_record_is_refused_before_play() {
    let client = Client::rust();
    let maze = client.folder.file("maze", "%P.%");
    let mut terminal = client.launch(&["--maze", &maze, "--record", &maze], (200, 24), &[]);
    assert!(!terminal.wait_for_exit().success());
    terminal.wait_for_text("não é uma gravação");
    assert_eq!(std::fs::read(maze).unwrap(), b"%P.%");
}

#[test]
fn the_settings_flags_reach_the_game_and_outlast_a_change_of_difficulty() {
    let client = Client::rust();
    let flags =
        "--lives 3 --harmless-duration 7 --monsters 2 --monster-speed 9 --width 15 --height 17";
    let record = client.folder.path("game.json");
    let args: Vec<_> = flags.split(' ').chain(["--record", &record]).collect();
    let mut terminal = client.start(&args, (80, 24), &[]);
    terminal.press(&["3", UP].concat());
    wait_for_play(&terminal);
    wait_for_figure(&terminal, "Lives", 3);
    terminal.press(ESC);
    terminal.wait_for_exit();
    let config = load(&client, "game.json").game().config().clone();
    assert_eq!((config.lives(), config.monsters(), config.monster_speed()), (3, 2, 9));
    assert_eq!((config.size(), config.phase_bonus()), ((15, 17), 200));
    assert_eq!(config.harmless_duration(), 7);
}

#[test]
fn a_record_that_cannot_be_written_is_reported_before_play() {
    let client = Client::rust();
    let mut terminal =
        client.launch(&["--record", &client.folder.path("no/such.json")], (200, 24), &[]);
    assert!(!terminal.wait_for_exit().success());
    assert!(!terminal.wait_for_text("não foi possível gravar").contents().contains('@'));
}

#[test]
fn lives_are_chosen_on_the_first_screen_and_outlast_a_change_of_difficulty() {
    let mut terminal = Client::rust().start(&["--pace=1"], (80, 24), &[]);
    terminal.press(&["-+++-", "3", UP].concat());
    wait_for_play(&terminal);
    wait_for_figure(&terminal, "Lives", 3);
}

#[test]
fn a_saved_game_goes_on_and_its_new_record_holds_all_of_it() {
    let client = Client::rust();
    let config = fliperama::pacman::Config::default().with_maze("%.P  .%".parse().unwrap());
    let mut saved = Recorder::<Game>::new(config, 7);
    saved.step(Some(fliperama::maze::Direction::Left));
    let path = client.folder.file("game.json", saved.to_json().unwrap());
    let mut terminal = client.start(&["--resume", &path, "--record", &path], (80, 24), &[]);
    terminal.wait_for_text("SAVED GAME");
    terminal.press(RIGHT);
    wait_for_figure(&terminal, "Phase", 2);
    terminal.press(ESC);
    terminal.wait_for_exit();
    let whole = load(&client, "game.json");
    assert!(whole.actions().starts_with(saved.actions()) && whole.game().score() == 102);
}

#[test]
fn enter_on_the_title_screen_does_not_hold_the_game_back() {
    let client = Client::rust();
    let mut terminal = client.start_on("%P..%G%", "50", &[]);
    terminal.press("\r");
    terminal.press(RIGHT);
    wait_for_figure(&terminal, "Phase", 2);
}

#[test]
fn a_person_who_goes_on_with_a_bots_game_takes_its_name_off() {
    let client = Client::rust();
    let file = client.folder.file("game.json", include_str!("../records/pacman-bot.json"));
    let mut terminal = client.start(&["--resume", &file, "--record", &file], (80, 24), &[]);
    terminal.press(LEFT);
    terminal.wait_for("a point", |screen| figure(screen, "Score").filter(|&score| score > 3));
    terminal.press(ESC);
    assert!(terminal.wait_for_exit().success());
    let record = std::fs::read_to_string(&file).unwrap();
    assert!(!record.contains("Ana") && record.contains("começando"), "{record}");
}
