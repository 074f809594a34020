//! The two kinds of number that every algorithm is written over: big integers, and wide floats.

use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::Zero;

/// A count of ways for something to happen. Nothing subtracts, so floats stay accurate in the tails.
pub trait Weight: Clone + PartialEq {
    /// How many leading bits of an integer are worth working out, if not all.
    const PRECISION: Option<u64>;

    fn of(n: u32) -> Self;
    /// `digits * 2^shift`.
    fn from_shifted(digits: &BigUint, shift: u64) -> Self;
    fn is_nothing(&self) -> bool;
    fn add(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    /// `self * numer / denom`, which must come out whole.
    fn scaled(&self, numer: u32, denom: u32) -> Self;
    /// Factors that take `self` and `other` to one common denominator.
    fn align(&self, other: &Self) -> (Self, Self);
    fn share_of(&self, total: &Self) -> f64;
    /// The storage it takes beyond a fixed size.
    fn bits(&self) -> f64;
    /// The steps needed to multiply weights of these sizes and add the product to another.
    fn price(bits: f64, other_bits: f64) -> f64;

    fn sum<'a>(weights: impl IntoIterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        let mut sum = Self::of(0);
        weights.into_iter().for_each(|weight| sum.add(weight));
        sum
    }

    fn power(&self, exponent: u32) -> Self {
        (0..u32::BITS - exponent.leading_zeros()).rev().fold(Self::of(1), |result, bit| {
            let square = result.times(&result);
            if exponent >> bit & 1 == 1 { square.times(self) } else { square }
        })
    }
}

impl Weight for BigUint {
    const PRECISION: Option<u64> = None;

    fn of(n: u32) -> Self {
        n.into()
    }

    fn from_shifted(digits: &BigUint, shift: u64) -> Self {
        digits << shift
    }

    fn is_nothing(&self) -> bool {
        self.is_zero()
    }

    fn add(&mut self, other: &Self) {
        *self += other;
    }

    fn times(&self, other: &Self) -> Self {
        self * other
    }

    fn scaled(&self, numer: u32, denom: u32) -> Self {
        self * numer / denom
    }

    fn align(&self, other: &Self) -> (Self, Self) {
        // Euclid's way, because one total usually divides the other or nearly so.
        let (mut divisor, mut rest) = (self.clone(), other.clone());
        while !rest.is_zero() {
            (rest, divisor) = (divisor.mod_floor(&rest), rest);
        }
        (other / &divisor, self / &divisor)
    }

    fn share_of(&self, total: &Self) -> f64 {
        Wide::from_shifted(self, 0).share_of(&Wide::from_shifted(total, 0))
    }

    fn bits(&self) -> f64 {
        BigUint::bits(self) as f64
    }

    fn price(bits: f64, other_bits: f64) -> f64 {
        40.0 + (bits / 32.0 + 1.0) * (other_bits / 32.0 + 1.0)
    }
}

/// A float with a second exponent: `mantissa * 2^(256 * exponent)`, the mantissa in `[1, 2^256)`.
///
/// It neither overflows nor underflows, so counts need no normalising and only the impossible is zero.
#[derive(Clone, Copy, PartialEq)]
pub struct Wide {
    mantissa: f64,
    exponent: i32,
}

const RADIX: f64 = f64::from_bits((1023 + 256) << 52);

impl Wide {
    const ZERO: Self = Self { mantissa: 0.0, exponent: i32::MIN / 4 };

    #[inline(always)]
    fn new(mantissa: f64, exponent: i32) -> Self {
        if mantissa >= RADIX {
            Self { mantissa: mantissa / RADIX, exponent: exponent + 1 }
        } else if mantissa >= 1.0 {
            Self { mantissa, exponent }
        } else if mantissa > 0.0 {
            Self { mantissa: mantissa * RADIX, exponent: exponent - 1 }
        } else {
            Self::ZERO
        }
    }

    fn over(&self, other: &Self) -> Self {
        Self::new(self.mantissa / other.mantissa, self.exponent - other.exponent)
    }
}

impl Weight for Wide {
    const PRECISION: Option<u64> = Some(128);

    fn of(n: u32) -> Self {
        Self::new(n.into(), 0)
    }

    fn from_shifted(digits: &BigUint, shift: u64) -> Self {
        let words = digits.iter_u32_digits();
        let shift = shift + 32 * words.len().saturating_sub(3) as u64;
        let leading =
            words.rev().take(3).fold(0.0, |leading, word| leading * 4_294_967_296.0 + f64::from(word));
        Self::new(leading * f64::from_bits((1023 + shift % 256) << 52), (shift / 256) as i32)
    }

    fn is_nothing(&self) -> bool {
        self.mantissa == 0.0
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        *self = match other.exponent - self.exponent {
            0 => Self::new(self.mantissa + other.mantissa, self.exponent),
            -1 => Self::new(self.mantissa + other.mantissa / RADIX, self.exponent),
            1 => Self::new(self.mantissa / RADIX + other.mantissa, other.exponent),
            2.. => *other,
            _ => *self,
        };
    }

    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }

    fn scaled(&self, numer: u32, denom: u32) -> Self {
        Self::new(self.mantissa * f64::from(numer) / f64::from(denom), self.exponent)
    }

    fn align(&self, other: &Self) -> (Self, Self) {
        (Self::of(1), self.over(other))
    }

    fn share_of(&self, total: &Self) -> f64 {
        let Self { mantissa, exponent } = self.over(total);
        // A step at a time, since 2^(256 * exponent) alone may be out of range where the result is not.
        (0..exponent.unsigned_abs().min(6))
            .fold(mantissa, |x, _| if exponent < 0 { x / RADIX } else { x * RADIX })
    }

    fn bits(&self) -> f64 {
        0.0
    }

    fn price(_: f64, _: f64) -> f64 {
        4.0
    }
}
