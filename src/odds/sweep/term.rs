//! Pools with no names or choices left in them, and the questions put to them.

use crate::Result;
use crate::dice::program::{Each, Expr, Kind};
use crate::dice::roll::{Roller, Scope};
use crate::odds::pool::{Keep, Question, Tallies};
use crate::odds::value::{Datum, Number, Relation};
use crate::odds::{Budget, cost};
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Clone, PartialEq)]
pub enum Term {
    /// One of the solver's origins, thrown afresh wherever this stands.
    Fresh(usize),
    /// One of a sweep's sources: the same throw wherever this stands.
    Thrown(usize),
    Union(Vec<Term>),
    Without(Box<Term>, Box<Term>),
    Sets(Box<Term>),
    Keep(Box<Term>, Keep, u32),
    /// A comprehension without dice of its own, with the pools that it counts.
    Select(Box<Term>, Rc<Selection>, Vec<Term>),
    Tallied(Box<Term>, Score),
}

/// What stands for a pool's total, where it has tallies.
#[derive(Clone, PartialEq)]
pub enum Score {
    Counted(Tallies),
    /// The pool was thrown and counted earlier.
    Known(Number),
}

impl Term {
    pub fn children_mut(&mut self) -> Vec<&mut Self> {
        match self {
            Self::Fresh(_) | Self::Thrown(_) => vec![],
            Self::Union(parts) => parts.iter_mut().collect(),
            Self::Without(pool, other) => vec![pool, other],
            Self::Sets(pool) | Self::Keep(pool, ..) | Self::Tallied(pool, _) => vec![pool],
            Self::Select(source, _, counted) => [&mut **source].into_iter().chain(counted).collect(),
        }
    }

    /// Makes each fresh throw a source, and lists the origins of the sources in `origins`.
    pub fn throw(&mut self, origins: &mut Vec<usize>) {
        if let Self::Fresh(origin) = *self {
            *self = Self::Thrown(origins.len());
            origins.push(origin);
        }
        for child in self.children_mut() {
            child.throw(origins);
        }
    }

    /// Whether it reads a throw that other terms may read too.
    pub fn is_shared(&mut self) -> bool {
        matches!(self, Self::Thrown(_)) || self.children_mut().into_iter().any(Self::is_shared)
    }

    /// Whether its members are the faces that the sweep visits, and so come in order.
    pub fn is_ordered(&self) -> bool {
        match self {
            Self::Sets(_) => false,
            Self::Select(source, selection, _) => selection.keeps_values() && source.is_ordered(),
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

    /// Reads `sets(p)` as the source itself. It is false if anything else reads `p`.
    fn skip_sets(&mut self) -> bool {
        match self {
            Self::Thrown(_) => false,
            Self::Sets(pool) if matches!(**pool, Self::Thrown(_)) => {
                *self = (**pool).clone();
                true
            }
            _ => self.children_mut().into_iter().all(Self::skip_sets),
        }
    }
}

#[derive(Clone, PartialEq)]
pub struct Probe {
    pub pool: Term,
    pub other: Option<Term>,
    pub question: Question,
}

impl Probe {
    pub fn throw(&mut self, origins: &mut Vec<usize>) {
        for term in [&mut self.pool].into_iter().chain(&mut self.other) {
            term.throw(origins);
        }
    }

    /// The same probe, put to the sizes of the only source's sets, if nothing else about that source matters.
    pub fn about_set_sizes(&self) -> Option<Self> {
        let mut probe = self.clone();
        if matches!(probe.pool, Term::Thrown(_)) && probe.question == Question::Matches {
            return Some(Self { question: Question::Highest(1), ..probe });
        }
        let is_about_sets = probe.pool.skip_sets() && probe.other.as_mut().is_none_or(Term::skip_sets);
        is_about_sets.then_some(probe)
    }
}

type ValueAndCounts = (Datum, Vec<u32>);

/// A comprehension's filter and body, with the values that the names in them had.
pub struct Selection {
    each: Each,
    /// The `id` of each `count(pool, v)` in it that the sweep answers, and its relation.
    pub counts: Vec<(usize, Relation)>,
    scope: RefCell<Scope>,
    known: RefCell<FxHashMap<ValueAndCounts, Option<Datum>>>,
}

impl PartialEq for Selection {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Selection {
    pub fn new(each: &Each, counts: Vec<(usize, Relation)>, scope: Scope) -> Self {
        Self { each: each.clone(), counts, scope: RefCell::new(scope), known: RefCell::default() }
    }

    pub fn keeps_values(&self) -> bool {
        matches!(&self.each.body.as_written().kind, Kind::Name(name) if name.slot == self.each.name.slot)
    }

    /// What a member of this `value` becomes, if it passes the filter.
    pub fn member(&self, value: &Datum, counts: Vec<u32>, budget: &Budget) -> Result<Option<Datum>> {
        let key = (value.clone(), counts);
        if let Some(member) = self.known.borrow().get(&key) {
            return Ok(member.clone());
        }
        let scope = &mut *self.scope.borrow_mut();
        let outer = scope.answers.len();
        scope.values[self.each.name.slot] = value.clone();
        scope
            .answers
            .extend(self.counts.iter().zip(&key.1).map(|((id, _), count)| (*id, Some((*count).into()))));
        let member = self.evaluate(scope, budget);
        scope.answers.truncate(outer);
        budget.spend(cost::OBJECT)?;
        Ok(self.known.borrow_mut().entry(key).or_insert(member?).clone())
    }

    fn evaluate(&self, scope: &mut Scope, budget: &Budget) -> Result<Option<Datum>> {
        if let Some(filter) = &self.each.filter
            && !evaluate(filter, scope, budget)?.is_true().map_err(|error| error.at(filter.span))?
        {
            return Ok(None);
        }
        evaluate(&self.each.body, scope, budget).map(Some)
    }
}

/// The value of an expression without dice, paid for.
pub fn evaluate(expr: &Expr, scope: &mut Scope, budget: &Budget) -> Result<Datum> {
    let (value, steps) = Roller::evaluate(expr, scope);
    budget.spend(cost::ROLLER_STEP * (1 + steps) as f64)?;
    value
}
