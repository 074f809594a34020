//! Texts that other rollers read in different ways. Each gets a note, or is refused with rewrites.

use super::Parser;
use crate::dice::faces::Faces;
use crate::dice::pool::{Explosion, Keep, Members, Modifier, Pool, Sides, Test, any_passes};
use crate::dice::scalar::Scalar;
use crate::dice::syntax::{Expr, Kind, Op, Relation, Unary};
use crate::{Code, Error, Result, Span};

const MAX_MODIFIERS: usize = 100;

fn ambiguous(message: impl Into<String>, span: Span) -> Error {
    Error::new(Code::Ambiguous, message).at(span)
}

/// How many members the pool starts with, unless that depends on the throw.
fn starting_size(pool: &Pool) -> Option<u32> {
    match &pool.members {
        Members::Dice { count, .. } => Some(count.as_literal()?.as_whole()? as u32),
        Members::Totals(totals) => Some(totals.len() as u32),
        Members::Pooled(sum) => sum.terms().iter().map(|(_, term)| kept_size(term.as_pool()?)).sum(),
    }
}

fn kept_size(pool: &Pool) -> Option<u32> {
    pool.modifiers.iter().try_fold(starting_size(pool)?, |size, modifier| match modifier {
        Modifier::Keep(keep, n) => Some(keep.narrow(*n, 0..size).len() as u32),
        _ => (!modifier.adds_dice()).then_some(size),
    })
}

fn has_several(pool: &Pool) -> bool {
    starting_size(pool).is_none_or(|size| size > 1)
}

fn fixed_faces(pool: &Pool) -> Option<&Faces> {
    match &pool.members {
        Members::Dice { sides: Sides::Fixed(faces), .. } => Some(faces),
        _ => None,
    }
}

/// The pool's only tally, if that is a comparison standing alone.
fn lone_comparison(pool: &Pool) -> Option<(Test, Span)> {
    match pool.tallies.as_slice() {
        [tally] => Some((tally.test, tally.bare?)),
        _ => None,
    }
}

/// Values enough to show whether a die of the pool can pass and can fail `test`, if that is easily told.
fn possible_values(pool: &Pool, test: Test) -> Option<Vec<Scalar>> {
    if let Members::Pooled(sum) = &pool.members {
        let parts = sum.terms().into_iter().map(|(_, term)| possible_values(term.as_pool()?, test));
        return parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat());
    }
    if let Members::Totals(totals) = &pool.members {
        let is_one_die = |pool: &&Pool| kept_size(pool) == Some(1) && pool.tallies.is_empty();
        let parts = totals.iter().map(|total| possible_values(total.as_pool().filter(is_one_die)?, test));
        return parts.collect::<Option<Vec<_>>>().map(|parts| parts.concat());
    }
    let faces = fixed_faces(pool)?;
    let tests = pool.modifiers.iter().flat_map(Modifier::tests).chain([&test]);
    let fresh = faces.representatives(&tests.filter_map(|test| test.threshold).collect::<Vec<_>>());
    let mut values = fresh.clone();
    for modifier in &pool.modifiers {
        match modifier {
            Modifier::Keep(..) => {}
            Modifier::Clamp(op, bound) => values = values.iter().flat_map(|&v| op.apply(v, *bound)).collect(),
            Modifier::Explode(Explosion::Compound, _) => return None,
            Modifier::Explode(Explosion::Penetrate, _) => {
                values.extend(fresh.iter().flat_map(|face| face.subtract(Scalar::ONE)));
            }
            Modifier::Explode(..) | Modifier::Reroll { once: true, .. } => values.extend(&fresh),
            Modifier::Reroll { tests, .. } => {
                values.extend(&fresh);
                values.retain(|&value| !any_passes(tests, value, faces.top));
            }
        }
    }
    Some(values)
}

/// "pass" or "fail", if no die of the pool can do that in `test`.
fn out_of_reach(pool: &Pool, test: Test) -> Option<&'static str> {
    let values = possible_values(pool, test).filter(|values| !values.is_empty())?;
    match values.iter().filter(|&&value| test.passes(value, value)).count() {
        0 => Some("pass"),
        passing => (passing == values.len()).then_some("fail"),
    }
}

/// The terms of unbracketed arithmetic.
fn operands(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Chain(first, rest) => {
            [&**first].into_iter().chain(rest.iter().map(|(_, term)| term)).flat_map(operands).collect()
        }
        Kind::Unary(Unary::Negate, inner) | Kind::Labelled(inner, _) => operands(inner),
        _ => vec![expr],
    }
}

fn is_count(expr: &Expr) -> bool {
    let counts = matches!(expr.inner().kind, Kind::Ask { query: crate::dice::pool::Query::Count(_), .. });
    counts || expr.as_pool().is_some_and(|pool| !pool.tallies.is_empty())
}

