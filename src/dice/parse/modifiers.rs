//! The modifiers and tallies attached to a pool.

use super::Parser;
use super::expression::RELATIONS;
use crate::dice::pool::{Explosion, Keep, Members, Modifier, Pool, Sides, Sort, Tally, Test};
use crate::dice::scalar::Scalar;
use crate::dice::syntax::{Op, Relation};
use crate::{Code, Error, Result};

#[derive(Clone, Copy)]
enum Word {
    Keep(Keep),
    Reroll { once: bool },
    Explode(Explosion),
    Clamp(Op),
    Sort(Sort),
    Successes,
    Target,
    Failures,
}

/// A spelling comes before any other that it begins with.
const WORDS: [(&str, Word); 30] = [
    ("kh", Word::Keep(Keep::Highest)),
    ("kl", Word::Keep(Keep::Lowest)),
    ("km", Word::Keep(Keep::Middle)),
    ("k", Word::Keep(Keep::Highest)),
    ("dl", Word::Keep(Keep::AllButLowest)),
    ("pl", Word::Keep(Keep::AllButLowest)),
    ("dh", Word::Keep(Keep::AllButHighest)),
    ("ph", Word::Keep(Keep::AllButHighest)),
    ("df", Word::Failures),
    ("d", Word::Keep(Keep::AllButLowest)),
    ("ro", Word::Reroll { once: true }),
    ("rr", Word::Reroll { once: false }),
    ("r", Word::Reroll { once: false }),
    ("!!", Word::Explode(Explosion::Compound)),
    ("!p", Word::Explode(Explosion::Penetrate)),
    ("!o", Word::Explode(Explosion::Once)),
    ("xo", Word::Explode(Explosion::Once)),
    ("!", Word::Explode(Explosion::Repeat)),
    ("x", Word::Explode(Explosion::Repeat)),
    ("e", Word::Explode(Explosion::Repeat)),
    ("min", Word::Clamp(Op::Max)),
    ("mi", Word::Clamp(Op::Max)),
    ("max", Word::Clamp(Op::Min)),
    ("ma", Word::Clamp(Op::Min)),
    ("sa", Word::Sort(Sort::Ascending)),
    ("sd", Word::Sort(Sort::Descending)),
    ("s", Word::Sort(Sort::Ascending)),
    ("cs", Word::Successes),
    ("t", Word::Target),
    ("f", Word::Failures),
];

impl Parser {
    pub(super) fn pool(&mut self, start: u32, members: Members) -> Result<Pool> {
        let span = self.cursor.since(start);
        let mut pool = Pool { members, modifiers: vec![], tallies: vec![], sort: None, span };
        // A keyword may touch the dice before it.
        while !self.cursor.sees("then") && !self.cursor.sees("else") && self.attachment(&mut pool)? {
            pool.span = self.cursor.since(start);
        }
        self.check_pool(&pool, span[1])?;
        Ok(pool)
    }

    /// Reads one modifier or tally, if one comes next.
    fn attachment(&mut self, pool: &mut Pool) -> Result<bool> {
        let start = self.cursor.offset();
        self.check_not_equal_or_explode()?;
        if self.x_multiplies(pool)? {
            self.cursor.read_x_as_times();
            return Ok(false);
        }
        if let Some(keep) = self.minus_letter() {
            return self.push_modifier(pool, Modifier::Keep(keep, 1), start).map(|()| true);
        }
        let Some(word) = self.word() else {
            return self.bare_tally(pool);
        };
        let modifier = match word {
            Word::Keep(keep) => Modifier::Keep(keep, self.amount()?),
            Word::Reroll { once } => self.reroll(pool, once, start)?,
            Word::Explode(explosion) => Modifier::Explode(explosion, self.test()?.unwrap_or(Test::TOP_FACE)),
            Word::Clamp(op) => Modifier::Clamp(op, self.required_number()?),
            Word::Sort(sort) => {
                pool.sort = Some(sort);
                return Ok(true);
            }
            Word::Successes | Word::Target | Word::Failures => {
                let tally = self.named_tally(pool, word)?;
                pool.tallies.push(tally);
                return Ok(true);
            }
        };
        self.push_modifier(pool, modifier, start).map(|()| true)
    }

    fn word(&mut self) -> Option<Word> {
        // Here the first letter stands alone, and the second begins the next modifier.
        let splits = ["kmi", "kma", "sdl", "sdh", "sdf"].iter().any(|pair| self.cursor.sees(pair))
            || (self.cursor.sees("sd") && self.cursor.sees_digit_at(2));
        WORDS
            .iter()
            .find(|(text, _)| (!splits || text.len() == 1) && self.cursor.eat(text))
            .map(|entry| entry.1)
    }

    fn minus_letter(&mut self) -> Option<Keep> {
        self.cursor.attempt(|cursor| {
            let keep = cursor.eat_any(&[("-l", Keep::AllButLowest), ("-h", Keep::AllButHighest)])?;
            cursor.peek().is_none_or(|next| !next.is_alphabetic() && next != '_').then_some(keep)
        })
    }

