//! The dice language, through the public interface.

mod duels;
mod generated;
mod hostile;
mod large;
mod notation;
mod reference;
mod walk;

use longrun::{Distribution, Value};
use proptest::test_runner::{Config, RngSeed};

/// Property tests are seeded. `PROPTEST_CASES` and `FUZZ_SEED` turn them into a fuzzer.
fn seeded(cases: u32) -> Config {
    let setting = |name: &str| std::env::var(name).ok().map(|text| text.parse::<u32>().unwrap());
    Config {
        cases: setting("PROPTEST_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(setting("FUZZ_SEED").unwrap_or(84).into()),
        failure_persistence: None,
        ..Config::default()
    }
}

fn probability(odds: &Distribution, value: &Value) -> f64 {
    odds.outcomes.iter().position(|outcome| outcome == value).map_or(0.0, |index| odds.probabilities[index])
}
