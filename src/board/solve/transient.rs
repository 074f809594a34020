//! The transient distribution: where the token stands after each roll, or turn, from the start.

use crate::Result;
use crate::board::options::Per;
use crate::board::rules::Chain;
use crate::markov::{distance, edges};
use crate::message::BoardFault;

/// The budget, in which following one transition costs 1.
const MAX_COST: f64 = 1.5e9;
const COST_OF_A_STATE: f64 = 4.0;
/// Less mass than this is dropped, since arithmetic on subnormal numbers is slow.
const MIN_MASS: f64 = 1e-290;
/// A step is complete once no state in the middle of it holds more than this share of the mass.
const MAX_MIDWAY_SHARE: f64 = 1e-20;
/// Distributions this close count as the same in the search for a cycle.
const SAME: f64 = 1e-15;

pub struct Transient<'a> {
    chain: &'a Chain,
    per: Per,
    /// The probability of each state.
    pub mass: Vec<f64>,
    /// The states in the middle of a roll or turn.
    midway: Vec<usize>,
    cost: f64,
}

impl<'a> Transient<'a> {
    pub fn new(chain: &'a Chain, per: Per) -> Self {
        let mut mass = vec![0.0; chain.tokens.len()];
        mass[chain.start] = 1.0;
        let midway = (0..mass.len()).filter(|&state| !chain.ends(per, state)).collect();
        Self { chain, per, mass, midway, cost: 0.0 }
    }

    /// Plays one roll or turn, and gives the probabilities from before it. A finished race stays finished.
    pub fn step(&mut self) -> Result<Vec<f64>> {
        let before = std::mem::replace(&mut self.mass, vec![0.0; self.chain.tokens.len()]);
        for (state, &mass) in before.iter().enumerate() {
            if self.chain.game.is_finished(self.chain.tokens[state]) {
                self.mass[state] += mass;
            } else {
                self.push(state, mass);
            }
        }
        self.drain_midway_states();
        match self.per {
            _ if self.cost <= MAX_COST => Ok(before),
            Per::Roll => Err(BoardFault::TooManyRollsToFollow.into()),
            Per::Turn => Err(BoardFault::TooManyTurnsToFollow.into()),
        }
    }

    /// Cards can lead to more cards without end, but the mass that does so decays geometrically.
    fn drain_midway_states(&mut self) {
        let negligible = MAX_MIDWAY_SHARE * self.mass.iter().sum::<f64>();
        while self.cost <= MAX_COST && self.midway.iter().any(|&state| self.mass[state] > negligible) {
            for index in 0..self.midway.len() {
                let state = self.midway[index];
                let mass = std::mem::take(&mut self.mass[state]);
                self.push(state, mass);
            }
        }
        for &state in &self.midway {
            self.mass[state] = 0.0;
        }
    }

    /// Shares `mass` among the successors of `state`.
    fn push(&mut self, state: usize, mass: f64) {
        self.cost += COST_OF_A_STATE;
        if mass > MIN_MASS {
            edges(self.chain, state).for_each(|(target, p)| self.mass[target] += mass * p);
            self.cost += self.chain.next[state].len() as f64;
        }
    }

    /// Plays `steps` steps, jumping ahead once they repeat (Brent's cycle detection).
    pub fn skip(&mut self, mut steps: u64) -> Result<()> {
        let mut checkpoint = self.mass.clone();
        let mut since_checkpoint = 0;
        let mut interval = 1;
        while steps > 0 {
            self.step()?;
            steps -= 1;
            since_checkpoint += 1;
            if distance(&self.mass, &checkpoint) < SAME {
                steps %= since_checkpoint;
            } else if since_checkpoint == interval {
                checkpoint.clone_from(&self.mass);
                since_checkpoint = 0;
                interval *= 2;
            }
        }
        Ok(())
    }
}
