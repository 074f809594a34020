//! What modifiers do to a pool, and the questions that can be asked of it.
//!
//! The roller, the odds and the checker all take these meanings from here.

mod evaluator;
mod modifier;
mod question;

pub use crate::message::{Explosion, ExplosionStyle, Keep};
pub use evaluator::{Evaluator, Order, Progress, overlap};
pub use modifier::{Counter, Modifier, Sort, Tallies, Test, any_passes};
pub use question::{Query, Question};
