use super::cost;
use super::weight::Weight;
use crate::Result;
use crate::message::OddsFault;
use std::cell::Cell;

const USUAL_STEPS: f64 = 6e8;
const MAX_EFFORT: f64 = 100.0;
const MAX_OUTCOMES: f64 = 2e6;
const MAX_TABLE_BYTES: f64 = 1.5e8;
/// An entry of a table, without the digits of a big integer.
const ENTRY_BYTES: f64 = 32.0;
const PROGRESS_REPORTS: f64 = 100.0;

/// The work that exact odds may take. Each piece of work is paid for before it starts.
///
/// Memory is paid for too, so that the same budget bounds it.
pub struct Budget<'a> {
    limit: f64,
    /// The limit, or for now a lower one.
    ceiling: Cell<f64>,
    spent: Cell<f64>,
    next_report: Cell<f64>,
    progress: &'a dyn Fn(f64),
}

impl Default for Budget<'_> {
    fn default() -> Self {
        Self::new(1.0)
    }
}

impl<'a> Budget<'a> {
    /// The usual budget times `effort`.
    pub fn new(effort: f64) -> Self {
        let limit = USUAL_STEPS * effort;
        Self {
            limit,
            ceiling: Cell::new(limit),
            spent: Cell::new(0.0),
            next_report: Cell::new(limit / PROGRESS_REPORTS),
            progress: &|_| {},
        }
    }

    /// As `new`, for an effort that a caller chose.
    pub fn checked(effort: f64) -> Result<Self> {
        if effort > 0.0 && effort <= MAX_EFFORT {
            return Ok(Self::new(effort));
        }
        Err(OddsFault::EffortOutOfRange { most: MAX_EFFORT }.into())
    }

    /// `progress` is called with the share spent, at each hundredth.
    pub fn reporting_to(self, progress: &'a dyn Fn(f64)) -> Self {
        Self { progress, ..self }
    }

    #[inline]
    pub fn spend(&self, steps: f64) -> Result<()> {
        self.check(steps)?;
        let before = self.spent.replace(self.spent.get() + steps);
        if before >= self.next_report.get() {
            self.next_report.set(before + self.limit / PROGRESS_REPORTS);
            (self.progress)(before / self.limit);
        }
        Ok(())
    }

    /// Refuses now what would run out later, for work that is paid for as it goes.
    #[inline]
    pub fn check(&self, steps: f64) -> Result<()> {
        if self.spent.get() + steps > self.ceiling.get() { Err(OddsFault::OverBudget.into()) } else { Ok(()) }
    }

    /// Does `work`, which is refused if it would take more than `steps`.
    pub fn capped<T>(&self, steps: f64, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let ceiling = self.ceiling.replace(self.ceiling.get().min(self.spent.get() + steps));
        let result = work();
        self.ceiling.set(ceiling);
        result
    }

    /// Pays for a table of `outcomes` weights of up to `bits` each.
    pub fn table(&self, outcomes: f64, bits: f64) -> Result<()> {
        let bytes = outcomes * (ENTRY_BYTES + bits / 8.0);
        Self::check_size(outcomes, bytes)?;
        self.spend(cost::BYTE * (ENTRY_BYTES + bytes))
    }

    /// Refuses to hold this many things at once, whatever the effort.
    pub fn check_size(things: f64, bytes: f64) -> Result<()> {
        if things > MAX_OUTCOMES || bytes > MAX_TABLE_BYTES {
            Err(OddsFault::TableTooLarge.into())
        } else {
            Ok(())
        }
    }

    /// `base` to the power `exponent`, paid for.
    pub fn power<W: Weight>(&self, base: &W, exponent: u32) -> Result<W> {
        let bits = base.bits() * f64::from(exponent);
        self.spend(W::cost(bits / 2.0, bits / 2.0) + 4.0 * W::cost(0.0, 0.0))?;
        Ok(base.power(exponent))
    }
}
