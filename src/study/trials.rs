//! A question of reach, played out again and again from the same start.

use crate::Result;
use crate::board::{Reach, look_up_roll, play_in_slices};
use crate::random::Source;
use serde::{Deserialize, Serialize};

/// The running totals of some trials.
#[derive(Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct ReachTally {
    pub trials: u64,
    /// How many first landed on a target in each roll, or turn, from 0 to the horizon.
    pub first_hits: Vec<u64>,
}

/// With a seed, the same number of trials gives the same tally, however they are sliced.
pub struct Trials {
    reach: Reach,
    horizon: u64,
    source: Source,
    faces: Vec<i64>,
    tally: ReachTally,
}

impl Trials {
    pub fn new(reach: Reach, horizon: u64, seed: Option<&str>) -> Self {
        let tally = ReachTally { trials: 0, first_hits: vec![0; horizon as usize + 1] };
        Self { reach, horizon, source: Source::new(seed), faces: vec![], tally }
    }

    /// Plays until `trials` more are done or `milliseconds` have passed on the clock `now`. Even in no time,
    /// it plays a few.
    pub fn run_within(
        &mut self,
        trials: u64,
        milliseconds: f64,
        now: &dyn Fn() -> f64,
    ) -> Result<&ReachTally> {
        play_in_slices(trials, milliseconds.max(f64::EPSILON), now, &mut |trials| self.play(trials))?;
        Ok(&self.tally)
    }

    fn play(&mut self, trials: u64) -> Result<()> {
        for _ in 0..trials {
            if let Some(step) = self.first_hit()? {
                self.tally.first_hits[step as usize] += 1;
            }
            self.tally.trials += 1;
        }
        Ok(())
    }

    /// Plays one trial, and gives the roll or turn, from 1, in which it first lands on a target.
    fn first_hit(&mut self) -> Result<Option<u64>> {
        let Reach { chain, next, .. } = &self.reach;
        let mut state = chain.start;
        let mut step = 1;
        while step <= self.horizon && !self.reach.is_end(state) {
            state = look_up_roll(chain, next, state, &mut self.source, &mut self.faces)?;
            if state == self.reach.landed() {
                return Ok(Some(step));
            }
            step += u64::from(chain.count(chain.per, state));
        }
        Ok(None)
    }
}
