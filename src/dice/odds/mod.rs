//! The interpreter that works out exact odds. It reads the same tree as the roller.

mod budget;
mod combine;
mod die;
mod keep;
mod keep_plain;
mod layouts;
mod pools;
mod sums;
mod sweep;
mod table;
mod weight;

pub use budget::Budget;
pub use combine::{combine, versus};
pub use sums::repeated;
pub use table::Odds;
pub use weight::{Weight, Wide};

use super::faces::Faces;
use super::pool::{Query, past_the_pool};
use super::scalar::Scalar;
use super::syntax::{Expr, Kind, Program};
use crate::Result;
use std::collections::HashMap;
use std::rc::Rc;
use table::Mixture;

/// The most probability that explosions may leave out.
const MAX_OMITTED: f64 = 1e-12;

pub fn solve<W: Weight>(program: &Program, budget: &Budget) -> Result<Odds<W>> {
    // Each pool may lose this much. That is enough unless there are very many, or they feed each other.
    let mut tolerance = MAX_OMITTED / 100.0;
    loop {
        let mut solver =
            Solver { program, budget, tolerance, bound: vec![], names_read: 0, known: HashMap::new() };
        let odds = solver.bindings().map_err(|error| error.at(program.span))?;
        if odds.lost <= MAX_OMITTED {
            drop(solver);
            return Ok(Rc::unwrap_or_clone(odds));
        }
        tolerance *= MAX_OMITTED / odds.lost / 10.0;
    }
}

/// The sum of `count` unmodified dice.
pub fn sum_of<W: Weight>(count: u32, faces: &Faces, budget: &Budget) -> Result<Odds<W>> {
    repeated(&die::Kit::new(faces, 0.0, budget)?.fresh, count, 0.0, budget)
}

struct Solver<'a, W> {
    program: &'a Program,
    budget: &'a Budget<'a>,
    tolerance: f64,
    /// For each name, the answers to its queries in the throw being followed.
    bound: Vec<Vec<Scalar>>,
    names_read: usize,
    /// Expressions that use no name, which every throw of the names would otherwise work out afresh.
    known: HashMap<*const Expr, Rc<Odds<W>>>,
}

impl<'a, W: Weight> Solver<'a, W> {
    /// Follows every throw of the next name, and at last the body.
    fn bindings(&mut self) -> Result<Rc<Odds<W>>> {
        let (program, budget) = (self.program, self.budget);
        let Some(binding) = program.bindings.get(self.bound.len()) else {
            return self.odds(&program.body);
        };
        let throws = match (binding.value.as_pool(), binding.queries.as_slice()) {
            // Unused, but its faults still count.
            (_, []) => self.odds(&binding.value)?.map(budget, |_| Ok(vec![]))?,
            (None, _) | (_, [Query::Total]) => {
                self.odds(&binding.value)?.map(budget, |&value| Ok(vec![value]))?
            }
            (Some(pool), &[query]) if query != Query::Dice => {
                self.single(pool, query)?.map(budget, |&a| Ok(vec![a]))?
            }
            (Some(pool), queries) => self.joint(pool, queries)?,
        };
        let odds = throws.then(budget, |answers| {
            self.bound.push(answers.clone());
            let odds = self.bindings();
            self.bound.pop();
            odds
        });
        odds.map(Rc::new)
    }

    fn odds(&mut self, expr: &'a Expr) -> Result<Rc<Odds<W>>> {
        self.budget.spend(150.0)?;
        if let Some(known) = self.known.get(&std::ptr::from_ref(expr)) {
            return Ok(known.clone());
        }
        let names_read = self.names_read;
        let odds = self.evaluate(expr).map_err(|error| error.at(expr.span))?;
        if !self.bound.is_empty() && self.names_read == names_read {
            self.known.insert(expr, odds.clone());
        }
        Ok(odds)
    }

    fn evaluate(&mut self, expr: &'a Expr) -> Result<Rc<Odds<W>>> {
        let budget = self.budget;
        let odds = match &expr.kind {
            Kind::Literal(value) => Odds::certain(*value),
            Kind::Name(binding) => Odds::certain(self.recall(*binding, Query::Total)?),
            Kind::Brackets(inner) | Kind::Labelled(inner, _) => return self.odds(inner),
            Kind::Unary(op, inner) => self.odds(inner)?.map(budget, |&value| op.apply(value))?,
            Kind::Chain(first, rest) => {
                let first = self.odds(first)?;
                return rest.iter().try_fold(first, |left, (op, term)| {
                    combine(*op, &left, &*self.odds(term)?, budget).map(Rc::new)
                });
            }
            Kind::If(branches, otherwise) => return self.choice(branches, otherwise),
            Kind::Pool(pool) => self.single(pool, Query::Total)?,
            Kind::Ask { query, subject, rolled_rank: None } => self.ask(subject, *query)?,
            Kind::Ask { query, subject, rolled_rank: Some(rank) } => self.odds(rank)?.then(budget, |&n| {
                self.ask(subject, query.with_rank(n).map_err(|error| error.at(rank.span))?)
            })?,
        };
        Ok(Rc::new(odds))
    }

    /// Only a branch that can be reached is worked out, since the others may hold faults.
    fn choice(&mut self, branches: &'a [(Expr, Expr)], otherwise: &'a Expr) -> Result<Rc<Odds<W>>> {
        let mut open = vec![];
        let mut result = otherwise;
        for (condition, branch) in branches {
            let truth = self.odds(condition)?.map(self.budget, |value| Ok(Scalar::from(value.is_true()?)));
            let truth = truth.map_err(|error| error.at(condition.span))?;
            let is_certain = truth.weights[0].0 == Scalar::ONE;
            if truth.weights.len() > 1 || truth.lost > 0.0 {
                open.push((truth, branch));
            }
            if is_certain {
                result = branch;
                break;
            }
        }
        open.into_iter().try_rfold(self.odds(result)?, |later, (truth, branch)| {
            let mut mixture = Mixture::new(self.budget, truth.lost);
            for (holds, weight) in &truth.weights {
                let part = if *holds == Scalar::ONE { self.odds(branch)? } else { later.clone() };
                mixture.add(weight, &truth.total, &part)?;
            }
            Ok(Rc::new(mixture.finish()))
        })
    }

    fn ask(&mut self, subject: &'a Expr, query: Query) -> Result<Odds<W>> {
        let answers = match &subject.inner().kind {
            Kind::Name(binding) => Odds::certain(self.recall(*binding, query)?),
            Kind::Pool(pool) => self.single(pool, query)?,
            _ => unreachable!("the parser lets only pools be asked about"),
        };
        if answers.weights.last().is_some_and(|(answer, _)| *answer == sweep::missing()) {
            return Err(past_the_pool());
        }
        Ok(answers)
    }

    fn recall(&mut self, binding: usize, query: Query) -> Result<Scalar> {
        self.names_read += 1;
        let (queries, answers) = (&self.program.bindings[binding].queries, &self.bound[binding]);
        self.budget.spend(5.0 * answers.len() as f64)?;
        match queries.iter().position(|asked| *asked == query) {
            Some(index) => Ok(answers[index]),
            None => query.answer(&answers[queries.len()..]),
        }
    }
}
