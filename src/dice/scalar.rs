//! The values of the dice language, and exact arithmetic on them.

use crate::message::DiceFault;
use crate::{Code, Error, Result};
use num_integer::Integer;
use std::cmp::Ordering;
use std::fmt;

/// The largest whole number that JavaScript holds exactly.
const MAX_WHOLE: i64 = (1 << 53) - 1;

/// A fraction in lowest terms, or one of the program's texts. Numbers sort before texts.
///
/// A text is its index over a denominator of zero, which keeps a table of a million values small.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Scalar {
    numer: i64,
    denom: i64,
}

impl Scalar {
    pub const ZERO: Self = Self { numer: 0, denom: 1 };
    pub const ONE: Self = Self { numer: 1, denom: 1 };

    #[inline]
    pub fn whole(numer: i64) -> Result<Self> {
        if numer.unsigned_abs() > MAX_WHOLE as u64 {
            return Err(too_large());
        }
        Ok(Self { numer, denom: 1 })
    }

    pub fn fraction(numer: i128, denom: i128) -> Result<Self> {
        if denom == 0 {
            return Err(DiceFault::DivisionByZero.into());
        }
        let divisor = numer.gcd(&denom) * denom.signum();
        let (numer, denom) = (numer / divisor, denom / divisor);
        if numer.abs().max(denom) > i128::from(MAX_WHOLE) {
            return Err(too_large());
        }
        Ok(Self { numer: numer as i64, denom: denom as i64 })
    }

    pub fn text(index: usize) -> Self {
        Self { numer: index as i64, denom: 0 }
    }

    pub fn as_text(self) -> Option<usize> {
        (self.denom == 0).then_some(self.numer as usize)
    }

    #[inline]
    pub fn as_whole(self) -> Option<i64> {
        (self.denom == 1).then_some(self.numer)
    }

    /// The value itself, or the fault of using text as a number.
    #[inline]
    pub fn number(self) -> Result<Self> {
        if self.denom == 0 {
            return Err(Error::new(Code::NoValue, "This is text, where a number is needed."));
        }
        Ok(self)
    }

    pub fn to_f64(self) -> f64 {
        self.numer as f64 / self.denom as f64
    }

    pub fn is_true(self) -> Result<bool> {
        Ok(self.number()?.numer != 0)
    }

    fn parts(self) -> Result<(i128, i128)> {
        self.number().map(|_| (self.numer.into(), self.denom.into()))
    }

    #[inline]
    pub fn add(self, other: Self) -> Result<Self> {
        if self.denom == 1 && other.denom == 1 {
            return Self::whole(self.numer + other.numer);
        }
        let ((a, b), (c, d)) = (self.parts()?, other.parts()?);
        Self::fraction(a * d + c * b, b * d)
    }

    pub fn negate(self) -> Result<Self> {
        Ok(Self { numer: -self.number()?.numer, ..self })
    }

    pub fn subtract(self, other: Self) -> Result<Self> {
        self.add(other.negate()?)
    }

    pub fn multiply(self, other: Self) -> Result<Self> {
        if self.denom == 1 && other.denom == 1 {
            return Self::whole(self.numer.saturating_mul(other.numer));
        }
        let ((a, b), (c, d)) = (self.parts()?, other.parts()?);
        Self::fraction(a * c, b * d)
    }

    pub fn divide(self, other: Self) -> Result<Self> {
        let ((a, b), (c, d)) = (self.parts()?, other.parts()?);
        Self::fraction(a * d, b * c)
    }

    /// The remainder with the divisor's sign.
    pub fn modulo(self, other: Self) -> Result<Self> {
        let ((a, b), (c, d)) = (self.parts()?, other.parts()?);
        if c == 0 {
            return self.divide(other);
        }
        Self::fraction((a * d).mod_floor(&(c * b)), b * d)
    }

    pub fn power(self, exponent: Self) -> Result<Self> {
        let Some(exponent) = exponent.number()?.as_whole() else {
            return Err(Error::new(Code::NoValue, "An exponent must be a whole number."));
        };
        let (numer, denom) = self.parts()?;
        // Only 0, 1 and -1 survive a larger exponent, and for them its parity is all that counts.
        let times = exponent.unsigned_abs().min(128 + exponent.unsigned_abs() % 2) as u32;
        let raise = |base: i128| base.checked_pow(times).filter(|&n| n != i128::MIN).ok_or_else(too_large);
        let (numer, denom) = (raise(numer)?, raise(denom)?);
        if exponent < 0 { Self::fraction(denom, numer) } else { Self::fraction(numer, denom) }
    }

    pub fn floor(self) -> Result<Self> {
        Self::whole(self.number()?.numer.div_euclid(self.denom))
    }

    /// Halves go away from zero.
    pub fn round(self) -> Result<Self> {
        Self::whole(self.number()?.numer.signum() * ((2 * self.numer.abs() + self.denom) / (2 * self.denom)))
    }
}

fn too_large() -> Error {
    let message =
        "This passes the limit of 9,007,199,254,740,991 for a whole number or either part of a fraction.";
    Error::new(Code::Limit, message)
}

impl From<u32> for Scalar {
    fn from(n: u32) -> Self {
        Self { numer: n.into(), denom: 1 }
    }
}

impl From<bool> for Scalar {
    fn from(truth: bool) -> Self {
        u32::from(truth).into()
    }
}

impl Ord for Scalar {
    #[inline]
    fn cmp(&self, other: &Self) -> Ordering {
        match (self.denom, other.denom) {
            (a, b) if a == b => self.numer.cmp(&other.numer),
            (0, _) => Ordering::Greater,
            (_, 0) => Ordering::Less,
            (a, b) => {
                (i128::from(self.numer) * i128::from(b)).cmp(&(i128::from(other.numer) * i128::from(a)))
            }
        }
    }
}

impl PartialOrd for Scalar {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Scalar {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.denom == 1 { self.numer.fmt(f) } else { self.to_f64().fmt(f) }
    }
}
