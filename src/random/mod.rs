//! Where randomness comes from, and unbiased draws from it.

mod source;
mod uniform;
#[cfg(target_arch = "wasm32")]
mod wide_chacha;

pub use source::Source;
pub use uniform::{Uniform, shuffle, spread};
