//! Habits from programming and from probability that mean something else in this language.

use super::Checker;
use super::declarations::Meaning;
use super::foreign::each_die;
use crate::dice::program::{self, Type};
use crate::dice::syntax::{Attached, Attachment, Expr, Kind, Word, reads_as_die};
use crate::message::{DiceFault, Misreading, Note};
use crate::odds::pool::Query;
use crate::odds::value::{Datum, Op, Relation};
use crate::{Result, Span};

fn is_made_of(expr: &Expr, words: &[Word]) -> bool {
    match &expr.kind {
        Kind::Name(name) => words.iter().any(|word| word.name == name.name),
        Kind::Tuple(parts) => parts.iter().all(|part| is_made_of(part, words)),
        _ => false,
    }
}

/// The mean of plain dice that stand in no brackets, before any modifier or bonus.
fn mean_of_bare_dice(roll: &Expr) -> Option<f64> {
    let pool = match &roll.kind {
        Kind::Chain(dice, rest) if rest[0].0.is_additive() => return mean_of_bare_dice(dice),
        Kind::Pool(pool) => pool,
        _ => return None,
    };
    let faces = pool.fixed_faces().filter(|faces| faces.is_plain() && !pool.is_tallied())?;
    Some(f64::from(pool.starting_size()?) * (f64::from(faces.count) + 1.0) / 2.0)
}

