//! Results for JavaScript. serde-wasm-bindgen builds them all.

use super::lists::{number_list, outcome_list};
use crate::{Absence, BigUint, Error};
use js_sys::{Array, Object};
use serde::Serialize;
use serde_wasm_bindgen::{Serializer, preserve};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// What an exported function returns, unless it throws.
pub type Returns<T> = Result<T, JsValue>;

/// `None` becomes `undefined`. A whole number above 2^53 − 1 is an error.
pub fn to_js(value: &impl Serialize) -> Returns<JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

/// The same, under the type's generated name.
pub fn to_typed<T: Serialize + Tsify>(value: &T) -> Returns<Ts<T>> {
    to_js(value).map(Ts::new_unchecked)
}

pub fn to_typed_list<T: Serialize + Tsify>(values: &[T]) -> Returns<Vec<Ts<T>>> {
    values.iter().map(to_typed).collect()
}

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        let details = to_js(&error).unwrap_or_default();
        Object::assign(&thrown, details.unchecked_ref()).into()
    }
}

/// The odds of every outcome of a roll.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Distribution {
    /// Every possible outcome: numbers ascending, then texts.
    #[serde(with = "preserve")]
    #[tsify(type = "Value[]")]
    outcomes: Array,
    /// For tuples, each outcome's parts as numbers. The outcomes are then texts such as `(1, -2)`, and ascend by these.
    #[serde(skip_serializing_if = "Option::is_none")]
    parts: Option<Vec<Vec<f64>>>,
    #[serde(with = "preserve")]
    #[tsify(type = "number[]")]
    probabilities: Array,
    /// It and `stdDev` are right to a millionth whatever was omitted, or else absent.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    std_dev: Option<f64>,
    /// Why `stdDev` is absent, and perhaps `mean` too.
    #[serde(skip_serializing_if = "Option::is_none")]
    absence: Option<Absence>,
    /// The probability beyond the cut-off of an explosion or a loop: at most 1e-12.
    omitted: f64,
    /// With `exact: true`, each probability times `denominator`. They need not be in lowest terms.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "bigint[]")]
    weights: JsValue,
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "bigint")]
    denominator: JsValue,
}

/// Its lists are made beforehand and passed through. Serde has no big integers, and is slow with a million numbers.
impl From<crate::Distribution> for Distribution {
    fn from(odds: crate::Distribution) -> Self {
        let bigint = |weight: &BigUint| JsValue::bigint_from_str(&format!("{weight:#x}"));
        Self {
            outcomes: outcome_list(&odds.outcomes),
            probabilities: number_list(&odds.probabilities),
            parts: odds.parts,
            mean: odds.mean,
            std_dev: odds.std_dev,
            absence: odds.absence,
            omitted: odds.omitted,
            weights: odds.weights.map(|weights| weights.iter().map(bigint).collect::<Array>()).into(),
            denominator: odds.denominator.as_ref().map(bigint).into(),
        }
    }
}
