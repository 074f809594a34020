//! The transient distribution: where the token stands after each roll, or turn, from the start.

use super::long_run::{LongRun, MAX_ERROR};
use super::odds::BoardOdds;
use crate::board::options::Per;
use crate::board::rules::{Chain, Reach};
use crate::markov::{Forecast, Graph, Sample, add_scaled, distance};
use crate::message::BoardFault;
use crate::{Error, Result};

/// The budget, in which following one transition costs 1.
const MAX_COST: f64 = 1.5e9;
const COST_OF_A_STATE: f64 = 4.0;
/// Less mass than this is dropped, since arithmetic on subnormal numbers is slow.
const MIN_MASS: f64 = 1e-290;
/// A step is complete once no state in the middle of it holds more than this share of the mass.
const MAX_MIDWAY_SHARE: f64 = 1e-20;
/// Distributions this close count as the same in the search for a cycle.
const SAME: f64 = 1e-15;
/// Spreading with no drift moves the squares' odds by 1/3 each time that the steps double.
pub const MAX_TRAVEL: f64 = 0.5;

pub struct Transient<'a> {
    chain: &'a Chain,
    /// The chain's transitions, or those of a `Reach`, which has one more state.
    graph: &'a dyn Graph,
    per: Per,
    /// The probability of each state.
    pub mass: Vec<f64>,
    /// How often the token is expected to have gone on from each state, by a throw or a card.
    pub departures: Vec<f64>,
    /// The states in the middle of a roll or turn.
    midway: Vec<usize>,
    /// For a state that lets a step go by without a roll, the state after it.
    idle: Vec<Option<usize>>,
    pub cost: f64,
    pub budget: f64,
}

impl<'a> Transient<'a> {
    pub fn new(chain: &'a Chain, per: Per) -> Self {
        Self::over(chain, chain, per)
    }

    /// Follows the token only until it lands on a target.
    pub fn until_landing(reach: &'a Reach) -> Self {
        Self::over(reach, &reach.chain, reach.chain.per)
    }

    fn over(graph: &'a dyn Graph, chain: &'a Chain, per: Per) -> Self {
        let mut transient = Self {
            chain,
            graph,
            per,
            mass: vec![0.0; graph.len()],
            departures: vec![0.0; graph.len()],
            midway: (0..chain.len()).filter(|&state| !chain.ends(per, state)).collect(),
            idle: (0..graph.len()).map(|state| after_idle_step(chain, per, state)).collect(),
            cost: 0.0,
            budget: MAX_COST,
        };
        transient.place_in(chain.start);
        transient
    }

    pub fn place_in(&mut self, state: usize) {
        self.mass.fill(0.0);
        self.mass[state] = 1.0;
    }

    /// Plays one roll or turn, and gives the probabilities from before it. A finished race stays finished.
    pub fn step(&mut self) -> Result<Vec<f64>> {
        let before = std::mem::replace(&mut self.mass, vec![0.0; self.graph.len()]);
        for (state, &mass) in before.iter().enumerate() {
            if self.idle[state].is_none() {
                self.push(state, mass);
            }
        }
        self.drain_midway_states();
        for (&after, mass) in self.idle.iter().zip(&before) {
            if let Some(after) = after {
                self.mass[after] += mass;
                self.cost += COST_OF_A_STATE;
            }
        }
        if self.cost <= self.budget { Ok(before) } else { Err(self.over_budget()) }
    }

    pub fn over_budget(&self) -> Error {
        match self.per {
            Per::Roll => BoardFault::TooManyRollsToFollow.into(),
            Per::Turn => BoardFault::TooManyTurnsToFollow.into(),
        }
    }

