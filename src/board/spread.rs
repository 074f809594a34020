//! The token's whereabouts, a roll or a turn at a time from the start.

use super::chain::Chain;
use super::markov::edges;
use super::options::Per;
use crate::{Code, Error, Result};

const MAX_WORK: f64 = 1.5e9;
/// Mass this small is let go, before it slows the arithmetic down.
const NEGLIGIBLE: f64 = 1e-290;

pub struct Spread<'a> {
    chain: &'a Chain,
    per: Per,
    /// The probability of each state.
    pub mass: Vec<f64>,
    /// The states in the middle of a roll or turn.
    passing: Vec<usize>,
    work: f64,
}

pub fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum()
}

impl<'a> Spread<'a> {
    pub fn new(chain: &'a Chain, per: Per) -> Self {
        let mut mass = vec![0.0; chain.tokens.len()];
        mass[chain.start] = 1.0;
        let passing = (0..mass.len()).filter(|&state| !chain.finishes(state, per)).collect();
        Self { chain, per, mass, passing, work: 0.0 }
    }

    /// Plays one roll or turn, and gives the probabilities from before it.
    pub fn step(&mut self) -> Result<Vec<f64>> {
        let before = std::mem::replace(&mut self.mass, vec![0.0; self.chain.tokens.len()]);
        for (state, &mass) in before.iter().enumerate() {
            if self.chain.game.is_finished(self.chain.tokens[state]) {
                self.mass[state] += mass;
            } else {
                self.push(state, mass);
            }
        }
        // Cards can lead to more cards without end, but ever less often.
        let all: f64 = self.mass.iter().sum();
        while self.passing.iter().any(|&state| self.mass[state] > 1e-20 * all) && self.work <= MAX_WORK {
            for index in 0..self.passing.len() {
                let mass = std::mem::take(&mut self.mass[self.passing[index]]);
                self.push(self.passing[index], mass);
            }
        }
        self.passing.iter().for_each(|&state| self.mass[state] = 0.0);
        if self.work > MAX_WORK {
            let unit = if self.per == Per::Roll { "rolls" } else { "turns" };
            return Err(Error::new(
                Code::Budget,
                format!("Following this many {unit} takes more than the work budget allows."),
            ));
        }
        Ok(before)
    }

    fn push(&mut self, state: usize, mass: f64) {
        self.work += 4.0;
        if mass > NEGLIGIBLE {
            edges(self.chain, state).for_each(|(target, p)| self.mass[target] += mass * p);
            self.work += self.chain.next[state].len() as f64;
        }
    }

    /// Plays `steps` steps, jumping ahead once they repeat (Brent's way of finding a cycle).
    pub fn skip(&mut self, mut steps: u64) -> Result<()> {
        let (mut mark, mut since, mut patience) = (self.mass.clone(), 0, 1);
        while steps > 0 {
            self.step()?;
            (steps, since) = (steps - 1, since + 1);
            if distance(&self.mass, &mark) < 1e-15 {
                steps %= since;
            } else if since == patience {
                (mark, since, patience) = (self.mass.clone(), 0, 2 * patience);
            }
        }
        Ok(())
    }
}
