//! The sizes that can be generated.

use crate::language::{Explain, Message};
use crate::maze::Maze;

/// A width and a height that are both in range.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Size {
    width: u16,
    height: u16,
}

impl Size {
    /// The size that the assignment asks for.
    pub(crate) const STANDARD: Self = Self { width: 40, height: 40 };

    #[inline]
    pub(crate) fn new(width: usize, height: usize) -> Result<Self, SizeError> {
        let sides = Maze::MIN_GENERATED_SIDE..=Maze::MAX_SIDE;
        if sides.contains(&width) && sides.contains(&height) {
            Ok(Self { width: width as u16, height: height as u16 })
        } else {
            Err(SizeError { width, height })
        }
    }

    #[inline]
    pub(crate) fn width(self) -> usize {
        self.width.into()
    }

    #[inline]
    pub(crate) fn height(self) -> usize {
        self.height.into()
    }
}

/// A maze was asked for with a side outside 15 to 256.
///
/// ```
/// let error = fliperama::maze::Maze::generate(14, 40, 0).unwrap_err();
/// assert_eq!(error.size(), (14, 40));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SizeError {
    pub(crate) width: usize,
    pub(crate) height: usize,
}

impl SizeError {
    /// The width and height that were asked for.
    pub fn size(&self) -> (usize, usize) {
        (self.width, self.height)
    }
}

impl Explain for SizeError {
    fn message(&self) -> Message {
        let least = Maze::MIN_GENERATED_SIDE;
        let most = Maze::MAX_SIDE;
        let Self { width, height } = self;
        message!(
            "não dá para sortear um labirinto de {width}x{height}: cada lado deve medir de \
             {least} a {most}",
            "cannot generate a {width}x{height} maze: each side must be from {least} to {most}"
        )
    }
}

error_in_english!(SizeError);
