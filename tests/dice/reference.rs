//! Values worked out apart from this code: see `tests/data/README.md`.

use crate::probability;
use longrun::*;
use serde_json::{Value as Json, from_value};

pub fn cases(kind: &str) -> Vec<Json> {
    let all: Json = serde_json::from_str(include_str!("../data/dice-cases.json")).unwrap();
    let cases = all[kind].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn given_draws_score_as_listed() {
    for case in cases("rolls") {
        let draws: Vec<u32> = from_value(case["draws"].clone()).unwrap();
        let value = roll_given(case["input"].as_str().unwrap(), &draws).map(|roll| roll.value);
        assert_eq!(value, Ok(from_value(case["value"].clone()).unwrap()), "{case}");
    }
}

#[test]
fn odds_match_in_floats_and_as_fractions() {
    for case in cases("odds") {
        let text = case["input"].as_str().unwrap();
        let (floats, exact) = (distribution(text).unwrap(), exact_distribution(text).unwrap());
        let listed: Vec<(Value, f64)> = from_value(case["odds"].clone()).unwrap();
        for odds in [&floats, &exact] {
            assert!(odds.omitted <= 1e-12, "{text}");
            assert!((odds.probabilities.iter().sum::<f64>() + odds.omitted - 1.0).abs() < 1e-13, "{text}");
            assert_eq!(odds.mean.is_some(), case["mean"].is_number(), "{text}");
            assert!((odds.mean.unwrap_or(0.0) - case["mean"].as_f64().unwrap_or(0.0)).abs() < 1e-9, "{text}");
            for (value, p) in &listed {
                assert!((probability(odds, value) - p).abs() <= 1e-9 * p + odds.omitted, "{text} at {value}");
            }
        }
        for (fraction, (value, _)) in case["fractions"].as_array().into_iter().flatten().zip(&listed) {
            let (numer, denom) = fraction.as_str().unwrap().split_once('/').unwrap();
            let weight =
                &exact.weights.as_ref().unwrap()[exact.outcomes.iter().position(|v| v == value).unwrap()];
            let [numer, denom] = [numer, denom].map(|part| part.parse::<BigUint>().unwrap());
            assert_eq!(weight * denom, numer * exact.denominator.as_ref().unwrap(), "{text} at {value}");
        }
    }
}

#[test]
fn refusals_have_spans() {
    for case in cases("refused") {
        let text = case.as_str().unwrap();
        for error in [roll(text, None).unwrap_err(), distribution(text).unwrap_err()] {
            assert!(error.span().is_some(), "{text}");
        }
    }
}

#[test]
fn fits_match() {
    for case in cases("fits") {
        let counts: Vec<(Value, u64)> = from_value(case["counts"].clone()).unwrap();
        let fit = fairness(case["input"].as_str().unwrap(), &counts).unwrap();
        assert!((fit.chi_square - case["chiSquare"].as_f64().unwrap()).abs() < 1e-9);
        assert!((fit.p_value - case["pValue"].as_f64().unwrap()).abs() < 1e-9);
    }
}

#[test]
fn fairness_pools_sparse_outcomes_and_names_impossible_ones() {
    let counts =
        |counts: &[(u32, u64)]| counts.iter().map(|&(v, n)| (Value::Number(v.into()), n)).collect::<Vec<_>>();
    // 36 throws of 2d6 expect 1 2 3 | 4 5 | 6 | 5 | 4 3 2 1.
    let fit = fairness("2d6", &counts(&[(2, 6), (6, 9), (7, 6), (8, 5), (12, 10)])).unwrap();
    assert!(fit.degrees == 4 && fit.chi_square < 1e-9);
    assert_eq!(fairness("d20", &counts(&[(1, 3)])).unwrap().degrees, 0);
    assert_eq!(fairness("d6", &[]).unwrap().p_value, 1.0);
    assert_eq!(fairness("d6", &counts(&[(7, 1)])).unwrap_err().to_string(), "These dice cannot give 7.");
}

#[test]
fn seeded_rolls_pass_their_own_fairness_test() {
    for text in ["d6", "d1000", "d100000", "4d6dl1", "3d6!", "4dF"] {
        let fit = fairness(text, &roll_many(text, 300_000, Some("fair")).unwrap()).unwrap();
        assert!(fit.p_value > 0.001 && fit.degrees > 4, "{text}: {fit:?}");
    }
}

#[test]
fn only_what_lies_past_a_cut_off_is_spared_from_being_impossible() {
    let is_accepted = |text, value| fairness(text, &[(Value::Number(value), 1)]).is_ok();
    assert!(is_accepted("d6!", 601.0) && is_accepted("-d6!", -200.0));
    for (text, value) in [("d6! >= 4", 7.0), ("3-d6!", 100.0), ("d6!", 200.5), ("d6!", 6.0), ("d6!", 0.0)] {
        assert!(!is_accepted(text, value), "{text} gave {value}");
    }
}
