//! A loop as a Markov chain that is explored as it is needed.

use super::gains::{Gains, in_units};
use crate::Result;
use crate::odds::numbering::Numbering;
use crate::odds::table::{Odds, is_nothing};
use crate::odds::value::{Datum, Number, Op};
use crate::odds::{Budget, Weight, cost};
use crate::sort::sort;

const STATE_BYTES: f64 = 200.0;
/// Gains are sparse if they take fewer than one in so many of the values up to the largest.
const SPARSE: u64 = 50;

pub struct Transition<W> {
    pub to: usize,
    /// What it adds to the counter, in the chain's `unit`.
    pub gain: i64,
    pub weight: W,
}

/// One round from a state.
pub struct Round<W> {
    pub next: Vec<Transition<W>>,
    /// The weight of the test's failing, which ends the loop in this state.
    pub stop: W,
    pub omitted: f64,
}

/// The states found so far, and the round from each that has been solved.
pub struct Chain<W> {
    states: Numbering<Datum>,
    /// It leads from nowhere to the first states, and has a denominator of its own.
    pub start: Round<W>,
    pub start_total: W,
    pub rounds: Vec<Round<W>>,
    /// The denominator of every round.
    pub total: W,
    transitions: usize,
    /// The part of the state that is moved out of it, into the transitions' gains.
    pub counter: Option<usize>,
    /// The counter is carried as so many of `unit` from `origin`, which is where it may start.
    origin: Number,
    unit: Number,
    pub gains: Gains,
    /// The counters that nothing reads, which stay at 0.
    forgotten: Vec<usize>,
}

/// The parts of a state as a tuple, with 0 for those that are left out.
pub fn with_zeros(state: &Datum, is_left_out: &dyn Fn(usize) -> bool) -> Datum {
    let kept = |(part, value): (usize, &Datum)| if is_left_out(part) { Datum::ZERO } else { value.clone() };
    Datum::Tuple(state.parts().iter().enumerate().map(kept).collect())
}

impl<W: Weight> Chain<W> {
    pub fn new(
        start: &Odds<W>,
        counter: Option<usize>,
        forgotten: Vec<usize>,
        gains: Gains,
        budget: &Budget,
    ) -> Result<Self> {
        let first_count = counter.and_then(|part| start.weights.first()?.0.parts()[part].as_number());
        let mut chain = Self {
            states: Numbering::default(),
            start: Round { next: vec![], stop: W::of(0), omitted: start.omitted },
            start_total: start.total.clone(),
            rounds: vec![],
            total: W::of(1),
            transitions: 0,
            counter,
            origin: first_count.unwrap_or(Number::ZERO),
            unit: gains.unit(),
            gains,
            forgotten,
        };
        for (state, weight) in &start.weights {
            let state = chain.with_added(state, chain.origin.negate())?;
            let transition = chain.transition_to(&state, weight.clone(), budget)?;
            chain.start.next.push(transition);
        }
        Ok(chain)
    }

    pub fn states(&self) -> &[Datum] {
        &self.states.items
    }

    /// The value that the loop has in a state, when its gains have come to `count`.
    pub fn value(&self, state: usize, count: i64) -> Result<Datum> {
        let gained = Number::whole(count)?.multiply(self.unit)?;
        self.with_added(&self.states()[state], self.origin.add(gained)?)
    }

    /// Whether the gains found since it was begun call for another unit.
    pub fn has_wrong_unit(&self) -> bool {
        self.gains.unit() != self.unit
    }

    pub fn has_sparse_gains(&self) -> bool {
        let mut sizes: Vec<_> = self.transitions().map(|transition| transition.gain.unsigned_abs()).collect();
        sort(&mut sizes);
        sizes.dedup();
        sizes.last().is_some_and(|&largest| largest > SPARSE * sizes.len() as u64)
    }

    fn with_added(&self, state: &Datum, amount: Number) -> Result<Datum> {
        let Some(counter) = self.counter else { return Ok(state.clone()) };
        let mut parts = state.parts().to_vec();
        parts[counter] = Op::Add.apply(&parts[counter], &amount.into())?;
        Ok(Datum::Tuple(parts.into()))
    }

