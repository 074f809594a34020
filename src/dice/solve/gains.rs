//! The unit that a loop's counter moves in, so that a price of 1,500 or 1.99 a round costs no more than counting rounds.

use crate::odds::value::Number;

/// A counter that moves more units than this in one round stays in the state, since its sums would be sparse.
const MOST_UNITS: u32 = 1000;

/// What the rounds so far have added to a counter.
#[derive(Clone, Copy)]
pub struct Gains {
    /// Their greatest common divisor, until that is too small beside the `largest`.
    divisor: Option<Number>,
    largest: Number,
}

impl Gains {
    pub const NONE: Self = Self { divisor: Some(Number::ZERO), largest: Number::ZERO };

    pub fn note(&mut self, gain: Number) {
        let size = gain.max(gain.negate());
        if size != Number::ZERO {
            self.largest = self.largest.max(size);
            let divisor = self.divisor.and_then(|divisor| common_divisor(size, divisor));
            self.divisor = divisor.filter(|&divisor| in_units(self.largest, divisor).is_some());
        }
    }

    pub fn unit(&self) -> Number {
        self.divisor.filter(|&divisor| divisor != Number::ZERO).unwrap_or(Number::ONE)
    }
}

/// Absent unless the `gain` is a whole number of units, and few enough to carry.
pub fn in_units(gain: Number, unit: Number) -> Option<i64> {
    gain.divide(unit).ok()?.as_whole().filter(|units| units.unsigned_abs() <= MOST_UNITS.into())
}

/// By Euclid's algorithm. It is absent if a fraction overflows.
fn common_divisor(mut first: Number, mut second: Number) -> Option<Number> {
    while second != Number::ZERO {
        (first, second) = (second, first.modulo(second).ok()?);
    }
    Some(first)
}
