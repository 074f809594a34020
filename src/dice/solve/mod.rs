//! The interpreter that works out exact odds.
//!
//! It follows one throw of the names at a time. What has no dice is left to the roller, and what does
//! not read every name is solved once for each throw of those that it does.

mod bindings;
mod bounds;
mod chain;
mod counter;
mod elimination;
mod loops;
mod pools;
mod questions;
mod survey;

pub use bounds::{Depth, Interval, Reach, bounds};

use crate::Result;
use crate::dice::program::{Expr, Kind, Node, Plan, Slot};
use crate::dice::roll::Scope;
use crate::message::OddsFault;
use crate::odds::sweep::{Term, evaluate};
use crate::odds::table::{Mixture, Odds, Shared};
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight, combine, cost};
use pools::Origin;
use questions::Questions;
use rustc_hash::FxHashMap;
use std::rc::Rc;

/// The most probability that cut-offs may leave out.
pub const MAX_OMITTED: f64 = 1e-12;
/// Each cut-off may leave out this share of that at first. That is enough unless there are very many, or they feed each other.
const FIRST_SHARE: f64 = 0.01;
/// A test that holds only further out than this is taken never to hold.
const LEAST_TOLERANCE: f64 = 1e-100;

pub fn solve<W: Weight>(
    plan: &Plan,
    most_omitted: f64,
    depth: &mut Depth,
    budget: &Budget,
) -> Result<Odds<W>> {
    let mut tolerance = most_omitted * FIRST_SHARE;
    loop {
        let mut solver = Solver::<W>::new(plan, tolerance, depth, budget);
        match solver.odds(&plan.body) {
            Ok(odds) if odds.omitted <= most_omitted => {
                drop(solver);
                return Ok(Rc::unwrap_or_clone(odds));
            }
            Ok(odds) => tolerance *= most_omitted / odds.omitted / 10.0,
            Err(_) if solver.was_cut_short && tolerance > LEAST_TOLERANCE => tolerance *= tolerance,
            Err(error) => return Err(error),
        }
    }
}

struct Solver<'a, W> {
    plan: &'a Plan,
    budget: &'a Budget<'a>,
    tolerance: f64,
    depth: &'a mut Depth,
    /// Whether a test failed for every outcome that was followed, while others were cut off.
    was_cut_short: bool,
    scope: Scope,
    /// How many names are in scope.
    names: usize,
    /// The odds of a node, by its `id` and the values of the names that it reads.
    known: FxHashMap<(usize, Vec<Datum>), Shared<W>>,
    /// The odds of a pool are odds of which term it is, by its index here.
    terms: Vec<Term>,
    origins: Vec<Rc<Origin<'a, W>>>,
    /// The named pools whose questions are being put. In `scope`, each holds the index of its term.
    unthrown: Vec<Slot>,
    /// For each `let` of a pool, by its `id`.
    questions: FxHashMap<usize, Option<Rc<Questions>>>,
}

