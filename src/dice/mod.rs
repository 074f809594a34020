//! Text to syntax tree, and from there to a roll, exact odds or a reading in words.

mod bulk;
mod contest;
mod distribution;
mod duel;
mod faces;
mod fairness;
mod odds;
pub mod parse;
mod pool;
mod reading;
mod record;
mod roll;
mod roller;
mod scalar;
mod syntax;
mod throws;
mod value;

pub use bulk::roll_many;
pub use contest::parse_duel;
pub use distribution::{Distribution, distribution, exact_distribution};
#[cfg(target_arch = "wasm32")]
pub use duel::argued;
pub use duel::{Duel, Fighter, Side, Verdict, duel};
pub use fairness::fairness;
pub use odds::{Budget, Weight};
pub use reading::reading;
pub use record::{Die, Fate};
pub use roll::{Roll, roll, roll_all, roll_given};
pub use syntax::Program;
pub use throws::{BoardDice, Throw};
pub use value::Value;
