//! How `pacman_term` draws the maze: the view, the map, the signs and shared tiles.

use fliperama::maze::{Direction, Position, Tile};
use fliperama::pacman::{Config, Game};
use vt100::{Color, Screen};

use crate::client::*;
use crate::common::terminal::Terminal;

/// Seed 3 at a crawl, with monsters that stay where they are for the first 99 seconds, and Pac-Man
/// against a wall.
fn still_game(size: (u16, u16), env: &[(&str, &str)]) -> (Terminal, Game) {
    let game = Game::new(Config::default(), 3);
    let exits = game.maze().exits(game.position());
    let blocked = Direction::ALL.into_iter().find(|&way| !exits.contains(way)).unwrap();
    let mut terminal =
        Client::rust().start(&["--seed=3", "--pace=1", "--monster-speed=1"], size, env);
    terminal.press([UP, LEFT, DOWN, RIGHT][blocked as usize]);
    wait_for_play(&terminal);
    (terminal, game)
}

/// Whether a half-block map with this corner has a colour of its own for each kind of thing.
fn shows_map(screen: &Screen, (top, left): (u16, u16), game: &Game) -> Option<()> {
    let mut meanings: Vec<(Color, String)> = Vec::new();
    for at in game.maze().positions() {
        let cell = screen.cell(top + at.y as u16 / 2, left + at.x as u16)?;
        let color =
            if at.y % 2 == 1 && cell.contents() == "▄" { cell.fgcolor() } else { cell.bgcolor() };
        let meaning = match game.monsters().iter().find(|monster| monster.position() == at) {
            _ if (at.x, at.y / 2) == (game.position().x, game.position().y / 2) => "Pac-Man".into(),
            Some(monster) => format!("{:?}", monster.character()),
            None => format!("{:?}", game.tile(at)),
        };
        if meanings.iter().any(|known| known.0 == color && known.1 != meaning) {
            return None;
        }
        meanings.push((color, meaning));
    }
    Some(())
}

#[test]
fn the_map_shows_every_tile_beside_the_view_while_the_game_runs() {
    for (size, corner) in [((80, 24), (2, 40)), ((120, 30), (5, 80))] {
        let (terminal, game) = still_game(size, &[]);
        terminal.wait_for("the map", |screen| shows_map(screen, corner, &game));
        assert!(find(&terminal.screen(), "@").unwrap().1 < corner.1);
    }
}

#[test]
fn tab_trades_the_map_for_a_wider_view_and_a_pause_brings_it_back() {
    let (mut terminal, game) = still_game((80, 24), &[]);
    terminal.press(TAB);
    terminal.wait_for("no map", |screen| (!screen.contents().contains('▄')).then_some(()));
    terminal.press("\r");
    terminal.wait_for_text("PAUSED");
    terminal.wait_for("the map, uncovered", |screen| shows_map(screen, (2, 40), &game));
}

#[test]
fn on_a_plainer_terminal_the_map_still_shows_every_fruit_and_monster() {
    for env in [("NO_COLOR", "1"), ("LANG", "C"), ("TERM", "xterm")] {
        let (terminal, game) = still_game((80, 24), &[env]);
        let is_shown = |screen: &Screen, at: Position| {
            let shares_cell = |other: Position| (other.x, other.y / 2) == (at.x, at.y / 2);
            let cell = screen.cell(2 + at.y as u16 / 2, 40 + at.x as u16).unwrap();
            let shown = cell.contents().chars().next().unwrap_or(' ');
            let has_dot = [":'", ":."][at.y % 2].contains(shown);
            match game.tile(at).unwrap() {
                _ if shares_cell(game.position()) => shown == '@',
                _ if game.monsters().iter().any(|it| shares_cell(it.position())) => shown == 'M',
                Tile::SpecialFruit => "●o".contains(shown),
                tile => "●o".contains(shown) || has_dot == tile.is_fruit(),
            }
        };
        terminal.wait_for("the map", |s| {
            game.maze().positions().all(|at| is_shown(s, at)).then_some(())
        });
    }
}

#[test]
fn the_edges_point_only_at_monsters_and_the_nearest_fruit() {
    let arrows = |screen: &Screen| screen.contents().matches(['↑', '←', '↓', '→']).count();
    let (mut terminal, _) = still_game((80, 24), &[]);
    terminal.press(TAB);
    terminal.wait_for("four signs", |screen| {
        (screen.contents().matches("M↑").count() == 4 && arrows(screen) == 4).then_some(())
    });

    let gap = " ".repeat(60);
    let mut terminal = Client::rust().start_on(&format!("%..{gap} P{gap}..%"), "1", &[]);
    terminal.press(UP);
    terminal.wait_for("one sign", |s| (s.contents().contains('→') && arrows(s) == 1).then_some(()));
}

#[test]
fn monsters_that_only_share_a_sign_do_not_show_as_two() {
    let maze = format!("%G%G%{}P.%", " ".repeat(90));
    let mut terminal = Client::rust().start_on(&maze, "1", &[]);
    terminal.press(UP);
    assert!(!terminal.wait_for_text("M←").contents().contains("M2"));
}

#[test]
fn two_monsters_on_one_tile_show_as_two() {
    let mut terminal =
        Client::rust().start_on("%%%%%%\n%G G%%\n%% %%%\n%% %%%\n%% P.%\n%%%%%%", "50", &[]);
    terminal.press(UP);
    terminal.recall_text("M2");
}

#[test]
fn no_window_is_too_small_or_too_odd_for_any_screen() {
    let client = Client::rust();
    for maze in [
        ["--width=256", "--height=256"],
        ["--width=15", "--height=256"],
        ["--width=40", "--height=40"],
    ] {
        let mut terminal =
            client.start(&[&maze[..], &["--lives=9", "--pace=1"]].concat(), (80, 24), &[]);
        for (keys, text) in
            [("", "Press an arrow"), ("?", "returns to the game"), ("x\x1b[D\r", "resumes")]
        {
            terminal.press(keys);
            terminal.wait_for_text(text);
            for size in [(40, 14), (41, 60), (61, 15), (250, 14)] {
                terminal.resize((39, 13));
                terminal.wait_for_text("too small");
                terminal.resize(size);
                terminal.wait_for_text(text);
            }
        }
    }
}
