//! The interpreter that works out exact odds.
//!
//! It follows one throw of the names at a time. What has no dice is left to the roller, and what does
//! not read every name is solved once for each throw of those that it does.

mod asking;
mod bindings;
mod bounds;
mod chain;
mod comprehensions;
mod counter;
mod elimination;
mod gains;
mod levels;
mod loops;
mod pace;
mod pools;
mod questions;
mod spread;
mod survey;

pub use bounds::{Depth, Horizon, Interval, bounds};

use crate::Result;
use crate::dice::program::{Expr, Kind, Node, Plan, Slot};
use crate::dice::roll::{Roller, Scope};
use crate::message::{Fault, OddsFault};
use crate::odds::cases::{Case, Cases};
use crate::odds::dice_pool::DicePool;
use crate::odds::sweep::Term;
use crate::odds::table::{Odds, Shared, omitted_through};
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight, combine, cost};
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
    known: FxHashMap<Key, Shared<W>>,
    known_pools: FxHashMap<Key, Cases<Term, W>>,
    /// Every pool of dice so far, by the place that a term's `Origin` gives.
    dice: Vec<Rc<DicePool<'a, W>>>,
    /// The named pools whose questions are being put, with those questions.
    unthrown: Vec<(Slot, Term, Rc<Questions>)>,
    /// For each `let` of a pool, by its `id`.
    questions: FxHashMap<usize, Option<Rc<Questions>>>,
}

/// A node's `id`, and the values of the names that it reads.
type Key = (usize, Vec<Datum>);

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
            known_pools: FxHashMap::default(),
            dice: vec![],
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

    /// The odds of an expression that is no pool.
    fn odds(&mut self, expr: &Expr) -> Result<Shared<W>> {
        self.recalled_or_solved(expr).map_err(|error| error.at(expr.span))
    }

    fn recalled_or_solved(&mut self, expr: &Expr) -> Result<Shared<W>> {
        self.budget.spend(cost::NODE)?;
        if self.is_settled(expr) {
            match self.evaluate(expr) {
                // Its chain can tell a loop that never ends from one that is only long.
                Err(error)
                    if *error.fault() == Fault::Odds(OddsFault::LoopTooLong)
                        && matches!(expr.kind, Kind::Let(..)) => {}
                value => return value.map(certain),
            }
        }
        let Some(key) = self.key(expr)? else { return self.solved(expr) };
        if let Some(known) = self.known.get(&key) {
            return Ok(known.clone());
        }
        let odds = self.solved(expr)?;
        self.budget.spend(cost::OBJECT)?;
        self.known.insert(key, odds.clone());
        Ok(odds)
    }

    /// Under which to remember a node, if it may be met again with the same values of its names.
    fn key(&self, expr: &Expr) -> Result<Option<Key>> {
        let reads = self.plan.facts.reads(expr);
        if (reads.len() >= self.names && !self.plan.facts.is_shared(expr)) || self.reads_unthrown(expr) {
            return Ok(None);
        }
        let values: Vec<_> = reads.iter().map(|&slot| self.scope.values[slot].clone()).collect();
        self.budget.spend(values.iter().map(cost::outcome).sum())?;
        Ok(Some((expr.id, values)))
    }

    fn reads_unthrown(&self, expr: &Expr) -> bool {
        self.unthrown.iter().any(|(slot, ..)| self.plan.facts.reads(expr).contains(slot))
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
            Kind::Tuple(parts) => {
                let parts = parts.iter().map(|part| self.odds(part)).collect::<Result<Vec<_>>>()?;
                Odds::product(&parts, budget).map(Rc::new)
            }
            Kind::If(branches, otherwise) => {
                self.choice(branches, otherwise)?.then(budget, &mut |result| self.odds(result))
            }
            Kind::Let(binding, body) => self.binding(expr, binding, body),
            Kind::Ask(ask) => match self.scope.answer_to(expr) {
                Some(answer) => answer.map(certain),
                None => self.ask(ask),
            },
            _ => self.evaluate(expr).map(certain),
        }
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

    /// Which branch is taken. Only a condition that can be reached is worked out, since the others may hold faults.
    fn choice<'e>(
        &mut self,
        branches: &'e [(Node, Node)],
        otherwise: &'e Node,
    ) -> Result<Cases<&'e Node, W>> {
        let mut taken = Cases { cases: vec![], omitted: 0.0 };
        let (mut reached, mut out_of) = (W::of(1), W::of(1));
        for (condition, result) in branches {
            let truth = self.truth(condition)?;
            self.budget.spend(4.0 * W::cost(out_of.bits(), truth.total.bits()))?;
            taken.omitted += omitted_through(reached.share_of(&out_of), truth.omitted);
            out_of = out_of.times(&truth.total);
            let weight_of = |holds: bool| {
                truth
                    .weights
                    .iter()
                    .find(|(value, _)| *value == holds.into())
                    .map(|(_, weight)| weight.times(&reached))
            };
            taken.cases.extend(weight_of(true).map(|weight| Case {
                what: result,
                weight,
                out_of: out_of.clone(),
            }));
            let Some(failing) = weight_of(false) else { return Ok(taken) };
            reached = failing;
        }
        taken.cases.push(Case { what: otherwise, weight: reached, out_of });
        Ok(taken)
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

/// The value of an expression without dice, paid for.
fn evaluate(expr: &Expr, scope: &mut Scope, budget: &Budget) -> Result<Datum> {
    let (value, steps) = Roller::evaluate(expr, scope);
    budget.spend(cost::ROLLER_STEP * (1 + steps) as f64)?;
    value
}
