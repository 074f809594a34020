use super::weight::Weight;
use crate::{Code, Error, Result};
use std::cell::Cell;

/// A step is about a nanosecond in WebAssembly on a laptop.
const STEPS: f64 = 6e8;
const MAX_OUTCOMES: f64 = 2e6;
const MAX_TABLE_BYTES: f64 = 1.5e8;

/// The work that exact odds may take. Each piece of work is paid for before it starts.
///
/// Memory is paid for too, so that the same budget bounds it.
pub struct Budget<'a> {
    limit: f64,
    spent: Cell<f64>,
    progress: &'a dyn Fn(f64),
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(1.0, &|_| {})
    }
}

impl<'a> Budget<'a> {
    /// The usual budget times `effort`. `progress` hears the share spent, at each hundredth.
    pub fn new(effort: f64, progress: &'a dyn Fn(f64)) -> Self {
        Self { limit: STEPS * effort, spent: Cell::new(0.0), progress }
    }

    pub fn spend(&self, steps: f64) -> Result<()> {
        self.check(steps)?;
        let before = self.spent.replace(self.spent.get() + steps) / self.limit;
        if (before * 100.0) as u32 != (self.spent.get() / self.limit * 100.0) as u32 {
            (self.progress)(before);
        }
        Ok(())
    }

    /// Refuses now what would run out later, for work that is paid for as it goes.
    pub fn check(&self, steps: f64) -> Result<()> {
        if self.spent.get() + steps > self.limit {
            return Err(Error::new(
                Code::Budget,
                "The exact odds of this take more than the work budget allows.",
            ));
        }
        Ok(())
    }

    /// Pays for a table of `outcomes` weights of up to `bits` each.
    pub fn table(&self, outcomes: f64, bits: f64) -> Result<()> {
        let bytes = outcomes * (32.0 + bits / 8.0);
        if outcomes > MAX_OUTCOMES || bytes > MAX_TABLE_BYTES {
            let message = "Exact odds hold at most 2,000,000 outcomes, in at most 150 MB, and this has more.";
            return Err(Error::new(Code::Budget, message));
        }
        self.spend(50.0 + 1.5 * bytes)
    }

    /// `base` to the power `exponent`, paid for.
    pub fn power<W: Weight>(&self, base: &W, exponent: u32) -> Result<W> {
        let bits = base.bits() * f64::from(exponent);
        self.spend(W::price(bits / 2.0, bits / 2.0) + 4.0 * W::price(0.0, 0.0))?;
        Ok(base.power(exponent))
    }
}
