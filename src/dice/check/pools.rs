//! Dice and braces, with their modifiers and tallies.

use super::Checker;
use super::declarations::Meaning;
use crate::dice::program::{Ask, Dice, Each, Kind, Node, Scoring, Sides, Type};
use crate::dice::syntax::{self, Attached, Comprehension, Expr, Members, Pool};
use crate::message::{DiceFault, Note};
use crate::odds::pool::{Modifier, Query};
use crate::odds::value::{Op, dice_count};
use crate::{Result, Span};

impl<'a> Checker<'a> {
    pub(super) fn pool(&mut self, pool: &'a Pool, span: Span) -> Result<Node> {
        let is_ranked = !pool.attachments.is_empty();
        let members = match &pool.members {
            Members::Dice { count, sides } => return self.dice(pool, count, sides, span),
            Members::List(items) => self.list(pool, items, span)?,
            Members::Comprehension(comprehension) => self.comprehension(comprehension, is_ranked, span)?,
        };
        if !is_ranked {
            return Ok(members);
        }
        let (modifiers, scoring, ty) = self.attachments(pool, &members.ty, span)?;
        let as_keep = |modifier: &Modifier| {
            if let Modifier::Keep(keep, n) = *modifier { Some((keep, n)) } else { None }
        };
        let keeps = modifiers.iter().filter_map(as_keep).collect();
        Ok(self.node(Kind::Braces { members, keeps, scoring }, ty, span))
    }

    fn dice(
        &mut self,
        pool: &'a Pool,
        count: &'a Expr,
        sides: &'a syntax::Sides,
        span: Span,
    ) -> Result<Node> {
        self.check_spaced_bracket(count);
        let count = self.scalar(count)?;
        let (sides, member) = match sides {
            syntax::Sides::Fixed(faces) => (Sides::Fixed(faces.clone()), Type::of_faces(faces)?),
            syntax::Sides::Rolled(sides) => (Sides::Rolled(self.scalar(sides)?), Type::NUMBER),
        };
        self.note_sides(pool, span);
        let (modifiers, scoring, ty) = self.attachments(pool, &member, span)?;
        Ok(self.node(Kind::Dice(Dice { count, sides, modifiers, scoring }), ty, span))
    }

    fn attachments(
        &mut self,
        pool: &Pool,
        member: &Type,
        span: Span,
    ) -> Result<(Vec<Modifier>, Scoring, Type)> {
        if pool.attachments.is_empty() {
            return Ok((vec![], Scoring::default(), member.pooled()));
        }
        if !member.is_numeric() {
            return Err(DiceFault::ModifiedSymbols.at([pool.attached_at, span[1]]));
        }
        self.refuse_foreign_modifiers(pool, span)?;
        let mut scoring = Scoring::default();
        for (place, attachment) in pool.attachments.iter().enumerate() {
            self.check_strict_test(pool, place);
            self.check_idle_explosion(pool, place);
            self.check_one_face(pool, attachment);
            self.check_keep_by_test(pool, place, span);
            self.check_bound_on_total(pool, place, span);
            self.note_attachment(pool, place);
            match attachment.kind {
                Attached::Sort(sort) => scoring.sort = Some(sort),
                Attached::Tally(counter) => scoring.counters.push(counter),
                Attached::Keep(keep, n) => self.check_keep(pool, place, keep, n, span)?,
                _ if matches!(pool.members, Members::Dice { .. }) => {}
                _ => return Err(DiceFault::BracesOnlyKeep.at(attachment.span)),
            }
        }
        let modifiers = pool.modifiers(&pool.attachments);
        if let Some(faces) = pool.fixed_faces() {
            modifiers.iter().try_for_each(|modifier| modifier.check_ends(faces))?;
        }
        self.note_order(pool);
        self.check_failures(pool, span);
        self.check_reroll_cap(pool, span);
        self.check_both_ends(pool, span);
        self.check_overlapping_tallies(pool, span);
        self.check_lone_comparison(pool, span)?;
        let ty = Type { is_tallied: !scoring.counters.is_empty(), ..member.pooled() };
        Ok((modifiers, scoring, ty))
    }

