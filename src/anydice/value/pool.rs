//! Like dice, which stay apart until something adds them up.

use super::{Die, Meter};
use crate::Result;
use crate::message::OddsFault;
use crate::odds::pool::Question;
use crate::odds::value::MAX_DICE;
use crate::odds::{Group, Wide, ask_of_dice, cost, repeated};
use std::cell::OnceCell;
use std::rc::Rc;

/// The engine multiplies one weight of each die, and the product's exponent must not overflow.
const MAX_MAGNITUDE: u64 = 1 << 27;

pub struct Pool {
    pub die: Rc<Die>,
    /// It is 0 only for the empty die.
    pub count: u32,
    total: OnceCell<Rc<Die>>,
}

impl Pool {
    pub fn new(count: u64, die: Rc<Die>, meter: &Meter) -> Result<Rc<Self>> {
        meter.visit(die.len())?;
        let magnitude = die.faces().map(|(_, weight)| weight.magnitude().unsigned_abs()).max().unwrap_or(0);
        if count > MAX_DICE.into() || count * u64::from(magnitude) > MAX_MAGNITUDE {
            return Err(OddsFault::TooManyDice.into());
        }
        Ok(Rc::new(Self { die, count: count as u32, total: OnceCell::new() }))
    }

    pub fn single(die: Rc<Die>) -> Rc<Self> {
        Rc::new(Self { count: (!die.is_empty()).into(), die, total: OnceCell::new() })
    }

    pub fn total(&self, meter: &Meter) -> Result<Rc<Die>> {
        if self.count <= 1 {
            return Ok(self.die.clone());
        }
        if let Some(total) = self.total.get() {
            return Ok(total.clone());
        }
        let total = Die::new(repeated(&self.die.odds, self.count, 0.0, meter.budget)?.weights, meter)?;
        Ok(self.total.get_or_init(|| total).clone())
    }

    /// The sum of the dice at these `ranks`, where 1 is the highest. A rank may repeat, and must be in the pool.
    pub fn at_ranks(&self, mut ranks: Vec<u32>, meter: &Meter) -> Result<Rc<Die>> {
        meter.spend(ranks.len(), cost::SORT)?;
        crate::sort::sort(&mut ranks);
        let kept = ranks.len() as u32;
        let is_run = ranks.windows(2).all(|pair| pair[0] + 1 == pair[1]);
        let question = match ranks[..] {
            [] => return Die::certain(0, meter),
            _ if is_run && kept == self.count => return self.total(meter),
            [1, ..] if is_run => Question::Highest(kept),
            [.., last] if is_run && last == self.count => Question::Lowest(kept),
            _ => Question::Nth(ranks),
        };
        Self::ask(&[self], &question, meter)
    }

    /// The answer for the dice of all these `pools` together.
    pub fn ask(pools: &[&Self], question: &Question, meter: &Meter) -> Result<Rc<Die>> {
        let filled = pools.iter().filter(|pool| !pool.die.is_empty());
        let groups: Vec<Group<Wide>> =
            filled.map(|pool| Group { die: pool.die.odds.clone(), count: pool.count }).collect();
        if groups.is_empty() {
            return Die::empty(meter);
        }
        Die::new(ask_of_dice(groups, question, meter.budget)?.weights, meter)
    }
}
