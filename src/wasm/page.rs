//! What the page needs beyond the package's interface. `lib/page.ts` gives it types.

use super::convert::{Options, clock, read, reporter, spell};
use crate::board::{Preset, Settings};
use crate::dice::{Budget, argued};
use crate::study::{board, compare, dice, live};
use crate::{Board, Value};
use js_sys::Function;
use wasm_bindgen::prelude::*;

/// JSON text, which `lib/page.ts` parses with each null left out.
type Outcome = Result<String, JsValue>;

fn give(value: &impl serde::Serialize) -> Outcome {
    Ok(spell(value))
}

fn counts(counts: &JsValue) -> crate::Result<Vec<(Value, u64)>> {
    read(counts, "the counts")
}

#[wasm_bindgen]
pub fn inspect(line: &str) -> Outcome {
    give(&dice::inspect(line)?)
}

#[wasm_bindgen]
pub struct DiceStudy(dice::Study);

#[wasm_bindgen]
impl DiceStudy {
    pub fn exact(text: &str, effort: f64, progress: &Function) -> Result<DiceStudy, JsValue> {
        Ok(Self(dice::Study::exact(text, &Budget::new(effort, &reporter(progress)))?))
    }

    pub fn estimate(sample: JsValue) -> Result<DiceStudy, JsValue> {
        Ok(Self(dice::Study::estimate(&counts(&sample)?)))
    }

    pub fn view(&self, observed: JsValue) -> Outcome {
        give(&self.0.view(&counts(&observed)?))
    }

    pub fn rows(&mut self, first: usize, count: usize) -> Outcome {
        give(&self.0.rows(first, count))
    }

    pub fn luck(&self, value: JsValue) -> Outcome {
        give(&self.0.luck(&read(&value, "the value")?))
    }
}

#[wasm_bindgen(js_name = moduloBias)]
pub fn modulo_bias(faces: u32) -> Outcome {
    give(&dice::modulo_bias(faces.max(1)))
}

#[wasm_bindgen]
pub fn compare(texts: Vec<String>, progress: &Function) -> Outcome {
    give(&compare::compare(&texts, &reporter(progress)))
}

#[wasm_bindgen(js_name = argueDuel)]
pub fn argue_duel(sides: JsValue) -> Outcome {
    let (a, b) = read(&sides, "the sides")?;
    give(&argued(&a, &b)?)
}

#[wasm_bindgen(js_name = playMatch)]
pub fn play_match(sides: JsValue, so_far: JsValue, rounds: f64, milliseconds: f64) -> Outcome {
    let ((a, b), now) = (read(&sides, "the sides")?, clock());
    let end = now() + milliseconds;
    give(&compare::play_match(&a, &b, read(&so_far, "the counts")?, rounds as u64, &|| now() < end)?)
}

#[wasm_bindgen(js_name = checkBoardText)]
pub fn check_board_text(text: &str) -> Outcome {
    give(&crate::check_board(&Board::from_json(text)?)?)
}

#[wasm_bindgen(js_name = presetBoard)]
pub fn preset_board(name: JsValue) -> Outcome {
    let preset: Preset = read(&name, "the preset")?;
    give(&(preset.text(), preset.rules()))
}

#[wasm_bindgen(js_name = boardSettings)]
pub fn board_settings(options: JsValue, file: JsValue, has_jail: bool) -> Outcome {
    give(&Settings::resolve(read(&options, "the options")?, read(&file, "the board")?, has_jail))
}

#[wasm_bindgen(js_name = studyBoard)]
pub fn study_board(options: JsValue, progress: &Function) -> Outcome {
    give(&board::study(&Options::new(&options)?.board()?, &reporter(progress))?)
}

#[wasm_bindgen(js_name = spreadFrames)]
pub fn spread_frames(options: JsValue, rolls: u32) -> Outcome {
    give(&board::spread(&Options::new(&options)?.board()?, rolls)?)
}

#[wasm_bindgen(js_name = classRuns)]
pub fn class_runs(options: JsValue, square: usize, runs: u32) -> Outcome {
    let mut options = Options::new(&options)?;
    let seed = options.seed()?;
    give(&live::runs(&options.board()?, seed.as_deref(), square, runs)?)
}

#[wasm_bindgen]
pub fn frame(expected: JsValue, tallies: JsValue) -> Outcome {
    give(&live::frame(&read(&expected, "the odds")?, &read::<Vec<_>>(&tallies, "the tallies")?))
}

#[wasm_bindgen]
pub fn margin(variance: f64, samples: f64) -> f64 {
    crate::stats::margin(variance, samples)
}
