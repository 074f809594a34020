//! A board's chain with its stationary distributions.

use crate::board::options::Per;
use crate::board::rules::Chain;
use crate::markov::{NoConvergence, SolvedClass, Solver};
use crate::message::BoardFault;
use crate::{Error, Result};
use std::cmp::Reverse;

/// Odds that cannot be shown to be this near the truth are refused.
pub const MAX_ERROR: f64 = 1e-9;

impl From<NoConvergence> for Error {
    fn from(_: NoConvergence) -> Self {
        BoardFault::SettlesTooSlowly.into()
    }
}

pub struct LongRun<'a> {
    pub chain: &'a Chain,
    pub classes: Vec<SolvedClass>,
}

impl<'a> LongRun<'a> {
    pub fn new(chain: &'a Chain, progress: &dyn Fn(f64)) -> Result<Self> {
        let keys = elimination_keys(chain);
        let solver = Solver { graph: chain, elimination_order: &|a, b| keys[a].cmp(&keys[b]), progress };
        let long_run = Self { chain, classes: solver.solve(&chain.closed_classes, chain.start)? };
        if !long_run.classes.iter().all(|class| long_run.error_in_odds(class) <= MAX_ERROR) {
            return Err(BoardFault::SettlesTooSlowly.into());
        }
        Ok(long_run)
    }

    /// Odds are a ratio of two weighted sums of shares, and each can be off by the class's error.
    fn error_in_odds(&self, class: &SolvedClass) -> f64 {
        let per = self.chain.per;
        let largest_count = class.states.iter().map(|&state| self.chain.count(per, state)).max().unwrap_or(1);
        2.0 * class.error * f64::from(largest_count) / self.ending_share(class, per)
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

/// How a state can be entered, as far as real piles go.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Entry {
    Undrawn,
    AfterDraw,
    /// By drawing the last card of a pile.
    AfterWrap,
}

/// Sorts the states so that eliminating them fills in little. Equal ones keep their order along the board.
///
/// Long runs of doubles go first, as each leads only to a longer run or to none. With real piles, this is a nested
/// dissection: the few states that a card leads to separate the piles' positions, and so come last.
pub fn elimination_keys(chain: &Chain) -> Vec<impl Ord> {
    let mut entries = vec![Entry::Undrawn; chain.tokens.len()];
    for (token, next) in chain.tokens.iter().zip(&chain.next) {
        for &target in next {
            let entry = match chain.tokens[target as usize].piles {
                piles if piles == token.piles => Entry::Undrawn,
                piles if piles > token.piles => Entry::AfterDraw,
                _ => Entry::AfterWrap,
            };
            entries[target as usize] = entry.max(entries[target as usize]);
        }
    }
    let states = entries.into_iter().zip(&chain.tokens);
    states.map(|(entry, token)| (entry, token.piles, Reverse(token.turn.doubles()))).collect()
}
