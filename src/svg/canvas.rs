//! An SVG document that is being written.

use std::fmt::{Display, Write};

/// A place in a picture, in pixels from its top left corner.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Point {
    pub(super) x: isize,
    pub(super) y: isize,
}

/// SVG elements, one on each line.
#[derive(Default)]
pub(super) struct Canvas(String);

impl Canvas {
    pub(super) fn into_document(self, width: isize, height: isize, background: &str) -> String {
        let Self(elements) = self;
        format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
             viewBox=\"0 0 {width} {height}\" stroke-linecap=\"round\" stroke-linejoin=\"round\">\n\
             <rect width=\"{width}\" height=\"{height}\" fill=\"{background}\"/>\n{elements}</svg>\n"
        )
    }

    pub(super) fn add(&mut self, element: impl Display) {
        // Writing to a string cannot fail.
        _ = writeln!(self.0, "{element}");
    }

    /// Draws the lines of an SVG path. The class tells a style sheet or a script what they are.
    pub(super) fn stroke(&mut self, class: &str, path: &str, colour: &str, width: f32) {
        if !path.is_empty() {
            self.add(format_args!(
                r#"<path class="{class}" d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#
            ));
        }
    }

    /// Writes a short text with its middle at this point.
    pub(super) fn label(&mut self, Point { x, y }: Point, colour: &str, text: impl Display) {
        self.add(format_args!(
            r#"<text x="{x}" y="{y}" dy="5" font-family="sans-serif" font-size="14" text-anchor="middle" fill="{colour}">{text}</text>"#
        ));
    }
}
