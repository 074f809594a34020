//! Values worked out apart from this code: see `tests/data/README.md`.

use crate::{assert_close, options};
use longrun::*;
use serde_json::{Value as Json, from_value, json};

pub fn cases(kind: &str) -> Vec<Json> {
    let all: Json = serde_json::from_str(include_str!("../data/board-cases.json")).unwrap();
    let cases = all[kind].as_array().unwrap().clone();
    assert!(!cases.is_empty());
    cases
}

#[test]
fn all_forty_odds_match() {
    for mut case in [cases("classic"), cases("rules")].concat() {
        let odds = match case["options"].as_object_mut().unwrap().remove("afterRolls") {
            Some(rolls) => board_odds_after(&options(case["options"].clone()), rolls.as_u64().unwrap()),
            None => board_odds(&options(case["options"].clone())),
        };
        let (odds, expected): (_, Vec<f64>) =
            (odds.unwrap(), from_value(case["probabilities"].clone()).unwrap());
        assert_close(&odds.probabilities, &expected, 1e-11, &case["options"]);
        if let Some(in_jail) = case["inJail"].as_f64() {
            assert_close(&[odds.in_jail], &[in_jail], 1e-11, &case["options"]);
        }
    }
}

#[test]
fn modal_strings() {
    let strings = [4, 6, 8, 10, 20].map(|sides| monopoly_odds(sides).unwrap());
    assert_eq!(strings, ["101524", "102400", "102400", "100024", "100005"]);
    assert!(monopoly_odds(2).is_ok() && monopoly_odds(1000).is_ok());
    assert!(monopoly_odds(1).is_err() && monopoly_odds(1001).is_err());
}

#[test]
fn income_matches_figures_from_truman_collins() {
    let income = board_income(&options(json!({ "board": "official" }))).unwrap();
    let of = |square| &income.iter().find(|income| income.square == square).unwrap().per_roll;
    assert_eq!((income.len(), of(39).len(), of(35).len(), of(12).len()), (28, 7, 4, 2));
    assert_close(
        &[of(1)[0], of(24)[1], of(19)[4], of(39)[6], of(35)[3]],
        &[0.0426, 1.2743, 18.511, 52.5193, 4.8653],
        2e-4,
        &"rent",
    );
}

#[test]
fn cards_and_throws_set_the_rent() {
    // Half the rolls land on the deck, whose one card sends them on to square 1. Every roll ends there.
    let income = |square: Json, card: Json| {
        let board = json!({ "format": 1, "dice": "d{1,4}", "squares": [{ "draw": "d" }, square], "decks": { "d": [card] } });
        board_income(&options(json!({ "board": board }))).unwrap().remove(0).per_roll
    };
    assert_close(
        &income(json!({ "rent": [10] }), json!({ "move": { "to": 1 }, "rentTimes": 2 })),
        &[15.0],
        1e-12,
        &"doubled",
    );
    let fresh_throw = json!({ "move": { "to": 1 }, "rentPerPip": 10 });
    assert_close(
        &income(json!({ "rentPerPip": [3] }), fresh_throw),
        &[0.5 * 3.0 * 4.0 + 0.5 * 10.0 * 2.5],
        1e-12,
        &"by the pip",
    );
}

#[test]
fn a_jump_to_a_rent_by_the_pip_charges_the_throw_that_led_to_it() {
    // Half the rolls start on square 0. From there a 1 jumps to the property, and a 5 lands on it.
    let back = json!({ "move": { "to": 0 } });
    let squares =
        json!([{}, { "move": { "to": 5 } }, back, back, back, { "rentPerPip": [1] }, back, back, back, back]);
    let board = json!({ "format": 1, "dice": "d{1,1,1,5}", "squares": squares });
    let income = board_income(&options(json!({ "board": board }))).unwrap().remove(0);
    assert_close(&income.per_roll, &[0.5 * (0.75 * 1.0 + 0.25 * 5.0)], 1e-12, &"after a jump");
}

