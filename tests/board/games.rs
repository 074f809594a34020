//! Editions, games in progress and format 3, against `tests/data/game-cases.json` and cases small enough to work out.

use crate::{assert_close, of_file, options, take_question};
use longrun::*;
use serde_json::{Value as Json, from_value, json};

fn cases(kind: &str) -> Json {
    serde_json::from_str::<Json>(include_str!("../data/game-cases.json")).unwrap()[kind].take()
}

fn listed_cases(kind: &str) -> Vec<Json> {
    let cases: Vec<Json> = from_value(cases(kind)).unwrap();
    assert!(!cases.is_empty());
    cases
}

/// The file of that name in `boards`.
fn file(name: &str) -> Json {
    let path = format!("{}/boards/{name}.json", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn preset(name: &str) -> BoardOptions {
    options(json!({ "board": file(name) }))
}

fn race(dice: &str, squares: usize) -> BoardOptions {
    let squares = vec![json!({}); squares];
    options(
        json!({ "board": { "format": 3, "dice": dice, "race": { "overshoot": "stay" }, "squares": squares } }),
    )
}

#[test]
fn the_older_editions_have_their_own_odds() {
    for name in ["london-marylebone", "italy-editrice-giochi"] {
        let expected: Vec<f64> = from_value(cases("editions")[name].take()).unwrap();
        assert_close(&board_odds(&preset(name)).unwrap().probabilities, &expected, 1e-12, &name);
    }
}

#[test]
fn editions_differ_from_the_classic_board_only_where_they_should() {
    let editions = [
        ("united-states", "us", true),
        ("london-kings-cross", "uk", true),
        ("london-marylebone", "uk", false),
        ("italy-editrice-giochi", "it", false),
    ];
    for (name, language, has_classic_cards) in editions {
        let (edition, mut classic) = (file(name), file("classic"));
        for square in classic["squares"].as_array_mut().unwrap() {
            let names = square.as_object_mut().unwrap().remove("names").unwrap();
            square["name"] = names.get(language).unwrap_or(&square["name"]).clone();
        }
        if name == "london-marylebone" {
            classic["squares"][29]["rent"][0] = 22.into();
        }
        assert_eq!(edition["squares"], classic["squares"], "{name}");
        assert_eq!(edition["decks"] == classic["decks"], has_classic_cards, "{name}");
        assert_eq!(check_board(&preset(name).board).unwrap(), []);
    }
}

#[test]
fn landings_and_waits_match_the_reference() {
    for case in listed_cases("landings") {
        let mut json = case["options"].clone();
        json.as_object_mut().unwrap().extend(case["horizon"].as_object().unwrap().clone());
        if json["board"] == "snakes-and-ladders" {
            json["board"] = file("snakes-and-ladders");
        }
        let question = take_question(&mut json);
        let options = options(json);
        let reach = board_reach(&options, &question).unwrap();
        let ReachQuestion { from, in_jail, targets, .. } = question;
        let wait = board_wait(&options, &WaitQuestion { from, in_jail, targets }).unwrap();
        let expected =
            [&case["chance"], &case["wait"]["chance"], &case["wait"]["rolls"], &case["wait"]["turns"]];
        let found = [reach.chance, wait.chance, wait.rolls.unwrap(), wait.turns.unwrap()];
        assert_close(&found, &expected.map(|figure| figure.as_f64().unwrap()), 1e-10, &case);
    }
}

#[test]
fn only_the_impossible_is_0_and_only_the_certain_is_1() {
    let wait = |options: &BoardOptions, target| {
        let wait =
            board_wait(options, &WaitQuestion { targets: vec![target], ..Default::default() }).unwrap();
        (wait.chance, wait.rolls.is_some(), wait.turns.is_some())
    };
    assert_eq!(wait(&preset("goose"), 1), (0.0, false, false));
    assert_eq!(wait(&preset("goose"), 63), (1.0, true, true));
    assert_eq!(wait(&BoardOptions::default(), 30), (1.0, true, true));

    let chance = |targets, rolls| {
        board_reach(&BoardOptions::default(), &ReachQuestion::new(targets, rolls, Per::Roll)).unwrap().chance
    };
    assert_eq!(chance((2..=12).collect(), 1), 1.0);
    assert_eq!(chance(vec![1], 1), 0.0);
    assert_eq!(chance(vec![10], 2000), 1_f64.next_down());
}

#[test]
fn the_wait_with_real_piles_is_near_that_with_independent_draws() {
    let textbook = BoardOptions::default();
    let real = BoardOptions { piles: shuffle_piles(&textbook, Some("wait")).unwrap(), ..textbook.clone() };
    let question = WaitQuestion { targets: vec![20], ..Default::default() };
    let [textbook, real] = [textbook, real].map(|options| board_wait(&options, &question).unwrap());
    assert_eq!(real.chance, 1.0);
    assert!((0.8..1.25).contains(&(real.rolls.unwrap() / textbook.rolls.unwrap())), "{real:?}");
}

#[test]
fn a_horizon_far_past_the_budget_is_refused() {
    for options in [BoardOptions::default(), race("d{1,-1}", 1000)] {
        let question = ReachQuestion::new(vec![1], 1_000_000_000, Per::Roll);
        assert_eq!(board_reach(&options, &question).unwrap_err().code(), Code::Budget);
    }
}

#[test]
fn winners_match_the_reference() {
    for case in listed_cases("winners") {
        let squares: Vec<usize> = from_value(case["squares"].clone()).unwrap();
        let expected: Vec<f64> = from_value(case["chances"].clone()).unwrap();
        let options = preset(case["board"].as_str().unwrap());
        assert_close(&race_winners(&options, &squares).unwrap(), &expected, 1e-12, &case);
    }
}

#[test]
fn winners_of_races_that_are_decided_or_very_long() {
    assert_eq!(race_winners(&race("d1", 5), &[0, 2, 2]).unwrap(), [0.0, 1.0, 0.0]);
    assert_eq!(race_winners(&race("d6", 5), &[3, 4, 4]).unwrap(), [0.0, 1.0, 0.0]);
    assert_eq!(race_winners(&race("d6", 5), &[0]).unwrap(), [1.0]);
    // If each turn wins with chance p, the first of two players has 1 / (2 - p).
    let long = race_winners(&race("8d10 == 80", 2), &[0, 0]).unwrap();
    assert_close(&long[..1], &[1.0 / (2.0 - 1e-8)], 1e-13, &"long");
}

#[test]
fn senseless_races_are_refused() {
    let refusals = [(race("d6", 5), &[][..]), (race("d6", 5), &[5]), (BoardOptions::default(), &[0, 0])];
    for (options, squares) in refusals {
        assert_eq!(race_winners(&options, squares).unwrap_err().code(), Code::Argument);
    }
}

#[test]
fn format_3_races_match_the_reference_and_the_fast_simulator() {
    for case in listed_cases("races") {
        let options = options(json!({ "board": case["board"], "per": "turn" }));
        let odds = race_odds(&options).unwrap();
        let expected = ["rolls", "turns"].map(|key| case[key].as_f64().unwrap());
        assert_close(&[odds.mean, odds.turns.mean], &expected, 1e-10, &case["about"]);

        let tally = simulate(&options, 10_000_000, None).unwrap();
        let games = *tally.counts.last().unwrap() as f64;
        let played = [tally.rolls as f64 / games, tally.turns.unwrap() as f64 / games];
        // Over ten standard deviations.
        assert_close(&played, &expected, 0.01 * expected[0], &case["about"]);
    }
}

#[test]
fn options_take_every_rule_that_a_file_does() {
    let rules = json!({ "againOn": [7], "doublesRollAgain": false });
    let mut board = file("classic");
    let in_options = options(json!({ "board": board, "rules": rules, "per": "turn" }));
    board["rules"] = rules;
    let in_file = options(json!({ "board": board, "per": "turn" }));
    assert_eq!(board_odds(&in_options), board_odds(&in_file));
    assert_ne!(board_odds(&in_options), board_odds(&options(json!({ "board": "official", "per": "turn" }))));
}

#[test]
fn the_narration_tells_each_rule_of_the_stored_sample() {
    let options = of_file(include_str!("../stored/board-3.json"));
    let mut run = Simulation::new(&options, Some("river")).unwrap();
    for _ in 0..2000 {
        let told = run.step().unwrap();
        let cause = match (told.from as i64, told.total) {
            (0, 6) => "special",
            (0, 1..=4) => "held",
            (from @ ..4, total) if from + total > 4 => "stop",
            (from, total) if from + total > 11 => "overshoot",
            _ => "dice",
        };
        assert_eq!(told.events[0].cause, cause, "{told:?}");
        assert_eq!(told.again, told.total == 6 && told.missed.is_none() && told.to != 11, "{told:?}");
    }
    assert_eq!(run.run(0).unwrap(), simulate(&options, 2000, Some("river")).unwrap());
}

#[test]
fn a_roll_by_cards_tells_its_card() {
    let (board, independent) = (file("kite-trail"), preset("kite-trail"));
    assert_eq!(check_board(&independent.board).unwrap(), []);
    let real =
        BoardOptions { piles: shuffle_piles(&independent, Some("kites")).unwrap(), ..independent.clone() };
    for options in [independent, real] {
        let mut run = Simulation::new(&options, Some("kites")).unwrap();
        for _ in 0..20_000 {
            let told = run.step().unwrap();
            let (first, jump) = (&told.events[0], &board["decks"]["colours"][told.card.unwrap()]["move"]);
            let leave_on = board["squares"][told.from]["leaveOn"].as_array();
            assert!(told.dice.is_empty() && told.total == 0, "{told:?}");
            if leave_on.is_some_and(|groups| !groups.contains(&jump["next"])) {
                assert_eq!((first.cause, first.to), ("held", told.from));
            } else {
                let is_there = jump["to"] == first.to || board["squares"][first.to]["group"] == jump["next"];
                assert!(first.card == told.card && (is_there || first.to == 41), "{told:?}");
            }
        }
        assert_eq!(run.run(0).unwrap(), simulate(&options, 20_000, Some("kites")).unwrap());
    }
}

#[test]
fn a_card_that_moves_nothing_earns_no_rent() {
    // Three rolls in four move on, and half of those arrive on the property.
    let decks = json!({ "a": [{ "move": { "by": 1 }, "copies": 3 }, {}] });
    let board = json!({ "format": 3, "moveBy": "a", "squares": [{}, { "rent": [8] }], "decks": decks });
    assert_close(
        &board_income(&options(json!({ "board": board }))).unwrap()[0].per_roll,
        &[3.0],
        1e-12,
        &"rent",
    );
}
