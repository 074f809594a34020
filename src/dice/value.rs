use crate::odds::value::Datum;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;
use std::fmt;

/// What a roll comes to.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(untagged, expecting = "expected a number or a text")]
pub enum Value {
    /// A whole number, or the float nearest to a fraction.
    Number(f64),
    /// A text outcome, such as `"critical"`.
    Text(String),
}

impl Value {
    pub(crate) fn number(&self) -> Option<f64> {
        match self {
            Self::Number(number) => Some(*number),
            Self::Text(_) => None,
        }
    }

    /// Numbers ascending, then texts.
    pub(crate) fn order(&self, other: &Self) -> Ordering {
        match (self, other) {
            // Adding zero turns -0 into 0.
            (Self::Number(a), Self::Number(b)) => (a + 0.0).total_cmp(&(b + 0.0)),
            (Self::Text(a), Self::Text(b)) => a.cmp(b),
            (Self::Number(_), Self::Text(_)) => Ordering::Less,
            (Self::Text(_), Self::Number(_)) => Ordering::Greater,
        }
    }
}

impl Datum {
    /// The result as the libraries give it, where a tuple is a text.
    pub fn to_value(&self) -> Value {
        match self {
            Self::Number(number) => Value::Number(number.to_f64()),
            Self::Text(text) => Value::Text(text.to_string()),
            _ => Value::Text(self.to_string()),
        }
    }
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => write!(f, "\"{text}\""),
        }
    }
}
