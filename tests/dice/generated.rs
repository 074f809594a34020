//! Exact odds against brute force, over generated programs.

use crate::walk::{Walk, walk};
use crate::writer::Writer;
use crate::{probability, seeded, seeds};
use longrun::*;
use proptest::prelude::*;

/// A walk that leaves out no more than this has checked every probability.
const FULLY_WALKED: f64 = 1e-9;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Checked {
    InFull,
    /// Each probability is at least what was walked, and over it by no more than what was not.
    InPart,
    RefusalConfirmed,
    /// The fault, or the work past the budget, lies in what was not walked.
    RefusalUnconfirmed,
}

fn check_refusal(text: &str, error: &Error, walk: &Walk) -> Checked {
    if walk.faults.contains(&error.code()) || (error.code() != Code::Budget && !walk.faults.is_empty()) {
        return Checked::RefusalConfirmed;
    }
    assert!(walk.unfollowed > 0.0, "{text}: {error}");
    Checked::RefusalUnconfirmed
}

fn check_odds(text: &str, odds: &Distribution, walk: &Walk) -> Checked {
    assert!(walk.faults.is_empty(), "{text} has a fault that its odds missed");
    assert!((odds.probabilities.iter().sum::<f64>() + odds.omitted - 1.0).abs() < 1e-12, "{text}");
    assert!(odds.omitted <= 1e-12, "{text}");
    for (value, p) in &walk.odds {
        let excess = probability(odds, value) - p;
        assert!(excess > -2e-12 && excess < walk.unfollowed + 1e-12, "{text} at {value}: {excess}");
    }
    if walk.unfollowed == 0.0 && odds.omitted == 0.0 {
        assert_eq!(odds.outcomes.len(), walk.odds.len(), "{text}");
    }
    if let (Some(weights), 0.0) = (&odds.weights, odds.omitted) {
        assert_eq!(Some(weights.iter().sum()), odds.denominator, "{text}");
    }
    if walk.unfollowed <= FULLY_WALKED { Checked::InFull } else { Checked::InPart }
}

/// How the floats were checked. Whole weights are held to the same walk.
fn check(text: &str, walk: &Walk) -> Checked {
    let [in_floats, _] = [distribution(text), exact_distribution(text)].map(|odds| match odds {
        Ok(odds) => check_odds(text, &odds, walk),
        Err(error) => check_refusal(text, &error, walk),
    });
    in_floats
}

fn share(results: &[Checked], wanted: Checked) -> f64 {
    results.iter().filter(|result| **result == wanted).count() as f64 / results.len() as f64
}

fn assert_mostly_in_full(results: &[Checked], least: f64) {
    let shares = [Checked::InFull, Checked::InPart, Checked::RefusalConfirmed, Checked::RefusalUnconfirmed]
        .map(|kind| (kind, share(results, kind)));
    println!("{shares:?}");
    assert!(share(results, Checked::InFull) >= least, "{shares:?}");
    assert!(share(results, Checked::RefusalUnconfirmed) <= 0.01, "{shares:?}");
}

#[test]
fn exact_odds_equal_a_walk_of_every_draw() {
    let programs: Vec<_> = seeds(600).map(|seed| Writer::new(seed).program()).collect();
    let results: Vec<_> = programs.iter().map(|text| check(text, &walk(text))).collect();
    assert_mostly_in_full(&results, 0.7);
    for construct in [
        "let p", "let (", "def f", "def g", "while", "for", "2x", "sets", "without", "beats", "draw", "'h'",
        "faces", "let deck", "let s", "product", "nth", "!", "ro", "km",
    ] {
        let in_full = programs
            .iter()
            .zip(&results)
            .filter(|(text, result)| text.contains(construct) && **result == Checked::InFull);
        assert!(in_full.count() >= 10, "{construct} is seldom checked in full");
    }
}

/// A `given` has no last sequence of draws. Its odds are those of one try, given that the test held.
#[test]
fn given_equals_a_walk_of_one_try() {
    let check_given = |seed| {
        let [value, test, body] = Writer::new(seed).given();
        let text = format!("let p = {value} given {test} in {body}");
        let mut walk = walk(&format!("let p = {value} in if {test} then {body} else 'again'"));
        walk.odds.retain(|(value, _)| *value != Value::Text("again".into()));
        let held = walk.odds.iter().map(|(_, p)| p).sum::<f64>() + walk.unfollowed;
        if held == 0.0 {
            walk.faults.push(Code::NoValue);
            assert!(roll(&text, Some("never")).is_err(), "{text}");
        }
        for p in walk.odds.iter_mut().map(|(_, p)| p).chain((held > 0.0).then_some(&mut walk.unfollowed)) {
            *p /= held;
        }
        check(&text, &walk)
    };
    assert_mostly_in_full(&seeds(150).map(check_given).collect::<Vec<_>>(), 0.5);
}

