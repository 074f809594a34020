//! Where the writer of a dice text may have meant something else.

use serde::Serialize;

/// `written` is a piece of the text, and `rewrite` what to write for the other meaning.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Note {
    CommentHidesLines,
    TensAndUnits,
    RerollRepeats,
    StrictComparison,
    MinusSubtracts { written: String },
    IdleTest { written: String },
    KeepsAll { wanted: u32 },
    CountsDice { written: String, rewrite: String },
    TestsTotal { written: String, rewrite: String },
    ComparesTotals,
    BracketMultiplies,
    NamesAreTotals,
    CriticalsCounted,
    KeepThenCount { written: String },
    KeepComesFirst,
    SortThenFailures,
    FailuresAlone,
    RolledSides,
    NumberIsFace { written: String },
    CapMultiplies { written: String },
    DecimalPoint { written: String },
    KeepsInTurn,
    GivenKeepsOuterName { name: String },
    ListIsTotal { written: String },
    TextNeverShown { text: String },
    TestNeedsNumber { written: String },
    LabelIsNoIndex { label: String },
}
