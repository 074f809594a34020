//! Results for JavaScript. serde-wasm-bindgen builds them all, except for rolls.

use crate::{BigUint, Error, Fate, Roll, Value};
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
    outcomes: Vec<Value>,
    probabilities: Vec<f64>,
    /// Absent when an outcome is text.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    std_dev: Option<f64>,
    /// The probability beyond an explosion's cut-off: at most 1e-12.
    omitted: f64,
    /// With `exact: true`, each probability times `denominator`. They need not be in lowest terms.
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "bigint[]")]
    weights: JsValue,
    #[serde(with = "preserve", skip_serializing_if = "JsValue::is_undefined")]
    #[tsify(optional, type = "bigint")]
    denominator: JsValue,
}

/// Serde has no big integers, so these are made beforehand and passed through.
impl From<crate::Distribution> for Distribution {
    fn from(odds: crate::Distribution) -> Self {
        let bigint = |weight: &BigUint| JsValue::bigint_from_str(&format!("{weight:#x}"));
        Self {
            outcomes: odds.outcomes,
            probabilities: odds.probabilities,
            mean: odds.mean,
            std_dev: odds.std_dev,
            omitted: odds.omitted,
            weights: odds.weights.map(|weights| weights.iter().map(bigint).collect::<Array>()).into(),
            denominator: odds.denominator.as_ref().map(bigint).into(),
        }
    }
}

/// A roll without its keys, which `lib/index.ts` puts back.
#[derive(Serialize, Tsify)]
pub struct PackedRoll<'a>(&'a Value, Vec<PackedDie<'a>>, &'a str, &'a [String]);

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct PackedDie<'a>(&'a str, &'a [f64], f64, &'a [Fate], Option<&'a str>);

/// A roll is mostly short strings, and crosses faster as one JSON text of nested lists.
pub fn pack(roll: &Roll) -> Returns<Ts<PackedRoll<'static>>> {
    let dice = roll
        .dice
        .iter()
        .map(|die| PackedDie(&die.die, &die.faces, die.value, &die.fates, die.label.as_deref()));
    let packed = PackedRoll(&roll.value, dice.collect(), &roll.reading, &roll.notes);
    let text = serde_json::to_string(&packed).expect("lists have no keys to refuse");
    js_sys::JSON::parse(&text).map(Ts::new_unchecked)
}
