//! AnyDice programs.

use super::arguments::{Options, read_text};
use super::lists::{number_list, outcome_list};
use super::results::{Returns, to_typed};
use js_sys::Array;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an AnyDice program put out.
#[derive(Serialize, Tsify)]
pub struct AnyDiceRun {
    outputs: Vec<AnyDiceOutput>,
    /// Where a depth cut something off, or a function ended with no result.
    notes: Vec<String>,
}

/// The result of one `output` statement.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct AnyDiceOutput {
    name: String,
    /// Whole numbers, ascending. The empty die has none.
    #[serde(with = "preserve")]
    #[tsify(type = "number[]")]
    outcomes: Array,
    #[serde(with = "preserve")]
    #[tsify(type = "number[]")]
    probabilities: Array,
    /// Absent for the empty die.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    std_dev: Option<f64>,
}

impl From<crate::AnyDiceOutput> for AnyDiceOutput {
    fn from(crate::AnyDiceOutput { name, odds }: crate::AnyDiceOutput) -> Self {
        Self {
            name,
            outcomes: outcome_list(&odds.outcomes),
            probabilities: number_list(&odds.probabilities),
            mean: odds.mean,
            std_dev: odds.std_dev,
        }
    }
}

#[wasm_bindgen(js_name = runAnyDice)]
pub fn run_anydice(program: JsValue, options: JsValue) -> Returns<Ts<AnyDiceRun>> {
    let mut options = Options::new(&options)?;
    let effort = options.take("effort")?.unwrap_or(1.0);
    options.finish()?;
    let run = crate::run_anydice_with_effort(&read_text(&program)?, effort)?;
    to_typed(&AnyDiceRun { outputs: run.outputs.into_iter().map(Into::into).collect(), notes: run.notes })
}
