//! A race followed step by step, given that it is still unfinished.

use super::transient::{MAX_TRAVEL, Transient};
use crate::Result;
use crate::markov::{Forecast, distance};

/// Games are followed until no more than this share is unfinished.
pub const CUT_OFF: f64 = 1e-15;
/// The change in a step below which unfinished games count as quasi-stationary.
const STEADY: f64 = 1e-14;

pub struct Survivors<'a> {
    /// Its mass is kept to where the token stands, given that the game is unfinished.
    pub token: Transient<'a>,
    finish: usize,
    forecast: Forecast,
    /// The chance that the latest step ended the game.
    pub hazard: f64,
    /// `1 - hazard`, kept apart because the subtraction can cancel.
    pub survival: f64,
    /// Whether every further step has the same hazard.
    pub is_steady: bool,
}

impl<'a> Survivors<'a> {
    pub fn new(token: Transient<'a>, finish: usize) -> Self {
        let forecast = Forecast::new(STEADY, MAX_TRAVEL);
        Self { token, finish, forecast, hazard: 1.0, survival: 0.0, is_steady: false }
    }

    /// Plays one roll or turn of the share of games that is `unfinished`.
    pub fn step(&mut self, unfinished: f64) -> Result<()> {
        let before = self.token.step()?;
        let hazard = std::mem::take(&mut self.token.mass[self.finish]);
        self.survival = self.token.mass.iter().sum();
        for mass in &mut self.token.mass {
            *mass /= self.survival;
        }
        let change = || distance(&before, &self.token.mass);
        self.is_steady = (hazard - self.hazard).abs() < STEADY * hazard && change() < STEADY;
        self.hazard = hazard;
        // Following ends when either factor becomes negligible.
        self.token.check_forecast(&mut self.forecast, || unfinished * self.survival * change())
    }
}
