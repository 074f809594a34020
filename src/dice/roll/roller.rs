//! The interpreter that throws dice.

use super::die::Fate;
use super::picker::{NoDice, Picker};
use super::pools::Thrown;
use super::record::Record;
use super::scope::Scope;
use crate::dice::program::{Ask, Binding, Expr, Kind, Node, Program, Rule};
use crate::message::{DiceFault, OddsFault};
use crate::odds::pool::{Evaluator, Order, Query, Question};
use crate::odds::value::{Datum, MAX_DICE, Members};
use crate::{Code, Result};
use std::sync::Arc;

/// Dice times the modifiers and functions that go through them. Keeps any roll well under a second.
const MAX_STEPS: usize = 20_000_000;
pub const MAX_ROUNDS: u32 = 100_000;
/// A limit that is met after this many rounds is the loop's fault.
const MANY_ROUNDS: u32 = 1_000;
pub(super) const STEPS_TO_SORT: usize = 4;

pub struct Roller<'a> {
    pub(super) picker: &'a mut dyn Picker,
    pub record: Record,
    pub(super) scope: Scope,
    /// The dice thrown so far, and the steps taken with them.
    pub thrown: u32,
    pub steps: usize,
    pub(super) max_dice: u32,
}

impl<'a> Roller<'a> {
    pub fn new(picker: &'a mut dyn Picker, record: Record) -> Self {
        Self { picker, record, scope: Scope::default(), thrown: 0, steps: 0, max_dice: MAX_DICE }
    }

    pub fn run(&mut self, program: &Program) -> Result<Datum> {
        self.scope.values.resize(program.slots, Datum::ZERO);
        self.value(&program.body)
    }

    /// The value of an expression that has no dice, and the steps that it took.
    pub fn evaluate(expr: &Expr, scope: &mut Scope) -> (Result<Datum>, usize) {
        let mut no_dice = NoDice;
        let mut roller =
            Roller { scope: std::mem::take(scope), ..Roller::new(&mut no_dice, Record::default()) };
        let value = roller.value(expr);
        *scope = roller.scope;
        (value, roller.steps)
    }

    pub(super) fn value(&mut self, expr: &Expr) -> Result<Datum> {
        self.steps += 1;
        match &expr.kind {
            Kind::Literal(value) => Ok(value.clone()),
            Kind::Name(name) => Ok(self.scope.values[name.slot].clone()),
            _ => self.compound(expr).map_err(|error| error.at(expr.span)),
        }
    }

    fn compound(&mut self, expr: &Expr) -> Result<Datum> {
        match &expr.kind {
            Kind::Unary(op, inner) => op.apply(&self.value(inner)?),
            Kind::Chain(first, rest) => {
                let first = self.value(first)?;
                rest.iter().try_fold(first, |left, (op, term)| op.apply(&left, &self.value(term)?))
            }
            Kind::Tuple(parts) => self.values(parts).map(|parts| Datum::Tuple(parts.into())),
            Kind::Ask(ask) => self.scope.answer_to(expr).unwrap_or_else(|| self.ask(ask)),
            _ if expr.ty.is_pool => self.members(expr).map(Datum::Pool),
            _ => self.within(expr, Self::value).unwrap_or_else(|| self.value(expr)),
        }
    }

    /// Rolls by `roll` the part of a label, declaration or choice that gives its result. Other kinds have no such part.
    pub(super) fn within<'e, T>(
        &mut self,
        expr: &'e Expr,
        roll: fn(&mut Self, &'e Expr) -> Result<T>,
    ) -> Option<Result<T>> {
        Some(match &expr.kind {
            Kind::Labelled(inner, label) => {
                let start = self.record.len();
                roll(self, inner).inspect(|_| self.record.label_from(start, label))
            }
            Kind::Define(_, body) | Kind::Call { body, .. } => roll(self, body),
            Kind::Let(binding, body) => self.bind(binding).and_then(|()| roll(self, body)),
            Kind::If(branches, otherwise) => {
                self.branch(branches, otherwise).and_then(|result| roll(self, result))
            }
            _ => return None,
        })
    }

    fn values(&mut self, exprs: &[Node]) -> Result<Vec<Datum>> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    pub(super) fn holds(&mut self, condition: &Expr) -> Result<bool> {
        self.value(condition)?.is_true().map_err(|error| error.at(condition.span))
    }

    fn branch<'e>(&mut self, branches: &'e [(Node, Node)], otherwise: &'e Node) -> Result<&'e Expr> {
        for (condition, result) in branches {
            if self.holds(condition)? {
                return Ok(result);
            }
        }
        Ok(otherwise)
    }

