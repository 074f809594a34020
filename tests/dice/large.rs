//! Pools too large for brute force, against other algorithms and closed forms.

use longrun::*;

#[test]
fn floats_match_whole_weights_deep_into_the_tails() {
    for text in [
        "400d6",
        "100d100",
        "5d20000",
        "900d3",
        "100d20kh50",
        "60d6ro1",
        "400d6>=6",
        "200d6+50d20",
        "500d6kl3",
    ] {
        let (floats, exact) = (distribution(text).unwrap(), exact_distribution(text).unwrap());
        assert_eq!(exact.weights.unwrap().iter().sum::<BigUint>(), exact.denominator.unwrap(), "{text}");
        assert_eq!(floats.outcomes, exact.outcomes, "{text}");
        for (p, q) in floats.probabilities.iter().zip(&exact.probabilities) {
            assert!(*p >= 0.0 && (p - q).abs() <= 1e-11 * q + 1e-310, "{text}: {p} against {q}");
        }
    }
}

#[test]
fn the_recurrence_equals_adding_one_die_at_a_time() {
    for (count, sides) in [(2, 3), (40, 3), (30, 6), (7, 50)] {
        let one_by_one = vec![format!("d{sides}"); count].join("+");
        assert_eq!(exact_distribution(&format!("{count}d{sides}")), exact_distribution(&one_by_one));
    }
}

#[test]
fn keeping_by_horners_rule_equals_the_sweep() {
    // A second question about the pool sends it through the sweep.
    let swept = exact_distribution("let p = 14d8kh6 in p + 0 * highest(p)").unwrap();
    assert_eq!(swept.probabilities, exact_distribution("14d8kh6").unwrap().probabilities);
}

#[test]
fn keeping_plain_dice_equals_keeping_any_dice() {
    for (count, sides, keep) in
        [(40, 20, "kh17"), (20, 100, "kh10"), (31, 7, "kl30"), (60, 12, "kl5"), (9, 300, "kh2")]
    {
        // Doubled faces are not consecutive, so they take the general way.
        let faces: Vec<_> = (1..=sides).map(|face| (2 * face).to_string()).collect();
        let general = exact_distribution(&format!("{count}d{{{}}}{keep} / 2", faces.join(","))).unwrap();
        let text = format!("{count}d{sides}{keep}");
        let plain = exact_distribution(&text).unwrap();
        assert_eq!((plain.outcomes, plain.weights), (general.outcomes, general.weights), "{text}");
    }
}

#[test]
fn huge_pools_have_the_textbook_mean_and_spread() {
    for (text, outcomes, mean, variance) in [
        ("1000d1000", Some(999_001), 500_500.0, 1000.0 * (1e6 - 1.0) / 12.0),
        ("100000d6", Some(500_001), 350_000.0, 1e5 * 35.0 / 12.0),
        ("100000d6>=5", Some(100_001), 1e5 / 3.0, 1e5 * 2.0 / 9.0),
        ("1000d6!", None, 4200.0, 10_640.0),
        ("1000d6 > 1000d6 + 9000", Some(1), 0.0, 0.0),
    ] {
        let odds = distribution(text).unwrap();
        assert!(outcomes.is_none_or(|outcomes| outcomes == odds.outcomes.len()), "{text}");
        assert!((odds.mean.unwrap() - mean).abs() <= 1e-9 * mean, "{text}");
        assert!((odds.std_dev.unwrap().powi(2) - variance).abs() <= 1e-9 * variance, "{text}");
    }
}

#[test]
fn work_past_the_budget_is_refused() {
    for text in [
        "d1000000000",
        "1000000d1000000",
        "d10000*d10000",
        "1000d1000kh500",
        "matches(1000d1000)",
        "d1000!>1",
    ] {
        assert_eq!(distribution(text).unwrap_err().code(), Code::Budget, "{text}");
    }
}

#[test]
fn the_ranks_of_a_numbered_deck_have_the_odds_of_poker() {
    let odds = distribution("let hand = draw(7, d52) in matches({card % 13 for card in hand})").unwrap();
    // Four of one of 13 ranks and any 3 of the other 48 cards, among all hands of 7.
    let four_of_a_kind = 13.0 * 17_296.0 / 133_784_560.0;
    assert!((odds.probabilities[3] - four_of_a_kind).abs() < 1e-15);
}
