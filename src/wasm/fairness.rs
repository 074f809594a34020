//! Whether throws look fair.

use super::arguments::{read_counts, read_text};
use super::results::{Returns, to_typed};
use crate::Fairness;
use crate::study::fairness as study;
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn fairness(text: JsValue, counts: JsValue) -> Returns<Ts<Fairness>> {
    to_typed(&crate::fairness(&read_text(&text)?, &read_counts(&counts)?)?)
}

#[wasm_bindgen(js_name = moduloBias)]
pub fn modulo_bias(faces: u32) -> Returns<Ts<study::Bias>> {
    to_typed(&study::modulo_bias(faces.max(1)))
}
