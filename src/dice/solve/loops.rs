//! `while`: a distribution over the loop's states, pushed forward a round at a time until a quicker way opens.

use super::bindings::Meaning;
use super::chain::Chain;
use super::counter::counters_of;
use super::elimination::absorbed;
use super::gains::Gains;
use super::levels::{by_levels, direction};
use super::pace::{geometric_rounds, is_steady};
use super::spread::Spread;
use super::{Solver, certain};
use crate::dice::program::{Binding, Expr, Node};
use crate::dice::roll::MAX_ROUNDS;
use crate::message::OddsFault;
use crate::odds::Weight;
use crate::odds::table::{Odds, Shared, nothing};
use crate::odds::value::Datum;
use crate::{Error, Result};
use std::rc::Rc;

/// States times the transitions that must be taken out, up to which a chain is solved by elimination.
const MOST_ELIMINATED: f64 = 2e7;
/// A chain that is still growing is tried as it stands after this many rounds, and after each doubling of them.
const FIRST_TRIAL: u32 = 64;
/// A counter's value is outlying below this share of the tolerance. The budget allows too few for them to add up to it.
const OUTLYING: f64 = 1e-8;

impl<W: Weight> Solver<'_, W> {
    /// The odds of the state in which the loop stops, as far as the `body` reads it.
    pub(super) fn looped(
        &mut self,
        binding: &Binding,
        test: &Expr,
        step: &Node,
        body: &Expr,
    ) -> Result<Shared<W>> {
        let (start, facts) = (self.values(&binding.value)?, &self.plan.facts);
        let is_read = |part: &usize| facts.reads_any(body, &[binding.names[*part].slot]);
        let (mut read, forgotten): (Vec<_>, _) =
            counters_of(facts, binding, test, step).into_iter().partition(is_read);
        let (mut counter, mut gains) = (read.pop(), Gains::NONE);
        let at_test = |error: Error| error.at(test.span);
        loop {
            let mut chain = Chain::new(&start, counter, Vec::clone(&forgotten), gains, self.budget)?;
            match self.until_stopped(&mut chain, binding, test, step).map_err(at_test)? {
                Some(odds) => return self.stopped(odds).map_err(at_test),
                None => (counter, gains) = (chain.counter, chain.gains),
            }
        }
    }

    /// The odds are absent if the chain must be begun again, to carry its counter in another unit or not at all.
    fn until_stopped(
        &mut self,
        chain: &mut Chain<W>,
        binding: &Binding,
        test: &Expr,
        step: &Node,
    ) -> Result<Option<Odds<W>>> {
        let budget = self.budget;
        let mut spread = Spread::new(chain, budget)?;
        for round in 0..=MAX_ROUNDS {
            // Each state is found one round before it is first reached, so those without a round are all needed now.
            let unsolved = chain.rounds.len()..chain.states().len();
            for place in unsolved.clone() {
                let outcomes = self.round_from(&chain.states()[place], binding, test, step)?;
                chain.add_round(&outcomes, budget)?;
            }
            if chain.has_wrong_unit() {
                return Ok(None);
            }
            self.depth.note_rounds(test, f64::from(round) + 1.0);
            let is_ripe = chain.is_complete() || (round >= FIRST_TRIAL && round.is_power_of_two());
            let is_due = is_ripe && !unsolved.is_empty();
            // Whole weights would lengthen with each value that the counter skips.
            if is_due && W::PRECISION.is_none() && chain.counter.is_some() && chain.has_sparse_gains() {
                chain.counter = None;
                return Ok(None);
            }
            if is_due && let Some(odds) = self.in_one_go(chain, test)? {
                self.check_pace(chain, binding, test, step, odds.omitted)?;
                return Ok(Some(odds));
            }
            spread.play_round(chain, budget)?;
            // More rounds than states mean a cycle, so the loop will be cut off in any case.
            if chain.counter.is_some() && round as usize > chain.states().len() {
                spread.trim(self.tolerance * OUTLYING);
            }
            let going = spread.share_going();
            if going <= self.tolerance {
                self.check_pace(chain, binding, test, step, going)?;
                return spread.into_odds(chain, budget).map(Some);
            }
        }
        Err(OddsFault::LoopTooLong.into())
    }

    /// Notes what can be said of the rounds past the cut-off, which have the chance `going`.
    fn check_pace(
        &mut self,
        chain: &Chain<W>,
        binding: &Binding,
        test: &Expr,
        step: &Node,
        going: f64,
    ) -> Result<()> {
        if going == 0.0 || self.depth.has_many_rounds(test) {
            return Ok(());
        }
        if !self.plan.facts.reads_any(test, &binding.slots())
            && let Some(rounds) = geometric_rounds(&self.truth(test)?, going)
        {
            // Its rounds are exactly geometric, once those that change nothing are counted too.
            self.depth.note_rounds(test, rounds);
            return Ok(());
        }
        let counters = counters_of(&self.plan.facts, binding, test, step);
        if !is_steady(chain, &counters, self.tolerance, self.budget)? {
            self.depth.note_unsteady(test);
        }
        Ok(())
    }

    /// Solves a chain with cycles by elimination, if it is small enough and what is unexplored hardly matters.
    fn in_one_go(&mut self, chain: &Chain<W>, test: &Expr) -> Result<Option<Odds<W>>> {
        let budget = self.budget;
        if !chain.has_cycle(budget)? {
            return Ok(None);
        }
        if chain.has_trap(budget)? {
            self.was_cut_short |= chain.rounds.iter().any(|round| round.omitted > 0.0);
            return Err(OddsFault::EndlessLoop.into());
        }
        let taken_out = chain.transitions().filter(|transition| transition.gain == 0).count();
        if chain.rounds.len() as f64 * taken_out as f64 > MOST_ELIMINATED {
            return Ok(None);
        }
        if chain.counter.is_none() {
            return absorbed(chain, self.tolerance, budget);
        }
        let Some(direction) = direction(chain) else { return Ok(None) };
        let Some((odds, rounds)) = by_levels(chain, direction, self.tolerance, budget)? else {
            return Ok(None);
        };
        self.depth.note_rounds(test, rounds.ceil());
        Ok(Some(odds))
    }

    /// Every throw may have been cut off before it could stop.
    fn stopped(&mut self, odds: Odds<W>) -> Result<Shared<W>> {
        self.was_cut_short |= odds.weights.is_empty();
        if odds.weights.is_empty() { Err(OddsFault::EndlessLoop.into()) } else { Ok(Rc::new(odds)) }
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
        self.conditioned(&outcomes, changed, OddsFault::EndlessLoop).map(Rc::new)
    }
}