    /// Refuses to go on where `change`, a measure of the latest step, will not settle within the budget.
    pub fn check_forecast(&self, forecast: &mut Forecast, change: impl FnOnce() -> f64) -> Result<()> {
        let spent = self.cost / self.budget;
        if !forecast.is_due(spent) {
            return Ok(());
        }
        // Piles and doubles only go round, so the squares show whether the token is still travelling.
        let mass = BoardOdds::new(self.chain, &self.mass).probabilities;
        if forecast.rules_out(Sample { spent, change: change(), mass }) {
            Err(self.over_budget())
        } else {
            Ok(())
        }
    }

    /// The chance that the game is still going on.
    pub fn unfinished(&self) -> f64 {
        let states = self.chain.tokens.iter().zip(&self.mass);
        states.filter(|&(&token, _)| !self.chain.game.is_finished(token)).map(|(_, mass)| mass).sum()
    }

    /// Cards can lead to more cards without end, but the mass that does so decays geometrically.
    fn drain_midway_states(&mut self) {
        let negligible = MAX_MIDWAY_SHARE * self.mass.iter().sum::<f64>();
        while self.cost <= self.budget && self.midway.iter().any(|&state| self.mass[state] > negligible) {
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
            let (targets, probabilities) = self.graph.row(state);
            add_scaled(&mut self.mass, targets, probabilities, mass);
            self.departures[state] += mass;
            self.cost += targets.len() as f64;
        }
    }

    /// Plays `steps` steps, jumping ahead once they repeat (Brent's cycle detection).
    pub fn skip(&mut self, mut steps: u64) -> Result<()> {
        let mut checkpoint = self.mass.clone();
        let mut since_checkpoint = 0;
        let mut interval = 1;
        let mut forecast = Forecast::new(SAME, MAX_TRAVEL);
        while steps > 0 {
            let cost_before = self.cost;
            let before = self.step()?;
            steps -= 1;
            since_checkpoint += 1;
            if distance(&self.mass, &checkpoint) < SAME {
                // Each cycle jumped adds at most `SAME` to the error, which tells only over very many.
                if (steps / since_checkpoint) as f64 * SAME > MAX_ERROR {
                    self.check_cycle_is_the_limit(since_checkpoint)?;
                }
                return (0..steps % since_checkpoint).try_for_each(|_| self.step().map(drop));
            }
            let cost_of_all = self.cost + steps as f64 * (self.cost - cost_before);
            // Among several classes, one can cycle while the change stays small.
            if cost_of_all > self.budget && self.chain.closed_classes.len() == 1 {
                self.check_forecast(&mut forecast, || distance(&before, &self.mass))?;
            }
            if since_checkpoint == interval {
                checkpoint.clone_from(&self.mass);
                since_checkpoint = 0;
                interval *= 2;
            }
        }
        Ok(())
    }

    /// Plays one more cycle, and refuses one that only seems to repeat, since it drifts by less than rounding.
    fn check_cycle_is_the_limit(&mut self, length: u64) -> Result<()> {
        let mut mean = vec![0.0; self.mass.len()];
        for _ in 0..length {
            mean.iter_mut().zip(self.step()?).for_each(|(mean, mass)| *mean += mass / length as f64);
        }
        let gap = match self.chain.finish() {
            Some(finish) => 1.0 - mean[finish],
            None => {
                let mut limit = LongRun::new(self.chain, &|_| {})?.visits(self.per);
                self.midway.iter().for_each(|&state| limit[state] = 0.0);
                distance(&mean, &limit) / 2.0
            }
        };
        if gap <= MAX_ERROR { Ok(()) } else { Err(BoardFault::SettlesTooSlowly.into()) }
    }
}

/// A finished race and a `Reach`'s landing stay as they are, and a missed turn is counted off.
fn after_idle_step(chain: &Chain, per: Per, state: usize) -> Option<usize> {
    let Some(&token) = chain.tokens.get(state).filter(|&&token| !chain.game.is_finished(token)) else {
        return Some(state);
    };
    let rested = token.after_missed_turn().filter(|_| per == Per::Turn && chain.ends(per, state))?;
    Some(chain.state_of(rested))
}
