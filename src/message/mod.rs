//! What the core has to say, as data: each error, note, warning and reading is a kind with arguments.
//!
//! `english` words them all in whole sentences. The page words them in its other languages, and no
//! code compares or parses the words.

mod argument;
mod board;
mod dice;
mod english;

pub use argument::{ArgumentFault, Flaw, Input, JsonType};
pub use board::{BoardFault, Concern, SquareLabel};
pub use dice::DiceFault;
pub use english::English;

use crate::Code;
use serde::Serialize;

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Fault {
    Argument(ArgumentFault),
    Board(BoardFault),
    Dice(DiceFault),
    /// A fault that has no kind yet.
    Unsorted {
        code: Code,
        text: String,
    },
}

impl Fault {
    pub fn code(&self) -> Code {
        match self {
            Self::Argument(fault) => fault.code(),
            Self::Board(fault) => fault.code(),
            Self::Dice(fault) => fault.code(),
            Self::Unsorted { code, .. } => *code,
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
    Square {
        square: SquareLabel,
    },
    Card {
        deck: String,
        card: usize,
    },
    /// A place that has no kind yet.
    Unsorted {
        text: String,
    },
}

impl From<&str> for Place {
    fn from(text: &str) -> Self {
        Self::Unsorted { text: text.into() }
    }
}

impl From<&String> for Place {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}
