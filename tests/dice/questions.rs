//! The questions that players, designers and teachers ask.

use crate::probability;
use longrun::*;
use serde_json::Value as Json;

fn questions() -> Vec<Json> {
    let file: Json = serde_json::from_str(include_str!("../data/questions.json")).unwrap();
    file["questions"].as_array().unwrap().clone()
}

fn mean(text: &str) -> f64 {
    distribution(text).expect(text).mean.unwrap()
}

#[test]
fn each_has_its_reference_odds_within_the_usual_budget() {
    for question in questions() {
        let text = question["input"].as_str().unwrap();
        for odds in [distribution(text).expect(text), exact_distribution(text).expect(text)] {
            assert_eq!(odds.mean.is_some(), question["mean"].is_number(), "{text}");
            assert!(
                (odds.mean.unwrap_or(0.0) - question["mean"].as_f64().unwrap_or(0.0)).abs() < 1e-9,
                "{text}"
            );
            for (value, p) in serde_json::from_value::<Vec<(Value, f64)>>(question["odds"].clone()).unwrap() {
                assert!((probability(&odds, &value) - p).abs() < 1e-9, "{text} at {value}");
            }
        }
    }
}

#[test]
fn each_rolls_as_its_odds_say() {
    for question in questions() {
        let text = question["input"].as_str().unwrap();
        let counts = roll_many(text, 5000, Some("questions")).expect(text);
        assert!(fairness(text, &counts).expect(text).p_value > 1e-4, "{text}");
    }
}

#[test]
fn larger_questions_of_the_same_kinds_match_their_formulas() {
    let all_differ: f64 = (0..60).map(|people| 1.0 - f64::from(people) / 365.0).product();
    let harmonic: f64 = (1..=20).map(|faces| 1.0 / f64::from(faces)).sum();
    for (text, expected) in [
        ("matches(60d365) >= 2", 1.0 - all_differ),
        ("count(sets(40d100))", 100.0 * (1.0 - 0.99f64.powi(40))),
        ("let (seen, n) = (0, 0) while seen < 20 do (seen + (d20 > seen), n+1) in n", 20.0 * harmonic),
        // The gambler's ruin, which takes 21,000 throws on average.
        ("let n = 30 while n > 0 and n < 730 do n + d{-1, 1} in n > 0", 30.0 / 730.0),
        ("let a = d1000 in let b = d1000 in let c = d1000 in a*a - b*0 + b - c + max(c, c) - a*a", 500.5),
        ("let a = d100 in let b = d100 in let c = d100 in max(a, b, c) + min(a, b, c)", 101.0),
        ("let a = d500 in let b = d500 in let c = d500 in if a > 250 then b*b - b*b + b else c", 250.5),
        ("nth(999d1000, 500)", 500.5),
        ("51d20km25", 262.5),
        ("count(draw(40, d{30x 1..10}), >7)", 12.0),
        ("{v*v for v in 40d10 if v > 5}", 40.0 * 33.0),
        ("{if v = 6 then d6 else 0 for v in 60d6}", 35.0),
        ("let a = 12d10 in let b = 12d10 in {count(a, >=v) - count(b, >=v) for v in 1..10}", 0.0),
        ("let a = 10d10 in let b = 10d10 in beats(a, b) - beats(b, a)", 0.0),
        ("let (seen, n) = (0, 0) while seen < 100 do (seen + (d100 > seen), n+1) in n", 518.737_751_763_962),
        ("let (a, n) = (3, 0.5) while a > 0 do (a - d{0, 1}, n + d{0.5, 1, 5000}) in n", 10_003.5),
        // By symmetry, fifteen times the chance that one die is as high as the other 14.
        (
            "let p = 15d15 in count(p, =highest(p))",
            (1..=15).map(|face| (f64::from(face) / 15.0).powi(14)).sum(),
        ),
        ("let p = 10d6 given p = 60 in lowest(p)", 6.0),
        ("let r = d6! given r > 120 in r", 124.2),
    ] {
        assert!((mean(text) - expected).abs() < 1e-8, "{text}: {}", mean(text));
    }
    let pool = "{10d4+10d6+10d8+10d10+10d12}";
    assert!((mean(&format!("{pool}kh25")) + mean(&format!("{pool}kl25")) - 225.0).abs() < 1e-9);
}

