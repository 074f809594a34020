//! Texts that keep their meaning, but whose writer may have had another in mind. Each gets a note,
//! and where Longrun can say the other thing, the edits that say it.

use super::Checker;
use super::foreign::{each_die, shared_cap_loop};
use super::reach::{Reach, reach};
use crate::Span;
use crate::dice::syntax::{Attached, Attachment, Edit, Expr, Kind, Members, Pool, Sides};
use crate::message::Note;
use crate::odds::pool::{Keep, Test};
use crate::odds::value::{Datum, Number, Op, Relation};

const STRICT_SIGNS: &str = "<>＜＞";

fn is_strict(relation: Relation) -> bool {
    matches!(relation, Relation::Less | Relation::Greater)
}

impl Checker<'_> {
    /// `1.000` is one, which many would write for a thousand.
    pub(super) fn note_decimal_point(&mut self, span: Span) {
        if self.text.find(span, ".").is_none() {
            return;
        }
        let written = self.text.slice(span);
        let Some((whole, decimals)) = written.split_once('.') else { return };
        let is_group = |digits: &str| digits.len() <= 3 && digits.chars().all(|c| c.is_ascii_digit());
        if is_group(whole)
            && !whole.starts_with('0')
            && !whole.is_empty()
            && is_group(decimals)
            && decimals.len() == 3
            && decimals.ends_with('0')
        {
            let edit = (span, format!("{whole}{decimals}"));
            self.note(Note::DecimalPoint { written }, [edit]);
        }
    }

    pub(super) fn note_sides(&mut self, pool: &Pool, span: Span) {
        let Members::Dice { count, sides } = &pool.members else { return };
        let dice = [span[0], pool.attached_at];
        let written_count = count.as_literal().and_then(Datum::as_whole);
        match sides {
            Sides::Fixed(faces) if faces.is_plain() => {
                if self.text.find([count.span[1], dice[1]], ".").is_some() {
                    let digits = self
                        .text
                        .slice(dice)
                        .chars()
                        .rev()
                        .take_while(|c| c.is_ascii_digit() || *c == '.')
                        .count();
                    self.note_decimal_point([dice[1] - digits as u32, dice[1]]);
                }
                if faces.count == 66 && self.text.slice(dice).ends_with(char::is_numeric) {
                    let rewrite = written_count.map(|count| format!("{{{count}x d6*10+d6}}"));
                    let rewrite = if dice == span && written_count == Some(1) {
                        Some("(d6*10+d6)".into())
                    } else {
                        rewrite
                    };
                    self.note(Note::TensAndUnits, rewrite.map(|rewrite| (dice, rewrite)));
                }
            }
            Sides::Rolled(sides)
                if written_count != Some(1)
                    && sides.inner().operands().iter().any(|term| term.as_pool().is_some()) =>
            {
                let each = self.text.slice(sides.inner().span);
                let rewrite = match written_count {
                    Some(count) => format!("{{{count}x {each}}}"),
                    None => format!("{{{each} for die in 1..{}}}", self.text.slice(count.span)),
                };
                self.note(Note::RolledSides, [(dice, rewrite)]);
            }
            _ => {}
        }
    }

    /// `{(3)x 2d4}` multiplies, where `{3x 2d4}` repeats.
    pub(super) fn note_multiplied_bracket(&mut self, item: &Expr) {
        let Kind::Chain(first, rest) = &item.kind else { return };
        if let (Kind::Chain(..), false) = (&first.kind, rest.is_empty()) {
            return self.note_multiplied_bracket(first);
        }
        if let (Kind::Brackets(inner), [(Op::Multiply, factor), ..]) = (&first.kind, rest.as_slice())
            && self.text.find([first.span[1], factor.span[0]], "xX").is_some()
        {
            let is_simple = matches!(inner.kind, Kind::Literal(_) | Kind::Name(_));
            let edit = (first.span, format!("{} ", self.text.slice(inner.span)));
            self.note(Note::BracketMultiplies, is_simple.then_some(edit));
        }
    }

    /// The edit that turns the `>` or `<` within `span` into `>=` or `<=`.
    fn inclusive(&self, span: Span) -> Option<Edit> {
        self.text.find(span, STRICT_SIGNS).map(|sign| ([sign + 1; 2], "=".into()))
    }

    pub(super) fn note_attachment(&mut self, pool: &Pool, place: usize, span: Span) {
        let attachment @ Attachment { kind, spelling, span: written } = &pool.attachments[place];
        if *spelling == "r" {
            self.note(Note::RerollRepeats, [([written[0] + 1; 2], "o".into())]);
        }
        if attachment.test().is_some_and(|test| is_strict(test.relation)) {
            self.note(Note::StrictComparison, self.inclusive(*written));
        }
        if *spelling == "cs" && matches!(pool.members, Members::Dice { .. }) {
            self.note(Note::CriticalsCounted, [(*written, String::new())]);
        }
        match kind {
            Attached::Reroll { .. } | Attached::Explode(..) => self.note_unlikely_test(pool, place),
            Attached::Tally(counter) if place + 1 == pool.attachments.len() => {
                self.note_last_tally(pool, counter.test, span)
            }
            _ => {}
        }
    }

    /// `4dFr-1` subtracts 1, and `2d6!>=7` never explodes.
    fn note_unlikely_test(&mut self, pool: &Pool, place: usize) {
        let Some(faces) = pool.fixed_faces() else { return };
        let span @ [_, end] = pool.attachments[place].span;
        let written = self.text.slice(span);
        if !written.ends_with(char::is_numeric) {
            let after: Vec<_> = self.text.slice([end, self.text.end().min(end + 2)]).chars().collect();
            if faces.lowest < Number::ZERO && matches!(after[..], ['-' | '−' | '–', '0'..='9']) {
                self.note(Note::MinusSubtracts { written }, [([end; 2], "=".into())]);
            }
        } else if let Some(test) = pool.attachments[place].test() {
            // Adjacent rerolls are one modifier, so the earlier ones have not yet happened.
            let is_reroll = |attachment: &Attachment| matches!(attachment.kind, Attached::Reroll { .. });
            let run = pool.attachments[..=place]
                .iter()
                .rev()
                .take_while(|attachment| is_reroll(attachment))
                .count();
            if reach(pool, &pool.attachments[..place + 1 - run.max(1)], test) == Reach::NeverPasses {
                self.note(Note::IdleTest { written }, []);
            }
        }
    }

    /// A tally that, with what stands before it, is one modifier in another roller.
    fn note_last_tally(&mut self, pool: &Pool, test: Test, span: Span) {
        let before = |attachment: &Attachment| self.text.slice([span[0], attachment.span[0]]);
        let is_only_tally = pool.tallies().count() == 1;
        let passes = format!("v {test}");
        let (note, rewrite) = match pool.attachments.as_slice() {
            [.., keep @ Attachment { spelling: "k", .. }, Attachment { spelling: "", .. }]
                if keep.span[1] == keep.span[0] + 1 =>
            {
                let written = self.text.slice([keep.span[0], span[1]]);
                (Note::KeepThenCount { written }, Some(each_die("v", &before(keep), Some(&passes))))
            }
            [.., sort @ Attachment { spelling: "s", .. }, Attachment { spelling: "f", .. }] => (
                Note::SortThenFailures,
                Some(each_die(&format!("if {passes} then -v else v"), &before(sort), None)),
            ),
            [.., failures @ Attachment { spelling: "df", .. }] if is_only_tally => (
                Note::FailuresAlone,
                Some(each_die(&format!("if {passes} then -1 else v"), &before(failures), None)),
            ),
            [
                ..,
                capped @ Attachment { spelling: "r" | "rr" | "xo", .. },
                Attachment { spelling: "", .. },
            ] if capped.test().is_some_and(|test| test.threshold.is_some())
                && self.text.find(capped.span, "<>=").is_none()
                && matches!(test.relation, Relation::Equal | Relation::Less | Relation::AtMost) =>
            {
                (Note::NumberIsFace { written: self.text.slice([capped.span[0], span[1]]) }, None)
            }
            _ => return,
        };
        self.note(note, rewrite.map(|rewrite| (span, rewrite)));
    }

    /// `4d6kh1kl1` keeps the lowest of the one die that is left.
    pub(super) fn note_both_ends(&mut self, pool: &Pool, span: Span) {
        let [.., first, second] = &pool.attachments[..] else { return };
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
        let rewrite = format!("(let p = {dice} in highest(p, {high}) + lowest(p, {low}))");
        self.note(Note::KeepsInTurn, [(span, rewrite)]);
    }

    /// `4d6kh3!` explodes only the dice that were kept.
    pub(super) fn note_order(&mut self, pool: &Pool) {
        let alters = |attachment: &Attachment| {
            matches!(attachment.kind, Attached::Reroll { .. } | Attached::Explode(..) | Attached::Clamp(..))
        };
        let Some(last) = pool.attachments.iter().rposition(alters) else { return };
        let keeps: Vec<_> = pool.attachments[..last]
            .iter()
            .filter(|attachment| matches!(attachment.kind, Attached::Keep(..)))
            .collect();
        if keeps.is_empty() {
            return;
        }
        let spelled = |keep: &&Attachment| match keep.kind {
            Attached::Keep(Keep::AllButLowest, 1) if keep.spelling == "-" => "dl1".into(),
            Attached::Keep(Keep::AllButHighest, 1) if keep.spelling == "-" => "dh1".into(),
            _ => self.text.slice(keep.span),
        };
        let moved = ([pool.attachments[last].span[1]; 2], keeps.iter().map(spelled).collect());
        self.note(Note::KeepComesFirst, keeps.iter().map(|keep| (keep.span, String::new())).chain([moved]));
    }

    pub(super) fn note_comparison(&mut self, whole: &Expr, left: &Expr, relation: Relation, right: &Expr) {
        let between = [left.span[1], right.span[0]];
        let symbol = self.text.slice(between);
        let is_attached = !symbol.contains(char::is_whitespace);
        self.note_listed_values(right);
        if is_attached && self.is_threshold(right) {
            self.note_named_test(whole, left, &self.text.slice([between[0], right.span[1]]));
        }
        if let Kind::Pool(pool) = &left.kind
            && pool.may_have_several()
            && !pool.is_tallied()
            && relation != Relation::Unequal
            && symbol.trim() != "=="
            && let Some(rewrite) = self.as_count(left, pool, relation, right, is_attached)
        {
            let note = Note::TestsTotal { written: self.text.slice(whole.span), rewrite: rewrite.clone() };
            self.note(note, [(whole.span, rewrite)]);
        }
        let has_dice = left.inner().operands().iter().any(|term| term.as_pool().is_some());
        if is_attached && has_dice && is_strict(relation) && right.as_literal().is_some() {
            self.note(Note::StrictComparison, self.inclusive(between));
        }
        if is_attached && let Some(threshold) = right.as_literal().and_then(Datum::as_number) {
            self.note_multiplied_cap(whole, left, Test { relation, threshold: Some(threshold) });
        }
    }

    /// The same comparison, made of each die.
    fn as_count(
        &self,
        left: &Expr,
        pool: &Pool,
        relation: Relation,
        right: &Expr,
        is_attached: bool,
    ) -> Option<String> {
        let [dice, threshold] = [left, right].map(|side| self.text.slice(side.span));
        let symbol = relation.symbol();
        if let Some(number) = right.as_literal().and_then(Datum::as_number) {
            let test = Test { relation, threshold: Some(number) };
            let is_clear =
                pool.modifiers(&pool.attachments).is_empty() && reach(pool, &[], test) == Reach::Either;
            return Some(format!("{dice}{}{symbol}{number}", if is_clear { "" } else { "cs" }));
        }
        (is_attached && self.is_threshold(right)).then(|| format!("count({dice}, {symbol}{threshold})"))
    }

    fn is_threshold(&self, expr: &Expr) -> bool {
        self.is_named_value(expr) || matches!(expr.kind, Kind::Brackets(_))
    }

    /// `1d6x10=6` multiplies by 10, where Foundry explodes on 6 at most ten times.
    fn note_multiplied_cap(&mut self, whole: &Expr, left: &Expr, test: Test) {
        let Kind::Chain(dice, rest) = &left.kind else { return };
        if let (Kind::Pool(pool), [(Op::Multiply, factor)]) = (&dice.kind, rest.as_slice())
            && self.text.slice([dice.span[1], factor.span[0]]).eq_ignore_ascii_case("x")
            && let Some((faces, most)) = pool.fixed_faces().zip(factor.as_literal().and_then(Datum::as_whole))
            && reach(pool, &pool.attachments, test) == Reach::Either
        {
            let rewrite = shared_cap_loop(&self.text.slice(dice.span), faces, most, test);
            self.note(Note::CapMultiplies { written: self.text.slice(whole.span) }, [(whole.span, rewrite)]);
        }
    }
}
