//! How a game of a trial came to its end.

/// How a game ended. [`Trial::ending`](super::Trial::ending) gives it.
///
/// ```
/// use fliperama::pacman::trial::Ending;
///
/// assert_eq!(Ending::Stopped.name(), "stopped");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Ending {
    /// Pac-Man lost his last life.
    Caught,
    /// He cleared all the phases that the trial asks for.
    Cleared,
    /// The game was stopped at the limit on steps.
    Stopped,
    /// The bot broke a rule of whoever ran it, for example by crashing.
    Forfeited,
}

impl Ending {
    /// Every ending, in order.
    pub const ALL: &[Self] = &[Self::Caught, Self::Cleared, Self::Stopped, Self::Forfeited];

    /// Its name in JSON, in CSV and in Python.
    pub fn name(self) -> &'static str {
        match self {
            Self::Caught => "caught",
            Self::Cleared => "cleared",
            Self::Stopped => "stopped",
            Self::Forfeited => "forfeited",
        }
    }

    /// The ending that has this [`name`](Self::name).
    pub(crate) fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|ending| ending.name() == name)
    }
}
