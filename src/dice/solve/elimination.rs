//! Where a finite loop stops, exactly: state reduction on its absorbing Markov chain.
//!
//! Each state in turn is replaced, in every row that leads to it, by where it leads. Nothing subtracts.

use super::chain::{Chain, Round};
use super::{certain, index_of, numbered};
use crate::Result;
use crate::odds::table::{Gathered, Odds};
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight, cost};
use std::rc::Rc;

/// Where one state leads: to a state by its index, or to stopping in one, as a tuple that holds its index.
struct Row<W>(Rc<Odds<W>>);

impl<W: Weight> Row<W> {
    fn new(state: usize, round: &Round<W>, total: &W, budget: &Budget) -> Result<Self> {
        let mut gathered = Gathered::new(budget);
        for transition in &round.next {
            gathered.add(numbered(transition.to), transition.weight.clone())?;
        }
        gathered.add(Datum::Tuple([numbered(state)].into()), round.stop.clone())?;
        Ok(Self(Rc::new(Odds { weights: gathered.finish(), total: total.clone(), omitted: round.omitted })))
    }

    /// States are taken out in order, so the next to go is a row's first outcome.
    fn leads_to(&self, state: &Datum) -> bool {
        self.0.weights[0].0 == *state
    }

    fn bypass(&mut self, state: &Datum, onwards: &Rc<Odds<W>>, budget: &Budget) -> Result<()> {
        let row = self.0.then(budget, &mut |next| {
            Ok(if next == state { onwards.clone() } else { certain(next.clone()) })
        })?;
        let mut row = Rc::unwrap_or_clone(row);
        let bits = row.total.bits();
        budget.spend(row.weights.len() as f64 * cost::SORT + bits * W::cost(bits, cost::WORD_BITS))?;
        W::reduce(&mut row.total, row.weights.iter_mut().map(|(_, weight)| weight));
        self.0 = Rc::new(row);
        Ok(())
    }
}

/// The odds of the state in which it stops, after a `start` over `total`. They are absent if some state never leads to a stop.
pub fn absorbed<W: Weight>(
    start: &Round<W>,
    total: &W,
    chain: &Chain<W>,
    budget: &Budget,
) -> Result<Option<Odds<W>>> {
    let mut start = Row::new(0, start, total, budget)?;
    let rows =
        chain.rounds.iter().enumerate().map(|(state, round)| Row::new(state, round, &chain.total, budget));
    let mut rows = rows.collect::<Result<Vec<_>>>()?;
    for index in 0..rows.len() {
        let state = numbered(index);
        let Some(onwards) = rows[index].0.given(budget, |next| Ok(*next != state))? else { return Ok(None) };
        let onwards = Rc::new(onwards);
        budget.spend(cost::VISIT * (rows.len() - index) as f64)?;
        for row in rows[index + 1..].iter_mut().chain([&mut start]).filter(|row| row.leads_to(&state)) {
            row.bypass(&state, &onwards, budget)?;
        }
    }
    start.0.map(budget, |stop| Ok(chain.states[index_of(&stop.parts()[0])].clone())).map(Some)
}