#[test]
fn snakes_and_ladders() {
    let preset = Board::from_json(include_str!("../../boards/snakes-and-ladders.json")).unwrap();
    for case in cases("races") {
        for board in [from_value(case["board"].clone()).unwrap(), preset.clone()] {
            let race = race_odds(&BoardOptions { board, ..BoardOptions::default() }).unwrap();
            assert_close(&[race.mean], &[case["mean"].as_f64().unwrap()], 1e-9, &"mean");
            assert_eq!(race.lengths.iter().position(|&p| p > 0.0), Some(7));
            assert!(
                (race.lengths.iter().sum::<f64>() + race.omitted - 1.0).abs() < 1e-12 && race.omitted < 1e-12
            );
        }
    }
}

#[test]
fn a_race_that_needs_one_face_is_geometric() {
    for (dice, p) in [("d6", 1.0_f64 / 6.0), ("8d10 == 80", 1e-8)] {
        let board =
            json!({ "format": 1, "dice": dice, "race": { "overshoot": "stay" }, "squares": [{}, {}] });
        let race = race_odds(&options(json!({ "board": board }))).unwrap();
        let median = (0.5_f64.ln() / (-p).ln_1p()).ceil();
        assert_close(
            &[race.mean * p, race.std_dev * p, race.median * p],
            &[1.0, (1.0 - p).sqrt(), median * p],
            1e-8,
            &dice,
        );
    }
}

#[test]
fn fixed_cycles_and_traps_have_the_right_long_run() {
    let odds = |dice: &str, squares: Json| {
        board_odds(&options(json!({ "board": { "format": 1, "dice": dice, "squares": squares } })))
            .unwrap()
            .probabilities
    };
    assert_close(&odds("d1", json!([{}, {}, {}, {}])), &[0.25; 4], 1e-15, &"d1");
    assert_close(
        &odds("d{2,4}", json!([{}, {}, {}, {}, {}, {}])),
        &[1.0, 0.0, 1.0, 0.0, 1.0, 0.0].map(|p| p / 3.0),
        1e-15,
        &"even",
    );
    let to = |square: u32| json!({ "move": { "to": square } });
    let two_traps = json!([{}, to(3), to(6), {}, to(3), to(3), {}, to(6), to(6)]);
    assert_close(
        &odds("d{1,1,2}", two_traps),
        &[0.0, 0.0, 0.0, 2.0, 0.0, 0.0, 1.0, 0.0, 0.0].map(|p| p / 3.0),
        1e-15,
        &"traps",
    );
}

#[test]
fn whereabouts_after_very_many_rolls() {
    let classic = BoardOptions::default();
    assert_eq!(board_odds_after(&classic, 0).unwrap().probabilities[0], 1.0);
    let settled = board_odds_after(&classic, 1 << 40).unwrap().probabilities;
    assert_close(&settled, &board_odds(&classic).unwrap().probabilities, 1e-11, &"settled");
    let cycle = options(json!({ "board": { "format": 1, "dice": "d1", "squares": [{}, {}, {}] } }));
    assert_eq!(board_odds_after(&cycle, 3_000_000_000_002).unwrap().probabilities, [0.0, 0.0, 1.0]);
}

#[test]
fn dice_with_the_same_throws_have_the_same_odds() {
    let odds = |dice: &str, doubles: u32| {
        board_odds(&options(json!({ "dice": dice, "rules": { "doublesToJail": doubles } })))
            .unwrap()
            .probabilities
    };
    assert_close(&odds("d{1,2,2,3,3,4}+d{1,3,4,5,6,8}", 0), &odds("2d6", 0), 1e-14, &"Sicherman");
    assert_close(&odds("2d6*1", 3), &odds("2d6", 0), 1e-14, &"no doubles but in a sum");
    assert_close(&odds("d6+d{1..6}+40", 3), &odds("2d6", 3), 1e-14, &"a lap more");
}
