//! The package's interface. `lib/index.ts` states the types of its arguments.

use super::arguments::{Options, read, read_board_options, read_counts, read_sides, read_text, to_json};
use super::host::clock;
use super::results::{Distribution, Returns, to_js, to_typed, to_typed_list};
use super::rolls::PackedRoll;
use crate::dice::{record, record_all, record_given};
use crate::message::{ArgumentFault, Input};
use crate::{Board, BoardOdds, BoardReach, Duel, Error, Fairness, Income, Move, RaceOdds, Tally, Warning};
use js_sys::Object;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(unchecked_return_type = "PackedRoll")]
pub fn roll(text: JsValue, options: JsValue) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let text = read_text(&text)?;
    let seed = options.take_seed()?;
    let draws: Option<Vec<u32>> = options.take("draws")?;
    options.finish()?;
    let roll = match (seed, draws) {
        (Some(_), Some(_)) => Err(ArgumentFault::SeedAndDraws.into()),
        (None, Some(draws)) => record_given(&text, &draws),
        (seed, None) => record(&text, seed.as_deref()),
    }?;
    to_js(&PackedRoll::from(&roll))
}

#[wasm_bindgen(js_name = rollAll, unchecked_return_type = "PackedRoll[]")]
pub fn roll_all(line: JsValue, options: JsValue) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let seed = options.take_seed()?;
    options.finish()?;
    let rolls = record_all(&read_text(&line)?, seed.as_deref())?;
    to_js(&Vec::from_iter(rolls.iter().map(PackedRoll::from)))
}

#[wasm_bindgen(js_name = rollMany, unchecked_return_type = "Counts")]
pub fn roll_many(text: JsValue, options: JsValue) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let times = options.require("times")?;
    let seed = options.take_seed()?;
    options.finish()?;
    to_js(&crate::roll_many(&read_text(&text)?, times, seed.as_deref())?)
}

#[wasm_bindgen]
pub fn distribution(text: JsValue, options: JsValue) -> Returns<Ts<Distribution>> {
    let mut options = Options::new(&options)?;
    let is_exact = options.take("exact")?.unwrap_or(false);
    let effort = options.take("effort")?.unwrap_or(1.0);
    options.finish()?;
    let solve =
        if is_exact { crate::exact_distribution_with_effort } else { crate::distribution_with_effort };
    let odds = solve(&read_text(&text)?, effort)?;
    to_typed(&odds.into())
}

#[wasm_bindgen]
pub fn fairness(text: JsValue, counts: JsValue) -> Returns<Ts<Fairness>> {
    to_typed(&crate::fairness(&read_text(&text)?, &read_counts(&counts)?)?)
}

#[wasm_bindgen]
pub fn duel(first: JsValue, second: JsValue) -> Returns<Ts<Duel>> {
    let (first, second) = read_sides(&first, &second)?;
    to_typed(&crate::duel(&first, &second)?)
}

#[wasm_bindgen(js_name = parseDuel, unchecked_return_type = "[number[], number[]]")]
pub fn parse_duel(text: JsValue) -> Returns<JsValue> {
    to_js(&crate::parse_duel(&read_text(&text)?)?)
}

#[wasm_bindgen(js_name = monopolyOdds)]
pub fn monopoly_odds(faces: JsValue) -> Returns<String> {
    Ok(crate::monopoly_odds(read(&faces, Input::Faces)?)?)
}

#[wasm_bindgen(js_name = boardOdds)]
pub fn board_odds(options: JsValue) -> Returns<Ts<BoardOdds>> {
    let mut options = Options::new(&options)?;
    let after_rolls = options.take("afterRolls")?;
    let options = options.into_board_options()?;
    let odds = match after_rolls {
        Some(rolls) => crate::board_odds_after(&options, rolls),
        None => crate::board_odds(&options),
    }?;
    to_typed(&odds)
}

#[wasm_bindgen(js_name = boardReach)]
pub fn board_reach(options: JsValue) -> Returns<Ts<BoardReach>> {
    let mut options = Options::new(&options)?;
    let question = options.take_reach_question()?;
    to_typed(&crate::board_reach(&options.into_board_options()?, &question)?)
}

#[wasm_bindgen(js_name = boardIncome)]
pub fn board_income(options: JsValue) -> Returns<Vec<Ts<Income>>> {
    to_typed_list(&crate::board_income(&read_board_options(&options)?)?)
}

#[wasm_bindgen(js_name = raceOdds)]
pub fn race_odds(options: JsValue) -> Returns<Ts<RaceOdds>> {
    to_typed(&crate::race_odds(&read_board_options(&options)?)?)
}

#[wasm_bindgen(js_name = checkBoard)]
pub fn check_board(board: JsValue) -> Returns<Vec<Ts<Warning>>> {
    let board = Board(to_json(&board, Input::Argument)?);
    to_typed_list(&crate::check_board(&board)?)
}

#[wasm_bindgen(js_name = shufflePiles, unchecked_return_type = "Record<string, number[]>")]
pub fn shuffle_piles(options: JsValue) -> Returns<Object> {
    let mut options = Options::new(&options)?;
    let seed = options.take_seed()?;
    let piles = crate::shuffle_piles(&options.into_board_options()?, seed.as_deref())?;
    // From entries, since assigning would lose a deck named `__proto__`.
    Object::from_entries(&to_js(&Vec::from_iter(piles))?)
}

#[wasm_bindgen]
pub fn simulate(options: JsValue) -> Returns<Ts<Tally>> {
    let mut options = Options::new(&options)?;
    let rolls = options.require("rolls")?;
    let seed = options.take_seed()?;
    to_typed(&crate::simulate(&options.into_board_options()?, rolls, seed.as_deref())?)
}

#[wasm_bindgen]
pub struct Simulation(crate::Simulation);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Returns<Simulation> {
        let mut options = Options::new(&options)?;
        let seed = options.take_seed()?;
        Ok(Self(crate::Simulation::new(&options.into_board_options()?, seed.as_deref())?))
    }

    pub fn step(&mut self) -> Returns<Ts<Move>> {
        to_typed(&self.0.step()?)
    }

    pub fn run(&mut self, rolls: JsValue) -> Returns<Ts<Tally>> {
        to_typed(&self.0.run(read(&rolls, Input::Rolls)?)?)
    }

    /// `runFor`, with a limit on the rolls that only the page uses.
    #[wasm_bindgen(js_name = runWithin)]
    pub fn run_within(&mut self, milliseconds: JsValue, rolls: Option<f64>) -> Returns<Ts<Tally>> {
        let milliseconds: f64 = read(&milliseconds, Input::Time)?;
        if milliseconds < 0.0 {
            return Err(Error::from(ArgumentFault::NegativeTime).into());
        }
        let most_rolls = rolls.map_or(u64::MAX, |rolls| rolls as u64);
        to_typed(&self.0.run_within(most_rolls, milliseconds, &clock())?)
    }
}
