//! Everyday ways of writing "from this to that", which would read here as arithmetic or as tallies.

use super::Checker;
use super::lists::tested_once;
use crate::Span;
use crate::dice::syntax::{Expr, Kind, Pool};
use crate::message::{Misreading, Note};
use crate::odds::pool::Test;
use crate::odds::value::{Op, Relation};

/// Whether it sets a floor rather than a ceiling. An equality sets neither.
fn is_floor(relation: Relation) -> Option<bool> {
    (!relation.is_equality()).then_some(matches!(relation, Relation::Greater | Relation::AtLeast))
}

impl Checker<'_> {
    /// The test of `v` that such as `19-20` stands for.
    fn as_range(&self, range: &Expr) -> Option<String> {
        let Kind::Chain(low, rest) = &range.kind else { return None };
        let [(Op::Subtract, high)] = &rest[..] else { return None };
        let is_closed_up = low.span[1] + 1 == high.span[0];
        let (low, high) = low.as_number().zip(high.as_number())?;
        (is_closed_up && low < high).then(|| format!("v >= {low} and v <= {high}"))
    }

    /// `d20 = 19-20` would compare with −1.
    pub(super) fn check_hyphen(&mut self, whole: &Expr, left: &Expr, relation: Relation, range: &Expr) {
        if let Some(test) = self.as_range(range).filter(|_| relation.is_equality()) {
            let rewrite = tested_once(&self.text.slice(left.span), relation, &test);
            self.refuse(Misreading::Hyphen { written: self.text.slice(range.span) }, whole.span, [rewrite]);
        }
    }

    /// So would `count(5d6, 5-6)`.
    pub(super) fn check_counted_hyphen(&mut self, pool: &Expr, relation: Relation, range: &Expr, span: Span) {
        if let Some(test) = self.as_range(range).filter(|_| relation == Relation::Equal) {
            let rewrite = self.count_of(pool.span, &test);
            self.refuse(Misreading::Hyphen { written: self.text.slice(range.span) }, span, [rewrite]);
        }
    }

    /// `5d10cs8-10` means the faces from 8 up. `2d6ro1-2` may mean the faces up to 2, or a penalty.
    pub(super) fn check_ranges_of_faces(&mut self, operands: &[&Expr]) {
        for pair in operands.windows(2) {
            if let Kind::Pool(pool) = &pair[0].kind
                && let Some((last, faces)) = pool.attachments.last().zip(pool.fixed_faces())
                && let Some(Test { relation: Relation::Equal, threshold: Some(low) }) = last.test()
                && let Some(high) = pair[1].as_number().filter(|&high| low < high && high <= faces.top)
                && matches!(&*self.text.slice([last.span[1], pair[1].span[0]]), "-" | "–")
            {
                let span = [last.span[0], pair[1].span[1]];
                let (written, spelling) = (self.text.slice(span), last.spelling);
                if low == faces.lowest {
                    self.note(Note::HyphenSubtracts { written }, [(span, format!("{spelling}<={high}"))]);
                } else if high == faces.top {
                    self.refuse(Misreading::Hyphen { written }, span, [format!("{spelling}>={low}")]);
                } else {
                    self.note(Note::HyphenSubtracts { written }, []);
                }
            }
        }
    }

    /// `8<=d20<=12` would compare 8 with a tally that cannot reach it.
    pub(super) fn check_bound_on_tally(
        &mut self,
        whole: &Expr,
        bound: &Expr,
        relation: Relation,
        right: &Expr,
    ) {
        if let Kind::Pool(pool) = &right.kind
            && let Some(tally) = pool.attachments.last()
            && let Some(test) = tally.bare_test()
            && let Some((number, size)) = bound.as_number().zip(pool.kept_size())
            && number >= size.into()
            && (number > size.into() || matches!(relation, Relation::Less | Relation::AtLeast))
            && is_floor(relation).is_some_and(|floor| is_floor(test.relation) == Some(floor))
        {
            let dice = self.without(right.span, tally.span);
            let both = format!("{number} {} v and v {test}", relation.symbol());
            self.refuse(Misreading::RangeAsTally, whole.span, [tested_once(&dice, relation, &both)]);
        }
    }

    /// `d20>=5<=15` would add two tallies, of which every die passes one.
    pub(super) fn check_overlapping_tallies(&mut self, pool: &Pool, span: Span) {
        let [.., first, second] = &pool.attachments[..] else { return };
        let Some((one, other)) = first.bare_test().zip(second.bare_test()) else { return };
        let (floor, ceiling) = match (is_floor(one.relation), is_floor(other.relation)) {
            (Some(true), Some(false)) => (one, other),
            (Some(false), Some(true)) => (other, one),
            _ => return,
        };
        if floor.threshold < ceiling.threshold {
            let (dice, both) = ([span[0], first.span[0]], format!("v {floor} and v {ceiling}"));
            let for_total = tested_once(&self.text.slice(dice), floor.relation, &both);
            let for_each = (pool.kept_size() != Some(1)).then(|| self.count_of(dice, &both));
            self.refuse(Misreading::RangeAsTally, span, [for_total].into_iter().chain(for_each));
        }
    }
}
