//! An entry of a square's `leaveOn`: a number, or a word.

use serde::Deserialize;
use serde::de::{Deserializer, Error, Visitor};
use std::fmt;

/// What moves a token off a square.
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(untagged))]
pub enum LeaveOn {
    /// A total of the dice.
    Total(i64),
    /// The name of a group.
    Group(String),
}

/// Serde's untagged enums would buffer the value, which weighs more than this.
struct LeaveOnVisitor;

impl Visitor<'_> for LeaveOnVisitor {
    type Value = LeaveOn;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a total or a group")
    }

    fn visit_i64<E: Error>(self, total: i64) -> Result<LeaveOn, E> {
        Ok(LeaveOn::Total(total))
    }

    fn visit_u64<E: Error>(self, total: u64) -> Result<LeaveOn, E> {
        total.try_into().map(LeaveOn::Total).map_err(E::custom)
    }

    fn visit_str<E: Error>(self, group: &str) -> Result<LeaveOn, E> {
        Ok(LeaveOn::Group(group.into()))
    }
}

impl<'a> Deserialize<'a> for LeaveOn {
    fn deserialize<D: Deserializer<'a>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(LeaveOnVisitor)
    }
}
