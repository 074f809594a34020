//! `while`: a distribution over the loop's states, pushed forward a round at a time.

use super::bindings::Meaning;
use super::chain::{Chain, Round, Spread};
use super::counter::counters_of;
use super::elimination::absorbed;
use super::{Solver, certain};
use crate::Result;
use crate::dice::program::{Binding, Expr, Node};
use crate::dice::roll::MAX_ROUNDS;
use crate::message::OddsFault;
use crate::odds::Weight;
use crate::odds::table::{Odds, Shared, nothing};
use crate::odds::value::Datum;
use std::rc::Rc;

/// A chain without cycles empties soon after its last state is found. It gets as many rounds again, and this many more.
const ROUNDS_OF_GRACE: u32 = 8;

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
        let counter = counters_of(&self.plan.facts, binding, test, step).pop();
        let mut chain = Chain::new(counter);
        let first =
            start.weights.iter().map(|(state, weight)| chain.transition_to(state, weight.clone(), budget));
        let first = Round { next: first.collect::<Result<_>>()?, stop: W::of(0), omitted: start.omitted };
        let mut spread = Spread::new(&first, &start.total, &chain, budget)?;
        let mut is_known_to_end = false;
        let mut last_discovery = 0;
        for round in 0..=MAX_ROUNDS {
            // Each state is found one round before it is first reached, so those without a round are all needed now.
            for place in chain.rounds.len()..chain.states.len() {
                let outcomes = self.round_from(&chain.states[place], binding, test, step)?;
                chain.add_round(&outcomes, budget)?;
                last_discovery = round;
            }
            self.depth.note_rounds(test, f64::from(round) + 1.0);
            spread.play_round(&chain, budget)?;
            let is_over = spread.share_going() <= self.tolerance;
            let has_cycles = round > 2 * last_discovery + ROUNDS_OF_GRACE;
            if spread.is_going()
                && (is_over || has_cycles)
                && !is_known_to_end
                && chain.is_small_and_complete()
            {
                let ends = self.by_elimination(&first, &start.total, &chain)?;
                // Elimination forgets the counter, and then shows only that the loop ends.
                if counter.is_none() {
                    return Ok(Rc::new(ends));
                }
                is_known_to_end = true;
            }
            if is_over {
                return self.stopped(spread.into_odds(&chain, budget)?);
            }
        }
        Err(OddsFault::LoopTooLong.into())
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

    fn by_elimination(&mut self, start: &Round<W>, total: &W, chain: &Chain<W>) -> Result<Odds<W>> {
        let ends = absorbed(start, total, chain, self.budget)?;
        self.was_cut_short |= ends.is_none() && chain.rounds.iter().any(|round| round.omitted > 0.0);
        ends.ok_or_else(|| OddsFault::EndlessLoop.into())
    }
}
