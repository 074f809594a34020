//! Habits from programming and from probability that mean something else in this language.

use super::Checker;
use super::declarations::Meaning;
use super::foreign::each_die;
use crate::Result;
use crate::dice::program::{self, Node, Type};
use crate::dice::syntax::{Attached, Attachment, Expr, Kind, Members, Pool, Word, reads_as_die};
use crate::message::{DiceFault, Note};
use crate::odds::value::{Datum, Op, Relation};

fn is_made_of(expr: &Expr, words: &[Word]) -> bool {
    match &expr.kind {
        Kind::Name(name) => words.iter().any(|word| word.name == name.name),
        Kind::Tuple(parts) => parts.iter().all(|part| is_made_of(part, words)),
        _ => false,
    }
}

/// Such as `{3,2}`, whose total nobody would write this way.
fn is_list_of_literals(expr: &Expr) -> bool {
    let Some(Pool { members: Members::List(items), attachments, .. }) = expr.as_pool() else { return false };
    attachments.is_empty() && items.len() > 1 && items.iter().all(|(_, item)| item.as_literal().is_some())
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

    pub(super) fn note_listed_values(&mut self, compared: &Expr) {
        if is_list_of_literals(compared) {
            self.note(Note::ListIsTotal { written: self.text.slice(compared.span) }, []);
        }
    }

    /// `"h"` against dice that show `"H"`. Several dice come to their texts joined by commas.
    pub(super) fn note_unknown_text(&mut self, dice: &Node, compared: &Node) {
        let (Some(faces), Some(Datum::Text(text))) = (&dice.ty.texts, compared.as_literal()) else {
            return;
        };
        let is_face = |piece: &str| faces.iter().any(|face| face.split(", ").any(|part| part == piece));
        if !text.is_empty() && !text.split(", ").all(is_face) {
            self.note(Note::TextNeverShown { text: text.to_string() }, []);
        }
    }

    /// `p[0]` labels all of `p`. Plain dice are spared, since `d20[1] + d20[2]` only numbers them.
    pub(super) fn note_index(&mut self, labelled: &Expr, ty: &Type, label: &str) {
        let has_parts = ty.is_pool || ty.parts > 1;
        let is_plain = matches!(labelled.as_pool(), Some(Pool { members: Members::Dice { .. }, attachments, .. }) if attachments.is_empty());
        let is_name = self.look_up(label).is_some();
        let is_index = label.parse::<i32>().is_ok() || is_name && matches!(labelled.kind, Kind::Name(_));
        if has_parts && !is_plain && is_index {
            self.note(Note::LabelIsNoIndex { label: label.into() }, []);
        }
    }

    /// In `5d10cs>=t`, the modifier is left with no test, since its test must be a number.
    pub(super) fn note_named_test(&mut self, whole: &Expr, left: &Expr, test: &str) {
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
        let note = Note::TestNeedsNumber { written: self.text.slice(whole.span) };
        self.note(note, rewrite.map(|rewrite| (whole.span, rewrite)));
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