impl Parser {
    /// A pool's text without the comparison at `test`, and that comparison's symbol and number.
    fn split_comparison(&self, pool: Span, test: Span) -> (String, String, String) {
        let dice =
            self.cursor.slice([pool[0], test[0]]) + &self.cursor.slice([test[1], pool[1].max(test[1])]);
        let mut symbol = self.cursor.slice(test);
        let number = symbol.split_off(symbol.find(|c| !"<>=≤≥＜＞＝".contains(c)).unwrap_or(0));
        (dice, symbol, number)
    }

    pub(super) fn check_not_equal_or_explode(&self) -> Result<()> {
        if !self.cursor.sees("!=") || self.cursor.sees("!==") {
            return Ok(());
        }
        let span = [self.cursor.offset(), self.cursor.offset() + 2];
        let error = ambiguous("Attached to dice, != could mean “explode on” or “is not”.", span);
        Err(error.suggest(self.cursor.splice(span, "!")).suggest(self.cursor.splice(span, " != ")))
    }

    /// Whether an `x` that comes next is a sign of multiplication.
    pub(super) fn x_multiplies(&mut self, pool: &Pool) -> Result<bool> {
        if !self.cursor.sees("x") || self.cursor.sees("xo") {
            return Ok(false);
        }
        let (position, start) = (self.cursor.position, self.cursor.offset());
        self.cursor.position += 1;
        let factor = self.cursor.number()?;
        let span = self.cursor.since(start);
        self.cursor.position = position;
        let top = fixed_faces(pool).map(|faces| faces.top);
        match factor {
            None => Ok(false),
            Some(factor) if self.cursor.follows(')') || top.is_some_and(|top| factor > top) => Ok(true),
            Some(_) if !matches!(pool.members, Members::Dice { .. }) => Ok(true),
            Some(factor) => {
                let explode =
                    self.cursor.splice(if top == Some(factor) { span } else { [start, start + 1] }, "!");
                let error =
                    ambiguous(format!("x{factor} could explode on {factor} or multiply by it."), span);
                Err(error.suggest(explode).suggest(self.cursor.splice([start, start + 1], "*")))
            }
        }
    }

    /// `5d6>1d4` could count dice over 1 and drop four, or compare two rolls.
    pub(super) fn check_dice_after_comparison(&self, pool: &Pool, test: Span) -> Result<()> {
        if !has_several(pool) {
            return Ok(());
        }
        let (_, symbol, number) = self.split_comparison(pool.span, test);
        let error = ambiguous("This could count dice and drop some, or compare two rolls.", test);
        Err(error.suggest(self.cursor.splice(test, &format!(" {symbol} {number}"))))
    }

    pub(super) fn check_modifier(&mut self, pool: &Pool, modifier: &Modifier, span: Span) -> Result<()> {
        if pool.modifiers.len() + pool.tallies.len() + modifier.tests().len() > MAX_MODIFIERS {
            return Err(Error::new(Code::Limit, "A pool takes at most 100 modifiers.").at(span));
        }
        match modifier {
            Modifier::Keep(keep, n) => self.check_keep(pool, *keep, *n, span),
            _ if !matches!(pool.members, Members::Dice { .. }) => {
                Err(Error::new(Code::Syntax, "Braces take only keep, drop, sort and tallies.").at(span))
            }
            _ => {
                self.note_unlikely_tests(pool, modifier, span);
                Ok(())
            }
        }
    }

    /// `4dFr-1` subtracts 1, and `2d6!>=7` never explodes. Both are more often meant another way.
    fn note_unlikely_tests(&mut self, pool: &Pool, modifier: &Modifier, span: Span) {
        let (Some(faces), Some(&test)) = (fixed_faces(pool), modifier.tests().last()) else { return };
        let written = self.cursor.slice(span);
        let has_test = written.ends_with(|c: char| c.is_numeric());
        if !has_test && faces.lowest < Scalar::ZERO && self.cursor.sees("-") && self.cursor.sees_digit_at(1) {
            self.note(format!(
                "The minus after {written} subtracts. To test for a negative face, put = before it."
            ));
        } else if has_test && out_of_reach(pool, test) == Some("pass") {
            self.note(format!("No die can pass the test of {written}, so it does nothing."));
        }
    }

    fn check_keep(&mut self, pool: &Pool, keep: Keep, n: u32, span: Span) -> Result<()> {
        let Some(size @ 1..) = kept_size(pool).filter(|_| !is_lone_total(pool)) else {
            return Ok(());
        };
        if keep.narrow(n, 0..size).is_empty() {
            let dice = [pool.span[0], span[0]];
            let as_count = self.cursor.splice(dice, &format!("({})", self.cursor.slice(dice)));
            let just_one =
                self.cursor.splice(span, self.cursor.slice(span).trim_end_matches(char::is_numeric));
            let error = Error::new(Code::NoValue, "This drops every die.").at(span);
            return Err(error.suggest(as_count).suggest(just_one));
        }
        if n > size {
            self.note(format!("There are fewer than {n} to keep, so all are kept."));
        }
        Ok(())
    }

