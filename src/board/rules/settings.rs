//! The dice and rules in force: the options' choice, then the board file's, then the default.

use crate::Result;
use crate::board::file::{File, LeaveJail, MAX_DOUBLES, Rules};
use crate::board::options::BoardOptions;
use crate::message::BoardFault;
use crate::sort::sort;
use serde::{Deserialize, Serialize};

const DEFAULT_DICE: &str = "2d6";
const DEFAULT_DOUBLES_TO_JAIL: u32 = 3;

/// What a board file, or the options, say of the dice and rules.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default)]
pub struct Choices {
    pub dice: Option<String>,
    pub rules: Rules,
}

/// The dice and every rule, with nothing left to a default.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Settings {
    pub dice: String,
    pub doubles_to_jail: u32,
    pub jail_ends_doubles: bool,
    pub chain_moves: bool,
    pub leave_jail: LeaveJail,
    pub doubles_roll_again: bool,
    /// In ascending order.
    pub again_on: Vec<i64>,
}

impl Settings {
    /// Resolves them, and refuses rules that the board cannot be played by.
    pub(super) fn checked(options: &BoardOptions, file: &File) -> Result<Self> {
        let given = Choices { dice: options.dice.clone(), rules: options.rules.clone() };
        let own = Choices { dice: file.dice.clone(), rules: file.rules.clone() };
        let has_jail = file.jail_square.is_some();
        let settings = Self::resolve(given, own, has_jail);

        let doubles = settings.doubles_to_jail;
        let in_options = options.rules.doubles_to_jail.is_some();
        if doubles > MAX_DOUBLES {
            return Err(BoardFault::TooManyDoubles { doubles, most: MAX_DOUBLES, in_options }.into());
        }
        if doubles > 0 && !has_jail {
            return Err(BoardFault::DoublesWithoutJail { doubles, in_options }.into());
        }
        Ok(settings)
    }

    pub(super) fn waits_in_jail(&self) -> bool {
        self.leave_jail == LeaveJail::Wait
    }

    pub(super) fn earns_another_roll(&self, total: i64) -> bool {
        self.again_on.binary_search(&total).is_ok()
    }

    pub fn resolve(options: Choices, file: Choices, has_jail: bool) -> Self {
        let (given, own) = (options.rules, file.rules);
        let usual_doubles = if has_jail { DEFAULT_DOUBLES_TO_JAIL } else { 0 };
        let doubles_to_jail = given.doubles_to_jail.or(own.doubles_to_jail).unwrap_or(usual_doubles);
        let doubles_roll_again = given.doubles_roll_again.or(own.doubles_roll_again).unwrap_or(true);
        let mut again_on = given.again_on.or(own.again_on).unwrap_or_default();
        sort(&mut again_on);
        Self {
            dice: options.dice.or(file.dice).unwrap_or_else(|| DEFAULT_DICE.into()),
            doubles_to_jail: if doubles_roll_again { doubles_to_jail } else { 0 },
            jail_ends_doubles: given.jail_ends_doubles.or(own.jail_ends_doubles).unwrap_or(true),
            chain_moves: given.chain_moves.or(own.chain_moves).unwrap_or(true),
            leave_jail: given.leave_jail.or(own.leave_jail).unwrap_or(LeaveJail::Pay),
            doubles_roll_again,
            again_on,
        }
    }
}
