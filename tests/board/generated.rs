//! Generated boards and options. The oracle is asked about every answer and every refusal.

use crate::oracle::{self, NoAnswer, Odds};
use crate::{assert_close, options};
use longrun::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use serde_json::{Value as Json, json};
use std::cell::RefCell;

const CASES: u32 = 2000;
const FORMAT_2_KEYS: [&str; 6] = ["throw", "times", "miss", "again", "leaveOn", "throws"];
const FORMAT_3_KEYS: [&str; 3] = ["againOn", "stop", "moveBy"];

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

/// Keys of format 2 for a square or a card. Its own `move` or `draw` may stand in place of this `move`.
fn format_2_keys() -> impl Strategy<Value = Json> {
    let jump = prop_oneof![
        6 => Just(json!({})),
        2 => Just(json!({ "move": "throw" })),
        1 => (1..4, any::<bool>()).prop_map(|(times, or_end)| json!({ "move": { "next": "g", "times": times, "orEnd": or_end } })),
    ];
    let turn = prop_oneof![
        8 => Just(json!({})),
        1 => (1..3).prop_map(|miss| json!({ "miss": miss })),
        2 => Just(json!({ "again": true })),
        1 => Just(json!({ "miss": 1, "again": true })),
    ];
    (jump, turn).prop_map(|(jump, turn)| merged(&jump, &turn))
}

/// A square's `leaveOn` and `throws`, made of throws that the dice can show.
fn exit(dice: &str, size: usize) -> impl Strategy<Value = Json> + use<> {
    let throw = select(oracle::throws(dice));
    let totals = prop::collection::vec(throw.clone().prop_map(|faces| faces.iter().sum::<i64>()), 1..4);
    let special = (throw, 0..size).prop_map(|(faces, to)| json!([{ "faces": faces, "to": to }]));
    (prop::option::weighted(0.15, totals), prop::option::weighted(0.2, special))
        .prop_map(|(totals, special)| json!({ "leaveOn": totals, "throws": special }))
}

/// `base`, with the keys of `more` that it has room for.
fn merged(base: &Json, more: &Json) -> Json {
    let mut merged = base.clone();
    for (key, value) in more.as_object().unwrap().iter().filter(|(_, value)| !value.is_null()) {
        if base[key].is_null() && (key != "move" || base["draw"].is_null()) {
            merged[key] = value.clone();
        }
    }
    merged
}

fn format_2_options() -> impl Strategy<Value = Json> {
    let with_keys = board_options().prop_flat_map(|json| {
        let size = json["board"]["squares"].as_array().unwrap().len();
        let exit = exit(json["board"]["dice"].as_str().unwrap(), size);
        let square = (format_2_keys(), exit).prop_map(|(keys, exit)| merged(&keys, &exit));
        (
            Just(json),
            prop::collection::vec(square, size),
            prop::collection::vec(format_2_keys(), 3),
            any::<bool>(),
        )
    });
    with_keys.prop_map(|(mut json, squares, cards, doubles_roll_again)| {
        for (path, additions) in [("/board/squares", squares), ("/board/decks/d", cards)] {
            for (item, more) in
                json.pointer_mut(path).unwrap().as_array_mut().unwrap().iter_mut().zip(additions)
            {
                *item = merged(item, &more);
            }
        }
        json["board"]["format"] = 2.into();
        json["board"]["rules"]["doublesRollAgain"] = doubles_roll_again.into();
        json
    })
}

fn format_3_options() -> impl Strategy<Value = Json> {
    let with_keys = format_2_options().prop_flat_map(|json| {
        let size = json["board"]["squares"].as_array().unwrap().len();
        let totals = oracle::throws(json["board"]["dice"].as_str().unwrap()).into_iter();
        let total = select(Vec::from_iter(totals.map(|faces| faces.iter().sum::<i64>())));
        (Just(json), prop::collection::vec(0..size, 0..3), prop::option::of(total), prop::bool::weighted(0.4))
    });
    with_keys.prop_map(|(mut json, stops, again_on, moves_by_cards)| {
        let board = &mut json["board"];
        board["format"] = 3.into();
        for stop in stops {
            board["squares"][stop]["stop"] = true.into();
        }
        match again_on {
            _ if moves_by_cards => move_by_cards(board),
            Some(total) => board["rules"]["againOn"] = json!([total]),
            None => {}
        }
        json
    })
}

