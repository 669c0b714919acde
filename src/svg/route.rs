//! A recorded game's path, drawn on one panel for each phase.

use std::ops::RangeBounds;

use super::canvas::{Canvas, Point};
use super::pacman::{BACKGROUND, PACMAN_COLOUR, TILE, middle, pixels};
use super::trail::{Life, Move, Trail};
use crate::language::{Explain, Lang};
use crate::maze::Maze;
use crate::pacman::Game;
use crate::record::Recorder;

/// The colours of a phase's first life, second life and so on.
const LIFE_COLOURS: [&str; 9] = [
    PACMAN_COLOUR,
    "#5fff87",
    "#ff87d7",
    "#ffaf5f",
    "#5fffff",
    "#af87ff",
    "#ffffff",
    "#ff5f5f",
    "#afaf5f",
];
/// How far each life's line is from the middle of a corridor, so that lines do not hide each other.
const LANES: [isize; 5] = [0, 3, -3, 6, -6];
const MOVES_PER_ARROW: usize = 5;

const PANELS_PER_ROW: usize = 3;
const MARGIN: isize = 12;
/// A caption has up to two lines, and stands above its maze.
const CAPTION_WIDTH: isize = 320;
const CAPTION_HEIGHT: isize = 40;

/// Pac-Man's path through these phases of a recorded game, or `None` if it has none of them.
///
/// Each phase gets a panel with an English caption, and shows the fruit that was left at its end. A ring
/// marks the start, arrows show the direction, and a cross marks a capture. Each life has its own
/// colour. The picture grows with the number of phases, so give a limited range for a long game.
///
/// ```
/// use fliperama::maze::Direction;
/// use fliperama::pacman::{Config, Game};
/// use fliperama::record::Recorder;
///
/// let mut recorder = Recorder::<Game>::new(Config::default(), 7);
/// recorder.step(Some(Direction::Left));
/// assert!(fliperama::svg::record(&recorder, ..).unwrap().contains("Phase 1: 1 step"));
/// assert_eq!(fliperama::svg::record(&recorder, 2..=2), None);
/// ```
pub fn record(recorder: &Recorder<Game>, phases: impl RangeBounds<u32>) -> Option<String> {
    record_in(recorder, phases, Lang::En)
}

