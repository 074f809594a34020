//! Sparse Gaussian elimination in the manner of Grassmann, Taksar and Heyman: each pivot is a sum of
//! probabilities, never one minus another, so small odds stay accurate and periodic chains are no trouble.

use super::{Graph, Matrix, edges, normalised};

const MAX_STATES: usize = 8_000;
const MAX_ENTRIES: usize = 3_000_000;
const MAX_WORK: usize = 250_000_000;

/// `I - P` in triangular factors, for an irreducible chain `P`.
pub struct Factors {
    /// Expected visits to each earlier state, on the way from a state to itself or a later one.
    lower: Matrix,
    /// Which later state a state first leads to.
    upper: Matrix,
    /// The chance of reaching a later state before coming back.
    pivots: Vec<f64>,
}

impl Factors {
    /// `None` if the factors fill in too much.
    pub fn new(matrix: &Matrix) -> Option<Self> {
        let size =
            Some(matrix.len()).filter(|&size| size <= MAX_STATES && matrix.values.len() <= MAX_ENTRIES)?;
        let mut factors = Self { lower: Matrix::default(), upper: Matrix::default(), pivots: vec![] };
        let (mut row, mut work) = (vec![0.0; size], 0);
        for state in 0..size {
            edges(matrix, state).for_each(|(target, p)| row[target] += p);
            for earlier in 0..state {
                let p = std::mem::take(&mut row[earlier]);
                if p > 0.0 {
                    factors.lower.push(earlier, p / factors.pivots[earlier]);
                    edges(&factors.upper, earlier).for_each(|(target, share)| row[target] += p * share);
                    work += factors.upper.row(earlier).0.len();
                }
            }
            let pivot = row[state + 1..].iter().sum::<f64>().max(1e-180);
            for (later, p) in
                row.iter_mut().enumerate().skip(state).map(|(later, p)| (later, std::mem::take(p)))
            {
                if p > 0.0 && later > state {
                    factors.upper.push(later, p / pivot);
                }
            }
            factors.pivots.push(pivot);
            factors.lower.end_row();
            factors.upper.end_row();
            if work > MAX_WORK || factors.entries() > MAX_ENTRIES {
                return None;
            }
        }
        Some(factors)
    }

    pub fn entries(&self) -> usize {
        self.lower.values.len() + self.upper.values.len()
    }

    pub fn stationary(&self) -> Vec<f64> {
        let mut visits = vec![0.0; self.pivots.len()];
        visits[self.pivots.len() - 1] = 1.0;
        for state in (0..visits.len()).rev() {
            // The last state may be so rare that visits counted in its terms would overflow.
            if visits[state] > 1e100 {
                visits = normalised(visits);
            }
            let here = visits[state];
            edges(&self.lower, state).for_each(|(earlier, times)| visits[earlier] += here * times);
        }
        normalised(visits)
    }

    /// Solves `(I - P) h = rewards`, for rewards whose long-run mean is zero.
    pub fn potential(&self, rewards: &[f64]) -> Vec<f64> {
        let dot = |matrix: &Matrix, row: usize, values: &[f64]| {
            edges(matrix, row).map(|(i, x)| x * values[i]).sum::<f64>()
        };
        let mut values = rewards.to_vec();
        for state in 0..values.len() {
            values[state] += dot(&self.lower, state, &values);
        }
        let last = values.len() - 1;
        values[last] = 0.0;
        for state in (0..last).rev() {
            values[state] = values[state] / self.pivots[state] + dot(&self.upper, state, &values);
        }
        values
    }
}
