//! An ordered list of whole numbers.

use super::{Held, Meter};
use crate::Result;
use crate::message::AnyDiceFault;

const MAX_LENGTH: usize = 1_000_000;
const OWN_BYTES: usize = 64;
const MAKING_STEPS: f64 = 80.0;
/// Most sequences are built an item at a time, and fit in this without growing.
const USUAL_LENGTH: usize = 12;

pub struct Sequence {
    members: Vec<i64>,
    held: Held,
}

impl Sequence {
    pub fn of(members: &[i64], meter: &Meter) -> Result<Self> {
        meter.spend(1, MAKING_STEPS)?;
        let held = meter.hold(OWN_BYTES + USUAL_LENGTH * size_of::<i64>())?;
        let mut sequence = Self { members: Vec::with_capacity(USUAL_LENGTH), held };
        sequence.extend(members.iter().copied(), 1, meter)?;
        Ok(sequence)
    }

    #[inline(always)]
    pub fn members(&self) -> &[i64] {
        &self.members
    }

    pub fn members_mut(&mut self) -> &mut [i64] {
        &mut self.members
    }

    /// Adds some `copies` of an `item`, whose length is known.
    pub fn extend(&mut self, item: impl Iterator<Item = i64>, copies: usize, meter: &Meter) -> Result<()> {
        let (start, length) = (self.members.len(), item.size_hint().0);
        if length == 0 || copies == 0 {
            return Ok(());
        }
        self.reserve(length.saturating_mul(copies), meter)?;
        for member in item {
            self.members.push(member);
        }
        for place in start..start + length * (copies - 1) {
            self.members.push(self.members[place]);
        }
        Ok(())
    }

    fn reserve(&mut self, count: usize, meter: &Meter) -> Result<()> {
        if count > MAX_LENGTH - self.members.len() {
            return Err(AnyDiceFault::SequenceTooLong.into());
        }
        meter.visit(count)?;
        let capacity = self.members.capacity();
        self.members.reserve(count);
        self.held.grow((self.members.capacity() - capacity) * size_of::<i64>())
    }
}
