//! `let` and `given`: follows each throw of the names through what uses them.

use super::questions::Questions;
use super::{Solver, certain};
use crate::dice::program::{Binding, Expr, Name, Node, Rule};
use crate::message::OddsFault;
use crate::odds::Weight;
use crate::odds::table::{Odds, Shared, is_nothing, nothing};
use crate::odds::value::Datum;
use crate::{Code, Result};
use std::rc::Rc;

/// What the outcome of a throw tells.
#[derive(Clone, Copy)]
pub enum Meaning<'e> {
    ValueOf(&'e [Name]),
    /// No more about named pools than what is asked of them.
    AnswersTo(&'e Questions),
}

impl<W: Weight> Solver<'_, W> {
    pub(super) fn binding(&mut self, expr: &Expr, binding: &Binding, body: &Node) -> Result<Shared<W>> {
        if let Some(questions) = self.questions_in(expr, binding, body) {
            match self.survey_named(&questions) {
                Ok(Some(answers)) => {
                    return self.follow(
                        answers,
                        Meaning::AnswersTo(&questions),
                        &binding.rule,
                        &questions.body,
                    );
                }
                Err(error) if error.code() == Code::Budget => return Err(error),
                // A fault may lie in a question that is never reached. Only the members themselves can tell.
                Ok(None) | Err(_) => {}
            }
        }
        let values = match &binding.rule {
            Rule::While { test, step } => self.looped(binding, test, step)?,
            _ => self.values(&binding.value)?,
        };
        self.follow(values, Meaning::ValueOf(&binding.names), &binding.rule, body)
    }

    fn questions_in(&mut self, expr: &Expr, binding: &Binding, body: &Node) -> Option<Rc<Questions>> {
        if !binding.value.ty.is_pool {
            return None;
        }
        let find = || Questions::find(&self.plan.facts, expr, binding, body).map(Rc::new);
        self.questions.entry(expr.id).or_insert_with(find).clone()
    }

    fn follow(
        &mut self,
        mut throws: Shared<W>,
        meaning: Meaning,
        rule: &Rule,
        body: &Expr,
    ) -> Result<Shared<W>> {
        if let Rule::Given(test) = rule {
            throws = Rc::new(self.given(&throws, meaning, test).map_err(|error| error.at(test.span))?);
        }
        if self.is_settled(body) {
            return throws
                .map(self.budget, |throw| self.supposing(meaning, throw, |solver| solver.evaluate(body)))
                .map(Rc::new);
        }
        throws.then(self.budget, &mut |throw| self.supposing(meaning, throw, |solver| solver.odds(body)))
    }

    fn given(&mut self, throws: &Odds<W>, meaning: Meaning, test: &Expr) -> Result<Odds<W>> {
        let budget = self.budget;
        if self.is_settled(test) {
            let passed = throws.given(budget, |throw| {
                self.supposing(meaning, throw, |solver| solver.evaluate(test)?.is_true())
            })?;
            return self.conditioned(throws, passed, OddsFault::GivenCannotHold);
        }
        let tested = throws.then(budget, &mut |throw| {
            let truth = self.supposing(meaning, throw, |solver| solver.truth(test))?;
            truth.then(budget, &mut |holds| {
                Ok(certain(if holds.is_true()? { throw.clone() } else { nothing() }))
            })
        })?;
        let passed = tested.given(budget, |throw| Ok(!is_nothing(throw)))?;
        self.conditioned(&tested, passed, OddsFault::GivenCannotHold)
    }

    /// Does `work` with the names as they are in one throw.
    pub(super) fn supposing<T>(
        &mut self,
        meaning: Meaning,
        throw: &Datum,
        work: impl FnOnce(&mut Self) -> T,
    ) -> T {
        let (outer_names, outer_answers) = (self.names, self.scope.answers.len());
        match meaning {
            Meaning::ValueOf(names) => {
                self.scope.assign(names, throw);
                self.names += names.len();
            }
            Meaning::AnswersTo(questions) => {
                // Nothing reads these slots, but they tell cached results apart.
                for &slot in &questions.slots {
                    self.scope.values[slot] = throw.clone();
                }
                let answers =
                    throw.parts().iter().map(|answer| (!is_nothing(answer)).then(|| answer.clone()));
                self.scope.answers.extend(questions.asks.iter().map(|(id, _)| *id).zip(answers));
                self.names += questions.slots.len();
            }
        }
        let result = work(self);
        self.names = outer_names;
        self.scope.answers.truncate(outer_answers);
        result
    }
}
