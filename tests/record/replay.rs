//! `--record` and the `replay` example.

use crate::common::Scratch;
use crate::common::programs::run_program;

#[test]
fn replay_prints_the_line_that_the_game_printed() {
    let scratch = Scratch::new();
    let file = scratch.path("game.json");
    for (game, flags, input) in [
        ("pacman-sim", "--bot random", ""),
        ("vinte-um", "--lang en", "Ana\n50\n10\nm\ns\n5\n"),
        ("board-game", "--squares 10 --players 3 --rounds 9", "h\na\nh\nh\n"),
    ] {
        let args: Vec<_> = flags.split(' ').chain(["--json", "--record", &file]).collect();
        let played = run_program(game, &args, input).success();
        let replayed = run_program("replay", &[&file, "--json"], "").success();
        assert_eq!(played.lines().last(), Some(replayed.trim_end()));
        assert!(run_program("replay", &[&file], "").success().lines().count() > 5);
    }
}

#[test]
fn a_path_that_cannot_be_written_is_reported_before_play() {
    let scratch = Scratch::new();
    let device = cfg!(unix).then(|| "/dev/null".to_owned());
    for path in [scratch.path("no/folder.json"), scratch.path("")].into_iter().chain(device) {
        for game in ["pacman-sim", "vinte-um", "board-game"] {
            let finished = run_program(game, &["--lang=en", "--record", &path], "");
            assert_eq!(finished.stdout, "");
            finished.fails_with("cannot write");
        }
    }
}

#[test]
fn a_bad_file_is_explained() {
    let scratch = Scratch::new();
    run_program("replay", &["--lang=en", &scratch.file("cut", &crate::KEPT[0][..99])], "")
        .fails_with("cut short");
    run_program("replay", &[&scratch.path("missing")], "").fails_with("não foi possível ler");
    if cfg!(unix) {
        run_program("replay", &["/dev/zero"], "").fails_with("grande demais");
    }
}

#[cfg(unix)]
#[test]
fn pacman_is_played_back_with_pause_single_step_and_speed() {
    use crate::common::{project, terminal::Terminal};
    let record = project("tests/records/pacman.json");
    let args = [record.to_str().unwrap(), "--lang", "en"];
    let mut terminal = Terminal::start_program("replay", &args, (80, 24), &[]);
    terminal.wait_for_text("ENTER pause");
    terminal.press("\rr");
    terminal.wait_for_text("Step   0/150");
    terminal.press("\x1b[C\x1b[C");
    assert!(terminal.wait_for_text("Step   2/150").contents().contains("ENTER resume"));
    terminal.press("-");
    terminal.wait_for_text(" 4 steps/s");
    terminal.press("++++++++\r");
    terminal.wait_for_text("512 steps/s");
    terminal.wait_for_text("END OF THE RECORD");
    terminal.wait_for_text("Score 146");
    terminal.press("\x1b");
    assert!(terminal.wait_for_exit().success());
}
