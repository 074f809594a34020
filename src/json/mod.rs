//! Reads JSON into typed values, with errors that say which value is at fault, and how.

mod reader;

use crate::message::{ArgumentFault, Input};
use crate::{Error, Result};
use reader::Reader;
use serde::de::DeserializeOwned;
pub use serde_json::Value as Json;
use serde_path_to_error::{Path, Segment};

/// The largest whole number that JavaScript holds exactly, with all below it.
const MAX_WHOLE: i64 = (1 << 53) - 1;

pub fn read<T: DeserializeOwned>(json: &Json, input: Input) -> Result<T> {
    serde_path_to_error::deserialize(Reader(json)).map_err(|error| {
        let square = square_at(error.path());
        let is_whole_input = error.path().iter().len() == 0;
        let path = if is_whole_input { String::new() } else { error.path().to_string() };
        let error = Error::from(ArgumentFault::Malformed { input, path, flaw: error.into_inner().0 });
        match square {
            Some(square) => error.on_square(square),
            None => error,
        }
    })
}

fn square_at(path: &Path) -> Option<usize> {
    let mut segments = path.iter();
    match (segments.next()?, segments.next()?) {
        (Segment::Map { key }, Segment::Seq { index }) if key == "squares" => Some(*index),
        _ => None,
    }
}

/// Reads `3.0` as `3`, as JavaScript and JSON Schema do.
pub fn make_numbers_whole(json: &mut Json) {
    match json {
        Json::Array(items) => items.iter_mut().for_each(make_numbers_whole),
        Json::Object(fields) => fields.values_mut().for_each(make_numbers_whole),
        _ => {
            if let Some(number) = json.as_f64().and_then(number) {
                *json = number;
            }
        }
    }
}

/// `None` unless it is finite.
pub fn number(number: f64) -> Option<Json> {
    if number.fract() == 0.0 && number.abs() <= MAX_WHOLE as f64 {
        Some(Json::from(number as i64))
    } else {
        serde_json::Number::from_f64(number).map(Json::Number)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{BoardOptions, Code, Value};
    use serde_json::json;

    fn refusal<T: DeserializeOwned>(json: Json, input: Input) -> Error {
        read::<T>(&json, input).err().expect("a refusal")
    }

    #[test]
    fn each_flaw_is_named_with_its_path() {
        let options = [
            json!([]),
            json!({"rules": {"colour": 1}}),
            json!({"rules": {"doublesToJail": -1}}),
            json!({"rules": {"doublesToJail": 1.5}}),
            json!({"rules": {"chainMoves": "a sequence"}}),
            json!({"per": "game"}),
            json!({"per": 1}),
            json!({"per": {"turn": 1}}),
            json!({"dice": ["d6"]}),
            json!({"piles": {"luck": [0, "a".repeat(99)]}}),
            json!({"piles": {"luck": 0}}),
        ];
        let counts = [json!([[1, 2, 3]]), json!([[1]]), json!([[true, 2]])];
        let options = options.map(|json| refusal::<BoardOptions>(json, Input::Options));
        let counts = counts.map(|json| refusal::<Vec<(Value, u64)>>(json, Input::Counts));
        let messages: Vec<_> = options.iter().chain(&counts).map(Error::to_string).collect();
        insta::assert_snapshot!(messages.join("\n"));
    }

    #[test]
    fn a_flaw_in_a_board_has_its_code_and_square() {
        #[derive(serde::Deserialize)]
        struct Track {
            #[serde(rename = "squares")]
            _squares: Vec<f64>,
        }
        let error = refusal::<Track>(json!({"squares": [1, null]}), Input::Board);
        assert_eq!((error.code(), error.square()), (Code::Board, Some(1)));
        let error = refusal::<Track>(json!({}), Input::Board);
        assert_eq!(error.to_string(), "In the board: The key “squares” is missing.");
    }
}
