//! Pools with no names or choices left in them, and the questions put to them.

use crate::Result;
use crate::odds::pool::{Keep, Question, Tallies};
use crate::odds::value::{Datum, Members, Number, Relation};
use crate::odds::{Budget, cost};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone, PartialEq)]
pub enum Term {
    Known(Arc<Members>),
    /// Thrown afresh wherever this stands. A sweep takes none: see [`Term::throw`].
    Fresh(Box<Origin>),
    /// One of a sweep's sources: the same throw wherever this stands.
    Thrown(usize),
    Union(Vec<Term>),
    Without(Box<Term>, Box<Term>),
    Sets(Box<Term>),
    Keep(Box<Term>, Keep, u32),
    /// Each member filtered and mapped, with the pools that the selection counts.
    Select(Box<Term>, Rc<Selection>, Vec<Term>),
    Tallied(Box<Term>, Score),
}

/// Where a pool's randomness comes from.
#[derive(Clone, PartialEq)]
pub enum Origin {
    /// Dice, by their place in a list that the caller keeps.
    Dice(usize),
    /// So many of a pool's members, without replacement.
    Draw(Term, u32),
}

/// What stands for a pool's total, where it has tallies.
#[derive(Clone, PartialEq)]
pub enum Score {
    Counted(Tallies),
    /// The pool was thrown and counted earlier.
    Known(Number),
}

impl Term {
    pub fn fresh(origin: Origin) -> Self {
        Self::Fresh(Box::new(origin))
    }

    pub fn children(&self) -> Vec<&Self> {
        match self {
            Self::Known(_) | Self::Fresh(_) | Self::Thrown(_) => vec![],
            Self::Union(parts) => parts.iter().collect(),
            Self::Without(pool, other) => vec![pool, other],
            Self::Sets(pool) | Self::Keep(pool, ..) | Self::Tallied(pool, _) => vec![pool],
            Self::Select(source, _, counted) => [&**source].into_iter().chain(counted).collect(),
        }
    }

    /// Calls `visit` on the term, and then on each term within what that leaves.
    pub fn visit(&mut self, visit: &mut dyn FnMut(&mut Self)) {
        visit(self);
        match self {
            Self::Known(_) | Self::Fresh(_) | Self::Thrown(_) => {}
            Self::Union(parts) => parts.iter_mut().for_each(|part| part.visit(visit)),
            Self::Without(pool, other) => [pool, other].into_iter().for_each(|part| part.visit(visit)),
            Self::Sets(pool) | Self::Keep(pool, ..) | Self::Tallied(pool, _) => pool.visit(visit),
            Self::Select(source, _, counted) => {
                [&mut **source].into_iter().chain(counted).for_each(|part| part.visit(visit));
            }
        }
    }

    /// Makes each fresh throw a source, and adds its origin to `origins`, after any that it draws from.
    pub fn throw(&mut self, origins: &mut Vec<Origin>) {
        self.visit(&mut |term| {
            let Self::Fresh(origin) = term else { return };
            let mut origin = (**origin).clone();
            if let Origin::Draw(pool, _) = &mut origin {
                pool.throw(origins);
            }
            *term = Self::Thrown(origins.len());
            origins.push(origin);
        });
    }

    /// Whether it reads a throw that other terms may read too.
    pub fn is_shared(&self) -> bool {
        match self {
            Self::Thrown(_) => true,
            Self::Fresh(origin) => matches!(&**origin, Origin::Draw(pool, _) if pool.is_shared()),
            _ => self.children().into_iter().any(Self::is_shared),
        }
    }

    /// Whether its members are the faces that the sweep visits, and so come in order.
    pub fn is_ordered(&self) -> bool {
        match self {
            Self::Sets(_) => false,
            Self::Select(source, selection, _) => selection.keeps_values && source.is_ordered(),
            Self::Tallied(pool, _) => pool.is_ordered(),
            _ => true,
        }
    }

    pub fn tallied(self, score: Option<Score>) -> Self {
        if let Some(score) = score { Self::Tallied(Box::new(self), score) } else { self }
    }

    pub fn untallied(self) -> Self {
        if let Self::Tallied(pool, _) = self { *pool } else { self }
    }

