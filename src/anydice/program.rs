//! A program as instructions for a stack machine, so that deep recursion needs none of the host's stack.

use super::library::Builtin;
use super::operators::{Operator, Prefix};
use crate::Span;

/// A variable, by its place in `Program::variables`.
pub type Slot = usize;
/// A place in `Program::code`.
pub type Address = usize;

/// It stands in a function's name for each argument.
pub const GAP: &str = "…";

#[derive(Default)]
pub struct Program {
    pub code: Vec<Instruction>,
    /// Where in the text each instruction comes from.
    pub spans: Vec<Span>,
    pub variables: Vec<String>,
    /// Each name that is defined or called, such as `highest … of …`.
    pub function_names: Vec<String>,
    /// The library's, and then each definition in the text.
    pub functions: Vec<Function>,
    /// What follows each `named`.
    pub captions: Vec<Vec<Piece>>,
    pub literal_count: usize,
}

/// Operands are taken off the stack, and results are put on it.
#[derive(Clone, Copy)]
pub enum Instruction {
    Number(i64),
    Load(Slot),
    Store(Slot),
    Prefix(Prefix),
    Binary(Operator),
    StartSequence,
    /// In place of `StartSequence`, for one that never changes. Once that has been kept, this gives it and jumps.
    RecallLiteral {
        literal: usize,
        end: Address,
    },
    KeepLiteral(usize),
    /// Adds an item to the sequence beneath it: a value or the two ends of a range, and perhaps a number of copies.
    Append {
        is_range: bool,
        has_copies: bool,
    },
    Jump(Address),
    JumpUnless(Address),
    /// Above the sequence of a loop, puts the number of its members that have been visited.
    StartLoop,
    /// Gives the loop's next member, or else ends the loop and jumps.
    NextOr(Address),
    Define {
        function: usize,
    },
    Call {
        name: usize,
    },
    Return,
    ReturnNothing,
    Output {
        caption: Option<usize>,
    },
    SetHighestFirst(bool),
    SetExplodeDepth,
    SetFunctionDepth,
}

pub struct Function {
    pub name: usize,
    pub parameters: Vec<Kind>,
    pub body: Body,
}

pub enum Body {
    Builtin(Builtin),
    Written { start: Address, slots: Vec<Slot> },
}

/// What a parameter expects.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Any,
    Number,
    Sequence,
    Dice,
}

pub enum Piece {
    Text(String),
    Variable(Slot),
}
