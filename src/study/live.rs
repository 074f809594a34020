//! A running simulation, held against the exact odds.

use super::board::as_distribution;
use super::chart::{Bin, Series};
use crate::board::{Chain, modal_string, ranking};
use crate::stats::{Z95, margin};
use crate::{BoardOptions, Result, Simulation, Tally};
use serde::{Deserialize, Serialize};
use std::f64::consts::PI;
use std::sync::Arc;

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
    /// The sum of the differences' sizes, and what that should be on average.
    error: f64,
    expected_error: f64,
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

fn summed<'a>(lists: impl Iterator<Item = &'a Vec<u64>>, length: usize) -> Vec<u64> {
    lists.fold(vec![0; length], |mut sums, list| {
        sums.resize(sums.len().max(list.len()), 0);
        sums.iter_mut().zip(list).for_each(|(sum, count)| *sum += count);
        sums
    })
}

/// Adds up the tallies of several workers.
pub fn frame(expected: &Expected, tallies: &[Tally]) -> Frame {
    let counts = summed(tallies.iter().map(|tally| &tally.counts), expected.probabilities.len());
    let samples: u64 = counts.iter().sum();
    let size = samples.max(1) as f64;
    let shares: Vec<_> = counts.iter().map(|&count| count as f64 / size).collect();
    let differences: Vec<_> =
        shares.iter().zip(&expected.probabilities).map(|(share, p)| share - p).collect();
    let margins: Vec<_> = expected.variances.iter().map(|&variance| margin(variance, size)).collect();
    let mut top = ranking(&shares);
    let is_noisy = top
        .windows(2)
        .take(3)
        .any(|pair| shares[pair[0]] - shares[pair[1]] < margins[pair[0]].hypot(margins[pair[1]]));
    let modal = modal_string(&top);
    top.truncate(3);
    let games = expected.bins.as_ref().map(|bins| {
        let lengths = summed(tallies.iter().filter_map(|tally| tally.lengths.as_ref()), 0);
        let played: u64 = lengths.iter().sum();
        let seen = as_distribution(lengths.iter().map(|&games| games as f64 / played.max(1) as f64), 0.0);
        Games { played, mean: seen.mean.filter(|_| played > 0), lengths: seen.series(bins) }
    });
    Frame {
        rolls: tallies.iter().map(|tally| tally.rolls).sum(),
        in_jail: tallies.iter().map(|tally| tally.in_jail).sum::<u64>() as f64 / size,
        error: differences.iter().map(|difference| difference.abs()).sum(),
        // A normal variable strays on average by sqrt(2 / pi) of its standard deviation.
        expected_error: margins.iter().sum::<f64>() / Z95 * (2.0 / PI).sqrt(),
        modal,
        samples,
        counts,
        shares,
        differences,
        margins,
        top,
        is_noisy,
        games,
    }
}

/// Independent runs, each as pairs of its samples so far and the share of them on `square`.
pub fn runs(
    options: &BoardOptions,
    seed: Option<&str>,
    square: usize,
    runs: u32,
) -> Result<Vec<Vec<[f64; 2]>>> {
    let chain = Arc::new(Chain::new(options)?);
    let longest = (100_000 / chain.throws.dice.cost()).max(1000) as f64;
    let run = |run: u32| {
        let mut simulation =
            Simulation::on(chain.clone(), seed.map(|seed| format!("{seed}/{run}")).as_deref());
        let mut played = 0;
        let point = |step: u32| {
            let goal = (10.0 * (longest / 10.0).powf(f64::from(step) / 60.0)).round() as u64;
            let tally = simulation.run(goal - std::mem::replace(&mut played, goal))?;
            let samples = tally.turns.unwrap_or(tally.rolls).max(1) as f64;
            Ok([samples, tally.counts.get(square).map_or(0.0, |&count| count as f64 / samples)])
        };
        (0..=60).map(point).collect()
    };
    (1..=runs).map(run).collect()
}
