//! Arguments from JavaScript. Each arrives untyped and is checked here, so that none can cause a trap.

use super::results::Returns;
use crate::json::{self, Json};
use crate::message::{ArgumentFault, Flaw, Input, Place};
use crate::{BoardOptions, Error, Result, Side, Value};
use js_sys::{Array, ArrayBuffer, JsString, Reflect};
use serde::de::DeserializeOwned;
use serde_json::Map;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

const MAX_DEPTH: usize = 12;
/// A contest's duel of a million huge dice a side is the longest text that makes sense.
const MAX_TEXT_UNITS: u32 = 32_000_000;

/// What one argument may hold. A size is checked before it is copied, since one string can stand in many places.
struct Room {
    values: u32,
    /// UTF-16 units, in strings and keys.
    units: u32,
}

impl Room {
    /// Counts may list every outcome of a bulk run. Elsewhere the most is a million dice, or a board of 1 MB.
    fn of(input: &Input) -> Self {
        match input {
            Input::Counts => Self { values: 7_000_000, units: 64_000_000 },
            _ => Self { values: 1_500_000, units: 8_000_000 },
        }
    }
}

// A proxy can throw from any of these, and an exception must not pass through Rust, which would leave its borrows held.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(catch, js_namespace = Array, js_name = isArray)]
    fn is_array(value: &JsValue) -> Returns<bool>;

    #[wasm_bindgen(catch, js_namespace = Object, js_name = keys)]
    fn keys_of(object: &JsValue) -> Returns<Array>;

    #[wasm_bindgen(catch, js_namespace = ["Object", "prototype", "toString"], js_name = call)]
    fn tag_of(object: &JsValue) -> Returns<JsValue>;
}

pub fn read<T: DeserializeOwned>(value: &JsValue, input: Input) -> Result<T> {
    json::read(&to_json(value, input.clone())?, input)
}

pub fn read_typed<T: DeserializeOwned + Tsify>(value: &Ts<T>) -> crate::Result<T> {
    read(&value.js_value(), Input::Argument)
}

pub fn read_text(value: &JsValue) -> Result<String> {
    let text: &JsString = value.dyn_ref().ok_or(ArgumentFault::NotAString)?;
    if text.length() > MAX_TEXT_UNITS {
        return Err(ArgumentFault::TooLarge { input: Input::Argument }.into());
    }
    Ok(text.into())
}

pub fn read_counts(value: &JsValue) -> Result<Vec<(Value, u64)>> {
    read(value, Input::Counts)
}

pub fn read_sides(first: &JsValue, second: &JsValue) -> Result<(Side, Side)> {
    let side = |value| -> Result<Side> {
        let json = to_json(value, Input::Argument)?;
        json::read(&json, Input::Argument).map_err(|_| ArgumentFault::NotASide.into())
    };
    let first = side(first).map_err(|error| error.within(Place::FirstSide))?;
    let second = side(second).map_err(|error| error.within(Place::SecondSide))?;
    Ok((first, second))
}

pub fn read_board_options(value: &JsValue) -> Result<BoardOptions> {
    Options::new(value)?.into_board_options()
}

/// Stricter than `JSON.stringify`, which would pass NaN on as null and leave functions out.
pub fn to_json(value: &JsValue, input: Input) -> Result<Json> {
    Copier { room: Room::of(&input), input, path: vec![] }.copy(value)
}

struct Copier {
    input: Input,
    /// The keys and indices that lead to the value in hand.
    path: Vec<JsValue>,
    room: Room,
}

impl Copier {
    fn copy(&mut self, value: &JsValue) -> Result<Json> {
        if self.path.len() > MAX_DEPTH {
            return Err(self.too_large());
        }
        if let Some(number) = value.as_f64() {
            json::number(number).ok_or_else(|| self.refuse(Flaw::NotFinite))
        } else if let Some(text) = value.dyn_ref() {
            self.copy_text(text).map(Json::from)
        } else if let Some(flag) = value.as_bool() {
            Ok(flag.into())
        } else if value.is_null_or_undefined() {
            Ok(Json::Null)
        } else if self.readable(is_array(value))? || ArrayBuffer::is_view(value) {
            self.copy_list(value)
        } else if value.is_object() {
            self.copy_object(value)
        } else {
            Err(self.refuse(Flaw::NotPlainData))
        }
    }

