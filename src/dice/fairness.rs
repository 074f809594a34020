//! Holds observed throws against the exact odds.

use crate::Result;
use crate::dice::Distribution;
use crate::dice::Value;
use crate::dice::distribution;
use crate::message::OddsFault;
use crate::stats::{Fairness, Fit};

/// An end of the outcomes that is likelier than this is a true end, not one that was cut off.
const NEAR_CUT_OFF: f64 = 1e-10;

/// Tests whether `counts` could have come from fair throws of `text`. An impossible outcome is an error.
///
/// ```
/// use longrun::Value::Number;
/// let test = longrun::fairness("d2", &[(Number(1.0), 60), (Number(2.0), 40)])?;
/// assert_eq!((test.chi_square, test.degrees), (4.0, 1));
/// assert!(test.overall > 0.01);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn fairness(text: &str, counts: &[(Value, u64)]) -> Result<Fairness> {
    let odds = distribution(text)?;
    Ok(odds.fit(&odds.align(counts)?).fairness)
}

impl Distribution {
    /// Tests how often each outcome was `seen`. Where the odds have no mean, none is tested.
    pub(crate) fn fit(&self, seen: &[f64]) -> Fit {
        let values: Option<Vec<f64>> = self.mean.and(self.outcomes.iter().map(Value::number).collect());
        Fit::new(&self.probabilities, seen, values.as_deref())
    }

    /// Each value that was thrown, how often, and the outcome to count it under, unless it is impossible.
    fn placed<'a>(
        &self,
        counts: &'a [(Value, u64)],
    ) -> impl Iterator<Item = (&'a Value, u64, Option<usize>)> {
        let lookup = self.lookup();
        counts.iter().filter(|(_, times)| *times > 0).map(move |(value, times)| {
            let place =
                lookup.position(value).map_or_else(|gap| self.cut_off_end(gap, value.number()?), Some);
            (value, *times, place)
        })
    }

    /// Past a cut-off is not impossible, only very rare, so it counts with the outcome at that end.
    fn cut_off_end(&self, gap: usize, number: f64) -> Option<usize> {
        let numbers = self.outcomes.partition_point(|outcome| outcome.number().is_some());
        let end = if gap == 0 { 0 } else { Some(gap - 1).filter(|_| gap == numbers)? };
        let is_alike =
            number.fract() == 0.0 || self.outcomes.iter().filter_map(Value::number).any(|x| x.fract() != 0.0);
        let [lowest, highest] = self.ends();
        let is_open = self.omitted > 0.0 && (lowest..=highest).contains(&number);
        (is_open && self.probabilities[end] < NEAR_CUT_OFF && is_alike).then_some(end)
    }

    pub(crate) fn impossible_among<'a>(&self, counts: &'a [(Value, u64)]) -> impl Iterator<Item = &'a Value> {
        self.placed(counts).filter(|(.., place)| place.is_none()).map(|(value, ..)| value)
    }

    pub(crate) fn first_unlisted<'a>(&self, counts: &'a [(Value, u64)]) -> Option<&'a (Value, u64)> {
        let lookup = self.lookup();
        counts.iter().find(|(value, times)| *times > 0 && lookup.find(value).is_none())
    }

    /// How often each outcome was seen.
    pub(crate) fn align(&self, counts: &[(Value, u64)]) -> Result<Vec<f64>> {
        let mut seen = vec![0.0; self.outcomes.len()];
        for (value, times, place) in self.placed(counts) {
            let place = place.ok_or_else(|| OddsFault::ImpossibleOutcome { outcome: value.to_string() })?;
            seen[place] += times as f64;
        }
        Ok(seen)
    }
}