    fn transition_to(&mut self, value: &Datum, weight: W, budget: &Budget) -> Result<Transition<W>> {
        budget.spend(cost::SORT + cost::outcome(value))?;
        let count = self.counter.and_then(|part| value.parts()[part].as_number());
        self.gains.note(count.unwrap_or(Number::ZERO));
        let gain = count.and_then(|count| in_units(count, self.unit));
        let is_left_out =
            |part: usize| self.forgotten.contains(&part) || (gain.is_some() && self.counter == Some(part));
        let state = match gain.is_some() || !self.forgotten.is_empty() {
            true => with_zeros(value, &is_left_out),
            false => value.clone(),
        };
        let known = self.states().len();
        let to = self.states.number(state) as usize;
        if to == known {
            budget.spend(2.0 * cost::OBJECT)?;
            Budget::check_size(0.0, known as f64 * STATE_BYTES)?;
        }
        Ok(Transition { to, gain: gain.unwrap_or(0), weight })
    }

    /// Adds the round from the first state that has none. Its outcome is `nothing` where the loop stops.
    pub fn add_round(&mut self, outcomes: &Odds<W>, budget: &Budget) -> Result<()> {
        let (growth, factor) = self.total.align(&outcomes.total);
        let each = W::cost(self.total.bits(), outcomes.total.bits());
        if growth != W::of(1) {
            budget.spend((self.transitions + self.rounds.len()) as f64 * each)?;
            self.rescale(&growth);
        }
        budget.table(outcomes.weights.len() as f64, self.total.bits())?;
        budget.spend((8 + outcomes.weights.len()) as f64 * each)?;
        let mut round = Round { next: vec![], stop: W::of(0), omitted: outcomes.omitted };
        for (state, weight) in &outcomes.weights {
            if is_nothing(state) {
                round.stop = weight.times(&factor);
            } else {
                round.next.push(self.transition_to(state, weight.times(&factor), budget)?);
            }
        }
        self.transitions += round.next.len();
        self.rounds.push(round);
        Ok(())
    }

    fn rescale(&mut self, growth: &W) {
        for Round { next, stop, .. } in &mut self.rounds {
            for weight in next.iter_mut().map(|transition| &mut transition.weight).chain([stop]) {
                *weight = weight.times(growth);
            }
        }
        self.total = self.total.times(growth);
    }

    pub fn is_complete(&self) -> bool {
        self.rounds.len() == self.states().len()
    }

    pub fn transitions(&self) -> impl Iterator<Item = &Transition<W>> {
        self.rounds.iter().flat_map(|round| &round.next)
    }

    /// For each state, those that lead to it.
    fn predecessors(&self, budget: &Budget) -> Result<Vec<Vec<usize>>> {
        budget
            .spend(cost::SORT * self.states().len() as f64 + 3.0 * cost::VISIT * self.transitions as f64)?;
        let mut predecessors = vec![vec![]; self.states().len()];
        for (from, round) in self.rounds.iter().enumerate() {
            round.next.iter().for_each(|transition| predecessors[transition.to].push(from));
        }
        Ok(predecessors)
    }

    /// Whether every state is reached by working back from those that wait for nothing. Each waits for so many of its transitions.
    fn is_all_reached(&self, waits_for: impl Fn(&Round<W>) -> usize, budget: &Budget) -> Result<bool> {
        let predecessors = self.predecessors(budget)?;
        let mut waiting: Vec<_> = self.rounds.iter().map(waits_for).collect();
        waiting.resize(predecessors.len(), 0);
        let mut reached: Vec<_> = (0..waiting.len()).filter(|&state| waiting[state] == 0).collect();
        while let Some(state) = reached.pop() {
            for &from in &predecessors[state] {
                reached.extend((waiting[from] == 1).then_some(from));
                waiting[from] = waiting[from].saturating_sub(1);
            }
        }
        Ok(waiting.iter().all(|&waits| waits == 0))
    }

    /// By Kahn's algorithm.
    pub fn has_cycle(&self, budget: &Budget) -> Result<bool> {
        Ok(!self.is_all_reached(|round| round.next.len(), budget)?)
    }

    /// Whether some state leads neither to a stop nor to what is still to be explored.
    pub fn has_trap(&self, budget: &Budget) -> Result<bool> {
        Ok(!self.is_all_reached(|round| usize::from(round.stop.is_zero()), budget)?)
    }
}
