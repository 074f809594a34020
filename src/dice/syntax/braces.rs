//! Pools in braces: lists, repeats and comprehensions.

use super::dice::reads_as_die;
use super::{Comprehension, Expr, Kind, Members, Parser};
use crate::Result;
use std::sync::Arc;

impl Parser<'_> {
    /// What follows an opening brace.
    pub(super) fn braces(&mut self, start: u32) -> Result<Expr> {
        let outer = self.declared.len();
        let name = self.name_after_for();
        self.declared.extend(name);
        let first = self.item()?;
        self.declared.truncate(outer);
        let members = match first {
            (None, body) if self.cursor.keyword("for") => self.comprehension(body)?,
            first => self.items_after(first)?,
        };
        self.expect("}")?;
        let pool = self.pool(members)?;
        Ok(self.node(start, Kind::Pool(Box::new(pool))))
    }

    fn items_after(&mut self, first: (Option<Expr>, Expr)) -> Result<Members> {
        let mut items = vec![first];
        while self.cursor.symbol(",") {
            items.push(self.item()?);
        }
        Ok(Members::List(items))
    }

    fn item(&mut self) -> Result<(Option<Expr>, Expr)> {
        Ok((self.repeats_of_item()?, self.nested(Self::expression)?))
    }

    /// The `6x` or `n x` before an item.
    fn repeats_of_item(&mut self) -> Result<Option<Expr>> {
        let start = self.cursor.skip_spaces();
        let position = self.cursor.position;
        let kind = match self.cursor.number()? {
            Some(number) => Some(Kind::Literal(number.into())),
            None if self.sees_declared_name() || !reads_as_die(&self.cursor.word()) => {
                self.word().map(Kind::Name)
            }
            None => None,
        };
        let repeats = kind.map(|kind| self.node(start, kind)).filter(|_| self.cursor.symbol("x"));
        if repeats.is_none() {
            self.cursor.position = position;
        }
        Ok(repeats)
    }

    fn comprehension(&mut self, body: Expr) -> Result<Members> {
        let name = self.new_name()?;
        self.expect_keyword("in")?;
        let source = self.nested(Self::expression)?;
        let last = if self.cursor.symbol("..") { Some(self.nested(Self::expression)?) } else { None };
        self.declared.push(name.name.clone());
        let filter = if self.cursor.keyword("if") { Some(self.nested(Self::expression)?) } else { None };
        self.declared.pop();
        Ok(Members::Comprehension(Box::new(Comprehension { body, name, source, last, filter })))
    }

    /// The name that a comprehension declares. Its body comes first, and already uses it.
    fn name_after_for(&mut self) -> Option<Arc<str>> {
        self.cursor.look_ahead(|cursor| {
            let mut depth = 0;
            loop {
                let next = cursor.peek()?;
                cursor.position += 1;
                match next {
                    '{' => depth += 1,
                    '}' if depth == 0 => return None,
                    '}' => depth -= 1,
                    '"' | '\'' => drop(cursor.until(next)?),
                    '[' => drop(cursor.until(']')?),
                    ' ' if depth == 0 && cursor.sees("for ") => {
                        cursor.eat("for");
                        cursor.skip_spaces();
                        let name = cursor.word();
                        if cursor.eat(&name) && cursor.keyword("in") {
                            return Some(name.into());
                        }
                    }
                    _ => {}
                }
            }
        })
    }
}
