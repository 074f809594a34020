//! Boards that mix slowly, where a solver that merely stops changing is far from the answer.

use crate::{assert_close, options};
use longrun::*;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};

fn reference() -> (BoardOptions, f64) {
    let case: Json = serde_json::from_str(include_str!("../data/slow-board.json")).unwrap();
    (options(json!({ "board": case["board"] })), case["share"].as_f64().unwrap())
}

#[test]
fn the_slow_board_has_its_reference_share() {
    let (options, share) = reference();
    assert_close(
        &[board_odds(&options).unwrap().probabilities[..10].iter().sum()],
        &[share],
        1e-12,
        &"share",
    );
}

/// A loop on which `2d{0,1}` must cross walls of squares that send all but one token in `odds` back.
#[derive(Clone, Debug)]
struct Wells {
    /// The plain squares of each well, the squares of its wall, and the wall's odds.
    wells: Vec<(usize, usize, u32)>,
    doubles: usize,
}

impl Wells {
    /// For each square, where it sends a token back to and its odds.
    fn walls(&self) -> Vec<Option<(usize, u32)>> {
        let mut walls = vec![];
        for &(plain, wall, odds) in &self.wells {
            let start = walls.len();
            walls.extend(vec![None; plain]);
            walls.extend(vec![Some((start, odds)); wall]);
        }
        walls
    }

    fn options(&self) -> BoardOptions {
        let mut board = json!({ "format": 1, "dice": "2d{0,1}", "jailSquare": 0, "decks": {} });
        let mut squares = vec![];
        for wall in self.walls() {
            squares.push(wall.map_or(json!({}), |(start, _)| json!({ "draw": start.to_string() })));
            if let Some((start, odds)) = wall {
                board["decks"][start.to_string()] =
                    json!([{ "move": { "to": start }, "copies": odds - 1 }, {}]);
            }
        }
        board["squares"] = squares.into();
        options(json!({ "board": board, "rules": { "doublesToJail": self.doubles } }))
    }

    /// The chain over a square and a run of doubles, written out densely.
    fn matrix(&self) -> Vec<Vec<f64>> {
        let walls = self.walls();
        let squares = walls.len();
        let row = |state: usize| {
            let (run, square) = (state / squares, state % squares);
            let mut row = vec![0.0; squares * self.doubles];
            for (total, run, p) in [(0, run + 1, 0.25), (1, 0, 0.5), (2, run + 1, 0.25)] {
                let to = (square + total) % squares;
                match walls[to] {
                    _ if run == self.doubles => row[0] += p,
                    None => row[run * squares + to] += p,
                    Some((start, odds)) => {
                        row[run * squares + to] += p / f64::from(odds);
                        row[run * squares + start] += p * f64::from(odds - 1) / f64::from(odds);
                    }
                }
            }
            row
        };
        (0..squares * self.doubles).map(row).collect()
    }
}

/// Dense state reduction, from the last state to the first.
fn stationary(mut matrix: Vec<Vec<f64>>) -> Vec<f64> {
    for last in (1..matrix.len()).rev() {
        let exits = matrix[last][..last].to_vec();
        let leaving: f64 = exits.iter().sum();
        for row in matrix[..last].iter_mut().filter(|row| row[last] > 0.0) {
            row[last] /= leaving;
            let visits = row[last];
            row.iter_mut().zip(&exits).for_each(|(p, exit)| *p += visits * exit);
        }
    }
    let mut visits = vec![1.0];
    for state in 1..matrix.len() {
        visits.push(visits.iter().zip(&matrix).map(|(visits, row)| visits * row[state]).sum());
    }
    let total: f64 = visits.iter().sum();
    visits.iter().map(|visits| visits / total).collect()
}

proptest! {
    #![proptest_config(Config { cases: 24, rng_seed: RngSeed::Fixed(84), failure_persistence: None, ..Config::default() })]

    #[test]
    fn slow_boards_agree_with_dense_elimination(
        wells in prop::collection::vec((2..6usize, 4..9usize, 100..10_000u32), 2..4),
        doubles in 20..70usize,
    ) {
        let wells = Wells { wells, doubles };
        let mut expected = vec![0.0; wells.walls().len()];
        for run in stationary(wells.matrix()).chunks(expected.len()) {
            expected.iter_mut().zip(run).for_each(|(sum, share)| *sum += share);
        }
        assert_close(&board_odds(&wells.options()).unwrap().probabilities, &expected, 1e-12, &format!("{wells:?}"));
    }
}

#[test]
fn walls_beyond_the_range_of_floats_are_refused() {
    let solve = |wells| board_odds(&Wells { wells, doubles: 0 }.options());
    assert_eq!(solve(vec![(3, 200, 10_000), (3, 202, 10_000)]).unwrap_err().code(), Code::Budget);
    // One such wall only makes the squares behind it rare.
    let odds = solve(vec![(3, 200, 10_000), (3, 2, 2)]).unwrap();
    assert_close(&[odds.probabilities[..20].iter().sum()], &[1.0], 1e-12, &"one wall");
}

#[test]
fn a_drift_below_rounding_is_not_taken_for_a_standstill() {
    let options = Wells { wells: vec![(3, 10, 10_000), (3, 20, 10_000)], doubles: 0 }.options();
    assert!(board_odds_after(&options, 100_000).unwrap().probabilities[0] > 0.1);
    assert_eq!(board_odds_after(&options, 1 << 52).unwrap_err().code(), Code::Budget);
}

#[test]
fn a_chain_too_large_to_eliminate_is_iterated_within_its_bound() {
    // Cards that move nothing leave every square alike, whatever their order.
    let mut squares = vec![json!({}); 40];
    (squares[3], squares[23]) = (json!({ "draw": "a" }), json!({ "draw": "b" }));
    squares[13] = json!({ "draw": "c" });
    let decks = json!({ "a": [{ "copies": 11 }], "b": [{ "copies": 11 }], "c": [{ "copies": 11 }] });
    let mut real =
        options(json!({ "board": { "format": 1, "dice": "2d3", "squares": squares, "decks": decks } }));
    real.piles = shuffle_piles(&real, Some("large")).unwrap();
    assert_close(&board_odds(&real).unwrap().probabilities, &[0.025; 40], 1e-11, &"piles");
}
