//! Format 2 and reach, against `tests/data/track-cases.json` and cases small enough to work out.

use crate::{assert_close, of_file, options, take_question};
use longrun::*;
use serde_json::{Value as Json, json};

fn cases(kind: &str) -> Vec<Json> {
    let all: Json = serde_json::from_str(include_str!("../data/track-cases.json")).unwrap();
    let cases = all[kind].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

fn goose() -> BoardOptions {
    of_file(include_str!("../../boards/goose.json"))
}

#[test]
fn reach_matches_the_reference() {
    for case in cases("reach") {
        let mut json = case["options"].clone();
        let question = take_question(&mut json);
        let reach = board_reach(&options(json), &question).unwrap();
        let visits = question.targets.iter().map(|&square| reach.visits[square]).sum();
        let expected = ["chance", "visits"].map(|key| case[key].as_f64().unwrap());
        assert_close(&[reach.chance, visits], &expected, 1e-12, &case);
    }
}

#[test]
fn races_match_the_reference_in_rolls_and_turns() {
    let cases = cases("races");
    let boards = cases.iter().map(|case| (options(json!({ "board": case["board"] })), case));
    for (options, case) in boards.chain([(goose(), &cases[0])]) {
        let odds = race_odds(&options).unwrap();
        let expected = ["rolls", "turns"].map(|key| case[key].as_f64().unwrap());
        assert_close(&[odds.mean, odds.turns.mean], &expected, 1e-10, &case["about"]);
    }
}

#[test]
fn a_whole_race_is_within_reach_of_any_horizon() {
    let reach = board_reach(&goose(), &ReachQuestion::new(vec![63], u64::MAX, Per::Turn)).unwrap();
    let rolls = cases("races")[0]["rolls"].as_f64().unwrap();
    assert_close(&[reach.chance, reach.visits.iter().sum()], &[1.0, rolls], 1e-10, &"goose");
}

#[test]
fn missed_turns_add_up_over_any_number_of_cards() {
    // Half the cards miss a turn and draw again, so the second roll comes after `k` missed turns in 2^-(k+1).
    let deck = json!([{ "move": { "by": 0 }, "miss": 1 }, {}]);
    let board = json!({
        "format": 2, "dice": "d1", "race": { "overshoot": "win" },
        "squares": [{}, { "draw": "a" }, {}], "decks": { "a": deck },
    });
    let turns = race_odds(&options(json!({ "board": board }))).unwrap().turns;
    assert_close(&turns.lengths[..5], &[0.0, 0.0, 0.5, 0.25, 0.125], 1e-15, &"lengths");
    assert_close(&[turns.mean, turns.std_dev], &[3.0, 2_f64.sqrt()], 1e-12, &"moments");
}

#[test]
fn a_special_throw_counts_every_order_of_unlike_dice() {
    // Of 4 × 6 × 3 throws, 1, 2 and 2 come as (1, 2, 2) and (2, 1, 2) twice each, and as (2, 2, 1) once.
    let mut squares = vec![json!({}); 30];
    squares[0] = json!({ "throws": [{ "faces": [2, 1, 2], "to": 29 }] });
    let options =
        options(json!({ "board": { "format": 2, "dice": "d4+d6+d{1,2,2}+3", "squares": squares } }));
    assert_close(
        &[board_odds_after(&options, 1).unwrap().probabilities[29]],
        &[5.0 / 72.0],
        1e-15,
        &"special",
    );
}

#[test]
fn the_narration_tells_each_rule_of_the_stored_sample() {
    let options = of_file(include_str!("../stored/board-2.json"));
    let mut run = Simulation::new(&options, Some("pass")).unwrap();
    let moves: Vec<_> = (0..2000).map(|_| run.step().unwrap()).collect();
    for told in &moves {
        let is_one_and_four = told.total == 5 && told.dice.iter().any(|die| die.value == 1.0);
        let first = &told.events[0];
        assert_eq!(first.cause == "held", told.from == 0 && !(4..=6).contains(&told.total), "{told:?}");
        assert_eq!(first.cause == "special", told.from == 0 && is_one_and_four, "{told:?}");
        let card = told.events.last().unwrap().card;
        let missed = if told.to == 8 { Some(2) } else { (card == Some(0)).then_some(1) };
        assert_eq!((told.missed, told.again), (missed, told.to == 6 || card == Some(1)), "{told:?}");
    }
    assert!(moves.iter().any(|told| told.events[0].cause == "special"));
    assert_eq!(run.run(0).unwrap(), simulate(&options, 2000, Some("pass")).unwrap());
}

#[test]
fn holding_a_token_earns_no_rent() {
    // The token finishes half its rolls on the property, but arrives there in only a quarter.
    let board = json!({ "format": 2, "dice": "d2", "squares": [{ "leaveOn": [1] }, { "leaveOn": [1], "rent": [30] }] });
    let income = board_income(&options(json!({ "board": board }))).unwrap();
    assert_close(&income[0].per_roll, &[30.0 / 4.0], 1e-12, &"rent");
}

#[test]
fn the_fast_simulator_plays_format_2() {
    let mut board: Json = serde_json::from_str(include_str!("../stored/board-2.json")).unwrap();
    board["race"] = Json::Null;
    for per in ["roll", "turn"] {
        let options = options(json!({ "board": board, "per": per }));
        let tally = simulate(&options, 20_000_000, None).unwrap();
        let samples = tally.turns.unwrap_or(tally.rolls) as f64;
        let shares: Vec<_> = tally.counts.iter().map(|&count| count as f64 / samples).collect();
        // Over ten standard deviations.
        assert_close(&shares, &board_odds(&options).unwrap().probabilities, 3e-3, &per);
    }
}
