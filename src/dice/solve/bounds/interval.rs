//! Interval arithmetic: each operator, on all the numbers between two ends.

use crate::odds::value::{Datum, Op, Relation, Unary};

/// An end this close to a whole number may be that number, but for rounding.
const ROUNDING: f64 = 1e-9;

/// Either end may be infinite. A text is anywhere.
#[derive(Clone, Copy, PartialEq)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
    pub is_whole: bool,
}

impl Interval {
    pub const ANY: Self = Self { low: f64::NEG_INFINITY, high: f64::INFINITY, is_whole: false };
    pub const ZERO: Self = Self::whole(0.0, 0.0);
    pub const ONE: Self = Self::whole(1.0, 1.0);

    pub const fn whole(low: f64, high: f64) -> Self {
        Self { low, high, is_whole: true }
    }

    pub fn of(value: &Datum) -> Self {
        let Some(number) = value.as_number() else { return Self::ANY };
        Self { low: number.to_f64(), high: number.to_f64(), is_whole: number.as_whole().is_some() }
    }

    pub fn join(self, other: Self) -> Self {
        let is_whole = self.is_whole && other.is_whole;
        Self { low: self.low.min(other.low), high: self.high.max(other.high), is_whole }
    }

    /// As `join`, but an end that moves goes all the way, so that repeating it comes to a stop.
    pub fn widen(self, other: Self) -> Self {
        Self {
            low: if other.low < self.low { f64::NEG_INFINITY } else { self.low },
            high: if other.high > self.high { f64::INFINITY } else { self.high },
            is_whole: self.is_whole && other.is_whole,
        }
    }

    /// Those of its numbers that stand in `relation` to some number of `other`, if there are any.
    pub fn such_that(self, relation: Relation, other: Self) -> Option<Self> {
        let gap = f64::from(self.is_whole && other.is_whole);
        let is_only = |end: f64| other.low == end && other.high == end;
        let (low, high) = match relation {
            Relation::Equal => (other.low, other.high),
            Relation::AtMost => (self.low, other.high),
            Relation::AtLeast => (other.low, self.high),
            Relation::Less => (self.low, other.high - gap),
            Relation::Greater => (other.low + gap, self.high),
            Relation::Unequal => (
                self.low + gap * f64::from(is_only(self.low)),
                self.high - gap * f64::from(is_only(self.high)),
            ),
        };
        let (low, high) = (low.max(self.low), high.min(self.high));
        (low <= high + ROUNDING).then_some(Self { low: low.min(high), high, ..self })
    }

    /// Whether one of its numbers counts as this `truth`.
    pub fn can_be(self, truth: bool) -> bool {
        self.such_that(if truth { Relation::Unequal } else { Relation::Equal }, Self::ZERO).is_some()
    }

    fn truth(can_fail: bool, can_hold: bool) -> Self {
        Self::whole(f64::from(!can_fail), f64::from(can_hold))
    }

    fn rounded(self, round: fn(f64) -> f64) -> Self {
        let snapped = |end: f64| if (end - end.round()).abs() < ROUNDING { end.round() } else { round(end) };
        Self::whole(snapped(self.low).min(round(self.low)), snapped(self.high).max(round(self.high)))
    }

    pub fn unary(self, op: Unary) -> Self {
        match op {
            Unary::Negate => Self { low: -self.high, high: -self.low, ..self },
            Unary::Not => Self::truth(self.can_be(true), self.can_be(false)),
            Unary::Abs => {
                Self { low: self.low.max(-self.high).max(0.0), high: self.high.max(-self.low), ..self }
            }
            Unary::Floor => self.rounded(f64::floor),
            Unary::Ceil => self.rounded(f64::ceil),
            Unary::Round => self.rounded(f64::round),
            Unary::Numeric => self,
        }
    }

    pub fn apply(self, op: Op, other: Self) -> Self {
        let can_stand = |relation| self.such_that(relation, other).is_some();
        match op {
            Op::Or => Self::truth(
                self.can_be(false) && other.can_be(false),
                self.can_be(true) || other.can_be(true),
            ),
            Op::And => Self::truth(
                self.can_be(false) || other.can_be(false),
                self.can_be(true) && other.can_be(true),
            ),
            Op::Compare(relation) => Self::truth(can_stand(relation.negated()), can_stand(relation)),
            Op::Add => self.at_corners(other, |a, b| a + b),
            Op::Subtract => self.at_corners(other, |a, b| a - b),
            Op::Multiply => self.at_corners(other, |a, b| if a == 0.0 || b == 0.0 { 0.0 } else { a * b }),
            Op::Divide => self.divide(other),
            Op::DivideDown => self.divide(other).unary(Unary::Floor),
            Op::Modulo => self.modulo(other),
            Op::Power => self.power(other),
            Op::Min => self.at_corners(other, f64::min),
            Op::Max => self.at_corners(other, f64::max),
        }
    }

    /// For a function that is monotonic in each argument. A corner with no value, such as ∞ − ∞, is passed over.
    fn at_corners(self, other: Self, function: fn(f64, f64) -> f64) -> Self {
        let corners = [self.low, self.high].map(|end| [function(end, other.low), function(end, other.high)]);
        let least_or_most = |choose| corners.as_flattened().iter().copied().fold(f64::NAN, choose);
        let (low, high) = (least_or_most(f64::min as fn(f64, f64) -> f64), least_or_most(f64::max));
        // An end that has overflowed still stands for a finite number.
        Self {
            low: if low.is_nan() { f64::NEG_INFINITY } else { low.min(f64::MAX) },
            high: if high.is_nan() { f64::INFINITY } else { high.max(f64::MIN) },
            is_whole: self.is_whole && other.is_whole,
        }
    }

    fn divide(self, divisor: Self) -> Self {
        let sides = [Relation::Less, Relation::Greater].map(|side| divisor.such_that(side, Self::ZERO));
        let quotient = |side: Self| match side.can_be(false) {
            true => Self::ANY,
            false => Self { is_whole: false, ..self.at_corners(side, |a, b| a / b) },
        };
        sides.into_iter().flatten().map(quotient).reduce(Self::join).unwrap_or(Self::ANY)
    }

    fn modulo(self, divisor: Self) -> Self {
        let is_whole = self.is_whole && divisor.is_whole;
        let gap = f64::from(is_whole);
        Self { low: (divisor.low + gap).min(0.0), high: (divisor.high - gap).max(0.0), is_whole }
    }

    fn power(self, exponent: Self) -> Self {
        let size = self.unary(Unary::Abs).at_corners(exponent, f64::powf);
        let is_even = exponent.low == exponent.high && exponent.low % 2.0 == 0.0;
        let low = if self.low >= 0.0 || is_even { size.low } else { -size.high };
        Self { low, high: size.high, is_whole: self.is_whole && exponent.low >= 0.0 }
    }
}
