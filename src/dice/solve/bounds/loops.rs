//! The bounds of a loop's last state.

use super::{Analysis, Bounds, Interval, MOST_NODES, either};
use crate::dice::program::{Binding, Expr};
use crate::dice::solve::counter::counters_of;
use crate::odds::value::Op;

/// Bounds that hold for every throw follow this many rounds one by one, which finds the soonest stop of most loops.
const MOST_ROUNDS_FOLLOWED: f64 = 1000.0;

impl Analysis<'_> {
    pub(super) fn looped(
        &mut self,
        binding: &Binding,
        test: &Expr,
        step: &Expr,
        mut state: Bounds,
    ) -> Option<Bounds> {
        let counters = counters_of(&self.plan.facts, binding, test, step);
        let followed = self.depth.rounds_of(test);
        let most = self.most_repeats(self.depth.telling_rounds_of(test));
        let one_by_one =
            if most.is_finite() { most } else { followed.unwrap_or(0.0).min(MOST_ROUNDS_FOLLOWED) };
        let mut stopped = None;
        let mut round = 0.0;
        while round < most {
            stopped = either(stopped, self.where_test_is(false, test, &binding.names, &state));
            let Some(next) = self.round(binding, test, step, &state) else { return stopped };
            if let Some(later) = with_steady_gains(&state, &next, &counters, most - round) {
                state = later;
                break;
            }
            if round >= one_by_one || self.nodes > MOST_NODES {
                state = self.in_any_round(binding, test, step, &state);
                break;
            }
            (state, round) = (next, round + 1.0);
        }
        either(stopped, self.where_test_is(false, test, &binding.names, &state))
    }

    /// The next state, if the loop can go on.
    fn round(&mut self, binding: &Binding, test: &Expr, step: &Expr, state: &Bounds) -> Option<Bounds> {
        let going = self.where_test_is(true, test, &binding.names, state)?;
        self.assign(&binding.names, &going);
        Some(self.of(step))
    }

    /// Every state from `start` on, by widening to a fixed point and then narrowing once.
    fn in_any_round(&mut self, binding: &Binding, test: &Expr, step: &Expr, start: &Bounds) -> Bounds {
        let mut state = start.clone();
        while let Some(next) = self.round(binding, test, step, &state) {
            let widened = state.merged(&next, Interval::widen);
            if widened == state {
                return start.merged(&next, Interval::join);
            }
            state = widened;
        }
        state
    }
}

/// Once only the counters change, they gain alike in each of the `rounds` that are left.
fn with_steady_gains(state: &Bounds, next: &Bounds, counters: &[usize], rounds: f64) -> Option<Bounds> {
    let mut later = state.clone();
    for (place, (part, next)) in later.parts.iter_mut().zip(&next.parts).enumerate() {
        if counters.contains(&place) {
            // An end that is already infinite has no gain to speak of, and `min` and `max` pass over it.
            let gain = Interval {
                low: (next.low - part.low).min(0.0),
                high: (next.high - part.high).max(0.0),
                ..*next
            };
            *part = part.apply(Op::Add, gain.apply(Op::Multiply, Interval::whole(0.0, rounds)));
        } else if part != next {
            return None;
        }
    }
    (state.pool == next.pool).then_some(later)
}