pub fn program() -> impl Strategy<Value = String> {
    any::<u64>().prop_map(|seed| Writer::new(seed).program())
}

fn listed(members: &[i64]) -> String {
    let members: Vec<_> = members.iter().map(i64::to_string).collect();
    format!("{{0x 0, {}}}", members.join(", ")).replace(", }", "}")
}

proptest! {
    #![proptest_config(seeded(500))]

    /// The roller and the odds share one evaluator, so it has a check of its own.
    #[test]
    fn pool_functions_mean_what_sorted_lists_say(mut a in prop::collection::vec(-1..6i64, 0..7), mut b in prop::collection::vec(-1..6i64, 0..7)) {
        let names = format!("let a = {} in let b = {} in", listed(&a), listed(&b));
        a.sort_by(|x, y| y.cmp(x));
        b.sort_by(|x, y| y.cmp(x));
        let times = |pool: &[i64], value: i64| pool.iter().filter(|member| **member == value).count() as i64;
        let run_from = |start: i64| (start..).take_while(|value| a.contains(value)).count() as i64;
        let mut answers = vec![
            ("a", a.iter().sum()),
            ("count(a, >=2)", a.iter().filter(|member| **member >= 2).count() as i64),
            ("highest(a, 2)", a.iter().take(2).sum()),
            ("lowest(a, 3)", a.iter().rev().take(3).sum()),
            ("matches(a)", (-1..6).map(|value| times(&a, value)).max().unwrap()),
            ("straight(a)", (-1..6).map(run_from).max().unwrap()),
            ("beats(a, b)", a.iter().zip(&b).filter(|(x, y)| x > y).count() as i64),
            ("without(a, b)", (-1..6).map(|value| value * (times(&a, value) - times(&b, value)).max(0)).sum()),
            ("{n*n for n in sets(a)}", (-1..6).map(|value| times(&a, value).pow(2)).sum()),
        ];
        answers.push(("product(a)", a.iter().product()));
        answers.extend(a.get(2).map(|third| ("nth(a, 1, 3)", a[0] + third)));
        for (question, answer) in answers {
            prop_assert_eq!(roll(&format!("{names} {question}"), None).unwrap().value, Value::Number(answer as f64), "{}", question);
        }
    }

    #[test]
    fn the_record_accounts_for_the_total(writing in any::<u64>(), seed in "[a-z]{4}") {
        let text = Writer::new(writing).dice();
        // A rolled count or rolled sides are in the record too, and are no part of the total.
        prop_assume!(!text.contains("(d") && text.contains('d'));
        match roll(&text, Some(&seed)) {
            Ok(roll) => {
                let kept = roll.dice.iter().filter(|die| !die.fates.contains(&Fate::Dropped));
                prop_assert_eq!(roll.value, Value::Number(kept.map(|die| die.value).sum()));
            }
            Err(error) => {
                let fault = &serde_json::to_value(&error).unwrap()["fault"];
                let kind = fault["misreading"]["kind"].as_str().or(fault["kind"].as_str()).unwrap();
                prop_assert!(["dropsEveryDie", "secondKeep"].contains(&kind), "{}: {}", text, error);
            }
        }
    }
}

#[test]
fn bulk_rolls_are_the_same_as_single_ones() {
    let is_rolled_alike = |seed: u64| {
        let (text, seed) = (Writer::new(seed).program(), seed.to_string());
        match (roll_all(&format!("200x {text}"), Some(&seed)), roll_many(&text, 200, Some(&seed))) {
            (Ok(rolls), Ok(counts)) => {
                assert_eq!(counts.iter().map(|(_, times)| times).sum::<u64>(), 200, "{text}");
                for (value, times) in counts {
                    assert_eq!(
                        rolls.iter().filter(|roll| roll.value == value).count() as u64,
                        times,
                        "{text}"
                    );
                }
                true
            }
            (single, bulk) => {
                assert_eq!(
                    single.err().map(|error| error.to_string()),
                    bulk.err().map(|error| error.to_string()),
                    "{text}"
                );
                false
            }
        }
    };
    let rolled: Vec<_> = seeds(500).map(is_rolled_alike).collect();
    let refused = rolled.iter().filter(|is_rolled| !**is_rolled).count();
    assert!(refused * 4 < rolled.len(), "{refused} were refused");
}
