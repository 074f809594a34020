//! Gauss-Seidel iteration, for chains too large to eliminate, and a bound on what they get wrong.
//!
//! That an iteration changes little proves nothing. But if `x` has the residual `r = x (I - P)`, and `m` holds each
//! state's mean time to hit some one state, then `x` is within `Σ |r| m` of the truth on every set of states.

use super::forecast::{Forecast, Sample};
use super::graph::{Graph, Matrix, edges};
use super::vector::{distance, largest, normalised};

/// Once an iteration changes less than this, they go on only while they still gain on rounding.
const SETTLED: f64 = 1e-13;
/// A round has stalled if it leaves this share of the change.
const STALLED: f64 = 0.999;
/// The share of the old values that each iteration keeps, without which a periodic chain would oscillate.
const DAMPING: f64 = 0.1;
/// Mass that starts out even can drain at a steady pace. Any slower than this, and it would outlast the budget.
const MAX_TRAVEL: f64 = 0.04;
const ITERATIONS_PER_ROUND: usize = 16;
/// The relative error allowed for in a transition's probability and in the sums over it.
const ROUNDING: f64 = 2.0 * f64::EPSILON;

/// The stationary distribution, and a bound on the error in any sum of its entries. `None` if either takes
/// more than `multiplications`. It converges fastest where most transitions lead to a later state.
pub fn stationary(matrix: &Matrix, multiplications: f64, progress: &dyn Fn(f64)) -> Option<(Vec<f64>, f64)> {
    let rounds = (multiplications / matrix.entries() as f64) as usize / ITERATIONS_PER_ROUND;
    let shares = estimate(matrix, rounds, &|done| progress(done * 0.7))?;
    let times = hitting_times(matrix, &shares, rounds / 2)?;
    let mut residuals = shares.clone();
    for (state, share) in shares.iter().enumerate() {
        edges(matrix, state).for_each(|(target, p)| residuals[target] -= share * p);
    }
    let errors =
        (0..shares.len()).map(|state| (residuals[state].abs() + ROUNDING * shares[state]) * times[state]);
    let error = errors.sum();
    Some((shares, error))
}

fn estimate(matrix: &Matrix, rounds: usize, progress: &dyn Fn(f64)) -> Option<Vec<f64>> {
    let mut mass = vec![1.0 / matrix.len() as f64; matrix.len()];
    let mut flows = mass.clone();
    let mut last_change = f64::INFINITY;
    let mut forecast = Forecast::new(SETTLED, MAX_TRAVEL);
    for round in 1..=rounds {
        let mut change = 0.0;
        for _ in 0..ITERATIONS_PER_ROUND {
            let before = mass.clone();
            for state in 0..matrix.len() {
                let flow = std::mem::take(&mut mass[state]);
                for (target, p) in edges(matrix, state) {
                    mass[target] += flow * p;
                }
                flows[state] = flow;
            }
            // A long row adds up to 1 only within rounding, and the leak would look like change without end.
            mass = normalised(mass);
            change = distance(&mass, &before);
            damp(&mut mass, &before);
        }
        if change < f64::EPSILON || (change < SETTLED && change > STALLED * last_change) {
            return Some(normalised(flows));
        }
        let spent = round as f64 / rounds as f64;
        if forecast.is_due(spent) && forecast.rules_out(Sample { spent, change, mass: mass.clone() }) {
            return None;
        }
        last_change = change;
        progress((change.ln() / f64::EPSILON.ln()).max(0.0));
    }
    None
}

/// Upper bounds on the mean time from each state to the likeliest.
///
/// Any `h` that falls by at least 1 in a step from every other state gives such bounds, however it was found. The
/// potential of a reward of 1 a step, paid back at the goal, is one, and iterating finds it as fast as the chain mixes.
fn hitting_times(matrix: &Matrix, shares: &[f64], rounds: usize) -> Option<Vec<f64>> {
    let goal = largest(shares);
    let reward = |state| if state == goal { 1.0 - 1.0 / shares[goal] } else { 1.0 };
    let mut potentials = vec![0.0; matrix.len()];
    for _ in 0..rounds {
        for _ in 0..ITERATIONS_PER_ROUND {
            let before = potentials.clone();
            for state in (0..matrix.len()).rev() {
                potentials[state] = reward(state) + matrix.dot(state, &potentials);
            }
            damp(&mut potentials, &before);
        }
        let fall = |state: usize| {
            potentials[state] - matrix.dot(state, &potentials) - ROUNDING * potentials[state].abs()
        };
        if (0..matrix.len()).all(|state| state == goal || fall(state) >= 0.5) {
            return Some(potentials.iter().map(|potential| 2.0 * (potential - potentials[goal])).collect());
        }
    }
    None
}

fn damp(values: &mut [f64], before: &[f64]) {
    for (value, before) in values.iter_mut().zip(before) {
        *value += DAMPING * (before - *value);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Two rings of `size` states. The first state of each crosses to the other ring with the chance given.
    fn two_rings(size: usize, leaks: [f64; 2]) -> Matrix {
        let mut matrix = Matrix::default();
        for state in 0..2 * size {
            let (ring, place) = (state / size, state % size);
            let leak = if place == 0 { leaks[ring] } else { 0.0 };
            matrix.push((1 - ring) * size, leak);
            for step in [1, 2] {
                matrix.push(ring * size + (place + step) % size, (1.0 - leak) / 2.0);
            }
            matrix.end_row();
        }
        matrix
    }

    #[test]
    fn the_bound_holds_however_slowly_a_chain_mixes() {
        for size in [3, 10] {
            for exponent in 1..24 {
                let leak = 0.1_f64.powi(exponent);
                let answer = stationary(&two_rings(size, [leak, 3.0 * leak]), 1e7, &|_| {});
                assert!(exponent > 2 || answer.as_ref().is_some_and(|&(_, error)| error < 1e-10), "{leak}");
                let Some((shares, error)) = answer else { continue };
                // The flows across balance, and a ring's other states share what its first one sends on.
                let [first, second] =
                    [leak, 3.0 * leak].map(|leak| (1.0 + (size - 1) as f64 * (1.0 - leak)) / leak);
                let gap = (shares[..size].iter().sum::<f64>() - first / (first + second)).abs();
                assert!(gap <= error, "{leak}: {gap} against {error}");
            }
        }
    }
}
