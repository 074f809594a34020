//! The exact odds of each square.

use super::long_run::LongRun;
use super::transient::Transient;
use crate::Result;
use crate::board::options::{BoardOptions, Per};
use crate::board::rules::Chain;
use crate::message::BoardFault;
use crate::sort::{sort, sort_by};
use serde::Serialize;

/// Odds this close count as equal in a ranking.
const TIE: f64 = 1e-12;
const MIN_MONOPOLY_FACES: usize = 2;
const MAX_MONOPOLY_FACES: usize = 1000;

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
    let mut transient = Transient::new(&chain, Per::Roll);
    transient.skip(rolls)?;
    Ok(BoardOdds::new(&chain, &transient.mass))
}

/// The three likeliest squares of Project Euler's board with two dice of `sides` faces, two digits each.
pub fn monopoly_odds(sides: u32) -> Result<String> {
    let (least, most) = (MIN_MONOPOLY_FACES, MAX_MONOPOLY_FACES);
    if !(least..=most).contains(&(sides as usize)) {
        return Err(BoardFault::MonopolyFaces { faces: sides, least, most }.into());
    }
    let options = BoardOptions { dice: Some(format!("2d{sides}")), ..BoardOptions::default() };
    Ok(modal_string(&board_odds(&options)?.ranking))
}

/// The three likeliest squares, two digits each, or three past a hundred squares.
pub fn modal_string(ranking: &[usize]) -> String {
    let digits = if ranking.len() > 100 { 3 } else { 2 };
    ranking.iter().take(3).map(|square| format!("{square:0digits$}")).collect()
}

/// The squares from the likeliest down, ties going to the lower number.
pub fn ranking(shares: &[f64]) -> Vec<usize> {
    let mut squares: Vec<usize> = (0..shares.len()).collect();
    sort_by(&mut squares, |&a, &b| shares[b].total_cmp(&shares[a]));
    for tied in squares.chunk_by_mut(|&a, &b| shares[a] - shares[b] <= TIE) {
        sort(tied);
    }
    squares
}

impl BoardOdds {
    /// Adds up each state's `mass` by square.
    pub(crate) fn new(chain: &Chain, mass: &[f64]) -> Self {
        let mut probabilities = vec![0.0; chain.game.squares()];
        let mut in_jail = 0.0;
        for (token, mass) in chain.tokens.iter().zip(mass) {
            probabilities[token.square] += mass;
            if token.is_jailed() {
                in_jail += mass;
            }
        }
        Self { ranking: ranking(&probabilities), probabilities, in_jail }
    }
}

impl LongRun<'_> {
    pub fn odds(&self) -> BoardOdds {
        let chain = self.chain;
        let mut counted = self.visits(chain.per);
        for (state, visits) in counted.iter_mut().enumerate() {
            *visits *= f64::from(chain.count(chain.per, state));
        }
        BoardOdds::new(chain, &counted)
    }
}
