//! The dice language. A text goes through `syntax` and `check` to a `program`, which `roll`, `solve`
//! and `reading` each interpret.

mod board_dice;
mod check;
mod compiled;
mod distribution;
mod duel;
mod ending;
mod fairness;
mod program;
mod reading;
mod roll;
mod solve;
mod syntax;
mod value;

pub use board_dice::{BoardDice, PlainDie, Throw};
pub use check::compile_line;
pub use compiled::Compiled;
pub use distribution::{
    Absence, Distribution, distribution, distribution_with_effort, exact_distribution,
    exact_distribution_with_effort,
};
pub use duel::{Argument, Duel, Side, Verdict, contenders, duel, parse_duel, settle};
pub use fairness::fairness;
pub use program::PlainSum;
pub use reading::reading;
pub use roll::{Batch, Cases, Die, Fate, Roll, Subtotal, roll, roll_all, roll_given, roll_many};
#[cfg(target_arch = "wasm32")]
pub use roll::{
    DieDetails, RecordedDie, RecordedRoll, Replay, Stretches, record, record_all, record_given, replay,
};
pub use syntax::{Boost, Text, boosted};
pub use value::Value;
