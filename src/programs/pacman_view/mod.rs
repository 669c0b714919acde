//! The whole screen: figures above the maze, keys below it, and perhaps a map and a panel.

mod actors;
mod map;
pub mod note;
pub mod panel;
mod viewport;
mod walls;

use fliperama::maze::Position;
use fliperama::pacman::{Game, WARNING_STEPS};
use fliperama::words::Explain;
use fliperama::words::{Label, pacman as words};
use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Margin, Rect, Size};
use ratatui_core::text::Line;
use ratatui_core::widgets::Widget;

use self::actors::Actors;
use self::map::Map;
use self::note::Notes;
use self::panel::{Backdrop, Panel};
use self::viewport::Viewport;
use crate::programs::terminal::labels::{Labels, flow, join};
use crate::programs::text::wrap;

const MIN_WINDOW: Size = Size::new(40, 14);
/// In a narrower window a map would leave too little of the view to play in.
const MIN_WIDTH_FOR_MAP: u16 = 60;
/// The most columns between the view and the map.
const MAP_GAP: u16 = 2;
/// The rows that the tallest panel needs between the figures and the keys.
const MIN_BODY: u16 = 22;
/// The fewest rows that are left for the maze.
const MIN_VIEW: u16 = 5;
const GAUGE_LENGTH: u32 = 6;
const STATUS_WIDTH: usize = 21;

pub struct Scene<'a> {
    /// The game, or the moment of a capture.
    pub game: &'a Game,
    pub seed: u64,
    pub steps_per_second: u32,
    pub shows_bonus: bool,
    pub labels: Labels,
    /// Shown after the game's own figures.
    pub figure: Line<'static>,
    /// Shown before TAB and ESC.
    pub keys: Vec<Line<'static>>,
    /// Problems that the player should know of.
    pub notices: Vec<String>,
    pub notes: &'a Notes,
    pub overview: Overview,
    pub overlay: Overlay,
}

/// Whether to show the map when the maze does not fit in the window.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Overview {
    Never,
    IfRoomy,
    Always,
}

/// Each list has the same overlay in ever shorter forms, for ever smaller windows.
pub enum Overlay {
    /// Placed so that it hides as little as it can. An empty list is no overlay.
    Aside(Vec<Panel>),
    Centered(Vec<Panel>),
}

