//! Generated boards, against rules written again here, plainly, with no code shared.

use crate::{assert_close, options};
use longrun::*;
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value as Json, json};
use std::collections::BTreeMap;

fn board() -> impl Strategy<Value = Json> {
    (2..14usize).prop_flat_map(|size| {
        let jump = prop_oneof![
            Just(json!({ "move": "jail" })),
            Just(json!({ "move": { "next": "g" } })),
            (0..size).prop_map(|to| json!({ "move": { "to": to } })),
            (-4..5).prop_map(|by| json!({ "move": { "by": by } })),
        ];
        let square = prop_oneof![4 => Just(json!({})), 1 => Just(json!({ "draw": "d" })), 3 => jump.clone()];
        let rules = (0..4, any::<bool>(), any::<bool>(), select(vec!["pay", "wait"]));
        let dice = select(vec!["d1", "d2", "d{2,4}", "2d2", "2d3", "d{-1,2}+d2"]);
        let race = select(vec![None, None, None, Some("stay"), Some("bounce"), Some("win")]);
        let parts = (prop::collection::vec(square, size), prop::collection::vec(jump, 0..3), 0..size, 0..size);
        (parts, rules, dice, race).prop_map(|((mut squares, mut cards, jail, member), rules, dice, race)| {
            squares[member]["group"] = "g".into();
            cards.push(json!({}));
            let rules = json!({ "doublesToJail": rules.0, "jailEndsDoubles": rules.1, "chainMoves": rules.2, "leaveJail": rules.3 });
            let race = race.map(|overshoot| json!({ "overshoot": overshoot }));
            json!({ "format": 1, "dice": dice, "jailSquare": jail, "rules": rules, "race": race, "squares": squares, "decks": { "d": cards } })
        })
    })
}

/// The square, the doubles in a row, and the throws that failed in jail.
type State = (i64, i64, Option<i64>);

struct Plain<'a>(&'a Json);

impl Plain<'_> {
    fn last(&self) -> i64 {
        self.0["squares"].as_array().unwrap().len() as i64 - 1
    }

    fn is_over(&self, square: i64) -> bool {
        self.0["race"].is_object() && square == self.last()
    }

    fn throws(&self) -> Vec<Vec<i64>> {
        let pairs =
            |a: &[i64], b: &[i64]| a.iter().flat_map(|&a| b.iter().map(move |&b| vec![a, b])).collect();
        match self.0["dice"].as_str().unwrap() {
            "d1" => vec![vec![1]],
            "d2" => vec![vec![1], vec![2]],
            "d{2,4}" => vec![vec![2], vec![4]],
            "2d2" => pairs(&[1, 2], &[1, 2]),
            "2d3" => pairs(&[1, 2, 3], &[1, 2, 3]),
            _ => pairs(&[-1, 2], &[1, 2]),
        }
    }

    fn walk(&self, from: i64, steps: i64) -> Option<i64> {
        let (to, last) = (from + steps, self.last());
        match self.0["race"]["overshoot"].as_str() {
            None => Some(to.rem_euclid(last + 1)),
            Some("stay") if to > last => None,
            Some("bounce") if to > last => Some((last - (to - last)).max(0)),
            _ => Some(to.clamp(0, last)),
        }
    }

    /// One roll. `card` picks from a deck of the size given; if it declines, so does this.
    fn roll(
        &self,
        state: State,
        dice: &[i64],
        card: &mut dyn FnMut(usize) -> Option<usize>,
    ) -> Option<State> {
        let (rules, jail) = (&self.0["rules"], self.0["jailSquare"].as_i64().unwrap());
        let (mut square, mut doubles, failures) = if self.is_over(state.0) { (0, 0, None) } else { state };
        let (waits, double) = (rules["leaveJail"] == "wait", dice.len() == 2 && dice[0] == dice[1]);
        match failures.filter(|_| waits) {
            Some(failures) if !double && failures < 2 => return Some((square, 0, Some(failures + 1))),
            Some(_) => {}
            None if rules["doublesToJail"] == 0 || !double => doubles = 0,
            None if rules["doublesToJail"] == doubles + 1 => return Some((jail, 0, Some(0))),
            None => doubles += 1,
        }
        let mut reached = self.walk(square, dice.iter().sum());
        let mut acts = true;
        while let Some(here) = reached {
            square = here;
            let mut effect = &self.0["squares"][here as usize];
            if !acts || self.is_over(here) {
                break;
            }
            if effect["draw"].is_string() {
                let deck = self.0["decks"]["d"].as_array().unwrap();
                effect = &deck[card(deck.len())?];
            }
            let jump = &effect["move"];
            if jump == "jail" {
                return Some((
                    jail,
                    if waits || rules["jailEndsDoubles"] == true { 0 } else { doubles },
                    Some(0),
                ));
            }
            let member = (0..=self.last()).find(|&s| self.0["squares"][s as usize]["group"] == "g");
            let next = member
                .filter(|&member| jump["next"].is_string() && (member > here || self.0["race"].is_null()));
            reached = jump["to"].as_i64().or(next).or_else(|| self.walk(here, jump["by"].as_i64()?));
            acts = rules["chainMoves"] == true;
        }
        Some((square, doubles, None))
    }

    /// The chain from the start, by trying every throw and every sequence of cards.
    fn chain(&self) -> Option<(Vec<State>, Vec<Vec<f64>>)> {
        let (mut states, mut rows) = (vec![(0, 0, None)], vec![]);
        while rows.len() < states.len() {
            let mut row = BTreeMap::new();
            let mut open: Vec<_> = self
                .throws()
                .into_iter()
                .map(|dice| (dice, vec![], 1.0 / self.throws().len() as f64))
                .collect();
            for tries in 0.. {
                let Some((dice, cards, p)) = open.pop() else { break };
                let (mut given, mut size) = (cards.iter().copied(), 0);
                let mut card = |deck: usize| {
                    size = deck;
                    given.next()
                };
                match self.roll(states[rows.len()], &dice, &mut card) {
                    Some(state) => *row.entry(state).or_insert(0.0) += p,
                    None if tries > 5000 => return None,
                    None if p < 1e-13 => {}
                    None => open.extend(
                        (0..size).map(|card| (dice.clone(), [&cards[..], &[card]].concat(), p / size as f64)),
                    ),
                }
            }
            states.extend(row.keys().filter(|state| !states.contains(state)).collect::<Vec<_>>());
            rows.push(row);
        }
        let matrix = rows
            .iter()
            .map(|row| states.iter().map(|state| *row.get(state).unwrap_or(&0.0)).collect())
            .collect();
        Some((states, matrix))
    }
}

