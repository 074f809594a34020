//! The little of the gamma function that p-values need. A library's would add 5 kB to the page.

use std::f64::consts::TAU;

/// From here, Stirling's series is right to 1e-14.
const SERIES_FROM: f64 = 16.0;

/// What Stirling's formula leaves out of the log of `n!`, for any positive `n`.
pub fn stirling_error(n: f64) -> f64 {
    if n < SERIES_FROM {
        return stirling_error(n + 1.0) + (n + 0.5) * (1.0 / n).ln_1p() - 1.0;
    }
    let r = 1.0 / (n * n);
    (1.0 / 12.0 - r * (1.0 / 360.0 - r * (1.0 / 1260.0 - r / 1680.0))) / n
}

/// The regularised upper incomplete gamma function Q(a, x).
pub fn upper_gamma(a: f64, x: f64) -> f64 {
    // x^a e^-x / a!
    let mass = (a * (x / a).ln() + a - x - stirling_error(a)).exp() / (TAU * a).sqrt();
    let innermost_first = (1..=100 + 10 * a.sqrt() as u32).rev().map(f64::from);
    if x < a + 1.0 {
        let series = innermost_first.fold(1.0, |rest, k| 1.0 + rest * x / (a + k));
        return 1.0 - mass * series;
    }
    // Legendre's continued fraction.
    let fraction = innermost_first.fold(0.0, |rest, k| k * (k - a) / (x - a + 2.0 * k + 1.0 - rest));
    a * mass / (x - a + 1.0 - fraction)
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::function::gamma::gamma_ur;

    #[test]
    fn the_upper_tail_matches_statrs() {
        for a in [0.5, 1.0, 1.5, 2.5, 9.5, 15.5, 16.0, 499.5, 30_000.0] {
            let near_the_mean = [-3.0, -0.1, 0.0, 0.1, 3.0, 12.0].map(|z: f64| a + 1.0 + z * f64::sqrt(a));
            for x in near_the_mean.into_iter().chain([1e-6, a / 2.0, 9.0 * a]).filter(|&x| x > 0.0) {
                let wanted = gamma_ur(a, x);
                assert!((upper_gamma(a, x) - wanted).abs() <= 1e-9 * wanted + 1e-300, "Q({a}, {x})");
            }
            assert_eq!(upper_gamma(a, 0.0), 1.0);
        }
    }
}
