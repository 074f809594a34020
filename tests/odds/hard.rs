//! Questions that only a joint sweep or a chain's levels can answer within the budget.

use crate::probability;
use longrun::*;
use serde_json::Value as Json;

#[test]
fn each_has_its_reference_odds() {
    let file: Json = serde_json::from_str(include_str!("../data/hard-questions.json")).unwrap();
    for question in file["questions"].as_array().unwrap() {
        let text = question["input"].as_str().unwrap();
        let odds = distribution(text).expect(text);
        assert_eq!(odds.mean.is_some(), question["mean"].is_number(), "{text}");
        let mean = question["mean"].as_f64().unwrap_or(0.0);
        assert!((odds.mean.unwrap_or(0.0) - mean).abs() < 1e-9 * mean.max(1.0), "{text}");
        for (value, p) in serde_json::from_value::<Vec<(Value, f64)>>(question["odds"].clone()).unwrap() {
            assert!((probability(&odds, &value) - p).abs() < 1e-9, "{text} at {value}");
        }
    }
}

#[test]
fn larger_ones_match_their_formulas() {
    let deck =
        "let deck = faces(d{4x 1..13}) in let a = draw(13, deck) in let b = draw(13, without(deck, a)) in";
    // Of 12d10, one die is the highest, or above a d10, with these chances.
    let is_highest: f64 = (1..=10).map(|face| (f64::from(face) / 10.0).powi(11) / 10.0).sum();
    for (text, expected) in [
        (format!("{deck} count(a, >10) + count(b, >10)"), 6.0),
        (format!("{deck} beats(a, b) - beats(b, a)"), 0.0),
        ("draw(3, 20d10)".into(), 16.5),
        ("let p = 12d10 in let t = d10 in count(p, >t) + count(p, =t)".into(), 12.0 * 0.55),
        ("let p = 12d10 in let t = highest(p) + d2 - 1 in count(p, >t) + count(p, =t)".into(), 6.0 * is_highest),
        ("let p = 12d10 in let top = {v for v in p if v = highest(p)} in count(top) + 0 * top".into(), 12.0 * is_highest),
        // The flushes, straight ones included, among all hands of five.
        ("let h = draw(5, d52) in matches({v % 13 for v in h}) = 1 and count(sets({v % 4 for v in h})) = 1".into(), 5148.0 / 2_598_960.0),
        ("20d{1,10,100,1000,10000,100000}".into(), 370_370.0),
    ] {
        let mean = distribution(&text).expect(&text).mean.unwrap();
        assert!((mean - expected).abs() < 1e-9 * expected.max(1.0), "{text}: {mean}");
    }
}
