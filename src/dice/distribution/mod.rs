//! Exact odds, as plain data.

mod lookup;
mod moments;

use crate::Result;
use crate::dice::Value;
use crate::dice::compiled::Compiled;
use crate::dice::solve::{Horizon, Interval};
use crate::odds::value::Datum;
use crate::odds::{Budget, Odds, Weight, Wide};
use moments::{Moments, Tail};
use num_bigint::BigUint;
use serde::Serialize;

/// A mean or spread that the usual cut-off leaves in doubt is tried again with these.
/// Past the first, no number is large enough to move a mean, and past the second, a spread.
const DEEP_CUT_OFFS: [f64; 2] = [1e-30, 1e-46];
/// A fraction this close to a bound, as a share of its size, is that bound.
const ROUNDING: f64 = 4.0 * f64::EPSILON;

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
    /// Right to a millionth whatever was omitted, or else absent.
    pub mean: Option<f64>,
    /// Right to a millionth whatever was omitted, or else absent.
    pub std_dev: Option<f64>,
    /// Why `std_dev` is absent, and perhaps `mean` too.
    pub absence: Option<Absence>,
    /// The probability beyond the cut-off of an explosion or a loop: at most 1e-12.
    pub omitted: f64,
    /// From [`exact_distribution`]: each outcome's probability times `denominator`.
    pub weights: Option<Vec<BigUint>>,
    /// From [`exact_distribution`]. The fractions need not be in lowest terms.
    pub denominator: Option<BigUint>,
    /// Whether a result that is not listed may lie below the first outcome, and above the last.
    pub(crate) open_ends: [bool; 2],
    /// Of the number, or of each part of the tuple.
    moments: Vec<Moments>,
}

/// Why a distribution has no mean, or no standard deviation.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub enum Absence {
    /// The results past the cut-off could move it by a millionth. It may be infinite.
    Tail,
    /// An outcome is a text or a tuple.
    Text,
    /// There are no outcomes.
    Empty,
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
        Ok(Self::of(&compiled.solve::<Wide>(budget)?).with_tail_of(compiled, budget))
    }

    pub(crate) fn in_integers(compiled: &Compiled, budget: &Budget) -> Result<Self> {
        let odds = compiled.solve::<BigUint>(budget)?;
        let floats = Self::of(&odds).with_tail_of(compiled, budget);
        let weights = odds.weights.into_iter().map(|(_, weight)| weight).collect();
        Ok(Self { weights: Some(weights), denominator: Some(odds.total), ..floats })
    }

    /// From a `sample` of the rolls of `compiled`, which may have missed either end.
    pub(crate) fn of_sample(compiled: &Compiled, sample: &Odds<Wide>) -> Self {
        let mut shares = Self::of(sample);
        shares.find_open_ends(compiled);
        shares
    }

    /// Whatever it omits is taken to be too little to move its moments.
    pub(crate) fn of<W: Weight>(odds: &Odds<W>) -> Self {
        let outcomes = odds.outcomes().map(Datum::to_value).collect();
        let probabilities =
            odds.weights.iter().map(|(_, weight)| weight.share_of(&odds.total).min(1.0)).collect();
        let parts = odds.outcomes().map(Datum::tuple_parts).collect();
        Self::new(outcomes, probabilities, odds.omitted).with_parts(parts)
    }

    /// As `of`. The outcomes ascend.
    pub(crate) fn new(outcomes: Vec<Value>, probabilities: Vec<f64>, omitted: f64) -> Self {
        let is_numeric = outcomes.last().is_some_and(|last| last.number().is_some());
        let moments =
            is_numeric.then(|| Moments::of(&probabilities, |place| outcomes[place].number().unwrap_or(0.0)));
        let without_moments = Self {
            outcomes,
            parts: None,
            probabilities,
            mean: None,
            std_dev: None,
            absence: None,
            omitted,
            weights: None,
            denominator: None,
            open_ends: [omitted > 0.0; 2],
            moments: vec![],
        };
        without_moments.with_moments(Vec::from_iter(moments))
    }

    pub(crate) fn with_parts(self, parts: Option<Vec<Vec<f64>>>) -> Self {
        let Some(parts) = parts.filter(|parts| !parts.is_empty()) else { return self };
        let of_part = |part: usize| Moments::of(&self.probabilities, |place| parts[place][part]);
        let moments = (0..parts[0].len()).map(of_part).collect();
        Self { parts: Some(parts), ..self }.with_moments(moments)
    }

    fn with_moments(self, moments: Vec<Moments>) -> Self {
        let of_number = moments.first().filter(|_| self.parts.is_none());
        let absence = match of_number {
            Some(moments) => moments.std_dev.is_none().then_some(Absence::Tail),
            None if self.outcomes.is_empty() => Some(Absence::Empty),
            None => Some(Absence::Text),
        };
        let Moments { mean, std_dev } = of_number.copied().unwrap_or_default();
        Self { mean, std_dev, absence, moments, ..self }
    }

    /// No result lies outside these. Each is infinite unless it is known to be the true end.
    pub(crate) fn ends(&self) -> [f64; 2] {
        let known = |end: Option<&Value>, is_open: bool| end.and_then(Value::number).filter(|_| !is_open);
        [
            known(self.outcomes.first(), self.open_ends[0]).unwrap_or(f64::NEG_INFINITY),
            known(self.outcomes.last(), self.open_ends[1]).unwrap_or(f64::INFINITY),
        ]
    }

    /// The mean of one part of a tuple, unless the tail could move it.
    pub(crate) fn mean_of_part(&self, part: usize) -> Option<f64> {
        self.moments.get(part)?.mean
    }

    /// Keeps only the claims that hold whatever `compiled` gives past the cut-off.
    fn with_tail_of(mut self, compiled: &Compiled, budget: &Budget) -> Self {
        if self.omitted == 0.0 {
            return self;
        }
        let every = self.find_open_ends(compiled);
        let vouched_for = |odds: &Self| -> Vec<_> {
            let parts = odds.moments.iter().zip(Tail::of(compiled, &every));
            parts.map(|(moments, tail)| moments.despite(odds.omitted, &tail)).collect()
        };
        let mut moments = vouched_for(&self);
        let is_wanting =
            |moments: &Moments| moments.mean.is_none() || (moments.std_dev.is_none() && self.parts.is_none());
        for cut_off in DEEP_CUT_OFFS {
            if !moments.iter().any(is_wanting) {
                break;
            }
            let Ok(deeper) = compiled.solve_within::<Wide>(cut_off, budget) else { break };
            for (moments, deeper) in moments.iter_mut().zip(vouched_for(&Self::of(&deeper))) {
                *moments = deeper.or(*moments);
            }
        }
        self.with_moments(moments)
    }

    /// An end is closed if it has reached the bound on every result. It gives those bounds.
    fn find_open_ends(&mut self, compiled: &Compiled) -> Vec<Interval> {
        let every = compiled.bounds(Horizon::Every);
        let rounding = if every[0].is_whole { 0.0 } else { ROUNDING };
        let is_open = |end: Option<&Value>, bound: f64| {
            !end.and_then(Value::number).is_some_and(|end| (end - bound).abs() <= rounding * end.abs())
        };
        self.open_ends =
            [is_open(self.outcomes.first(), every[0].low), is_open(self.outcomes.last(), every[0].high)];
        every
    }
}
