use super::{Datum, Number, Relation};
use crate::Result;
use std::cmp::Ordering;

#[derive(Clone, Copy, PartialEq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Round,
    /// Changes nothing, but refuses text. The checker puts it on what is to be ranked.
    Numeric,
}

impl Unary {
    pub fn apply(self, value: &Datum) -> Result<Datum> {
        let number = match self {
            Self::Negate => return value.zip(value, |part, _| Ok(part.negate())),
            Self::Not => (!value.is_true()?).into(),
            Self::Abs => value.number()?.max(value.number()?.negate()),
            Self::Floor => value.number()?.floor(),
            Self::Ceil => value.number()?.negate().floor().negate(),
            Self::Round => value.number()?.round(),
            Self::Numeric => value.number()?,
        };
        Ok(number.into())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    Or,
    And,
    Compare(Relation),
    Add,
    Subtract,
    Multiply,
    Divide,
    DivideDown,
    Modulo,
    Power,
    Min,
    Max,
}

impl Op {
    #[inline]
    pub fn apply(self, a: &Datum, b: &Datum) -> Result<Datum> {
        match self {
            Self::Compare(relation) if relation.is_equality() => Ok(relation.holds(a.cmp(b)).into()),
            _ => a.zip(b, |a, b| self.on_numbers(a, b)),
        }
    }

    #[inline]
    pub fn on_numbers(self, a: Number, b: Number) -> Result<Number> {
        match self {
            Self::Or => Ok((a != Number::ZERO || b != Number::ZERO).into()),
            Self::And => Ok((a != Number::ZERO && b != Number::ZERO).into()),
            Self::Compare(relation) => Ok(relation.holds(a.cmp(&b)).into()),
            Self::Add => a.add(b),
            Self::Subtract => a.subtract(b),
            Self::Multiply => a.multiply(b),
            Self::Divide => a.divide(b),
            Self::DivideDown => Ok(a.divide(b)?.floor()),
            Self::Modulo => a.modulo(b),
            Self::Power => a.power(b),
            Self::Min => Ok(a.min(b)),
            Self::Max => Ok(a.max(b)),
        }
    }

    pub fn is_additive(self) -> bool {
        matches!(self, Self::Add | Self::Subtract)
    }

    /// Whether it gives 1 or 0.
    pub fn is_logical(self) -> bool {
        matches!(self, Self::Or | Self::And | Self::Compare(_))
    }

    /// Whether a chain of it may be put in any order and bracketed in any way.
    pub fn commutes(self) -> bool {
        matches!(self, Self::Or | Self::And | Self::Add | Self::Multiply | Self::Min | Self::Max)
    }
}

impl Relation {
    #[inline]
    pub(crate) fn holds(self, order: Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    /// Only these compare texts and tuples.
    pub(crate) fn is_equality(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }

    pub(crate) fn negated(self) -> Self {
        match self {
            Self::Equal => Self::Unequal,
            Self::Unequal => Self::Equal,
            Self::Less => Self::AtLeast,
            Self::AtMost => Self::Greater,
            Self::Greater => Self::AtMost,
            Self::AtLeast => Self::Less,
        }
    }

    pub(crate) fn symbol(self) -> &'static str {
        match self {
            Self::Equal => "=",
            Self::Unequal => "!=",
            Self::Less => "<",
            Self::AtMost => "<=",
            Self::Greater => ">",
            Self::AtLeast => ">=",
        }
    }
}