    /// Its members in one throw, given those of some terms within it, which cover its sources.
    pub(super) fn members(&self, given: &[(&Self, Arc<Members>)], budget: &Budget) -> Result<Arc<Members>> {
        if let Some((_, members)) = given.iter().find(|(term, _)| std::ptr::eq(*term, self)) {
            return Ok(members.clone());
        }
        let inputs = self.children().into_iter().map(|child| child.members(given, budget));
        let inputs = inputs.collect::<Result<Vec<_>>>()?;
        let runs: Vec<_> = inputs.iter().flat_map(|input| input.runs()).collect();
        budget.spend(cost::OBJECT + cost::SORT * runs.len() as f64)?;
        let first = || inputs[0].runs().iter();
        let runs = match self {
            Self::Known(members) => return Ok(members.clone()),
            Self::Without(..) => {
                let less = |(value, count): &(Datum, u32)| {
                    (value.clone(), count.saturating_sub(inputs[1].count_of(value)))
                };
                first().map(less).collect()
            }
            Self::Sets(_) => first().map(|(_, size)| ((*size).into(), 1)).collect(),
            Self::Keep(_, keep, n) => {
                let ranks = keep.narrow(*n, 0..inputs[0].size());
                inputs[0]
                    .each()
                    .take(ranks.end as usize)
                    .skip(ranks.start as usize)
                    .map(|value| (value.clone(), 1))
                    .collect()
            }
            Self::Select(_, selection, _) => selection.members(&inputs[0], &inputs[1..], budget)?,
            _ => runs.into_iter().cloned().collect(),
        };
        Ok(Arc::new(Members::of_runs(runs)))
    }
}

/// A question about one pool, or for `Beats` two.
#[derive(Clone, PartialEq)]
pub struct Probe {
    pub pool: Term,
    pub other: Option<Term>,
    pub question: Question,
}

impl Probe {
    pub fn new(pool: Term, question: Question) -> Self {
        Self { pool, other: None, question }
    }

    pub fn terms_mut(&mut self) -> impl Iterator<Item = &mut Term> {
        [&mut self.pool].into_iter().chain(&mut self.other)
    }

    /// The same probe, put to the sizes of the only source's sets, if nothing else about that source matters.
    pub(super) fn about_set_sizes(&self) -> Option<Self> {
        if matches!(self.pool, Term::Thrown(_)) && self.question == Question::Matches {
            return Some(Self { question: Question::Highest(1), ..self.clone() });
        }
        let (mut probe, mut other_uses) = (self.clone(), 0);
        for term in probe.terms_mut() {
            term.visit(&mut |term| match term {
                Term::Sets(pool) if matches!(**pool, Term::Thrown(_)) => *term = (**pool).clone(),
                Term::Thrown(_) | Term::Known(_) => other_uses += 1,
                _ => {}
            });
        }
        (other_uses == 0).then_some(probe)
    }
}

/// What a member of this value becomes, if it is kept, given what is counted for it.
pub type Rule = dyn Fn(&Datum, &[u32], &Budget) -> Result<Option<Datum>>;
type ValueAndCounts = (Datum, Vec<u32>);

/// A filter and a map over a pool's members, in whichever language. Its rule must throw no dice.
pub struct Selection {
    rule: Box<Rule>,
    /// Whether it only filters.
    keeps_values: bool,
    /// For each pool that it counts: how a member of that must stand to the value at hand, to be counted.
    pub(super) relations: Vec<Relation>,
    known: RefCell<FxHashMap<ValueAndCounts, Option<Datum>>>,
}

impl PartialEq for Selection {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Selection {
    pub fn new(rule: Box<Rule>, keeps_values: bool, relations: Vec<Relation>) -> Self {
        Self { rule, keeps_values, relations, known: RefCell::default() }
    }

    pub fn member(&self, value: &Datum, counts: Vec<u32>, budget: &Budget) -> Result<Option<Datum>> {
        let key = (value.clone(), counts);
        if let Some(member) = self.known.borrow().get(&key) {
            return Ok(member.clone());
        }
        let member = (self.rule)(value, &key.1, budget)?;
        budget.spend(cost::OBJECT)?;
        Ok(self.known.borrow_mut().entry(key).or_insert(member).clone())
    }

    fn members(
        &self,
        source: &Members,
        counted: &[Arc<Members>],
        budget: &Budget,
    ) -> Result<Vec<(Datum, u32)>> {
        let mut runs = vec![];
        for (value, copies) in source.runs() {
            let mut counts = vec![];
            for (pool, relation) in counted.iter().zip(&self.relations) {
                budget.spend(cost::SORT * pool.runs().len() as f64)?;
                let count = Question::Count(Some((*relation, value.clone()))).answer(pool, None)?;
                counts.push(count.and_then(|count| count.as_whole()).unwrap_or(0) as u32);
            }
            runs.extend(self.member(value, counts, budget)?.map(|member| (member, *copies)));
        }
        Ok(runs)
    }
}