    fn list(&mut self, pool: &'a Pool, items: &'a [(Option<Expr>, Expr)], span: Span) -> Result<Node> {
        let is_ranked = !pool.attachments.is_empty();
        let mut totals = vec![];
        for (repeats, item) in items {
            self.check_multiplied_bracket(item);
            let repeats = repeats.as_ref().map(|repeats| self.repeats(repeats)).transpose()?;
            totals.push((repeats, self.value(item)?));
        }
        if let [(None, only)] = &totals[..] {
            if let Some(terms) = pool.pooled_terms()
                && let Some(union) = self.union(only)?
            {
                // A name in braces is its total, unless there is a keep or a tally, which one total has no use for.
                if is_ranked || !terms.iter().any(|term| self.is_named_value(term)) {
                    return Ok(self.node(Kind::Union(vec![union.clone()]), union.ty.pooled(), span));
                }
                self.note(Note::NamesAreTotals, [([span[1]; 2], "s".into())]);
            }
            if is_ranked {
                return Err(self.modified_lone_total(pool, &items[0].1, span));
            }
        }
        if is_ranked {
            totals = totals.into_iter().map(|(repeats, item)| (repeats, self.numeric(item))).collect();
        }
        let ty = Type::common(totals.iter().map(|(_, item)| item.ty.clone()))?.pooled();
        Ok(self.node(Kind::Totals(totals), ty, span))
    }

    fn repeats(&mut self, repeats: &'a Expr) -> Result<Node> {
        if let Some(literal) = repeats.as_literal() {
            dice_count(literal).map_err(|error| error.at(repeats.span))?;
        }
        self.scalar(repeats)
    }

    pub(super) fn is_named_value(&self, term: &Expr) -> bool {
        let syntax::Kind::Name(word) = &term.inner().kind else { return false };
        matches!(self.look_up(&word.name), Some(Meaning::Value(..)))
    }

    /// A sum of pools as one pool of all their dice, if that is what `sum` is.
    fn union(&mut self, sum: &Node) -> Result<Option<Node>> {
        let parts: Vec<_> = match &sum.kind {
            Kind::Ask(Ask { query: Query::Total, pool, .. }) => {
                return Ok((!pool.ty.is_tallied).then(|| pool.clone()));
            }
            Kind::Labelled(inner, label) => {
                let Some(pool) = self.union(inner)? else { return Ok(None) };
                let ty = pool.ty.clone();
                return Ok(Some(self.node(Kind::Labelled(pool, label.clone()), ty, sum.span)));
            }
            Kind::Chain(first, rest) if !rest.is_empty() && rest.iter().all(|(op, _)| *op == Op::Add) => {
                [first].into_iter().chain(rest.iter().map(|(_, term)| term)).collect()
            }
            _ => return Ok(None),
        };
        let pools = parts.into_iter().map(|part| self.union(part)).collect::<Result<Option<Vec<_>>>>()?;
        let Some(pools) = pools else { return Ok(None) };
        let ty = Type::common(pools.iter().map(|pool| pool.ty.clone()))?;
        Ok(Some(self.node(Kind::Union(pools), ty, sum.span)))
    }

    fn comprehension(
        &mut self,
        comprehension: &'a Comprehension,
        is_ranked: bool,
        span: Span,
    ) -> Result<Node> {
        let Comprehension { body, name, source, last, filter } = comprehension;
        let source = match last {
            Some(last) => {
                let range = Kind::Range(self.scalar(source)?, self.scalar(last)?);
                self.node(range, Type::NUMBER.pooled(), [source.span[0], last.span[1]])
            }
            None => self.pool_argument(source)?,
        };
        let name = self.declare(name, source.ty.single());
        let filter = filter.as_ref().map(|filter| self.scalar(filter)).transpose()?;
        let mut body = self.value(body)?;
        self.scope.pop();
        if is_ranked && body.ty.parts == 1 {
            body = self.numeric(body);
        }
        let ty = body.ty.pooled();
        Ok(self.node(Kind::Each(Each { name, source, filter, body }), ty, span))
    }
}
