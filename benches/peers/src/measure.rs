//! Times contenders side by side.
//!
//! Each round runs every contender once, and ratios are taken within a round. Whatever slows the
//! machine for a while then slows both sides of a ratio, and cancels out.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 41;
/// A contender repeats its work within a round until it has been timed for this long.
const SAMPLE: Duration = Duration::from_millis(2);

pub const LEGEND: &str = "Each cell has the median time and, for a peer, the median of its time \
    over ours in the same round,\nwith that ratio's quartiles. Above 1x, ours is faster.";

/// A pseudo-random number for each `index`, the same on every run.
pub fn scramble(index: usize) -> u64 {
    BuildHasherDefault::<DefaultHasher>::new().hash_one(index)
}

/// One library's way of doing a row's work.
pub struct Contender<'a>(Box<dyn FnMut() -> Duration + 'a>);

impl<'a> Contender<'a> {
    /// Times `work`, and the dropping of what it returns. Reading the clock takes some tens of
    /// nanoseconds, so `work` should take microseconds at least.
    pub fn new<R>(mut work: impl FnMut() -> R + 'a) -> Self {
        Self::prepared(|| (), move |()| work())
    }

    /// As [`Contender::new`], on a fresh input whose making and dropping are not timed.
    pub fn prepared<I, R>(
        mut prepare: impl FnMut() -> I + 'a,
        mut work: impl FnMut(&mut I) -> R + 'a,
    ) -> Self {
        Self(Box::new(move || {
            let mut input = prepare();
            let start = Instant::now();
            drop(black_box(work(black_box(&mut input))));
            start.elapsed()
        }))
    }

    /// The mean time of one run, in nanoseconds.
    fn sample(&mut self) -> f64 {
        let (mut total, mut runs) = (Duration::ZERO, 0);
        while total < SAMPLE {
            total += self.0();
            runs += 1;
        }
        total.as_secs_f64() * 1e9 / f64::from(runs)
    }
}

/// A Markdown table with a column for ours and each of `PEERS` peers, printed a row at a time.
pub struct Table<const PEERS: usize>(());

impl<const PEERS: usize> Table<PEERS> {
    pub fn start(heading: &str, peers: [&str; PEERS]) -> Self {
        println!("\n| {heading} | fliperama | {} |", peers.join(" | "));
        println!("|---|{}", "---|".repeat(PEERS + 1));
        Self(())
    }

    /// Measures and prints one row. Times are divided by `units`, the things that one run does. A
    /// peer that cannot do the work is `None`.
    pub fn row<'a>(
        &self,
        work: &str,
        units: usize,
        ours: Contender<'a>,
        peers: [Option<Contender<'a>>; PEERS],
    ) {
        let mut contenders: Vec<_> = [Some(ours)].into_iter().chain(peers).collect();
        let times = interleave(&mut contenders);
        let time = |samples: &[f64]| duration(quartiles(samples.to_vec())[1] / units as f64);
        print!("| {work} | {} |", time(&times[0]));
        for peer in &times[1..] {
            if peer.is_empty() {
                print!(" - |");
                continue;
            }
            let ratios = peer.iter().zip(&times[0]).map(|(peer, ours)| peer / ours);
            let [low, median, high] = quartiles(ratios.collect());
            print!(" {}, **{median:.2}x** ({low:.2}-{high:.2}) |", time(peer));
        }
        println!();
    }
}

/// Each contender's time in each round.
fn interleave(contenders: &mut [Option<Contender>]) -> Vec<Vec<f64>> {
    let count = contenders.len();
    let mut times = vec![Vec::new(); count];
    for round in 0..ROUNDS {
        // A different one starts each round.
        for index in (0..count).map(|turn| (round + turn) % count) {
            if let Some(contender) = &mut contenders[index] {
                // An untimed run, so that nobody pays for the caches and heap that another left.
                contender.0();
                times[index].push(contender.sample());
            }
        }
    }
    times
}

fn quartiles(mut values: Vec<f64>) -> [f64; 3] {
    values.sort_by(f64::total_cmp);
    [1, 2, 3].map(|quarter| values[(values.len() - 1) * quarter / 4])
}

fn duration(nanoseconds: f64) -> String {
    match nanoseconds {
        ..1e3 => format!("{nanoseconds:.2} ns"),
        ..1e6 => format!("{:.2} µs", nanoseconds / 1e3),
        _ => format!("{:.2} ms", nanoseconds / 1e6),
    }
}
