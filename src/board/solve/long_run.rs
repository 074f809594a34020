//! A board's chain with its stationary distributions.

use crate::Result;
use crate::board::options::Per;
use crate::board::rules::Chain;
use crate::markov::{self, NoConvergence, SolvedClass};
use crate::message::BoardFault;

pub struct LongRun<'a> {
    pub chain: &'a Chain,
    pub classes: Vec<SolvedClass>,
}

impl<'a> LongRun<'a> {
    pub fn new(chain: &'a Chain, progress: &dyn Fn(f64)) -> Result<Self> {
        let solved = markov::solve(chain, &chain.closed_classes, chain.start, progress);
        let classes = solved.map_err(|NoConvergence| BoardFault::SettlesTooSlowly)?;
        Ok(Self { chain, classes })
    }

    /// The rolls, or turns, that finish for each of a class's steps.
    pub fn ending_share(&self, class: &SolvedClass, per: Per) -> f64 {
        let shares = class.states.iter().zip(&class.shares);
        shares.map(|(&state, share)| share * f64::from(self.chain.count(per, state))).sum()
    }

    /// The visits to each state for each roll, or turn, averaged over runs from the start.
    pub fn visits(&self, per: Per) -> Vec<f64> {
        let mut visits = vec![0.0; self.chain.tokens.len()];
        for class in &self.classes {
            let scale = class.chance / self.ending_share(class, per);
            for (&state, share) in class.states.iter().zip(&class.shares) {
                visits[state] = share * scale;
            }
        }
        visits
    }
}
