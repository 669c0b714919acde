//! The summary of many games, kept in constant memory.

use std::fmt;

/// Phases from this one on share a row of the histogram.
const LAST_ROW: usize = 30;
const BAR_LENGTH: u64 = 40;

#[derive(Default)]
pub struct Statistics {
    games: u64,
    mean: f64,
    /// The sum of squared deviations, by Welford's method.
    squares: f64,
    range: Option<(u64, u64)>,
    by_phase: [u64; LAST_ROW],
}

impl Statistics {
    pub fn add(&mut self, score: u64, phase: u32) {
        self.games += 1;
        let deviation = score as f64 - self.mean;
        self.mean += deviation / self.games as f64;
        self.squares += deviation * (score as f64 - self.mean);
        let (lowest, highest) = self.range.unwrap_or((score, score));
        self.range = Some((lowest.min(score), highest.max(score)));
        self.by_phase[(phase as usize).min(LAST_ROW) - 1] += 1;
    }
}

impl fmt::Display for Statistics {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { games, mean, .. } = *self;
        let deviation = (self.squares / games.saturating_sub(1).max(1) as f64).sqrt();
        let (lowest, highest) = self.range.unwrap_or_default();
        writeln!(
            f,
            "{games} games: mean score {mean:.1}, standard deviation {deviation:.1}, from {lowest} to {highest}"
        )?;
        write!(f, "phase reached:")?;
        let tallest = self.by_phase.iter().copied().max().unwrap_or(0);
        let rows = self.by_phase.iter().rposition(|&count| count > 0).map_or(0, |last| last + 1);
        for (phase, count) in (1..).zip(&self.by_phase[..rows]) {
            let more = if phase == LAST_ROW { '+' } else { ' ' };
            let bar = "#".repeat((count * BAR_LENGTH).div_ceil(tallest) as usize);
            write!(f, "\n{phase:>4}{more} {count:>8} {bar}")?;
        }
        Ok(())
    }
}
