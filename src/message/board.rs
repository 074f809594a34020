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
        known: u32,
    },
    UnknownMoveDeck {
        deck: String,
    },
    /// On a board that moves by cards. `key` is a key, or the move `throw`.
    NeedsDice {
        key: &'static str,
        in_options: bool,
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
    BadTimes {
        times: u32,
        most: u32,
    },
    TooManyMisses {
        misses: u32,
        most: u32,
    },
    NoTotalToLeaveOn,
    ImpossibleTotal {
        total: i64,
        dice: String,
    },
    TotalWithoutDice {
        total: i64,
    },
    ImpossibleGroup {
        group: String,
    },
    ImpossibleFaces {
        faces: Vec<i64>,
        dice: String,
    },
    RepeatedFaces {
        faces: Vec<i64>,
    },
    /// A special throw, with dice that are not simply added up.
    DiceWithoutFaces {
        dice: String,
    },
    TooManySpecialThrows {
        most: usize,
        most_faces: usize,
    },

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
    ImpossibleAgainOn {
        total: i64,
        dice: String,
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
    PlayerCount {
        players: usize,
        most: usize,
    },

    // A question of reach.
    StartOffBoard {
        square: usize,
        last: usize,
    },
    TargetOffBoard {
        square: usize,
        last: usize,
    },
    NoJailToStartIn,
    PrisonerOutsideJail {
        square: usize,
        jail: usize,
    },
    RollsOrTurns,
    HorizonTooFar {
        most: u64,
    },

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
    MatrixTooLarge {
        most: usize,
    },
    MissesPileUp {
        most: u8,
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
            | Self::UnknownMoveDeck { .. }
            | Self::NeedsDice { in_options: false, .. }
            | Self::TotalWithoutDice { .. }
            | Self::ImpossibleGroup { .. }
            | Self::ImpossibleAgainOn { .. }
            | Self::BadTimes { .. }
            | Self::NoTotalToLeaveOn
            | Self::ImpossibleTotal { .. }
            | Self::ImpossibleFaces { .. }
            | Self::RepeatedFaces { .. }
            | Self::DiceWithoutFaces { .. }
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
            | Self::NeedsDice { in_options: true, .. }
            | Self::PlayerCount { .. }
            | Self::NotARace
            | Self::StartOffBoard { .. }
            | Self::TargetOffBoard { .. }
            | Self::NoJailToStartIn
            | Self::PrisonerOutsideJail { .. }
            | Self::RollsOrTurns
            | Self::EndlessTurn => Code::Argument,
            Self::BoardTooLarge { .. }
            | Self::TooManySquares { .. }
            | Self::TooManyCards { .. }
            | Self::TooManyMisses { .. }
            | Self::TooManySpecialThrows { .. }
            | Self::MissesPileUp { .. }
            | Self::HorizonTooFar { .. }
            | Self::MatrixTooLarge { .. }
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
    IgnoredStop { square: SquareLabel },
    Trap { square: SquareLabel, size: usize },
    HeldSpecialThrow { square: SquareLabel, total: i64 },
    UnusedDeck { deck: String },
}

impl Concern {
    pub fn square(&self) -> Option<usize> {
        match self {
            Self::Unreachable { square }
            | Self::IgnoredFinish { square }
            | Self::IgnoredStop { square }
            | Self::Trap { square, .. }
            | Self::HeldSpecialThrow { square, .. } => Some(square.index),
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