/// [`record`], with the captions in this language.
pub fn record_in(
    recorder: &Recorder<Game>,
    phases: impl RangeBounds<u32>,
    lang: Lang,
) -> Option<String> {
    let trails = Trail::all_in(recorder, &phases);
    // All the mazes of one game have the same size.
    let maze = trails.first()?.start.maze();
    let panel_width = pixels(maze.width()).max(CAPTION_WIDTH) + MARGIN;
    let panel_height = CAPTION_HEIGHT + pixels(maze.height()) + MARGIN;

    let mut canvas = Canvas::default();
    for (index, trail) in trails.iter().enumerate() {
        let column = (index % PANELS_PER_ROW) as isize;
        let row = (index / PANELS_PER_ROW) as isize;
        let x = MARGIN + column * panel_width;
        let y = MARGIN + row * panel_height + CAPTION_HEIGHT;
        canvas.add(format_args!(r#"<g class="phase" transform="translate({x} {y})">"#));
        draw_caption(&mut canvas, trail, recorder.game(), lang);
        draw_trail(&mut canvas, trail, recorder.game());
        canvas.add("</g>");
    }
    let columns = trails.len().min(PANELS_PER_ROW) as isize;
    let rows = trails.len().div_ceil(PANELS_PER_ROW) as isize;
    let width = MARGIN + columns * panel_width;
    let height = MARGIN + rows * panel_height;
    Some(canvas.into_document(width, height, BACKGROUND))
}

fn draw_caption(canvas: &mut Canvas, trail: &Trail, final_game: &Game, lang: Lang) {
    let title = title(trail, final_game, lang);
    canvas.add(r##"<g font-family="monospace" font-size="14" fill="#d0d0d0">"##);
    if trail.lives.len() == 1 {
        canvas.add(format_args!(r#"<text y="-8">{title}</text>"#));
    } else {
        let mut legend = lang.pick("Vidas, em ordem:", "Lives in order:").to_owned();
        for (number, colour) in (1..=trail.lives.len()).zip(LIFE_COLOURS) {
            legend += &format!(r#" <tspan fill="{colour}">{number}</tspan>"#);
        }
        canvas.add(format_args!(r#"<text y="-26">{title}</text>"#));
        canvas.add(format_args!(r#"<text y="-8">{legend}</text>"#));
    }
    canvas.add("</g>");
}

fn title(trail: &Trail, final_game: &Game, lang: Lang) -> String {
    let phase = trail.start.phase();
    let steps = trail.steps;
    let s = if steps == 1 { "" } else { "s" };
    let outcome = if trail.is_cleared {
        lang.pick(", concluída", ", cleared")
    } else if final_game.is_over() {
        lang.pick(", apanhado", ", caught")
    } else {
        ""
    };
    message!("Fase {phase}: {steps} passo{s}", "Phase {phase}: {steps} step{s}").explain(lang)
        + outcome
}

fn draw_trail(canvas: &mut Canvas, trail: &Trail, final_game: &Game) {
    let maze = trail.start.maze();
    canvas.walls(maze);
    canvas.fruit(maze, |at| trail.tile(at));
    for (index, life) in trail.lives.iter().enumerate() {
        draw_life(canvas, maze, life, index);
    }
    // The ring is left out where Pac-Man himself is drawn.
    if trail.start.position() != trail.last_tile {
        let Point { x, y } = middle(trail.start.position());
        canvas.add(format_args!(
            r##"<circle class="start" cx="{x}" cy="{y}" r="5" stroke="#fff" stroke-width="2"/>"##
        ));
    }
    if trail.is_cleared {
        canvas.pacman(trail.last_tile, trail.last_heading, false);
    } else {
        canvas.pacman_and_monsters(final_game);
    }
    // The crosses come last, so that nothing hides them.
    for (life, colour) in trail.lives.iter().zip(LIFE_COLOURS) {
        if let Some(Point { x, y }) = life.capture.map(middle) {
            let cross = format!("M{x} {y}m-6-6l12 12m0-12l-12 12");
            canvas.stroke("shadow", &cross, "#000", 6.0);
            canvas.stroke("capture", &cross, colour, 3.0);
        }
    }
}

/// `index` is the life's place among those of its phase.
fn draw_life(canvas: &mut Canvas, maze: &Maze, life: &Life, index: usize) {
    let Some(colour) = LIFE_COLOURS.get(index) else { return };
    let lane = LANES[index % LANES.len()];
    let lines: String = life.moves.iter().map(|&step| line(maze, step)).collect();
    let with_arrows = life.moves.iter().skip(1).step_by(MOVES_PER_ARROW);
    let arrows: String = with_arrows.map(|&step| arrow(step)).collect();
    canvas.add(format_args!(r#"<g transform="translate({lane} {lane})">"#));
    canvas.stroke("path", &lines, colour, 2.0);
    canvas.stroke("arrows", &arrows, colour, 1.5);
    canvas.add("</g>");
}

/// A move through a tunnel is drawn as two halves, one on each side of the maze.
fn line(maze: &Maze, Move { from, way }: Move) -> String {
    let Point { x, y } = middle(from);
    let Point { x: to_x, y: to_y } = middle(maze.neighbor(from, way).unwrap_or(from));
    let (dx, dy) = way.offset();
    if to_x == x + dx * TILE && to_y == y + dy * TILE {
        return format!("M{x} {y}L{to_x} {to_y}");
    }
    let half_x = dx * TILE / 2;
    let half_y = dy * TILE / 2;
    format!("M{x} {y}l{half_x} {half_y}M{to_x} {to_y}l{} {}", -half_x, -half_y)
}

/// The arrowhead is in the second half of the move, so that it does not overlap the arrowhead of a
/// move in the opposite direction.
fn arrow(Move { from, way }: Move) -> String {
    const BASE: isize = 9;
    const TIP: isize = 13;
    const HALF_WIDTH: isize = 3;
    let Point { x, y } = middle(from);
    let (dx, dy) = way.offset();
    let point = |ahead: isize, aside: isize| {
        format!("{} {}", x + ahead * dx + aside * dy, y + ahead * dy + aside * dx)
    };
    format!("M{}L{}L{}", point(BASE, HALF_WIDTH), point(TIP, 0), point(BASE, -HALF_WIDTH))
}
