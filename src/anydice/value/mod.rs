//! What a program computes with: whole numbers, sequences and dice.

mod die;
mod meter;
mod pool;
mod sequence;
mod tally;

pub use die::Die;
pub use meter::{Held, Meter};
pub use pool::Pool;
pub use sequence::Sequence;
pub use tally::Tally;

use crate::Result;
use crate::message::OddsFault;
use std::rc::Rc;

#[derive(Clone)]
pub enum Value {
    Number(i64),
    Sequence(Rc<Sequence>),
    Dice(Rc<Pool>),
}

/// The result of checked arithmetic.
#[inline(always)]
pub fn fitting(number: Option<i64>) -> Result<i64> {
    number.ok_or_else(|| OddsFault::NumberTooLarge.into())
}

pub fn sum(mut numbers: impl Iterator<Item = i64>) -> Result<i64> {
    fitting(numbers.try_fold(0, i64::checked_add))
}

impl Value {
    pub fn is_dice(&self) -> bool {
        matches!(self, Self::Dice(_))
    }

    pub fn is_empty_die(&self) -> bool {
        matches!(self, Self::Dice(pool) if pool.die.is_empty())
    }

    /// A number is its own only member, and dice have none.
    #[inline(always)]
    pub fn members(&self) -> &[i64] {
        match self {
            Self::Number(number) => std::slice::from_ref(number),
            Self::Sequence(sequence) => sequence.members(),
            Self::Dice(_) => &[],
        }
    }

    /// The sum of the `members`.
    #[inline]
    pub fn number(&self, meter: &Meter) -> Result<i64> {
        if let Self::Number(number) = self {
            return Ok(*number);
        }
        meter.visit(self.members().len())?;
        sum(self.members().iter().copied())
    }

    /// Anything but dice is one die that always shows its `number`.
    pub fn pool(&self, meter: &Meter) -> Result<Rc<Pool>> {
        match self {
            Self::Dice(pool) => Ok(pool.clone()),
            _ => Ok(Pool::single(Die::certain(self.number(meter)?, meter)?)),
        }
    }

    /// The sum of the `pool`, as one die.
    pub fn total(&self, meter: &Meter) -> Result<Rc<Die>> {
        self.pool(meter)?.total(meter)
    }
}

impl From<Rc<Die>> for Value {
    fn from(die: Rc<Die>) -> Self {
        Self::Dice(Pool::single(die))
    }
}

impl From<Sequence> for Value {
    fn from(sequence: Sequence) -> Self {
        Self::Sequence(Rc::new(sequence))
    }
}
