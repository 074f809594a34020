//! What can be wrong with a dice text, or with rolling it.

use super::{Fault, Misreading};
use crate::{Code, Error, Span};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DiceFault {
    NothingToRoll,
    SeveralRolls,
    /// `found` is absent where the text ends.
    Expected {
        wanted: Wanted,
        found: Option<String>,
    },
    LeftOver {
        found: String,
    },
    ForeignModifier {
        found: String,
        meaning: ForeignModifier,
    },
    SharedExplosionCap,
    UnclosedLabel,
    UnclosedText {
        quote: char,
    },
    RepeatsNotWhole,
    CopiesNotWhole,
    KeepNotWhole,
    RangeNotUpwards,
    ChainedComparison,
    BracesOnlyKeep,
    ModifiedSymbols,
    ReservedName {
        name: String,
    },
    NameTwice {
        name: String,
    },
    UnknownName {
        name: String,
    },
    NotAFunction {
        name: String,
    },
    ArgumentCount {
        name: String,
        least: usize,
        most: Option<usize>,
    },
    NeedsPool,
    NeedsDie,
    IdleTally,
    /// Each is a tuple's number of parts, or 1 for anything else.
    UnlikeTuples {
        first: usize,
        second: usize,
    },
    Contest {
        line: usize,
        wanted: ContestItem,
        found: Option<String>,
    },

    ExplodeOrUnequal,
    ExplodeOrMultiply {
        number: f64,
    },
    CountOrCompareRolls,
    NoDieCanPass,
    NoDieCanFail,
    EachDieOrTotal,
    CountOrTestTotal,
    AssignOrCompare,
    Misread {
        misreading: Misreading,
    },

    DropsEveryDie,

    TooManyCharacters,
    TooManyRolls,
    TooDeep,
    TooManyTerms,
    TooManyModifiers,
    TooManySteps,
    OverMaxDice {
        most: u32,
    },
    RecordTooLarge,
    BulkTooLong,
    BulkTooVaried,
    BoardDiceTooMany,
    BoardDiceTooVaried,

    NoD20,
    NoDamageDice,
    /// `place` counts from 1.
    DrawMissing {
        place: usize,
        die: String,
        faces: u32,
    },
    DrawImpossible {
        place: usize,
        draw: u32,
        die: String,
        faces: u32,
    },
    DrawsLeftOver {
        used: usize,
        given: usize,
    },
    BoardDiceNotWhole {
        outcome: String,
    },
}

/// What should have come next in a text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Wanted {
    Symbol { symbol: &'static str },
    Term,
    Name,
    Number,
    Test,
    Sides,
    Face,
}

/// What a modifier means in the roller that has it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ForeignModifier {
    Fumbles,
    CountEven,
    CountOdd,
    Margin,
    ShowMatches,
    CountMatches,
    Unique,
    UniqueOnce,
    RerollAndAdd,
    DropFaces,
}

/// What should have come next in a contest.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ContestItem {
    Count { is_alice: bool, most: u32 },
    Faces { is_alice: bool, die: u32, of: u32, most: u32 },
    End { alices: u32, bobs: u32 },
}

impl DiceFault {
    pub fn at(self, span: Span) -> Error {
        Error::from(self).at(span)
    }

    pub fn code(&self) -> Code {
        use DiceFault::*;
        match self {
            NothingToRoll
            | SeveralRolls
            | Expected { .. }
            | LeftOver { .. }
            | ForeignModifier { .. }
            | SharedExplosionCap
            | UnclosedLabel
            | UnclosedText { .. }
            | RepeatsNotWhole
            | CopiesNotWhole
            | KeepNotWhole
            | RangeNotUpwards
            | ChainedComparison
            | BracesOnlyKeep
            | ModifiedSymbols
            | ReservedName { .. }
            | NameTwice { .. }
            | UnknownName { .. }
            | NotAFunction { .. }
            | ArgumentCount { .. }
            | NeedsPool
            | NeedsDie
            | IdleTally
            | Contest { .. } => Code::Syntax,
            ExplodeOrUnequal
            | ExplodeOrMultiply { .. }
            | CountOrCompareRolls
            | NoDieCanPass
            | NoDieCanFail
            | EachDieOrTotal
            | CountOrTestTotal
            | AssignOrCompare
            | Misread { .. } => Code::Ambiguous,
            UnlikeTuples { .. } | DropsEveryDie => Code::NoValue,
            TooManyCharacters
            | TooManyRolls
            | TooDeep
            | TooManyTerms
            | TooManyModifiers
            | TooManySteps
            | OverMaxDice { .. }
            | RecordTooLarge
            | BulkTooLong
            | BulkTooVaried
            | BoardDiceTooMany
            | BoardDiceTooVaried => Code::Limit,
            NoD20
            | NoDamageDice
            | DrawMissing { .. }
            | DrawImpossible { .. }
            | DrawsLeftOver { .. }
            | BoardDiceNotWhole { .. } => Code::Argument,
        }
    }
}

impl From<DiceFault> for Error {
    #[cold]
    fn from(fault: DiceFault) -> Self {
        Self::of(Fault::Dice(fault))
    }
}
