//! Decks, dealing and products, as they are rolled. The generated programs hold their odds to these rolls.

use crate::walk::walk;
use longrun::*;

fn mean(text: &str) -> f64 {
    let walk = walk(text);
    assert!(walk.faults.is_empty() && walk.unfollowed == 0.0, "{text}");
    let weighed =
        |(value, p): &(Value, f64)| if let Value::Number(number) = value { number * p } else { f64::NAN };
    walk.odds.iter().map(weighed).sum()
}

#[test]
fn every_deal_gives_the_odds_worked_out_by_hand() {
    for (text, expected) in [
        ("faces(d{2x 1..3})", 12.0),
        ("count(faces(d(d3)))", 2.0),
        ("draw(2, 3d4)", 5.0),
        ("draw(0, 0d6)", 0.0),
        ("product(3d4)", 2.5 * 2.5 * 2.5),
        ("product(0d4)", 1.0),
        ("let faces = 2 in let product = 3 in faces * product", 6.0),
        // Two hands from four cards hold them all.
        ("let deck = faces(d4) in let a = draw(2, deck) in a + draw(2, without(deck, a)) = 10", 1.0),
        // The first of two aces among five cards lies at (5 + 1) / (2 + 1).
        (
            "let deck = faces(d{2x 'ace', 3x 'pip'}) while count(deck, 'ace') = 2 do without(deck, draw(1, deck)) in 5 - count(deck)",
            2.0,
        ),
        ("count(let s = 3d1 while s < 4 do 2d{2,3} in s)", 2.0),
        ("let p = (let s = 3d1 while s < 4 do 2d{2,3} in s) in highest(p)", 2.75),
    ] {
        assert!((mean(text) - expected).abs() < 1e-12, "{text}");
    }
}

#[test]
fn dice_that_are_not_drawn_are_dropped_and_a_deck_deals_cards() {
    let shown =
        |roll: Roll| Vec::from_iter(roll.dice.iter().map(|die| (die.value, die.is_card, die.fates.len())));
    assert_eq!(shown(roll_given("draw(1, 2d6)", &[5, 3, 1]).unwrap()), [(5.0, false, 1), (3.0, false, 0)]);
    let hand = roll_given("let deck = faces(d5) in draw(2, deck)", &[2, 2]).unwrap();
    assert_eq!(shown(hand), [(2.0, true, 0), (3.0, true, 0)]);
}

#[test]
fn what_cannot_be_dealt_is_refused() {
    for (text, code) in [
        ("draw(3, 2d6)", Code::NoValue),
        ("draw(1, 0d6)", Code::NoValue),
        ("draw(1, 7)", Code::Syntax),
        ("faces(2d6)", Code::Syntax),
        ("faces(d1000001)", Code::Limit),
        ("product(d{'a'})", Code::NoValue),
    ] {
        assert_eq!(roll(text, None).expect_err(text).code(), code, "{text}");
    }
}

#[test]
fn a_loop_over_a_real_deck_tells_apart_only_what_it_counts() {
    let turning = |deck: &str, test: &str, result: &str| {
        let text =
            format!("let deck = faces({deck}) while {test} do without(deck, draw(1, deck)) in {result}");
        distribution(&text).expect(&text).mean.unwrap()
    };
    // Each of n other cards comes before the first of k wanted ones with the chance 1 / (k + 1).
    for (found, mean) in [
        (turning("d{4x 1..13}", "count(deck, 1) = 4", "52 - count(deck)"), 53.0 / 5.0),
        (turning("d52", "count(deck, >40) = 12", "52 - count(deck)"), 53.0 / 13.0),
        (turning("d{4x 1..13}", "count(deck, 1) = 4", "count(deck, >10)"), 12.0 * 4.0 / 5.0),
        // A total tells every card apart.
        (turning("d6", "count(deck, 1) = 1", "deck"), 20.0 / 2.0),
    ] {
        assert!((found - mean).abs() < 1e-9, "{found} against {mean}");
    }
    // A card from another deck matches one of the three that are left in half of the cases.
    let other = "let deck = faces(d6) while count(deck) > 3 do without(deck, draw(1, deck)) in \
        count(without(deck, draw(1, faces(d6))))";
    assert!((distribution(other).unwrap().mean.unwrap() - 2.5).abs() < 1e-9);
}
