//! Exact odds, as plain data.

use super::odds::{Budget, Odds, Weight, Wide, solve};
use super::parse;
use super::syntax::Program;
use super::value::Value;
use crate::Result;
use crate::sort::sort_by;
use num_bigint::BigUint;

/// The odds of every outcome of a roll.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Distribution {
    /// Every possible outcome: numbers ascending, then texts.
    pub outcomes: Vec<Value>,
    /// The probability of each outcome.
    pub probabilities: Vec<f64>,
    /// Absent when an outcome is text.
    pub mean: Option<f64>,
    /// Absent when an outcome is text.
    pub std_dev: Option<f64>,
    /// The probability beyond an explosion's cut-off: at most 1e-12.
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
    Distribution::in_floats(&parse::program(text)?, &Budget::default())
}

/// As [`distribution`], with whole-number weights as well.
///
/// ```
/// let odds = longrun::exact_distribution("2d6")?;
/// assert_eq!(odds.weights.unwrap()[5].clone() * 6u32, odds.denominator.unwrap());
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn exact_distribution(text: &str) -> Result<Distribution> {
    Distribution::in_integers(&parse::program(text)?, &Budget::default())
}

/// The program's odds, with its texts in alphabetical order.
fn ordered<W: Weight>(program: &Program, budget: &Budget) -> Result<(Distribution, Odds<W>)> {
    let mut odds = solve::<W>(program, budget)?;
    let numbers = odds.weights.partition_point(|(value, _)| value.as_text().is_none());
    sort_by(&mut odds.weights[numbers..], |a, b| program.value(a.0).order(&program.value(b.0)));
    let outcomes = odds.weights.iter().map(|(value, _)| program.value(*value)).collect();
    let probabilities =
        odds.weights.iter().map(|(_, weight)| weight.share_of(&odds.total).min(1.0)).collect();
    Ok((Distribution::new(outcomes, probabilities, odds.lost), odds))
}

impl Distribution {
    pub(crate) fn in_floats(program: &Program, budget: &Budget) -> Result<Self> {
        Ok(ordered::<Wide>(program, budget)?.0)
    }

    pub(crate) fn in_integers(program: &Program, budget: &Budget) -> Result<Self> {
        let (floats, odds) = ordered::<BigUint>(program, budget)?;
        let weights = odds.weights.into_iter().map(|(_, weight)| weight).collect();
        Ok(Self { weights: Some(weights), denominator: Some(odds.total), ..floats })
    }

    pub(crate) fn new(outcomes: Vec<Value>, probabilities: Vec<f64>, omitted: f64) -> Self {
        let expect = |of: &dyn Fn(f64) -> f64| -> Option<f64> {
            outcomes.iter().zip(&probabilities).map(|(value, p)| Some(of(value.number()?) * p)).sum()
        };
        // The second pass corrects the first one's rounding, which matters far from zero.
        let mean = expect(&|x| x).and_then(|rough| Some(rough + expect(&|x| x - rough)?));
        let std_dev = mean.and_then(|mean| expect(&|x| (x - mean).powi(2))).map(f64::sqrt);
        Self { outcomes, probabilities, mean, std_dev, omitted, weights: None, denominator: None }
    }

    pub(crate) fn position(&self, value: &Value) -> std::result::Result<usize, usize> {
        self.outcomes.binary_search_by(|outcome| outcome.order(value))
    }
}
