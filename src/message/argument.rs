//! What can be wrong with a call: its arguments, its options, or the system's randomness.

use super::Fault;
use crate::{Code, Error};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ArgumentFault {
    NotAString,
    NotASide,
    OptionsNotAnObject,
    UnknownOption {
        name: String,
    },
    MissingOption {
        name: String,
    },
    SeedAndDraws,
    NegativeTime,
    TooLarge {
        input: Input,
    },
    /// `path` leads to the value at fault, as in `squares[3].move`, and is empty for the whole input.
    Malformed {
        input: Input,
        path: String,
        flaw: Flaw,
    },
    /// `cause` is in the system's own words.
    RandomnessFailed {
        cause: String,
    },
    NotRandom,
}

/// Which argument of a call, or which file.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Input {
    Argument,
    Options,
    Option { name: String },
    Counts,
    Faces,
    Rolls,
    Time,
    Board,
}

/// How a value differs from what its place needs.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Flaw {
    UnknownKey {
        key: String,
        known: &'static [&'static str],
    },
    MissingKey {
        key: &'static str,
    },
    UnknownChoice {
        choice: String,
        known: &'static [&'static str],
    },
    /// `found` is the value as JSON, abridged.
    WrongType {
        expected: JsonType,
        found: String,
    },
    /// It fits none of several forms.
    WrongForm,
    NotFinite,
    NotPlainData,
    Unreadable,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum JsonType {
    Null,
    Boolean,
    Number,
    Count,
    WholeNumber { least: i64, most: i64 },
    Text,
    List,
    Tuple { length: usize },
    Object,
    Choice { known: &'static [&'static str] },
}

impl ArgumentFault {
    pub fn code(&self) -> Code {
        match self {
            Self::TooLarge { .. } => Code::Limit,
            Self::Malformed { input: Input::Board, .. } => Code::Board,
            Self::RandomnessFailed { .. } | Self::NotRandom => Code::Randomness,
            _ => Code::Argument,
        }
    }
}

impl From<ArgumentFault> for Error {
    fn from(fault: ArgumentFault) -> Self {
        Self::of(Fault::Argument(fault))
    }
}
