//! What the core has to say, as data: each error, note, warning and reading is a kind with arguments.
//!
//! `english` words them all in whole sentences. The page words them in its other languages, and no
//! code compares or parses the words.

mod anydice;
mod argument;
mod board;
mod dice;
mod english;
mod note;
mod odds;
pub mod reading;

pub use anydice::*;
pub use argument::*;
pub use board::*;
pub use dice::*;
pub use english::English;
pub use note::*;
pub use odds::*;
pub use reading::{Explosion, ExplosionStyle, Keep, Relation};

use crate::Code;
use serde::Serialize;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Fault {
    AnyDice(AnyDiceFault),
    Argument(ArgumentFault),
    Board(BoardFault),
    Dice(DiceFault),
    Odds(OddsFault),
}

impl Fault {
    pub fn code(&self) -> Code {
        match self {
            Self::AnyDice(fault) => fault.code(),
            Self::Argument(fault) => fault.code(),
            Self::Board(fault) => fault.code(),
            Self::Dice(fault) => fault.code(),
            Self::Odds(fault) => fault.code(),
        }
    }
}

/// Which of several inputs a fault lies in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Place {
    FirstSide,
    SecondSide,
    BoardDice,
    Square { square: SquareLabel },
    Card { deck: String, card: usize },
    Line { line: usize },
}
