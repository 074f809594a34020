//! Reading and rolling a line.

use super::arguments::{Options, read_text};
use super::packed_roll::PackedRoll;
use super::results::{Returns, to_js};
use crate::dice::{record, record_all, record_given};
use crate::message::ArgumentFault;
use crate::study::line;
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

#[wasm_bindgen(unchecked_return_type = "[parts: Part[], repeats: number]")]
pub fn inspect(text: &str) -> Returns<JsValue> {
    to_js(&line::inspect(text)?)
}
