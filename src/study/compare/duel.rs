//! A duel with its argument, and a simulated match between its sides.

use crate::dice::{Argument, contenders, settle};
use crate::odds::Budget;
use crate::random::Source;
use crate::stats::margin;
use crate::{Duel, Result, Side};
use serde::Serialize;
use std::cmp::Ordering;

/// Reading the clock costs more than a small roll does, so it is read after this many steps.
const STEPS_BETWEEN_CLOCKS: usize = 10_000;

/// A duel, with what its verdict rests on.
pub fn argue(a: &Side, b: &Side, effort: f64, progress: &dyn Fn(f64)) -> Result<(Duel, Argument)> {
    let (a, b) = contenders(a, b)?;
    settle(&a, &b, &|| Budget::new(effort).reporting_to(progress))
}

/// A match so far. Each triple is the first side's wins, ties and losses.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Match {
    counts: [u64; 3],
    /// Its rounds, as a live run calls them.
    rolls: u64,
    shares: [f64; 3],
    /// The 95% margin of each share.
    margins: [f64; 3],
}

/// Adds to `counts` from one round up to `rounds`, for as long as `has_time`.
pub fn play_match(
    a: &Side,
    b: &Side,
    mut counts: [u64; 3],
    rounds: u64,
    has_time: &dyn Fn() -> bool,
) -> Result<Match> {
    let (a, b) = contenders(a, b)?;
    let mut source = Source::new(None);
    let mut steps = 0;
    let [wins, ties, losses] = &mut counts;
    for _ in 0..rounds.max(1) {
        let first = a.roll(&mut source, &mut steps)?;
        let second = b.roll(&mut source, &mut steps)?;
        match first.cmp(&second) {
            Ordering::Greater => *wins += 1,
            Ordering::Equal => *ties += 1,
            Ordering::Less => *losses += 1,
        }
        if steps > STEPS_BETWEEN_CLOCKS {
            steps = 0;
            if !has_time() {
                break;
            }
        }
    }
    let rounds = counts.iter().sum();
    let shares = counts.map(|count| count as f64 / rounds as f64);
    Ok(Match { counts, rolls: rounds, shares, margins: shares.map(|p| margin(p * (1.0 - p), rounds as f64)) })
}
