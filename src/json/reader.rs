//! A serde deserializer over parsed JSON. serde_json's own reports a fault only as an English sentence.

use super::{Json, MAX_WHOLE};
use crate::message::{English, Flaw, JsonType};
use serde::de::value::{MapAccessDeserializer, MapDeserializer, SeqDeserializer};
use serde::de::{self, Deserializer, IntoDeserializer, Visitor};
use std::fmt;

/// How much of a string an error quotes.
const QUOTED_CHARACTERS: usize = 40;

type Names = &'static [&'static str];
type Result<T> = std::result::Result<T, Mismatch>;

#[derive(Debug)]
pub struct Mismatch(pub Flaw);

impl de::Error for Mismatch {
    /// `Reader` checks types itself, so this is left to untagged enums.
    fn custom<T: fmt::Display>(_: T) -> Self {
        Self(Flaw::WrongForm)
    }

    fn unknown_variant(choice: &str, known: Names) -> Self {
        Self(Flaw::UnknownChoice { choice: choice.into(), known })
    }

    fn unknown_field(key: &str, known: Names) -> Self {
        Self(Flaw::UnknownKey { key: key.into(), known })
    }

    fn missing_field(key: &'static str) -> Self {
        Self(Flaw::MissingKey { key })
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.english())
    }
}

impl std::error::Error for Mismatch {}

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub &'a Json);

impl Reader<'_> {
    fn wrong_type(self, expected: JsonType) -> Mismatch {
        Mismatch(Flaw::WrongType { expected, found: abridged(self.0) })
    }

    fn whole_number(self, least: i64, most: i64) -> Result<i64> {
        let number = self.0.as_i64().filter(|number| (least..=most).contains(number));
        number.ok_or_else(|| self.wrong_type(JsonType::WholeNumber { least, most }))
    }
}

fn abridged(json: &Json) -> String {
    match json {
        Json::Array(items) if !items.is_empty() => "[…]".into(),
        Json::Object(fields) if !fields.is_empty() => "{…}".into(),
        Json::String(text) => match text.char_indices().nth(QUOTED_CHARACTERS) {
            Some((end, _)) => format!("\"{}…\"", &text[..end]),
            None => format!("\"{text}\""),
        },
        _ => json.to_string(),
    }
}

fn entries(
    fields: &serde_json::Map<String, Json>,
) -> MapDeserializer<'_, impl Iterator<Item = (&str, Reader<'_>)>, Mismatch> {
    MapDeserializer::new(fields.iter().map(|(key, field)| (key.as_str(), Reader(field))))
}

impl<'a> IntoDeserializer<'a, Mismatch> for Reader<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

impl<'a> Deserializer<'a> for Reader<'a> {
    type Error = Mismatch;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        match self.0 {
            Json::Null => self.deserialize_unit(visitor),
            Json::Bool(_) => self.deserialize_bool(visitor),
            Json::Number(number) => match number.as_i64() {
                Some(whole) => visitor.visit_i64(whole),
                None => self.deserialize_f64(visitor),
            },
            Json::String(_) => self.deserialize_string(visitor),
            Json::Array(_) => self.deserialize_seq(visitor),
            Json::Object(_) => self.deserialize_map(visitor),
        }
    }

    fn deserialize_unit<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        self.0.as_null().ok_or_else(|| self.wrong_type(JsonType::Null))?;
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_bool(self.0.as_bool().ok_or_else(|| self.wrong_type(JsonType::Boolean))?)
    }

    fn deserialize_i32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole_number(i32::MIN.into(), i32::MAX.into())?)
    }

    fn deserialize_u32<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_i64(self.whole_number(0, u32::MAX.into())?)
    }

    fn deserialize_u64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if !self.0.as_f64().is_some_and(|number| number >= 0.0 && number.fract() == 0.0) {
            return Err(self.wrong_type(JsonType::Count));
        }
        let number = self.whole_number(0, MAX_WHOLE)?;
        // A `usize` is read this way too, and has 32 bits in WebAssembly.
        let too_large =
            |_: Mismatch| self.wrong_type(JsonType::WholeNumber { least: 0, most: u32::MAX.into() });
        visitor.visit_i64(number).map_err(too_large)
    }

    fn deserialize_f64<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_f64(self.0.as_f64().ok_or_else(|| self.wrong_type(JsonType::Number))?)
    }

    fn deserialize_string<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_borrowed_str(self.0.as_str().ok_or_else(|| self.wrong_type(JsonType::Text))?)
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_seq<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let items = self.0.as_array().ok_or_else(|| self.wrong_type(JsonType::List))?;
        visitor.visit_seq(SeqDeserializer::new(items.iter().map(Reader)))
    }

    fn deserialize_tuple<V: Visitor<'a>>(self, length: usize, visitor: V) -> Result<V::Value> {
        match self.0 {
            Json::Array(items) if items.len() == length => self.deserialize_seq(visitor),
            _ => Err(self.wrong_type(JsonType::Tuple { length })),
        }
    }

    fn deserialize_map<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value> {
        let fields = self.0.as_object().ok_or_else(|| self.wrong_type(JsonType::Object))?;
        visitor.visit_map(entries(fields))
    }

    fn deserialize_struct<V: Visitor<'a>>(self, _: &str, _: Names, visitor: V) -> Result<V::Value> {
        self.deserialize_map(visitor)
    }

    /// A choice is a string, or an object with one key that holds its argument.
    fn deserialize_enum<V: Visitor<'a>>(self, _: &str, known: Names, visitor: V) -> Result<V::Value> {
        match self.0 {
            Json::String(choice) => visitor.visit_enum(choice.as_str().into_deserializer()),
            Json::Object(fields) if fields.len() == 1 => {
                visitor.visit_enum(MapAccessDeserializer::new(entries(fields)))
            }
            _ => Err(self.wrong_type(JsonType::Choice { known })),
        }
    }

    serde::forward_to_deserialize_any! {
        <V: Visitor<'a>>
        i8 i16 i64 u8 u16 f32 char str bytes byte_buf unit_struct newtype_struct tuple_struct identifier
        ignored_any
    }
}
