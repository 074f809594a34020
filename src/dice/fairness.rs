//! Holds observed throws against the exact odds.

use super::distribution::{Distribution, distribution};
use super::value::Value;
use crate::stats::{Fairness, chi_square};
use crate::{Error, Result};

/// Tests whether `counts` could have come from fair throws of `text`. An impossible outcome is an error.
///
/// ```
/// use longrun::Value::Number;
/// let test = longrun::fairness("d2", &[(Number(1.0), 60), (Number(2.0), 40)])?;
/// assert_eq!((test.chi_square, test.degrees), (4.0, 1));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn fairness(text: &str, counts: &[(Value, u64)]) -> Result<Fairness> {
    let odds = distribution(text)?;
    Ok(chi_square(&odds.probabilities, &odds.align(counts)?))
}

impl Distribution {
    /// Which outcome to count `value` under, unless it is impossible.
    pub(crate) fn place(&self, value: &Value) -> Option<usize> {
        match self.position(value) {
            Ok(place) => Some(place),
            // Past an explosion's cut-off is not impossible, only very rare.
            Err(place) if self.omitted > 0.0 && place == self.outcomes.len() => {
                value.number().map(|_| place - 1)
            }
            Err(_) => None,
        }
    }

    /// How often each outcome was seen.
    pub(crate) fn align(&self, counts: &[(Value, u64)]) -> Result<Vec<f64>> {
        let mut seen = vec![0.0; self.outcomes.len()];
        for (value, times) in counts.iter().filter(|(_, times)| *times > 0) {
            let place = self
                .place(value)
                .ok_or_else(|| Error::argument(format!("These dice cannot give {value}.")))?;
            seen[place] += *times as f64;
        }
        Ok(seen)
    }
}
