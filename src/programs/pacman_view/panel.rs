//! A message in a box, and the place for it that hides least.

use ratatui_core::buffer::Buffer;
use ratatui_core::layout::{Alignment, Margin, Position, Rect, Size};
use ratatui_core::text::Line;
use ratatui_core::widgets::Widget;

use crate::programs::terminal::theme::Theme;

/// The border and a space, on each side.
const PADDING: Margin = Margin::new(2, 1);

pub struct Panel {
    pub title: String,
    /// Lines with no alignment form one left-aligned block in the middle.
    pub lines: Vec<Line<'static>>,
}

/// What is on the screen under a panel.
pub struct Backdrop {
    pub room: Rect,
    pub view: Rect,
    pub map: Option<Rect>,
    pub pacman: Position,
    pub monsters: Vec<Position>,
}

impl Panel {
    /// The first of `choices` that fits and leaves Pac-Man in view, or else the last, and its place.
    pub fn aside<'a>(choices: &'a [Self], backdrop: &Backdrop) -> Option<(&'a Self, Rect)> {
        let mut placed = choices.iter().map(|panel| (panel, backdrop.place(panel.size())));
        let last = placed.next_back();
        let is_good = |&(panel, area): &(&Self, Rect)| {
            area.as_size() == panel.size() && !area.contains(backdrop.pacman)
        };
        placed.find(is_good).or(last)
    }

    /// The first of `choices` that fits, or else the last, and its place in the middle of `room`.
    pub fn centered(choices: &[Self], room: Rect) -> Option<(&Self, Rect)> {
        let fits =
            |panel: &&Self| panel.size().width <= room.width && panel.size().height <= room.height;
        let panel = choices.iter().find(fits).or(choices.last())?;
        Some((panel, centered(panel.size(), room, room)))
    }

    fn size(&self) -> Size {
        let widest =
            self.lines.iter().map(Line::width).chain([self.title.chars().count() + 2]).max();
        // An even width covers whole tiles.
        let width = (widest.unwrap_or(0) as u16).next_multiple_of(2);
        Size::new(width + 2 * PADDING.horizontal, self.lines.len() as u16 + 2 * PADDING.vertical)
    }

    pub fn draw(&self, area: Rect, theme: Theme, frame: &mut Buffer) {
        let [top, middle, bottom] = theme.either(
            [['╭', '─', '╮'], ['│', ' ', '│'], ['╰', '─', '╯']],
            [['+', '-', '+'], ['|', ' ', '|'], ['+', '-', '+']],
        );
        for at in area.positions() {
            let row = edge_or_middle([top, middle, bottom], at.y, area.y..area.bottom());
            frame[at].reset();
            frame[at].set_char(edge_or_middle(row, at.x, area.x..area.right()));
            frame[at].set_style(theme.text());
        }
        let title = format!(" {} ", theme.spell(&self.title));
        let x = area.x + area.width.saturating_sub(title.chars().count() as u16) / 2;
        frame.set_string(x, area.y, title, theme.title());

        let inside = area.inner(PADDING);
        let block =
            self.lines.iter().filter(|line| line.alignment.is_none()).map(Line::width).max();
        let indent = inside.width.saturating_sub(block.unwrap_or(0) as u16) / 2;
        for (row, line) in inside.rows().zip(&self.lines) {
            let indent = if line.alignment == Some(Alignment::Center) { 0 } else { indent };
            line.render(Rect { x: row.x + indent, width: row.width - indent, ..row }, frame);
        }
    }
}

impl Backdrop {
    /// Tries every row: over the view, over the map, and to the right of the view.
    fn place(&self, size: Size) -> Rect {
        let right = Rect { x: self.view.right(), width: size.width, ..self.room };
        let side = self.map.or((right.right() <= self.room.right()).then_some(right));
        let columns = [Some(self.view), side].into_iter().flatten();
        let areas = columns.map(|over| centered(size, over, self.room)).flat_map(|area| {
            (self.room.y..=self.room.bottom() - area.height).map(move |y| Rect { y, ..area })
        });
        areas.min_by_key(|&area| self.harm(area)).unwrap_or(self.room)
    }

    /// What is wrong with a panel in this area, the worst things first.
    fn harm(&self, area: Rect) -> impl Ord + use<> {
        let around = |columns, rows| {
            Rect::from((self.pacman, Size::new(2, 1))).outer(Margin::new(columns, rows))
        };
        (
            area.contains(self.pacman),
            area.intersects(around(2, 1)),
            area.intersects(self.map.unwrap_or(self.view)),
            self.monsters.iter().filter(|&&monster| area.contains(monster)).count(),
            area.intersects(around(6, 3)),
            area.x >= self.view.right(),
            (area.top() + area.bottom()).abs_diff(self.room.top() + self.room.bottom()),
        )
    }
}

/// An area of this size in the middle of `over`, moved and cut to stay within `room`.
fn centered(size: Size, over: Rect, room: Rect) -> Rect {
    let x = (over.left() + over.right()).saturating_sub(size.width) / 2;
    let y = (over.top() + over.bottom()).saturating_sub(size.height) / 2;
    Rect::from((Position::new(x, y), size)).clamp(room)
}

fn edge_or_middle<T>([first, middle, last]: [T; 3], at: u16, range: std::ops::Range<u16>) -> T {
    match at {
        _ if at == range.start => first,
        _ if at + 1 == range.end => last,
        _ => middle,
    }
}
