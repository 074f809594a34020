//! Generated boards and options. The oracle is asked about every answer and every refusal.

use crate::oracle::{self, Answer, Odds};
use crate::{assert_close, options};
use longrun::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value as Json, json};
use std::cell::RefCell;

const CASES: u32 = 2000;

fn jump(size: usize) -> impl Strategy<Value = Json> {
    prop_oneof![
        Just(json!({ "move": "jail" })),
        Just(json!({ "move": { "next": "g" } })),
        (0..size).prop_map(|to| json!({ "move": { "to": to } })),
        (-4..5).prop_map(|by| json!({ "move": { "by": by } })),
    ]
}

fn squares(size: usize) -> impl Strategy<Value = Vec<Json>> {
    let square = prop_oneof![5 => Just(json!({})), 2 => Just(json!({ "draw": "d" })), 2 => jump(size)];
    let group = prop::collection::vec(0..size, 1..3);
    (prop::collection::vec(square, size), group).prop_map(|(mut squares, group)| {
        for member in group {
            squares[member]["group"] = "g".into();
        }
        squares
    })
}

/// A deck, and the piles that may stack it.
fn deck(size: usize) -> impl Strategy<Value = (Vec<Json>, Json)> {
    let card = prop_oneof![1 => Just(json!({})), 2 => jump(size)];
    let card = (card, select(vec![1, 1, 2])).prop_map(|(mut card, copies)| {
        card["copies"] = copies.into();
        card
    });
    prop::collection::vec(card, 1..4).prop_flat_map(|cards| {
        let count: u64 = cards.iter().map(|card| card["copies"].as_u64().unwrap()).sum();
        let pile = Just(Vec::from_iter(0..count)).prop_shuffle().prop_map(|order| json!({ "d": order }));
        (Just(cards), prop_oneof![Just(json!({})), pile])
    })
}

fn rules() -> impl Strategy<Value = Json> {
    (0..4, any::<bool>(), any::<bool>(), select(vec!["pay", "wait"])).prop_map(|(doubles, ends, chains, leave)| {
        json!({ "doublesToJail": doubles, "jailEndsDoubles": ends, "chainMoves": chains, "leaveJail": leave })
    })
}

fn board_options() -> impl Strategy<Value = Json> {
    let parts = (2..14usize).prop_flat_map(|size| (squares(size), deck(size), 0..size));
    let dice = select(vec!["d1", "d2", "d{2,4}", "2d1", "2d2", "2d3", "d{-1,2}+d2"]);
    let overshoot = select(vec![None, None, None, Some("stay"), Some("bounce"), Some("win")]);
    let per = select(vec!["roll", "turn"]);
    (parts, rules(), dice, overshoot, per).prop_map(|(parts, rules, dice, overshoot, per)| {
        let (squares, (cards, piles), jail) = parts;
        let race = overshoot.map(|overshoot| json!({ "overshoot": overshoot }));
        let board = json!({
            "format": 1, "dice": dice, "jailSquare": jail, "rules": rules, "race": race,
            "squares": squares, "decks": { "d": cards },
        });
        json!({ "board": board, "piles": piles, "per": per })
    })
}

/// Checks one case, and names what it covered.
fn check(json: &Json) -> Vec<&'static str> {
    let options = options(json.clone());
    match (board_odds(&options), oracle::answer(json)) {
        (Ok(odds), Answer::Odds(expected)) => {
            assert_close(&odds.probabilities, &expected.by_square, 1e-9, json);
            assert_close(&[odds.in_jail], &[expected.in_jail], 1e-9, json);
            if expected.is_ergodic {
                check_simulation(&options, &expected, json);
            }
            let features = [
                ("solved", true),
                ("simulated", expected.is_ergodic),
                ("real pile", !options.piles.is_empty()),
                ("by turn", options.per == Per::Turn),
                ("race", json["board"]["race"].is_object()),
            ];
            features.iter().filter(|(_, has)| *has).map(|(name, _)| *name).collect()
        }
        (Err(error), Answer::Refused(reason, true_reports)) => {
            assert!(true_reports.contains(&(error.code(), error.square())), "{error}, for {reason}: {json}");
            vec![reason]
        }
        (Ok(_), Answer::Refused(reason, _)) => panic!("Solved in spite of {reason}: {json}"),
        (Err(error), Answer::Odds(_)) => panic!("Refused a playable board: {error} {json}"),
    }
}

fn check_simulation(options: &BoardOptions, expected: &Odds, json: &Json) {
    let tally = simulate(options, 100_000, Some("generated")).unwrap();
    let samples = tally.turns.unwrap_or(tally.rolls) as f64;
    let shares: Vec<_> = tally.counts.iter().map(|&count| count as f64 / samples).collect();
    assert_close(&shares, &expected.by_square, 0.02, json);
}

#[test]
fn odds_and_refusals_agree_with_the_oracle() {
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(84), failure_persistence: None, ..Config::default() };
    let covered = RefCell::new(vec![]);
    let outcome = TestRunner::new(config).run(&board_options(), |json| {
        covered.borrow_mut().extend(check(&json));
        Ok(())
    });
    outcome.unwrap();

    let least_shares = [
        ("solved", 0.7),
        ("simulated", 0.7),
        ("real pile", 0.3),
        ("by turn", 0.3),
        ("race", 0.25),
        ("endless moves", 0.05),
        ("endless race", 0.05),
        ("endless turn", 0.002),
    ];
    for (feature, least) in least_shares {
        let cases = covered.borrow().iter().filter(|&&name| name == feature).count();
        let share = cases as f64 / f64::from(CASES);
        println!("{feature}: {share}");
        assert!(share >= least, "Only {share} of the cases covered “{feature}”.");
    }
}
