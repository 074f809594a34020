//! How long a race takes, and what going first is worth.

use super::chain::Chain;
use super::options::{BoardOptions, Per};
use super::spread::{Spread, distance};
use crate::{Error, Result};
use serde::Serialize;

/// Games are followed until no more than this share is unfinished, or for `MAX_LENGTHS` rolls.
const CUT_OFF: f64 = 1e-15;
const MAX_LENGTHS: usize = 1_000_000;

/// The length of a race for one player, in rolls.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RaceOdds {
    /// The mean length.
    pub mean: f64,
    /// Its standard deviation.
    pub std_dev: f64,
    /// The least length by which half of all games are over.
    pub median: f64,
    /// `lengths[k]` is the chance of finishing on roll `k`.
    pub lengths: Vec<f64>,
    /// The chance of a game longer than `lengths` lists.
    pub omitted: f64,
}

/// The exact distribution of a race's length.
pub fn race_odds(options: &BoardOptions) -> Result<RaceOdds> {
    Ok(Lengths::new(&Chain::new(options)?, Per::Roll)?.odds())
}

pub struct Lengths {
    pub chances: Vec<f64>,
    unfinished: f64,
    /// The chance that an unfinished game ends with each further step, once that has become constant.
    hazard: f64,
}

impl Lengths {
    pub fn new(chain: &Chain, per: Per) -> Result<Self> {
        let Some(finish) = chain.finish() else {
            return Err(Error::argument("This board is a loop, not a race: it has no “race” key."));
        };
        let mut lengths = Self { chances: vec![0.0], unfinished: 1.0, hazard: 1.0 };
        let (mut spread, mut is_steady) = (Spread::new(chain, per), false);
        while lengths.unfinished > CUT_OFF && !(is_steady && lengths.chances.len() >= MAX_LENGTHS) {
            // The spread holds where unfinished games stand. Once that stops changing, the tail is geometric.
            let mut survival = 1.0 - lengths.hazard;
            if !is_steady {
                let before = spread.step()?;
                let hazard = std::mem::take(&mut spread.mass[finish]);
                survival = spread.mass.iter().sum();
                spread.mass.iter_mut().for_each(|mass| *mass /= survival);
                is_steady = (hazard - lengths.hazard).abs() < 1e-14 * hazard
                    && distance(&before, &spread.mass) < 1e-14;
                lengths.hazard = hazard;
            }
            lengths.chances.push(lengths.unfinished * lengths.hazard);
            lengths.unfinished *= survival;
        }
        if !is_steady {
            lengths.hazard = 1.0;
        }
        Ok(lengths)
    }

    pub fn odds(self) -> RaceOdds {
        let listed = |of: &dyn Fn(f64) -> f64| {
            self.chances.iter().zip(0..).map(|(p, k)| p * of(f64::from(k))).sum::<f64>()
        };
        let tail_mean = (self.chances.len() - 1) as f64 + 1.0 / self.hazard;
        let tail_variance = (1.0 - self.hazard) / self.hazard.powi(2);
        let mean = listed(&|k| k) + self.unfinished * tail_mean;
        let variance =
            listed(&|k| (k - mean).powi(2)) + self.unfinished * (tail_variance + (tail_mean - mean).powi(2));
        RaceOdds {
            mean,
            std_dev: variance.sqrt(),
            median: self.quantile(0.5),
            omitted: self.unfinished,
            lengths: self.chances,
        }
    }

    /// The least length by which a `share` of games are over.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut over = 0.0;
        let listed = self.chances.iter().position(|p| {
            over += p;
            over >= share - 1e-12
        });
        let beyond = || (((1.0 - share) / self.unfinished).ln() / (-self.hazard).ln_1p()).ceil();
        listed.map_or_else(|| (self.chances.len() - 1) as f64 + beyond(), |length| length as f64)
    }

    /// Each seat's chance of finishing first, where the lengths are in turns and players do not interact.
    pub fn seats(&self, players: i32) -> Vec<f64> {
        let chance = |seat: i32| {
            let (mut playing, mut wins) = (1.0, 0.0);
            for p in &self.chances {
                // Earlier seats have had this turn already, and later ones have not.
                let still = (playing - p).max(0.0);
                wins += p * f64::powi(still, seat) * f64::powi(playing, players - 1 - seat);
                playing = still;
            }
            // Games too long to list favour no seat to speak of.
            wins + self.unfinished.powi(players) / f64::from(players)
        };
        (0..players).map(chance).collect()
    }
}
