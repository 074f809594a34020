//! Vectors of probabilities.

/// Scaled to add up to 1.
pub fn normalised(mut values: Vec<f64>) -> Vec<f64> {
    let sum: f64 = values.iter().sum();
    for value in &mut values {
        *value /= sum;
    }
    values
}

/// The L1 distance.
pub fn distance(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).map(|(a, b)| (a - b).abs()).sum()
}

/// The index of the largest value.
pub fn largest(values: &[f64]) -> usize {
    (0..values.len()).max_by(|&a, &b| values[a].total_cmp(&values[b])).unwrap_or(0)
}

/// `part` as a share of itself and `rest`. Rounding never makes it 1 while there is any rest.
pub fn share(part: f64, rest: f64) -> f64 {
    let most = if rest > 0.0 { 1_f64.next_down() } else { 1.0 };
    (part / (part + rest)).min(most)
}

/// Adds `scale` times a sparse vector to `sums`.
pub fn add_scaled(sums: &mut [f64], indices: &[u32], values: &[f64], scale: f64) {
    // Indexed, since a build for size would call a function for each step of a zip.
    let mut entry = 0;
    while entry < indices.len() && entry < values.len() {
        sums[indices[entry] as usize] += scale * values[entry];
        entry += 1;
    }
}
