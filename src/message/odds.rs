//! Why a value, or its odds, cannot be worked out, whichever language asked.

use super::Fault;
use crate::{Code, Error, Span};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum OddsFault {
    DivisionByZero,
    ExponentNotWhole,
    TextAsNumber,
    TupleAsNumber,
    FacesNotWhole,
    CountNotWhole,
    RankNotWhole { least: u32 },
    RangeNotWhole,
    StraightNotWhole,
    RankPastPool,
    DrawsTooMany { cards: u32 },
    EndlessReroll,
    EndlessExplosion,
    EndlessLoop,
    LoopTooLong,
    GivenCannotHold,
    GivenTooRare,
    NumberTooLarge,
    TooManyDice,
    TooManyFaces,
    TextTooLong,
    OverBudget,
    TableTooLarge,
    EffortOutOfRange { most: f64 },
    ImpossibleOutcome { outcome: String },
}

impl OddsFault {
    pub fn at(self, span: Span) -> Error {
        Error::from(self).at(span)
    }

    pub fn code(&self) -> Code {
        use OddsFault::*;
        match self {
            DivisionByZero
            | ExponentNotWhole
            | TextAsNumber
            | TupleAsNumber
            | FacesNotWhole
            | CountNotWhole
            | RankNotWhole { .. }
            | RangeNotWhole
            | StraightNotWhole
            | RankPastPool
            | DrawsTooMany { .. }
            | EndlessReroll
            | EndlessExplosion
            | EndlessLoop
            | GivenCannotHold
            | GivenTooRare => Code::NoValue,
            NumberTooLarge | TooManyDice | TooManyFaces | TextTooLong | LoopTooLong => Code::Limit,
            OverBudget | TableTooLarge => Code::Budget,
            EffortOutOfRange { .. } | ImpossibleOutcome { .. } => Code::Argument,
        }
    }
}

impl From<OddsFault> for Error {
    #[cold]
    fn from(fault: OddsFault) -> Self {
        Self::of(Fault::Odds(fault))
    }
}
