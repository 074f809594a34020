//! Goodness of fit, and error bands.

mod bands;
mod chi_square;
mod extreme;
mod fit;
mod gamma;
mod mean;

pub use bands::{binomial_band, highest_chance, margin};
pub use fit::{Cause, Fairness, Fit};