    fn push_modifier(&mut self, pool: &mut Pool, modifier: Modifier, start: u32) -> Result<()> {
        self.check_modifier(pool, &modifier, self.cursor.since(start))?;
        pool.modifiers.push(modifier);
        Ok(())
    }

    fn reroll(&mut self, pool: &mut Pool, once: bool, start: u32) -> Result<Modifier> {
        if self.cursor.offset() == start + 1 {
            self.note("r rerolls for as long as its test passes, as in Roll20. Foundry's r rerolls once: here that is ro.");
        }
        let lowest = match &pool.members {
            Members::Dice { sides: Sides::Fixed(faces), .. } => faces.lowest,
            _ => Scalar::ONE,
        };
        let test = self.test()?.unwrap_or(Test { relation: Relation::Equal, threshold: Some(lowest) });
        // Adjacent rerolls of one kind form one set of faces.
        let earlier =
            pool.modifiers.pop_if(|last| matches!(last, Modifier::Reroll { once: was, .. } if *was == once));
        let mut tests = earlier.map_or(vec![], |earlier| earlier.tests().to_vec());
        tests.push(test);
        Ok(Modifier::Reroll { tests, once })
    }

    fn named_tally(&mut self, pool: &Pool, word: Word) -> Result<Tally> {
        let test = match word {
            Word::Target => {
                Some(Test { relation: Relation::AtLeast, threshold: Some(self.required_number()?) })
            }
            Word::Successes if matches!(pool.members, Members::Dice { .. }) => {
                self.test()?.or(Some(Test::TOP_FACE))
            }
            _ => self.test()?,
        };
        let test = test.ok_or_else(|| self.cursor.expected("a test such as 1 or >=5"))?;
        Ok(Tally { test, succeeds: !matches!(word, Word::Failures), bare: None })
    }

    /// A comparison attached to the pool counts its dice, if a plain number follows.
    fn bare_tally(&mut self, pool: &mut Pool) -> Result<bool> {
        let (position, start) = (self.cursor.position, self.cursor.offset());
        if !matches!(self.cursor.peek(), Some('<' | '>' | '=')) {
            return Ok(false);
        }
        let Some(test) = self.read_test(false)? else {
            return Ok(false);
        };
        let span = self.cursor.since(start);
        if self.sides_follow() {
            self.check_dice_after_comparison(pool, span)?;
            self.cursor.position = position;
            return Ok(false);
        }
        self.note_if_strict(test);
        pool.tallies.push(Tally { test, succeeds: true, bare: Some(span) });
        Ok(true)
    }

    /// Whether the number just read may be the count of some other dice.
    fn sides_follow(&mut self) -> bool {
        let position = self.cursor.position;
        let follows = self.die_letter()
            && match self.cursor.peek() {
                // With a test after it, df counts failures.
                Some('f') => !matches!(self.cursor.peek_at(1), Some('0'..='9' | '<' | '>' | '=')),
                Some(' ') => self.cursor.sees_digit_at(1),
                next => matches!(next, Some('0'..='9' | '%' | '(' | '{')),
            };
        self.cursor.position = position;
        follows
    }

    fn test(&mut self) -> Result<Option<Test>> {
        let test = self.read_test(true)?;
        test.inspect(|&test| self.note_if_strict(test));
        Ok(test)
    }

    fn read_test(&mut self, number_alone: bool) -> Result<Option<Test>> {
        let position = self.cursor.position;
        let compares_totals = ["==", "!=", "≠"].iter().any(|symbol| self.cursor.sees(symbol));
        let (relation, threshold) = match self.cursor.eat_any(&RELATIONS) {
            Some(relation) if !compares_totals => (relation, self.cursor.signed_number()?),
            // Unsigned, since d6!-1 subtracts.
            None if number_alone => (Relation::Equal, self.cursor.number()?),
            _ => (Relation::Equal, None),
        };
        if threshold.is_none() {
            self.cursor.position = position;
        }
        Ok(threshold.map(|_| Test { relation, threshold }))
    }

    fn note_if_strict(&mut self, test: Test) {
        if matches!(test.relation, Relation::Less | Relation::Greater) {
            self.note("> and < are strict here, unlike in Roll20. To include the number, write >= or <=.");
        }
    }

    fn required_number(&mut self) -> Result<Scalar> {
        self.cursor.signed_number()?.ok_or_else(|| self.cursor.expected("a number"))
    }

    fn amount(&mut self) -> Result<u32> {
        let start = self.cursor.offset();
        match self.cursor.number()?.unwrap_or(Scalar::ONE).as_whole() {
            Some(amount) => Ok(u32::try_from(amount).unwrap_or(u32::MAX)),
            None => {
                Err(Error::new(Code::Syntax, "Dice are kept and dropped whole.").at(self.cursor.since(start)))
            }
        }
    }
}
