//! Texts with two likely meanings, or with none. Each is refused, with a rewrite for every meaning.

use super::Checker;
use super::passing::{Passing, passing};
use crate::dice::syntax::{Attachment, Expr, Kind, Pool};
use crate::message::{DiceFault, Note};
use crate::odds::pool::{Keep, Test};
use crate::odds::value::Op;
use crate::{Error, Result, Span};

/// The most dice that a suggestion writes out one by one.
const MOST_WRITTEN_OUT: u32 = 100;

/// The pool's only tally, if that is a comparison standing alone.
fn lone_comparison(pool: &Pool) -> Option<(&Attachment, Test)> {
    let mut tallies = pool.tallies();
    let only = tallies.next().filter(|_| tallies.next().is_none())?;
    Some((only, only.bare_test()?))
}

impl Checker<'_> {
    /// The text of `span` with `part` cut out.
    pub(super) fn without(&self, span: Span, part: Span) -> String {
        self.text.slice([span[0], part[0]]) + &self.text.slice([part[1], span[1]])
    }

    pub(super) fn check_keep(
        &mut self,
        pool: &Pool,
        place: usize,
        keep: Keep,
        n: u32,
        span: Span,
    ) -> Result<()> {
        let Some(size @ 1..) = pool.size_after(&pool.attachments[..place]) else {
            return Ok(());
        };
        if keep.narrow(n, 0..size).is_empty() {
            let written = pool.attachments[place].span;
            let dice = [span[0], written[0]];
            let as_count = self.text.splice(dice, &format!("({})", self.text.slice(dice)));
            let just_one =
                self.text.splice(written, self.text.slice(written).trim_end_matches(char::is_numeric));
            return Err(DiceFault::DropsEveryDie.at(written).suggest(as_count).suggest(just_one));
        }
        if n > size {
            self.note(Note::KeepsAll { wanted: n }, []);
        }
        Ok(())
    }

    /// `5d10>=8` counts dice. It is refused if that is pointless, and otherwise gets a note.
    pub(super) fn check_lone_comparison(&mut self, pool: &Pool, span: Span) -> Result<()> {
        let keeps_several = pool.may_have_several() && pool.kept_size() != Some(1);
        let Some((tally, test)) = lone_comparison(pool).filter(|_| keeps_several) else {
            return Ok(());
        };
        let rewrite = format!("({}){}", self.without(span, tally.span), self.text.slice(tally.span));
        let fault = match passing(pool, &pool.attachments, test) {
            Passing::Never => DiceFault::NoDieCanPass,
            Passing::Always => DiceFault::NoDieCanFail,
            Passing::Sometimes => {
                let note = Note::CountsDice { written: self.text.slice(span), rewrite: rewrite.clone() };
                self.note(note, [(span, rewrite)]);
                return Ok(());
            }
        };
        // Roll20's `5d10>10` counts the tens.
        let is_at_end = pool
            .fixed_faces()
            .is_some_and(|faces| [faces.lowest, faces.top].map(Some).contains(&test.threshold));
        let inclusive =
            self.inclusive(tally.span).filter(|_| is_at_end).map(|edit| self.text.edited(&[edit]));
        Err(fault.at(span).suggest_all(inclusive).suggest(self.text.splice(span, &rewrite)))
    }

    /// `{3d20+5}>=21` is for each die in Roll20, and for the total elsewhere.
    pub(super) fn modified_lone_total(&self, pool: &Pool, sum: &Expr, span: Span) -> Error {
        let attached = self.text.slice([pool.attached_at, span[1]]);
        let for_total = format!("({}){attached}", self.text.slice(sum.span));
        let mut rewrites = vec![for_total];
        if let Some(each) = self.each_die_with_bonus(sum) {
            rewrites.push(format!("{{{each}}}{attached}"));
            if attached.contains(['<', '>']) && !attached.contains('=') {
                // Roll20's signs include the number.
                rewrites.push(format!("{{{each}}}{}", attached.replace('<', "<=").replace('>', ">=")));
            }
        }
        DiceFault::EachDieOrTotal
            .at(span)
            .suggest_all(rewrites.iter().map(|rewrite| self.text.splice(span, rewrite)))
    }

    /// `d20+5,d20+5` for `2d20+5`.
    fn each_die_with_bonus(&self, sum: &Expr) -> Option<String> {
        let Kind::Chain(first, rest) = &sum.kind else { return None };
        let dice = first.as_pool().filter(|dice| dice.attachments.is_empty())?;
        let count = dice.starting_size().filter(|count| (1..=MOST_WRITTEN_OUT).contains(count))?;
        let is_bonus = rest.iter().all(|(op, term)| op.is_additive() && term.as_literal().is_some());
        let each = format!("{}{}", dice.fixed_faces()?.name, self.text.slice([first.span[1], sum.span[1]]));
        is_bonus.then(|| vec![each; count as usize].join(","))
    }

    pub(super) fn check_chain(&mut self, chain: &Expr, first: &Expr, rest: &[(Op, Expr)]) -> Result<()> {
        match rest {
            [(Op::Compare(_), middle), _, ..] => Err(self.chained_comparison(chain, middle)),
            [(Op::Compare(relation), right)] => {
                self.check_listed_values(chain, first, *relation, right);
                self.check_hyphen(chain, first, *relation, right);
                self.check_bracketed_values(chain, first, *relation, right);
                self.check_bound_on_tally(chain, first, *relation, right);
                self.note_comparison(chain, first, *relation, right);
                Ok(())
            }
            [(op, _), ..] if !op.is_logical() => self.check_counts_in_arithmetic(chain),
            _ => {
                self.check_bare_values(chain);
                self.check_bare_rolls(chain);
                Ok(())
            }
        }
    }

    fn chained_comparison(&self, chain: &Expr, middle: &Expr) -> Error {
        let twice = format!("{0} and {0}", self.text.slice(middle.span));
        // Writing dice twice would roll them twice.
        let is_fixed = matches!(middle.kind, Kind::Literal(_)) || self.is_named_value(middle);
        DiceFault::ChainedComparison
            .at(chain.span)
            .suggest_all(is_fixed.then(|| self.text.splice(middle.span, &twice)))
    }

    /// `d4+d20>=15` could test the total, or count the d20 alone.
    fn check_counts_in_arithmetic(&self, sum: &Expr) -> Result<()> {
        let operands = sum.operands();
        let bare = operands.iter().find_map(|operand| match &operand.kind {
            Kind::Pool(pool) => Some((operand.span, lone_comparison(pool)?)),
            _ => None,
        });
        let Some((pool, (tally, test))) = bare.filter(|_| !operands.iter().all(|operand| operand.is_count()))
        else {
            return Ok(());
        };
        let for_total = format!("{} {test}", self.without(pool, tally.span));
        let rewrites = [self.text.splice(pool, &for_total), self.text.splice([tally.span[0]; 2], "cs")];
        Err(DiceFault::CountOrTestTotal.at(tally.span).suggest_all(rewrites))
    }
}
