//! The exact odds of each square.

use super::chain::Chain;
use super::markov::{Settled, long_run};
use super::options::{BoardOptions, Per};
use super::spread::Spread;
use crate::sort::{sort, sort_by};
use crate::{Error, Result};
use serde::Serialize;

/// Odds this close count as equal in a ranking.
const TIE: f64 = 1e-12;

/// Where the token is to be found.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct BoardOdds {
    /// Each square's share. The jail square counts visitors and prisoners together.
    pub probabilities: Vec<f64>,
    /// The squares from the likeliest down, ties going to the lower number.
    pub ranking: Vec<usize>,
    /// The prisoners' part of the jail square's share.
    pub in_jail: f64,
}

/// The long-run share of rolls, or turns, that finish on each square.
///
/// ```
/// let odds = longrun::board_odds(&longrun::BoardOptions::default())?;
/// assert_eq!(odds.ranking[..3], [10, 24, 0]);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn board_odds(options: &BoardOptions) -> Result<BoardOdds> {
    let chain = Chain::new(options)?;
    Ok(LongRun::new(&chain, &|_| {})?.odds())
}

/// Where the token stands after exactly `rolls` rolls from the start. A finished race stays finished.
pub fn board_odds_after(options: &BoardOptions, rolls: u64) -> Result<BoardOdds> {
    let chain = Chain::new(options)?;
    let mut spread = Spread::new(&chain, Per::Roll);
    spread.skip(rolls)?;
    Ok(BoardOdds::new(&chain, &spread.mass))
}

/// The three likeliest squares of Project Euler's board with two dice of `sides` faces, two digits each.
pub fn monopoly_odds(sides: u32) -> Result<String> {
    if !(2..=1000).contains(&sides) {
        return Err(Error::argument(format!("The dice need 2 to 1,000 faces, not {sides}.")));
    }
    let options = BoardOptions { dice: Some(format!("2d{sides}")), ..BoardOptions::default() };
    Ok(modal_string(&board_odds(&options)?.ranking))
}

/// Past a hundred squares, each takes three digits.
pub fn modal_string(ranking: &[usize]) -> String {
    let digits = if ranking.len() > 100 { 3 } else { 2 };
    ranking.iter().take(3).map(|square| format!("{square:0digits$}")).collect()
}

pub fn ranking(shares: &[f64]) -> Vec<usize> {
    let mut squares: Vec<usize> = (0..shares.len()).collect();
    sort_by(&mut squares, |&a, &b| shares[b].total_cmp(&shares[a]));
    squares.chunk_by_mut(|&a, &b| shares[a] - shares[b] <= TIE).for_each(sort);
    squares
}

impl BoardOdds {
    /// Adds up each state's `mass` by square.
    pub(crate) fn new(chain: &Chain, mass: &[f64]) -> Self {
        let (mut probabilities, mut in_jail) = (vec![0.0; chain.game.squares()], 0.0);
        for (token, mass) in chain.tokens.iter().zip(mass) {
            probabilities[token.square] += mass;
            in_jail += if token.jail > 0 { *mass } else { 0.0 };
        }
        Self { ranking: ranking(&probabilities), probabilities, in_jail }
    }
}

/// A solved chain.
pub struct LongRun<'a> {
    pub chain: &'a Chain,
    pub classes: Vec<Settled>,
}

impl<'a> LongRun<'a> {
    pub fn new(chain: &'a Chain, progress: &dyn Fn(f64)) -> Result<Self> {
        Ok(Self { chain, classes: long_run(chain, &chain.classes, chain.start, progress)? })
    }

    /// The share of a class's steps that finish a roll, or a turn.
    pub fn finishing(&self, class: &Settled, per: Per) -> f64 {
        class
            .states
            .iter()
            .zip(&class.shares)
            .filter(|(state, _)| self.chain.finishes(**state, per))
            .map(|(_, p)| p)
            .sum()
    }

    /// The visits to each state for each roll, or turn, averaged over runs from the start.
    pub fn visits(&self, per: Per) -> Vec<f64> {
        let mut visits = vec![0.0; self.chain.tokens.len()];
        for class in &self.classes {
            let scale = class.chance / self.finishing(class, per);
            class.states.iter().zip(&class.shares).for_each(|(&state, share)| visits[state] = share * scale);
        }
        visits
    }

    pub fn odds(&self) -> BoardOdds {
        let Chain { per, .. } = *self.chain;
        let counted = |(state, visits)| if self.chain.finishes(state, per) { visits } else { 0.0 };
        BoardOdds::new(self.chain, &self.visits(per).into_iter().enumerate().map(counted).collect::<Vec<_>>())
    }
}
