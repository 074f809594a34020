//! Names, and calls of functions and definitions.

use super::dice::reads_as_die;
use super::expression::RELATIONS;
use super::{Expr, Kind, Parser, Word};
use crate::Result;
use crate::message::{DiceFault, Wanted};
use crate::odds::value::Relation;

pub const KEYWORDS: [&str; 9] = ["let", "in", "if", "then", "else", "and", "or", "not", "x"];
/// The functions that cannot be names. The others can, and are functions only before a bracket.
const RESERVED_FUNCTIONS: [&str; 12] = [
    "min", "max", "abs", "floor", "ceil", "round", "count", "highest", "lowest", "nth", "matches", "straight",
];

impl Parser<'_> {
    pub(super) fn sees_declared_name(&self) -> bool {
        !self.declared.is_empty() && self.declared.contains(&self.cursor.word().into())
    }

    /// Passes a word that is no keyword or number.
    pub(super) fn word(&mut self) -> Option<Word> {
        let start = self.cursor.skip_spaces();
        let name = self.cursor.word();
        if name.is_empty() || self.cursor.sees_digit_at(0) || KEYWORDS.contains(&name.as_str()) {
            return None;
        }
        self.cursor.eat(&name);
        Some(Word { name: name.into(), span: self.cursor.since(start) })
    }

    /// A name that is being declared.
    pub(super) fn new_name(&mut self) -> Result<Word> {
        let start = self.cursor.skip_spaces();
        let name = self.cursor.word();
        if KEYWORDS.contains(&name.as_str())
            || RESERVED_FUNCTIONS.contains(&name.as_str())
            || reads_as_die(&name)
        {
            self.cursor.eat(&name);
            return Err(DiceFault::ReservedName { name }.at(self.cursor.since(start)));
        }
        self.word().ok_or_else(|| self.cursor.expected(Wanted::Name))
    }

    pub(super) fn name_or_call(&mut self) -> Result<Option<Expr>> {
        let Some(word) = self.word() else { return Ok(None) };
        let start = word.span[0];
        if RESERVED_FUNCTIONS.contains(&&*word.name) {
            self.expect("(")?;
        } else if self.cursor.sees_line_break() || !self.cursor.symbol("(") {
            return Ok(Some(self.node(start, Kind::Name(word))));
        }
        let kind = if &*word.name == "count" { self.count()? } else { Kind::Call(word, self.list()?) };
        self.expect(")")?;
        self.dice_or(self.node(start, kind)).map(Some)
    }

    fn count(&mut self) -> Result<Kind> {
        let pool = Box::new(self.nested(Self::expression)?);
        if !self.cursor.symbol(",") {
            return Ok(Kind::Count(pool, None));
        }
        let relation = self.cursor.symbols(&RELATIONS).unwrap_or(Relation::Equal);
        Ok(Kind::Count(pool, Some((relation, Box::new(self.threshold()?)))))
    }

    fn threshold(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        if matches!(self.cursor.peek(), None | Some(')')) {
            return Err(self.cursor.expected(Wanted::Test));
        }
        let number = self.cursor.attempt(|cursor| {
            let number = cursor.signed_number().ok()??;
            cursor.look_ahead(|cursor| cursor.symbol(")")).then_some(number)
        });
        match number {
            Some(number) => Ok(self.node(start, Kind::Literal(number.into()))),
            None => self.nested(Self::sum),
        }
    }
}