impl Checker<'_> {
    /// `do hp = hp - d6` would replace `hp` with the 1 or 0 of a comparison.
    pub(super) fn refuse_assignment(&self, step: &Expr, words: &[Word]) -> Result<()> {
        let Kind::Chain(left, rest) = &step.kind else { return Ok(()) };
        let [(Op::Compare(Relation::Equal), right)] = &rest[..] else { return Ok(()) };
        let sign = [left.span[1], right.span[0]];
        if !is_made_of(left, words) || self.text.slice(sign).trim() == "==" {
            return Ok(());
        }
        let rewrites = [self.text.splice([step.span[0], sign[1]], ""), self.text.splice(sign, " == ")];
        Err(DiceFault::AssignOrCompare.at(step.span).suggest_all(rewrites))
    }

    /// A `given` that reads an earlier roll does not condition that roll, as Bayes' rule would.
    pub(super) fn note_outer_roll(&mut self, first_use: usize, first_slot: usize) {
        let is_outer_roll =
            |name: &&program::Name| name.slot < first_slot && self.rolled.contains(&name.slot);
        if let Some(outer) = self.uses[first_use..].iter().find(is_outer_roll) {
            self.note(Note::GivenKeepsOuterName { name: outer.name.to_string() }, []);
        }
    }

    /// `highest(d8, d6)` would keep d6 of one die. A written number may well be a count that a program filled in.
    pub(super) fn check_number_to_keep(&mut self, query: Query, word: &Word, arguments: &[Expr]) {
        let function = match query {
            Query::Highest => "max",
            Query::Lowest => "min",
            _ => return,
        };
        let [pool, kept] = arguments else { return };
        let Some(pool) = pool.as_pool() else { return };
        let Some(size) = pool.starting_size() else { return };
        let wanted = kept.as_literal().and_then(Datum::as_whole).and_then(|count| u32::try_from(count).ok());
        if mean_of_bare_dice(kept) > Some(f64::from(size) + 1.0) {
            let misreading = Misreading::RollAsCount { name: word.name.to_string(), function };
            self.refuse(misreading, word.span, [function.into()]);
        } else if let Some(wanted) = wanted.filter(|&wanted| wanted > size && pool.kept_size().is_some()) {
            self.note(Note::KeepsAll { wanted }, [(word.span, function.into())]);
        }
    }

    /// `p[1]` would label all of `p`. Dice are spared, since `d20[1] + d20[2]` only numbers them.
    pub(super) fn check_index(&mut self, labelled: &Expr, ty: &Type, label: &str, span: Span) {
        let is_name = matches!(self.look_up(label), Some(Meaning::Value(..)));
        let is_index = match (&labelled.kind, labelled.as_pool()) {
            (Kind::Name(word), _) => {
                self.is_named_value(labelled)
                    && (label.parse::<i32>().is_ok() || is_name && *word.name != *label)
            }
            (_, Some(pool)) => {
                pool.attachments.iter().any(|sort| matches!(sort.kind, Attached::Sort(_)))
                    && label.parse::<i32>().is_ok()
            }
            _ => label.parse::<i32>().is_ok(),
        };
        if is_index && (ty.is_pool || ty.parts > 1) {
            let rank = matches!(labelled.kind, Kind::Name(_) | Kind::Call(..))
                .then(|| format!("nth({}, {label})", self.text.slice(labelled.span)));
            self.refuse(
                Misreading::Index { label: label.into() },
                span,
                rank.filter(|_| !label.starts_with('-')),
            );
        }
    }

    /// `{(3)x 2d4}` would multiply, where `{3x 2d4}` repeats.
    pub(super) fn check_multiplied_bracket(&mut self, item: &Expr) {
        let Kind::Chain(first, rest) = &item.kind else { return };
        if let Kind::Chain(..) = &first.kind {
            return self.check_multiplied_bracket(first);
        }
        if let (Kind::Brackets(times), [(Op::Multiply, factor), ..]) = (&first.kind, rest.as_slice())
            && factor.as_pool().is_some()
            && let Some(x) = self.text.find([first.span[1], factor.span[0]], "xX")
        {
            let (times, is_simple) =
                (self.text.slice(times.span), matches!(times.kind, Kind::Literal(_) | Kind::Name(_)));
            let rewrite = if is_simple { format!("{times} x") } else { format!("({times})*") };
            self.refuse(Misreading::RepeatAfterBracket, [first.span[0], x + 1], [rewrite]);
        }
    }

    /// In `5d10cs>=t`, the modifier is left with no test, since its test must be a number.
    pub(super) fn check_named_test(&mut self, whole: &Expr, left: &Expr, test: &str) {
        let Kind::Pool(pool) = &left.kind else { return };
        let Some(last @ Attachment { kind, spelling, span }) = pool.attachments.last() else { return };
        let takes_test = matches!(kind, Attached::Reroll { .. } | Attached::Explode(..) | Attached::Tally(_));
        if !takes_test || !self.text.slice(*span).eq_ignore_ascii_case(spelling) {
            return;
        }
        let dice = self.without(left.span, last.span);
        let rewrite = match (kind, pool.fixed_faces()) {
            (Attached::Tally(_), _) => Some(format!("count({dice}, {test})")),
            (Attached::Reroll { once: true, .. }, Some(faces)) => {
                Some(each_die(&format!("if v {test} then {} else v", faces.name), &dice, None))
            }
            _ => None,
        };
        let written = self.text.slice(whole.span);
        match rewrite {
            Some(rewrite) => self.refuse(Misreading::NamedTest { written }, whole.span, [rewrite]),
            // `d6!>=t` may well test the total.
            None => self.note(Note::TestNeedsNumber { written }, []),
        }
    }

    /// `(n)d6` for `nd6`.
    pub(super) fn as_named_count(&self, word: &Word) -> Option<String> {
        word.name.char_indices().find_map(|(place, _)| {
            let (count, die) = word.name.split_at(place);
            let meaning = self.look_up(count);
            let fits = reads_as_die(die) && matches!(meaning, Some(Meaning::Value(..)));
            fits.then(|| self.text.splice(word.span, &format!("({count}){die}")))
        })
    }

    /// What was meant by an argument that is no pool. Braces around one number would be a pool of one.
    pub(super) fn as_pool_argument(&self, argument: &Expr) -> Option<String> {
        if let Kind::Chain(dice, rest) = &argument.kind
            && matches!(rest[..], [(Op::Compare(_), _)])
        {
            return Some(self.text.splice([dice.span[1]; 2], ","));
        }
        let terms = argument.summands();
        if terms.len() == 1 || !terms.iter().all(|term| term.may_be_pooled()) {
            return None;
        }
        let sort = if terms.iter().any(|term| self.is_named_value(term)) { "s" } else { "" };
        Some(self.text.splice(argument.span, &format!("{{{}}}{sort}", self.text.slice(argument.span))))
    }
}
