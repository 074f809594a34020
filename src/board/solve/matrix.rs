//! The transition matrix, written out for a lesson on Markov chains.

use super::transient::Transient;
use crate::Result;
use crate::board::options::BoardOptions;
use crate::board::rules::{Chain, Token, Turn};
use crate::board::sorted_map::{SortedMap, entry};
use crate::message::BoardFault;
use serde::Serialize;

const MAX_STATES: usize = 1000;

/// A step is a whole roll or turn, with its cards. A race's finish is absorbing.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct TransitionMatrix {
    states: Vec<ChainState>,
    /// For each state, the chance of each state after one step.
    rows: Vec<Vec<f64>>,
}

/// All that tells one state from another.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct ChainState {
    square: usize,
    /// Present for a prisoner.
    #[serde(skip_serializing_if = "Option::is_none")]
    failed_throws: Option<u8>,
    /// Whether the turn has another roll.
    goes_on: bool,
    /// The run of doubles that counts towards jail.
    doubles: u8,
    /// Whether a total, a square or a card earned that roll.
    again: bool,
    misses: u8,
    /// Each real pile's deck, and how many of its cards have gone underneath.
    piles: Vec<(String, u32)>,
}

impl TransitionMatrix {
    pub fn fits(chain: &Chain) -> bool {
        chain.ending_states(chain.per).len() <= MAX_STATES
    }

    pub fn new(options: &BoardOptions) -> Result<Self> {
        let chain = Chain::new(options)?;
        if !Self::fits(&chain) {
            return Err(BoardFault::MatrixTooLarge { most: MAX_STATES }.into());
        }
        let rows = reachable_rows(&chain)?;
        let ends = chain.ending_states(chain.per);
        let columns = || rows.iter().map(|(state, _)| ends.partition_point(|end| end < state));
        Ok(Self {
            states: rows.iter().map(|&(state, _)| ChainState::of(&chain, chain.tokens[state])).collect(),
            rows: rows.iter().map(|(_, row)| columns().map(|column| row[column]).collect()).collect(),
        })
    }
}

/// For each state that whole steps lead to, the chance of each of the chain's ending states after one more.
fn reachable_rows(chain: &Chain) -> Result<SortedMap<usize, Vec<f64>>> {
    let ends = chain.ending_states(chain.per);
    let mut token = Transient::new(chain, chain.per);
    let mut rows = SortedMap::new();
    let mut to_visit = vec![chain.start];
    while let Some(state) = to_visit.pop() {
        let row: &mut Vec<f64> = entry(&mut rows, state);
        if row.is_empty() {
            token.place_in(state);
            token.step()?;
            *row = ends.iter().map(|&end| token.mass[end]).collect();
            to_visit.extend(ends.iter().filter(|&&end| token.mass[end] > 0.0));
        }
    }
    Ok(rows)
}

impl ChainState {
    fn of(chain: &Chain, token: Token) -> Self {
        let decks = chain.game.decks.iter();
        let piles =
            decks.filter_map(|deck| Some((deck.name.clone(), deck.pile.as_ref()?.position(token.piles))));
        Self {
            square: token.square,
            failed_throws: token.failed_throws(),
            goes_on: token.turn != Turn::Over,
            doubles: token.turn.doubles(),
            again: token.again,
            misses: token.misses,
            piles: piles.collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Code, board_odds_after, shuffle_piles};
    use serde_json::{Value as Json, json};

    fn options(json: Json) -> BoardOptions {
        serde_json::from_value(json).unwrap()
    }

    #[test]
    fn cards_are_folded_in_and_the_finish_absorbs() {
        let board = json!({
            "format": 3, "dice": "d2", "race": { "overshoot": "stay" },
            "squares": [{}, { "draw": "a" }, {}], "decks": { "a": [{ "move": { "to": 0 } }, {}] },
        });
        let matrix = TransitionMatrix::new(&options(json!({ "board": board }))).unwrap();
        assert_eq!(matrix.rows, [[0.25, 0.25, 0.5], [0.0, 0.5, 0.5], [0.0, 0.0, 1.0]]);
    }

    #[test]
    fn its_powers_give_the_odds_and_its_states_have_names_of_their_own() {
        let sample: Json = serde_json::from_str(include_str!("../../../tests/stored/board-2.json")).unwrap();
        let piles = json!({ "board": sample, "piles": { "weather": [3, 0, 1, 2] } });
        for options in [json!({ "rules": { "leaveJail": "wait" } }), piles].map(options) {
            let TransitionMatrix { states, rows } = TransitionMatrix::new(&options).unwrap();
            let names: std::collections::BTreeSet<_> =
                states.iter().map(|state| json!(state).to_string()).collect();
            assert_eq!(names.len(), rows.len());
            let mut odds = board_odds_after(&options, 2).unwrap().probabilities;
            for (first, row) in rows[0].iter().zip(&rows) {
                states.iter().zip(row).for_each(|(state, second)| odds[state.square] -= first * second);
            }
            assert!(odds.iter().all(|gap| gap.abs() < 1e-15), "{odds:?}");
        }
    }

    #[test]
    fn too_many_states_are_refused() {
        let piles = shuffle_piles(&BoardOptions::default(), Some("matrix")).unwrap();
        let refusal = TransitionMatrix::new(&BoardOptions { piles, ..BoardOptions::default() }).err();
        assert_eq!(refusal.unwrap().code(), Code::Limit);
    }
}
