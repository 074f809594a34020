//! Sparse Gaussian elimination in the manner of Grassmann, Taksar and Heyman: each pivot is a sum of
//! probabilities, never a difference, so there is no cancellation. Periodic chains need no special care.

use super::graph::{Graph, Matrix, edges};
use super::vector::normalised;
use std::mem::take;

const MAX_STATES: usize = 8_000;
const MAX_ENTRIES: usize = 3_000_000;
const MAX_MULTIPLICATIONS: usize = 250_000_000;
/// Stands in for a pivot that underflows, and for the last, which is zero.
const MIN_PIVOT: f64 = 1e-180;
/// Visits are rescaled past this, so that dividing by a small pivot cannot overflow.
const MAX_VISITS: f64 = 1e100;

/// The LU factors of `I - P`, for an irreducible chain `P`.
#[derive(Default)]
pub struct Factors {
    /// Expected visits to each earlier state, on the way from a state to itself or a later one.
    lower: Matrix,
    /// Which later state a state first leads to.
    upper: Matrix,
    /// The chance of reaching a later state before coming back.
    pivots: Vec<f64>,
}

impl Factors {
    /// `None` if the chain is too large, or its factors fill in too much.
    pub(super) fn new(matrix: &Matrix) -> Option<Self> {
        if matrix.len() > MAX_STATES || matrix.entries() > MAX_ENTRIES {
            return None;
        }
        let mut factors = Self::default();
        let mut row = vec![0.0; matrix.len()];
        let mut multiplications = 0;
        for state in 0..matrix.len() {
            edges(matrix, state).for_each(|(target, p)| row[target] += p);
            multiplications += factors.add_lower_row(state, &mut row);
            factors.add_upper_row(state, &mut row);
            if multiplications > MAX_MULTIPLICATIONS || factors.entries() > MAX_ENTRIES {
                return None;
            }
        }
        Some(factors)
    }

    /// Eliminates the states before `state` from its dense `row`, and gives the multiplications made.
    fn add_lower_row(&mut self, state: usize, row: &mut [f64]) -> usize {
        let mut multiplications = 0;
        for earlier in 0..state {
            let p = take(&mut row[earlier]);
            if p > 0.0 {
                self.lower.push(earlier, p / self.pivots[earlier]);
                edges(&self.upper, earlier).for_each(|(target, share)| row[target] += p * share);
                multiplications += self.upper.row(earlier).0.len();
            }
        }
        self.lower.end_row();
        multiplications
    }

    /// Stores what is left of `row`, and clears it.
    fn add_upper_row(&mut self, state: usize, row: &mut [f64]) {
        row[state] = 0.0;
        let pivot = row[state + 1..].iter().sum::<f64>().max(MIN_PIVOT);
        for (later, entry) in row.iter_mut().enumerate().skip(state + 1) {
            let p = take(entry);
            if p > 0.0 {
                self.upper.push(later, p / pivot);
            }
        }
        self.upper.end_row();
        self.pivots.push(pivot);
    }

    pub fn entries(&self) -> usize {
        self.lower.entries() + self.upper.entries()
    }

    /// Back-substitutes from one visit to the last state.
    pub(super) fn stationary(&self) -> Vec<f64> {
        let last = self.pivots.len() - 1;
        let mut visits = vec![0.0; last + 1];
        visits[last] = 1.0;
        for state in (0..=last).rev() {
            if visits[state] > MAX_VISITS {
                visits = normalised(visits);
            }
            let here = visits[state];
            edges(&self.lower, state).for_each(|(earlier, times)| visits[earlier] += here * times);
        }
        normalised(visits)
    }

    /// Solves the Poisson equation `(I - P) h = rewards`, with `h` zero in the last state. The rewards'
    /// stationary mean must be zero.
    pub fn potential(&self, rewards: &[f64]) -> Vec<f64> {
        let mut values = rewards.to_vec();
        for state in 0..values.len() {
            values[state] += self.lower.dot(state, &values);
        }
        let last = values.len() - 1;
        values[last] = 0.0;
        for state in (0..last).rev() {
            values[state] = values[state] / self.pivots[state] + self.upper.dot(state, &values);
        }
        values
    }
}
