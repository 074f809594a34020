//! A running simulation, held against the exact odds.

use super::board::{length_distribution, visits_a_game};
use super::chart::{Bin, Series};
use crate::board::{Chain, modal_string, ranking};
use crate::stats::margin;
use crate::{BoardOptions, Result, Simulation, Tally};
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use std::sync::Arc;

/// How many of the likeliest squares a frame names.
const TOP: usize = 3;
/// One of several runs is sampled this many times after the first, evenly on a logarithmic scale.
const RUN_STEPS: u32 = 60;
const FIRST_SAMPLE_ROLLS: f64 = 10.0;
/// The length of such a run with two plain dice. Costlier dice get fewer rolls.
const RUN_ROLLS: u64 = 100_000;
const MIN_RUN_ROLLS: u64 = 1000;

/// What a frame needs to know of a board's study.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Expected {
    probabilities: Vec<f64>,
    variances: Vec<f64>,
    /// For a race, the bins of its chart of lengths.
    bins: Option<Vec<Bin>>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Frame {
    rolls: u64,
    /// The rolls, or the turns when counting those.
    samples: u64,
    counts: Vec<u64>,
    shares: Vec<f64>,
    in_jail: f64,
    differences: Vec<f64>,
    margins: Vec<f64>,
    top: Vec<usize>,
    modal: String,
    /// Whether noise could still change the top three or their order.
    is_noisy: bool,
    /// The sum of the differences' sizes.
    error: f64,
    /// In a race, each square's visits a game, once one has ended.
    visits: Option<Vec<f64>>,
    games: Option<Games>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct Games {
    played: u64,
    mean: Option<f64>,
    lengths: Series,
}

/// Adds up the tallies of several workers.
pub fn frame(expected: &Expected, tallies: &[Tally]) -> Frame {
    let mut counts = vec![0; expected.probabilities.len()];
    for tally in tallies {
        add_counts(&mut counts, &tally.counts);
    }
    let samples: u64 = counts.iter().sum();
    let size = samples.max(1) as f64;
    let shares: Vec<_> = counts.iter().map(|&count| count as f64 / size).collect();
    let differences: Vec<_> =
        shares.iter().zip(&expected.probabilities).map(|(share, p)| share - p).collect();
    let margins: Vec<_> = expected.variances.iter().map(|&variance| margin(variance, size)).collect();
    let ranking = ranking(&shares);
    Frame {
        rolls: tallies.iter().map(|tally| tally.rolls).sum(),
        in_jail: tallies.iter().map(|tally| tally.in_jail).sum::<u64>() as f64 / size,
        top: ranking.iter().copied().take(TOP).collect(),
        modal: modal_string(&ranking),
        is_noisy: is_noisy(&ranking, &shares, &margins),
        error: differences.iter().map(|difference| difference.abs()).sum(),
        visits: expected.bins.as_ref().and_then(|_| visits_a_game(&shares)),
        games: expected.bins.as_ref().map(|bins| games(tallies, bins)),
        samples,
        counts,
        shares,
        differences,
        margins,
    }
}

/// What a frame's `error` should be on average, after `samples` rolls or turns.
pub fn expected_error(variances: &[f64], samples: f64) -> f64 {
    // The mean absolute deviation of a normal variable is sqrt(2 / pi) of its standard deviation.
    variances.iter().map(|variance| (2.0 / PI * variance / samples).sqrt()).sum()
}

fn add_counts(sums: &mut Vec<u64>, counts: &[u64]) {
    if sums.len() < counts.len() {
        sums.resize(counts.len(), 0);
    }
    for (sum, count) in sums.iter_mut().zip(counts) {
        *sum += count;
    }
}

/// Whether any of the top squares leads the next by less than the margin of their difference.
fn is_noisy(ranking: &[usize], shares: &[f64], margins: &[f64]) -> bool {
    let mut neighbours = ranking.iter().zip(ranking.iter().skip(1)).take(TOP);
    neighbours.any(|(&ahead, &behind)| shares[ahead] - shares[behind] < margins[ahead].hypot(margins[behind]))
}

fn games(tallies: &[Tally], bins: &[Bin]) -> Games {
    let mut by_length = vec![];
    for lengths in tallies.iter().filter_map(|tally| tally.lengths.as_ref()) {
        add_counts(&mut by_length, lengths);
    }
    let played: u64 = by_length.iter().sum();
    let shares: Vec<_> = by_length.iter().map(|&games| games as f64 / played.max(1) as f64).collect();
    let observed = length_distribution(&shares, 0.0);
    Games { played, mean: observed.mean.filter(|_| played > 0), lengths: observed.series(bins) }
}

/// Independent runs, each as pairs of its samples so far and the share of them on `square`.
pub fn runs(
    options: &BoardOptions,
    seed: Option<&str>,
    square: usize,
    runs: u32,
) -> Result<Vec<Vec<[f64; 2]>>> {
    let chain = Arc::new(Chain::new(options)?);
    let rolls = (RUN_ROLLS / chain.throws.dice.cost()).max(MIN_RUN_ROLLS);
    let run = |number: u32| {
        let own_seed = seed.map(|seed| format!("{seed}/{number}"));
        trace(Simulation::on(chain.clone(), own_seed.as_deref()), square, rolls)
    };
    (1..=runs).map(run).collect()
}

fn trace(mut simulation: Simulation, square: usize, rolls: u64) -> Result<Vec<[f64; 2]>> {
    let growth = rolls as f64 / FIRST_SAMPLE_ROLLS;
    let mut played = 0;
    let mut points = vec![];
    for step in 0..=RUN_STEPS {
        let progress = f64::from(step) / f64::from(RUN_STEPS);
        let goal = (FIRST_SAMPLE_ROLLS * growth.powf(progress)).round() as u64;
        let tally = simulation.run(goal - played)?;
        played = goal;
        let samples = tally.turns.unwrap_or(tally.rolls).max(1) as f64;
        let count = tally.counts.get(square).copied().unwrap_or(0);
        points.push([samples, count as f64 / samples]);
    }
    Ok(points)
}