    fn bind(&mut self, binding: &Binding) -> Result<()> {
        let start = self.record.len();
        self.assign(binding, &binding.value)?;
        match &binding.rule {
            Rule::Once => Ok(()),
            Rule::Given(test) => {
                let mut start = start;
                self.repeat(OddsFault::GivenTooRare, test, |roller| {
                    if roller.holds(test)? {
                        return Ok(false);
                    }
                    let failed = std::mem::replace(&mut start, roller.record.len())..roller.record.len();
                    roller.record.mark(&failed, Fate::Rerolled);
                    roller.record.mark(&failed, Fate::Dropped);
                    roller.assign(binding, &binding.value).map(|()| true)
                })
            }
            Rule::While { test, step } => self.repeat(OddsFault::LoopTooLong, test, |roller| {
                let start = roller.record.len();
                let goes_on = roller.holds(test)?;
                if goes_on {
                    roller.assign(binding, step)?;
                }
                roller.record.end_round(start);
                Ok(goes_on)
            }),
        }
    }

    fn assign(&mut self, binding: &Binding, value: &Expr) -> Result<()> {
        let value = self.value(value)?;
        self.scope.assign(&binding.names, &value);
        Ok(())
    }

    /// Plays `round` until it says not to go on.
    fn repeat(
        &mut self,
        too_long: OddsFault,
        test: &Expr,
        mut round: impl FnMut(&mut Self) -> Result<bool>,
    ) -> Result<()> {
        for rounds in 0..=MAX_ROUNDS {
            match self.spend(1).and_then(|()| round(self)) {
                Ok(true) => {}
                Ok(false) => return Ok(()),
                Err(error) if error.code() == Code::Limit && rounds > MANY_ROUNDS => break,
                Err(error) => return Err(error),
            }
        }
        Err(too_long.at(test.span))
    }

    fn ask(&mut self, ask: &Ask) -> Result<Datum> {
        if ask.query == Query::Total && !matches!(ask.pool.kind, Kind::Name(_)) {
            return self.total_of(&ask.pool);
        }
        let pool = self.members(&ask.pool)?;
        let other = ask.other.as_ref().map(|other| self.members(other)).transpose()?;
        if let (Query::Total, Some(tally)) = (ask.query, pool.tally) {
            return Ok(tally.into());
        }
        self.spend(
            pool.runs().len() * ask.arguments.len().max(1)
                + other.as_ref().map_or(0, |other| other.runs().len()),
        )?;
        let arguments = self.values(&ask.arguments)?;
        for (argument, expr) in arguments.iter().zip(&ask.arguments) {
            ask.query.check_argument(argument).map_err(|error| error.at(expr.span))?;
        }
        let question = ask.query.question(&arguments, || ask.pool.ty.total());
        question.answer(&pool, other.as_deref())?.ok_or_else(|| OddsFault::RankPastPool.into())
    }

    /// Plain dice are added up as they are thrown, so that a million of them need no list.
    fn total_of(&mut self, pool: &Expr) -> Result<Datum> {
        let question = pool.ty.total();
        if let Kind::Dice(dice) = &pool.kind
            && let Some((_, faces)) = dice.plain()
        {
            let count = self.count(&dice.count)?;
            self.make_room(count)?;
            return self.fold(&question, count as usize, |roller, _| Ok(roller.new_die(faces)?.value));
        }
        let thrown = self.pool(pool)?;
        self.total(&thrown, &question)
    }

    pub(super) fn total(&mut self, thrown: &Thrown, question: &Question) -> Result<Datum> {
        if let Some(tally) = thrown.tally {
            return Ok(tally.into());
        }
        self.fold(question, thrown.members.len(), |_, place| Ok(thrown.members[place].value.clone()))
    }

    /// A total needs no sorting, which would be most of a plain roll's work.
    fn fold(
        &mut self,
        question: &Question,
        members: usize,
        member_at: impl Fn(&mut Self, usize) -> Result<Datum>,
    ) -> Result<Datum> {
        self.spend(members)?;
        let evaluator = Evaluator::new(question, Order::Shuffled, None);
        let mut progress = evaluator.start();
        for place in 0..members {
            evaluator.step(&mut progress, &member_at(self, place)?, [1, 0])?;
        }
        Ok(evaluator.finish(progress)?.unwrap_or(Datum::ZERO))
    }

    fn members(&mut self, pool: &Expr) -> Result<Arc<Members>> {
        if let Kind::Name(name) = &pool.kind
            && let Datum::Pool(members) = &self.scope.values[name.slot]
        {
            return Ok(members.clone());
        }
        self.sorted_pool(pool).map(Arc::new)
    }

    pub(super) fn spend(&mut self, steps: usize) -> Result<()> {
        self.steps = self.steps.saturating_add(steps);
        if self.steps > MAX_STEPS { Err(DiceFault::TooManySteps.into()) } else { Ok(()) }
    }
}
