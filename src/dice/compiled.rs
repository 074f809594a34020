//! One roll, compiled once for everything that is to be asked of it.

use super::check::compile;
use super::ending::try_out;
use super::program::{Plan, Program};
use crate::dice::solve::solve;
use crate::odds::{Budget, Odds, Weight};
use crate::{Code, Result};

pub struct Compiled {
    pub program: Program,
    pub plan: Plan,
}

impl Compiled {
    pub fn new(text: &str) -> Result<Self> {
        compile(text).map(Self::from)
    }

    pub fn solve<W: Weight>(&self, budget: &Budget) -> Result<Odds<W>> {
        let odds = solve(&self.plan, budget);
        if odds.as_ref().is_err_and(|error| error.code() == Code::Budget) {
            // No budget would be enough for a loop that never ends.
            try_out(&self.program, &mut 0)?;
        }
        odds
    }
}

impl From<Program> for Compiled {
    fn from(program: Program) -> Self {
        Self { plan: Plan::new(&program), program }
    }
}
