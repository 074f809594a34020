//! What each piece of work costs, in steps. A step is about a nanosecond in WebAssembly on a laptop.
//!
//! Arithmetic on weights is costed by [`Weight::cost`](super::Weight::cost).

use crate::odds::value::Datum;

/// Visiting one node of a plan, or one step of the roller in its place.
pub const NODE: f64 = 150.0;
pub const ROLLER_STEP: f64 = 20.0;
/// Making a small object that is kept: a table, a cached result, a case.
pub const OBJECT: f64 = 400.0;
/// Setting up one pool, or one sweep.
pub const POOL: f64 = 3000.0;
/// Writing one byte of a table.
pub const BYTE: f64 = 1.5;
/// Looking at one entry of a list.
pub const VISIT: f64 = 10.0;
/// Sorting one number into place.
pub const SORT: f64 = 90.0;
/// Reducing one fraction, by a greatest common divisor in 128 bits.
pub const FRACTION: f64 = 300.0;
/// Looking up one row of numbers in a hash table.
pub const LOOK_UP: f64 = 25.0;
/// Passing a face through one gate of a sweep, and taking one source's deal of it.
pub const GATE: f64 = 60.0;
pub const DEAL: f64 = 30.0;
/// A long division, in multiplications by one word.
pub const DIVISION: f64 = 50.0;
/// The size of a small factor, such as a number of dice.
pub const WORD_BITS: f64 = 32.0;

/// Making one outcome and sorting it into place.
pub fn outcome(outcome: &Datum) -> f64 {
    match outcome {
        Datum::Number(_) => SORT,
        Datum::Text(text) => 2.0 * SORT + BYTE * text.len() as f64,
        Datum::Tuple(parts) => OBJECT + 1.5 * parts.iter().map(self::outcome).sum::<f64>(),
        Datum::Pool(members) => OBJECT + 1.5 * SORT * members.runs().len() as f64,
    }
}
