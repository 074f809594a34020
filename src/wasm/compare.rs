//! Rolls side by side, and duels.

use super::arguments::{read, read_sides, read_text, read_typed};
use super::host::{Progress, clock};
use super::results::{Returns, to_js, to_typed};
use crate::message::Input;
use crate::study::{compare, variation};
use crate::{Duel, Side};
use js_sys::Array;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn duel(first: JsValue, second: JsValue) -> Returns<Ts<Duel>> {
    let (first, second) = read_sides(&first, &second)?;
    to_typed(&crate::duel(&first, &second)?)
}

#[wasm_bindgen(js_name = parseDuel, unchecked_return_type = "[number[], number[]]")]
pub fn parse_duel(text: JsValue) -> Returns<JsValue> {
    to_js(&crate::parse_duel(&read_text(&text)?)?)
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Array, typescript_type = "[Side, Side]")]
    pub type Sides;
}

impl Sides {
    fn read(&self) -> crate::Result<(Side, Side)> {
        read_sides(&self.get(0), &self.get(1))
    }
}

#[wasm_bindgen]
pub fn compare(texts: Vec<String>, effort: f64, progress: &Progress) -> Returns<Ts<compare::Comparison>> {
    to_typed(&compare::compare(&texts, effort, &progress.reporter()))
}

#[wasm_bindgen]
pub fn variation(
    question: Ts<variation::VariationQuestion>,
    progress: &Progress,
) -> Returns<Ts<variation::Variation>> {
    to_typed(&variation::variation(&read_typed(&question)?, &progress.reporter()))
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
