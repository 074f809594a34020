//! A chain's transitions, as sparse rows.

pub trait Graph {
    /// The number of states.
    fn len(&self) -> usize;
    /// The states that can follow `state`, and the probability of each. A state may be listed twice.
    fn row(&self, state: usize) -> (&[u32], &[f64]);
}

/// Each state that can follow `state`, with its probability.
#[inline(always)]
pub fn edges(graph: &(impl Graph + ?Sized), state: usize) -> impl Iterator<Item = (usize, f64)> {
    let (targets, probabilities) = graph.row(state);
    targets.iter().map(|&target| target as usize).zip(probabilities.iter().copied())
}

/// A matrix in compressed sparse row form.
#[derive(Default)]
pub struct Matrix {
    row_ends: Vec<usize>,
    columns: Vec<u32>,
    values: Vec<f64>,
}

impl Matrix {
    /// The rows of `states`, with each target `renumbered`.
    pub fn of_rows(graph: &dyn Graph, states: &[usize], renumbered: &[usize]) -> Self {
        let entries = states.iter().map(|&state| graph.row(state).0.len()).sum();
        let mut matrix = Self::default();
        matrix.columns.reserve_exact(entries);
        matrix.values.reserve_exact(entries);
        for &state in states {
            edges(graph, state).for_each(|(target, p)| matrix.push(renumbered[target], p));
            matrix.end_row();
        }
        matrix
    }

    pub fn entries(&self) -> usize {
        self.values.len()
    }

    pub fn push(&mut self, column: usize, value: f64) {
        self.columns.push(column as u32);
        self.values.push(value);
    }

    /// Divides the entries that have been pushed since the last row ended.
    pub fn divide_open_row(&mut self, divisor: f64) {
        let start = self.row_ends.last().copied().unwrap_or(0);
        self.values[start..].iter_mut().for_each(|value| *value /= divisor);
    }

    pub fn end_row(&mut self) {
        self.row_ends.push(self.columns.len());
    }

    /// The dot product of one row with `vector`.
    pub fn dot(&self, row: usize, vector: &[f64]) -> f64 {
        edges(self, row).map(|(column, value)| value * vector[column]).sum()
    }
}

impl Graph for Matrix {
    fn len(&self) -> usize {
        self.row_ends.len()
    }

    #[inline(always)]
    fn row(&self, row: usize) -> (&[u32], &[f64]) {
        let start = if row == 0 { 0 } else { self.row_ends[row - 1] };
        let end = self.row_ends[row];
        (&self.columns[start..end], &self.values[start..end])
    }
}
