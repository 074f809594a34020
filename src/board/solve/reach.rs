//! The odds from where a token stands.

use super::transient::{MAX_TRAVEL, Transient};
use crate::Result;
use crate::board::options::{BoardOptions, Per, ReachQuestion};
use crate::board::rules::Reach;
use crate::markov::{Forecast, edges, share};
use serde::Serialize;

/// A race is over once less than this is unfinished, which even 2^64 more rolls cannot make count.
const OVER: f64 = 1e-35;
/// By this share of the budget the token has spread out, and a step costs what later ones will.
const SPREAD_OUT: f64 = 0.02;

/// What lies ahead of a token. Standing on a square at the start is no visit.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BoardReach {
    /// The chance that at least one roll lands on a target, even if a card or the square then moves it on.
    pub chance: f64,
    /// For every square, how many rolls are expected to finish there.
    pub visits: Vec<f64>,
}

/// The chance of landing on a target within some rolls or turns. A race ends at its finish.
///
/// ```
/// use longrun::{BoardOptions, Per, ReachQuestion};
/// let question = ReachQuestion { from: Some(31), ..ReachQuestion::new(vec![37, 39], 1, Per::Turn) };
/// let reach = longrun::board_reach(&BoardOptions::default(), &question)?;
/// assert_eq!(format!("{:.2}", reach.chance), "0.29");
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn board_reach(options: &BoardOptions, question: &ReachQuestion) -> Result<BoardReach> {
    let reach = Reach::new(options, &question.without_horizon(), question.per)?;
    let mut outlook = Outlook::new(&reach);
    outlook.look_ahead(question.horizon)?;
    Ok(BoardReach { chance: outlook.chance(), visits: outlook.visits() })
}

/// Follows a token twice over: freely, and only until it lands on a target.
pub struct Outlook<'a> {
    reach: &'a Reach,
    pub token: Transient<'a>,
    until_landing: Transient<'a>,
}

impl<'a> Outlook<'a> {
    pub fn new(reach: &'a Reach) -> Self {
        let token = Transient::new(&reach.chain, reach.chain.per);
        Self { reach, token, until_landing: Transient::until_landing(reach) }
    }

    /// Looks one roll, or turn, further.
    pub fn step(&mut self) -> Result<()> {
        self.token.step()?;
        self.until_landing.step()?;
        Ok(())
    }

    /// Takes `steps` steps, or refuses as soon as it is plain that they will not fit the budget.
    fn look_ahead(&mut self, steps: u64) -> Result<()> {
        let mut forecast = Forecast::new(OVER, MAX_TRAVEL);
        for steps_left in (0..steps).rev() {
            let cost_before = self.token.cost;
            self.step()?;
            let token = &self.token;
            let unfinished = token.unfinished();
            if unfinished < OVER {
                break;
            }
            let cost_of_all = token.cost + steps_left as f64 * (token.cost - cost_before);
            if cost_of_all <= token.budget || token.cost < SPREAD_OUT * token.budget {
                continue;
            }
            if !self.reach.chain.game.is_race() {
                return Err(token.over_budget());
            }
            // A race may be over in time. Halved, this is never so large a change as to pass for a cycle.
            token.check_forecast(&mut forecast, || unfinished / 2.0)?;
        }
        Ok(())
    }

    pub fn chance(&self) -> f64 {
        let (elsewhere, landed) = self.until_landing.mass.split_at(self.reach.landed());
        share(landed[0], elsewhere.iter().sum())
    }

    fn visits(&self) -> Vec<f64> {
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
