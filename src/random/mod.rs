//! Where randomness comes from, and unbiased draws from it.

mod source;
mod uniform;

pub use source::Source;
pub use uniform::{Uniform, shuffle, spread};
