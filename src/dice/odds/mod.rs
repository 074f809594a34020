//! Exact odds, in big integers or in wide floats.
//!
//! `solver` interprets a program's plan. It answers a question about a pool by one of the
//! `closed_forms` where there is one, and otherwise by the `sweep`.

mod budget;
mod closed_forms;
mod cost;
mod dice_pool;
mod distribution;
mod fresh_die;
mod layouts;
mod solver;
mod sums;
mod sweep;
mod table;
mod weight;

pub use budget::Budget;
pub use closed_forms::{combine, sum_of_dice, versus};
pub use distribution::{
    Distribution, distribution, distribution_with_effort, exact_distribution, exact_distribution_with_effort,
};
pub use solver::solve;
pub use table::Odds;
pub use weight::{Weight, Wide};