/// Takes away all that needs dice. The squares that draw share the deck that moves the token.
fn move_by_cards(board: &mut Json) {
    board.as_object_mut().unwrap().remove("dice");
    board["moveBy"] = "d".into();
    board["decks"]["d"][0]["move"] = json!({ "next": "g", "orEnd": true });
    for path in ["/squares", "/decks/d"] {
        for item in board.pointer_mut(path).unwrap().as_array_mut().unwrap() {
            item.as_object_mut().unwrap().retain(|key, value| key != "throws" && value != "throw");
            if let Some(leave_on) = item.get_mut("leaveOn") {
                *leave_on = json!(["g"]);
            }
        }
    }
}

fn with_question(options: impl Strategy<Value = Json>) -> impl Strategy<Value = (Json, ReachQuestion)> {
    options.prop_flat_map(|json| {
        let size = json["board"]["squares"].as_array().unwrap().len();
        let jail = json["board"]["jailSquare"].as_u64().unwrap() as usize;
        let start = prop_oneof![4 => (0..size, Just(false)), 1 => Just((jail, true))];
        let parts =
            (start, prop::collection::vec(0..size, 0..4), 0..6u64, select(vec![Per::Roll, Per::Turn]));
        let question = parts.prop_map(|((from, in_jail), targets, horizon, per)| ReachQuestion {
            from: Some(from),
            in_jail,
            targets,
            horizon,
            per,
        });
        (Just(json), question)
    })
}

/// Both answers, or else why there is nothing to compare.
fn both<A, B>(
    found: Result<A>,
    expected: std::result::Result<B, NoAnswer>,
    json: &Json,
) -> std::result::Result<(A, B), &'static str> {
    match (found, expected) {
        (Ok(found), Ok(expected)) => Ok((found, expected)),
        (_, Err(NoAnswer::TooLarge)) => Err("too large"),
        (Err(error), Err(NoAnswer::Refused(reason, true_reports))) => {
            assert!(true_reports.contains(&(error.code(), error.square())), "{error}, for {reason}: {json}");
            Err(reason)
        }
        (Ok(_), Err(NoAnswer::Refused(reason, _))) => panic!("Solved in spite of {reason}: {json}"),
        (Err(error), Ok(_)) => panic!("Refused a playable board: {error} {json}"),
    }
}

/// Checks the long run of one case, and names what it covered.
fn check_odds(json: &Json) -> Vec<&'static str> {
    let options = options(json.clone());
    let (odds, expected) = match both(board_odds(&options), oracle::odds(json), json) {
        Ok(answers) => answers,
        Err(reason) => return vec![reason],
    };
    assert_close(&odds.probabilities, &expected.by_square, 1e-9, json);
    assert_close(&[odds.in_jail], &[expected.in_jail], 1e-9, json);
    if expected.is_ergodic {
        check_simulation(&options, &expected, json);
    }
    let is_race = json["board"]["race"].is_object();
    if is_race {
        let race = race_odds(&options).unwrap();
        let mean = if options.per == Per::Turn { race.turns.mean } else { race.mean };
        assert_close(&[mean * expected.by_square.last().unwrap()], &[1.0], 1e-9, json);
    }
    let features = [
        ("solved", true),
        ("simulated", expected.is_ergodic),
        ("real pile", !options.piles.is_empty()),
        ("by turn", options.per == Per::Turn),
        ("race", is_race),
    ];
    let keys = FORMAT_2_KEYS
        .into_iter()
        .chain(FORMAT_3_KEYS)
        .filter(|key| json.to_string().contains(&format!("\"{key}\"")));
    features.iter().filter(|(_, has)| *has).map(|(name, _)| *name).chain(keys).collect()
}

fn check_reach(json: &Json, question: &ReachQuestion) -> &'static str {
    match both(board_reach(&options(json.clone()), question), oracle::reach(json, question), json) {
        Ok((reach, (chance, visits))) => {
            assert_close(&[reach.chance], &[chance], 1e-9, json);
            assert_close(&reach.visits, &visits, 1e-9, json);
            if chance > 0.0 { "within reach" } else { "out of reach" }
        }
        Err(_) => "reach unanswered",
    }
}

