//! A test of the mean that holds for any dice and any number of throws, as the normal approximation does not.
//!
//! Tilt the odds by `exp(θx)` until their mean is the one seen. The chance of so high a mean is then Chernoff's bound
//! times an expectation under the tilted odds, which is that of a normal variable, give or take Berry–Esseen's error.

use std::f64::consts::TAU;

/// Shevtsova's constant for the Berry–Esseen theorem.
const BERRY_ESSEEN: f64 = 0.4748;
const MOST_STEPS: usize = 100;
/// How near the tilted mean must come, in standard errors.
const TOLERANCE: f64 = 1e-4;

pub struct MeanTest {
    pub seen: f64,
    pub expected: f64,
    /// Two-sided, and never less than the true one.
    pub p_value: f64,
}

/// `values` ascend.
pub fn test_mean(values: &[f64], probabilities: &[f64], observed: &[f64]) -> MeanTest {
    let throws: f64 = observed.iter().sum();
    // From the lowest value, so that a large offset costs no precision.
    let (lowest, span) = (values[0], values[values.len() - 1] - values[0]);
    let total =
        |weights: &[f64]| values.iter().zip(weights).map(|(x, weight)| (x - lowest) * weight).sum::<f64>();
    let (seen, expected) = ((total(observed) / throws).min(span), total(probabilities));
    let direction = (seen - expected).signum();
    let gaps: Vec<f64> = values.iter().map(|x| direction * (x - lowest - seen)).collect();
    let ln_probabilities: Vec<f64> = probabilities.iter().map(|p| p.ln()).collect();
    let p_value = (2.0 * chance_of_reaching_zero(&gaps, &ln_probabilities, throws)).min(1.0);
    MeanTest { seen: lowest + seen, expected: lowest + expected, p_value }
}

/// The odds of the gaps, tilted by `exp(θ · gap)`. Moments are about zero.
struct Tilted {
    /// The log of the moment generating function at θ.
    ln_total: f64,
    mean: f64,
    square: f64,
    absolute_cube: f64,
}

fn tilt(gaps: &[f64], ln_probabilities: &[f64], theta: f64) -> Tilted {
    let ln_weights = || gaps.iter().zip(ln_probabilities).map(|(gap, ln_p)| ln_p + theta * gap);
    let largest = ln_weights().fold(f64::MIN, f64::max);
    let [mut total, mut first, mut second, mut third] = [0.0; 4];
    for (ln_weight, gap) in ln_weights().zip(gaps) {
        let weight = (ln_weight - largest).exp();
        total += weight;
        first += weight * gap;
        second += weight * gap * gap;
        third += weight * gap * gap * gap.abs();
    }
    Tilted {
        ln_total: largest + total.ln(),
        mean: first / total,
        square: second / total,
        absolute_cube: third / total,
    }
}

/// A bound on the chance that `throws` gaps, whose mean is negative, add up to zero or more.
fn chance_of_reaching_zero(gaps: &[f64], ln_probabilities: &[f64], throws: f64) -> f64 {
    // Newton's method, kept within a bracket.
    let (mut theta, mut low, mut high) = (0.0, 0.0, f64::INFINITY);
    let mut chernoff: f64 = 1.0;
    for _ in 0..MOST_STEPS {
        let tilted = tilt(gaps, ln_probabilities, theta);
        chernoff = chernoff.min((throws * tilted.ln_total).exp());
        if tilted.mean.abs() <= TOLERANCE * (tilted.square / throws).sqrt() {
            return chernoff * sharpening(&tilted, theta, throws);
        }
        *(if tilted.mean < 0.0 { &mut low } else { &mut high }) = theta;
        let newton = theta - tilted.mean / (tilted.square - tilted.mean * tilted.mean);
        theta = if low < newton && newton < high { newton } else { low.midpoint(high) };
    }
    chernoff
}

/// How much of Chernoff's bound the true chance can be.
fn sharpening(tilted: &Tilted, theta: f64, throws: f64) -> f64 {
    let deviation = (throws * tilted.square).sqrt();
    let u = theta * deviation;
    // Sampford's upper bound on Mills's ratio.
    let if_normal = 4.0 / (3.0 * u + (u * u + 8.0).sqrt()) / TAU.sqrt();
    let error = BERRY_ESSEEN * tilted.absolute_cube / (tilted.square * deviation);
    (if_normal + 2.0 * error).min(1.0)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Value, distribution};

    /// Against the exact odds of the total, for every way to throw just two of the values.
    #[test]
    fn the_p_value_is_never_below_the_true_one() {
        for die in ["d20", "d{1,1,1,1,1,1,1,2,3,50}", "d{97x 0, 1, 2, 100}", "d{-40, 9x 0, 9x 1}"] {
            let odds = distribution(die).unwrap();
            let values: Vec<f64> = odds.outcomes.iter().filter_map(Value::number).collect();
            for throws in [1, 2, 7, 60] {
                let totals = distribution(&format!("{throws}{die}")).unwrap();
                for (other, times) in
                    (1..values.len()).flat_map(|other| (0..=throws).map(move |n| (other, n)))
                {
                    let mut observed = vec![0.0; values.len()];
                    (observed[0], observed[other]) = (f64::from(throws - times), f64::from(times));
                    let test = test_mean(&values, &odds.probabilities, &observed);
                    let total = (test.seen * f64::from(throws)).round();
                    let is_as_far = |x: f64| (x - total) * (test.seen - test.expected) >= 0.0;
                    let all = totals.outcomes.iter().filter_map(Value::number).zip(&totals.probabilities);
                    let tail: f64 = all.filter(|(x, _)| is_as_far(*x)).map(|(_, p)| p).sum();
                    let exact = (2.0 * tail).min(1.0);
                    assert!(test.p_value >= exact * (1.0 - 1e-6), "{die}, {observed:?}: {}", test.p_value);
                }
            }
        }
    }
}
