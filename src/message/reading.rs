//! What a program does, as a tree of phrases that any language can word.

use serde::Serialize;

/// Things to do, in order.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Instruction {
    Roll {
        members: MembersPhrase,
        modifiers: Vec<ModifierPhrase>,
    },
    Take {
        quantity: Quantity,
    },
    Calculate {
        first: Box<Instruction>,
        operations: Vec<Operation>,
    },
    /// Score 1 or 0.
    Score {
        condition: Clause,
    },
    Choose {
        branches: Vec<Branch>,
        otherwise: Box<Instruction>,
    },
    /// Set apart, so that it is clear where it ends.
    Aside {
        instruction: Box<Instruction>,
    },
    Labelled {
        instruction: Box<Instruction>,
        label: String,
    },
    Declare {
        declaration: Box<DeclarationPhrase>,
        next: Box<Instruction>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Branch {
    pub condition: Clause,
    pub result: Instruction,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DeclarationPhrase {
    Let { names: Vec<String>, value: Quantity },
    Given { names: Vec<String>, value: Quantity, condition: Clause },
    While { names: Vec<String>, value: Quantity, condition: Clause, step: Quantity },
    Define { name: String, parameters: Vec<String>, body: Quantity },
}

/// A value, as a noun.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Quantity {
    Number {
        value: f64,
    },
    Text {
        text: String,
    },
    Name {
        name: String,
    },
    Call {
        name: String,
        arguments: Vec<Quantity>,
    },
    Tuple {
        parts: Vec<Quantity>,
    },
    Labelled {
        quantity: Box<Quantity>,
        label: String,
    },
    Pool {
        members: Box<MembersPhrase>,
    },
    /// What comes of following the instruction.
    Result {
        instruction: Box<Instruction>,
    },
    Calculation {
        first: Box<Quantity>,
        operations: Vec<Operation>,
    },
    Negative {
        of: Box<Quantity>,
    },
    Absolute {
        of: Box<Quantity>,
    },
    RoundedDown {
        of: Box<Quantity>,
    },
    RoundedUp {
        of: Box<Quantity>,
    },
    Rounded {
        of: Box<Quantity>,
    },
    Least {
        among: Vec<Quantity>,
    },
    Greatest {
        among: Vec<Quantity>,
    },
    Size {
        pool: Box<Quantity>,
    },
    Count {
        pool: Box<Quantity>,
        test: Box<FaceTest>,
    },
    Highest {
        pool: Box<Quantity>,
        amount: Box<Quantity>,
    },
    Lowest {
        pool: Box<Quantity>,
        amount: Box<Quantity>,
    },
    Ranks {
        pool: Box<Quantity>,
        ranks: Vec<Quantity>,
    },
    Matches {
        pool: Box<Quantity>,
    },
    Straight {
        pool: Box<Quantity>,
    },
    Product {
        pool: Box<Quantity>,
    },
    Beats {
        pool: Box<Quantity>,
        other: Box<Quantity>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Operation {
    pub arithmetic: Arithmetic,
    pub operand: Quantity,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Arithmetic {
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Modulo,
    Power,
}

/// Something that holds or does not.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Clause {
    Compare { left: Quantity, relation: Relation, right: Quantity },
    NotZero { quantity: Quantity },
    All { clauses: Vec<Clause> },
    Any { clauses: Vec<Clause> },
    Not { clause: Box<Clause> },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

/// What a pool is made of.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum MembersPhrase {
    Dice { count: Quantity, die: DiePhrase },
    Draw { count: Quantity, die: DiePhrase },
    Faces { die: DiePhrase },
    Deal { count: Quantity, pool: Quantity },
    Totals { items: Vec<ItemPhrase> },
    Pooled { pools: Vec<Quantity> },
    Each { name: String, source: Quantity, condition: Option<Clause>, body: Quantity },
    Range { first: Quantity, last: Quantity },
    Sets { pool: Quantity },
    Without { pool: Quantity, other: Quantity },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum DiePhrase {
    Fixed { notation: String },
    Rolled { sides: Quantity },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct ItemPhrase {
    pub repeats: Option<Quantity>,
    pub item: Quantity,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum ModifierPhrase {
    Keep { keep: Keep, amount: u32 },
    Reroll { tests: Vec<FaceTest>, once: bool },
    Explode { explosion: Explosion, test: FaceTest },
    Raise { bound: f64 },
    Lower { bound: f64 },
    Sort { upwards: bool },
    Count { test: FaceTest, succeeds: bool },
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct FaceTest {
    pub relation: Relation,
    /// Absent for the die's top face.
    pub threshold: Option<Quantity>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum Keep {
    Highest,
    Lowest,
    Middle,
    AllButLowest,
    AllButHighest,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Explosion {
    pub style: ExplosionStyle,
    /// The most extra throws that one die may set off.
    pub most: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub enum ExplosionStyle {
    AddDie,
    Compound,
    Penetrate,
}
