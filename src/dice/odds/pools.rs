//! Chooses the quickest way to a pool's odds.

use super::Solver;
use super::budget::Budget;
use super::combine::combine;
use super::die::{Die, Kit};
use super::keep::best_of;
use super::layouts::{Group, Layouts};
use super::sums::repeated;
use super::sweep::{ranks_asked, sweep};
use super::table::{Key, Odds};
use super::weight::Weight;
use crate::Result;
use crate::dice::faces::dice_count;
use crate::dice::pool::{Members, Modifier, Pool, Query, Sides};
use crate::dice::scalar::Scalar;
use crate::dice::syntax::{Expr, Op};
use std::ops::Range;
use std::rc::Rc;

fn is_keep(modifier: &Modifier) -> bool {
    matches!(modifier, Modifier::Keep(..))
}

/// The modifiers before a final run of keeps, and that run.
fn split_final_keeps(modifiers: &[Modifier]) -> (&[Modifier], &[Modifier]) {
    modifiers.split_at(modifiers.iter().rposition(|modifier| !is_keep(modifier)).map_or(0, |last| last + 1))
}

fn size<W>(groups: &[Group<W>]) -> u32 {
    groups.iter().map(|group| group.count).sum()
}

fn kept_ranks<W>(groups: &[Group<W>], keeps: &[Modifier]) -> Range<u32> {
    keeps.iter().fold(0..size(groups), |ranks, modifier| match modifier {
        Modifier::Keep(keep, n) => keep.narrow(*n, ranks),
        _ => ranks,
    })
}

/// A pool whose number and kind of dice are settled.
struct Throw<'a, W> {
    pool: &'a Pool,
    start: Layouts<W>,
    /// Absent for braces, which only keep and count.
    kit: Option<Kit<'a, W>>,
    budget: &'a Budget<'a>,
}

impl<W: Weight> Throw<'_, W> {
    fn worth(&self, query: Query, value: Scalar) -> Scalar {
        let top = self.kit.as_ref().map_or(Scalar::ZERO, |kit| kit.top);
        match query {
            Query::Total => self.pool.score(value, top),
            Query::Count(test) => test.passes(value, top).into(),
            _ => value,
        }
    }

    /// The layouts after `modifiers`. A keep among them makes every kept die known.
    fn layouts(&self, modifiers: &[Modifier]) -> Result<Layouts<W>> {
        match (modifiers.split_last(), &self.kit) {
            (Some((last, _)), _) if is_keep(last) => {
                let mut dice = self.joint(modifiers, &[Query::Dice])?;
                dice.weights.iter_mut().for_each(|(answers, _)| drop(answers.drain(..1)));
                Layouts::of_known(dice, self.budget)
            }
            (Some((last, earlier)), Some(kit)) => self.layouts(earlier)?.modified(last, kit),
            _ => self.start.with(&Layouts::certain(vec![]), self.budget),
        }
    }

    fn joint(&self, modifiers: &[Modifier], queries: &[Query]) -> Result<Odds<W, Vec<Scalar>>> {
        let (earlier, keeps) = split_final_keeps(modifiers);
        self.layouts(earlier)?.then(self.budget, &|groups| self.sweep(groups, keeps, queries))
    }

    fn sweep(
        &self,
        groups: &[Group<W>],
        keeps: &[Modifier],
        queries: &[Query],
    ) -> Result<Odds<W, Vec<Scalar>>> {
        sweep(
            groups,
            &kept_ranks(groups, keeps),
            queries,
            &|query, value| self.worth(query, value),
            self.budget,
        )
    }

    fn single(&self, query: Query) -> Result<Odds<W>> {
        let modifiers = &self.pool.modifiers[..];
        let (earlier, keeps) = split_final_keeps(modifiers);
        if keeps.is_empty() && matches!(query, Query::Total | Query::Count(_)) {
            // After the last keep, each die fends for itself.
            let (earlier, later) =
                modifiers.split_at(modifiers.iter().rposition(is_keep).map_or(0, |last| last + 1));
            return self.layouts(earlier)?.then(self.budget, &|groups| self.sum(groups, later, query));
        }
        self.layouts(earlier)?.then(self.budget, &|groups| {
            let ranks = ranks_asked(query, &kept_ranks(groups, keeps));
            let is_sum = !matches!(query, Query::Matches | Query::Straight) && !ranks.is_empty();
            match (groups, ranks.start == 0, ranks.end == size(groups)) {
                (_, true, true) if is_sum => self.sum(groups, &[], query),
                ([group], highest, lowest) if is_sum && (highest || lowest) => best_of(
                    group,
                    ranks.len() as u32,
                    highest,
                    &|value| self.worth(query, value),
                    self.budget,
                ),
                _ => self.sweep(groups, keeps, &[query])?.map(self.budget, |answers| Ok(answers[0])),
            }
        })
    }

    fn sum(&self, groups: &[Group<W>], modifiers: &[Modifier], query: Query) -> Result<Odds<W>> {
        let score = |die: &Die<W>| match query {
            Query::Total if self.pool.tallies.is_empty() => Ok(die.clone()),
            _ => die.map(self.budget, |&value| Ok(self.worth(query, value))).map(Rc::new),
        };
        let mut sum = None;
        for Group { die, count } in groups {
            let part = match &self.kit {
                Some(kit) => {
                    repeated(&*kit.scores(die, modifiers, &score)?, *count, kit.tolerance, self.budget)?
                }
                None => repeated(&*score(die)?, *count, 0.0, self.budget)?,
            };
            sum = Some(match sum {
                Some(sum) => combine(Op::Add, &sum, &part, self.budget)?,
                None => part,
            });
        }
        Ok(sum.unwrap_or_else(|| Odds::certain(Scalar::ZERO)))
    }
}

