//! `let` and `given`: follows each throw of the names through what uses them.

use super::asking::over_sources;
use super::questions::Questions;
use super::{Solver, certain};
use crate::Result;
use crate::dice::program::{Binding, Expr, Kind, Name, Node, Rule};
use crate::message::OddsFault;
use crate::odds::Weight;
use crate::odds::sweep::each_throw;
use crate::odds::table::{Odds, Shared, is_nothing, nothing};
use crate::odds::value::Datum;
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
        if let Some(questions) = self.questions_in(expr, binding, body)
            && let Some(answers) = self.survey(&questions)?
        {
            let meaning = Meaning::AnswersTo(&questions);
            let answers = self.passing(answers, meaning, &binding.rule)?;
            return self.follow(&answers, meaning, &questions.body);
        }
        if let Some(odds) = self.throw_by_throw(binding, body)? {
            return Ok(Rc::new(odds));
        }
        let values = self.bound_values(binding, body)?;
        self.follow(&values, Meaning::ValueOf(&binding.names), body)
    }

    fn questions_in(&mut self, expr: &Expr, binding: &Binding, body: &Node) -> Option<Rc<Questions>> {
        if !binding.value.ty.is_pool || !self.plan.facts.has_dice(&binding.value) {
            return None;
        }
        let find = || Questions::find(&self.plan.facts, expr, binding, body).map(Rc::new);
        self.questions.entry(expr.id).or_insert_with(find).clone()
    }

    /// The last resort for a pool of like dice or cards: the body's value for each sorted throw, none of which is kept.
    fn throw_by_throw(&mut self, binding: &Binding, body: &Expr) -> Result<Option<Odds<W>>> {
        let Binding { names, value, rule: Rule::Once } = binding else { return Ok(None) };
        if !matches!(value.kind, Kind::Dice(_) | Kind::Draw { .. })
            || value.ty.is_tallied
            || !self.is_settled(body)
        {
            return Ok(None);
        }
        let (budget, slot) = (self.budget, names[0].slot);
        let odds = self.pool(value)?.then(budget, &mut |pool| {
            let mut origins = vec![];
            pool.clone().throw(&mut origins);
            let dice = self.dice_of(&origins);
            let odds = over_sources(&origins, &dice, &mut vec![], &mut |sources| {
                each_throw(&sources[0], budget, &mut |members| {
                    self.scope.values[slot] = members.clone();
                    let result = self.evaluate(body);
                    // The next throw is made in place, if nothing else holds this one.
                    self.scope.values[slot] = Datum::ZERO;
                    result
                })
            });
            odds.map(Rc::new).map_err(|error| error.at(value.span))
        })?;
        Ok(Some(Rc::unwrap_or_clone(odds)))
    }

    /// The odds of what the names hold when the `body` is reached.
    pub(super) fn bound_values(&mut self, binding: &Binding, body: &Expr) -> Result<Shared<W>> {
        let values = match &binding.rule {
            Rule::While { test, step } => self.looped(binding, test, step, body)?,
            _ => self.values(&binding.value)?,
        };
        self.passing(values, Meaning::ValueOf(&binding.names), &binding.rule)
    }

    fn passing(&mut self, throws: Shared<W>, meaning: Meaning, rule: &Rule) -> Result<Shared<W>> {
        let Rule::Given(test) = rule else { return Ok(throws) };
        self.given(&throws, meaning, test).map(Rc::new).map_err(|error| error.at(test.span))
    }

    fn follow(&mut self, throws: &Odds<W>, meaning: Meaning, body: &Expr) -> Result<Shared<W>> {
        if self.is_settled(body) {
            let value = |solver: &mut Self| solver.derive(meaning).and_then(|()| solver.evaluate(body));
            return throws.map(self.budget, |throw| self.supposing(meaning, throw, value)).map(Rc::new);
        }
        let odds = |solver: &mut Self| solver.derive(meaning).and_then(|()| solver.odds(body));
        throws.then(self.budget, &mut |throw| self.supposing(meaning, throw, odds))
    }

    /// Works out the names that follow from the answers about named pools.
    fn derive(&mut self, meaning: Meaning) -> Result<()> {
        let Meaning::AnswersTo(questions) = meaning else { return Ok(()) };
        for (Binding { names, value, .. }, _) in
            questions.bindings.iter().filter(|(binding, _)| !binding.value.ty.is_pool)
        {
            let value = self.evaluate(value)?;
            self.scope.assign(names, &value);
        }
        Ok(())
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
                for &slot in &questions.pools {
                    self.scope.values[slot] = throw.clone();
                }
                let answers =
                    throw.parts().iter().map(|answer| (!is_nothing(answer)).then(|| answer.clone()));
                self.scope.answers.extend(questions.asks.iter().map(|asked| asked.id).zip(answers));
                self.names +=
                    questions.bindings.iter().map(|(binding, _)| binding.names.len()).sum::<usize>();
            }
        }
        let result = work(self);
        self.names = outer_names;
        self.scope.answers.truncate(outer_answers);
        result
    }
}
