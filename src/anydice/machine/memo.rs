//! Results that need not be worked out again.
//!
//! Dice are told apart by identity. That is enough, since the memo gives the very same dice for the same operation.

use crate::Result;
use crate::anydice::value::{Held, Meter, Value};
use crate::odds::cost;
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};
use std::rc::Rc;

/// All is forgotten whenever the program's memory has grown by this much.
const MOST_GROWTH_BYTES: usize = 24_000_000;
const ENTRY_BYTES: usize = 96;
/// A longer sequence is told apart by identity too.
const MOST_COMPARED: usize = 64;
const PART_STEPS: f64 = 15.0;

/// All that decides a result: an operator or a function, and each value that it reads.
type Key = [Value];

#[derive(PartialEq, Eq, Hash)]
enum Identity<'a> {
    Number(i64),
    Members(&'a [i64]),
    Address(usize),
}

impl Value {
    #[inline]
    fn identity(&self) -> Identity<'_> {
        match self {
            Self::Number(number) => Identity::Number(*number),
            Self::Sequence(short) if short.members().len() <= MOST_COMPARED => {
                Identity::Members(short.members())
            }
            Self::Sequence(long) => Identity::Address(Rc::as_ptr(long).addr()),
            Self::Dice(pool) => Identity::Address(Rc::as_ptr(pool).addr()),
        }
    }
}

impl PartialEq for Value {
    fn eq(&self, other: &Self) -> bool {
        self.identity() == other.identity()
    }
}

impl Eq for Value {}

impl Hash for Value {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.identity().hash(hasher);
    }
}

pub struct Memo {
    results: FxHashMap<Box<Key>, Value>,
    held: Held,
    /// What the program held when this was last empty.
    baseline: usize,
}

impl Memo {
    pub fn new(meter: &Meter) -> Result<Self> {
        Ok(Self { results: FxHashMap::default(), held: meter.hold(0)?, baseline: 0 })
    }

    pub fn recall(&self, key: &Key, meter: &Meter) -> Result<Option<Value>> {
        meter.spend(2 + key.len(), PART_STEPS)?;
        meter.visit(key.iter().map(|part| part.members().len().min(MOST_COMPARED)).sum())?;
        Ok(self.results.get(key).cloned())
    }

    pub fn remember(&mut self, key: &Key, result: &Value, meter: &Meter) -> Result<()> {
        meter.budget.spend(cost::OBJECT + PART_STEPS * key.len() as f64)?;
        if meter.held_bytes() > self.baseline + MOST_GROWTH_BYTES {
            self.forget(meter)?;
        }
        self.held.grow(ENTRY_BYTES + size_of_val(key))?;
        self.results.insert(key.into(), result.clone());
        Ok(())
    }

    pub fn forget(&mut self, meter: &Meter) -> Result<()> {
        *self = Self::new(meter)?;
        self.baseline = meter.held_bytes();
        Ok(())
    }
}
