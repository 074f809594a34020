//! What can be wrong with a board, or with playing it.

use super::Fault;
use crate::{Code, Error};
use serde::Serialize;

/// Why a board, or the options for it, were refused. The square or card at fault is the error's `Place`.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoardFault {
    // The file as a whole.
    /// `parser_message` is the JSON parser's own English.
    BoardNotJson {
        line: usize,
        column: usize,
        parser_message: String,
    },
    BoardNotAnObject,
    BoardTooLarge {
        megabytes: usize,
    },
    UnknownBoardFormat {
        format: String,
        known: u64,
    },
    TooFewSquares {
        squares: usize,
        least: usize,
        most: usize,
    },
    TooManySquares {
        squares: usize,
        least: usize,
        most: usize,
    },
    JailOffBoard {
        jail: usize,
        last: usize,
    },

    // A square, a deck or a card.
    BadColor,
    BadRents,
    NegativeMoney,
    MoveAndDraw,
    UnknownDeck {
        deck: String,
    },
    NoJailToSendTo,
    MoveOffBoard {
        to: usize,
        last: usize,
    },
    EmptyGroup {
        group: String,
    },
    EmptyDeck {
        deck: String,
    },
    TooManyCards {
        deck: String,
        most: usize,
    },
    NoCopies,

    // The options, and the rules, which the options or the file may set.
    UnknownPreset {
        name: String,
    },
    TooManyDoubles {
        doubles: u32,
        most: u32,
        in_options: bool,
    },
    DoublesWithoutJail {
        doubles: u32,
        in_options: bool,
    },
    UnknownPile {
        deck: String,
    },
    BadPile {
        deck: String,
        last: usize,
    },
    MonopolyFaces {
        faces: u32,
        least: usize,
        most: usize,
    },
    NotARace,

    // Play that never ends.
    EndlessMoves,
    EndlessRace,
    EndlessTurn,

    // More than can be solved.
    TooManyPileStates {
        most: usize,
    },
    TooManyTransitions {
        most: usize,
    },
    TooManyRollsToFollow,
    TooManyTurnsToFollow,
    SettlesTooSlowly,
}

impl BoardFault {
    pub fn code(&self) -> Code {
        match self {
            Self::BoardNotJson { .. }
            | Self::BoardNotAnObject
            | Self::UnknownBoardFormat { .. }
            | Self::TooFewSquares { .. }
            | Self::JailOffBoard { .. }
            | Self::BadColor
            | Self::BadRents
            | Self::NegativeMoney
            | Self::MoveAndDraw
            | Self::UnknownDeck { .. }
            | Self::NoJailToSendTo
            | Self::MoveOffBoard { .. }
            | Self::EmptyGroup { .. }
            | Self::EmptyDeck { .. }
            | Self::NoCopies
            | Self::TooManyDoubles { in_options: false, .. }
            | Self::DoublesWithoutJail { in_options: false, .. }
            | Self::EndlessMoves
            | Self::EndlessRace => Code::Board,
            Self::UnknownPreset { .. }
            | Self::TooManyDoubles { in_options: true, .. }
            | Self::DoublesWithoutJail { in_options: true, .. }
            | Self::UnknownPile { .. }
            | Self::BadPile { .. }
            | Self::MonopolyFaces { .. }
            | Self::NotARace
            | Self::EndlessTurn => Code::Argument,
            Self::BoardTooLarge { .. }
            | Self::TooManySquares { .. }
            | Self::TooManyCards { .. }
            | Self::TooManyPileStates { .. }
            | Self::TooManyTransitions { .. } => Code::Limit,
            Self::TooManyRollsToFollow | Self::TooManyTurnsToFollow | Self::SettlesTooSlowly => Code::Budget,
        }
    }
}

impl From<BoardFault> for Error {
    fn from(fault: BoardFault) -> Self {
        Self::of(Fault::Board(fault))
    }
}

/// The kind of a warning: something about a playable board that its designer may not have meant.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Concern {
    Unreachable { square: SquareLabel },
    IgnoredFinish { square: SquareLabel },
    Trap { square: SquareLabel, size: usize },
    UnusedDeck { deck: String },
}

impl Concern {
    pub fn square(&self) -> Option<usize> {
        match self {
            Self::Unreachable { square } | Self::IgnoredFinish { square } | Self::Trap { square, .. } => {
                Some(square.index)
            }
            Self::UnusedDeck { .. } => None,
        }
    }
}

/// How a message refers to a square.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct SquareLabel {
    pub index: usize,
    pub name: Option<String>,
}
