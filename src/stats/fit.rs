use serde::Serialize;
use statrs::function::gamma::checked_gamma_ur;

/// The usual rule for the chi-square approximation to hold.
const LEAST_EXPECTED: f64 = 5.0;

/// The result of Pearson's chi-square test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Fairness {
    /// How far the counts lie from those expected.
    pub chi_square: f64,
    /// The degrees of freedom. Zero means that there are too few throws to tell anything.
    pub degrees: u32,
    /// The chance that fair dice would lie at least as far out.
    pub p_value: f64,
}

/// Neighbouring outcomes are pooled until each cell expects at least five throws.
pub fn chi_square(probabilities: &[f64], seen: &[f64]) -> Fairness {
    let throws: f64 = seen.iter().sum();
    let mut cells: Vec<(f64, f64)> = vec![];
    let mut open = (0.0, 0.0);
    for (p, seen) in probabilities.iter().zip(seen) {
        open = (open.0 + p * throws, open.1 + seen);
        // A hair under, since thirty throws of a d6 must expect five of each face.
        if open.0 >= LEAST_EXPECTED - 1e-9 {
            cells.push(std::mem::take(&mut open));
        }
    }
    let [_, .., last] = cells.as_mut_slice() else {
        return Fairness { chi_square: 0.0, degrees: 0, p_value: 1.0 };
    };
    *last = (last.0 + open.0, last.1 + open.1);
    let chi_square: f64 = cells.iter().map(|(expected, seen)| (seen - expected).powi(2) / expected).sum();
    let degrees = cells.len() as u32 - 1;
    // The function is undefined at a perfect fit.
    let p_value = checked_gamma_ur(f64::from(degrees) / 2.0, chi_square / 2.0).unwrap_or(1.0);
    Fairness { chi_square, degrees, p_value }
}
