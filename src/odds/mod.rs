//! The engine of exact odds, in big integers or in wide floats. It knows no language.
//!
//! A question about a pool is answered by one of the `closed_forms` where there is one, and otherwise by the `sweep`.

mod budget;
pub mod cases;
mod closed_forms;
pub mod components;
pub mod cost;
pub mod dice_pool;
pub mod fresh_die;
pub mod numbering;
pub mod pool;
pub mod sums;
pub mod sweep;
pub mod table;
pub mod value;
mod weight;

pub use budget::Budget;
pub use closed_forms::{combine, repeated, sum_of_dice, versus};
pub use components::Group;
pub use dice_pool::ask_of_dice;
pub use table::{Odds, uncertain};
pub use weight::{Weight, Wide};
