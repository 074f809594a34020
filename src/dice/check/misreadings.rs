//! Other rollers' spellings, and slips, that can be read here but that nobody would mean as they read. Each is
//! refused, with the rewrite that its writer meant.

use super::Checker;
use super::foreign::{each_die, shared_cap_loop};
use super::passing::{Passing, is_rarely_passed, passing};
use crate::Span;
use crate::dice::syntax::{Attached, Attachment, Expr, Kind, Pool};
use crate::message::{Misreading, Note};
use crate::odds::pool::{Keep, Test};
use crate::odds::value::{Datum, Op, Relation};

impl Checker<'_> {
    /// Keeps the first misreading, with a whole text for each replacement of `span`. It does not stop the check,
    /// since a stored roll is still read as it was written.
    pub(super) fn refuse(
        &mut self,
        misreading: Misreading,
        span: Span,
        replacements: impl IntoIterator<Item = String>,
    ) {
        let rewrites = replacements.into_iter().map(|replacement| self.text.splice(span, &replacement));
        self.misread.get_or_insert_with(|| misreading.at(span).suggest_all(rewrites));
    }

    /// In `1d20cs>19+5`, `cs` is Roll20's mark for a critical: nobody adds 5 to whether one die showed 20.
    pub(super) fn check_critical_marks(&mut self, operands: &[&Expr]) {
        if operands.iter().all(|operand| operand.is_count()) {
            return;
        }
        for operand in operands {
            let Kind::Pool(pool) = &operand.kind else { continue };
            // Roll20 writes its ranges with a strict sign.
            let is_range = |test: Test| test.relation == Relation::Greater || is_rarely_passed(pool, test);
            let is_mark = |tally: &Attachment| tally.spelling == "cs" && tally.test().is_some_and(is_range);
            if let Some(mark) = pool.tallies().next()
                && pool.tallies().all(is_mark)
                && pool.kept_size() == Some(1)
                && pool.attachments.iter().all(|other| other.spelling != "cf")
            {
                let written = self.text.slice(mark.span);
                self.refuse(Misreading::CriticalMark { written }, mark.span, [String::new()]);
            }
        }
    }

    /// Roll20's `d10!>10` includes the 10.
    pub(super) fn check_strict_test(&mut self, pool: &Pool, place: usize) {
        let attachment @ Attachment { spelling, span, .. } = &pool.attachments[place];
        let (Some(test), Some(faces)) = (attachment.test(), pool.fixed_faces()) else { return };
        let (end, inclusive) = match test.relation {
            Relation::Greater => (faces.top, ">="),
            Relation::Less => (faces.lowest, "<="),
            _ => return,
        };
        let is_at_end = test.threshold == Some(end) && !spelling.is_empty();
        if is_at_end && passing(pool, pool.before_test(place), test) == Passing::Never {
            let is_mark = *spelling == "cs" && pool.kept_size() == Some(1);
            let rewrite = if is_mark { String::new() } else { format!("{spelling}{inclusive}{end}") };
            self.refuse(Misreading::StrictAtEnd { written: self.text.slice(*span) }, *span, [rewrite]);
        }
    }

    /// `d6!>=8` asks whether the total reaches 8, since no face does.
    pub(super) fn check_idle_explosion(&mut self, pool: &Pool, place: usize) {
        let attachment @ Attachment { kind: Attached::Explode(..), spelling, span } =
            &pool.attachments[place]
        else {
            return;
        };
        if let Some(test) = attachment.test()
            && matches!(test.relation, Relation::Greater | Relation::AtLeast)
            && passing(pool, pool.before_test(place), test) == Passing::Never
        {
            let is_last = place + 1 == pool.attachments.len();
            let misreading = Misreading::IdleExplosion { written: self.text.slice(*span) };
            self.refuse(misreading, *span, is_last.then(|| format!("{spelling} {test}")));
        }
    }

    /// `3d6min8` bounds the total, since no face reaches 8. A cap that no face reaches is at least harmless.
    pub(super) fn check_bound_on_total(&mut self, pool: &Pool, place: usize, span: Span) {
        let Attachment { kind: Attached::Clamp(op, bound), span: clamp, .. } = pool.attachments[place] else {
            return;
        };
        let reaches = Test { relation: Relation::AtLeast, threshold: Some(bound) };
        let has_total =
            pool.kept_size() != Some(1) && pool.fixed_faces().is_some_and(|faces| faces.is_plain());
        if !has_total || passing(pool, pool.before_test(place), reaches) != Passing::Never {
            return;
        }
        let (written, dice) = (self.text.slice(clamp), self.without(span, clamp));
        if op == Op::Max {
            self.refuse(Misreading::BoundOnEach { written }, span, [format!("max({dice}, {bound})")]);
        } else {
            self.note(Note::IdleTest { written }, [(span, format!("min({dice}, {bound})"))]);
        }
    }

    /// Only Dice Maiden has `t`, and there `f2` fails on 2 or less.
    pub(super) fn check_one_face(&mut self, pool: &Pool, attachment: &Attachment) {
        let Attachment { spelling, span, .. } = attachment;
        let (Some(test), Some(faces)) = (attachment.test(), pool.fixed_faces()) else { return };
        let (end, relation) = match *spelling {
            "f" | "r" => (faces.lowest, "<="),
            "e" => (faces.top, ">="),
            _ => return,
        };
        if let Some(face) = test.threshold.filter(|face| *face != end)
            && self.is_number_alone(attachment)
            && pool.tallies().any(|tally| tally.spelling == "t")
            && pool.attachments.iter().filter(|other| other.spelling == *spelling).count() == 1
        {
            let misreading = Misreading::OneFace { written: self.text.slice(*span) };
            self.refuse(misreading, *span, [format!("{spelling}{relation}{face}")]);
        }
    }

    /// Whether its test is written with no sign, as in `r1`.
    fn is_number_alone(&self, attachment: &Attachment) -> bool {
        self.text.find(attachment.span, "<>=≤≥").is_none()
    }

    /// Avrae's `4d6k>3` keeps by a test, and `4d6d<3` drops by one.
    pub(super) fn check_keep_by_test(&mut self, pool: &Pool, place: usize, span: Span) {
        let [keep @ Attachment { spelling: "k" | "d", .. }, tally, later @ ..] = &pool.attachments[place..]
        else {
            return;
        };
        let Some(test) = tally.bare_test().filter(|_| keep.span[1] == keep.span[0] + 1) else { return };
        let dice = self.text.slice([span[0], keep.span[0]]);
        let relation = if keep.spelling == "k" { test.relation } else { test.relation.negated() };
        let mut rewrites = vec![each_die("v", &dice, Some(&format!("v {}", Test { relation, ..test })))];
        // Avrae has no >= or <=, so with those the highest die may be meant.
        if keep.spelling == "k" && matches!(relation, Relation::AtLeast | Relation::AtMost) {
            rewrites.insert(0, format!("{dice}kh1 {test}"));
        }
        let written = self.text.slice([keep.span[0], tally.span[1]]);
        self.refuse(
            Misreading::KeepByTest { written },
            span,
            rewrites.into_iter().filter(|_| later.is_empty()),
        );
    }

    /// Foundry's `sf`, and its `df` with no successes, take the failures off the sum.
    pub(super) fn check_failures(&mut self, pool: &Pool, span: Span) {
        let (misreading, first, last, score) = match &pool.attachments[..] {
            [.., sort @ Attachment { spelling: "s", .. }, last @ Attachment { spelling: "f", .. }] => {
                (Misreading::SubtractsFailures, sort, last, "-v")
            }
            [.., last @ Attachment { spelling: "df", .. }] => (Misreading::DeductsFailures, last, last, "-1"),
            _ => return,
        };
        if let Some(test) = last.test().filter(|_| pool.tallies().count() == 1) {
            let dice = self.text.slice([span[0], first.span[0]]);
            self.refuse(
                misreading,
                span,
                [each_die(&format!("if v {test} then {score} else v"), &dice, None)],
            );
        }
    }

    /// Foundry's `1d20rr2<3` rerolls at most twice. Counting the rare low faces after a reroll is no game's rule.
    pub(super) fn check_reroll_cap(&mut self, pool: &Pool, span: Span) {
        let [.., reroll @ Attachment { spelling: "r" | "rr" | "xo", .. }, tally] = &pool.attachments[..]
        else {
            return;
        };
        let (Some(cap), Some(test)) = (reroll.test().and_then(|cap| cap.threshold), tally.bare_test()) else {
            return;
        };
        if !matches!(test.relation, Relation::Equal | Relation::Less | Relation::AtMost)
            || !self.is_number_alone(reroll)
        {
            return;
        }
        let [dice, written] =
            [[span[0], reroll.span[0]], [reroll.span[0], span[1]]].map(|part| self.text.slice(part));
        let counts_top_face = test.threshold == pool.fixed_faces().map(|faces| faces.top);
        if reroll.spelling == "xo" || counts_top_face || !is_rarely_passed(pool, test) {
            return self.note(Note::NumberIsFace { written }, []);
        }
        let rewrite = if pool.may_have_several() {
            format!("{dice}{}cs{}", self.text.slice(reroll.span), self.text.slice(tally.span))
        } else {
            let rule = format!("while v {test} and left > 0 do ({dice}, left - 1)");
            format!("(let (v, left) = ({dice}, {cap}) {rule} in v)")
        };
        self.refuse(Misreading::RerollCap { written }, span, [rewrite]);
    }

    /// Avrae's `4d6kh1kl1` keeps both ends, where here the second keep would have one die to choose among.
    pub(super) fn check_both_ends(&mut self, pool: &Pool, span: Span) {
        let [earlier @ .., first, second] = &pool.attachments[..] else { return };
        let (high, low) = match (first.kind, second.kind) {
            (Attached::Keep(Keep::Highest, high), Attached::Keep(Keep::Lowest, low)) if low >= high => {
                (high, low)
            }
            (Attached::Keep(Keep::Lowest, low), Attached::Keep(Keep::Highest, high)) if high >= low => {
                (high, low)
            }
            _ => return,
        };
        let dice = self.text.slice([span[0], first.span[0]]);
        let keeps_all = pool.size_after(earlier).is_some_and(|size| size < high.saturating_add(low));
        let ends = format!("(let p = {dice} in highest(p, {high}) + lowest(p, {low}))");
        self.refuse(Misreading::SecondKeep, span, [if keeps_all { dice } else { ends }]);
    }

    /// `1d6x10=6` would ask whether ten times a die is 6, where Foundry explodes on 6 at most ten times.
    pub(super) fn check_multiplied_cap(&mut self, whole: &Expr, left: &Expr, test: Test) {
        let Kind::Chain(dice, rest) = &left.kind else { return };
        if let (Kind::Pool(pool), [(Op::Multiply, factor)]) = (&dice.kind, rest.as_slice())
            && self.text.slice([dice.span[1], factor.span[0]]).eq_ignore_ascii_case("x")
            && let Some((faces, most)) = pool.fixed_faces().zip(factor.as_literal().and_then(Datum::as_whole))
            && passing(pool, &pool.attachments, test) == Passing::Sometimes
        {
            let rewrite = shared_cap_loop(&self.text.slice(dice.span), faces, most, test);
            self.refuse(
                Misreading::ExplosionCap { written: self.text.slice(whole.span) },
                whole.span,
                [rewrite],
            );
        }
    }

    /// `d10e[>=8]` and `4d6kh[3]` hold a modifier's argument where a label stands.
    pub(super) fn check_label_after_dice(&mut self, labelled: &Expr, label: &str, whole: Span) {
        let Kind::Pool(pool) = &labelled.kind else { return };
        let is_bare = |last: &Attachment| {
            last.spelling.starts_with(char::is_alphabetic)
                && !last.spelling.starts_with('s')
                && self.text.slice(last.span).eq_ignore_ascii_case(last.spelling)
        };
        let argument = label.replace(' ', "");
        let numbers = argument.trim_start_matches(['<', '>', '=', '≤', '≥']);
        let is_numbers = numbers.ends_with(|c: char| c.is_ascii_digit())
            && numbers.chars().all(|c| c.is_ascii_digit() || ",.-<>=".contains(c));
        if is_numbers && (numbers != argument || pool.attachments.last().is_some_and(is_bare)) {
            let attached = numbers.parse::<u32>().is_ok().then(|| argument.clone());
            self.refuse(
                Misreading::TestInLabel { label: label.into() },
                [labelled.span[1], whole[1]],
                attached,
            );
        }
    }
}
