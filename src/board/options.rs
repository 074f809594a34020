//! What a caller chooses besides the board itself.

use super::file::{Board, Rules};
use serde::Deserialize;
use std::collections::BTreeMap;

/// For each deck, its cards from the top: indices counted with `copies` written out.
pub type Piles = BTreeMap<String, Vec<usize>>;

/// Which board is played, and how. The default is Project Euler's.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, expecting = "an object of options")]
pub struct BoardOptions {
    /// The board.
    pub board: Board,
    /// Any expression with whole values, instead of the board's own dice.
    pub dice: Option<String>,
    /// Changes to the board's own rules.
    pub rules: Rules,
    /// Whether to count where rolls finish, or turns.
    pub per: Per,
    /// Decks that are shuffled once, each card going back underneath. Other decks give independent draws.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "Record<string, number[]>"))]
    pub piles: Piles,
}

/// What is counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Per {
    /// Where each roll finishes.
    #[default]
    Roll,
    /// Where each turn finishes. A turn goes on after a double, unless a rule ended the run.
    Turn,
}

/// Where a token starts its turn, which squares matter, and how far to look.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ReachQuestion {
    /// The square that it stands on. By default square 0, or the jail for a prisoner.
    pub from: Option<usize>,
    /// Whether it is a prisoner, about to make the first throw in jail.
    pub in_jail: bool,
    /// The squares that a roll may land on.
    pub targets: Vec<usize>,
    /// How many rolls, or turns, to look ahead.
    pub horizon: u64,
    /// Which of the two `horizon` counts.
    pub per: Per,
}

impl ReachQuestion {
    /// From the start square.
    pub fn new(targets: Vec<usize>, horizon: u64, per: Per) -> Self {
        Self { targets, horizon, per, ..Self::default() }
    }

    pub(crate) fn without_horizon(&self) -> WaitQuestion {
        WaitQuestion { from: self.from, in_jail: self.in_jail, targets: self.targets.clone() }
    }
}

/// Where a token starts its turn, and which squares are waited for.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WaitQuestion {
    /// The square that it stands on. By default square 0, or the jail for a prisoner.
    pub from: Option<usize>,
    /// Whether it is a prisoner, about to make the first throw in jail.
    pub in_jail: bool,
    /// The squares that a roll may land on.
    pub targets: Vec<usize>,
}
