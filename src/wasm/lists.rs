//! Long lists of numbers, written straight into JavaScript's arrays.

use crate::Value;
use js_sys::{Array, Float64Array, Uint8Array, Uint32Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// An array, typed or not.
    type List;

    /// Unlike `Array::set`, it makes no handle for the number.
    #[wasm_bindgen(method, indexing_setter)]
    fn set(list: &List, place: usize, number: f64);
}

pub fn number_list(numbers: &[f64]) -> Array {
    let list = Array::new_with_length(numbers.len() as u32);
    for (place, &number) in numbers.iter().enumerate() {
        list.unchecked_ref::<List>().set(place, number);
    }
    list
}

pub fn outcome_list(outcomes: &[Value]) -> Array {
    let list = Array::new_with_length(outcomes.len() as u32);
    for (place, outcome) in outcomes.iter().enumerate() {
        match outcome {
            Value::Number(number) => list.unchecked_ref::<List>().set(place, *number),
            Value::Text(text) => list.set(place as u32, text.into()),
        }
    }
    list
}

/// A typed array of the narrowest kind that holds the numbers, since threads and storage copy it several times over.
pub fn column(length: usize, numbers: impl Iterator<Item = f64> + Clone) -> JsValue {
    let are_whole_up_to =
        |most: u32| numbers.clone().all(|number| number == f64::from(most.min(number as u32)));
    let column: List = if are_whole_up_to(u8::MAX.into()) {
        Uint8Array::new_with_length(length as u32).unchecked_into()
    } else if are_whole_up_to(u32::MAX) {
        Uint32Array::new_with_length(length as u32).unchecked_into()
    } else {
        Float64Array::new_with_length(length as u32).unchecked_into()
    };
    for (place, number) in numbers.enumerate() {
        column.set(place, number);
    }
    column.into()
}
