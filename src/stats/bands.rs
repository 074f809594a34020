/// A normal variable lies within this many standard deviations of its mean 95% of the time.
pub const Z95: f64 = 1.959_963_984_540_054;

/// The half-width of the 95% band of a mean of `samples`, each with this long-run `variance`.
pub fn margin(variance: f64, samples: f64) -> f64 {
    Z95 * (variance / samples).sqrt()
}

/// The range that holds the number of hits in `throws` independent throws at least 95% of the time.
pub fn binomial_band(p: f64, throws: f64) -> [f64; 2] {
    if p > 0.5 {
        let [low, high] = binomial_band((1.0 - p).max(0.0), throws);
        return [throws - high, throws - low];
    }
    let mean = p * throws;
    if mean > 400.0 {
        let reach = Z95 * (mean * (1.0 - p)).sqrt();
        return [(mean - reach).round(), (mean + reach).round()];
    }
    let (mut hits, mut chance, mut below) = (0.0, (throws * (-p).ln_1p()).exp(), 0.0);
    [0.025, 0.975].map(|quantile| {
        while below + chance < quantile && hits < throws {
            below += chance;
            chance *= (throws - hits) / (hits + 1.0) * p / (1.0 - p);
            hits += 1.0;
        }
        hits
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use statrs::distribution::{Binomial, DiscreteCDF};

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
