//! Bounds on what a program can give, by abstract interpretation over intervals.
//!
//! The odds stop at a cut-off, and these tell what may lie past it. They may be too wide, but never too narrow.

mod interval;
mod loops;
mod pools;

pub use interval::Interval;

use crate::dice::program::{Expr, Kind, Name, Node, Plan, Rule};
use crate::odds::value::{Op, Unary};

/// After this many nodes, whatever is left is taken to be unbounded.
const MOST_NODES: usize = 2_000_000;
/// A loop that has been followed this far is taken to keep its pace.
const TRUSTED_ROUNDS: f64 = 64.0;

/// How far the odds followed what has no end.
#[derive(Default)]
pub struct Depth {
    /// The most extra throws of one die.
    explosions: Option<f64>,
    /// Each loop's most rounds, by the `id` of its test.
    rounds: Vec<(usize, f64)>,
    /// The ids of those that may slow down past the cut-off.
    unsteady: Vec<usize>,
}

impl Depth {
    pub fn note_explosions(&mut self, throws: f64) {
        self.explosions = Some(self.explosions.map_or(throws, |most| most.max(throws)));
    }

    pub fn note_rounds(&mut self, test: &Expr, rounds: f64) {
        match self.rounds.iter_mut().find(|(id, _)| *id == test.id) {
            Some((_, most)) => *most = most.max(rounds),
            None => self.rounds.push((test.id, rounds)),
        }
    }

    pub fn note_unsteady(&mut self, test: &Expr) {
        if !self.unsteady.contains(&test.id) {
            self.unsteady.push(test.id);
        }
    }

    pub fn has_many_rounds(&self, test: &Expr) -> bool {
        self.rounds_of(test) >= Some(TRUSTED_ROUNDS)
    }

    /// A loop's rounds, if they tell how fast its chance of going on falls.
    fn telling_rounds_of(&self, test: &Expr) -> Option<f64> {
        self.rounds_of(test).filter(|_| self.has_many_rounds(test) || !self.unsteady.contains(&test.id))
    }

    fn rounds_of(&self, test: &Expr) -> Option<f64> {
        self.rounds.iter().find(|(id, _)| *id == test.id).map(|(_, rounds)| *rounds)
    }
}

/// How many of a roll's throws the bounds must hold for.
#[derive(Clone, Copy, PartialEq)]
pub enum Horizon {
    Every,
    /// Those that go on at most this many times as long as the odds followed them.
    Depths(f64),
}

/// The bounds of each part of the program's result.
pub fn bounds(plan: &Plan, depth: &Depth, horizon: Horizon) -> Vec<Interval> {
    let names = vec![Bounds::default(); plan.slots];
    Analysis { plan, depth, horizon, names, nodes: 0 }.of(&plan.body).parts
}

#[derive(Clone, Default, PartialEq)]
struct Bounds {
    /// Of the value, which for a pool is its total.
    parts: Vec<Interval>,
    /// For a pool: its size, and then each part of a member.
    pool: Vec<Interval>,
}

fn zip(a: &[Interval], b: &[Interval], both: impl Fn(Interval, Interval) -> Interval) -> Vec<Interval> {
    a.iter().zip(b).map(|(a, b)| both(*a, *b)).collect()
}

impl Bounds {
    fn of_parts(parts: Vec<Interval>) -> Self {
        Self { parts, pool: vec![] }
    }

    fn number(interval: Interval) -> Self {
        Self::of_parts(vec![interval])
    }

    fn merged(&self, other: &Self, both: fn(Interval, Interval) -> Interval) -> Self {
        Self { parts: zip(&self.parts, &other.parts, both), pool: zip(&self.pool, &other.pool, both) }
    }
}

/// The bounds of what may be either. Absent bounds stand for what cannot happen.
fn either(a: Option<Bounds>, b: Option<Bounds>) -> Option<Bounds> {
    a.into_iter().chain(b).reduce(|a, b| a.merged(&b, Interval::join))
}

struct Analysis<'a> {
    plan: &'a Plan,
    depth: &'a Depth,
    horizon: Horizon,
    /// By slot.
    names: Vec<Bounds>,
    nodes: usize,
}

