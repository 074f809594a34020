//! `while`: a distribution over the loop's states, pushed forward a round at a time.

use super::bindings::Meaning;
use super::elimination::{Row, absorbed};
use super::{Solver, certain, index_of, numbered};
use crate::Result;
use crate::dice::odds::table::{Gathered, Odds, Shared, is_nothing, nothing};
use crate::dice::odds::{Budget, Weight, cost};
use crate::dice::program::{Binding, Expr, Node};
use crate::dice::roll::MAX_ROUNDS;
use crate::dice::value::Datum;
use crate::message::DiceFault;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// States times transitions, up to which a chain that has been explored in full is solved by elimination.
const MOST_ELIMINATED: f64 = 5e6;
/// A chain without cycles empties soon after its last state is found. It gets this many rounds more, and twice as many as it took.
const ROUNDS_OF_GRACE: u32 = 8;
const STATE_BYTES: f64 = 200.0;

/// One round from a state.
pub struct Round<W> {
    pub next: Vec<(usize, W)>,
    /// The weight of the test's failing, which ends the loop in this state.
    pub stop: W,
    pub omitted: f64,
}

/// The states found so far, and the round from each that has been solved.
struct Chain<W> {
    states: Vec<Datum>,
    places: FxHashMap<Datum, usize>,
    rounds: Vec<Round<W>>,
    /// The denominator of every round.
    total: W,
    transitions: usize,
}

impl<W: Weight> Chain<W> {
    fn place_of(&mut self, state: &Datum, budget: &Budget) -> Result<usize> {
        budget.spend(cost::LOOK_UP)?;
        if let Some(&place) = self.places.get(state) {
            return Ok(place);
        }
        budget.spend(cost::OBJECT)?;
        Budget::check_size(0.0, self.states.len() as f64 * STATE_BYTES)?;
        self.places.insert(state.clone(), self.states.len());
        self.states.push(state.clone());
        Ok(self.states.len() - 1)
    }

    /// Adds the round from the first state that has none. Its outcome is `nothing` where the loop stops.
    fn add_round(&mut self, outcomes: &Odds<W>, budget: &Budget) -> Result<()> {
        let (growth, factor) = self.total.align(&outcomes.total);
        let each = W::cost(self.total.bits(), outcomes.total.bits());
        if growth != W::of(1) {
            budget.spend((self.transitions + self.rounds.len()) as f64 * each)?;
            let weights = self
                .rounds
                .iter_mut()
                .flat_map(|Round { next, stop, .. }| next.iter_mut().map(|(_, weight)| weight).chain([stop]));
            for weight in weights.chain([&mut self.total]) {
                *weight = weight.times(&growth);
            }
        }
        budget.table(outcomes.weights.len() as f64, self.total.bits())?;
        budget.spend((8 + outcomes.weights.len()) as f64 * each)?;
        let mut round = Round { next: vec![], stop: W::of(0), omitted: outcomes.omitted };
        for (state, weight) in &outcomes.weights {
            if is_nothing(state) {
                round.stop = weight.times(&factor);
            } else {
                round.next.push((self.place_of(state, budget)?, weight.times(&factor)));
            }
        }
        self.transitions += round.next.len();
        self.rounds.push(round);
        Ok(())
    }

    fn can_be_eliminated(&self) -> bool {
        self.rounds.len() == self.states.len()
            && self.states.len() as f64 * self.transitions as f64 <= MOST_ELIMINATED
    }
}

/// Where the loop stands after some rounds. All its weights are over `total`.
struct Spread<W> {
    going: Vec<(usize, W)>,
    /// By state, as is the scratch list `arriving`.
    stopped: Vec<W>,
    arriving: Vec<W>,
    total: W,
    omitted: f64,
}

impl<W: Weight> Spread<W> {
    fn play_round(&mut self, chain: &Chain<W>, budget: &Budget) -> Result<()> {
        let each = cost::VISIT + W::cost(self.total.bits(), chain.total.bits());
        self.stopped.resize(chain.states.len(), W::of(0));
        self.arriving.resize(chain.states.len(), W::of(0));
        if chain.total != W::of(1) {
            budget.spend(self.stopped.len() as f64 * cost::VISIT + each)?;
            for weight in self.stopped.iter_mut().filter(|weight| !weight.is_zero()) {
                budget.spend(each)?;
                *weight = weight.times(&chain.total);
            }
        }
        let mut reached = vec![];
        for (state, weight) in &self.going {
            let round = &chain.rounds[*state];
            budget.spend((2 + round.next.len()) as f64 * each)?;
            self.stopped[*state].add(&weight.times(&round.stop));
            if round.omitted > 0.0 {
                self.omitted += weight.share_of(&self.total) * round.omitted;
            }
            for (next, chance) in &round.next {
                if self.arriving[*next].is_zero() {
                    reached.push(*next);
                }
                self.arriving[*next].add(&weight.times(chance));
            }
        }
        self.going = reached
            .into_iter()
            .map(|state| (state, std::mem::replace(&mut self.arriving[state], W::of(0))))
            .collect();
        self.total = self.total.times(&chain.total);
        Ok(())
    }

