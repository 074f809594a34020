//! The modifiers and tallies attached to a pool.

use super::cursor::Cursor;
use super::expression::RELATIONS;
use super::{Attached, Attachment, Members, Parser, Pool};
use crate::message::{DiceFault, ForeignModifier, Wanted};
use crate::odds::pool::{Counter, Explosion, ExplosionStyle, Keep, Sort, Test};
use crate::odds::value::{Number, Op, Relation};
use crate::{Result, Span};

const MAX_ATTACHMENTS: usize = 100;
const MAX_EXPLOSION_CAP: i64 = 100;

#[derive(Clone, Copy)]
enum Meaning {
    Keep(Keep),
    Reroll { once: bool },
    Explode(ExplosionStyle),
    ExplodeOnce,
    Clamp(Op),
    Sort(Sort),
    Successes,
    Target,
    Failures,
    Foreign(ForeignModifier),
}

/// A spelling comes before any other that it begins with.
const SPELLINGS: [(&str, Meaning); 38] = [
    ("kh", Meaning::Keep(Keep::Highest)),
    ("kl", Meaning::Keep(Keep::Lowest)),
    ("km", Meaning::Keep(Keep::Middle)),
    ("k", Meaning::Keep(Keep::Highest)),
    ("dl", Meaning::Keep(Keep::AllButLowest)),
    ("pl", Meaning::Keep(Keep::AllButLowest)),
    ("dh", Meaning::Keep(Keep::AllButHighest)),
    ("ph", Meaning::Keep(Keep::AllButHighest)),
    ("df", Meaning::Failures),
    ("d", Meaning::Keep(Keep::AllButLowest)),
    ("ro", Meaning::Reroll { once: true }),
    ("rr", Meaning::Reroll { once: false }),
    ("r", Meaning::Reroll { once: false }),
    ("!!", Meaning::Explode(ExplosionStyle::Compound)),
    ("!p", Meaning::Explode(ExplosionStyle::Penetrate)),
    ("!o", Meaning::ExplodeOnce),
    ("xo", Meaning::ExplodeOnce),
    ("!", Meaning::Explode(ExplosionStyle::AddDie)),
    ("x", Meaning::Explode(ExplosionStyle::AddDie)),
    ("even", Meaning::Foreign(ForeignModifier::CountEven)),
    ("e", Meaning::Explode(ExplosionStyle::AddDie)),
    ("min", Meaning::Clamp(Op::Max)),
    ("mi", Meaning::Clamp(Op::Max)),
    ("max", Meaning::Clamp(Op::Min)),
    ("ma", Meaning::Clamp(Op::Min)),
    ("sa", Meaning::Sort(Sort::Ascending)),
    ("sd", Meaning::Sort(Sort::Descending)),
    ("s", Meaning::Sort(Sort::Ascending)),
    ("cs", Meaning::Successes),
    ("t", Meaning::Target),
    ("f", Meaning::Failures),
    ("cf", Meaning::Foreign(ForeignModifier::Fumbles)),
    ("odd", Meaning::Foreign(ForeignModifier::CountOdd)),
    ("ms", Meaning::Foreign(ForeignModifier::Margin)),
    ("mt", Meaning::Foreign(ForeignModifier::CountMatches)),
    ("uo", Meaning::Foreign(ForeignModifier::UniqueOnce)),
    ("u", Meaning::Foreign(ForeignModifier::Unique)),
    ("m", Meaning::Foreign(ForeignModifier::ShowMatches)),
];

/// These are modifiers only before a test, since they begin other words too.
const BEFORE_A_TEST: [(&str, Meaning); 2] = [
    ("ra", Meaning::Foreign(ForeignModifier::RerollAndAdd)),
    ("p", Meaning::Foreign(ForeignModifier::DropFaces)),
];

fn sees_test(cursor: &Cursor, ahead: usize) -> bool {
    matches!(cursor.peek_at(ahead), Some('0'..='9' | '<' | '>' | '='))
}

/// A test. A number alone is one only where `number_alone` says so.
fn read_test(cursor: &mut Cursor, number_alone: bool) -> Result<Option<Test>> {
    let position = cursor.position;
    let compares_totals = ["==", "!=", "≠"].iter().any(|symbol| cursor.sees(symbol));
    let (relation, threshold) = match cursor.eat_any(&RELATIONS) {
        Some(relation) if !compares_totals => (relation, cursor.signed_number()?),
        // Unsigned, since d6!-1 subtracts.
        None if number_alone => (Relation::Equal, cursor.number()?),
        _ => (Relation::Equal, None),
    };
    if threshold.is_none() {
        cursor.position = position;
        return Ok(None);
    }
    Ok(Some(Test { relation, threshold }))
}

