//! Arguments from JavaScript. Each arrives untyped and is checked here, so that none can cause a trap.

use crate::json::{self, Json};
use crate::message::{ArgumentFault, BoardFault, Flaw, Input, Place};
use crate::{BoardOptions, Error, Per, ReachQuestion, Result, Side, Value};
use js_sys::{Array, ArrayBuffer, Object, Reflect};
use serde::de::DeserializeOwned;
use serde_json::Map;
use wasm_bindgen::prelude::*;

const MAX_DEPTH: usize = 12;
const MAX_VALUES: u32 = 7_000_000;

pub fn read<T: DeserializeOwned>(value: &JsValue, input: Input) -> Result<T> {
    json::read(&to_json(value, input.clone())?, input)
}

pub fn read_text(value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| ArgumentFault::NotAString.into())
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
    Copier { input, path: vec![], values: 0 }.copy(value)
}

struct Copier {
    input: Input,
    /// The keys and indices that lead to the value in hand.
    path: Vec<JsValue>,
    values: u32,
}

impl Copier {
    fn copy(&mut self, value: &JsValue) -> Result<Json> {
        self.values += 1;
        if self.path.len() > MAX_DEPTH || self.values > MAX_VALUES {
            return Err(ArgumentFault::TooLarge { input: self.input.clone() }.into());
        }
        if let Some(number) = value.as_f64() {
            json::number(number).ok_or_else(|| self.refuse(Flaw::NotFinite))
        } else if let Some(text) = value.as_string() {
            Ok(text.into())
        } else if let Some(flag) = value.as_bool() {
            Ok(flag.into())
        } else if value.is_null_or_undefined() {
            Ok(Json::Null)
        } else if Array::is_array(value) || ArrayBuffer::is_view(value) {
            self.copy_list(value)
        } else if value.is_object() && !value.is_instance_of::<js_sys::Map>() {
            self.copy_object(value.unchecked_ref())
        } else {
            Err(self.refuse(Flaw::NotPlainData))
        }
    }

    fn copy_list(&mut self, list: &JsValue) -> Result<Json> {
        let length = self.get(list, &"length".into())?.as_f64().unwrap_or(0.0) as u32;
        let mut items = vec![];
        for index in (0..length).map(JsValue::from) {
            let item = self.get(list, &index)?;
            items.push(self.copy_at(index, &item)?);
        }
        Ok(items.into())
    }

    fn copy_object(&mut self, object: &Object) -> Result<Json> {
        let mut fields = Map::new();
        for key in Object::keys(object) {
            let field = self.get(object, &key)?;
            if !field.is_undefined() {
                fields.insert(key.as_string().unwrap_or_default(), self.copy_at(key, &field)?);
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

    /// A getter may throw.
    fn get(&self, holder: &JsValue, key: &JsValue) -> Result<JsValue> {
        Reflect::get(holder, key).map_err(|_| self.refuse(Flaw::Unreadable))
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
pub struct Options(Map<String, Json>);

impl Options {
    pub fn new(value: &JsValue) -> Result<Self> {
        match to_json(value, Input::Options)? {
            Json::Null => Ok(Self(Map::new())),
            Json::Object(options) => Ok(Self(options)),
            _ => Err(ArgumentFault::OptionsNotAnObject.into()),
        }
    }

    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>> {
        match self.0.remove(name) {
            Some(json) => json::read(&json, Input::Option { name: name.into() }),
            None => Ok(None),
        }
    }

    pub fn require<T: DeserializeOwned>(&mut self, name: &str) -> Result<T> {
        self.take(name)?.ok_or_else(|| ArgumentFault::MissingOption { name: name.into() }.into())
    }

    pub fn take_seed(&mut self) -> Result<Option<String>> {
        self.take("seed")
    }

    pub fn take_reach_question(&mut self) -> Result<ReachQuestion> {
        let from = self.take("from")?;
        let in_jail = self.take("inJail")?.unwrap_or(false);
        let targets = self.require("targets")?;
        let (horizon, per) = match (self.take("rolls")?, self.take("turns")?) {
            (Some(rolls), None) => (rolls, Per::Roll),
            (None, Some(turns)) => (turns, Per::Turn),
            _ => return Err(BoardFault::RollsOrTurns.into()),
        };
        Ok(ReachQuestion { from, in_jail, targets, horizon, per })
    }

    pub fn finish(self) -> Result<()> {
        match self.0.into_iter().next() {
            Some((name, _)) => Err(ArgumentFault::UnknownOption { name }.into()),
            None => Ok(()),
        }
    }

    /// Reads all that are left as board options.
    pub fn into_board_options(self) -> Result<BoardOptions> {
        json::read(&self.0.into(), Input::Options)
    }
}
