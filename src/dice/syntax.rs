//! The syntax tree. The roller, the exact odds and the reading all interpret this one tree.

use super::pool::{Pool, Query};
use super::scalar::Scalar;
use super::value::Value;
use crate::{Result, Span};
use std::sync::Arc;

pub struct Line {
    pub repeats: u32,
    pub programs: Vec<Program>,
}

pub struct Program {
    pub bindings: Vec<Binding>,
    pub body: Expr,
    /// What each text scalar says.
    pub texts: Vec<String>,
    pub notes: Vec<String>,
    pub span: Span,
}

impl Program {
    pub fn value(&self, scalar: Scalar) -> Value {
        match scalar.as_text() {
            Some(index) => Value::Text(self.texts[index].clone()),
            None => Value::Number(scalar.to_f64()),
        }
    }
}

pub struct Binding {
    pub name: String,
    pub value: Expr,
    /// All that the program asks of this name, so that exact odds need tell no more throws apart.
    pub queries: Vec<Query>,
}

pub struct Expr {
    pub kind: Kind,
    pub span: Span,
}

pub enum Kind {
    Literal(Scalar),
    /// The index of a binding.
    Name(usize),
    Unary(Unary, Box<Expr>),
    /// Applied left to right. A list, so that a long sum does not make a deep tree.
    Chain(Box<Expr>, Vec<(Op, Expr)>),
    /// Conditions with their results, then the result when none holds.
    If(Vec<(Expr, Expr)>, Box<Expr>),
    Pool(Box<Pool>),
    /// A pool function; its subject is a pool or the name of one.
    Ask {
        query: Query,
        subject: Box<Expr>,
        rolled_rank: Option<Box<Expr>>,
    },
    Brackets(Box<Expr>),
    Labelled(Box<Expr>, Arc<str>),
}

impl Expr {
    /// The expression inside any brackets and labels.
    pub fn inner(&self) -> &Self {
        match &self.kind {
            Kind::Brackets(inner) | Kind::Labelled(inner, _) => inner.inner(),
            _ => self,
        }
    }

    pub fn as_pool(&self) -> Option<&Pool> {
        match &self.inner().kind {
            Kind::Pool(pool) => Some(pool),
            _ => None,
        }
    }

    pub fn as_literal(&self) -> Option<Scalar> {
        match self.inner().kind {
            Kind::Literal(value) => Some(value),
            _ => None,
        }
    }

    /// The expression as a flat sum: each term, and whether it is subtracted.
    pub fn terms(&self) -> Vec<(bool, &Self)> {
        fn signed(minus: bool, expr: &Expr) -> impl Iterator<Item = (bool, &Expr)> {
            expr.terms().into_iter().map(move |(inner, term)| (inner != minus, term))
        }
        match &self.inner().kind {
            Kind::Chain(first, rest) if rest.iter().all(|(op, _)| matches!(op, Op::Add | Op::Subtract)) => {
                let rest = rest.iter().flat_map(|(op, term)| signed(*op == Op::Subtract, term));
                signed(false, first).chain(rest).collect()
            }
            Kind::Unary(Unary::Negate, inner) => signed(true, inner).collect(),
            _ => vec![(false, self.inner())],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Unary {
    Negate,
    Not,
    Abs,
    Floor,
    Ceil,
    Round,
}

impl Unary {
    pub fn apply(self, value: Scalar) -> Result<Scalar> {
        match self {
            Self::Negate => value.negate(),
            Self::Not => Ok((!value.is_true()?).into()),
            Self::Abs => Ok(value.max(value.negate()?)),
            Self::Floor => value.floor(),
            Self::Ceil => value.negate()?.floor()?.negate(),
            Self::Round => value.round(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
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
    pub fn apply(self, a: Scalar, b: Scalar) -> Result<Scalar> {
        match self {
            Self::Or => Ok((a.is_true()? | b.is_true()?).into()),
            Self::And => Ok((a.is_true()? & b.is_true()?).into()),
            Self::Compare(relation) if relation.takes_text() => Ok(relation.holds(a.cmp(&b)).into()),
            Self::Compare(relation) => Ok(relation.holds(a.number()?.cmp(&b.number()?)).into()),
            Self::Add => a.add(b),
            Self::Subtract => a.subtract(b),
            Self::Multiply => a.multiply(b),
            Self::Divide => a.divide(b),
            Self::DivideDown => a.divide(b)?.floor(),
            Self::Modulo => a.modulo(b),
            Self::Power => a.power(b),
            Self::Min => Ok(a.number()?.min(b.number()?)),
            Self::Max => Ok(a.number()?.max(b.number()?)),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Relation {
    Equal,
    Unequal,
    Less,
    AtMost,
    Greater,
    AtLeast,
}

impl Relation {
    #[inline]
    pub fn holds(self, order: std::cmp::Ordering) -> bool {
        match self {
            Self::Equal => order.is_eq(),
            Self::Unequal => order.is_ne(),
            Self::Less => order.is_lt(),
            Self::AtMost => order.is_le(),
            Self::Greater => order.is_gt(),
            Self::AtLeast => order.is_ge(),
        }
    }

    fn takes_text(self) -> bool {
        matches!(self, Self::Equal | Self::Unequal)
    }
}
