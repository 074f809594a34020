//! Exact odds, as plain data.

use crate::Result;
use crate::dice::Value;
use crate::dice::compiled::Compiled;
use crate::odds::{Budget, Odds, Weight, Wide};
use num_bigint::BigUint;
use std::cmp::Ordering;

/// The odds of every outcome of a roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// Every possible outcome: numbers ascending, then texts. A tuple is a text such as `(1, -2)`.
    pub outcomes: Vec<Value>,
    /// For tuples, each outcome's parts as numbers. The outcomes ascend by these.
    pub parts: Option<Vec<Vec<f64>>>,
    /// The probability of each outcome.
    pub probabilities: Vec<f64>,
    /// Absent when an outcome is text.
    pub mean: Option<f64>,
    /// Absent when an outcome is text.
    pub std_dev: Option<f64>,
    /// The probability beyond the cut-off of an explosion or a loop: at most 1e-12.
    pub omitted: f64,
    /// From [`exact_distribution`]: each outcome's probability times `denominator`.
    pub weights: Option<Vec<BigUint>>,
    /// From [`exact_distribution`]. The fractions need not be in lowest terms.
    pub denominator: Option<BigUint>,
}

/// The odds of `text` in floats, right to 1e-9 relative, give or take `omitted`.
///
/// ```
/// let advantage = longrun::distribution("2d20kh1")?;
/// assert!((advantage.mean.unwrap() - 13.825).abs() < 1e-12);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn distribution(text: &str) -> Result<Distribution> {
    distribution_with_effort(text, 1.0)
}

/// As [`distribution`], with the work budget multiplied by `effort`, which is at most 100.
pub fn distribution_with_effort(text: &str, effort: f64) -> Result<Distribution> {
    Distribution::in_floats(&Compiled::new(text)?, &Budget::checked(effort)?)
}

/// As [`distribution`], with whole-number weights as well.
///
/// ```
/// let odds = longrun::exact_distribution("2d6")?;
/// assert_eq!(odds.weights.unwrap()[5].clone() * 6u32, odds.denominator.unwrap());
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn exact_distribution(text: &str) -> Result<Distribution> {
    exact_distribution_with_effort(text, 1.0)
}

/// As [`exact_distribution`], with the work budget multiplied by `effort`, which is at most 100.
pub fn exact_distribution_with_effort(text: &str, effort: f64) -> Result<Distribution> {
    Distribution::in_integers(&Compiled::new(text)?, &Budget::checked(effort)?)
}

impl Distribution {
    pub(crate) fn in_floats(compiled: &Compiled, budget: &Budget) -> Result<Self> {
        Ok(Self::of(&compiled.solve::<Wide>(budget)?))
    }

    pub(crate) fn in_integers(compiled: &Compiled, budget: &Budget) -> Result<Self> {
        let odds = compiled.solve::<BigUint>(budget)?;
        let floats = Self::of(&odds);
        let weights = odds.weights.into_iter().map(|(_, weight)| weight).collect();
        Ok(Self { weights: Some(weights), denominator: Some(odds.total), ..floats })
    }

    pub(crate) fn of<W: Weight>(odds: &Odds<W>) -> Self {
        let outcomes = odds.outcomes().map(|outcome| outcome.to_value()).collect();
        let probabilities =
            odds.weights.iter().map(|(_, weight)| weight.share_of(&odds.total).min(1.0)).collect();
        let parts = odds.outcomes().map(|outcome| outcome.tuple_parts()).collect();
        Self { parts, ..Self::new(outcomes, probabilities, odds.omitted) }
    }

    pub(crate) fn new(outcomes: Vec<Value>, probabilities: Vec<f64>, omitted: f64) -> Self {
        let expectation = |of: &dyn Fn(f64) -> f64| -> Option<f64> {
            outcomes.iter().zip(&probabilities).map(|(value, p)| Some(of(value.number()?) * p)).sum()
        };
        // The second pass corrects the first one's rounding, which matters far from zero.
        let mean = expectation(&|x| x).and_then(|rough| Some(rough + expectation(&|x| x - rough)?));
        let std_dev = mean.and_then(|mean| expectation(&|x| (x - mean).powi(2))).map(f64::sqrt);
        Self {
            outcomes,
            parts: None,
            probabilities,
            mean,
            std_dev,
            omitted,
            weights: None,
            denominator: None,
        }
    }

    /// Where `value` stands among the outcomes, or else where it would.
    pub(crate) fn position(&self, value: &Value) -> std::result::Result<usize, usize> {
        match (&self.parts, value.tuple_parts()) {
            (Some(all), Some(wanted)) => {
                all.binary_search_by(|parts| parts.partial_cmp(&wanted).unwrap_or(Ordering::Less))
            }
            _ => self.outcomes.binary_search_by(|outcome| outcome.order(value)),
        }
    }
}
