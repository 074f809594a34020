//! Whether throws fit their odds: three tests, combined by a weighted Bonferroni correction.

use super::chi_square::chi_square;
use super::extreme::most_extreme;
use super::mean::test_mean;
use serde::Serialize;

/// Throws are flagged below this p-value.
const LEVEL: f64 = 0.01;

// Each test's share of the false alarms. They add up to 1.
const CHI_SQUARE_SHARE: f64 = 0.35;
const EXTREME_SHARE: f64 = 0.3;
const MEAN_SHARE: f64 = 0.35;

/// How well throws fit their dice.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fairness {
    /// Pearson's statistic: how far the counts lie from those expected.
    pub chi_square: f64,
    /// Its degrees of freedom. Zero means that there are too few throws for it to tell anything.
    pub degrees: u32,
    /// The chance that fair dice would give a chi-square at least as large.
    pub p_value: f64,
    /// The p-value of chi-square, the most extreme outcome and the mean together. Judge dice by this one:
    /// fair dice get under 0.01 at most once in a hundred tests.
    pub overall: f64,
}

/// Why throws are flagged.
#[derive(Clone, Copy)]
pub enum Cause {
    /// The count of the outcome at this place.
    Outcome(usize),
    Mean {
        seen: f64,
        expected: f64,
    },
    /// The counts as a whole.
    Uneven,
}

pub struct Fit {
    pub fairness: Fairness,
    /// Absent if the throws pass.
    pub cause: Option<Cause>,
}

impl Fit {
    /// Tests the `observed` count of each outcome against its probability. `values` are the outcomes, ascending,
    /// if they have a mean.
    pub fn new(probabilities: &[f64], observed: &[f64], values: Option<&[f64]>) -> Self {
        let pearson = chi_square(probabilities, observed);
        let mut fairness = Fairness {
            chi_square: pearson.statistic,
            degrees: pearson.degrees,
            p_value: pearson.p_value,
            overall: 1.0,
        };
        let mut cause = None;
        for (p_value, suspect) in suspects(probabilities, observed, values, pearson.p_value) {
            // "Uneven" says the least, so it is the cause only when there is no other.
            let says_less = cause.is_some() && matches!(suspect, Cause::Uneven);
            if p_value < fairness.overall.min(LEVEL) && !says_less {
                cause = Some(suspect);
            }
            fairness.overall = fairness.overall.min(p_value);
        }
        Self { fairness, cause }
    }
}

/// Each test that applies, with its p-value divided by its share.
fn suspects(
    probabilities: &[f64],
    observed: &[f64],
    values: Option<&[f64]>,
    pearson: f64,
) -> Vec<(f64, Cause)> {
    let throws: f64 = observed.iter().sum();
    if throws == 0.0 || observed.len() < 2 {
        return vec![];
    }
    if observed.len() == 2 {
        // Either count tells all, so the three tests are one, and the exact one stands alone.
        let extreme = most_extreme(&probabilities[1..], &observed[1..], throws);
        return vec![(extreme.p_value, Cause::Outcome(1))];
    }
    let extreme = most_extreme(probabilities, observed, throws);
    let mut suspects = vec![(extreme.p_value / EXTREME_SHARE, Cause::Outcome(extreme.place))];
    if let Some(values) = values {
        let mean = test_mean(values, probabilities, observed);
        suspects.push((mean.p_value / MEAN_SHARE, Cause::Mean { seen: mean.seen, expected: mean.expected }));
    }
    suspects.push((pearson / CHI_SQUARE_SHARE, Cause::Uneven));
    suspects
}
