//! Telling early that an iteration will not settle within its budget.
//!
//! The change in a step is a sum of decaying modes. The fastest die first, so to extrapolate its latest rate is
//! optimistic. That fails while the mass is still travelling, when the change can hold steady and then collapse.

use super::vector::distance;

/// The share of the budget that is spent by the first sample. Each later one comes at twice the share before.
const FIRST_SAMPLE: f64 = 0.02;
/// The change is allowed to fall this many times as fast as it has been seen to.
const OPTIMISM: f64 = 1.5;
/// A step that changes this much may belong to a cycle, which settles without the change ever falling.
const CYCLIC: f64 = 1.0;

pub struct Sample {
    /// The share of the budget.
    pub spent: f64,
    /// The L1 distance that the latest step moved the mass.
    pub change: f64,
    /// Where the mass lies.
    pub mass: Vec<f64>,
}

pub struct Forecast {
    /// The change at which the iteration has settled.
    goal: f64,
    /// Mass that moves further than this between samples is still travelling.
    max_travel: f64,
    latest: Option<Sample>,
}

impl Forecast {
    pub fn new(goal: f64, max_travel: f64) -> Self {
        Self { goal, max_travel, latest: None }
    }

    pub fn is_due(&self, spent: f64) -> bool {
        spent >= self.latest.as_ref().map_or(FIRST_SAMPLE, |sample| 2.0 * sample.spent)
    }

    /// Takes a sample that is due, and tells whether the goal is out of reach.
    pub fn rules_out(&mut self, later: Sample) -> bool {
        let is_ruled_out = self.latest.as_ref().is_some_and(|earlier| {
            let is_travelling = distance(&earlier.mass, &later.mass) > self.max_travel;
            let rate = (earlier.change / later.change).ln() / (later.spent - earlier.spent);
            let last_change = later.change * (-OPTIMISM * rate * (1.0 - later.spent)).exp();
            !is_travelling && later.change < CYCLIC && later.change.min(last_change) > self.goal
        });
        self.latest = Some(later);
        is_ruled_out
    }
}
