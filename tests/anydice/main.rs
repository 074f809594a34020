//! AnyDice programs, against values worked out by hand and against brute force.

mod brute_force;
mod generated;
mod hostile;
mod mistakes;
mod semantics;

use longrun::{Distribution, Value};
use std::collections::BTreeMap;

/// The probability of each outcome.
type Odds = BTreeMap<i64, f64>;

fn odds_of(distribution: &Distribution) -> Odds {
    let whole = |outcome: &Value| match outcome {
        Value::Number(number) => *number as i64,
        _ => panic!("{outcome:?} is not a number"),
    };
    distribution.outcomes.iter().map(whole).zip(distribution.probabilities.iter().copied()).collect()
}

fn outputs(program: &str) -> Vec<Odds> {
    let run = longrun::run_anydice(program).unwrap_or_else(|error| panic!("{program}\n{error}"));
    run.outputs.iter().map(|output| odds_of(&output.odds)).collect()
}

/// Scales the weights to add up to 1.
fn weighted(weights: impl IntoIterator<Item = (i64, f64)>) -> Odds {
    let mut odds = Odds::new();
    for (outcome, weight) in weights {
        *odds.entry(outcome).or_default() += weight;
    }
    let total: f64 = odds.values().sum();
    odds.into_iter().map(|(outcome, weight)| (outcome, weight / total)).collect()
}

#[track_caller]
fn assert_same(found: &Odds, expected: &Odds, program: &str) {
    let is_close = |(a, b): (&f64, &f64)| (a - b).abs() <= 1e-9 * b;
    let is_same = found.keys().eq(expected.keys()) && found.values().zip(expected.values()).all(is_close);
    assert!(is_same, "{program}\nfound    {found:?}\nexpected {expected:?}");
}
