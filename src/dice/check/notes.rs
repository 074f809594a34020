//! Texts that keep their meaning, but whose writer may have had another in mind. Each gets a note,
//! and where Longrun can say the other thing, the edits that say it.

use super::Checker;
use super::passing::{Passing, passing};
use crate::Span;
use crate::dice::syntax::{Attached, Attachment, Edit, Expr, Kind, Members, Pool, Sides};
use crate::message::Note;
use crate::odds::pool::{Keep, Test};
use crate::odds::value::{Datum, Number, Relation};

const STRICT_SIGNS: &str = "<>＜＞";

fn is_strict(relation: Relation) -> bool {
    matches!(relation, Relation::Less | Relation::Greater)
}

/// `d6*10+d6` for the 66 of a table in which each digit is a die.
fn as_digit_dice(faces: u32) -> Option<String> {
    let (die, digits) = (faces % 10, faces.to_string());
    let is_repeated = digits.len() > 1 && digits.trim_matches(char::from_digit(die, 10)?).is_empty();
    let places = (1..digits.len() as u32).rev().map(|place| format!("d{die}*{}+", 10u32.pow(place)));
    (is_repeated && matches!(die, 3 | 4 | 6 | 8)).then(|| format!("{}d{die}", String::from_iter(places)))
}

impl Checker<'_> {
    pub(super) fn note_sides(&mut self, pool: &Pool, span: Span) {
        let Members::Dice { count, sides } = &pool.members else { return };
        let dice = [span[0], pool.attached_at];
        let written_count = count.as_literal().and_then(Datum::as_whole);
        match sides {
            Sides::Fixed(faces) if faces.is_plain() => {
                if let Some(digits) =
                    as_digit_dice(faces.count).filter(|_| self.text.slice(dice).ends_with(char::is_numeric))
                {
                    let rewrite = match written_count {
                        Some(1) if dice == span => Some(format!("({digits})")),
                        count => count.map(|count| format!("{{{count}x {digits}}}")),
                    };
                    self.note(
                        Note::TensAndUnits { faces: faces.count, rewrite: digits },
                        rewrite.map(|rewrite| (dice, rewrite)),
                    );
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

    /// The edit that turns the `>` or `<` within `span` into `>=` or `<=`.
    pub(super) fn inclusive(&self, span: Span) -> Option<Edit> {
        self.text.find(span, STRICT_SIGNS).map(|sign| ([sign + 1; 2], "=".into()))
    }

    pub(super) fn note_attachment(&mut self, pool: &Pool, place: usize) {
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
        if matches!(kind, Attached::Reroll { .. } | Attached::Explode(..)) {
            self.note_unlikely_test(pool, place);
        }
    }

    /// `4dFr-1` subtracts 1, and `2d6r7` never rerolls.
    fn note_unlikely_test(&mut self, pool: &Pool, place: usize) {
        let Some(faces) = pool.fixed_faces() else { return };
        let span @ [_, end] = pool.attachments[place].span;
        let written = self.text.slice(span);
        if !written.ends_with(char::is_numeric) {
            let after: Vec<_> = self.text.slice([end, self.text.end().min(end + 2)]).chars().collect();
            if faces.lowest < Number::ZERO && matches!(after[..], ['-' | '−' | '–', '0'..='9']) {
                self.note(Note::MinusSubtracts { written }, [([end; 2], "=".into())]);
            }
        } else if let Some(test) = pool.attachments[place].test()
            && passing(pool, pool.before_test(place), test) == Passing::Never
        {
            self.note(Note::IdleTest { written }, []);
        }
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
        if is_attached && self.is_threshold(right) {
            self.check_named_test(whole, left, &self.text.slice([between[0], right.span[1]]));
        }
        if let Kind::Pool(pool) = &left.kind
            && pool.may_have_several()
            && pool.kept_size() != Some(1)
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
        if is_attached && let Some(threshold) = right.as_number() {
            self.check_multiplied_cap(whole, left, Test { relation, threshold: Some(threshold) });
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
        if let Some(number) = right.as_number() {
            let test = Test { relation, threshold: Some(number) };
            let is_clear = pool.modifiers(&pool.attachments).is_empty()
                && passing(pool, &[], test) == Passing::Sometimes;
            return Some(format!("{dice}{}{symbol}{number}", if is_clear { "" } else { "cs" }));
        }
        (is_attached && self.is_threshold(right)).then(|| format!("count({dice}, {symbol}{threshold})"))
    }

    fn is_threshold(&self, expr: &Expr) -> bool {
        self.is_named_value(expr) || matches!(expr.kind, Kind::Brackets(_))
    }
}
