//! What sort of result a program gives, so that the page can show it in the right way.

use super::{Expr, Kind, Node, Plan, Program, Rule};
use crate::Span;
use crate::odds::value::{Datum, Number, Unary};
use std::sync::Arc;

/// A leading `let name = number`, which can be varied by rewriting its span.
pub struct Parameter {
    pub name: Arc<str>,
    pub value: Number,
    pub span: Span,
}

impl Plan {
    /// Whether the result is a test, which passes with 1 and fails with 0.
    pub fn is_test(&self) -> bool {
        self.body.as_literal().is_none() && self.is_truth(&self.body)
    }

    fn is_truth(&self, node: &Expr) -> bool {
        match &node.inner().kind {
            Kind::Literal(value) => matches!(value.as_whole(), Some(0 | 1)),
            Kind::Unary(op, _) => *op == Unary::Not,
            Kind::Chain(_, rest) => rest.last().is_some_and(|(op, _)| op.is_logical()),
            Kind::Let(_, body) => self.is_truth(body),
            Kind::If(branches, otherwise) => {
                let mut results = branches.iter().map(|(_, result)| result).chain([otherwise]);
                // A shared node could be met exponentially often.
                results.all(|result| !self.facts.is_shared(result) && self.is_truth(result))
            }
            Kind::Dice(dice) => dice.is_test(),
            _ => false,
        }
    }
}

impl Program {
    /// For a tuple, what each part is called: its label, or the name that it is.
    pub fn part_names(&self) -> Vec<Option<Arc<str>>> {
        let name_of = |part: &Node| match &part.as_written().kind {
            Kind::Labelled(_, label) => Some(label.clone()),
            Kind::Name(name) => Some(name.name.clone()),
            _ => None,
        };
        let mut result = &self.body;
        loop {
            result = match &result.inner().kind {
                Kind::Let(_, body) | Kind::Define(_, body) | Kind::Call { body, .. } | Kind::If(_, body) => {
                    body
                }
                Kind::Tuple(parts) => return parts.iter().map(name_of).collect(),
                _ if self.body.ty.parts == 1 => return vec![],
                _ => return vec![None; self.body.ty.parts],
            };
        }
    }

    pub fn parameters(&self) -> Vec<Parameter> {
        let mut parameters = vec![];
        let mut rest = &self.body;
        while let Kind::Let(_, body) | Kind::Define(_, body) = &rest.as_written().kind {
            if let Kind::Let(binding, _) = &rest.as_written().kind
                && let ([name], Rule::Once) = (&binding.names[..], &binding.rule)
                && let [(minus, term)] = binding.value.terms()[..]
                && let Some(number) = term.as_literal().and_then(Datum::as_number)
            {
                let value = if minus { number.negate() } else { number };
                parameters.push(Parameter { name: name.name.clone(), value, span: binding.value.span });
            }
            rest = body;
        }
        parameters
    }
}
