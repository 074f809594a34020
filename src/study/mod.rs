//! The figures that the page draws: binned charts, bands, comparisons. None of this is public.

pub mod board;
pub mod chart;
pub mod compare;
pub mod dice;
pub mod fairness;
pub mod form;
pub mod lesson;
pub mod line;
pub mod live;
pub mod luck;
pub mod reach;
pub mod setup;
pub mod trials;
pub mod variation;
