use super::{Held, Meter};
use crate::Result;
use crate::message::AnyDiceFault;

const MAX_LENGTH: usize = 1_000_000;
const OWN_BYTES: usize = 64;
const MAKING_STEPS: f64 = 80.0;

pub struct Sequence {
    members: Vec<i64>,
    held: Held,
}

impl Sequence {
    pub fn of(members: &[i64], meter: &Meter) -> Result<Self> {
        meter.spend(1, MAKING_STEPS)?;
        let mut sequence = Self { members: vec![], held: meter.hold(OWN_BYTES)? };
        sequence.extend(members.len(), &|place| members[place], meter)?;
        Ok(sequence)
    }

    #[inline]
    pub fn members(&self) -> &[i64] {
        &self.members
    }

    pub fn members_mut(&mut self) -> &mut [i64] {
        &mut self.members
    }

    /// Adds `count` members, each of which is asked for by its place among them.
    pub fn extend(&mut self, count: usize, member: &dyn Fn(usize) -> i64, meter: &Meter) -> Result<()> {
        if count > MAX_LENGTH - self.members.len() {
            return Err(AnyDiceFault::SequenceTooLong.into());
        }
        meter.visit(2 * count)?;
        let capacity = self.members.capacity();
        self.members.extend((0..count).map(member));
        self.held.grow((self.members.capacity() - capacity) * size_of::<i64>())
    }
}
