//! The two kinds of number that every algorithm is written over: big integers, and wide floats.

use super::cost::WORD_BITS;
use num_bigint::BigUint;
use num_integer::Integer;

/// A count of ways for something to happen. Floats never cancel, so they stay accurate in the tails.
pub trait Weight: Clone + PartialEq {
    /// How many leading bits of an integer are worth working out, if not all.
    const PRECISION: Option<u64>;

    fn of(n: u32) -> Self;
    /// `digits * 2^shift`.
    fn from_shifted(digits: &BigUint, shift: u64) -> Self;
    fn is_zero(&self) -> bool;
    fn add(&mut self, other: &Self);
    fn times(&self, other: &Self) -> Self;
    /// `self * numer / denom`, which must come out whole.
    fn scaled(&self, numer: u32, denom: u32) -> Self;
    /// `self - other`, unless floats would lose too many digits to cancellation.
    fn minus(&self, other: &Self) -> Option<Self>;
    /// What is left of a total after the `known` weight, which in floats is its `share` of it.
    fn rest(&self, known: &Self, share: f64) -> Self;
    /// Divides the weights and their total by a common factor, so that they stay short.
    fn reduce<'a>(total: &mut Self, weights: impl Iterator<Item = &'a mut Self>)
    where
        Self: 'a;
    /// Factors that take `self` and `other` to one common denominator.
    fn align(&self, other: &Self) -> (Self, Self);
    fn share_of(&self, total: &Self) -> f64;
    /// The storage it takes beyond a fixed size.
    fn bits(&self) -> f64;
    /// The steps needed to multiply weights of these sizes and add the product to another.
    fn cost(bits: f64, other_bits: f64) -> f64;

    fn sum<'a>(weights: impl IntoIterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        let mut sum = Self::of(0);
        for weight in weights {
            sum.add(weight);
        }
        sum
    }

    fn product<'a>(weights: impl IntoIterator<Item = &'a Self>) -> Self
    where
        Self: 'a,
    {
        let mut weights = weights.into_iter();
        let first = weights.next().map_or(Self::of(1), Self::clone);
        weights.fold(first, |product, weight| product.times(weight))
    }

    /// By repeated squaring.
    fn power(&self, exponent: u32) -> Self {
        let mut power = Self::of(1);
        for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
            power = power.times(&power);
            if exponent >> bit & 1 == 1 {
                power = power.times(self);
            }
        }
        power
    }
}

/// Allocating a product, before any of its words are multiplied.
const BIG_INTEGER_STEPS: f64 = 40.0;
const FLOAT_STEPS: f64 = 4.0;
/// A difference of floats must be at least this share of the larger one.
const LEAST_DIFFERENCE: f64 = 1e-3;

/// By Euclid's algorithm, because one total usually divides the other or nearly so.
fn greatest_common_divisor(a: &BigUint, b: &BigUint) -> BigUint {
    let (mut divisor, mut rest) = (a.clone(), b.clone());
    while !rest.is_zero() {
        (rest, divisor) = (divisor.mod_floor(&rest), rest);
    }
    divisor
}

impl Weight for BigUint {
    const PRECISION: Option<u64> = None;

    fn of(n: u32) -> Self {
        n.into()
    }

    fn from_shifted(digits: &BigUint, shift: u64) -> Self {
        digits << shift
    }

    fn is_zero(&self) -> bool {
        *self == Self::ZERO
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

    fn minus(&self, other: &Self) -> Option<Self> {
        Some(self - other)
    }

    fn rest(&self, known: &Self, _: f64) -> Self {
        self - known
    }

    fn reduce<'a>(total: &mut Self, weights: impl Iterator<Item = &'a mut Self>) {
        let weights: Vec<_> = weights.collect();
        let divisor =
            weights.iter().fold(total.clone(), |divisor, weight| greatest_common_divisor(weight, &divisor));
        *total /= &divisor;
        for weight in weights {
            *weight /= &divisor;
        }
    }

    fn align(&self, other: &Self) -> (Self, Self) {
        let divisor = greatest_common_divisor(self, other);
        (other / &divisor, self / &divisor)
    }

    fn share_of(&self, total: &Self) -> f64 {
        Wide::from_shifted(self, 0).share_of(&Wide::from_shifted(total, 0))
    }

    fn bits(&self) -> f64 {
        BigUint::bits(self) as f64
    }

    fn cost(bits: f64, other_bits: f64) -> f64 {
        BIG_INTEGER_STEPS + (bits / WORD_BITS + 1.0) * (other_bits / WORD_BITS + 1.0)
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

    /// Its power of 2^256.
    pub fn magnitude(&self) -> i32 {
        self.exponent
    }

    pub fn over(&self, other: &Self) -> Self {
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

    fn is_zero(&self) -> bool {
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

    #[inline(always)]
    fn scaled(&self, numer: u32, denom: u32) -> Self {
        Self::new(self.mantissa * f64::from(numer) / f64::from(denom), self.exponent)
    }

    fn minus(&self, other: &Self) -> Option<Self> {
        let share = 1.0 - other.share_of(self);
        (share >= LEAST_DIFFERENCE).then(|| self.rest(other, share))
    }

    fn rest(&self, _: &Self, share: f64) -> Self {
        // In four factors, since `new` mends only one step of the exponent.
        self.times(&Self::new(share.sqrt().sqrt(), 0).power(4))
    }

    fn reduce<'a>(_: &mut Self, _: impl Iterator<Item = &'a mut Self>) {}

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

    fn cost(_: f64, _: f64) -> f64 {
        FLOAT_STEPS
    }
}
