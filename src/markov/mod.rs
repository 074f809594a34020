//! Finite Markov chains: their closed classes and stationary distributions.

mod classes;
mod elimination;
mod graph;
mod interner;
mod sweeps;
mod vector;

pub use classes::closed_classes;
pub use elimination::Factors;
pub use graph::{Graph, edges};
pub use interner::Interner;
pub use vector::distance;

use graph::Matrix;
use vector::normalised;

/// The iterative solver used up its work budget before it converged.
pub struct NoConvergence;

/// The long run within one closed class.
pub struct SolvedClass {
    /// The chance that a run from the start is absorbed in this class.
    pub chance: f64,
    pub states: Vec<usize>,
    /// The stationary distribution over `states`.
    pub shares: Vec<f64>,
    /// Present if the class was small enough to solve by elimination.
    pub factors: Option<Factors>,
}

/// Solves each of the graph's closed `classes`. `progress` is called with a rough share done.
pub fn solve(
    graph: &dyn Graph,
    classes: &[Vec<usize>],
    start: usize,
    progress: &dyn Fn(f64),
) -> Result<Vec<SolvedClass>, NoConvergence> {
    let chances = absorption(graph, classes, start, progress)?;
    let mut renumbered = vec![0; graph.len()];
    let mut solved = vec![];
    for (states, chance) in classes.iter().zip(chances) {
        for (index, &state) in states.iter().enumerate() {
            renumbered[state] = index;
        }
        let matrix = Matrix::of_rows(graph, states, &renumbered);
        let (shares, factors) = stationary(&matrix, progress)?;
        solved.push(SolvedClass { chance, states: states.clone(), shares, factors });
    }
    Ok(solved)
}

/// The chance of absorption in each class. With each class contracted to one state that leads back to the
/// start, the stationary distribution visits those states in just that proportion.
fn absorption(
    graph: &dyn Graph,
    classes: &[Vec<usize>],
    start: usize,
    progress: &dyn Fn(f64),
) -> Result<Vec<f64>, NoConvergence> {
    const TRANSIENT: usize = usize::MAX;
    if classes.len() == 1 {
        return Ok(vec![1.0]);
    }
    // The transient states come first, then one state for each class.
    let first_class = graph.len() - classes.iter().map(Vec::len).sum::<usize>();
    let mut renumbered = vec![TRANSIENT; graph.len()];
    for (index, class) in classes.iter().enumerate() {
        for &state in class {
            renumbered[state] = first_class + index;
        }
    }
    let transient: Vec<_> = (0..graph.len()).filter(|&state| renumbered[state] == TRANSIENT).collect();
    for (index, &state) in transient.iter().enumerate() {
        renumbered[state] = index;
    }
    let mut matrix = Matrix::of_rows(graph, &transient, &renumbered);
    for _ in classes {
        matrix.push(renumbered[start], 1.0);
        matrix.end_row();
    }
    let (mut shares, _) = stationary(&matrix, progress)?;
    Ok(normalised(shares.split_off(first_class)))
}

/// The stationary distribution of an irreducible chain, and its factors if elimination found it.
fn stationary(matrix: &Matrix, progress: &dyn Fn(f64)) -> Result<(Vec<f64>, Option<Factors>), NoConvergence> {
    match Factors::new(matrix) {
        Some(factors) => Ok((factors.stationary(), Some(factors))),
        None => Ok((sweeps::stationary(matrix, progress).ok_or(NoConvergence)?, None)),
    }
}
