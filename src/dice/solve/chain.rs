//! A loop as a Markov chain that is explored as it is needed, and a distribution that moves along it.

use crate::Result;
use crate::odds::sums::Sums;
use crate::odds::table::{Gathered, Odds, is_nothing};
use crate::odds::value::{Datum, Number, Op};
use crate::odds::{Budget, Weight, cost};
use rustc_hash::FxHashMap;

/// States times transitions, up to which a chain that has been explored in full is solved by elimination.
const MOST_ELIMINATED: f64 = 5e6;
const STATE_BYTES: f64 = 200.0;
/// A counter that moves further than this in one round stays in the state, since its sums would be sparse.
const LARGEST_GAIN: u64 = 1000;

pub struct Transition<W> {
    pub to: usize,
    /// What it adds to the counter.
    gain: i64,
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
    pub states: Vec<Datum>,
    places: FxHashMap<Datum, usize>,
    pub rounds: Vec<Round<W>>,
    /// The denominator of every round.
    pub total: W,
    transitions: usize,
    /// The part of the state that is moved out of it, into each state's sums.
    counter: Option<usize>,
}

fn with_part(tuple: &Datum, part: usize, value: Datum) -> Datum {
    let mut parts = tuple.parts().to_vec();
    parts[part] = value;
    Datum::Tuple(parts.into())
}

impl<W: Weight> Chain<W> {
    pub fn new(counter: Option<usize>) -> Self {
        Self {
            states: vec![],
            places: FxHashMap::default(),
            rounds: vec![],
            total: W::of(1),
            transitions: 0,
            counter,
        }
    }

    pub fn transition_to(&mut self, state: &Datum, weight: W, budget: &Budget) -> Result<Transition<W>> {
        budget.spend(cost::LOOK_UP + cost::outcome(state))?;
        let small_gain = |part: usize| {
            Some((part, state.parts()[part].as_whole().filter(|gain| gain.unsigned_abs() <= LARGEST_GAIN)?))
        };
        let (state, gain) = match self.counter.and_then(small_gain) {
            Some((part, gain)) => (with_part(state, part, Datum::ZERO), gain),
            None => (state.clone(), 0),
        };
        let to = *self.places.entry(state.clone()).or_insert(self.states.len());
        if to == self.states.len() {
            budget.spend(2.0 * cost::OBJECT)?;
            Budget::check_size(0.0, self.states.len() as f64 * STATE_BYTES)?;
            self.states.push(state);
        }
        Ok(Transition { to, gain, weight })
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

    pub fn is_small_and_complete(&self) -> bool {
        self.rounds.len() == self.states.len()
            && self.states.len() as f64 * self.transitions as f64 <= MOST_ELIMINATED
    }
}

/// Where the loop stands after some rounds, by state and by the value of its counter. All weights are over `total`.
pub struct Spread<W> {
    going: Vec<(usize, Sums<W>)>,
    /// By state, as is the scratch list `arriving`.
    stopped: Vec<Sums<W>>,
    arriving: Vec<Sums<W>>,
    total: W,
    omitted: f64,
}

impl<W: Weight> Spread<W> {
    /// `start` leads from nowhere to the first states, and is over `total`.
    pub fn new(start: &Round<W>, total: &W, chain: &Chain<W>, budget: &Budget) -> Result<Self> {
        let mut spread = Self {
            going: vec![],
            stopped: vec![],
            arriving: vec![],
            total: total.clone(),
            omitted: start.omitted,
        };
        spread.arriving.resize_with(chain.states.len(), Sums::empty);
        let mut reached = vec![];
        spread.send(&Sums::zero_for_certain(), start, &mut reached, budget)?;
        spread.arrive(reached);
        Ok(spread)
    }

    pub fn play_round(&mut self, chain: &Chain<W>, budget: &Budget) -> Result<()> {
        budget.spend(cost::OBJECT)?;
        self.stopped.resize_with(chain.states.len(), Sums::empty);
        self.arriving.resize_with(chain.states.len(), Sums::empty);
        let bits = self.total.bits();
        if chain.total != W::of(1) {
            for sums in &mut self.stopped {
                sums.scale(&chain.total, bits, budget)?;
            }
        }
        let mut reached = vec![];
        for (state, sums) in std::mem::take(&mut self.going) {
            let round = &chain.rounds[state];
            if !round.stop.is_zero() {
                self.stopped[state].add(&sums, 0, &round.stop, bits, budget)?;
            }
            if round.omitted > 0.0 {
                self.omitted += sums.total().share_of(&self.total) * round.omitted;
            }
            self.send(&sums, round, &mut reached, budget)?;
        }
        self.arrive(reached);
        self.total = self.total.times(&chain.total);
        Ok(())
    }

    fn send(
        &mut self,
        sums: &Sums<W>,
        round: &Round<W>,
        reached: &mut Vec<usize>,
        budget: &Budget,
    ) -> Result<()> {
        budget.spend(cost::SORT + 2.0 * cost::VISIT * round.next.len() as f64)?;
        for Transition { to, gain, weight } in &round.next {
            if self.arriving[*to].is_empty() {
                reached.push(*to);
            }
            self.arriving[*to].add(sums, *gain, weight, self.total.bits(), budget)?;
        }
        Ok(())
    }

    fn arrive(&mut self, reached: Vec<usize>) {
        let take = |state: usize| (state, std::mem::replace(&mut self.arriving[state], Sums::empty()));
        self.going = reached.into_iter().map(take).collect();
    }

    pub fn is_going(&self) -> bool {
        !self.going.is_empty()
    }

    pub fn share_going(&self) -> f64 {
        self.going.iter().map(|(_, sums)| sums.total().share_of(&self.total)).sum()
    }

    /// The odds of the states in which it has stopped. What is still going is omitted.
    pub fn into_odds(self, chain: &Chain<W>, budget: &Budget) -> Result<Odds<W>> {
        let omitted = self.omitted + self.share_going();
        let mut gathered = Gathered::new(budget);
        for (state, sums) in chain.states.iter().zip(self.stopped) {
            for (count, weight) in sums.into_entries() {
                let state = match chain.counter {
                    Some(part) => with_part(
                        state,
                        part,
                        Op::Add.apply(&state.parts()[part], &Number::whole(count)?.into())?,
                    ),
                    None => state.clone(),
                };
                gathered.add(state, weight)?;
            }
        }
        Ok(Odds { weights: gathered.finish(), total: self.total, omitted })
    }
}
