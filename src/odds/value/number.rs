//! Exact arithmetic on fractions.

use crate::Result;
use crate::message::OddsFault;
use num_integer::Integer;
use std::cmp::Ordering;
use std::fmt;

/// The largest whole number that JavaScript holds exactly.
pub const MAX_WHOLE: i64 = (1 << 53) - 1;

/// A fraction in lowest terms, with a positive denominator.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Number {
    numer: i64,
    denom: i64,
}

impl Number {
    pub const ZERO: Self = Self { numer: 0, denom: 1 };
    pub const ONE: Self = Self { numer: 1, denom: 1 };

    #[inline]
    pub fn whole(numer: i64) -> Result<Self> {
        if numer.unsigned_abs() > MAX_WHOLE as u64 {
            return Err(OddsFault::NumberTooLarge.into());
        }
        Ok(Self { numer, denom: 1 })
    }

    pub fn fraction(numer: i128, denom: i128) -> Result<Self> {
        if denom == 0 {
            return Err(OddsFault::DivisionByZero.into());
        }
        let divisor = numer.gcd(&denom) * denom.signum();
        let (numer, denom) = (numer / divisor, denom / divisor);
        if numer.abs().max(denom) > i128::from(MAX_WHOLE) {
            return Err(OddsFault::NumberTooLarge.into());
        }
        Ok(Self { numer: numer as i64, denom: denom as i64 })
    }

    #[inline]
    pub fn as_whole(self) -> Option<i64> {
        (self.denom == 1).then_some(self.numer)
    }

    pub fn to_f64(self) -> f64 {
        self.numer as f64 / self.denom as f64
    }

    fn parts(self) -> (i128, i128) {
        (self.numer.into(), self.denom.into())
    }

    #[inline]
    pub fn add(self, other: Self) -> Result<Self> {
        if self.denom == 1 && other.denom == 1 {
            return Self::whole(self.numer + other.numer);
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::fraction(a * d + c * b, b * d)
    }

    pub fn negate(self) -> Self {
        Self { numer: -self.numer, ..self }
    }

    pub fn subtract(self, other: Self) -> Result<Self> {
        self.add(other.negate())
    }

    pub fn multiply(self, other: Self) -> Result<Self> {
        if self.denom == 1 && other.denom == 1 {
            return Self::whole(self.numer.saturating_mul(other.numer));
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::fraction(a * c, b * d)
    }

    pub fn divide(self, other: Self) -> Result<Self> {
        if other == Self::ONE {
            return Ok(self);
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        Self::fraction(a * d, b * c)
    }

    /// The remainder with the divisor's sign.
    pub fn modulo(self, other: Self) -> Result<Self> {
        if let (Some(whole), Some(divisor @ 1..)) = (self.as_whole(), other.as_whole()) {
            return Self::whole(whole.rem_euclid(divisor));
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        if c == 0 {
            return self.divide(other);
        }
        Self::fraction((a * d).mod_floor(&(c * b)), b * d)
    }

    pub fn power(self, exponent: Self) -> Result<Self> {
        let Some(exponent) = exponent.as_whole() else {
            return Err(OddsFault::ExponentNotWhole.into());
        };
        let (numer, denom) = self.parts();
        // Only 0, 1 and -1 survive a larger exponent, and for them its parity is all that counts.
        let times = exponent.unsigned_abs().min(128 + exponent.unsigned_abs() % 2) as u32;
        let raise =
            |base: i128| base.checked_pow(times).filter(|&n| n != i128::MIN).ok_or(OddsFault::NumberTooLarge);
        let (numer, denom) = (raise(numer)?, raise(denom)?);
        if exponent < 0 { Self::fraction(denom, numer) } else { Self::fraction(numer, denom) }
    }

    pub fn floor(self) -> Self {
        Self { numer: self.numer.div_euclid(self.denom), denom: 1 }
    }

    /// Halves go away from zero.
    pub fn round(self) -> Self {
        let size = (2 * self.numer.abs() + self.denom) / (2 * self.denom);
        Self { numer: self.numer.signum() * size, denom: 1 }
    }
}

impl From<u32> for Number {
    fn from(n: u32) -> Self {
        Self { numer: n.into(), denom: 1 }
    }
}

impl From<bool> for Number {
    fn from(truth: bool) -> Self {
        u32::from(truth).into()
    }
}

impl Ord for Number {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denom == other.denom {
            return self.numer.cmp(&other.numer);
        }
        let ((a, b), (c, d)) = (self.parts(), other.parts());
        (a * d).cmp(&(c * b))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.denom == 1 { self.numer.fmt(f) } else { self.to_f64().fmt(f) }
    }
}
