//! The seats at the board.

pub(super) const MAX_PLAYERS: usize = 4;

/// One of up to four players. Player 1 moves first.
///
/// ```
/// use fliperama::board_game::Player;
///
/// let second = Player::new(2).unwrap();
/// assert_eq!((second.number(), second.index(), second.letter()), (2, 1, 'B'));
/// assert_eq!(Player::new(5), None);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Player(u8);

impl Player {
    pub(super) const FIRST: Self = Self(1);

    /// The player with this number, or `None` unless it is from 1 to 4.
    pub fn new(number: usize) -> Option<Self> {
        (1..=MAX_PLAYERS).contains(&number).then_some(Self(number as u8))
    }

    /// The player's number, counting from 1.
    #[inline]
    pub fn number(self) -> usize {
        self.0.into()
    }

    /// The player's number minus one, for use as an index.
    #[inline]
    pub fn index(self) -> usize {
        self.number() - 1
    }

    /// The letter, `A` to `D`, with which a [`Square`](super::Square) that he owns is shown.
    pub fn letter(self) -> char {
        char::from(b'A' + self.0 - 1)
    }

    /// All the players in a game of `count` players.
    pub(super) fn all(count: usize) -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..count as u8).map(|index| Self(index + 1))
    }

    /// The next player in a game of `count` players.
    pub(super) fn next(self, count: usize) -> Self {
        if self.number() == count { Self::FIRST } else { Self(self.0 + 1) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct PlayerSet([bool; MAX_PLAYERS]);

impl PlayerSet {
    pub(super) fn contains(self, player: Player) -> bool {
        self.0[player.index()]
    }

    pub(super) fn insert(&mut self, player: Player) {
        self.0[player.index()] = true;
    }

    /// Returns whether the player was in the set.
    pub(super) fn remove(&mut self, player: Player) -> bool {
        std::mem::take(&mut self.0[player.index()])
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Player> + Clone {
        Player::all(MAX_PLAYERS).filter(move |&player| self.contains(player))
    }
}

/// Shows the player's [`number`](Player::number).
impl std::fmt::Display for Player {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.number().fmt(f)
    }
}
