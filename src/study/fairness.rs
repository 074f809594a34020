//! What the page says of fairness.

use crate::random::Uniform;
use crate::stats::{Cause, Fit, highest_chance};
use crate::{Distribution, Fairness, Value};
use serde::Serialize;

const MOST_IMPOSSIBLE: usize = 10;
/// A pass takes this many throws for each outcome that is likely to matter.
const THROWS_AN_OUTCOME: f64 = 5.0;

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(rename = "FairnessVerdict"))]
pub struct Verdict {
    throws: f64,
    /// Absent if a throw is impossible.
    fairness: Option<Fairness>,
    finding: Finding,
}

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase")]
enum Finding {
    Impossible {
        values: Vec<Value>,
    },
    Few,
    /// A pass, with the largest bias that it leaves open: the outcome's chance may be as high as `highest`.
    Consistent {
        outcome: Value,
        chance: f64,
        highest: f64,
    },
    /// One outcome came up too often or too seldom.
    Outcome {
        outcome: Value,
        seen: f64,
        expected: f64,
    },
    Mean {
        seen: f64,
        expected: f64,
    },
    Uneven,
}

pub fn judge(odds: &Distribution, counts: &[(Value, u64)]) -> Verdict {
    let throws = counts.iter().map(|(_, times)| *times as f64).sum();
    let Ok(seen) = odds.align(counts) else {
        let values = odds.impossible_among(counts).take(MOST_IMPOSSIBLE).cloned().collect();
        return Verdict { throws, fairness: None, finding: Finding::Impossible { values } };
    };
    let Fit { fairness, cause } = odds.fit(&seen);
    // The tests count a throw past the cut-off under the last outcome listed, which nobody threw.
    if let Some((outcome, times)) = cause.as_ref().and_then(|_| odds.first_unlisted(counts)) {
        let finding = Finding::Outcome {
            outcome: outcome.clone(),
            seen: *times as f64,
            expected: odds.omitted * throws,
        };
        return Verdict { throws, fairness: Some(fairness), finding };
    }
    let finding = match cause {
        Some(Cause::Outcome(place)) => Finding::Outcome {
            outcome: odds.outcomes[place].clone(),
            seen: seen[place],
            expected: odds.probabilities[place] * throws,
        },
        Some(Cause::Mean { seen, expected }) => Finding::Mean { seen, expected },
        Some(Cause::Uneven) => Finding::Uneven,
        None if fairness.degrees == 0 || throws < enough_throws(odds) => Finding::Few,
        None => largest_hidden_bias(odds, &seen, throws),
    };
    Verdict { throws, fairness: Some(fairness), finding }
}

fn enough_throws(odds: &Distribution) -> f64 {
    let effective_outcomes = 1.0 / odds.probabilities.iter().map(|p| p * p).sum::<f64>();
    (THROWS_AN_OUTCOME * effective_outcomes).round()
}

fn largest_hidden_bias(odds: &Distribution, seen: &[f64], throws: f64) -> Finding {
    let highest = |place: usize| highest_chance(seen[place], throws);
    let excess = |place: usize| highest(place) - odds.probabilities[place];
    let place = (0..seen.len()).max_by(|&a, &b| excess(a).total_cmp(&excess(b))).unwrap_or(0);
    Finding::Consistent {
        outcome: odds.outcomes[place].clone(),
        chance: odds.probabilities[place],
        highest: highest(place),
    }
}

/// What taking a random word modulo a die's faces would do, if no word were rejected.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bias {
    words: u64,
    /// The words that every face gets.
    each: u64,
    /// How many faces get one more. It is also how many words the roller rejects.
    spare: u64,
}

pub fn modulo_bias(faces: u32) -> Bias {
    let words = Uniform::new(faces).words();
    Bias { words, each: words / u64::from(faces), spare: words % u64::from(faces) }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `times` are of the outcomes from 1 up.
    fn finding(text: &str, times: &[u64]) -> Finding {
        let counts: Vec<_> = (1..).map(|face| Value::Number(f64::from(face))).zip(times.to_vec()).collect();
        judge(&crate::distribution(text).unwrap(), &counts).finding
    }

    #[test]
    fn a_verdict_names_its_cause() {
        let missing = Finding::Outcome { outcome: Value::Number(1.0), seen: 0.0, expected: 15.0 };
        assert_eq!(finding("d4", &[0, 20, 20, 20]), missing);
        let high = finding("d20", &[[20; 10], [30; 10]].concat());
        let is_near = |a: f64, b: f64| (a - b).abs() < 1e-9;
        assert!(
            matches!(high, Finding::Mean { seen, expected } if is_near(seen, 11.5) && is_near(expected, 10.5))
        );
        assert_eq!(finding("d20", &[15, 35].repeat(10)), Finding::Uneven);
        assert_eq!(finding("d2", &[1, 1, 1]), Finding::Impossible { values: vec![Value::Number(3.0)] });
    }

    #[test]
    fn a_throw_past_the_cut_off_is_named_as_it_was_thrown() {
        let odds = crate::distribution("d6!").unwrap();
        let thrown = Value::Number(123.0);
        for others in [vec![], crate::roll_many("d6!", 100, Some("a")).unwrap()] {
            let counts = [others, vec![(thrown.clone(), 1)]].concat();
            let finding = judge(&odds, &counts).finding;
            assert!(matches!(finding, Finding::Outcome { outcome, seen: 1.0, .. } if outcome == thrown));
        }
    }

    #[test]
    fn no_pass_is_given_where_pooling_could_hide_half_the_outcomes() {
        let never_odd = [0, 1].repeat(500);
        assert_eq!(finding("d1000", &never_odd), Finding::Few);
        assert_eq!(finding("d1000", &[0, 10].repeat(500)), Finding::Uneven);
    }

    #[test]
    fn a_pass_needs_enough_throws_and_says_what_they_could_hide() {
        assert_eq!(finding("d6", &[5, 5, 5, 5, 5, 4]), Finding::Few);
        assert!(matches!(finding("d6", &[5; 6]), Finding::Consistent { .. }));
        let Finding::Consistent { outcome, chance, highest } = finding("d4", &[60, 81, 61, 61]) else {
            panic!("these throws pass")
        };
        assert_eq!((outcome, chance), (Value::Number(2.0), 0.25));
        assert!((highest - 0.3662).abs() < 5e-5);
    }
}
