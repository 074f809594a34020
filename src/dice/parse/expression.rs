//! Operators, from the loosest to the tightest, and the terms between them.

use super::cursor::Cursor;
use super::{KEYWORDS, Parser};
use crate::dice::pool::Query;
use crate::dice::scalar::Scalar;
use crate::dice::syntax::{Expr, Kind, Op, Relation, Unary};
use crate::{Code, Error, Result};

pub const RELATIONS: [(&str, Relation); 8] = [
    ("==", Relation::Equal),
    ("!=", Relation::Unequal),
    ("≠", Relation::Unequal),
    ("<=", Relation::AtMost),
    (">=", Relation::AtLeast),
    ("<", Relation::Less),
    (">", Relation::Greater),
    ("=", Relation::Equal),
];

type Rule = fn(&mut Parser) -> Result<Expr>;

impl Parser {
    pub(super) fn node(&self, start: u32, kind: Kind) -> Expr {
        Expr { kind, span: self.cursor.since(start) }
    }

    pub(super) fn expression(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        let mut branches = vec![];
        while self.cursor.keyword("if") {
            let condition = self.nested(Self::expression)?;
            self.expect_keyword("then")?;
            branches.push((condition, self.nested(Self::expression)?));
            self.expect_keyword("else")?;
        }
        let last = self.chain(Self::conjunction, |cursor| cursor.keyword("or").then_some(Op::Or))?;
        Ok(if branches.is_empty() { last } else { self.node(start, Kind::If(branches, Box::new(last))) })
    }

    /// One or more expressions with commas between them.
    pub(super) fn list(&mut self) -> Result<Vec<Expr>> {
        let mut items = vec![self.nested(Self::expression)?];
        while self.cursor.symbol(",") {
            items.push(self.nested(Self::expression)?);
        }
        Ok(items)
    }

    fn chain(&mut self, operand: Rule, operator: fn(&mut Cursor) -> Option<Op>) -> Result<Expr> {
        let first = operand(self)?;
        let mut rest = vec![];
        while let Some(op) = operator(&mut self.cursor) {
            rest.push((op, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { self.node(first.span[0], Kind::Chain(Box::new(first), rest)) })
    }

    fn prefixed(&mut self, start: u32, op: Unary, operand: Rule) -> Result<Expr> {
        let operand = self.nested(operand)?;
        Ok(self.node(start, Kind::Unary(op, Box::new(operand))))
    }

    fn conjunction(&mut self) -> Result<Expr> {
        self.chain(Self::negation, |cursor| cursor.keyword("and").then_some(Op::And))
    }

    fn negation(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if self.cursor.keyword("not") {
            self.prefixed(start, Unary::Not, Self::negation)
        } else {
            self.comparison()
        }
    }

    fn comparison(&mut self) -> Result<Expr> {
        let expr = self.chain(Self::sum, |cursor| cursor.symbols(&RELATIONS).map(Op::Compare))?;
        self.check_comparison(&expr)?;
        Ok(expr)
    }

    fn sum(&mut self) -> Result<Expr> {
        let expr =
            self.chain(Self::product, |cursor| cursor.symbols(&[("+", Op::Add), ("-", Op::Subtract)]))?;
        self.check_counts_in_arithmetic(&expr)?;
        Ok(expr)
    }

    fn product(&mut self) -> Result<Expr> {
        self.chain(Self::signed, |cursor| {
            if cursor.follows(')') && cursor.symbol("x") {
                return Some(Op::Multiply);
            }
            cursor.symbols(&[
                ("*", Op::Multiply),
                ("//", Op::DivideDown),
                ("/", Op::Divide),
                ("%", Op::Modulo),
            ])
        })
    }

    fn signed(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if self.cursor.eat("-") {
            return self.prefixed(start, Unary::Negate, Self::signed);
        }
        self.cursor.eat("+");
        let base = self.term()?;
        if !self.cursor.symbol("^") {
            return Ok(base);
        }
        let exponent = self.nested(Self::signed)?;
        Ok(self.node(start, Kind::Chain(Box::new(base), vec![(Op::Power, exponent)])))
    }

    fn term(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        let term = self.atom(start)?;
        if !self.cursor.symbol("[") {
            return Ok(term);
        }
        let label = self.enclosed(']', "label")?;
        Ok(self.node(start, Kind::Labelled(Box::new(term), label.trim().into())))
    }

    fn atom(&mut self, start: u32) -> Result<Expr> {
        if let Some(number) = self.cursor.number()? {
            return self.dice_or(self.node(start, Kind::Literal(number)));
        }
        if self.cursor.sees("(") {
            let bracketed = self.brackets()?;
            return self.dice_or(bracketed);
        }
        if self.cursor.eat("{") {
            return self.braces(start);
        }
        if let Some(quote) = self.cursor.eat_any(&[("\"", '"'), ("'", '\'')]) {
            return self.text(start, quote);
        }
        if let Some(binding) = self.name() {
            self.ask_of(binding, Query::Total);
            return Ok(self.node(start, Kind::Name(binding)));
        }
        if let Some(call) = self.call(start)? {
            return Ok(call);
        }
        if self.die_letter() {
            return self.dice(self.node(start, Kind::Literal(Scalar::ONE)), start);
        }
        Err(self.not_a_term(start))
    }

    pub(super) fn brackets(&mut self) -> Result<Expr> {
        let start = self.cursor.offset();
        self.expect("(")?;
        let inner = self.nested(Self::expression)?;
        self.expect(")")?;
        Ok(self.node(start, Kind::Brackets(Box::new(inner))))
    }

    fn text(&mut self, start: u32, quote: char) -> Result<Expr> {
        let text = self.enclosed(quote, "text")?;
        let index = self.texts.iter().position(|known| *known == text).unwrap_or(self.texts.len());
        if index == self.texts.len() {
            self.texts.push(text);
        }
        Ok(self.node(start, Kind::Literal(Scalar::text(index))))
    }

    fn enclosed(&mut self, close: char, what: &str) -> Result<String> {
        let (open, end) = (self.cursor.offset() - 1, self.cursor.end());
        self.cursor.until(close).ok_or_else(|| {
            let error =
                Error::new(Code::Syntax, format!("This {what} has no closing {close}.")).at([open, end]);
            error.suggest(self.cursor.splice([end, end], &close.to_string()))
        })
    }

    fn not_a_term(&mut self, start: u32) -> Error {
        let word = self.cursor.word();
        if word.is_empty() || KEYWORDS.contains(&word.as_str()) {
            return self.cursor.expected("dice or a number");
        }
        self.cursor.eat(&word);
        let span = self.cursor.since(start);
        let message =
            format!("“{}” is not a die, a function or a name given by let.", self.cursor.slice(span));
        Error::new(Code::Syntax, message).at(span)
    }
}
