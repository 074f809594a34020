//! Gauss-Seidel sweeps, for chains too large to eliminate.

use super::graph::{Graph, Matrix, edges};
use super::vector::{distance, normalised};

/// The L1 change between sweeps at which they stop. It is no bound on the error.
const TOLERANCE: f64 = 1e-13;
const MAX_MULTIPLICATIONS: f64 = 6e9;
/// The share of mass that each sweep leaves in place, without which a periodic chain would oscillate.
const DAMPING: f64 = 0.1;
const SWEEPS_PER_REPORT: u32 = 16;

/// The stationary distribution, or `None` if the budget runs out. It converges fastest where most
/// transitions lead to a later state.
pub fn stationary(matrix: &Matrix, progress: &dyn Fn(f64)) -> Option<Vec<f64>> {
    let size = matrix.len();
    let max_sweeps = (MAX_MULTIPLICATIONS / matrix.entries() as f64) as u32;
    let mut mass = vec![1.0 / size as f64; size];
    let mut shares = vec![0.0; size];
    for sweeps_done in 0..max_sweeps {
        let held: Vec<f64> = mass.iter().map(|mass| mass * DAMPING / (1.0 - DAMPING)).collect();
        let flows = normalised(sweep(matrix, &mut mass));
        mass = normalised(mass.iter().zip(held).map(|(moved, held)| moved + held).collect());
        let change = distance(&flows, &shares);
        shares = flows;
        if change < TOLERANCE {
            return Some(shares);
        }
        if sweeps_done % SWEEPS_PER_REPORT == 0 {
            progress((change.ln() / TOLERANCE.ln()).max(0.0));
        }
    }
    None
}

/// Pushes each state's mass on to its successors, in order, and gives the flow through each state.
fn sweep(matrix: &Matrix, mass: &mut [f64]) -> Vec<f64> {
    let push = |state: usize| {
        let flow = std::mem::take(&mut mass[state]);
        edges(matrix, state).for_each(|(target, p)| mass[target] += flow * p);
        flow
    };
    (0..matrix.len()).map(push).collect()
}
