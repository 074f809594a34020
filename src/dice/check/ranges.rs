//! Everyday ways of writing "one of these" and "from this to that", which would read here as logic or arithmetic.

use super::Checker;
use super::declarations::Meaning;
use super::foreign::each_die;
use super::several::is_positive_roll;
use super::slips::is_among;
use crate::Span;
use crate::dice::program;
use crate::dice::syntax::{Expr, Kind, Pool};
use crate::message::{Misreading, Note};
use crate::odds::pool::Test;
use crate::odds::value::{Datum, Number, Op, Relation, Unary};

fn as_number(expr: &Expr) -> Option<Number> {
    expr.as_literal().and_then(Datum::as_number)
}

/// Whether it sets a floor rather than a ceiling. An equality sets neither.
fn is_floor(relation: Relation) -> Option<bool> {
    (!relation.is_equality()).then_some(matches!(relation, Relation::Greater | Relation::AtLeast))
}

/// The terms of unbracketed logic.
fn conditions(expr: &Expr) -> Vec<&Expr> {
    match &expr.kind {
        Kind::Chain(_, rest) if matches!(rest[0].0, Op::And | Op::Or) => {
            expr.children().into_iter().flat_map(conditions).collect()
        }
        Kind::Unary(Unary::Not, inner) => conditions(inner),
        _ => vec![expr],
    }
}

/// Whether `rolled`, thrown once, passes a `test` of `v`, or with `!=` fails it.
pub(super) fn tested_once(rolled: &str, relation: Relation, test: &str) -> String {
    match relation {
        Relation::Unequal => format!("(let v = {rolled} in not ({test}))"),
        _ => format!("(let v = {rolled} in {test})"),
    }
}

/// A test against a written value, such as `r = 19` or `d20>=19`.
struct Comparison {
    /// It is absent for a tally of several dice, which may be meant for each or for their total.
    rolled: Option<Span>,
    relation: Relation,
    value: String,
}

impl Checker<'_> {
    /// `2d6 = 7 or 11` would always hold, since 11 is not 0.
    pub(super) fn check_bare_values(&mut self, logic: &Expr) {
        let conditions = conditions(logic);
        for (place, test) in conditions.iter().enumerate() {
            let Some(Comparison { rolled, relation, value }) = self.as_comparison(test) else { continue };
            let (mut values, mut end) = (vec![], test.span[1]);
            for next in &conditions[place + 1..] {
                let joint = self.text.slice([end, next.span[0]]).trim().to_ascii_lowercase();
                let is_listed = joint == "or" || joint == "and" && relation == Relation::Unequal;
                if !is_listed || !matches!(next.kind, Kind::Literal(_)) {
                    break;
                }
                values.push(self.text.slice(next.span));
                end = next.span[1];
            }
            if let Some(written) = values.first().cloned() {
                let sign = if relation.is_equality() { "=" } else { relation.symbol() };
                let any = format!("v {sign} {value} or {}", is_among(&values));
                let rewrite = rolled.map(|rolled| tested_once(&self.text.slice(rolled), relation, &any));
                self.refuse(Misreading::BareValue { written }, [test.span[0], end], rewrite);
            }
        }
    }

    /// So would `d6 or d8 >= 5`, since the d6 is never 0.
    pub(super) fn check_bare_rolls(&mut self, logic: &Expr) {
        for pair in conditions(logic).windows(2) {
            if let Some(Comparison { relation, value, .. }) = self.as_comparison(pair[1])
                && (is_positive_roll(pair[0]) || self.names_plain_dice(pair[0]))
            {
                let written = self.text.slice(pair[0].span);
                let rewrite = format!("{written} {} {value}", relation.symbol());
                self.refuse(Misreading::BareValue { written }, pair[0].span, [rewrite]);
            }
        }
    }

    fn names_plain_dice(&self, term: &Expr) -> bool {
        let Kind::Name(word) = &term.kind else { return false };
        let Some(Meaning::Value(name, _)) = self.look_up(&word.name) else { return false };
        let Some((_, value)) = self.values.iter().find(|(slot, _)| *slot == name.slot) else { return false };
        let program::Kind::Dice(dice) = &value.as_written().kind else { return false };
        dice.unmodified().is_some_and(|(count, faces)| count > 0 && faces.is_plain())
    }

    /// `2d6 = (7 or 11)` would compare with 1.
    pub(super) fn check_bracketed_values(
        &mut self,
        whole: &Expr,
        left: &Expr,
        relation: Relation,
        list: &Expr,
    ) {
        if let Kind::Chain(_, rest) = &list.inner().kind
            && rest[0].0 == Op::Or
            && relation.is_equality()
            && list.inner().children().iter().all(|value| value.as_literal().is_some())
        {
            let values =
                Vec::from_iter(list.inner().children().iter().map(|value| self.text.slice(value.span)));
            let rewrite = tested_once(&self.text.slice(left.span), relation, &is_among(&values));
            self.refuse(Misreading::BareValue { written: values[0].clone() }, whole.span, [rewrite]);
        }
    }

    fn as_comparison(&self, test: &Expr) -> Option<Comparison> {
        Some(match &test.kind {
            Kind::Chain(left, rest) => {
                let [(Op::Compare(relation), right)] = &rest[..] else { return None };
                right.as_literal()?;
                Comparison {
                    rolled: Some(left.span),
                    relation: *relation,
                    value: self.text.slice(right.span),
                }
            }
            Kind::Pool(pool) => {
                let tally = pool.attachments.last()?;
                let Test { relation, threshold } = tally.bare_test()?;
                let rolled = (pool.kept_size() == Some(1)).then_some([test.span[0], tally.span[0]]);
                Comparison { rolled, relation, value: threshold?.to_string() }
            }
            _ => return None,
        })
    }

    /// The test of `v` that such as `19-20` stands for.
    fn as_range(&self, range: &Expr) -> Option<String> {
        let Kind::Chain(low, rest) = &range.kind else { return None };
        let [(Op::Subtract, high)] = &rest[..] else { return None };
        let is_closed_up = low.span[1] + 1 == high.span[0];
        let (low, high) = as_number(low).zip(as_number(high))?;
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
                && let Some(high) = as_number(pair[1]).filter(|&high| low < high && high <= faces.top)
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

    /// How many members of a `pool` pass a `test` of `v`.
    pub(super) fn count_of(&self, pool: Span, test: &str) -> String {
        format!("count({})", each_die("v", &self.text.slice(pool), Some(test)))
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
            && let Some((number, size)) = as_number(bound).zip(pool.kept_size())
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
