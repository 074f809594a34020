//! The rewards that a chain gathers until it is absorbed in a closed class.

use super::classes::closed_classes;
use super::elimination::Factors;
use super::graph::{Graph, Matrix, edges};
use super::vector::largest;
use super::{MAX_ITERATED_MULTIPLICATIONS, NoConvergence};
use crate::sort::ranked;
use std::cmp::Ordering;

/// The error that iteration may leave in any state's total, relative to the start's.
const TOLERANCE: f64 = 1e-13;

pub struct Absorbing {
    /// For each state, whether it is in a closed class.
    pub is_absorbed: Vec<bool>,
    start: usize,
    /// The chain with one more state, the last, to which all the absorbed ones lead.
    matrix: Matrix,
    /// Present if the chain is small enough to eliminate.
    factors: Option<Factors>,
}

impl Absorbing {
    /// `order` is as a `Solver`'s `elimination_order`.
    pub fn new(graph: &dyn Graph, start: usize, order: &dyn Fn(usize, usize) -> Ordering) -> Self {
        let end = graph.len();
        let mut is_absorbed = vec![false; end];
        for state in closed_classes(graph).into_iter().flatten() {
            is_absorbed[state] = true;
        }
        let mut matrix = Matrix::default();
        for (state, &is_absorbed) in is_absorbed.iter().enumerate() {
            if is_absorbed {
                matrix.push(end, 1.0);
            } else {
                edges(graph, state).for_each(|(target, p)| matrix.push(target, p));
            }
            matrix.end_row();
        }
        matrix.end_row();
        let mut order = ranked(end, order);
        order.push(end as u32);
        let factors = Factors::new(&matrix, &order).filter(Factors::are_accurate);
        Self { is_absorbed, start, matrix, factors }
    }

    /// For each state, the rewards to expect from there on. Each state that is visited gives its `reward`, an
    /// absorbed one only once. None may be negative.
    pub fn totals(&self, reward: &dyn Fn(usize) -> f64) -> Result<Vec<f64>, NoConvergence> {
        let mut rewards: Vec<_> = (0..self.is_absorbed.len()).map(reward).collect();
        rewards.push(0.0);
        match &self.factors {
            Some(factors) => Ok(factors.potential(&rewards)),
            None => self.iterate(&rewards),
        }
    }

    /// Gauss-Seidel iteration from below. A state's total lacks only what the share of its runs that is still
    /// `open` will gather, and that is at most the largest total.
    fn iterate(&self, rewards: &[f64]) -> Result<Vec<f64>, NoConvergence> {
        let matrix = &self.matrix;
        let mut totals = vec![0.0; matrix.len()];
        let mut open = vec![1.0; matrix.len()];
        let iterations = MAX_ITERATED_MULTIPLICATIONS as u64 / (4 * matrix.entries() as u64);
        for _ in 0..iterations {
            for state in (0..matrix.len()).rev() {
                totals[state] = rewards[state] + matrix.dot(state, &totals);
                open[state] = matrix.dot(state, &open);
            }
            let most_open = open[largest(&open)];
            let error = most_open * totals[largest(&totals)];
            if most_open < TOLERANCE && error <= TOLERANCE * totals[self.start] {
                return Ok(totals);
            }
        }
        Err(NoConvergence)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn elimination_and_iteration_both_solve_the_gamblers_ruin() {
        let mut walk = Matrix::default();
        for stake in 0..=10 {
            let next = if stake % 10 == 0 { [stake; 2] } else { [stake - 1, stake + 1] };
            next.into_iter().for_each(|next| walk.push(next, 0.5));
            walk.end_row();
        }
        let eliminated = Absorbing::new(&walk, 3, &|a, b| a.cmp(&b));
        let iterated = Absorbing { factors: None, ..Absorbing::new(&walk, 3, &|a, b| a.cmp(&b)) };
        assert!(eliminated.factors.is_some());
        for chain in [eliminated, iterated] {
            let wins = chain.totals(&|stake| f64::from(stake == 10)).ok().unwrap();
            let bets = chain.totals(&|stake| f64::from(stake % 10 != 0)).ok().unwrap();
            assert!((wins[3] - 0.3).abs() < 1e-12 && (bets[3] - 21.0).abs() < 1e-10);
        }
    }
}