impl Parser<'_> {
    pub(super) fn pool(&mut self, members: Members) -> Result<Pool> {
        let mut pool = Pool { members, attached_at: self.cursor.offset(), attachments: vec![] };
        // A keyword may touch the dice before it.
        while !self.cursor.sees("then") && !self.cursor.sees("else") {
            let from = self.cursor.offset();
            let Some((spelling, kind)) = self.attachment(&pool)? else { break };
            let span = self.cursor.since(from);
            if pool.attachments.len() == MAX_ATTACHMENTS {
                return Err(DiceFault::TooManyModifiers.at(span));
            }
            pool.attachments.push(Attachment { kind, spelling, span });
        }
        Ok(pool)
    }

    fn attachment(&mut self, pool: &Pool) -> Result<Option<(&'static str, Attached)>> {
        if matches!(self.cursor.peek(), None | Some(' ' | '+' | ')' | ',' | '}')) {
            return Ok(None);
        }
        self.refuse_attached_not_equal()?;
        if self.cursor.sees("x")
            && self.cursor.look_ahead(|cursor| cursor.eat("x") && !matches!(cursor.number(), Ok(None)))
        {
            return Ok(self.x_with_number(pool)?.map(|explosion| ("x", explosion)));
        }
        if let Some(keep) = self.minus_letter() {
            return Ok(Some(("-", Attached::Keep(keep, 1))));
        }
        match self.spelling() {
            Some((spelling, meaning)) => Ok(Some((spelling, self.argument(meaning, pool)?))),
            None => Ok(self.bare_tally(pool)?.map(|tally| ("", tally))),
        }
    }

    fn spelling(&mut self) -> Option<(&'static str, Meaning)> {
        let cursor = &mut self.cursor;
        if let Some(&found) =
            BEFORE_A_TEST.iter().find(|(text, _)| sees_test(cursor, text.len()) && cursor.eat(text))
        {
            return Some(found);
        }
        // Here the first letter stands alone, and the second begins the next modifier.
        let splits = ["kmi", "kma", "sdl", "sdh", "sdf"].iter().any(|pair| cursor.sees(pair))
            || (cursor.sees("sd") && cursor.sees_digit_at(2));
        let is_word =
            |cursor: &Cursor, text: &str| cursor.peek_at(text.len()).is_some_and(char::is_alphabetic);
        let fits = |cursor: &Cursor, text: &str, meaning: &Meaning| match meaning {
            Meaning::Foreign(_) if text.len() == 1 => !is_word(cursor, text),
            _ => !splits || text.len() == 1,
        };
        SPELLINGS.iter().find(|(text, meaning)| fits(cursor, text, meaning) && cursor.eat(text)).copied()
    }

    /// Reads what follows a spelling.
    fn argument(&mut self, meaning: Meaning, pool: &Pool) -> Result<Attached> {
        let tally = |test, succeeds| Attached::Tally(Counter { test, succeeds });
        Ok(match meaning {
            Meaning::Keep(keep) => Attached::Keep(keep, self.amount()?),
            Meaning::Reroll { once } => Attached::Reroll { test: self.test()?, once },
            Meaning::Explode(style) => self.explosion(style, None)?,
            Meaning::ExplodeOnce => self.explosion(ExplosionStyle::AddDie, Some(1))?,
            Meaning::Clamp(op) => Attached::Clamp(op, self.required_number()?),
            Meaning::Sort(sort) => Attached::Sort(sort),
            Meaning::Successes if matches!(pool.members, Members::Dice { .. }) => {
                tally(self.test()?.unwrap_or(Test::TOP_FACE), true)
            }
            Meaning::Successes => tally(self.required_test()?, true),
            Meaning::Target => {
                tally(Test { relation: Relation::AtLeast, threshold: Some(self.required_number()?) }, true)
            }
            Meaning::Failures => tally(self.required_test()?, false),
            Meaning::Foreign(modifier) => Attached::Foreign(modifier, self.test()?),
        })
    }

    fn explosion(&mut self, style: ExplosionStyle, most: Option<u32>) -> Result<Attached> {
        Ok(Attached::Explode(Explosion { style, most }, self.test()?.unwrap_or(Test::TOP_FACE)))
    }

    fn refuse_attached_not_equal(&self) -> Result<()> {
        if !self.cursor.sees("!=") || self.cursor.sees("!==") {
            return Ok(());
        }
        let span = [self.cursor.offset(), self.cursor.offset() + 2];
        let rewrites = ["!", " != "].map(|symbol| self.cursor.text.splice(span, symbol));
        Err(DiceFault::ExplodeOrUnequal.at(span).suggest_all(rewrites))
    }

    /// `x3` multiplies, unless a die could show 3. Then `x3=8` is Foundry's cap, and `x3` is refused.
    fn x_with_number(&mut self, pool: &Pool) -> Result<Option<Attached>> {
        let (position, start) = (self.cursor.position, self.cursor.offset());
        let follows_bracket = self.cursor.follows(')');
        self.cursor.eat("x");
        let factor = self.required_number()?;
        let span = self.cursor.since(start);
        let top = pool.fixed_faces().map(|faces| faces.top);
        if follows_bracket
            || top.is_some_and(|top| factor > top)
            || !matches!(pool.members, Members::Dice { .. })
        {
            self.cursor.position = position;
            self.cursor.read_x_as_times();
            return Ok(None);
        }
        if let Some(most @ 1..=MAX_EXPLOSION_CAP) = factor.as_whole()
            && let Some(test) = read_test(&mut self.cursor, false)?
            && test.threshold.zip(top).is_some_and(|(threshold, top)| threshold <= top)
        {
            let explosion = Explosion { style: ExplosionStyle::AddDie, most: Some(most as u32) };
            return Ok(Some(Attached::Explode(explosion, test)));
        }
        let (text, x) = (self.cursor.text, [start, start + 1]);
        let explode = text.splice(if top == Some(factor) { span } else { x }, "!");
        let fault = DiceFault::ExplodeOrMultiply { number: factor.to_f64() };
        Err(fault.at(span).suggest(explode).suggest(text.splice(x, "*")))
    }

    fn minus_letter(&mut self) -> Option<Keep> {
        self.cursor.attempt(|cursor| {
            let keep = cursor.eat_any(&[("-l", Keep::AllButLowest), ("-h", Keep::AllButHighest)])?;
            cursor.peek().is_none_or(|next| !next.is_alphabetic() && next != '_').then_some(keep)
        })
    }

    /// A comparison attached to the pool counts its dice, if a plain number follows.
    fn bare_tally(&mut self, pool: &Pool) -> Result<Option<Attached>> {
        let (position, start) = (self.cursor.position, self.cursor.offset());
        let Some(test) = read_test(&mut self.cursor, false)? else {
            return Ok(None);
        };
        let span = self.cursor.since(start);
        if !self.sides_follow() {
            return Ok(Some(Attached::Tally(Counter { test, succeeds: true })));
        }
        self.refuse_count_or_comparison(pool, test, span)?;
        self.cursor.position = position;
        Ok(None)
    }

    /// `5d6>1d4` could count dice over 1 and drop four, or compare two rolls.
    fn refuse_count_or_comparison(&self, pool: &Pool, test: Test, span: Span) -> Result<()> {
        if !pool.may_have_several() {
            return Ok(());
        }
        let spaced = format!(" {test}");
        Err(DiceFault::CountOrCompareRolls.at(span).suggest(self.cursor.text.splice(span, &spaced)))
    }

    /// Whether the number just read may be the count of some other dice.
    fn sides_follow(&mut self) -> bool {
        let position = self.cursor.position;
        let follows = self.die_letter_on_this_line()
            && match self.cursor.peek() {
                // With a test after it, df counts failures.
                Some('f') => !sees_test(&self.cursor, 1),
                Some(' ') => self.cursor.sees_digit_at(1),
                next => matches!(next, Some('0'..='9' | '%' | '(' | '{')),
            };
        self.cursor.position = position;
        follows
    }

    fn test(&mut self) -> Result<Option<Test>> {
        read_test(&mut self.cursor, true)
    }

    fn required_test(&mut self) -> Result<Test> {
        self.test()?.ok_or_else(|| self.cursor.expected(Wanted::Test))
    }

    fn required_number(&mut self) -> Result<Number> {
        self.cursor.signed_number()?.ok_or_else(|| self.cursor.expected(Wanted::Number))
    }

    fn amount(&mut self) -> Result<u32> {
        let start = self.cursor.offset();
        match self.cursor.number()?.unwrap_or(Number::ONE).as_whole() {
            Some(amount) => Ok(u32::try_from(amount).unwrap_or(u32::MAX)),
            None => Err(DiceFault::KeepNotWhole.at(self.cursor.since(start))),
        }
    }
}
