//! Dice and their faces.

use super::{Expr, Kind, Members, Parser, Sides};
use crate::Result;
use crate::message::{DiceFault, Wanted};
use crate::odds::value::{Datum, FaceRun, Faces, Number, dice_count};

const DIE_LETTERS: [&str; 5] = ["dé", "d", "w", "д", "к"];

pub fn reads_as_die(word: &str) -> bool {
    let mut rests = DIE_LETTERS.iter().filter_map(|letter| word.strip_prefix(letter));
    rests.any(|sides| sides == "f" || sides.starts_with(|c: char| c.is_ascii_digit()))
}

impl Parser<'_> {
    /// Passes the `d` of a die, in any of its spellings, unless it only begins some other word.
    pub(super) fn die_letter(&mut self) -> bool {
        let letter = self.cursor.attempt(|cursor| {
            DIE_LETTERS.iter().find(|letter| cursor.symbol(letter))?;
            cursor.peek().is_none_or(|next| next == 'f' || !next.is_alphabetic()).then_some(())
        });
        letter.is_some()
    }

    /// Dice that start a line are a roll of their own, and the number before them is not their count.
    pub(super) fn die_letter_on_this_line(&mut self) -> bool {
        !self.cursor.sees_line_break() && self.die_letter()
    }

    /// Dice, if `count` turns out to be how many of them; otherwise `count` itself.
    pub(super) fn dice_or(&mut self, count: Expr) -> Result<Expr> {
        let start = count.span[0];
        if self.die_letter_on_this_line() { self.dice(count, start) } else { Ok(count) }
    }

    pub(super) fn dice(&mut self, count: Expr, start: u32) -> Result<Expr> {
        if let Some(literal) = count.as_literal() {
            dice_count(literal).map_err(|error| error.at(count.span))?;
        }
        let sides = self.sides().map_err(|error| error.at(self.cursor.since(start)))?;
        let pool = self.pool(Members::Dice { count, sides })?;
        Ok(self.node(start, Kind::Pool(Box::new(pool))))
    }

    fn sides(&mut self) -> Result<Sides> {
        let start = self.cursor.skip_spaces();
        let faces = if let Some(sides) = self.cursor.number()? {
            Faces::plain(&sides.into())?
        } else if self.cursor.eat("%") {
            Faces::plain(&100.into())?
        } else if self.cursor.eat("f") {
            Faces::fate()?
        } else if self.cursor.eat("{") {
            self.listed_faces()?
        } else if let Some(sides) = self.brackets()? {
            match sides.as_literal() {
                Some(literal) => Faces::plain(literal)?,
                None => return Ok(Sides::Rolled(sides)),
            }
        } else {
            let usual = self.is_at_end().then(|| self.cursor.text.splice([start; 2], "6"));
            return Err(self.cursor.expected(Wanted::Sides).suggest_all(usual));
        };
        Ok(Sides::Fixed(faces))
    }

    fn listed_faces(&mut self) -> Result<Faces> {
        let mut runs = vec![self.face_run()?];
        while self.cursor.symbol(",") {
            runs.push(self.face_run()?);
        }
        self.expect("}")?;
        Faces::listed(runs)
    }

    fn face_run(&mut self) -> Result<FaceRun> {
        let copies = self.copies()?;
        let start = self.cursor.skip_spaces();
        let first = self.face()?;
        if !self.cursor.symbol("..") {
            return Ok(FaceRun { first, length: 1, copies });
        }
        let last = self.face()?;
        match first.as_whole().zip(last.as_whole()) {
            Some((from, to)) if from <= to => Ok(FaceRun { first, length: from.abs_diff(to) + 1, copies }),
            _ => {
                let span = self.cursor.since(start);
                let reversed = self.cursor.text.splice(span, &format!("{last}..{first}"));
                Err(DiceFault::RangeNotUpwards.at(span).suggest(reversed))
            }
        }
    }

    fn copies(&mut self) -> Result<u64> {
        let start = self.cursor.skip_spaces();
        match self.cursor.attempt(|cursor| cursor.number().ok()?.filter(|_| cursor.symbol("x"))) {
            Some(copies) => match copies.as_whole() {
                Some(copies) => Ok(copies as u64),
                None => Err(DiceFault::CopiesNotWhole.at(self.cursor.since(start))),
            },
            None => Ok(1),
        }
    }

    fn face(&mut self) -> Result<Datum> {
        self.cursor.skip_spaces();
        if let Some(text) = self.quoted()? {
            return Ok(text);
        }
        if !self.cursor.eat("(") {
            return self.face_number().map(Datum::Number);
        }
        let mut parts = vec![Datum::Number(self.face_number()?)];
        while self.cursor.symbol(",") {
            parts.push(self.face_number()?.into());
        }
        self.expect(")")?;
        Ok(if parts.len() == 1 { parts.remove(0) } else { Datum::Tuple(parts.into()) })
    }

    fn face_number(&mut self) -> Result<Number> {
        self.cursor.skip_spaces();
        self.cursor.eat("+");
        self.cursor.signed_number()?.ok_or_else(|| self.cursor.expected(Wanted::Face))
    }
}
