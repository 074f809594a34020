//! The `move` of a square or card: a word, or an object.

use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, Error, MapAccess, Visitor};
use std::fmt;

pub const MAX_TIMES: u32 = 1000;

/// The `move` of a square or card.
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[cfg_attr(
    target_arch = "wasm32",
    tsify(
        type = r#""jail" | "throw" | { to: number } | { by: number } | { next: string; times?: number; orEnd?: boolean }"#
    )
)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(test, schemars(deny_unknown_fields, rename_all = "lowercase", rename_all_fields = "camelCase"))]
pub enum Jump {
    /// To jail, as a prisoner.
    Jail,
    /// Again by the total just thrown: backwards, if this roll has bounced off the end.
    Throw,
    /// To a square, counting from 0.
    To(#[cfg_attr(test, schemars(range(max = super::format::MAX_SQUARES - 1)))] usize),
    /// Some steps on, or back if negative.
    By(i32),
    /// To a square of a group ahead.
    #[cfg_attr(test, schemars(untagged))]
    Next {
        /// The name of the group.
        next: String,
        /// 1 is the nearest of the group, 2 the second, and so on.
        #[cfg_attr(test, schemars(range(min = 1, max = MAX_TIMES), extend("default" = 1)))]
        times: Option<u32>,
        /// With too few of the group ahead in a race, the token finishes instead of staying.
        or_end: Option<bool>,
    },
}

/// Every key of the object forms. Serde's untagged enums would not say which key is wrong.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Keys {
    to: Option<usize>,
    by: Option<i32>,
    next: Option<String>,
    times: Option<u32>,
    or_end: Option<bool>,
}

struct JumpVisitor;

impl<'a> Visitor<'a> for JumpVisitor {
    type Value = Jump;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a move")
    }

    fn visit_str<E: Error>(self, word: &str) -> Result<Jump, E> {
        match word {
            "jail" => Ok(Jump::Jail),
            "throw" => Ok(Jump::Throw),
            _ => Err(E::unknown_variant(word, &["jail", "throw", "{ to }", "{ by }", "{ next }"])),
        }
    }

    fn visit_map<A: MapAccess<'a>>(self, map: A) -> Result<Jump, A::Error> {
        match Keys::deserialize(MapAccessDeserializer::new(map))? {
            Keys { to: Some(to), by: None, next: None, times: None, or_end: None } => Ok(Jump::To(to)),
            Keys { to: None, by: Some(by), next: None, times: None, or_end: None } => Ok(Jump::By(by)),
            Keys { to: None, by: None, next: Some(next), times, or_end } => {
                Ok(Jump::Next { next, times, or_end })
            }
            _ => Err(Error::custom("a move has one of to, by and next")),
        }
    }
}

impl<'a> Deserialize<'a> for Jump {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(JumpVisitor)
    }
}
