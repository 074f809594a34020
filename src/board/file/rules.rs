//! The rules that a board file sets, and that options change.

use serde::{Deserialize, Serialize};

pub const MAX_DOUBLES: u32 = 100;

/// Rules to change. Those that options leave out are the board's, and those that it leaves out are the usual ones.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "an object of rules")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Rules {
    /// This many doubles in a row jail the token; 0 turns that off. By default 3 where there is a jail, and
    /// otherwise 0.
    #[cfg_attr(test, schemars(range(max = MAX_DOUBLES)))]
    pub doubles_to_jail: Option<u32>,
    /// Being jailed by a card or a square also ends the run of doubles.
    #[cfg_attr(test, schemars(extend("default" = super::schema::defaults().jail_ends_doubles)))]
    pub jail_ends_doubles: Option<bool>,
    /// A square reached by a move takes effect too.
    #[cfg_attr(test, schemars(extend("default" = super::schema::defaults().chain_moves)))]
    pub chain_moves: Option<bool>,
    /// How a prisoner gets out.
    #[cfg_attr(test, schemars(extend("default" = super::schema::defaults().leave_jail)))]
    pub leave_jail: Option<LeaveJail>,
    /// A double keeps the turn going. Without that, no run of doubles jails.
    #[cfg_attr(test, schemars(extend("default" = super::schema::defaults().doubles_roll_again)))]
    pub doubles_roll_again: Option<bool>,
    /// A throw of one of these totals earns another roll.
    pub again_on: Option<Vec<i64>>,
}

/// How a prisoner gets out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum LeaveJail {
    /// At once.
    Pay,
    /// By a double, or on the third throw.
    Wait,
}
