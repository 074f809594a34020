//! 95% intervals for means and counts.

/// A normal variable lies within this many standard deviations of its mean 95% of the time.
const Z95: f64 = 1.959_963_984_540_054;

/// Above this the normal approximation is used, well before the chance of no hits would underflow.
const LARGEST_EXACT_MEAN: f64 = 400.0;

/// The half-width of the 95% band of a mean of `samples`, each with this long-run `variance`.
pub fn margin(variance: f64, samples: f64) -> f64 {
    Z95 * (variance / samples).sqrt()
}

/// The central interval that holds the number of hits in `throws` independent throws at least 95% of
/// the time, where each throw hits with probability `p`.
pub fn binomial_band(p: f64, throws: f64) -> [f64; 2] {
    if p > 0.5 {
        let [fewest_misses, most_misses] = binomial_band((1.0 - p).max(0.0), throws);
        return [throws - most_misses, throws - fewest_misses];
    }
    let mean = p * throws;
    if mean > LARGEST_EXACT_MEAN {
        let half_width = Z95 * (mean * (1.0 - p)).sqrt();
        return [(mean - half_width).round(), (mean + half_width).round()];
    }
    [0.025, 0.975].map(|level| binomial_quantile(p, throws, level))
}

/// The upper end of Wilson's 95% interval for a chance that gave `hits` in `throws`.
pub fn highest_chance(hits: f64, throws: f64) -> f64 {
    let z_squared = Z95 * Z95;
    let half_width = Z95 * (hits * (throws - hits) / throws + z_squared / 4.0).sqrt();
    ((hits + z_squared / 2.0 + half_width) / (throws + z_squared)).min(1.0)
}

/// Sums the probability mass function upwards from no hits, by the ratio of its successive terms.
fn binomial_quantile(p: f64, throws: f64, level: f64) -> f64 {
    let mut hits = 0.0;
    let mut mass = (throws * (-p).ln_1p()).exp();
    let mut cumulative = mass;
    while cumulative < level && hits < throws {
        mass *= (throws - hits) / (hits + 1.0) * p / (1.0 - p);
        cumulative += mass;
        hits += 1.0;
    }
    hits
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{Binomial, DiscreteCDF};

    #[test]
    fn the_highest_chance_matches_newcombes_examples() {
        for (hits, throws, published) in [(81.0, 263.0, 0.3662), (15.0, 148.0, 0.1605), (0.0, 20.0, 0.1611)] {
            assert!((highest_chance(hits, throws) - published).abs() < 5e-5);
        }
    }

    #[test]
    fn bands_are_the_binomial_quantiles() {
        for (p, throws) in
            [(0.5, 10), (1.0 / 6.0, 60), (0.001, 100), (0.9, 200), (0.05, 5000), (0.3, 100_000)]
        {
            let binomial = Binomial::new(p, throws).unwrap();
            let [low, high] = binomial_band(p, throws as f64).map(|hits| hits as u64);
            let below = |hits: u64| if hits == 0 { 0.0 } else { binomial.cdf(hits - 1) };
            assert!(below(low) < 0.0251 && binomial.cdf(low) > 0.0249, "{p} {throws}");
            assert!(below(high) < 0.9751 && binomial.cdf(high) > 0.9749, "{p} {throws}");
        }
    }
}
