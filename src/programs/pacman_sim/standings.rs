//! Every entrant's results so far, and their order.

use std::collections::BTreeMap;

use fliperama::pacman::trial::{Comparison, Ending, Statistics};

use super::entrants::Entrant;
use super::played::{Score, Thinking};

pub struct Standings<'a> {
    entrants: &'a [Entrant],
    results: Vec<Results>,
}

/// One entrant's games, summed up.
#[derive(Clone, Default)]
pub struct Results {
    pub statistics: Statistics,
    pub thinking: Thinking,
    /// Of games with equal scores, these two are the earliest.
    pub best: Option<Score>,
    pub worst: Option<Score>,
    endings: BTreeMap<Ending, u64>,
    /// Its lead over each entrant, since any of them may end up next to it.
    leads: Vec<Comparison>,
}

/// One entrant's place in the table.
pub struct Place<'a> {
    pub entrant: &'a Entrant,
    /// It counts from 1. Equal means have equal ranks, as in 1, 1, 3.
    pub rank: usize,
    pub results: &'a Results,
    /// The last place has none.
    pub lead: Option<Lead<'a>>,
}

/// An entrant's scores less those of the next in the table, seed by seed.
pub struct Lead<'a> {
    pub over: &'a Entrant,
    pub comparison: &'a Comparison,
}

impl<'a> Standings<'a> {
    pub fn new(entrants: &'a [Entrant]) -> Self {
        let leads = vec![Comparison::default(); entrants.len()];
        Self { entrants, results: vec![Results { leads, ..Results::default() }; entrants.len()] }
    }

    /// Counts one seed, which has a game for each entrant.
    pub fn add(&mut self, games: impl Iterator<Item = Score> + Clone) {
        for (results, game) in self.results.iter_mut().zip(games.clone()) {
            results.add(game);
            for (lead, rival) in results.leads.iter_mut().zip(games.clone()) {
                lead.add(game.outcome, rival.outcome);
            }
        }
    }

    /// How many seeds have been counted.
    pub fn seeds(&self) -> u64 {
        self.results.first().map_or(0, |results| results.statistics.games())
    }

    pub fn of(&self, entrant: &Entrant) -> &Results {
        &self.results[entrant.index]
    }

    /// The best mean score comes first.
    pub fn places(&self) -> Vec<Place<'_>> {
        let mean = |entrant: &Entrant| self.of(entrant).statistics.mean_score();
        let mut order = Vec::from_iter(self.entrants);
        order.sort_by(|a, b| mean(b).total_cmp(&mean(a)));
        let mut places = Vec::new();
        for (position, &entrant) in order.iter().enumerate() {
            let results = self.of(entrant);
            let ahead = order.partition_point(|rival| mean(rival) > mean(entrant));
            let next = order.get(position + 1);
            let lead = next.map(|&over| Lead { over, comparison: &results.leads[over.index] });
            places.push(Place { entrant, rank: ahead + 1, results, lead });
        }
        places
    }
}

impl Results {
    fn add(&mut self, game: Score) {
        self.statistics.add(game.outcome);
        self.thinking.add(game.thinking);
        *self.endings.entry(game.ending).or_default() += 1;
        let score = game.outcome.score();
        if self.best.is_none_or(|best| score > best.outcome.score()) {
            self.best = Some(game);
        }
        if self.worst.is_none_or(|worst| score < worst.outcome.score()) {
            self.worst = Some(game);
        }
    }

    pub fn games_with(&self, ending: Ending) -> u64 {
        self.endings.get(&ending).copied().unwrap_or(0)
    }
}
