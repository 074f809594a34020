//! Reads JSON into typed values, with errors that name the key at fault.

use crate::{Code, Error, Result};
use serde::de::DeserializeOwned;
pub use serde_json::Value as Json;
use serde_path_to_error::Segment;

/// Reads a simple value. An error is worded as `what` and the fault.
pub fn read<T: DeserializeOwned>(json: &Json, what: &str) -> Result<T> {
    T::deserialize(json).map_err(|error| Error::argument(format!("{what}: {}.", plainly(&error))))
}

/// Reads nested objects. An error also gives the path to the fault.
pub fn read_nested<T: DeserializeOwned>(json: &Json, code: Code, what: &str) -> Result<T> {
    serde_path_to_error::deserialize(json).map_err(|error| {
        let path: Vec<_> = error.path().iter().collect();
        let place = if path.is_empty() { String::new() } else { format!(" at {}", error.path()) };
        let worded = Error::new(code, format!("{what}{place}: {}.", plainly(error.inner())));
        match path[..] {
            [Segment::Map { key }, Segment::Seq { index }, ..] if key == "squares" => {
                worded.on_square(*index)
            }
            _ => worded,
        }
    })
}

/// Reads `3.0` as `3`, as JavaScript and JSON Schema do.
pub fn with_whole_numbers(mut json: Json) -> Json {
    fn mend(json: &mut Json) {
        match json {
            Json::Array(items) => items.iter_mut().for_each(mend),
            Json::Object(fields) => fields.values_mut().for_each(mend),
            _ => *json = json.as_f64().map_or_else(|| json.take(), number),
        }
    }
    mend(&mut json);
    json
}

/// Null if it is not finite.
pub fn number(number: f64) -> Json {
    let is_whole = number.fract() == 0.0 && number.abs() < 2f64.powi(53);
    if is_whole { Json::from(number as i64) } else { Json::from(number) }
}

fn plainly(error: &serde_json::Error) -> String {
    // Serde speaks of Rust's types, which mean nothing to whoever wrote the JSON.
    let plain_words = [
        ("unknown field", "unknown key"),
        ("missing field", "missing key"),
        ("unknown variant", "unknown choice"),
        ("invalid type: ", "found "),
        ("invalid value: ", "found "),
        ("floating point", "the number"),
        ("expected usize", "expected a whole number, 0 or more"),
        ("expected u64", "expected a whole number, 0 or more"),
        ("expected u32", "expected a whole number from 0 to 4294967295"),
        ("expected i32", "expected a whole number from -2147483648 to 2147483647"),
        ("expected f64", "expected a number"),
        ("a sequence", "a list"),
    ];
    plain_words.iter().fold(error.to_string(), |text, (from, to)| text.replace(from, to))
}
