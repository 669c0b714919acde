//! The summary that a terminal gets after one bot's games.

use fliperama::pacman::trial::Statistics;
use fliperama::words::{Explain, Message};

/// Phases from this one on share a row.
const LAST_ROW: usize = 30;
const BAR_LENGTH: u64 = 40;

pub fn draw(statistics: &Statistics) -> Message {
    let games = statistics.games();
    let mean = statistics.mean_score();
    let deviation = statistics.score_deviation().unwrap_or_default();
    let (lowest, highest) = statistics.score_range().unwrap_or_default();
    let heading = message!(
        "{games} jogos: média {mean:.1}, desvio padrão {deviation:.1}, \
         de {lowest} a {highest}\nfase alcançada:",
        "{games} games: mean score {mean:.1}, standard deviation {deviation:.1}, \
         from {lowest} to {highest}\nphase reached:"
    );

    let mut rows = Vec::new();
    for (cleared, games) in statistics.games_by_phases_cleared() {
        let row = (cleared as usize).min(LAST_ROW - 1);
        rows.resize(row + 1, 0);
        rows[row] += games;
    }
    let mut text = String::new();
    let tallest = rows.iter().copied().max().unwrap_or(0);
    for (phase, count) in (1..).zip(rows) {
        let more = if phase == LAST_ROW { '+' } else { ' ' };
        let bar = "#".repeat((count * BAR_LENGTH).div_ceil(tallest) as usize);
        text += &format!("\n{phase:>4}{more} {count:>8} {bar}");
    }
    Message::new(|lang| heading.explain(lang) + &text)
}
