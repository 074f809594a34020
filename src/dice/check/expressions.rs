//! Operators, choices and tuples.

use super::Checker;
use crate::dice::program::{Ask, Kind, Node, Type};
use crate::dice::syntax::{self, Expr};
use crate::message::{DiceFault, OddsFault};
use crate::odds::pool::Query;
use crate::odds::value::{Op, Unary};
use crate::{Result, Span};

impl<'a> Checker<'a> {
    /// Any expression. A pool stays a pool.
    pub(super) fn lower(&mut self, expr: &'a Expr) -> Result<Node> {
        let span = expr.span;
        self.deeper(span, |checker| match &expr.kind {
            syntax::Kind::Literal(value) => {
                Ok(checker.node(Kind::Literal(value.clone()), Type::of(value), span))
            }
            syntax::Kind::Name(word) => checker.name(word),
            syntax::Kind::Unary(op, inner) => checker.unary(*op, inner, span),
            syntax::Kind::Chain(first, rest) => {
                let operands = expr.operands();
                checker.check_spaced_counts(&operands);
                checker.check_critical_marks(&operands);
                checker.check_ranges_of_faces(&operands);
                checker.check_listed_bonuses(expr, first, rest);
                checker.check_slash_between_rolls(first, rest);
                let chain = checker.chain(first, rest.iter().map(|(op, term)| (*op, term)), span)?;
                checker.check_chain(expr, first, rest)?;
                Ok(chain)
            }
            syntax::Kind::If(branches, otherwise) => checker.choice(branches, otherwise, span),
            syntax::Kind::Tuple(parts) => checker.tuple(parts, span),
            syntax::Kind::Brackets(inner) => checker.lower(inner),
            syntax::Kind::Labelled(written, label) => {
                let inner = checker.lower(written)?;
                checker.check_index(written, &inner.ty, label, span);
                checker.check_label_after_dice(written, label, span);
                Ok(checker.node(Kind::Labelled(inner.clone(), label.clone()), inner.ty.clone(), span))
            }
            syntax::Kind::Declare(declarations, body) => checker.declarations(declarations, body, span),
            syntax::Kind::Call(word, arguments) => checker.call(word, arguments, span),
            syntax::Kind::Count(pool, test) => checker.count(pool, test.as_ref(), span),
            syntax::Kind::Pool(pool) => checker.pool(pool, span),
        })
    }

    /// One value: a pool comes to its total.
    pub(super) fn value(&mut self, expr: &'a Expr) -> Result<Node> {
        let node = self.lower(expr)?;
        Ok(self.total(node))
    }

    /// As `value`, where a tuple will not do. Text is refused only if it comes up.
    pub(super) fn scalar(&mut self, expr: &'a Expr) -> Result<Node> {
        let node = self.value(expr)?;
        if node.ty.parts > 1 { Err(OddsFault::TupleAsNumber.at(expr.span)) } else { Ok(node) }
    }

    pub(super) fn total(&mut self, node: Node) -> Node {
        if !node.ty.is_pool {
            return node;
        }
        let (ty, span) = (node.ty.single(), node.span);
        self.node(
            Kind::Ask(Ask { query: Query::Total, pool: node, other: None, arguments: vec![] }),
            ty,
            span,
        )
    }

    pub(super) fn unary(&mut self, op: Unary, operand: &'a Expr, span: Span) -> Result<Node> {
        let operand = if op == Unary::Negate { self.value(operand) } else { self.scalar(operand) }?;
        let ty = Type { parts: operand.ty.parts, ..Type::NUMBER };
        Ok(self.node(Kind::Unary(op, operand), ty, span))
    }

    pub(super) fn chain(
        &mut self,
        first: &'a Expr,
        rest: impl Iterator<Item = (Op, &'a Expr)>,
        span: Span,
    ) -> Result<Node> {
        let first = self.value(first)?;
        let mut ty = first.ty.clone();
        let mut terms = vec![];
        for (op, term) in rest {
            let term = self.value(term)?;
            if terms.is_empty() && matches!(op, Op::Compare(_)) {
                self.check_text(&first, &term, false);
                self.check_text(&term, &first, false);
            }
            ty = Type { parts: parts_after(op, ty.parts, term.ty.parts)?, ..Type::NUMBER };
            terms.push((op, term));
        }
        Ok(self.node(Kind::Chain(first, terms), ty, span))
    }

    fn choice(&mut self, branches: &'a [(Expr, Expr)], otherwise: &'a Expr, span: Span) -> Result<Node> {
        let mut conditions = vec![];
        let mut results = vec![];
        for (condition, result) in branches {
            conditions.push(self.scalar(condition)?);
            results.push(self.lower(result)?);
        }
        let mut otherwise = self.lower(otherwise)?;
        let mut ty = Type::common(results.iter().chain([&otherwise]).map(|result| result.ty.clone()))?;
        if !ty.is_pool {
            results = results.into_iter().map(|result| self.total(result)).collect();
            otherwise = self.total(otherwise);
            ty = ty.single();
        }
        Ok(self.node(Kind::If(conditions.into_iter().zip(results).collect(), otherwise), ty, span))
    }

    fn tuple(&mut self, parts: &'a [Expr], span: Span) -> Result<Node> {
        let mut numbers = vec![];
        for part in parts {
            let part = self.scalar(part)?;
            numbers.push(self.numeric(part));
        }
        Ok(self.node(Kind::Tuple(numbers), Type { parts: parts.len(), ..Type::NUMBER }, span))
    }

    /// Refuses any text that the value turns out to be.
    pub(super) fn numeric(&mut self, node: Node) -> Node {
        let span = node.span;
        if node.ty.is_numeric() {
            node
        } else {
            self.node(Kind::Unary(Unary::Numeric, node), Type::NUMBER, span)
        }
    }
}

/// Tuples of one length add, subtract and test for equality. Nothing else takes them.
fn parts_after(op: Op, first: usize, second: usize) -> Result<usize> {
    let is_equality = matches!(op, Op::Compare(relation) if relation.is_equality());
    match (first, second) {
        (1, 1) => Ok(1),
        _ if !op.is_additive() && !is_equality => Err(OddsFault::TupleAsNumber.into()),
        _ if first != second => Err(DiceFault::UnlikeTuples { first, second }.into()),
        _ => Ok(if is_equality { 1 } else { first }),
    }
}
