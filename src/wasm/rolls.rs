//! Reading and rolling a line.

use super::arguments::{Options, read, read_text};
use super::packed_roll::{PackedRoll, Replayed};
use super::results::{Returns, to_js};
use crate::dice::{record, record_all, record_given, replay};
use crate::message::{ArgumentFault, Input};
use crate::study::line;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = rollPacked, unchecked_return_type = "PackedRoll")]
pub fn roll(
    text: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let text = read_text(&text)?;
    let seed = options.take_seed()?;
    let draws: Option<Vec<u32>> = options.take("draws")?;
    let max_dice = options.take("maxDice")?;
    options.finish()?;
    let roll = match (seed, draws) {
        (Some(_), Some(_)) => Err(ArgumentFault::SeedAndDraws.into()),
        (None, Some(draws)) => record_given(&text, &draws, max_dice),
        (seed, None) => record(&text, seed.as_deref(), max_dice),
    }?;
    to_js(&PackedRoll::from(&roll))
}

#[wasm_bindgen(js_name = rollAllPacked, unchecked_return_type = "PackedRoll[]")]
pub fn roll_all(
    line: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "object")] options: JsValue,
) -> Returns<JsValue> {
    let mut options = Options::new(&options)?;
    let seed = options.take_seed()?;
    let max_dice = options.take("maxDice")?;
    options.finish()?;
    let rolls = record_all(&read_text(&line)?, seed.as_deref(), max_dice)?;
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

#[wasm_bindgen]
pub fn boost(
    line: &str,
    #[wasm_bindgen(unchecked_param_type = "'advantage' | 'disadvantage' | 'critical'")] boost: JsValue,
) -> Returns<String> {
    Ok(line::boost(line, read(&boost, Input::Argument)?)?)
}

#[wasm_bindgen(js_name = replayFaces, unchecked_return_type = "Replayed | undefined")]
pub fn replay_faces(
    text: &str,
    #[wasm_bindgen(unchecked_param_type = "number[][]")] faces: JsValue,
    #[wasm_bindgen(unchecked_param_type = "Value")] value: JsValue,
) -> Returns<JsValue> {
    let stored = read::<Vec<Vec<f64>>>(&faces, Input::Argument).ok().zip(read(&value, Input::Argument).ok());
    to_js(&stored.and_then(|(faces, value)| replay(text, &faces, &value)).map(Replayed::from))
}
