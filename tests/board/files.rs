//! Faulty boards and options, and what people are told about them.

use crate::{assert_close, options};
use longrun::*;
use serde_json::{Value as Json, json};

fn told(result: Result<Vec<Warning>>) -> String {
    match result {
        Ok(warnings) => {
            warnings.iter().map(|w| format!("\n    warning {:?} {}", w.square, w.message)).collect()
        }
        Err(error) => format!("\n    {:?} {:?} {error}", error.code(), error.square()),
    }
}

fn with(mut board: Json, key: &str, value: Json) -> Json {
    board[key] = value;
    board
}

fn checked(board: Json) -> String {
    board.to_string() + &told(check_board(&options(json!({ "board": board })).board))
}

#[test]
fn faults_point_at_their_square_or_card() {
    let files = [
        r#""squares": [{}]"#,
        r#""squares": [{}, {"name": "Pier", "move": {"to": 2}}]"#,
        r#""squares": [{}, {"mvoe": "jail"}]"#,
        r#""squares": [{}, {"move": {"to": 0.5}}]"#,
        r#""squares": [{}, {"move": "home"}]"#,
        r#""squares": [{}, {"move": "jail"}]"#,
        r#""squares": [{}, {"color": "red;"}]"#,
        r#""squares": [{}, {"draw": "luck"}]"#,
        r#""squares": [{}, {"draw": "a", "move": {"by": 1}}], "decks": {"a": [{}]}"#,
        r#""squares": [{}, {}], "decks": {"a": []}"#,
        r#""squares": [{}, {}], "decks": {"a": [{}, {"move": {"next": "dock"}}]}"#,
        r#""squares": [{}, {}], "decks": {"a": [{"copy": 2}]}"#,
        r#""squares": [{}, {}], "decks": {"a": [{}]}"#,
        r#""squares": [{}, {"move": {"by": 1}}, {"move": {"to": 1}}]"#,
        r#""squares": [{}, {"draw": "a"}], "decks": {"a": [{"move": {"to": 1}}]}"#,
        r#""squares": [{}, {}], "jailSquare": 2"#,
        r#""squares": [{}, {}], "rules": {"doublesToJail": 2}"#,
        r#""squares": [{}, {}, {}, {}], "dice": "d{2}", "race": {"overshoot": "stay"}"#,
        r#""squares": [{}, {}, {}, {}], "dice": "d{2}""#,
        r#""squares": [{}, {}, {}, {"move": {"to": 2}}], "dice": "d1""#,
        "\r\n\"squares\": [{},\r\n {},]",
    ];
    let texts = files.map(|file| format!(r#"{{"format": 1, {file}}}"#));
    let texts = texts.iter().map(String::as_str).chain([
        r#"{"format": 4, "hexes": []}"#,
        r#"{"squares": [{}, {}]}"#,
        "[]",
    ]);
    let report = texts.map(|text| {
        text.replace("\r\n", " ") + &told(Board::from_json(text).and_then(|board| check_board(&board)))
    });
    insta::assert_snapshot!(report.collect::<Vec<_>>().join("\n"));
}

#[test]
fn faults_of_format_2_point_at_their_square_or_card() {
    let second_square = |square: Json| json!({ "format": 2, "squares": [{ "group": "a" }, square, {}] });
    let special = second_square(json!({ "throws": [{ "faces": [1, 2], "to": 0 }] }));
    let geese = json!([{ "move": "throw" }, {}, { "move": "throw" }, {}]);
    let boards = [
        json!({ "format": 2, "dice": "d2", "squares": geese }),
        second_square(json!({ "leaveOn": [6, 13] })),
        second_square(json!({ "leaveOn": [] })),
        second_square(json!({ "miss": 101 })),
        second_square(json!({ "move": { "next": "a", "times": 0 } })),
        second_square(json!({ "move": { "next": "a", "orend": true } })),
        second_square(json!({ "move": { "to": 0, "times": 2 } })),
        second_square(json!({ "throws": [{ "faces": [1, 7], "to": 0 }] })),
        second_square(json!({ "throws": [{ "faces": [1, 2, 3], "to": 0 }] })),
        second_square(json!({ "throws": [{ "faces": [], "to": 0 }] })),
        second_square(json!({ "throws": [{ "faces": vec![1; 11], "to": 0 }] })),
        second_square(json!({ "throws": [{ "faces": [1, 2], "to": 3 }] })),
        second_square(json!({ "throws": [{ "faces": [1, 2], "to": 0 }, { "faces": [2, 1], "to": 2 }] })),
        second_square(json!({ "throws": [{ "faces": [1, 2], "to": 0 }], "leaveOn": [4] })),
        with(special.clone(), "dice", "d6".into()),
        with(special, "dice", "3d6kh2".into()),
        json!({ "format": 2, "dice": "d1", "race": { "overshoot": "win" }, "squares": [{}, { "miss": 1 }] }),
        json!({
            "format": 2, "squares": [{}, { "draw": "a" }],
            "decks": { "a": [{ "move": { "by": 0 }, "miss": 100 }, {}] },
        }),
    ];
    insta::assert_snapshot!(boards.map(checked).join("\n"));
}

#[test]
fn faults_of_format_3_point_at_their_square_or_card() {
    let by_cards = |square: Json| {
        let decks = json!({ "a": [{ "move": { "next": "red" } }, { "move": { "by": 1 } }] });
        json!({ "format": 3, "moveBy": "a", "squares": [{ "group": "red" }, square], "decks": decks })
    };
    let boards = [
        with(by_cards(json!({})), "moveBy", "b".into()),
        with(by_cards(json!({})), "dice", "d6".into()),
        with(by_cards(json!({})), "rules", json!({ "againOn": [6] })),
        with(by_cards(json!({})), "decks", json!({ "a": [{ "move": "throw" }] })),
        by_cards(json!({ "throws": [{ "faces": [1], "to": 0 }] })),
        by_cards(json!({ "rentPerPip": [4] })),
        by_cards(json!({ "leaveOn": [1] })),
        by_cards(json!({ "leaveOn": ["blue"] })),
        by_cards(json!({ "leaveOn": [1.5] })),
        by_cards(json!({ "stop": true })),
        with(ring(2), "squares", json!([{ "group": "red" }, { "leaveOn": ["red"] }])),
        with(ring(2), "rules", json!({ "againOn": [13] })),
    ];
    insta::assert_snapshot!(boards.map(checked).join("\n"));
}

#[test]
fn an_older_format_may_use_any_key() {
    let mut board: Json = serde_json::from_str(include_str!("../stored/board-3.json")).unwrap();
    let newest = board_odds(&options(json!({ "board": board }))).unwrap();
    board["format"] = 1.into();
    assert_eq!(board_odds(&options(json!({ "board": board }))).unwrap(), newest);
}

#[test]
fn senseless_questions_of_reach_are_named() {
    let ask = |board: Json, from, in_jail, target| {
        let question = ReachQuestion { from, in_jail, ..ReachQuestion::new(vec![target], 1, Per::Roll) };
        told(board_reach(&options(json!({ "board": board })), &question).map(|_| vec![]))
    };
    let report = [
        ask("official".into(), Some(40), false, 0),
        ask("official".into(), None, false, 40),
        ask("official".into(), Some(9), true, 0),
        ask(ring(2), None, true, 0),
    ];
    insta::assert_snapshot!(report.concat());
}

#[test]
fn senseless_options_are_named() {
    let report = [
        json!({ "board": "clue" }),
        json!({ "dice": "d6/2" }),
        json!({ "dice": "\"a\"" }),
        json!({ "dice": "2d1000000" }),
        json!({ "dice": "2d0" }),
        json!({ "piles": { "chance": [0, 1] } }),
        json!({ "piles": { "chest": vec![0; 16] } }),
        json!({ "piles": { "luck": [0] } }),
        json!({ "dice": "2d1", "rules": { "doublesToJail": 0 }, "per": "turn" }),
    ]
    .map(|json| json.to_string() + &told(board_odds(&options(json)).map(|_| vec![])));
    insta::assert_snapshot!(report.join("\n"));
}

#[test]
fn the_presets_raise_no_warning() {
    let files = [
        include_str!("../../boards/harbour-loop.json"),
        include_str!("../../boards/snakes-and-ladders.json"),
    ];
    for board in
        files.map(|text| Board::from_json(text).unwrap()).iter().chain(&[Board::euler84(), Board::official()])
    {
        assert_eq!(check_board(board).unwrap(), []);
    }
}

fn ring(squares: usize) -> Json {
    json!({ "format": 1, "squares": vec![json!({}); squares] })
}

#[test]
fn the_largest_boards_solve_and_larger_are_refused() {
    for dice in ["2d6", "2d1000"] {
        let odds = board_odds(&options(json!({ "board": ring(1000), "dice": dice }))).unwrap();
        assert_close(&odds.probabilities, &[0.001; 1000], 1e-13, &dice);
    }
    assert_eq!(board_odds(&options(json!({ "board": ring(1001) }))).unwrap_err().code(), Code::Limit);
    assert_eq!(Board::from_json(&" ".repeat(1_048_577)).unwrap_err().code(), Code::Limit);
    let mut board = ring(100);
    board["decks"] = json!({ "a": [{ "copies": 100 }], "b": [{ "copies": 100 }] });
    let mut real = options(json!({ "board": board }));
    real.piles = shuffle_piles(&real, None).unwrap();
    assert_eq!(board_odds(&real).unwrap_err().code(), Code::Limit);
}
