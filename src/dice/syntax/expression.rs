//! Operators, from the loosest to the tightest, and the terms between them.

use super::cursor::Cursor;
use super::{Expr, Kind, Parser};
use crate::message::{DiceFault, Wanted};
use crate::odds::value::{Datum, Op, Relation, Unary};
use crate::{Error, Result};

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

const PRODUCTS: [(&str, Op); 4] =
    [("*", Op::Multiply), ("//", Op::DivideDown), ("/", Op::Divide), ("%", Op::Modulo)];

type Operand<'a> = fn(&mut Parser<'a>) -> Result<Expr>;

impl<'a> Parser<'a> {
    pub(super) fn expression(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if self.sees_declaration() {
            return self.declarations(start);
        }
        let mut branches = vec![];
        while self.cursor.keyword("if") {
            let condition = self.nested(Self::expression)?;
            self.expect_keyword("then")?;
            branches.push((condition, self.nested(Self::expression)?));
            self.expect_keyword("else")?;
        }
        if branches.is_empty() {
            return self.disjunction();
        }
        let otherwise =
            if self.sees_declaration() { self.nested(Self::expression) } else { self.disjunction() }?;
        Ok(self.node(start, Kind::If(branches, Box::new(otherwise))))
    }

    /// One or more expressions with commas between them.
    pub(super) fn list(&mut self) -> Result<Vec<Expr>> {
        let mut items = vec![self.nested(Self::expression)?];
        while self.cursor.symbol(",") {
            items.push(self.nested(Self::expression)?);
        }
        Ok(items)
    }

    fn chain(&mut self, operand: Operand<'a>, operator: fn(&mut Cursor) -> Option<Op>) -> Result<Expr> {
        let first = operand(self)?;
        let mut rest = vec![];
        while let Some(op) = operator(&mut self.cursor) {
            rest.push((op, operand(self)?));
        }
        Ok(if rest.is_empty() { first } else { self.node(first.span[0], Kind::Chain(Box::new(first), rest)) })
    }

    fn prefixed(&mut self, start: u32, op: Unary, operand: Operand<'a>) -> Result<Expr> {
        let operand = self.nested(operand)?;
        Ok(self.node(start, Kind::Unary(op, Box::new(operand))))
    }

    fn disjunction(&mut self) -> Result<Expr> {
        self.chain(Self::conjunction, |cursor| cursor.keyword("or").then_some(Op::Or))
    }

    fn conjunction(&mut self) -> Result<Expr> {
        self.chain(Self::negation, |cursor| cursor.keyword("and").then_some(Op::And))
    }

    fn negation(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if self.cursor.keyword("not") {
            return self.prefixed(start, Unary::Not, Self::negation);
        }
        self.chain(Self::sum, |cursor| cursor.symbols(&RELATIONS).map(Op::Compare))
    }

    pub(super) fn sum(&mut self) -> Result<Expr> {
        self.chain(Self::product, |cursor| cursor.symbols(&[("+", Op::Add), ("-", Op::Subtract)]))
    }

    fn product(&mut self) -> Result<Expr> {
        self.chain(Self::signed, |cursor| {
            if cursor.follows(')') && cursor.symbol("x") {
                Some(Op::Multiply)
            } else if Self::sees_next_command(cursor) {
                None
            } else {
                cursor.symbols(&PRODUCTS)
            }
        })
    }

    fn signed(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if self.cursor.eat("-") {
            return self.prefixed(start, Unary::Negate, Self::signed);
        }
        self.cursor.eat("+");
        let base = self.term()?;
        let Some(power) = self.cursor.symbols(&[("^", Op::Power), ("**", Op::Power)]) else {
            return Ok(base);
        };
        let exponent = self.nested(Self::signed)?;
        Ok(self.node(start, Kind::Chain(Box::new(base), vec![(power, exponent)])))
    }

    fn term(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        let term = self.atom(start)?;
        let starts_roll = self.cursor.look_ahead(|cursor| cursor.symbol("[["));
        if starts_roll || !self.cursor.symbol("[") {
            return Ok(term);
        }
        let label = self.enclosed(']', DiceFault::UnclosedLabel)?;
        Ok(self.node(start, Kind::Labelled(Box::new(term), label.trim().into())))
    }

    fn atom(&mut self, start: u32) -> Result<Expr> {
        if let Some(number) = self.cursor.number()? {
            return self.dice_or(self.node(start, Kind::Literal(number.into())));
        }
        if let Some(bracketed) = self.brackets()? {
            return self.dice_or(bracketed);
        }
        if self.cursor.eat("{") {
            return self.braces(start);
        }
        if let Some(text) = self.quoted()? {
            return Ok(self.node(start, Kind::Literal(text)));
        }
        if !self.sees_declared_name() && self.die_letter() {
            return self.dice(Expr { kind: Kind::Literal(1.into()), span: [start; 2] }, start);
        }
        match self.name_or_call()? {
            Some(term) => Ok(term),
            None => Err(self.missing_term(start)),
        }
    }

    /// `=>` and `=<` are `>=` and `<=` the wrong way round.
    fn missing_term(&mut self, start: u32) -> Error {
        let text = self.cursor.text;
        let signs = [start.saturating_sub(1), text.end().min(start + 1)];
        let turned = [("=>", ">="), ("=<", "<=")].into_iter().find(|(typed, _)| text.slice(signs) == *typed);
        self.cursor.expected(Wanted::Term).suggest_all(turned.map(|(_, meant)| text.splice(signs, meant)))
    }

    /// Round brackets, a tuple, or Roll20's inline `[[...]]`.
    pub(super) fn brackets(&mut self) -> Result<Option<Expr>> {
        let start = self.cursor.offset();
        let Some(close) = self.cursor.eat_any(&[("(", ")"), ("[[", "]]")]) else {
            return Ok(None);
        };
        if close == "]]" {
            self.skip_command();
        }
        let mut parts = self.list()?;
        self.expect(close)?;
        self.last_brackets = Some(self.cursor.since(start));
        let kind =
            if parts.len() == 1 { Kind::Brackets(Box::new(parts.remove(0))) } else { Kind::Tuple(parts) };
        Ok(Some(self.node(start, kind)))
    }

    pub(super) fn quoted(&mut self) -> Result<Option<Datum>> {
        let Some(quote) = self.cursor.eat_any(&[("\"", '"'), ("'", '\'')]) else {
            return Ok(None);
        };
        let text = self.enclosed(quote, DiceFault::UnclosedText { quote })?;
        Ok(Some(Datum::Text(text.into())))
    }

    fn enclosed(&mut self, close: char, unclosed: DiceFault) -> Result<String> {
        let (open, text) = (self.cursor.offset() - 1, self.cursor.text);
        self.cursor.until(close).ok_or_else(|| {
            let closed = text.splice([text.end(); 2], &close.to_string());
            unclosed.at([open, text.end()]).suggest(closed)
        })
    }
}