#[test]
fn a_counter_is_solved_whatever_its_unit() {
    // By Wald's identity, each mean is the start plus 100 rounds of the mean gain.
    for (start, gain, mean_gain) in [
        (0.0, "1.99", 1.99),
        (0.0, "1500", 1500.0),
        (1_000_001.0, "-1", -1.0),
        (0.25, "d{2000, 3000}", 2500.0),
        (0.0, "(if r = 0 then 600 else 200)", 204.0),
    ] {
        let text = format!("let (r, cost) = (0, {start}) while r != 1 do (d100, cost + {gain}) in cost");
        let expected = start + 100.0 * mean_gain;
        assert!((mean(&text) - expected).abs() < 1e-6 * expected, "{text}");
    }
    let cash = |lap: u32, tax: u32| {
        let step = format!("let p = pos + 2d6 in (p % 40, cash + {lap}*(p // 40) - {tax}*(p = 4))");
        distribution(&format!("let (pos, cash) = (0, 0) while pos != 39 do ({step}) in cash")).unwrap()
    };
    assert_eq!(cash(200, 100).probabilities, cash(2, 1).probabilities);
}

#[test]
fn a_counter_that_sometimes_leaps_has_exact_weights() {
    let text = "let (r, sum) = (0, 0) while r != 1 do (d4, sum + (if r = 3 then 250 else 1)) in sum";
    // Four rounds on average, and a third of those after the first follow a 3.
    assert!((exact_distribution(text).unwrap().mean.unwrap() - (4.0 + 249.0)).abs() < 1e-4);
}

#[test]
fn a_counter_whose_gains_share_no_useful_unit_has_the_odds_of_their_sum() {
    for gains in ["{-5000, 1}", "{1, 0.0001}", "{0.5, 3000}"] {
        let step = format!("(n + 1, sum + (if n = 0 then 3000 else d{gains}))");
        let looped = distribution(&format!("let (n, sum) = (0, d2/3) while n < 4 do {step} in sum")).unwrap();
        let added = distribution(&format!("d2/3 + 3000 + 3d{gains}")).unwrap();
        assert_eq!((looped.outcomes, looped.probabilities), (added.outcomes, added.probabilities));
    }
}

#[test]
fn a_given_and_a_finite_loop_omit_nothing() {
    for (text, numerator, denominator) in [
        ("let p = 2d6 given count(p, 6) > 0 in p = 12", 1u32, 11u32),
        ("let n = 3 while n > 0 and n < 10 do n + d{-1, 1} in n = 10", 3, 10),
        ("let r = d6 while r < 3 do d6 in r = 6", 1, 4),
    ] {
        let odds = exact_distribution(text).unwrap();
        assert_eq!(odds.omitted, 0.0, "{text}");
        assert_eq!(&odds.weights.unwrap()[1] * denominator, odds.denominator.unwrap() * numerator, "{text}");
    }
}

#[test]
fn what_may_never_end_is_refused_by_rolls_and_odds_alike() {
    let endless = [
        "let r = d6 given r > 6 in r",
        "let r = d6! given r = 6 in r",
        "let t = d6 in let r = d6 given r > t in r",
        "let n = 0 while n < 1 do n in n",
        "let n = 0 while n < 5 do (n + d2) % 4 in n",
        "let n = 1 while n > 0 do if n = 1 and d1000 > 1 then 0 else 2 in n",
        "let (a, n) = (1, 0) while a > 0 do (if a = 1 then d3-1 else a, n+1) in n",
    ];
    let too_long = [
        "let n = 0 while n >= 0 do n + d6 in n",
        "let n = 1 while n > 0 do n + d{-1, 1, 1} in n",
        "let n = 0 while n < 200000 do n + 1 in n",
    ];
    let endless = endless.map(|text| (text, Code::NoValue));
    for (text, code) in endless.into_iter().chain(too_long.map(|text| (text, Code::Limit))) {
        let errors = [
            roll(text, None).err(),
            roll_many(text, 1, None).err(),
            distribution(text).err(),
            exact_distribution(text).err(),
        ];
        for error in errors {
            let error = error.expect(text);
            assert!(error.code() == code && error.span().is_some(), "{text}: {error}");
        }
    }
}

