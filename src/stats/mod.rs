//! Goodness of fit, and error bands.

mod bands;
mod fit;

pub use bands::{Z95, binomial_band, margin};
pub use fit::{Fairness, chi_square};
