//! One roll, compiled once for everything that is to be asked of it.

use super::check::compile;
use super::ending::{check_ends, try_out};
use super::program::{Plan, Program};
use super::roll::{Record, Roller};
use super::solve::{Depth, Horizon, Interval, MAX_OMITTED, bounds, solve};
use crate::odds::table::Gathered;
use crate::odds::{Budget, Odds, Weight, Wide};
use crate::random::Source;
use crate::{Code, Result};
use std::cell::RefCell;

pub struct Compiled {
    pub program: Program,
    pub plan: Plan,
    /// How far any of its solutions so far has gone.
    depth: RefCell<Depth>,
}

impl Compiled {
    pub fn new(text: &str) -> Result<Self> {
        compile(text).map(Self::from)
    }

    pub fn solve<W: Weight>(&self, budget: &Budget) -> Result<Odds<W>> {
        let odds = self.solve_within(MAX_OMITTED, budget);
        if odds.as_ref().is_err_and(|error| error.code() == Code::Budget) {
            // No budget would be enough for a loop that never ends.
            try_out(&self.program, &mut 0)?;
        }
        odds
    }

    pub(super) fn solve_within<W: Weight>(&self, most_omitted: f64, budget: &Budget) -> Result<Odds<W>> {
        solve(&self.plan, most_omitted, &mut self.depth.borrow_mut(), budget)
    }

    /// The bounds of each part of its result.
    pub(super) fn bounds(&self, horizon: Horizon) -> Vec<Interval> {
        bounds(&self.plan, &self.depth.borrow(), horizon)
    }

    /// How often each result came up, and the number of rolls. It rolls once, and on while `wants_more` than so many.
    pub fn sample(&self, wants_more: &dyn Fn(u32) -> bool) -> Result<(Odds<Wide>, u32)> {
        check_ends(std::slice::from_ref(&self.program))?;
        let unlimited = Budget::new(f64::INFINITY);
        let (mut source, mut results, mut rolls) = (Source::new(None), Gathered::new(&unlimited), 0);
        while rolls == 0 || wants_more(rolls) {
            results.add(Roller::new(&mut source, Record::default()).run(&self.program)?, Wide::of(1))?;
            rolls += 1;
        }
        Ok((Odds { weights: results.finish(), total: Wide::of(rolls), omitted: 0.0 }, rolls))
    }
}

impl From<Program> for Compiled {
    fn from(program: Program) -> Self {
        Self { plan: Plan::new(&program), program, depth: RefCell::default() }
    }
}
