//! State reduction on a loop's absorbing Markov chain (Grassmann, Taksar and Heyman).
//!
//! Each state in turn is replaced, in every row that leads to it, by where it leads. Nothing subtracts.

use super::chain::{Chain, Round};
use crate::Result;
use crate::odds::table::{Gathered, Odds, uncertain};
use crate::odds::{Budget, Weight, cost};
use crate::sort::sort_by;
use std::cmp::Ordering;

/// Where a row leads. States come first, so the next to be taken out is a row's first target.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    State(u32),
    /// A state, with a gain for the counter. It is not taken out.
    Counted(u32, i32),
    /// Stopping in this state.
    Stop(u32),
    /// A state whose round has not been solved.
    Unexplored,
    /// What a round's own cut-offs left out.
    Omitted,
}

/// Targets in order, each once. Their chances are their shares of the sum of the weights.
pub struct Row<W>(pub Vec<(Target, W)>);

impl<W: Weight> Row<W> {
    fn new(from: usize, round: &Round<W>, total: &W, chain: &Chain<W>, budget: &Budget) -> Result<Self> {
        budget.spend(cost::OBJECT + round.next.len() as f64 * (cost::SORT + W::cost(total.bits(), 0.0)))?;
        let target = |to: usize, gain: i64| match gain {
            _ if to >= chain.rounds.len() => Target::Unexplored,
            0 => Target::State(to as u32),
            _ => Target::Counted(to as u32, gain as i32),
        };
        let mut row =
            Self(round.next.iter().map(|next| (target(next.to, next.gain), next.weight.clone())).collect());
        row.0.push((Target::Stop(from as u32), round.stop.clone()));
        if round.omitted > 0.0 {
            row.0.push((Target::Omitted, total.rest(&row.total(), round.omitted)));
        }
        row.0.retain(|(_, weight)| !weight.is_zero());
        sort_by(&mut row.0, |a, b| a.0.cmp(&b.0));
        row.0.dedup_by(|later, earlier| (later.0 == earlier.0).then(|| earlier.1.add(&later.1)).is_some());
        Ok(row)
    }

    pub fn total(&self) -> W {
        W::sum(self.0.iter().map(|(_, weight)| weight))
    }

    fn first_state(&self) -> Option<usize> {
        if let Some((Target::State(state), _)) = self.0.first() { Some(*state as usize) } else { None }
    }

    /// Replaces its first target by the row that leads `onwards` from there.
    fn bypass(&mut self, onwards: &Self, budget: &Budget) -> Result<()> {
        let (length, total) = (self.0.len() + onwards.0.len(), onwards.total());
        let mut own = std::mem::replace(&mut self.0, Vec::with_capacity(length)).into_iter().peekable();
        let Some((_, weight)) = own.next() else { return Ok(()) };
        let each = W::cost(weight.bits(), total.bits());
        budget.spend(
            cost::SORT + length as f64 * (cost::VISIT + each) + euclid::<W>(weight.bits().min(total.bits())),
        )?;
        let (growth, factor) = weight.align(&total);
        let mut added = onwards.0.iter().peekable();
        loop {
            let order = match (own.peek(), added.peek()) {
                (Some(own), Some(added)) => own.0.cmp(&added.0),
                (Some(_), None) => Ordering::Less,
                (None, _) => Ordering::Greater,
            };
            let kept = own.next_if(|_| order.is_le()).map(|(target, weight)| (target, weight.times(&growth)));
            let new =
                added.next_if(|_| order.is_ge()).map(|(target, weight)| (*target, weight.times(&factor)));
            self.0.push(match (kept, new) {
                (Some((target, kept)), Some((_, new))) => (target, W::sum([&kept, &new])),
                (Some(only), None) | (None, Some(only)) => only,
                (None, None) => return Ok(()),
            });
        }
    }

    /// Takes out every state before `end`, each of which has a row that leads only to later ones.
    fn bypass_all(&mut self, end: usize, rows: &[Self], budget: &Budget) -> Result<()> {
        while let Some(state) = self.first_state().filter(|&state| state < end) {
            self.bypass(&rows[state], budget)?;
        }
        let mut total = self.total();
        budget
            .spend(euclid::<W>(total.bits()) + self.0.len() as f64 * W::cost(total.bits(), total.bits()))?;
        W::reduce(&mut total, self.0.iter_mut().map(|(_, weight)| weight));
        Ok(())
    }
}

/// The steps of a greatest common divisor of weights with this many `bits`.
fn euclid<W: Weight>(bits: f64) -> f64 {
    bits * W::cost(bits, cost::WORD_BITS)
}

/// For each state, a row that leads only to later states. The chain must have no trap.
fn triangular<W: Weight>(chain: &Chain<W>, budget: &Budget) -> Result<Vec<Row<W>>> {
    let mut rows = vec![];
    for (state, round) in chain.rounds.iter().enumerate() {
        let mut row = Row::new(state, round, &chain.total, chain, budget)?;
        row.bypass_all(state, &rows, budget)?;
        // A round that comes back to its own state is as good as none.
        row.0.retain(|(target, _)| *target != Target::State(state as u32));
        budget.table(row.0.len() as f64, row.total().bits())?;
        rows.push(row);
    }
    Ok(rows)
}

/// For each state, where it next leads with a gain, or stops.
pub fn between_gains<W: Weight>(chain: &Chain<W>, budget: &Budget) -> Result<Vec<Row<W>>> {
    let mut rows = triangular(chain, budget)?;
    for state in (0..rows.len()).rev() {
        let mut row = Row(std::mem::take(&mut rows[state].0));
        row.bypass_all(rows.len(), &rows, budget)?;
        budget.table(row.0.len() as f64, row.total().bits())?;
        rows[state] = row;
    }
    Ok(rows)
}

/// The odds of the state in which a loop with no counter stops. They are absent if over `tolerance` of it is unexplored.
pub fn absorbed<W: Weight>(chain: &Chain<W>, tolerance: f64, budget: &Budget) -> Result<Option<Odds<W>>> {
    let rows = triangular(chain, budget)?;
    let mut start = Row::new(0, &chain.start, &chain.start_total, chain, budget)?;
    start.bypass_all(rows.len(), &rows, budget)?;
    let (total, mut gathered, mut omitted) = (start.total(), Gathered::new(budget), 0.0);
    for (target, weight) in start.0 {
        match target {
            Target::Stop(state) => gathered.add(chain.value(state as usize, 0)?, weight)?,
            Target::Unexplored if weight.share_of(&total) > tolerance => return Ok(None),
            _ => omitted += uncertain(weight.share_of(&total)),
        }
    }
    Ok(Some(Odds { weights: gathered.finish(), total, omitted }))
}
