//! Rolls side by side, and duels.

use super::arguments::{read, read_sides, read_text, read_typed};
use super::host::{Progress, clock};
use super::results::{Returns, to_js, to_typed};
use crate::message::Input;
use crate::odds::Budget;
use crate::study::compare::duel::{self, Match};
use crate::study::compare::{self, Comparison, OutcomePage, Overlay};
use crate::study::variation;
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
#[derive(Default)]
pub struct Workbench(compare::Workbench);

#[wasm_bindgen]
impl Workbench {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    #[wasm_bindgen(js_name = setEntries)]
    pub fn set_entries(
        &mut self,
        texts: Vec<String>,
        effort: f64,
        progress: &Progress,
    ) -> Returns<Ts<Comparison>> {
        to_typed(&self.0.set_entries(&texts, effort, &progress.reporter()))
    }

    #[wasm_bindgen(js_name = setProgram)]
    pub fn set_program(
        &mut self,
        program: &str,
        effort: f64,
        progress: &Progress,
    ) -> Returns<Ts<Comparison>> {
        to_typed(&self.0.set_program(program, &Budget::new(effort).reporting_to(&progress.reporter()))?)
    }

    pub fn overlay(&self, chosen: &[usize]) -> Returns<Ts<Overlay>> {
        to_typed(&self.0.overlay(chosen))
    }

    #[wasm_bindgen(js_name = outcomePage)]
    pub fn outcome_page(&self, first: usize, count: usize) -> Returns<Ts<OutcomePage>> {
        to_typed(&self.0.outcome_page(first, count))
    }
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
    to_js(&duel::argue(&first, &second, effort, &progress.reporter())?)
}

#[wasm_bindgen(js_name = playMatch)]
pub fn play_match(
    sides: &Sides,
    #[wasm_bindgen(unchecked_param_type = "Match[\"counts\"]")] so_far: JsValue,
    rounds: f64,
    milliseconds: f64,
) -> Returns<Ts<Match>> {
    let (first, second) = sides.read()?;
    let so_far = read(&so_far, Input::Counts)?;
    let now = clock();
    let end = now() + milliseconds;
    to_typed(&duel::play_match(&first, &second, so_far, rounds as u64, &|| now() < end)?)
}
