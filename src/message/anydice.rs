//! What there is to say about an AnyDice program. A function's `name` has `…` for each argument.

use super::Fault;
use crate::{Code, Error, Span};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnyDiceFault {
    CommentNotClosed,
    QuoteNotClosed,
    BracketNotClosed { bracket: &'static str },
    BracketNotOpened { bracket: String },
    UnknownSymbol { symbol: String },
    SymbolMisspelt { symbol: &'static str },
    SymbolNeeded { symbol: &'static str },
    ValueNeeded,
    VariableNeeded,
    OperatorNeeded,
    QuotesNeeded,
    SmallLettersNeeded { word: String },
    UnknownWord { word: String },
    ModifierOnDice,
    DecimalPoint,
    RangeOutsideBraces,
    SlashComment,
    ColonToAssign,
    CommaInCall,
    BareValue { keyword: &'static str },
    KeywordOutOfPlace { keyword: &'static str },
    InsideFunction { keyword: &'static str },
    ResultOutsideFunction,
    NotInFunctionName,
    UnknownParameterType,
    UnknownSetting,
    UnknownPositionOrder,
    Legacy,
    UnknownVariable { name: String },
    UnknownCall { name: String, similar: Option<String> },
    FunctionNotYetDefined { name: String },
    DiceAsCondition,
    SequenceAsCondition,
    DiceAsPosition,
    DiceAsNumber,
    LoopNeedsSequence,
    DepthNotPositive,
    ProgramTooLong,
    NestedTooDeeply,
    SequenceTooLong,
    CallsTooDeep,
    TooManyOutputs,
    HoldsTooMuch,
}

impl AnyDiceFault {
    pub fn at(self, span: Span) -> Error {
        Error::from(self).at(span)
    }

    pub fn code(&self) -> Code {
        use AnyDiceFault::*;
        match self {
            DiceAsCondition | SequenceAsCondition | DiceAsPosition | DiceAsNumber | LoopNeedsSequence
            | DepthNotPositive => Code::NoValue,
            ProgramTooLong | NestedTooDeeply | SequenceTooLong | CallsTooDeep | TooManyOutputs
            | HoldsTooMuch => Code::Limit,
            _ => Code::Syntax,
        }
    }
}

impl From<AnyDiceFault> for Error {
    #[cold]
    fn from(fault: AnyDiceFault) -> Self {
        Self::of(Fault::AnyDice(fault))
    }
}

/// Where the odds are AnyDice's, and perhaps not what the writer expects.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum AnyDiceNote {
    ExplodeDepthReached,
    FunctionDepthReached { name: String },
    NoResult { name: String },
}