impl Scene<'_> {
    /// Draws the scene, or says that the window is too small and returns false.
    pub fn draw(&self, frame: &mut Buffer) -> bool {
        let window = frame.area;
        let theme = self.labels.theme;
        frame.set_style(window, theme.text());
        if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
            self.draw_too_small(frame);
            return false;
        }

        let above = flow(self.header(), window.width);
        let below = self.footer(window, true);
        let above_rows = above.len() as u16;
        let below_rows = below.len() as u16;
        let room =
            Rect { y: above_rows, height: window.height - above_rows - below_rows, ..window };
        let actors = Actors::new(self.game, theme);
        let (view, map) = self.arrange(actors.pacman.position, room);
        view.draw(self.game, &actors, theme, frame);
        self.notes.draw(&view, &actors, theme, frame);

        // In a tall window the figures and the keys stay near the maze.
        let body = room
            .inner(Margin::new(0, room.height.saturating_sub(view.area.height.max(MIN_BODY)) / 2));
        let below = if view.is_whole() { self.footer(window, false) } else { below };
        for (y, line) in (body.y - above_rows..).zip(above).chain((body.bottom()..).zip(below)) {
            line.centered().render(Rect { y, height: 1, ..window }, frame);
        }

        let backdrop = Backdrop {
            room: body,
            view: view.area,
            map: map.as_ref().map(|map| map.area),
            pacman: view.cell(actors.pacman.position),
            monsters: actors.monsters.iter().map(|monster| view.cell(monster.position)).collect(),
        };
        let panel = match &self.overlay {
            Overlay::Aside(panels) => Panel::aside(panels, &backdrop),
            Overlay::Centered(panels) => Panel::centered(panels, window),
        };
        // The edges of a map around a panel would only be clutter.
        if let Some(map) =
            map.filter(|map| panel.is_none_or(|(_, area)| !area.intersects(map.area)))
        {
            map.draw(self.game, &actors, &view, theme, frame);
        }
        if let Some((panel, area)) = panel {
            panel.draw(area, theme, frame);
        }
        true
    }

    /// Divides the room between the view and the map, which takes at most half of it.
    fn arrange(&self, center: Position, room: Rect) -> (Viewport, Option<Map>) {
        let maze = self.game.maze();
        let alone = Viewport::alone(maze, center, room);
        let wants_map = match self.overview {
            Overview::Never => false,
            Overview::IfRoomy => room.width >= MIN_WIDTH_FOR_MAP,
            Overview::Always => true,
        };
        if alone.is_whole() || !wants_map {
            return (alone, None);
        }
        let mut map = Map::fitting(maze, Size::new(room.width / 2, room.height));
        let rest = Rect { width: room.width - map.area.width, ..room };
        let mut view = Viewport::beside_map(maze, center, rest);
        let gap = (rest.width - view.area.width).min(MAP_GAP);
        view.area.x = room.x + (rest.width - view.area.width - gap) / 2;
        map.area.x = view.area.right() + gap;
        map.area.y = view.area.y + view.area.height.saturating_sub(map.area.height).div_ceil(2);
        (view, Some(map))
    }

    /// Values are padded, so that the line keeps still as they grow.
    fn header(&self) -> Vec<Line<'static>> {
        let Self { game, labels, .. } = self;
        let own = [
            labels.figure(Label::Score, format!("{:<5}", game.score())),
            labels.figure(Label::Phase, format!("{:<2}", game.phase())),
            labels.figure(Label::Fruit, format!("{:<3}", game.fruit_left())),
        ];
        let lives = (game.config().lives() > 1).then(|| labels.figure(Label::Lives, game.lives()));
        let status = self.status();
        let padding = " ".repeat(STATUS_WIDTH.saturating_sub(status.width()));
        own.into_iter()
            .chain(lives)
            .chain([self.figure.clone(), join([padding.into(), status], "")])
            .collect()
    }

    /// The most important thing that is going on, or else the difficulty.
    fn status(&self) -> Line<'static> {
        let Self { game, labels, .. } = *self;
        if game.is_invincible() && !game.is_over() {
            self.invincibility()
        } else if self.shows_bonus {
            let bonus =
                format!("{} +{}", Label::Bonus.text(labels.lang), game.config().phase_bonus());
            labels.styled(&bonus, labels.theme.title())
        } else if let Some(difficulty) = game.config().difficulty() {
            labels.figure(Label::Difficulty, words::difficulty(difficulty, labels.lang))
        } else {
            labels.styled(Label::CustomGame.text(labels.lang), labels.theme.label())
        }
    }

    fn invincibility(&self) -> Line<'static> {
        let (left, Labels { theme, lang }) = (self.game.invincible_steps(), self.labels);
        let (word, style) = match left {
            ..=WARNING_STEPS => (Label::InvincibilityEnding.text(lang), theme.warning()),
            _ => (Label::Invincible.text(lang), theme.invincible()),
        };
        let seconds = left.div_ceil(self.steps_per_second);
        let length =
            (left * GAUGE_LENGTH).div_ceil(self.game.config().invincible_duration()) as usize;
        let bar = theme.either("■", "=").repeat(length);
        let width = GAUGE_LENGTH as usize;
        self.labels.styled(&format!("{word:>10} {seconds:>2}s {bar:<width$}"), style)
    }

    fn footer(&self, window: Rect, has_map: bool) -> Vec<Line<'static>> {
        let labels = self.labels;
        let notices = self.notices.iter().flat_map(|notice| wrap(notice, window.width.into()));
        let notices = notices.take(usize::from(window.height / 4));
        let seed = labels.figure(Label::Seed, self.seed);
        let keys = self.keys.iter().cloned().chain(has_map.then(|| labels.map_key()));
        let keys = flow(keys.chain([labels.quit_key(), seed]), window.width);
        let notices = notices.map(|line| labels.styled(&line, labels.theme.warning()));
        let mut rows = self.notes.caption(labels, window.width);
        rows.extend(notices.chain(keys));
        let header = flow(self.header(), window.width).len();
        rows.truncate(usize::from(window.height - MIN_VIEW).saturating_sub(header));
        rows
    }

    fn draw_too_small(&self, frame: &mut Buffer) {
        let text = message!(
            "Janela pequena demais. Em pausa: aumente-a para {MIN_WINDOW}.",
            "Window too small. Paused: enlarge it to {MIN_WINDOW}."
        )
        .explain(self.labels.lang);
        for (row, line) in frame.area.rows().zip(wrap(&text, frame.area.width.into())) {
            line.render(row, frame);
        }
    }
}
