//! Gathers weighted outcomes into a die.

use super::{Die, Held, Meter};
use crate::Result;
use crate::odds::value::Number;
use crate::odds::{Weight, Wide, cost};
use crate::sort::sort_by;
use rustc_hash::FxHashMap;
use std::rc::Rc;

const ADDING_STEPS: f64 = 20.0;
/// Each with room for its list or table to grow.
const ENTRY_BYTES: usize = 64;
const PLACE_BYTES: usize = 48;

pub struct Tally {
    entries: Vec<(i64, Wide)>,
    /// The place of each outcome among the entries. It stays empty for as long as they arrive in order.
    places: FxHashMap<i64, usize>,
    held: Held,
}

impl Tally {
    pub fn new(meter: &Meter) -> Result<Self> {
        Ok(Self { entries: vec![], places: FxHashMap::default(), held: meter.hold(0)? })
    }

    /// Pays for `count` calls of `add`.
    #[inline]
    pub fn pay(count: usize, meter: &Meter) -> Result<()> {
        meter.spend(count, ADDING_STEPS)
    }

    #[inline(always)]
    pub fn add(&mut self, outcome: i64, weight: Wide) -> Result<()> {
        let place = match self.entries.last() {
            Some(&(last, _)) if last == outcome => Some(self.entries.len() - 1),
            Some(&(last, _)) if last > outcome || !self.places.is_empty() => self.look_up(outcome)?,
            _ => None,
        };
        match place {
            Some(place) => self.entries[place].1.add(&weight),
            None => {
                self.held.grow(ENTRY_BYTES)?;
                self.entries.push((outcome, weight));
            }
        }
        Ok(())
    }

    fn look_up(&mut self, outcome: i64) -> Result<Option<usize>> {
        for place in self.places.len()..self.entries.len() {
            self.held.grow(PLACE_BYTES)?;
            self.places.insert(self.entries[place].0, place);
        }
        Ok(self.places.get(&outcome).copied())
    }

    /// Adds a `die` that is thrown with this `weight`. The empty die adds nothing.
    pub fn add_die(&mut self, die: &Die, weight: Wide, meter: &Meter) -> Result<()> {
        Self::pay(die.len(), meter)?;
        if die.is_empty() {
            return Ok(());
        }
        let factor = weight.over(&die.odds.total);
        die.faces().try_for_each(|(face, weight)| self.add(face, weight.times(&factor)))
    }

    pub fn finish(self, meter: &Meter) -> Result<Rc<Die>> {
        let Self { mut entries, places, held } = self;
        if !places.is_empty() {
            meter.spend(entries.len(), cost::SORT + cost::VISIT * entries.len().ilog2() as f64)?;
            sort_by(&mut entries, |a, b| a.0.cmp(&b.0));
        }
        drop((places, held));
        let mut weights = Vec::with_capacity(entries.len());
        for (outcome, weight) in entries {
            weights.push((Number::whole(outcome)?.into(), weight));
        }
        Die::new(weights, meter)
    }
}
