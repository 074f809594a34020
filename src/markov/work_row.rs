//! A sparse accumulator: a dense row that remembers which blocks of it are in use.

const BLOCK: usize = 64;

pub struct WorkRow {
    values: Vec<f64>,
    is_used: Vec<bool>,
}

impl WorkRow {
    pub fn new(length: usize) -> Self {
        let blocks = length.div_ceil(BLOCK);
        Self { values: vec![0.0; blocks * BLOCK], is_used: vec![false; blocks] }
    }

    #[inline(always)]
    pub fn add(&mut self, column: usize, value: f64) {
        self.values[column] += value;
        self.is_used[column / BLOCK] = true;
    }

    /// Adds `scale` times a sparse row.
    pub fn add_scaled(&mut self, columns: &[u32], values: &[f64], scale: f64) {
        for (&column, value) in columns.iter().zip(values) {
            self.add(column as usize, scale * value);
        }
    }

    /// Takes out each entry from left to right. `visit` may add to the columns after the one that it is given.
    pub fn drain(&mut self, mut visit: impl FnMut(&mut Self, usize, f64)) {
        for block in 0..self.is_used.len() {
            if !self.is_used[block] {
                continue;
            }
            for column in block * BLOCK..(block + 1) * BLOCK {
                let value = std::mem::take(&mut self.values[column]);
                if value > 0.0 {
                    visit(self, column, value);
                }
            }
            self.is_used[block] = false;
        }
    }
}
