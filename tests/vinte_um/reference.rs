//! The rules written plainly and apart from the library, to check it against.

use fliperama::Carta;

/// Tries each ace as 1 and as 11, and keeps the best total that is not over 21, or else the lowest.
pub fn total(cards: &[Carta]) -> i32 {
    fn from(sum: i32, cards: &[Carta]) -> i32 {
        let [card, rest @ ..] = cards else { return sum };
        match card.numero() {
            1 => {
                let (low, high) = (from(sum + 1, rest), from(sum + 11, rest));
                if high <= 21 { high.max(low) } else { low }
            }
            11..=13 => from(sum + 10, rest),
            number => from(sum + number, rest),
        }
    }
    from(0, cards)
}

pub fn is_blackjack(cards: &[Carta]) -> bool {
    total(cards) == 21 && cards.iter().all(|card| "PE".contains(card.naipe().letra()))
}

/// The change of balance for a player who did not give up.
pub fn gain(player: &[Carta], opponent: &[Carta], bet: i64) -> i64 {
    let (mine, his) = (total(player), total(opponent));
    if mine > 21 || (his <= 21 && his > mine) {
        -bet
    } else if his == mine {
        0
    } else if is_blackjack(player) {
        bet + bet / 2
    } else {
        bet
    }
}
