//! Finite Markov chains: their closed classes, stationary distributions and rewards until absorption.

mod absorbing;
mod classes;
mod elimination;
mod forecast;
mod graph;
mod iteration;
mod vector;
mod work_row;

pub use absorbing::Absorbing;
pub use classes::closed_classes;
pub use elimination::Factors;
pub use forecast::{Forecast, Sample};
pub use graph::{Graph, edges};
pub use vector::{add_scaled, distance, normalised, share};

use crate::sort::ranked;
use graph::Matrix;
use std::cmp::Ordering;
use vector::largest;

/// The budget for a chain that is too large to eliminate.
const MAX_ITERATED_MULTIPLICATIONS: f64 = 6e9;

/// No answer with a known error was found within the work budget.
pub struct NoConvergence;

/// The long run within one closed class.
pub struct SolvedClass {
    /// The chance that a run from the start is absorbed in this class.
    pub chance: f64,
    pub states: Vec<usize>,
    /// The stationary distribution over `states`.
    pub shares: Vec<f64>,
    /// A bound on the error in any sum of `shares`, plus that in any sum of the classes' chances.
    pub error: f64,
    /// Present if the class was small enough to solve by elimination.
    pub factors: Option<Factors>,
}

/// The stationary distribution of an irreducible chain.
struct Stationary {
    shares: Vec<f64>,
    /// A bound on the error in any sum of `shares`. Elimination has none beyond relative rounding.
    error: f64,
    factors: Option<Factors>,
}

pub struct Solver<'a> {
    pub graph: &'a dyn Graph,
    /// Orders two states for elimination. A good order keeps the factors sparse, and any gives the same answer.
    pub elimination_order: &'a dyn Fn(usize, usize) -> Ordering,
    /// Is called with a rough share done.
    pub progress: &'a dyn Fn(f64),
}

impl Solver<'_> {
    /// Solves each of the graph's closed `classes`.
    pub fn solve(&self, classes: &[Vec<usize>], start: usize) -> Result<Vec<SolvedClass>, NoConvergence> {
        let (chances, error_of_chances) = self.absorption(classes, start)?;
        let mut renumbered = vec![0; self.graph.len()];
        let mut solved = vec![];
        for (states, chance) in classes.iter().zip(chances) {
            for (index, &state) in states.iter().enumerate() {
                renumbered[state] = index;
            }
            let matrix = Matrix::of_rows(self.graph, states, &renumbered);
            let Stationary { shares, error, factors } = self.stationary(&matrix, states)?;
            let error = error + error_of_chances;
            solved.push(SolvedClass { chance, states: states.clone(), shares, error, factors });
        }
        Ok(solved)
    }

    /// The chance of absorption in each class, and a bound on their error. With each class contracted to one
    /// state that leads back to the start, the stationary distribution visits those states in just that proportion.
    fn absorption(&self, classes: &[Vec<usize>], start: usize) -> Result<(Vec<f64>, f64), NoConvergence> {
        const TRANSIENT: usize = usize::MAX;
        if classes.len() == 1 {
            return Ok((vec![1.0], 0.0));
        }
        // The transient states come first, then one state for each class.
        let states = self.graph.len();
        let first_class = states - classes.iter().map(Vec::len).sum::<usize>();
        let mut renumbered = vec![TRANSIENT; states];
        for (index, class) in classes.iter().enumerate() {
            for &state in class {
                renumbered[state] = first_class + index;
            }
        }
        let transient: Vec<_> = (0..states).filter(|&state| renumbered[state] == TRANSIENT).collect();
        for (index, &state) in transient.iter().enumerate() {
            renumbered[state] = index;
        }
        let mut matrix = Matrix::of_rows(self.graph, &transient, &renumbered);
        for _ in classes {
            matrix.push(renumbered[start], 1.0);
            matrix.end_row();
        }
        let Stationary { mut shares, error, .. } = self.stationary(&matrix, &transient)?;
        let absorbed = shares.split_off(first_class);
        let error = 2.0 * error / absorbed.iter().sum::<f64>();
        Ok((normalised(absorbed), error))
    }

    /// The first rows of `matrix` are those of `states`. Any others are eliminated last.
    fn stationary(&self, matrix: &Matrix, states: &[usize]) -> Result<Stationary, NoConvergence> {
        let mut order = ranked(states.len(), &|a, b| (self.elimination_order)(states[a], states[b]));
        order.extend(states.len() as u32..matrix.len() as u32);
        let Some(mut factors) = Factors::new(matrix, &order) else {
            let iterated = iteration::stationary(matrix, MAX_ITERATED_MULTIPLICATIONS, self.progress);
            return iterated
                .map(|(shares, error)| Stationary { shares, error, factors: None })
                .ok_or(NoConvergence);
        };
        if !factors.are_accurate() {
            // The anchor may merely be a very rare state.
            let likeliest = largest(&factors.stationary()) as u32;
            order.retain(|&state| state != likeliest);
            order.push(likeliest);
            factors = Factors::new(matrix, &order).filter(Factors::are_accurate).ok_or(NoConvergence)?;
        }
        Ok(Stationary { shares: factors.stationary(), error: 0.0, factors: Some(factors) })
    }
}
