use super::file::Board;
use serde::{Deserialize, Serialize};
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

/// Rules to change. Those left as `None` stay as the board has them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "an object of rules")]
pub struct Rules {
    /// This many doubles in a row jail the token; 0 turns that off.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub doubles_to_jail: Option<u32>,
    /// Being jailed by a card or a square also ends the run of doubles.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub jail_ends_doubles: Option<bool>,
    /// A square reached by a move takes effect too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub chain_moves: Option<bool>,
    /// How a prisoner gets out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub leave_jail: Option<LeaveJail>,
}

/// How a prisoner gets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum LeaveJail {
    /// At once.
    Pay,
    /// By a double, or on the third throw.
    Wait,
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