type Next<'f, 'a, W> = dyn FnMut(&mut Solver<'a, W>, &[Datum]) -> Result<Shared<W>> + 'f;

impl<'a, W: Weight> Solver<'a, W> {
    fn new(plan: &'a Plan, tolerance: f64, depth: &'a mut Depth, budget: &'a Budget<'a>) -> Self {
        Self {
            plan,
            budget,
            tolerance,
            depth,
            was_cut_short: false,
            scope: Scope::new(plan.slots),
            names: 0,
            known: FxHashMap::default(),
            terms: vec![],
            origins: vec![],
            unthrown: vec![],
            questions: FxHashMap::default(),
        }
    }

    /// Whether the names settle its value.
    fn is_settled(&self, expr: &Expr) -> bool {
        !expr.ty.is_pool && !self.plan.facts.has_dice(expr)
    }

    fn evaluate(&mut self, expr: &Expr) -> Result<Datum> {
        evaluate(expr, &mut self.scope, self.budget)
    }

    fn odds(&mut self, expr: &Expr) -> Result<Shared<W>> {
        self.recalled_or_solved(expr).map_err(|error| error.at(expr.span))
    }

    fn recalled_or_solved(&mut self, expr: &Expr) -> Result<Shared<W>> {
        self.budget.spend(cost::NODE)?;
        if self.is_settled(expr) {
            return Ok(certain(self.evaluate(expr)?));
        }
        let reads = self.plan.facts.reads(expr);
        if reads.len() >= self.names && !self.plan.facts.is_shared(expr) {
            return self.solved(expr);
        }
        let key = (expr.id, reads.iter().map(|&slot| self.scope.values[slot].clone()).collect::<Vec<_>>());
        self.budget.spend(key.1.iter().map(cost::outcome).sum())?;
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let odds = self.solved(expr)?;
        self.budget.spend(cost::OBJECT)?;
        self.known.insert(key, odds.clone());
        Ok(odds)
    }

    fn solved(&mut self, expr: &Expr) -> Result<Shared<W>> {
        let budget = self.budget;
        match &expr.kind {
            Kind::Unary(op, inner) => self.odds(inner)?.map(budget, |value| op.apply(value)).map(Rc::new),
            Kind::Chain(first, rest) => {
                let mut left = self.odds(first)?;
                for (op, term) in rest {
                    left = Rc::new(combine(*op, &left, &*self.odds(term)?, budget)?);
                }
                Ok(left)
            }
            Kind::Tuple(parts) => Odds::product(&self.each_of(parts)?, budget).map(Rc::new),
            Kind::If(branches, otherwise) => self.choice(branches, otherwise),
            Kind::Let(binding, body) => self.binding(expr, binding, body),
            Kind::Ask(ask) => match self.scope.answer_to(expr) {
                Some(answer) => answer.map(certain),
                None => self.ask(ask),
            },
            _ => self.pool(expr),
        }
    }

    fn each_of<'e>(&mut self, exprs: impl IntoIterator<Item = &'e Node>) -> Result<Vec<Shared<W>>> {
        exprs.into_iter().map(|expr| self.odds(expr)).collect()
    }

    /// Throws the expressions, and then whatever `next` gives for their values.
    fn after<'e>(
        &mut self,
        exprs: impl IntoIterator<Item = &'e Node>,
        next: &mut Next<'_, 'a, W>,
    ) -> Result<Shared<W>> {
        let throws = self.each_of(exprs)?;
        // Whatever comes next sets up a pool or a sweep.
        self.budget
            .check(throws.iter().map(|throw| throw.weights.len() as f64).product::<f64>() * cost::POOL)?;
        Odds::product(&throws, self.budget)?.then(self.budget, &mut |values| next(self, values.parts()))
    }

    /// The odds of a condition's being 0 or 1.
    fn truth(&mut self, condition: &Expr) -> Result<Odds<W>> {
        let as_truth =
            |value: &Datum| value.is_true().map(Datum::from).map_err(|error| error.at(condition.span));
        if self.is_settled(condition) {
            return as_truth(&self.evaluate(condition)?).map(Odds::certain);
        }
        self.odds(condition)?.map(self.budget, as_truth)
    }

    /// Only a branch that can be reached is worked out, since the others may hold faults.
    fn choice(&mut self, branches: &[(Node, Node)], otherwise: &Node) -> Result<Shared<W>> {
        let mut uncertain = vec![];
        let mut last = otherwise;
        for (condition, result) in branches {
            let truth = self.truth(condition)?;
            let always_holds = truth.weights[0].0 != Datum::ZERO;
            if truth.as_certain().is_none() {
                uncertain.push((truth, result));
            }
            if always_holds {
                last = result;
                break;
            }
        }
        let mut later = self.odds(last)?;
        for (truth, result) in uncertain.into_iter().rev() {
            let mut mixture = Mixture::new(self.budget, truth.omitted);
            for (holds, weight) in &truth.weights {
                let part = if *holds == Datum::ZERO { later.clone() } else { self.odds(result)? };
                mixture.add(weight, &truth.total, &part)?;
            }
            later = Rc::new(mixture.finish());
        }
        Ok(later)
    }

    /// What `Odds::given` found, or else the `fault` of a test that never holds.
    fn conditioned(&mut self, odds: &Odds<W>, given: Option<Odds<W>>, fault: OddsFault) -> Result<Odds<W>> {
        self.was_cut_short |= given.is_none() && odds.omitted > 0.0;
        given.ok_or_else(|| fault.into())
    }
}

fn certain<W: Weight>(outcome: Datum) -> Shared<W> {
    Rc::new(Odds::certain(outcome))
}

/// An index as an outcome.
fn numbered(index: usize) -> Datum {
    (index as u32).into()
}

fn index_of(outcome: &Datum) -> usize {
    outcome.as_whole().expect("an index is a whole number") as usize
}
