//! The English catalogue, which the libraries' `message`, `reading` and `notes` come from.

mod anydice;
mod argument;
mod board;
mod dice;
mod note;
mod odds;
mod reading;

use super::{Fault, Place};

/// A message that can be worded in English.
pub trait English {
    fn english(&self) -> String;
}

impl English for Fault {
    fn english(&self) -> String {
        match self {
            Self::AnyDice(fault) => fault.english(),
            Self::Argument(fault) => fault.english(),
            Self::Board(fault) => fault.english(),
            Self::Dice(fault) => fault.english(),
            Self::Odds(fault) => fault.english(),
        }
    }
}

impl English for Place {
    fn english(&self) -> String {
        match self {
            Self::FirstSide => "First side".into(),
            Self::SecondSide => "Second side".into(),
            Self::BoardDice => "The dice".into(),
            Self::Square { square } => square.english(),
            Self::Card { deck, card } => format!("Card {card} of the deck “{deck}”"),
            Self::Line { line } => format!("Line {line}"),
        }
    }
}
