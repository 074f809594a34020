//! The odds from where a token stands.

use super::transient::Transient;
use crate::Result;
use crate::board::options::{BoardOptions, Per, ReachQuestion};
use crate::board::rules::Reach;
use crate::markov::edges;
use serde::Serialize;

/// What lies ahead of a token. Standing on a square at the start is no visit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BoardReach {
    /// The chance that at least one roll finishes on a target.
    pub chance: f64,
    /// For every square, how many rolls are expected to finish there.
    pub visits: Vec<f64>,
}

/// The chance of finishing a roll on a target within some rolls or turns. A race ends at its finish.
///
/// ```
/// use longrun::{BoardOptions, Per, ReachQuestion};
/// let mut question = ReachQuestion::new(vec![37, 39], 1, Per::Turn);
/// question.from = Some(31);
/// let reach = longrun::board_reach(&BoardOptions::default(), &question)?;
/// assert_eq!(format!("{:.2}", reach.chance), "0.29");
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn board_reach(options: &BoardOptions, question: &ReachQuestion) -> Result<BoardReach> {
    let reach = Reach::new(options, question)?;
    let mut outlook = Outlook::new(&reach);
    for _ in 0..reach.horizon {
        if outlook.token.is_spent() {
            break;
        }
        outlook.step()?;
    }
    Ok(BoardReach { chance: outlook.chance(), visits: outlook.visits() })
}

/// Follows a token twice over: freely, and only until its first hit.
pub struct Outlook<'a> {
    reach: &'a Reach,
    pub token: Transient<'a>,
    until_hit: Transient<'a>,
}

impl<'a> Outlook<'a> {
    pub fn new(reach: &'a Reach) -> Self {
        let chain = &reach.chain;
        let hits = (0..chain.tokens.len()).filter(|&state| reach.is_hit(state)).collect();
        Self {
            reach,
            token: Transient::new(chain, chain.per),
            until_hit: Transient::stopping_at(chain, chain.per, hits),
        }
    }

    /// Looks one roll, or turn, further.
    pub fn step(&mut self) -> Result<()> {
        self.token.step()?;
        self.until_hit.step()?;
        Ok(())
    }

    /// Rounding can take the sum past 1.
    pub fn chance(&self) -> f64 {
        self.until_hit.stopped.min(1.0)
    }

    pub fn visits(&self) -> Vec<f64> {
        let chain = &self.reach.chain;
        let mut visits = vec![0.0; chain.game.squares()];
        for (state, times) in self.token.departures.iter().enumerate() {
            for (target, p) in edges(chain, state).filter(|&(target, _)| chain.ends(Per::Roll, target)) {
                visits[chain.tokens[target].square] += times * p;
            }
        }
        visits
    }
}
