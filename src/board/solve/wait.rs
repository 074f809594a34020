//! How long it takes to land on a target.

use super::long_run::elimination_keys;
use crate::Result;
use crate::board::options::{BoardOptions, Per, WaitQuestion};
use crate::board::rules::Reach;
use crate::markov::{Absorbing, edges, share};
use serde::Serialize;

/// The wait for a roll to land on a target. Standing on one at the start does not count.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct BoardWait {
    /// The chance that one ever does. In a race, during this game.
    pub chance: f64,
    /// The mean number of rolls until then, that one included, given that one does. Absent if none can.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rolls: Option<f64>,
    /// The same in turns, with the turn in which it happens and any missed before it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<f64>,
}

/// Whether a roll ever lands on a target, and how soon.
///
/// ```
/// use longrun::{Board, BoardOptions, WaitQuestion};
/// let options = BoardOptions { board: Board::official(), ..Default::default() };
/// let wait = longrun::board_wait(&options, &WaitQuestion { targets: vec![20], ..Default::default() })?;
/// assert_eq!(wait.turns.map(f64::round), Some(28.0));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn board_wait(options: &BoardOptions, question: &WaitQuestion) -> Result<BoardWait> {
    BoardWait::of(&Reach::new(options, question, Per::Roll)?)
}

impl BoardWait {
    pub(crate) fn of(reach: &Reach) -> Result<Self> {
        let (chain, landed) = (&reach.chain, reach.landed());
        let keys = elimination_keys(chain);
        // `landed` has no key. It leads nowhere, so its place is of no account.
        let absorbing = Absorbing::new(reach, chain.start, &|a, b| keys.get(a).cmp(&keys.get(b)));
        let lands = absorbing.totals(&|state| f64::from(state == landed))?;
        if lands[chain.start] == 0.0 {
            return Ok(Self { chance: 0.0, rolls: None, turns: None });
        }
        let never = absorbing.totals(&|state| f64::from(state != landed && absorbing.is_absorbed[state]))?;

        // Each roll or turn that finishes without a landing counts by the chance that one still follows.
        let mean = |per: Per| -> Result<f64> {
            let counted = |state: usize| {
                let ways_on = edges(reach, state).filter(|&(next, _)| next != landed);
                ways_on.map(|(next, p)| p * f64::from(chain.count(per, next)) * lands[next]).sum()
            };
            Ok(1.0 + absorbing.totals(&counted)?[chain.start] / lands[chain.start])
        };
        Ok(Self {
            chance: share(lands[chain.start], never[chain.start]),
            rolls: Some(mean(Per::Roll)?),
            turns: Some(mean(Per::Turn)?),
        })
    }
}
