//! How a roll came to its value: the arithmetic around its pools, with each operand's value and dice.

use super::roller::Roller;
use crate::Result;
use crate::dice::program::{Expr, Kind, Program};
use crate::odds::value::Datum;
use std::ops::Range;

pub struct Trace<'p> {
    pub expr: &'p Expr,
    pub value: Datum,
    /// Its dice in the record.
    pub dice: Range<usize>,
    /// A label, a declaration or a choice has one: the part that gives its result. A pool or a question has none.
    pub operands: Vec<Trace<'p>>,
}

impl Roller<'_> {
    /// As `run`, and draws in the same order.
    pub(super) fn run_traced<'p>(&mut self, program: &'p Program) -> Result<Trace<'p>> {
        self.scope.values.resize(program.slots, Datum::ZERO);
        self.trace(&program.body)
    }

    fn trace<'p>(&mut self, expr: &'p Expr) -> Result<Trace<'p>> {
        let start = self.record.len();
        let mut operands = vec![];
        let value = self.traced_value(expr, &mut operands).map_err(|error| error.at(expr.span))?;
        Ok(Trace { expr, value, dice: start..self.record.len(), operands })
    }

    fn traced_value<'p>(&mut self, expr: &'p Expr, operands: &mut Vec<Trace<'p>>) -> Result<Datum> {
        let mut keep = |operand: Trace<'p>| {
            let value = operand.value.clone();
            operands.push(operand);
            value
        };
        match &expr.kind {
            Kind::Unary(op, inner) => op.apply(&keep(self.trace(inner)?)),
            Kind::Chain(first, rest) => {
                let first = keep(self.trace(first)?);
                rest.iter().try_fold(first, |left, (op, term)| op.apply(&left, &keep(self.trace(term)?)))
            }
            _ => match self.within(expr, Self::trace) {
                Some(result) => result.map(keep),
                None => self.value(expr),
            },
        }
    }
}