#[test]
fn new_words_are_still_names() {
    for word in ["def", "given", "while", "do", "for", "sets", "without", "beats", "draw", "d", "w"] {
        let text = format!(
            "let {word} = d6 in let p = {{{word}, {word}}} in if {word} and {word} % 7 then p - {word} else 0"
        );
        assert_eq!(mean(&text), 3.5, "{text}");
    }
    assert_eq!(mean("{d % 2 for d in 4d6}"), 2.0);
}

#[test]
fn tuples_and_texts_cross_as_texts() {
    let odds = distribution("(d{-10, 2, 10}, 0.5)").unwrap();
    assert_eq!(odds.outcomes, ["(-10, 0.5)", "(2, 0.5)", "(10, 0.5)"].map(|text| Value::Text(text.into())));
    assert_eq!(odds.parts.unwrap()[2], [10.0, 0.5]);

    let symbols = roll_given("2d{(0,0), (1,-2)}", &[2, 1]).unwrap();
    assert_eq!((symbols.value, symbols.parts), (Value::Text("(1, -2)".into()), Some(vec![1.0, -2.0])));
    assert_eq!((&symbols.dice[0].faces[..], symbols.dice[0].shown.as_deref()), (&[2.0][..], Some("(1, -2)")));

    let coins = roll_given("3d{'tails', 'heads'}", &[2, 1, 2]).unwrap();
    assert_eq!(coins.value, Value::Text("tails, heads, heads".into()));
}

#[test]
fn a_card_is_a_choice_among_those_left() {
    let hand = roll_given("draw(4, d{2x 1..3})", &[2, 2, 1, 3]).unwrap();
    assert_eq!(hand.dice.iter().map(|card| card.value).collect::<Vec<_>>(), [2.0, 3.0, 1.0, 3.0]);
    assert!(hand.dice.iter().all(|card| card.is_card));
    assert_eq!(roll_given("draw(2, d6)", &[6, 6]).unwrap_err().code(), Code::Argument);
}

#[test]
fn the_record_shows_rounds_and_failed_tries() {
    let rounds = roll_given("let n = d4 while n < 9 do n + 2d4 in n + d4", &[1, 1, 1, 4, 4, 2]).unwrap();
    assert_eq!(
        rounds.dice.iter().map(|die| die.round).collect::<Vec<_>>(),
        [None, Some(1), Some(1), Some(2), Some(2), None]
    );
    let tries = roll_given("let r = d6 given r > 4 in r", &[1, 5]).unwrap();
    assert_eq!(
        tries.dice.iter().map(|die| &die.fates[..]).collect::<Vec<_>>(),
        [&[Fate::Rerolled, Fate::Dropped][..], &[]]
    );
}

#[test]
fn effort_multiplies_the_budget() {
    assert_eq!(distribution_with_effort("50d20km25", 0.001).unwrap_err().code(), Code::Budget);
    assert_eq!(distribution_with_effort("2d6", 30.0), distribution("2d6"));
    for effort in [0.0, -1.0, 101.0, f64::NAN] {
        assert_eq!(exact_distribution_with_effort("2d6", effort).unwrap_err().code(), Code::Argument);
    }
}

#[test]
fn any_text_with_whole_values_moves_a_token() {
    let odds_with =
        |dice: &str| board_odds(&BoardOptions { dice: Some(dice.into()), ..BoardOptions::default() });
    let plain = odds_with("d{3..6}").unwrap().probabilities;
    for dice in [
        "let r = d6 given r > 2 in r",
        "let r = d6 while r < 3 do d6 in r",
        "def f(n) = n + 2 in f(draw(1, d4))",
    ] {
        let odds = odds_with(dice).unwrap().probabilities;
        assert!(odds.iter().zip(&plain).all(|(p, q)| (p - q).abs() < 1e-12), "{dice}");
    }
    assert_eq!(odds_with("(d6, d6)").unwrap_err().code(), Code::Argument);
}
