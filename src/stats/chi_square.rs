//! Pearson's chi-square test of goodness of fit.

use super::gamma::upper_gamma;

/// The usual rule for the chi-square approximation to hold.
const LEAST_EXPECTED: f64 = 5.0;
/// Allows for rounding, so that thirty throws of a d6 expect five of each face.
const ROUNDING: f64 = 1e-9;

pub struct ChiSquare {
    pub statistic: f64,
    pub degrees: u32,
    pub p_value: f64,
}

/// A run of neighbouring outcomes, counted together.
#[derive(Default)]
struct Cell {
    expected: f64,
    observed: f64,
}

/// Tests the `observed` count of each outcome against its probability.
pub fn chi_square(probabilities: &[f64], observed: &[f64]) -> ChiSquare {
    let cells = pooled(probabilities, observed);
    if cells.len() < 2 {
        return ChiSquare { statistic: 0.0, degrees: 0, p_value: 1.0 };
    }
    let term = |cell: &Cell| (cell.observed - cell.expected).powi(2) / cell.expected;
    let statistic: f64 = cells.iter().map(term).sum();
    let degrees = cells.len() as u32 - 1;
    let p_value = upper_gamma(f64::from(degrees) / 2.0, statistic / 2.0);
    ChiSquare { statistic, degrees, p_value }
}

/// Pools neighbouring outcomes until each cell expects enough throws. The last cell takes any left over.
fn pooled(probabilities: &[f64], observed: &[f64]) -> Vec<Cell> {
    let throws: f64 = observed.iter().sum();
    let mut cells = vec![];
    let mut open = Cell::default();
    for (probability, count) in probabilities.iter().zip(observed) {
        open.expected += probability * throws;
        open.observed += count;
        if open.expected >= LEAST_EXPECTED - ROUNDING {
            cells.push(std::mem::take(&mut open));
        }
    }
    if let Some(last) = cells.last_mut() {
        last.expected += open.expected;
        last.observed += open.observed;
    }
    cells
}
