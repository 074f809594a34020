//! Where the writer of a dice text may have meant something else, or must have.

use super::DiceFault;
use crate::{Error, Span};
use serde::Serialize;

/// `written` is a piece of the text, and `rewrite` what to write for the other meaning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    TensAndUnits { faces: u32, rewrite: String },
    SpacedCount { written: String },
    RerollRepeats,
    StrictComparison,
    HyphenSubtracts { written: String },
    MinusSubtracts { written: String },
    IdleTest { written: String },
    KeepsAll { wanted: u32 },
    CountsDice { written: String, rewrite: String },
    TestsTotal { written: String, rewrite: String },
    NamesAreTotals,
    CriticalsCounted,
    KeepComesFirst,
    RolledSides,
    NumberIsFace { written: String },
    DecimalPoint { written: String },
    GivenKeepsOuterName { name: String },
    TestNeedsNumber { written: String },
}

/// Why nobody would mean a text as it reads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum Misreading {
    TwoRolls,
    RollsJoined,
    RepeatAsComment,
    SeveralBonuses,
    IdleExplosion { written: String },
    Thousands { written: String },
    CriticalMark { written: String },
    StrictAtEnd { written: String },
    OneFace { written: String },
    KeepByTest { written: String },
    SecondKeep,
    SubtractsFailures,
    DeductsFailures,
    RerollCap { written: String },
    ExplosionCap { written: String },
    TestInLabel { label: String },
    NamedTest { written: String },
    ExtremeOfOne { name: String, function: &'static str },
    RollAsCount { name: String, function: &'static str },
    BoundOnEach { written: String },
    BareValue { written: String },
    Hyphen { written: String },
    RangeAsTally,
    RepeatAfterBracket,
    ListCompared { written: String },
    Index { label: String },
    ImpossibleText { text: String, possible: Vec<String>, has_more: bool },
}

impl Misreading {
    pub fn at(self, span: Span) -> Error {
        DiceFault::Misread { misreading: self }.at(span)
    }
}
