//! The dice language, through the public interface.

mod decks;
mod duels;
mod generated;
mod hostile;
mod large;
mod lines;
mod misread;
mod notation;
mod other_rollers;
mod questions;
mod reference;
mod slips;
mod totals;
mod walk;
mod writer;

use longrun::{Distribution, Value};
use proptest::test_runner::{Config, RngSeed};

fn setting(name: &str) -> Option<u32> {
    std::env::var(name).ok().map(|text| text.parse().unwrap())
}

/// Property tests are seeded. `PROPTEST_CASES` and `FUZZ_SEED` turn them into a fuzzer.
fn seeded(cases: u32) -> Config {
    Config {
        cases: setting("PROPTEST_CASES").unwrap_or(cases),
        rng_seed: RngSeed::Fixed(setting("FUZZ_SEED").unwrap_or(84).into()),
        failure_persistence: None,
        ..Config::default()
    }
}

/// As `seeded`, for a test that counts its cases.
fn seeds(cases: u32) -> impl Iterator<Item = u64> {
    let first = u64::from(setting("FUZZ_SEED").unwrap_or(84)) << 32;
    first..first + u64::from(setting("PROPTEST_CASES").unwrap_or(cases))
}

fn probability(odds: &Distribution, value: &Value) -> f64 {
    odds.outcomes.iter().position(|outcome| outcome == value).map_or(0.0, |index| odds.probabilities[index])
}
