//! How long a race takes, and what going first is worth.

use super::long_run::LongRun;
use super::survivors::{CUT_OFF, Survivors};
use super::transient::Transient;
use crate::Result;
use crate::board::options::{BoardOptions, Per};
use crate::board::rules::Chain;
use crate::message::BoardFault;
use serde::Serialize;

/// A geometric tail is listed up to this length.
const MAX_LISTED: usize = 1_000_000;
/// How far, relatively, the mean length may be from the one that the long run implies.
const MAX_MEAN_ERROR: f64 = 1e-8;
/// Following a turn's doubles down to 1e-20 takes up to this many passes for each roll that it holds.
const TURNS_COST_IN_ROLLS: f64 = 50.0;
/// How far rounding may leave a cumulative sum short of a quantile.
const ROUNDING: f64 = 1e-12;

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
    /// The same in turns.
    pub turns: RaceTurns,
}

/// The length of a race for one player, in turns. Those missed count.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct RaceTurns {
    /// The mean number of turns.
    pub mean: f64,
    /// Its standard deviation.
    pub std_dev: f64,
    /// The least number of turns by which half of all games are over.
    pub median: f64,
    /// `lengths[k]` is the chance of finishing in turn `k`.
    pub lengths: Vec<f64>,
    /// The chance of a game of more turns than `lengths` lists.
    pub omitted: f64,
}

/// The exact distribution of a race's length.
pub fn race_odds(options: &BoardOptions) -> Result<RaceOdds> {
    let chain = Chain::new(options)?;
    let finish = chain.finish().ok_or(BoardFault::NotARace)?;
    let (rolls, turns) = Lengths::in_rolls_and_turns(&LongRun::new(&chain, &|_| {})?, finish)?;
    let turns = turns.unwrap_or_else(|| rolls.clone());
    Ok(RaceOdds {
        mean: rolls.mean(),
        std_dev: rolls.std_dev(),
        median: rolls.quantile(0.5),
        omitted: rolls.unfinished,
        lengths: rolls.chances,
        turns: RaceTurns {
            mean: turns.mean(),
            std_dev: turns.std_dev(),
            median: turns.quantile(0.5),
            omitted: turns.unfinished,
            lengths: turns.chances,
        },
    })
}

/// The distribution of a game's length in rolls, or turns: a list, and then a geometric tail.
#[derive(Clone)]
pub struct Lengths {
    /// The chance of each length.
    pub chances: Vec<f64>,
    /// The chance of a longer game.
    pub unfinished: f64,
    /// The chance that such a game ends with each further step.
    hazard: f64,
}

impl Lengths {
    /// The turns are left out where they are the rolls.
    pub fn in_rolls_and_turns(long_run: &LongRun, finish: usize) -> Result<(Self, Option<Self>)> {
        let mut by_roll = Survivors::new(Transient::new(long_run.chain, Per::Roll), finish);
        let rolls = Self::followed(&mut by_roll)?.checked(long_run, finish, Per::Roll)?;
        if long_run.chain.turns_are_rolls() {
            return Ok((rolls, None));
        }
        // Doubles must not put a race over the budget that its rolls fit.
        let mut by_turn = Survivors::new(Transient::new(long_run.chain, Per::Turn), finish);
        by_turn.token.budget = by_turn.token.budget.max(TURNS_COST_IN_ROLLS * by_roll.token.cost);
        let turns = Self::followed(&mut by_turn)?.checked(long_run, finish, Per::Turn)?;
        Ok((rolls, Some(turns)))
    }

    /// Games too rare to follow can still be long enough to matter. Kac's formula for the mean shows them up.
    fn checked(self, long_run: &LongRun, finish: usize, per: Per) -> Result<Self> {
        let error = self.mean() * long_run.visits(per)[finish] - 1.0;
        if error.abs() <= MAX_MEAN_ERROR { Ok(self) } else { Err(BoardFault::SettlesTooSlowly.into()) }
    }

    fn followed(survivors: &mut Survivors) -> Result<Self> {
        let mut lengths = Self { chances: vec![0.0], unfinished: 1.0, hazard: 1.0 };
        while lengths.unfinished > CUT_OFF {
            survivors.step(lengths.unfinished)?;
            lengths.list_next(survivors.hazard, survivors.survival);
            if survivors.is_steady {
                lengths.list_geometric_tail();
                return Ok(lengths);
            }
        }
        // What little is left counts as ending on the next step.
        lengths.hazard = 1.0;
        Ok(lengths)
    }

    fn list_next(&mut self, hazard: f64, survival: f64) {
        self.chances.push(self.unfinished * hazard);
        self.unfinished *= survival;
        self.hazard = hazard;
    }

    fn list_geometric_tail(&mut self) {
        while self.unfinished > CUT_OFF && self.chances.len() < MAX_LISTED {
            self.list_next(self.hazard, 1.0 - self.hazard);
        }
    }

    fn longest_listed(&self) -> f64 {
        (self.chances.len() - 1) as f64
    }

    /// The listed lengths' part of the expectation of `function`.
    fn listed_expectation(&self, function: impl Fn(f64) -> f64) -> f64 {
        self.chances.iter().enumerate().map(|(length, p)| p * function(length as f64)).sum()
    }

    fn tail_mean(&self) -> f64 {
        self.longest_listed() + 1.0 / self.hazard
    }

    pub fn mean(&self) -> f64 {
        self.listed_expectation(|length| length) + self.unfinished * self.tail_mean()
    }

    pub fn std_dev(&self) -> f64 {
        let mean = self.mean();
        let tail_variance = (1.0 - self.hazard) / self.hazard.powi(2);
        let listed_squares = self.listed_expectation(|length| (length - mean).powi(2));
        let tail_squares = self.unfinished * (tail_variance + (self.tail_mean() - mean).powi(2));
        (listed_squares + tail_squares).sqrt()
    }

    /// The least length by which a `share` of games are over.
    pub fn quantile(&self, share: f64) -> f64 {
        let mut over = 0.0;
        for (length, p) in self.chances.iter().enumerate() {
            over += p;
            if over >= share - ROUNDING {
                return length as f64;
            }
        }
        let tail_survival = (1.0 - share) / self.unfinished;
        let further_steps = tail_survival.ln() / (-self.hazard).ln_1p();
        self.longest_listed() + further_steps.ceil()
    }

    /// Each seat's chance of finishing first, where the lengths are in turns and players do not interact.
    pub fn seats(&self, players: i32) -> Vec<f64> {
        (0..players).map(|seat| self.chance_of_seat(seat, players)).collect()
    }

    fn chance_of_seat(&self, seat: i32, players: i32) -> f64 {
        let later_seats = players - 1 - seat;
        let mut playing_before = 1.0_f64;
        let mut wins = 0.0;
        for p in &self.chances {
            // Earlier seats have had this turn already, and later ones have not.
            let playing_after = (playing_before - p).max(0.0);
            wins += p * playing_after.powi(seat) * playing_before.powi(later_seats);
            playing_before = playing_after;
        }
        // In games too long to list, the advantage of a seat is negligible.
        wins + self.unfinished.powi(players) / f64::from(players)
    }
}
