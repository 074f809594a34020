//! The long run of a finite Markov chain. Nothing here knows about boards.

mod classes;
mod elimination;
mod sweeps;

pub use classes::closed_classes;
pub use elimination::Factors;

use crate::Result;

pub trait Graph {
    fn len(&self) -> usize;
    /// The states that can follow `state`, and the probability of each. A state may be listed twice.
    fn row(&self, state: usize) -> (&[u32], &[f64]);
}

/// Sparse rows, stored end to end.
#[derive(Default)]
pub struct Matrix {
    ends: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<f64>,
}

impl Matrix {
    fn push(&mut self, column: usize, value: f64) {
        self.columns.push(column as u32);
        self.values.push(value);
    }

    fn end_row(&mut self) {
        self.ends.push(self.columns.len());
    }
}

impl Graph for Matrix {
    fn len(&self) -> usize {
        self.ends.len()
    }

    fn row(&self, row: usize) -> (&[u32], &[f64]) {
        let range = row.checked_sub(1).map_or(0, |before| self.ends[before])..self.ends[row];
        (&self.columns[range.clone()], &self.values[range])
    }
}

pub fn edges(graph: &(impl Graph + ?Sized), state: usize) -> impl Iterator<Item = (usize, f64)> {
    let (targets, probabilities) = graph.row(state);
    targets.iter().map(|&target| target as usize).zip(probabilities.iter().copied())
}

/// The long run within one closed class.
pub struct Settled {
    /// The chance that a run from the start ends up in this class.
    pub chance: f64,
    pub states: Vec<usize>,
    /// The share of steps spent in each of `states`.
    pub shares: Vec<f64>,
    /// Present if the class was small enough to solve by elimination.
    pub factors: Option<Factors>,
}

/// Solves each of the graph's closed `classes`. `progress` hears a rough share done.
pub fn long_run(
    graph: &dyn Graph,
    classes: &[Vec<usize>],
    start: usize,
    progress: &dyn Fn(f64),
) -> Result<Vec<Settled>> {
    let chances = if classes.len() == 1 { vec![1.0] } else { absorption(graph, classes, start, progress)? };
    let mut place = vec![0; graph.len()];
    let settle = |(states, chance): (&Vec<usize>, f64)| {
        states.iter().enumerate().for_each(|(index, &state)| place[state] = index);
        let (shares, factors) = stationary(&restricted(graph, states, &place), progress)?;
        Ok(Settled { chance, states: states.clone(), shares, factors })
    };
    classes.iter().zip(chances).map(settle).collect()
}

/// The rows of `states`, with each target renumbered to its `place`.
fn restricted(graph: &dyn Graph, states: &[usize], place: &[usize]) -> Matrix {
    let size = states.iter().map(|&state| graph.row(state).0.len()).sum();
    let mut matrix =
        Matrix { ends: vec![], columns: Vec::with_capacity(size), values: Vec::with_capacity(size) };
    for &state in states {
        edges(graph, state).for_each(|(target, p)| matrix.push(place[target], p));
        matrix.end_row();
    }
    matrix
}

/// The chance of ending in each class. With each class shrunk to one state that leads back to the start,
/// those states are visited in just that proportion.
fn absorption(
    graph: &dyn Graph,
    classes: &[Vec<usize>],
    start: usize,
    progress: &dyn Fn(f64),
) -> Result<Vec<f64>> {
    let mut place = vec![usize::MAX; graph.len()];
    let passing_count = graph.len() - classes.iter().map(Vec::len).sum::<usize>();
    for (index, class) in classes.iter().enumerate() {
        class.iter().for_each(|&state| place[state] = passing_count + index);
    }
    let passing: Vec<_> = (0..graph.len()).filter(|&state| place[state] == usize::MAX).collect();
    passing.iter().enumerate().for_each(|(index, &state)| place[state] = index);
    let mut matrix = restricted(graph, &passing, &place);
    for _ in classes {
        matrix.push(place[start], 1.0);
        matrix.end_row();
    }
    Ok(normalised(stationary(&matrix, progress)?.0.split_off(passing_count)))
}

fn stationary(matrix: &Matrix, progress: &dyn Fn(f64)) -> Result<(Vec<f64>, Option<Factors>)> {
    match Factors::new(matrix) {
        Some(factors) => Ok((factors.stationary(), Some(factors))),
        None => Ok((sweeps::stationary(matrix, progress)?, None)),
    }
}

fn normalised(mut values: Vec<f64>) -> Vec<f64> {
    let sum: f64 = values.iter().sum();
    values.iter_mut().for_each(|value| *value /= sum);
    values
}
