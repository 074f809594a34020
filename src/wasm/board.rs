//! Boards: their odds, their runs and their files.

use super::arguments::{Options, read, read_board_options, read_typed, to_json};
use super::host::{Progress, clock};
use super::results::{Returns, to_js, to_typed, to_typed_list};
use crate::board::{Choices, Holdings, NextSteps, Settings, TransitionMatrix};
use crate::message::{ArgumentFault, Input};
use crate::study::{board, live, setup};
use crate::{Board, BoardOdds, BoardOptions, Error, Income, Move, RaceOdds, Tally, Warning};
use js_sys::Object;
use tsify::Ts;
use wasm_bindgen::prelude::*;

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

#[wasm_bindgen(js_name = boardIncome)]
pub fn board_income(options: JsValue) -> Returns<Vec<Ts<Income>>> {
    to_typed_list(&crate::board_income(&read_board_options(&options)?)?)
}

#[wasm_bindgen(js_name = raceOdds)]
pub fn race_odds(options: JsValue) -> Returns<Ts<RaceOdds>> {
    to_typed(&crate::race_odds(&read_board_options(&options)?)?)
}

#[wasm_bindgen(js_name = raceWinners, unchecked_return_type = "number[]")]
pub fn race_winners(options: JsValue) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let squares: Vec<usize> = options.require("squares")?;
    to_js(&crate::race_winners(&options.into_board_options()?, &squares)?)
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

#[wasm_bindgen(js_name = checkBoardText)]
pub fn check_board_text(text: &str) -> Returns<Vec<Ts<Warning>>> {
    to_typed_list(&board::check_text(text)?)
}

#[wasm_bindgen(js_name = presetNames, unchecked_return_type = "Preset[]")]
pub fn preset_names() -> Returns<JsValue> {
    to_js(&setup::preset_names())
}

#[wasm_bindgen(js_name = presetText)]
pub fn preset_text(#[wasm_bindgen(unchecked_param_type = "Preset")] name: &str) -> Returns<String> {
    Ok(setup::preset(name)?)
}

#[wasm_bindgen(js_name = newestFormat)]
pub fn newest_format() -> u32 {
    setup::newest_format()
}

#[wasm_bindgen(js_name = boardSettings)]
pub fn board_settings(options: Ts<Choices>, file: Ts<Choices>, has_jail: bool) -> Returns<Ts<Settings>> {
    to_typed(&setup::settings(read_typed(&options)?, read_typed(&file)?, has_jail))
}

#[wasm_bindgen(js_name = nextSteps)]
pub fn next_steps(options: Ts<BoardOptions>, holdings: Ts<Holdings>) -> Returns<Ts<NextSteps>> {
    to_typed(&board::next_steps(&read_board_options(&options.js_value())?, &read_typed(&holdings)?)?)
}

#[wasm_bindgen(js_name = transitionMatrix)]
pub fn transition_matrix(options: Ts<BoardOptions>) -> Returns<Ts<TransitionMatrix>> {
    to_typed(&board::matrix(&read_board_options(&options.js_value())?)?)
}

#[wasm_bindgen(js_name = expectedError)]
pub fn expected_error(
    #[wasm_bindgen(unchecked_param_type = "number[]")] variances: &[f64],
    samples: f64,
) -> f64 {
    live::expected_error(variances, samples)
}

#[wasm_bindgen(js_name = studyBoard)]
pub fn study_board(options: Ts<BoardOptions>, progress: &Progress) -> Returns<Ts<board::Study>> {
    let options = read_board_options(&options.js_value())?;
    to_typed(&board::study(&options, &progress.reporter())?)
}

#[wasm_bindgen(js_name = classRuns, unchecked_return_type = "[samples: number, share: number][][]")]
pub fn class_runs(
    #[wasm_bindgen(unchecked_param_type = "BoardOptions & WithSeed")] options: JsValue,
    square: usize,
    runs: u32,
) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let seed = options.take_seed()?;
    to_js(&live::runs(&options.into_board_options()?, seed.as_deref(), square, runs)?)
}

#[wasm_bindgen]
pub fn frame(expected: Ts<live::Expected>, tallies: Vec<Ts<crate::Tally>>) -> Returns<Ts<live::Frame>> {
    let tallies = tallies.iter().map(read_typed).collect::<crate::Result<Vec<_>>>()?;
    to_typed(&live::frame(&read_typed(&expected)?, &tallies))
}