    fn copy_text(&mut self, text: &JsString) -> Result<String> {
        self.room.units = self.room.units.checked_sub(text.length()).ok_or_else(|| self.too_large())?;
        Ok(text.into())
    }

    fn copy_list(&mut self, list: &JsValue) -> Result<Json> {
        let length = self.get(list, &"length".into())?.as_f64();
        let length = length.ok_or_else(|| self.refuse(Flaw::NotPlainData))? as u32;
        self.make_room(length)?;
        let mut items = Vec::with_capacity(length as usize);
        for index in (0..length).map(JsValue::from) {
            let item = self.get(list, &index)?;
            items.push(self.copy_at(index, &item)?);
        }
        Ok(items.into())
    }

    fn copy_object(&mut self, object: &JsValue) -> Result<Json> {
        let keys = self.readable(keys_of(object))?;
        // A Promise, a Date or a Map keeps its contents out of sight, and would pass for `{}`.
        if keys.length() == 0 && self.readable(tag_of(object))? != "[object Object]" {
            return Err(self.refuse(Flaw::NotPlainData));
        }
        self.make_room(keys.length())?;
        let mut fields = Map::new();
        for key in keys {
            let field = self.get(object, &key)?;
            if !field.is_undefined() {
                fields.insert(self.copy_text(key.unchecked_ref())?, self.copy_at(key, &field)?);
            }
        }
        Ok(fields.into())
    }

    fn copy_at(&mut self, key: JsValue, value: &JsValue) -> Result<Json> {
        self.path.push(key);
        let json = self.copy(value)?;
        self.path.pop();
        Ok(json)
    }

    fn make_room(&mut self, values: u32) -> Result<()> {
        self.room.values = self.room.values.checked_sub(values).ok_or_else(|| self.too_large())?;
        Ok(())
    }

    fn get(&self, holder: &JsValue, key: &JsValue) -> Result<JsValue> {
        self.readable(Reflect::get(holder, key))
    }

    fn readable<T>(&self, attempt: Returns<T>) -> Result<T> {
        attempt.map_err(|_| self.refuse(Flaw::Unreadable))
    }

    fn too_large(&self) -> Error {
        ArgumentFault::TooLarge { input: self.input.clone() }.into()
    }

    fn refuse(&self, flaw: Flaw) -> Error {
        let step = |key: &JsValue| match key.as_string() {
            Some(key) => format!(".{key}"),
            None => format!("[{}]", key.as_f64().unwrap_or_default()),
        };
        let path: String = self.path.iter().map(step).collect();
        let path = path.strip_prefix('.').unwrap_or(&path).into();
        ArgumentFault::Malformed { input: self.input.clone(), path, flaw }.into()
    }
}

/// An object of options. Each is taken out as it is read, and any left over is an error.
pub struct Options(Vec<(String, Json)>);

impl Options {
    pub fn new(value: &JsValue) -> Result<Self> {
        if value.is_null_or_undefined() {
            return Ok(Self(vec![]));
        }
        match to_json(value, Input::Options)? {
            Json::Object(options) => Ok(Self(options.into_iter().collect())),
            _ => Err(ArgumentFault::OptionsNotAnObject.into()),
        }
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        self.remove(name).map_or(Ok(None), |json| json::read(&json, Input::Option { name: name.into() }))
    }

    fn remove(&mut self, name: &str) -> Option<Json> {
        let place = self.0.iter().position(|(known, _)| known == name)?;
        Some(self.0.remove(place).1)
    }

    pub fn require<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        self.take(name)?.ok_or_else(|| ArgumentFault::MissingOption { name: name.into() }.into())
    }

    pub fn take_seed(&mut self) -> Result<Option<String>> {
        self.take("seed")
    }

    pub fn finish(self) -> Result<()> {
        match self.0.into_iter().next() {
            Some((name, _)) => Err(ArgumentFault::UnknownOption { name }.into()),
            None => Ok(()),
        }
    }

    /// Reads all that are left as board options.
    pub fn into_board_options(self) -> Result<BoardOptions> {
        let mut options = Map::new();
        options.extend(self.0);
        json::read(&options.into(), Input::Options)
    }
}
