//! Counts a program's work and its memory.
//!
//! The budget bounds all that is ever made, which at a high effort is more than may be held at once.

use crate::Result;
use crate::message::AnyDiceFault;
use crate::odds::Budget;
use std::cell::Cell;
use std::rc::Rc;

const MAX_HELD_BYTES: usize = 128_000_000;
/// Reading or copying one member of a sequence.
const MEMBER_STEPS: f64 = 3.0;

pub struct Meter<'a> {
    pub budget: &'a Budget<'a>,
    held: Rc<Cell<usize>>,
}

impl<'a> Meter<'a> {
    pub fn new(budget: &'a Budget<'a>) -> Self {
        Self { budget, held: Rc::default() }
    }

    #[inline(always)]
    pub fn spend(&self, count: usize, steps_each: f64) -> Result<()> {
        self.budget.spend(count as f64 * steps_each)
    }

    #[inline(always)]
    pub fn visit(&self, members: usize) -> Result<()> {
        self.spend(members, MEMBER_STEPS)
    }

    pub fn hold(&self, bytes: usize) -> Result<Held> {
        let mut held = Held { bytes: 0, total: self.held.clone() };
        held.grow(bytes)?;
        Ok(held)
    }

    pub fn held_bytes(&self) -> usize {
        self.held.get()
    }
}

/// Memory that counts against the limit until this is dropped.
pub struct Held {
    bytes: usize,
    total: Rc<Cell<usize>>,
}

impl Held {
    #[inline(always)]
    pub fn grow(&mut self, bytes: usize) -> Result<()> {
        if bytes > MAX_HELD_BYTES - self.total.get() {
            return Err(AnyDiceFault::HoldsTooMuch.into());
        }
        self.bytes += bytes;
        self.total.set(self.total.get() + bytes);
        Ok(())
    }
}

impl Drop for Held {
    fn drop(&mut self) {
        self.total.set(self.total.get() - self.bytes);
    }
}
