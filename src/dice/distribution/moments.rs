//! A mean and a standard deviation, as far as a cut-off lets them be known.

use crate::dice::Compiled;
use crate::dice::solve::{Horizon, Interval};
use crate::odds::value::MAX_WHOLE;

/// The most that the tail may move a figure that is stated, as a share of its size: a millionth, with a margin.
const MOST_MOVED: f64 = 5e-7;
/// A mean below this share of its terms is their rounding, and stands for 0.
const CANCELLED: f64 = 1e-13;
/// Explosions and loops have geometric tails, so going on `k` times as long as the cut-off has the chance `omitted^k`.
/// Past the second of these multiples, no result is large enough to matter.
const NEAR: f64 = 1.25;
const FAR: f64 = 4.0;

/// Bounds on one part of a result, for throws that go on ever further past the cut-off.
pub struct Tail {
    near: Interval,
    far: Interval,
    every: Interval,
}

impl Tail {
    /// For each part, of which `every` has the bounds that always hold.
    pub fn of(compiled: &Compiled, every: &[Interval]) -> Vec<Self> {
        let [near, far] = [NEAR, FAR].map(|multiple| compiled.bounds(Horizon::Depths(multiple)));
        (0..every.len()).map(|part| Self { near: near[part], far: far[part], every: every[part] }).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Moments {
    pub mean: Option<f64>,
    pub std_dev: Option<f64>,
}

impl Moments {
    /// `value` gives the number at each place.
    pub fn of(probabilities: &[f64], value: impl Fn(usize) -> f64) -> Self {
        let about = |centre: f64| {
            probabilities.iter().enumerate().fold([0.0; 2], |[first, second], (place, p)| {
                let gap = value(place) - centre;
                [first + p * gap, second + p * gap * gap]
            })
        };
        // The second pass corrects the first one's rounding, which matters far from zero.
        let [rough, _] = about(0.0);
        let [correction, squares] = about(rough);
        let variance = (squares - correction * correction).max(0.0);
        let size: f64 = probabilities.iter().enumerate().map(|(place, p)| p * value(place).abs()).sum();
        let mean = rough + correction;
        Self {
            mean: Some(if mean.abs() <= CANCELLED * size { 0.0 } else { mean }),
            std_dev: Some(variance.sqrt()),
        }
    }

    /// Those that stay as they are, wherever in the `tail` the `omitted` probability lies.
    pub fn despite(self, omitted: f64, tail: &Tail) -> Self {
        let (Some(mean), Some(std_dev)) = (self.mean, self.std_dev) else { return self };
        // No result is larger than the limit on numbers.
        let furthest =
            |bounds: Interval| (mean - bounds.low).max(bounds.high - mean).min(2.0 * MAX_WHOLE as f64);
        let (near, far) = (furthest(tail.near), furthest(tail.far));
        let far_out = omitted.powf(NEAR);
        let mean_moved = omitted * near + far_out * far;
        let variance_moved = omitted * near * near + far_out * far * far;

        // Without a bound on the results, a change of unit could make an infinite mean look small.
        let unit = if (tail.every.high - tail.every.low).is_finite() { 1.0 } else { std_dev.min(1.0) };
        let holds =
            |figure: f64, moved: f64| (moved <= MOST_MOVED * figure.abs().max(unit)).then_some(figure);
        let mean = holds(mean, mean_moved);
        Self { mean, std_dev: mean.and(holds(std_dev, std_dev.hypot(variance_moved.sqrt()) - std_dev)) }
    }

    pub fn or(self, other: Self) -> Self {
        Self { mean: self.mean.or(other.mean), std_dev: self.std_dev.or(other.std_dev) }
    }
}
