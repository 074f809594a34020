//! Distributions that have a formula or a quick recurrence.

mod combine;
mod keep;
mod keep_plain;
mod rank;
mod sums;

pub use combine::{combine, versus};
pub use keep::best_of;
pub use rank::one_rank;
pub use sums::{binomial, repeated, sum_of_dice};

use crate::Result;
use crate::odds::value::{Datum, Number};

/// What a kept die adds to a sum.
pub type Scorer<'a> = dyn Fn(&Datum) -> Result<Number> + 'a;
