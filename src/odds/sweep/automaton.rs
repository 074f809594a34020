//! An evaluator with its gates, as a finite automaton whose states are numbered and whose steps are remembered.
//!
//! Many throws share one state of an evaluator, so nearly every step is a look-up.

use super::circuit::{Gate, Needs, Step, Wiring};
use super::term::Term;
use crate::Result;
use crate::odds::numbering::{Numbering, Rows};
use crate::odds::pool::{Evaluator, Order, Progress, Question};
use crate::odds::table::nothing;
use crate::odds::value::Datum;
use crate::odds::{Budget, cost};

/// A state's share of the memory, where it holds members.
const STATE_BYTES: f64 = 400.0;
const STEP_BYTES: f64 = 8.0;
const UNKNOWN: u32 = u32::MAX;

#[derive(Clone, PartialEq, Eq, Hash)]
struct State {
    counters: Vec<u32>,
    progress: Progress,
}

pub struct Automaton<'a> {
    pool: Gate<'a>,
    other: Option<Gate<'a>>,
    needs: Needs,
    pub question: &'a Question,
    pub evaluator: Evaluator<'a>,
    /// If its answer is kept out of its states: the most that one member may add to that.
    pub largest_gain: Option<u64>,
    /// The states before this face, and after it. The first face starts from state 0.
    before: Numbering<State>,
    after: Numbering<State>,
    /// What its sources have shown of this face. For each of those, by the state before: the state after and the gain.
    inputs: Rows,
    steps: Vec<Vec<(u32, i32)>>,
    /// The place among those of the deal at hand.
    input: usize,
    pub answers: Numbering<Datum>,
    /// For each state after this face, the number of its answer.
    answered: Vec<u32>,
}

impl<'a> Automaton<'a> {
    /// It is absent if the pools cannot be followed in this order of the faces.
    pub fn new(
        pool: &'a Term,
        other: Option<&'a Term>,
        question: &'a Question,
        wiring: &mut Wiring<'a>,
    ) -> Option<Self> {
        wiring.needs = Needs::default();
        let arrival = if pool.is_ordered() { wiring.order } else { Order::Shuffled };
        let evaluator = Evaluator::new(question, arrival, wiring.size_of(pool));
        // Every text must arrive, since ranking one is a fault.
        let pool = wiring.wire(pool, if wiring.is_numeric { evaluator.reach() } else { u32::MAX })?;
        let other = match other {
            Some(other) if arrival == Order::Descending => Some(wiring.wire_in_order(other)?),
            Some(_) => return None,
            None => None,
        };
        let needs = std::mem::take(&mut wiring.needs);
        let mut after = Numbering::default();
        after.number(State { counters: vec![0; needs.counters], progress: evaluator.start() });
        let inputs = Rows::new(needs.sources.len());
        Some(Self {
            pool,
            other,
            needs,
            question,
            evaluator,
            largest_gain: None,
            before: Numbering::default(),
            after,
            inputs,
            steps: vec![],
            input: 0,
            answers: Numbering::default(),
            answered: vec![],
        })
    }

    pub fn turn_to_next_face(&mut self) {
        std::mem::swap(&mut self.before, &mut self.after);
        self.after.clear();
        self.inputs.clear();
        self.steps.clear();
        self.answered.clear();
    }

    /// Makes ready for a deal in which each source shows so many.
    pub fn turn_to_deal(&mut self, shown: &[u32], scratch: &mut Vec<u32>, budget: &Budget) -> Result<()> {
        scratch.clear();
        scratch.extend(self.needs.sources.iter().map(|&source| shown[source]));
        self.input = self.inputs.number(scratch);
        if self.input == self.steps.len() {
            let states = self.before.items.len();
            Budget::check_size(0.0, self.steps.len() as f64 * states as f64 * STEP_BYTES)?;
            budget.spend(cost::SORT + states as f64)?;
            self.steps.push(vec![(UNKNOWN, 0); states]);
        }
        Ok(())
    }

    /// The next state, and what it adds to an answer that is kept out of the states.
    #[inline(always)]
    pub fn step(&mut self, from: u32, face: &Datum, shown: &[u32], budget: &Budget) -> Result<(u32, i32)> {
        match self.steps[self.input][from as usize] {
            (UNKNOWN, _) => self.take_new_step(from as usize, face, shown, budget),
            known => Ok(known),
        }
    }

    fn take_new_step(
        &mut self,
        from: usize,
        face: &Datum,
        shown: &[u32],
        budget: &Budget,
    ) -> Result<(u32, i32)> {
        let mut state = self.before.items[from].clone();
        let mut step = Step { face, shown, counters: &mut state.counters, budget };
        let (value, count) = step.members(&self.pool)?;
        let others = self.other.as_ref().map_or(Ok(0), |other| step.count(other))?;
        self.evaluator.step(&mut state.progress, value.as_ref().unwrap_or(face), [count, others])?;

        let answer = &mut state.progress.answer;
        budget.spend(cost::outcome(answer) + cost::GATE * self.needs.gates as f64)?;
        Budget::check_size(0.0, self.after.items.len() as f64 * STATE_BYTES)?;
        let most = self.largest_gain.map(|each| each * u64::from(count + others));
        let gain = answer
            .as_whole()
            .filter(|gain| Some(gain.unsigned_abs()) <= most)
            .and_then(|gain| gain.try_into().ok());
        if gain.is_some() {
            *answer = Datum::ZERO;
        }
        self.steps[self.input][from] = (self.after.number(state), gain.unwrap_or(0));
        Ok(self.steps[self.input][from])
    }

    /// The number of the answer, once no member is to come after `state`.
    #[inline(always)]
    pub fn answer(&mut self, state: u32, budget: &Budget) -> Result<u32> {
        match self.answered.get(state as usize) {
            Some(&answer) if answer != UNKNOWN => Ok(answer),
            _ => self.find_answer(state as usize, budget),
        }
    }

    fn find_answer(&mut self, state: usize, budget: &Budget) -> Result<u32> {
        let progress = self.after.items[state].progress.clone();
        budget.spend(cost::outcome(&progress.answer))?;
        let answer = self.evaluator.finish(progress)?.unwrap_or_else(nothing);
        self.answered.resize(self.after.items.len(), UNKNOWN);
        self.answered[state] = self.answers.number(answer);
        Budget::check_size(0.0, self.answers.items.len() as f64 * STATE_BYTES)?;
        Ok(self.answered[state])
    }
}
