use super::{Members, Number};
use crate::Result;
use crate::message::OddsFault;
use std::fmt;
use std::sync::Arc;

/// Any value that a program can hold. Numbers sort before texts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Datum {
    Number(Number),
    Text(Arc<str>),
    Tuple(Arc<[Datum]>),
    Pool(Arc<Members>),
}

impl Datum {
    pub const ZERO: Self = Self::Number(Number::ZERO);

    #[inline]
    pub fn as_number(&self) -> Option<Number> {
        match self {
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    #[inline]
    pub fn as_whole(&self) -> Option<i64> {
        self.as_number()?.as_whole()
    }

    /// The number, or the fault of using anything else as one.
    #[inline]
    pub fn number(&self) -> Result<Number> {
        match self {
            Self::Number(number) => Ok(*number),
            Self::Tuple(_) => Err(OddsFault::TupleAsNumber.into()),
            _ => Err(OddsFault::TextAsNumber.into()),
        }
    }

    pub fn is_true(&self) -> Result<bool> {
        Ok(self.number()? != Number::ZERO)
    }

    /// A tuple's parts. Anything else is its own only part.
    pub fn parts(&self) -> &[Self] {
        match self {
            Self::Tuple(parts) => parts,
            _ => std::slice::from_ref(self),
        }
    }

    /// Applies `apply` to two numbers, or part by part to two tuples.
    #[inline]
    pub fn zip(&self, other: &Self, apply: impl Fn(Number, Number) -> Result<Number>) -> Result<Self> {
        let on_numbers = |a: &Self, b: &Self| apply(a.number()?, b.number()?).map(Self::Number);
        match (self, other) {
            (Self::Tuple(a), Self::Tuple(b)) => {
                let parts = a.iter().zip(b.iter()).map(|(a, b)| on_numbers(a, b));
                parts.collect::<Result<_>>().map(Self::Tuple)
            }
            _ => on_numbers(self, other),
        }
    }

    /// A tuple's parts as floats.
    pub fn tuple_parts(&self) -> Option<Vec<f64>> {
        let Self::Tuple(parts) = self else { return None };
        parts.iter().map(|part| part.as_number().map(Number::to_f64)).collect()
    }
}

impl From<Number> for Datum {
    fn from(number: Number) -> Self {
        Self::Number(number)
    }
}

impl From<u32> for Datum {
    fn from(whole: u32) -> Self {
        Self::Number(whole.into())
    }
}

impl From<bool> for Datum {
    fn from(truth: bool) -> Self {
        Self::Number(truth.into())
    }
}

impl From<Members> for Datum {
    fn from(members: Members) -> Self {
        Self::Pool(Arc::new(members))
    }
}

/// In the language's own notation.
impl fmt::Display for Datum {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let listed = |items: Vec<String>| items.join(", ");
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) if text.contains('"') => write!(f, "'{text}'"),
            Self::Text(text) => write!(f, "\"{text}\""),
            Self::Tuple(parts) => write!(f, "({})", listed(parts.iter().map(Self::to_string).collect())),
            Self::Pool(pool) => write!(f, "{{{}}}", listed(pool.each().map(Self::to_string).collect())),
        }
    }
}