fn times(vector: &[f64], matrix: &[Vec<f64>]) -> Vec<f64> {
    (0..vector.len()).map(|to| vector.iter().zip(matrix).map(|(p, row)| p * row[to]).sum()).collect()
}

/// The start row of the lazy chain, squared until it stops changing.
fn limit(matrix: &[Vec<f64>]) -> Vec<f64> {
    let mut power = matrix.to_vec();
    power.iter_mut().enumerate().for_each(|(state, row)| row[state] += 1.0);
    for _ in 0..40 {
        let squared = power.iter().map(|row| times(row, &power));
        power = squared.map(|row| row.iter().map(|p| p / row.iter().sum::<f64>()).collect()).collect();
    }
    power.swap_remove(0)
}

proptest! {
    #![proptest_config(Config { cases: 400, rng_seed: RngSeed::Fixed(84), failure_persistence: None, ..Config::default() })]

    #[test]
    fn odds_balance_and_agree_with_plain_play(board in board()) {
        let (plain, options) = (Plain(&board), options(json!({ "board": board })));
        let odds = match board_odds(&options) {
            Ok(odds) => odds.probabilities,
            Err(error) => {
                prop_assert!(error.code() == Code::Board && error.square().is_some(), "{error}");
                return Err(TestCaseError::reject("moves loop, or the race cannot finish"));
            }
        };
        assert_close(&[odds.iter().sum()], &[1.0], 1e-12, &board);

        if let Some((states, matrix)) = plain.chain() {
            let settled = limit(&matrix);
            assert_close(&times(&settled, &matrix), &settled, 1e-9, &"the balance equations");
            let mut by_square = vec![0.0; odds.len()];
            states.iter().zip(settled).for_each(|(state, p)| by_square[state.0 as usize] += p);
            assert_close(&odds, &by_square, 1e-9, &board);
        }

        // Many short runs, since a token can settle in one trap or another.
        let mut seed = 0x9E37_79B9_7F4A_7C15_u64;
        let mut pick = |size: usize| {
            seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
            (seed >> 33) as usize % size
        };
        let (throws, mut played) = (plain.throws(), vec![0.0; odds.len()]);
        for _ in 0..200 {
            let mut state = (0, 0, None);
            for roll in 0..200 {
                state = plain.roll(state, &throws[pick(throws.len())], &mut |size| Some(pick(size))).unwrap();
                played[state.0 as usize] += if roll >= 100 { 1.0 / 20_000.0 } else { 0.0 };
            }
        }
        let has_traps = check_board(&options.board).unwrap().iter().any(|warning| warning.message.contains("trap"));
        assert_close(&played, &odds, if has_traps { 0.12 } else { 0.03 }, &board);
    }
}
