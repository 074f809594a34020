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