    /// `attached` is where the pool's modifiers and tallies begin.
    pub(super) fn check_pool(&mut self, pool: &Pool, attached: u32) -> Result<()> {
        if is_lone_total(pool) && attached < pool.span[1] {
            return Err(self.modified_lone_total(pool, attached));
        }
        if let Some(faces) = fixed_faces(pool) {
            for modifier in &pool.modifiers {
                modifier.check_ends(faces).map_err(|error| error.at(pool.span))?;
            }
        }
        let Some((test, span)) = lone_comparison(pool).filter(|_| has_several(pool)) else {
            return Ok(());
        };
        let (dice, symbol, number) = self.split_comparison(pool.span, span);
        let total = format!("({dice}){symbol}{number}");
        if let Some(which) = out_of_reach(pool, test) {
            let message =
                format!("An attached comparison counts dice, and no single die can {which} this one.");
            return Err(ambiguous(message, pool.span).suggest(self.cursor.splice(pool.span, &total)));
        }
        self.note(format!(
            "{} counts dice. To test their total, write {total}.",
            self.cursor.slice(pool.span)
        ));
        Ok(())
    }

    /// `{3d20+5}>=21` is per die in Roll20 and on the total elsewhere.
    fn modified_lone_total(&self, pool: &Pool, attached: u32) -> Error {
        let Members::Totals(totals) = &pool.members else { unreachable!("a lone total is in braces") };
        let (sum, rest) = (&totals[0], self.cursor.slice([attached, pool.span[1]]));
        let message = "After braces around arithmetic, this could apply to each die or to the total.";
        let total = format!("({}){rest}", self.cursor.slice(sum.span));
        let mut error = ambiguous(message, pool.span).suggest(self.cursor.splice(pool.span, &total));
        let terms = sum.terms();
        if let Some((count @ 1..=100, faces)) = terms[0].1.as_pool().and_then(Pool::unmodified_dice)
            && terms[0].1.span[0] == sum.span[0]
            && terms[1..].iter().all(|(_, term)| term.as_literal().is_some())
        {
            let each = format!("{}{}", faces.name, self.cursor.slice([terms[0].1.span[1], sum.span[1]]));
            let per_die = format!("{{{}}}{rest}", vec![each; count as usize].join(","));
            error = error.suggest(self.cursor.splice(pool.span, &per_die));
        }
        error
    }

    pub(super) fn check_counts_in_arithmetic(&self, sum: &Expr) -> Result<()> {
        let operands = operands(sum);
        let bare = operands.iter().find_map(|operand| match &operand.kind {
            Kind::Pool(pool) => Some((pool.span, lone_comparison(pool)?.1)),
            _ => None,
        });
        let Some((pool, test)) = bare.filter(|_| !operands.iter().all(|operand| is_count(operand))) else {
            return Ok(());
        };
        let (dice, symbol, number) = self.split_comparison(pool, test);
        Err(ambiguous("This comparison could test the whole total, or count these dice alone.", test)
            .suggest(self.cursor.splice(pool, &format!("{dice} {symbol} {number}")))
            .suggest(self.cursor.splice([test[0], test[0]], "cs")))
    }

    pub(super) fn check_comparison(&mut self, expr: &Expr) -> Result<()> {
        let Kind::Chain(left, rest) = &expr.kind else { return Ok(()) };
        match (&left.kind, rest.as_slice()) {
            (_, [(Op::Compare(_), middle), _, ..]) => {
                let twice = format!("{0} and {0}", self.cursor.slice(middle.span));
                let error =
                    Error::new(Code::Syntax, "Comparisons do not chain. Join them with and.").at(expr.span);
                // Writing dice twice would roll them twice.
                let is_fixed = matches!(middle.kind, Kind::Literal(_) | Kind::Name(_));
                Err(if is_fixed { error.suggest(self.cursor.splice(middle.span, &twice)) } else { error })
            }
            (Kind::Pool(pool), [(Op::Compare(relation), right)])
                if has_several(pool) && pool.tallies.is_empty() =>
            {
                let symbol = self.cursor.slice([left.span[1], right.span[0]]);
                if *relation != Relation::Unequal && symbol.trim() != "==" && right.as_literal().is_some() {
                    let [whole, dice, number] = [expr, left, right].map(|part| self.cursor.slice(part.span));
                    let test = Test { relation: *relation, threshold: right.as_literal() };
                    let cs = if pool.modifiers.is_empty() && out_of_reach(pool, test).is_none() {
                        ""
                    } else {
                        "cs"
                    };
                    let count = format!("{dice}{cs}{}{number}", symbol.trim());
                    self.note(format!("{whole} tests the total. To count dice instead, write {count}."));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

fn is_lone_total(pool: &Pool) -> bool {
    matches!(&pool.members, Members::Totals(totals) if totals.len() == 1)
}