impl<'a, W: Weight> Solver<'a, W> {
    /// The odds of the answer to one query.
    pub(super) fn single(&mut self, pool: &'a Pool, query: Query) -> Result<Odds<W>> {
        self.over_throws(pool, &|throw| throw.single(query))
    }

    /// The odds of the answers to several queries about the same dice.
    pub(super) fn joint(&mut self, pool: &'a Pool, queries: &[Query]) -> Result<Odds<W, Vec<Scalar>>> {
        self.over_throws(pool, &|throw| throw.joint(&pool.modifiers, queries))
    }

    fn over_throws<K: Key>(&mut self, pool: &'a Pool, answer: &Answer<W, Odds<W, K>>) -> Result<Odds<W, K>> {
        let budget = self.budget;
        let shapes = self.shapes(pool)?;
        let odds = match shapes.weights.as_slice() {
            [(shape, _)] if shapes.lost == 0.0 => answer(&self.throw(pool, shape)?),
            _ => shapes.then(budget, |shape| answer(&self.throw(pool, shape)?)),
        };
        odds.map_err(|error| error.at(pool.span))
    }

    /// The odds of each number of dice and of faces, as far as the pool has them and rolls them.
    fn shapes(&mut self, pool: &'a Pool) -> Result<Odds<W, Vec<Scalar>>> {
        let budget = self.budget;
        let Members::Dice { count, sides } = &pool.members else {
            return Ok(Odds::certain(vec![]));
        };
        let counts = self.odds(count)?;
        counts
            .weights
            .iter()
            .try_for_each(|(n, _)| dice_count(*n).map(drop))
            .map_err(|error| error.at(count.span))?;
        match sides {
            Sides::Fixed(_) => counts.map(budget, |&count| Ok(vec![count])),
            Sides::Rolled(sides) => {
                let sides = self.odds(sides)?;
                counts.then(budget, |&count| sides.map(budget, |&sides| Ok(vec![count, sides])))
            }
        }
    }

    fn throw(&mut self, pool: &'a Pool, shape: &[Scalar]) -> Result<Throw<'a, W>> {
        let budget = self.budget;
        budget.spend(3000.0)?;
        let (start, kit) = match &pool.members {
            Members::Dice { sides, .. } => {
                let count = dice_count(shape[0])?;
                let tolerance = self.tolerance / f64::from(count.max(1));
                let kit = match sides {
                    Sides::Fixed(faces) => Kit::new(faces, tolerance, budget)?,
                    Sides::Rolled(_) => Kit::new(&pool.rolled_faces(shape[1])?, tolerance, budget)?,
                };
                (Layouts::certain(vec![Group { die: kit.fresh.clone(), count }]), Some(kit))
            }
            Members::Totals(totals) => {
                (Layouts::certain(totals.iter().map(|total| self.total(total)).collect::<Result<_>>()?), None)
            }
            Members::Pooled(sum) => (self.pooled(sum)?, None),
        };
        Ok(Throw { pool, start, kit, budget })
    }

    fn total(&mut self, total: &'a Expr) -> Result<Group<W>> {
        let die = self.odds(total)?;
        die.weights
            .last()
            .map(|(value, _)| value.number())
            .transpose()
            .map_err(|error| error.at(total.span))?;
        Ok(Group { die, count: 1 })
    }

    fn pooled(&mut self, sum: &'a Expr) -> Result<Layouts<W>> {
        let mut all = Layouts::certain(vec![]);
        for pool in sum.terms().into_iter().filter_map(|(_, term)| term.as_pool()) {
            let (shapes, budget) = (self.shapes(pool)?, self.budget);
            let part =
                Layouts::after(&shapes, budget, |shape| self.throw(pool, shape)?.layouts(&pool.modifiers));
            all = all.with(&part.map_err(|error| error.at(pool.span))?, budget)?;
        }
        Ok(all)
    }
}

type Answer<'a, W, T> = dyn Fn(&Throw<W>) -> Result<T> + 'a;
