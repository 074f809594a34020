//! What the page needs beyond the package's interface.

use super::arguments::{Options, read, read_board_options, read_counts, read_sides, to_json};
use super::host::{Progress, clock};
use super::results::{Returns, to_js, to_typed, to_typed_list};
use crate::board::{Choices, Preset, Settings};
use crate::message::Input;
use crate::study::{board, compare, dice, live, setup, sweep};
use crate::{BoardOptions, Side, Value};
use js_sys::Array;
use serde::de::DeserializeOwned;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Counts")]
    pub type Counts;

    #[wasm_bindgen(extends = Array, typescript_type = "[Side, Side]")]
    pub type Sides;
}

impl Sides {
    fn read(&self) -> crate::Result<(Side, Side)> {
        read_sides(&self.get(0), &self.get(1))
    }
}

fn read_typed<T: DeserializeOwned + Tsify>(value: &Ts<T>) -> crate::Result<T> {
    read(&value.js_value(), Input::Argument)
}

#[wasm_bindgen(unchecked_return_type = "[parts: Part[], repeats: number]")]
pub fn inspect(line: &str) -> Returns<JsValue> {
    to_js(&dice::inspect(line)?)
}

#[wasm_bindgen]
pub struct DiceStudy(dice::Study);

#[wasm_bindgen]
impl DiceStudy {
    pub fn exact(text: &str, effort: f64, progress: &Progress) -> Returns<DiceStudy> {
        Ok(Self(dice::Study::exact(text, effort, &progress.reporter())?))
    }

    pub fn estimate(text: &str, sample: &Counts) -> Returns<DiceStudy> {
        Ok(Self(dice::Study::estimate(text, &read_counts(sample)?)?))
    }

    pub fn view(&self, observed: &Counts) -> Returns<Ts<dice::View>> {
        to_typed(&self.0.view(&read_counts(observed)?))
    }

    pub fn rows(&mut self, first: usize, count: usize) -> Returns<Vec<Ts<dice::Row>>> {
        to_typed_list(&self.0.rows(first, count))
    }

    pub fn luck(&self, value: Ts<Value>) -> Returns<Option<Ts<dice::Row>>> {
        let row = self.0.luck(&read_typed(&value)?);
        row.as_ref().map(to_typed).transpose()
    }
}

#[wasm_bindgen(js_name = moduloBias)]
pub fn modulo_bias(faces: u32) -> Returns<Ts<dice::Bias>> {
    to_typed(&dice::modulo_bias(faces.max(1)))
}

#[wasm_bindgen]
pub fn compare(texts: Vec<String>, effort: f64, progress: &Progress) -> Returns<Ts<compare::Comparison>> {
    to_typed(&compare::compare(&texts, effort, &progress.reporter()))
}

#[wasm_bindgen]
pub fn sweep(question: Ts<sweep::SweepQuestion>, progress: &Progress) -> Returns<Ts<sweep::Sweep>> {
    to_typed(&sweep::sweep(&read_typed(&question)?, &progress.reporter()))
}

#[wasm_bindgen(js_name = argueDuel, unchecked_return_type = "[Duel, Argument]")]
pub fn argue_duel(sides: &Sides, effort: f64, progress: &Progress) -> Returns<JsValue> {
    let (first, second) = sides.read()?;
    to_js(&compare::argue(&first, &second, effort, &progress.reporter())?)
}

#[wasm_bindgen(js_name = playMatch)]
pub fn play_match(
    sides: &Sides,
    #[wasm_bindgen(unchecked_param_type = "Match[\"counts\"]")] so_far: JsValue,
    rounds: f64,
    milliseconds: f64,
) -> Returns<Ts<compare::Match>> {
    let (first, second) = sides.read()?;
    let so_far = read(&so_far, Input::Counts)?;
    let now = clock();
    let end = now() + milliseconds;
    to_typed(&compare::play_match(&first, &second, so_far, rounds as u64, &|| now() < end)?)
}

#[wasm_bindgen(js_name = checkBoardText)]
pub fn check_board_text(text: &str) -> Returns<Vec<Ts<board::BoardWarning>>> {
    to_typed_list(&board::check_text(text)?)
}

#[wasm_bindgen(js_name = presetBoard, unchecked_return_type = "[text: string, rules: Rules | undefined]")]
pub fn preset_board(name: Ts<Preset>) -> Returns<JsValue> {
    to_js(&setup::preset(read_typed(&name)?))
}

#[wasm_bindgen(js_name = boardSettings)]
pub fn board_settings(options: Ts<Choices>, file: Ts<Choices>, has_jail: bool) -> Returns<Ts<Settings>> {
    to_typed(&setup::settings(read_typed(&options)?, read_typed(&file)?, has_jail))
}

#[wasm_bindgen(js_name = neededFormat)]
pub fn needed_format(#[wasm_bindgen(unchecked_param_type = "BoardFile")] file: JsValue) -> Returns<u32> {
    Ok(setup::needed_format(&crate::Board(to_json(&file, Input::Argument)?)))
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

#[wasm_bindgen]
pub fn margin(variance: f64, samples: f64) -> f64 {
    crate::stats::margin(variance, samples)
}
