//! Fair dice, exact odds for whatever they roll, and the long run of a board game.
//!
//! ```
//! let odds = longrun::distribution("4d6dl1")?;
//! assert_eq!(odds.outcomes.len(), 16);
//! assert_eq!(longrun::monopoly_odds(4)?, "101524");
//! # Ok::<(), longrun::Error>(())
//! ```
//!
//! Everything public is listed here, and keeps working in later versions.

#![warn(missing_docs)]

mod anydice;
mod board;
mod dice;
mod error;
mod json;
mod markov;
mod message;
mod odds;
mod random;
mod sort;
mod stats;
#[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page calls it, through `wasm`"))]
mod study;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use anydice::{AnyDiceOutput, AnyDiceRun, run_anydice, run_anydice_with_effort};
pub use board::public::*;
pub use dice::public::*;
pub use error::{Code, Error, Result, Span};
pub use num_bigint::BigUint;
pub use stats::Fairness;
