//! The exact binomial test of the outcome whose count is the most surprising.

use super::gamma::stirling_error;
use std::f64::consts::TAU;

/// After this many terms, the rest of a tail is bounded by a geometric series.
const MOST_TERMS: u32 = 1000;
const NEGLIGIBLE: f64 = 1e-12;

pub struct Extreme {
    pub place: usize,
    /// At least the chance that some outcome's count would be as surprising, in either direction.
    pub p_value: f64,
}

pub fn most_extreme(probabilities: &[f64], observed: &[f64], throws: f64) -> Extreme {
    let ln_tails = probabilities.iter().zip(observed).map(|(&p, &hits)| ln_nearer_tail(hits, throws, p));
    let (place, ln_least) = ln_tails.enumerate().min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or((0, 0.0));
    let least = ln_least.exp();
    // Bonferroni's sum, less what cannot happen (Tarone): a rare outcome can hardly come up, or be missed.
    let chance_of_as_little = |&p: &f64| {
        let too_often = least.min(throws * p);
        let could_be_too_seldom = ln_lower_tail(0.0, throws, p, 1.0 - p) <= ln_least + NEGLIGIBLE;
        too_often + if could_be_too_seldom { least } else { 0.0 }
    };
    let p_value = probabilities.iter().map(chance_of_as_little).sum::<f64>().min(1.0);
    // A count at its median is no surprise, and the sum above only covers tails beyond the mean.
    Extreme { place, p_value: if least < 0.5 { p_value } else { 1.0 } }
}

/// The log of the chance of as few hits or fewer, or of as many or more if they are above their mean.
fn ln_nearer_tail(hits: f64, throws: f64, p: f64) -> f64 {
    if hits <= throws * p {
        ln_lower_tail(hits, throws, p, 1.0 - p)
    } else {
        ln_lower_tail(throws - hits, throws, 1.0 - p, p)
    }
}

/// For `hits` up to their mean. `q` is `1 - p`, which would lose a tiny `q` to rounding.
fn ln_lower_tail(hits: f64, throws: f64, p: f64, q: f64) -> f64 {
    let ratio_below = |hits: f64| hits * q / ((throws - hits + 1.0) * p);
    let (mut lowest, mut term, mut sum) = (hits, 1.0, 1.0);
    while lowest > 0.0 && term > NEGLIGIBLE && hits - lowest < f64::from(MOST_TERMS) {
        term *= ratio_below(lowest);
        sum += term;
        lowest -= 1.0;
    }
    let ratio = if lowest > 0.0 { ratio_below(lowest) } else { 0.0 };
    let rest = term * ratio / (1.0 - ratio);
    (ln_mass(hits, throws, p, q) + (sum + rest).ln()).min(0.0)
}

/// The binomial mass in Loader's saddle-point form, in which huge factorials do not cancel.
fn ln_mass(hits: f64, throws: f64, p: f64, q: f64) -> f64 {
    let misses = throws - hits;
    if hits == 0.0 {
        return throws * q.ln();
    }
    if misses == 0.0 {
        return throws * p.ln();
    }
    let deviance = hits * (hits / (throws * p)).ln() + misses * (misses / (throws * q)).ln();
    let correction = stirling_error(throws) - stirling_error(hits) - stirling_error(misses);
    correction - deviance - (TAU * hits * misses / throws).ln() / 2.0
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{Binomial, DiscreteCDF};

    #[test]
    fn tails_are_those_of_the_binomial() {
        for (p, throws) in [(0.5, 10), (0.05, 494), (1e-6, 3), (0.9, 200), (1.0 / 6.0, 3000)] {
            let binomial = Binomial::new(p, throws).unwrap();
            for hits in 0..=throws {
                let is_low = hits as f64 <= p * throws as f64;
                let wanted = if is_low { binomial.cdf(hits) } else { binomial.sf(hits - 1) };
                let tail = ln_nearer_tail(hits as f64, throws as f64, p).exp();
                assert!((tail - wanted).abs() <= 1e-7 * wanted + 1e-300, "{hits} of {throws} at {p}");
            }
        }
    }

    #[test]
    fn a_tail_of_a_trillion_throws_is_bounded_closely() {
        let four_deviations = 3.167e-5;
        let tail = ln_nearer_tail(5e11 + 2e6, 1e12, 0.5).exp();
        assert!(tail > four_deviations && tail < 1.1 * four_deviations, "{tail}");
    }
}
