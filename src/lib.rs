//! Fair dice, exact odds for whatever they roll, and the long run of a board game.
//!
//! ```
//! let odds = longrun::distribution("4d6dl1")?;
//! assert_eq!(odds.outcomes.len(), 16);
//! # Ok::<(), longrun::Error>(())
//! ```
//!
//! Everything public is listed here, and keeps working in later versions.

#![warn(missing_docs)]
// What only the page uses is unreachable natively. The lint for WebAssembly still finds dead code.
#![cfg_attr(not(target_arch = "wasm32"), allow(dead_code, unused_imports))]

mod dice;
mod error;
mod random;
mod stats;

pub use dice::{
    Die, Distribution, Duel, Fate, Roll, Side, Value, Verdict, distribution, duel, exact_distribution, fairness,
    parse_duel, roll, roll_all, roll_given, roll_many,
};
pub use error::{Code, Error, Result, Span};
pub use num_bigint::BigUint;
pub use stats::Fairness;
