//! Gauss-Seidel sweeps, for chains too large to eliminate.

use super::{Graph, Matrix, edges, normalised};
use crate::Result;
use crate::message::BoardFault;

const TOLERANCE: f64 = 1e-13;
const MAX_WORK: f64 = 6e9;
/// Holding some mass back each sweep stops a periodic chain from going round for ever.
const HELD_BACK: f64 = 0.1;

/// Pushes each state's mass on to its successors, in order. States follow the board, so one sweep
/// carries the mass a whole lap, and what flows through a state tends to its long-run share.
pub fn stationary(matrix: &Matrix, progress: &dyn Fn(f64)) -> Result<Vec<f64>> {
    let size = matrix.len();
    let mut waiting = vec![1.0 / size as f64; size];
    let mut shares = vec![0.0; size];
    for sweep in 0..(MAX_WORK / matrix.values.len() as f64) as u32 {
        let held: Vec<f64> = waiting.iter().map(|mass| mass * HELD_BACK / (1.0 - HELD_BACK)).collect();
        let push = |state: usize| {
            let mass = std::mem::take(&mut waiting[state]);
            edges(matrix, state).for_each(|(target, p)| waiting[target] += mass * p);
            mass
        };
        let flows = normalised((0..size).map(push).collect());
        waiting = normalised(waiting.iter().zip(held).map(|(mass, held)| mass + held).collect());
        let change: f64 = flows.iter().zip(&shares).map(|(new, old)| (new - old).abs()).sum();
        shares = flows;
        if change < TOLERANCE {
            return Ok(shares);
        }
        if sweep % 16 == 0 {
            progress((change.ln() / TOLERANCE.ln()).max(0.0));
        }
    }
    Err(BoardFault::SettlesTooSlowly.into())
}