    fn share_going(&self) -> f64 {
        W::sum(self.going.iter().map(|(_, weight)| weight)).share_of(&self.total)
    }

    fn into_odds(self, states: Vec<Datum>, budget: &Budget) -> Result<Odds<W>> {
        let omitted = self.omitted + self.share_going();
        let mut gathered = Gathered::new(budget);
        for (state, weight) in states.into_iter().zip(self.stopped).filter(|(_, weight)| !weight.is_zero()) {
            gathered.add(state, weight)?;
        }
        Ok(Odds { weights: gathered.finish(), total: self.total, omitted })
    }
}

impl<W: Weight> Solver<'_, W> {
    /// The odds of the state in which the loop stops.
    pub(super) fn looped(&mut self, binding: &Binding, test: &Expr, step: &Node) -> Result<Shared<W>> {
        let start = self.values(&binding.value)?;
        self.until_stopped(&start, binding, test, step).map_err(|error| error.at(test.span))
    }

    fn until_stopped(
        &mut self,
        start: &Odds<W>,
        binding: &Binding,
        test: &Expr,
        step: &Node,
    ) -> Result<Shared<W>> {
        let budget = self.budget;
        let mut chain = Chain {
            states: vec![],
            places: FxHashMap::default(),
            rounds: vec![],
            total: W::of(1),
            transitions: 0,
        };
        let going =
            start.weights.iter().map(|(state, weight)| Ok((chain.place_of(state, budget)?, weight.clone())));
        let mut spread = Spread {
            going: going.collect::<Result<_>>()?,
            stopped: vec![],
            arriving: vec![],
            total: start.total.clone(),
            omitted: start.omitted,
        };
        let mut last_discovery = 0;
        for round in 0..=MAX_ROUNDS {
            // Each state is found one round before it is first reached, so those without a round are all needed now.
            for place in chain.rounds.len()..chain.states.len() {
                let outcomes = self.round_from(&chain.states[place], binding, test, step)?;
                chain.add_round(&outcomes, budget)?;
                last_discovery = round;
            }
            spread.play_round(&chain, budget)?;
            let is_over = spread.share_going() <= self.tolerance;
            let has_cycles = round > 2 * last_discovery + ROUNDS_OF_GRACE;
            if !spread.going.is_empty() && (is_over || has_cycles) && chain.can_be_eliminated() {
                return self.by_elimination(start, &chain);
            }
            if is_over {
                return self.stopped(spread.into_odds(chain.states, budget)?);
            }
        }
        Err(DiceFault::LoopTooLong.into())
    }

    /// Every throw may have been cut off before it could stop.
    fn stopped(&mut self, odds: Odds<W>) -> Result<Shared<W>> {
        self.was_cut_short |= odds.weights.is_empty();
        if odds.weights.is_empty() { Err(DiceFault::EndlessLoop.into()) } else { Ok(Rc::new(odds)) }
    }

    /// A round that changes nothing is as good as none, so it is left out.
    fn round_from(
        &mut self,
        state: &Datum,
        binding: &Binding,
        test: &Expr,
        step: &Node,
    ) -> Result<Shared<W>> {
        let outcomes = self.supposing(Meaning::ValueOf(&binding.names), state, |solver| {
            let goes_on = solver.truth(test)?;
            goes_on.then(solver.budget, &mut |goes_on| {
                if goes_on.is_true()? { solver.values(step) } else { Ok(certain(nothing())) }
            })
        })?;
        if outcomes.weights.binary_search_by(|(next, _)| next.cmp(state)).is_err() {
            return Ok(outcomes);
        }
        let changed = outcomes.given(self.budget, |next| Ok(next != state))?;
        self.conditioned(&outcomes, changed, DiceFault::EndlessLoop).map(Rc::new)
    }

    fn by_elimination(&mut self, start: &Odds<W>, chain: &Chain<W>) -> Result<Shared<W>> {
        let budget = self.budget;
        let start = start.map(budget, |state| Ok(numbered(chain.places[state])))?;
        let rows = chain
            .rounds
            .iter()
            .enumerate()
            .map(|(state, round)| Row::new(state, round, &chain.total, budget));
        let Some(stopped) = absorbed(start, rows.collect::<Result<_>>()?, budget)? else {
            self.was_cut_short |= chain.rounds.iter().any(|round| round.omitted > 0.0);
            return Err(DiceFault::EndlessLoop.into());
        };
        stopped.map(budget, |place| Ok(chain.states[index_of(place)].clone())).map(Rc::new)
    }
}
