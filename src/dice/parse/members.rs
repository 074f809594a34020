//! What a pool is made of: dice, or braces.

use super::Parser;
use crate::dice::faces::{Faces, dice_count};
use crate::dice::pool::{Members, Sides};
use crate::dice::scalar::Scalar;
use crate::dice::syntax::{Expr, Kind, Op};
use crate::{Code, Error, Result};

const DIE_LETTERS: [&str; 5] = ["dé", "d", "w", "д", "к"];

pub fn reads_as_die(word: &str) -> bool {
    let mut rests = DIE_LETTERS.iter().filter_map(|letter| word.strip_prefix(letter));
    rests.any(|sides| sides == "f" || sides.starts_with(|c: char| c.is_ascii_digit()))
}

/// Whether `expr` is only pools of dice added up, so that braces can pool them.
fn is_sum_of_dice(expr: &Expr) -> bool {
    let is_dice = |term: &Expr| term.as_pool().is_some_and(|pool| pool.tallies.is_empty());
    match &expr.inner().kind {
        Kind::Chain(first, rest) => {
            is_sum_of_dice(first) && rest.iter().all(|(op, term)| *op == Op::Add && is_sum_of_dice(term))
        }
        _ => is_dice(expr),
    }
}

impl Parser {
    /// Passes the `d` of a die, in any of its spellings, unless it only begins some other word.
    pub(super) fn die_letter(&mut self) -> bool {
        let letter = self.cursor.attempt(|cursor| {
            DIE_LETTERS.iter().find(|letter| cursor.symbol(letter))?;
            cursor.peek().is_none_or(|next| next == 'f' || !next.is_alphabetic()).then_some(())
        });
        letter.is_some()
    }

    /// Dice, if `count` turns out to be how many of them; otherwise `count` itself.
    pub(super) fn dice_or(&mut self, count: Expr) -> Result<Expr> {
        let start = count.span[0];
        if self.die_letter() { self.dice(count, start) } else { Ok(count) }
    }

    pub(super) fn dice(&mut self, count: Expr, start: u32) -> Result<Expr> {
        if let Some(literal) = count.as_literal() {
            dice_count(literal).map_err(|error| error.at(count.span))?;
        }
        let sides = self.sides().map_err(|error| error.at(self.cursor.since(start)))?;
        let pool = self.pool(start, Members::Dice { count, sides })?;
        Ok(self.node(start, Kind::Pool(Box::new(pool))))
    }

    fn sides(&mut self) -> Result<Sides> {
        self.cursor.skip_spaces();
        let faces = if let Some(sides) = self.cursor.number()? {
            if sides == 66.into() {
                self.note("d66 has 66 faces. For one d6 as tens and another as units, write d6*10+d6.");
            }
            Faces::plain(sides)
        } else if self.cursor.eat("%") {
            Faces::plain(100.into())
        } else if self.cursor.eat("f") {
            Faces::listed(&[(Scalar::whole(-1)?, Scalar::ONE)], "dF")
        } else if self.cursor.eat("{") {
            self.listed_faces()
        } else if self.cursor.sees("(") {
            let sides = self.brackets()?;
            match sides.as_literal() {
                Some(literal) => Faces::plain(literal),
                None => return Ok(Sides::Rolled(sides)),
            }
        } else {
            let here = self.cursor.offset();
            Err(self.cursor.expected("the number of faces").suggest(self.cursor.splice([here, here], "6")))
        };
        faces.map(Sides::Fixed)
    }

    fn listed_faces(&mut self) -> Result<Faces> {
        let mut ranges = vec![self.face_range()?];
        while self.cursor.symbol(",") {
            ranges.push(self.face_range()?);
        }
        self.expect("}")?;
        let spell =
            |&(first, last): &_| if first == last { format!("{first}") } else { format!("{first}..{last}") };
        Faces::listed(&ranges, &format!("d{{{}}}", ranges.iter().map(spell).collect::<Vec<_>>().join(",")))
    }

    fn face_range(&mut self) -> Result<(Scalar, Scalar)> {
        let start = self.cursor.skip_spaces();
        let first = self.face()?;
        if !self.cursor.symbol("..") {
            return Ok((first, first));
        }
        let last = self.face()?;
        if first > last || first.as_whole().and(last.as_whole()).is_none() {
            let span = self.cursor.since(start);
            let error = Error::new(Code::Syntax, "A range of faces runs upwards, between whole numbers.");
            return Err(error.at(span).suggest(self.cursor.splice(span, &format!("{last}..{first}"))));
        }
        Ok((first, last))
    }

    fn face(&mut self) -> Result<Scalar> {
        self.cursor.skip_spaces();
        self.cursor.eat("+");
        self.cursor.signed_number()?.ok_or_else(|| self.cursor.expected("a number for the face"))
    }

    pub(super) fn braces(&mut self, start: u32) -> Result<Expr> {
        let mut items = self.list()?;
        self.expect("}")?;
        let members = match items.as_slice() {
            [only] if is_sum_of_dice(only) => Members::Pooled(Box::new(items.remove(0))),
            _ => Members::Totals(items),
        };
        let pool = self.pool(start, members)?;
        Ok(self.node(start, Kind::Pool(Box::new(pool))))
    }
}
