//! Everyday ways of writing "one of these", which would read here as a total or as logic.

use super::Checker;
use super::declarations::Meaning;
use super::foreign::each_die;
use super::several::is_positive_roll;
use crate::Span;
use crate::dice::program;
use crate::dice::syntax::{Expr, Kind, Members, Pool};
use crate::message::Misreading;
use crate::odds::pool::Test;
use crate::odds::value::{Op, Relation, Unary};

/// The members of such as `{3,2}`, whose total nobody would write this way.
fn listed_literals(expr: &Expr) -> Option<Vec<String>> {
    let Some(Pool { members: Members::List(items), attachments, .. }) = expr.as_pool() else { return None };
    let literals = items.iter().map(|(_, item)| Some(item.as_literal()?.to_string()));
    literals.collect::<Option<_>>().filter(|_| attachments.is_empty() && items.len() > 1)
}

/// `v = 5 or v = 6`.
fn is_among(values: &[String]) -> String {
    Vec::from_iter(values.iter().map(|value| format!("v = {value}"))).join(" or ")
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
    /// `d6 = {5,6}` asks for either value, and `sets(5d6) = {3,2}` for those members.
    pub(super) fn check_listed_values(&mut self, whole: &Expr, left: &Expr, relation: Relation, list: &Expr) {
        let Some(values) = listed_literals(list) else { return };
        let [rolled, written] = [left, list].map(|side| self.text.slice(side.span));
        let either = tested_once(&rolled, relation, &is_among(&values));
        let is_same = format!("count(without(v, {written})) + count(without({written}, v)) = 0");
        let same = tested_once(&rolled, relation, &is_same);
        let rewrites = match left.as_pool() {
            _ if !relation.is_equality() => vec![],
            Some(pool) if !pool.may_have_several() => vec![either],
            None if matches!(&left.kind, Kind::Call(word, _) if &*word.name == "sets") => vec![same],
            _ => vec![either, same],
        };
        self.refuse(Misreading::ListCompared { written }, whole.span, rewrites);
    }

    /// `count(5d6, {5,6})` counts either value.
    pub(super) fn check_listed_test(&mut self, pool: &Expr, relation: Relation, list: &Expr, span: Span) {
        let Some(values) = listed_literals(list) else { return };
        let either = self.count_of(pool.span, &is_among(&values));
        let misreading = Misreading::ListCompared { written: self.text.slice(list.span) };
        self.refuse(misreading, span, (relation == Relation::Equal).then_some(either));
    }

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
        let Some(value) = self.bound_to(&name) else { return false };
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

    /// How many members of a `pool` pass a `test` of `v`.
    pub(super) fn count_of(&self, pool: Span, test: &str) -> String {
        format!("count({})", each_die("v", &self.text.slice(pool), Some(test)))
    }
}