fn check_wait(json: &Json, ReachQuestion { from, in_jail, targets, .. }: ReachQuestion) -> &'static str {
    let question = WaitQuestion { from, in_jail, targets };
    let answers = both(board_wait(&options(json.clone()), &question), oracle::wait(json, &question), json);
    let Ok((wait, expected)) = answers else { return "wait unanswered" };
    let found: Vec<_> = [Some(wait.chance), wait.rolls, wait.turns].into_iter().flatten().collect();
    assert_close(&found, &expected, 1e-9 * expected.iter().sum::<f64>(), json);
    match wait.chance {
        0.0 => "never lands",
        1.0 => "surely lands",
        _ => "may land",
    }
}

/// The players stand on the targets.
fn check_winners(json: &Json, squares: &[usize]) -> &'static str {
    let finish = json["board"]["squares"].as_array().unwrap().len() - 1;
    if json["board"]["race"].is_null() || squares.is_empty() || squares.contains(&finish) {
        return "no race";
    }
    match (race_winners(&options(json.clone()), squares), oracle::winners(json, squares)) {
        (Ok(found), Ok(expected)) => assert_close(&found, &expected, 1e-9, json),
        (Err(_), Err(_)) | (_, Err(NoAnswer::TooLarge)) => return "race unanswered",
        (found, _) => panic!("The oracle differs on whether {squares:?} can race: {found:?} {json}"),
    }
    "winners"
}

fn check_simulation(options: &BoardOptions, expected: &Odds, json: &Json) {
    let tally = simulate(options, 100_000, Some("generated")).unwrap();
    let samples = tally.turns.unwrap_or(tally.rolls) as f64;
    let shares: Vec<_> = tally.counts.iter().map(|&count| count as f64 / samples).collect();
    assert_close(&shares, &expected.by_square, 0.02, json);
}

/// Checks generated cases, of which at least the share given must cover each feature.
fn check_all(options: impl Strategy<Value = Json>, least_shares: &[(&str, f64)]) {
    let config =
        Config { cases: CASES, rng_seed: RngSeed::Fixed(84), failure_persistence: None, ..Config::default() };
    let covered = RefCell::new(vec![]);
    let outcome = TestRunner::new(config).run(&with_question(options), |(json, question)| {
        let mut covered = covered.borrow_mut();
        covered.extend(check_odds(&json));
        covered.push(check_reach(&json, &question));
        covered.push(check_winners(&json, &question.targets));
        covered.push(check_wait(&json, question));
        Ok(())
    });
    outcome.unwrap();

    for &(feature, least) in least_shares {
        let cases = covered.borrow().iter().filter(|&&name| name == feature).count();
        let share = cases as f64 / f64::from(CASES);
        println!("{feature}: {share}");
        assert!(share >= least, "Only {share} of the cases covered “{feature}”.");
    }
}

#[test]
fn format_1_agrees_with_the_oracle() {
    let least_shares = [
        ("solved", 0.7),
        ("simulated", 0.7),
        ("real pile", 0.3),
        ("by turn", 0.3),
        ("race", 0.25),
        ("within reach", 0.2),
        ("never lands", 0.1),
        ("may land", 0.02),
        ("surely lands", 0.1),
        ("winners", 0.05),
        ("endless moves", 0.05),
        ("endless race", 0.05),
        ("endless turn", 0.002),
    ];
    check_all(board_options(), &least_shares);
}

#[test]
fn format_2_agrees_with_the_oracle() {
    let features = [
        ("solved", 0.5),
        ("simulated", 0.5),
        ("real pile", 0.2),
        ("by turn", 0.2),
        ("race", 0.2),
        ("within reach", 0.15),
        ("endless roll", 0.01),
        ("endless turn", 0.002),
    ];
    check_all(format_2_options(), &[&features[..], &FORMAT_2_KEYS.map(|key| (key, 0.15))].concat());
}

#[test]
fn format_3_agrees_with_the_oracle() {
    let features = [
        ("solved", 0.5),
        ("simulated", 0.5),
        ("real pile", 0.2),
        ("by turn", 0.2),
        ("race", 0.2),
        ("within reach", 0.15),
        ("may land", 0.01),
        ("winners", 0.05),
    ];
    check_all(format_3_options(), &[&features[..], &FORMAT_3_KEYS.map(|key| (key, 0.15))].concat());
}
