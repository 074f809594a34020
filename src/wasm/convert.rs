//! Values across the boundary. Every argument arrives untyped, so that no input can cause a trap.

use crate::json::{self, Json};
use crate::message::ArgumentFault;
use crate::{BigUint, BoardOptions, Code, Distribution, Error, Result, Roll, Value};
use js_sys::{Array, ArrayBuffer, Float64Array, Function, Object, Reflect};
use serde::Serialize;
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;

const MAX_DEPTH: u32 = 12;
const MAX_VALUES: u32 = 7_000_000;

pub type Outcome = std::result::Result<JsValue, JsValue>;

impl From<Error> for JsValue {
    fn from(error: Error) -> Self {
        let thrown = js_sys::Error::new(&error.to_string());
        Object::assign(&thrown, give(&error).unwrap_or_default().unchecked_ref()).into()
    }
}

/// Results cross as one string, which is several times faster than building objects a field at a time.
pub fn spell(value: &impl Serialize) -> String {
    let mut text = Text(Vec::with_capacity(512));
    serde_json::to_writer(&mut text, value).expect("results have only strings for keys");
    String::from_utf8(text.0).expect("JSON is UTF-8")
}

/// Takes JSON's many tiny pieces a byte at a time, since each block copy is a call out of WebAssembly.
struct Text(Vec<u8>);

impl std::io::Write for Text {
    fn write(&mut self, piece: &[u8]) -> std::io::Result<usize> {
        self.write_all(piece).map(|()| piece.len())
    }

    fn write_all(&mut self, piece: &[u8]) -> std::io::Result<()> {
        piece.iter().for_each(|&byte| self.0.push(byte));
        Ok(())
    }

    fn flush(&mut self) -> std::io::Result<()> {
        Ok(())
    }
}

pub fn give(value: &impl Serialize) -> Outcome {
    js_sys::JSON::parse(&spell(value))
}

/// A roll as nested lists, since its keys would cost a third of the call. `lib/index.ts` puts them back.
pub fn packed(roll: &Roll) -> impl Serialize {
    let dice = roll.dice.iter().map(|die| (&die.die, &die.faces, die.value, &die.fates, &die.label));
    (&roll.value, dice.collect::<Vec<_>>(), &roll.reading, &roll.notes)
}

/// Reads the argument called `name`.
pub fn read<T: DeserializeOwned>(value: &JsValue, name: &str) -> Result<T> {
    json::read(&to_json(value, name)?, &format!("In {name}"))
}

pub fn text(value: &JsValue) -> Result<String> {
    value.as_string().ok_or_else(|| ArgumentFault::NotAString.into())
}

pub fn to_json(value: &JsValue, name: &str) -> Result<Json> {
    convert(value, name, 0, &mut 0)
}

/// Stricter than `JSON.stringify`, which would pass NaN on as null and leave functions out.
fn convert(value: &JsValue, name: &str, depth: u32, seen: &mut u32) -> Result<Json> {
    let unfit = |what: &str| Error::argument(format!("{name} {what}."));
    *seen += 1;
    if depth > MAX_DEPTH || *seen > MAX_VALUES {
        return Err(Error::new(Code::Limit, format!("{name} is too large, or holds itself.")));
    }
    if let Some(number) = value.as_f64() {
        let json = json::number(number);
        return if json.is_null() { Err(unfit("must be a finite number")) } else { Ok(json) };
    }
    if let Some(json) = value.as_string().map(Json::from).or(value.as_bool().map(Json::from)) {
        return Ok(json);
    }
    if value.is_null_or_undefined() {
        return Ok(Json::Null);
    }
    let get = |key: &JsValue| Reflect::get(value, key).map_err(|_| unfit("cannot be read"));
    if Array::is_array(value) || ArrayBuffer::is_view(value) {
        let length = get(&"length".into())?.as_f64().unwrap_or(0.0) as u32;
        return (0..length).map(|index| convert(&get(&index.into())?, name, depth + 1, seen)).collect();
    }
    if !value.is_object() || value.is_instance_of::<js_sys::Map>() {
        return Err(unfit("must be plain data"));
    }
    let mut object = serde_json::Map::new();
    for key in Object::keys(value.unchecked_ref::<Object>()) {
        let (value, key) = (get(&key)?, key.as_string().unwrap_or_default());
        if !value.is_undefined() {
            object.insert(key.clone(), convert(&value, &key, depth + 1, seen)?);
        }
    }
    Ok(object.into())
}

/// An object of options. Each is taken out as it is read, and any left over is an error.
pub struct Options(serde_json::Map<String, Json>);

impl Options {
    pub fn new(value: &JsValue) -> Result<Self> {
        match to_json(value, "The options")? {
            Json::Null => Ok(Self(serde_json::Map::new())),
            Json::Object(options) => Ok(Self(options)),
            _ => Err(Error::argument("The options must be an object.")),
        }
    }

    pub fn take<T: DeserializeOwned>(&mut self, key: &str) -> Result<Option<T>> {
        self.0.remove(key).map_or(Ok(None), |json| json::read(&json, &format!("In the option {key}")))
    }

    pub fn require<T: DeserializeOwned>(&mut self, key: &str) -> Result<T> {
        self.take(key)?.ok_or_else(|| Error::argument(format!("The option {key} is needed.")))
    }

    pub fn seed(&mut self) -> Result<Option<String>> {
        self.take("seed")
    }

    pub fn finish(self) -> Result<()> {
        self.0.keys().next().map_or(Ok(()), |key| Err(Error::argument(format!("Unknown option “{key}”."))))
    }

    /// Reads all that are left as board options.
    pub fn board(self) -> Result<BoardOptions> {
        json::read_nested(&self.0.into(), Code::Argument, "In the options")
    }
}

/// Built by hand: a million numbers cross far faster as one typed array, and serde has no big integers.
pub fn give_distribution(odds: Distribution) -> Outcome {
    let numbers = |numbers: &[f64]| Array::from(&Float64Array::from(numbers));
    let big = |weight: &BigUint| JsValue::bigint_from_str(&format!("{weight:#x}"));
    let outcomes = numbers(&odds.outcomes.iter().filter_map(Value::number).collect::<Vec<_>>());
    for text in &odds.outcomes[outcomes.length() as usize..] {
        outcomes.push(&give(text)?);
    }
    let fields: [(&str, Option<JsValue>); 7] = [
        ("outcomes", Some(outcomes.into())),
        ("probabilities", Some(numbers(&odds.probabilities).into())),
        ("mean", odds.mean.map(Into::into)),
        ("stdDev", odds.std_dev.map(Into::into)),
        ("omitted", Some(odds.omitted.into())),
        ("weights", odds.weights.map(|weights| weights.iter().map(big).collect::<Array>().into())),
        ("denominator", odds.denominator.as_ref().map(big)),
    ];
    let object = Object::new();
    for (key, value) in fields.iter().filter_map(|(key, value)| Some((key, value.as_ref()?))) {
        Reflect::set(&object, &(*key).into(), value)?;
    }
    Ok(object.into())
}

/// Milliseconds on a clock that windows, workers and Node all have.
pub fn clock() -> impl Fn() -> f64 {
    let performance = Reflect::get(&js_sys::global(), &"performance".into()).ok().filter(JsValue::is_object);
    let performance = performance.map(JsCast::unchecked_into::<web_sys::Performance>);
    move || performance.as_ref().map_or_else(js_sys::Date::now, web_sys::Performance::now)
}

pub fn reporter(callback: &Function) -> impl Fn(f64) {
    |share| drop(callback.call1(&JsValue::NULL, &share.into()))
}
