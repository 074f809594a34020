//! Exact odds, through the public interface.

mod hard;
mod joint;
mod loops;
mod statistics;
#[path = "../dice/walk.rs"]
mod walk;

use longrun::{Distribution, Value};
use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

fn probability(odds: &Distribution, value: &Value) -> f64 {
    odds.outcomes.iter().position(|outcome| outcome == value).map_or(0.0, |index| odds.probabilities[index])
}

/// The choices that write one seeded program.
struct Choices(ChaCha20Rng);

impl Choices {
    /// `PROPTEST_CASES` asks for more of them.
    fn each(cases: u64) -> impl Iterator<Item = Self> {
        let cases = std::env::var("PROPTEST_CASES").map_or(cases, |cases| cases.parse().unwrap());
        (0..cases).map(|seed| Self(ChaCha20Rng::seed_from_u64(seed)))
    }

    fn below(&mut self, limit: usize) -> usize {
        self.0.next_u32() as usize % limit
    }

    fn any<'a>(&mut self, choices: &'a str) -> &'a str {
        let choices: Vec<_> = choices.split('|').collect();
        choices[self.below(choices.len())]
    }
}
