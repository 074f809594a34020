//! A checked program: names are resolved to slots, definitions are written out, and every expression
//! has a type. Rolling, exact odds, the reading and the key all interpret this one form.

mod key;
mod lumping;
mod plain_sum;
mod plan;
mod sinking;
mod traits;
mod tree;
mod types;

pub use plain_sum::PlainSum;
pub use plan::{Facts, Plan};
pub use tree::*;
pub use types::Type;

use super::Text;
use crate::Span;
use crate::message::Note;

pub struct Program {
    pub body: Node,
    /// How many slots its names take.
    pub slots: usize,
    /// Whether it has a `given` or a `while`, and so might never end.
    pub repeats_until: bool,
    pub notes: Vec<Note>,
    /// The whole line, rewritten for each other meaning that the notes name.
    pub alternatives: Vec<String>,
    pub span: Span,
}

pub struct Line {
    pub repeats: u32,
    pub programs: Vec<Program>,
    /// The text, with its comments blanked out.
    pub code: Text,
}