impl Analysis<'_> {
    /// How often something may repeat that the odds followed this many times, if at all.
    fn most_repeats(&self, followed: Option<f64>) -> f64 {
        match (self.horizon, followed) {
            (Horizon::Depths(multiple), Some(times)) => (times * multiple).ceil() + 1.0,
            _ => f64::INFINITY,
        }
    }

    fn of(&mut self, expr: &Expr) -> Bounds {
        self.nodes += 1;
        let bounds = if self.nodes > MOST_NODES { None } else { self.if_possible(expr) };
        bounds.unwrap_or_else(|| {
            let parts = vec![Interval::ANY; expr.ty.parts];
            Bounds::of_pool(Interval::whole(0.0, f64::INFINITY), &parts).with_total(parts)
        })
    }

    fn number(&mut self, expr: &Expr) -> Interval {
        self.of(expr).parts[0]
    }

    fn if_possible(&mut self, expr: &Expr) -> Option<Bounds> {
        Some(match &expr.kind {
            Kind::Literal(value) => Bounds::of_parts(value.parts().iter().map(Interval::of).collect()),
            Kind::Name(name) => self.names[name.slot].clone(),
            Kind::Unary(op, inner) => {
                Bounds::of_parts(self.of(inner).parts.iter().map(|part| part.unary(*op)).collect())
            }
            Kind::Chain(first, rest) => rest.iter().fold(self.of(first), |left, (op, term)| {
                let right = self.of(term);
                match op {
                    Op::Compare(_) if left.parts.len() > 1 => Bounds::number(Interval::whole(0.0, 1.0)),
                    _ => Bounds::of_parts(zip(&left.parts, &right.parts, |a, b| a.apply(*op, b))),
                }
            }),
            Kind::Tuple(parts) => Bounds::of_parts(parts.iter().map(|part| self.number(part)).collect()),
            Kind::If(branches, otherwise) => self.choice(branches, otherwise)?,
            Kind::Let(binding, body) => {
                let value = self.of(&binding.value);
                let value = match &binding.rule {
                    Rule::Once => value,
                    Rule::Given(test) => self.where_test_is(true, test, &binding.names, &value)?,
                    Rule::While { test, step } => self.looped(binding, test, step, value)?,
                };
                self.assign(&binding.names, &value);
                self.of(body)
            }
            Kind::Ask(ask) => self.ask(ask),
            _ => self.pool(expr)?,
        })
    }

    fn assign(&mut self, names: &[Name], value: &Bounds) {
        for (place, name) in names.iter().enumerate() {
            self.names[name.slot] =
                if names.len() == 1 { value.clone() } else { Bounds::number(value.parts[place]) };
        }
    }

    /// Does `work`, and then forgets what it assumed of the names that `test` reads.
    fn supposing<T>(&mut self, tests: &[&Expr], work: impl FnOnce(&mut Self) -> T) -> T {
        let slots = tests.iter().flat_map(|test| self.plan.facts.reads(test));
        let before: Vec<_> = slots.map(|&slot| (slot, self.names[slot].clone())).collect();
        let result = work(self);
        for (slot, bounds) in before {
            self.names[slot] = bounds;
        }
        result
    }

    fn choice(&mut self, branches: &[(Node, Node)], otherwise: &Expr) -> Option<Bounds> {
        let conditions: Vec<_> = branches.iter().map(|(condition, _)| &**condition).collect();
        self.supposing(&conditions, |this| {
            let mut any = None;
            for (condition, result) in branches {
                let taken = this
                    .supposing(&[condition], |this| this.assume(condition, true).then(|| this.of(result)));
                any = either(any, taken);
                if !this.assume(condition, false) {
                    return any;
                }
            }
            either(any, Some(this.of(otherwise)))
        })
    }

    /// What `names` hold of `value` where the test has this `truth`, if it can.
    fn where_test_is(&mut self, truth: bool, test: &Expr, names: &[Name], value: &Bounds) -> Option<Bounds> {
        self.assign(names, value);
        self.supposing(&[test], |this| {
            this.assume(test, truth).then(|| match names {
                [name] => this.names[name.slot].clone(),
                _ => Bounds::of_parts(names.iter().map(|name| this.names[name.slot].parts[0]).collect()),
            })
        })
    }

    /// Narrows the names to where the test has this `truth`. It is false if that is nowhere.
    fn assume(&mut self, test: &Expr, truth: bool) -> bool {
        let binds_all = if truth { Op::And } else { Op::Or };
        match &test.kind {
            Kind::Unary(Unary::Not, inner) => self.assume(inner, !truth),
            Kind::Chain(first, rest) if rest.iter().all(|(op, _)| *op == binds_all) => {
                self.assume(first, truth) && rest.iter().all(|(_, term)| self.assume(term, truth))
            }
            Kind::Chain(left, rest) if left.ty.parts == 1 => {
                let ([(Op::Compare(relation), right)], Kind::Name(name)) =
                    (&rest[..], &left.as_written().kind)
                else {
                    return self.number(test).can_be(truth);
                };
                let (relation, right) =
                    (if truth { *relation } else { relation.negated() }, self.number(right));
                let value = &mut self.names[name.slot].parts[0];
                value.such_that(relation, right).map(|narrowed| *value = narrowed).is_some()
            }
            _ => self.number(test).can_be(truth),
        }
    }
}
