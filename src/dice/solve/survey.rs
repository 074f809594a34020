//! Puts questions to pools.

use super::bindings::Meaning;
use super::pools::Origin;
use super::questions::Questions;
use super::{Solver, index_of};
use crate::Result;
use crate::dice::program::{Ask, Node};
use crate::message::OddsFault;
use crate::odds::dice_pool::DicePool;
use crate::odds::pool::{Query, Question};
use crate::odds::sweep::{Probe, Score, Source, Term, sweep};
use crate::odds::table::{Mixture, Odds, Shared, is_nothing};
use crate::odds::value::{Datum, Members};
use crate::odds::{Weight, cost};
use std::rc::Rc;

/// Each source is a level of recursion, and a factor in the number of states.
const MAX_SOURCES: usize = 32;

type Answer<'f, W> = dyn FnMut(&[Source<W>]) -> Result<Odds<W>> + 'f;

/// What must be thrown before a question can be put: its pools, and its other arguments.
fn inputs(ask: &Ask) -> impl Iterator<Item = &Node> {
    [&ask.pool].into_iter().chain(&ask.other).chain(&ask.arguments)
}

impl<W: Weight> Solver<'_, W> {
    pub(super) fn ask(&mut self, ask: &Ask) -> Result<Shared<W>> {
        let answers = self.after(inputs(ask), &mut |solver, inputs| {
            let probe = solver.probe(ask, inputs)?;
            solver.answer(probe).map(Rc::new)
        })?;
        if answers.outcomes().any(is_nothing) { Err(OddsFault::RankPastPool.into()) } else { Ok(answers) }
    }

    /// As `odds`, with a pool's members for its value.
    pub(super) fn values(&mut self, expr: &Node) -> Result<Shared<W>> {
        let odds = self.odds(expr)?;
        if !expr.ty.is_pool {
            return Ok(odds);
        }
        odds.then(self.budget, &mut |term| self.members(self.term(term)).map(Rc::new))
            .map_err(|error| error.at(expr.span))
    }

    pub(super) fn members(&mut self, pool: Term) -> Result<Odds<W>> {
        let Term::Tallied(pool, score) = pool else {
            return self.answer(Probe { pool, other: None, question: Question::Members });
        };
        self.members(*pool)?.map(self.budget, |pool| {
            let Datum::Pool(members) = pool else { return Ok(pool.clone()) };
            let mut tallied = Members::clone(members);
            tallied.tally = match &score {
                Score::Counted(tallies) => Question::Tally(tallies.clone())
                    .answer(members, None)?
                    .and_then(|tally| tally.as_number()),
                Score::Known(tally) => Some(*tally),
            };
            Ok(tallied.into())
        })
    }

    fn probe(&mut self, ask: &Ask, inputs: &[Datum]) -> Result<Probe> {
        let (pools, arguments) = inputs.split_at(inputs.len() - ask.arguments.len());
        for (argument, expr) in arguments.iter().zip(&ask.arguments) {
            ask.query.check_argument(argument).map_err(|error| error.at(expr.span))?;
        }
        let pool = self.term(&pools[0]);
        let question = match (&pool, ask.query) {
            (Term::Tallied(_, Score::Counted(tallies)), Query::Total) => Question::Tally(tallies.clone()),
            (Term::Tallied(_, Score::Known(tally)), Query::Total) => {
                // The sum of no members, starting from the tally.
                return Ok(Probe {
                    pool: Term::Union(vec![]),
                    other: None,
                    question: Question::Sum((*tally).into()),
                });
            }
            _ => ask.query.question(arguments, || ask.pool.ty.total()),
        };
        Ok(match pools.get(1) {
            Some(other) => {
                Probe { pool: self.ordered(pool)?, other: Some(self.ordered(self.term(other))?), question }
            }
            None => Probe { pool: pool.untallied(), other: None, question },
        })
    }

    /// One question about pools that nothing else reads, which are always made so that they can be swept.
    fn answer(&mut self, probe: Probe) -> Result<Odds<W>> {
        self.survey(vec![], &mut [probe])?.ok_or_else(|| OddsFault::OverBudget.into())
    }

    /// The odds of a tuple of answers, unless the questions cannot be swept together.
    pub(super) fn survey_named(&mut self, questions: &Questions) -> Result<Option<Shared<W>>> {
        if questions.inner == 0 {
            return self.put(questions, &questions.asks);
        }
        // Each guess at the inner answers gives the others their arguments. Only throws that bear it out are kept.
        let inner = &questions.asks[..questions.inner];
        let Some(guesses) = self.put(questions, inner)? else { return Ok(None) };
        let mut mixture = Mixture::new(self.budget, guesses.omitted);
        for guess in guesses.outcomes() {
            let answers = self.supposing(Meaning::AnswersTo(questions), guess, |solver| {
                solver.put(questions, &questions.asks)
            })?;
            let Some(mut answers) = answers.map(Rc::unwrap_or_clone) else { return Ok(None) };
            answers.weights.retain(|(answers, _)| answers.parts().starts_with(guess.parts()));
            answers.omitted = 0.0;
            mixture.add(&W::of(1), &W::of(1), &answers)?;
        }
        Ok(Some(Rc::new(mixture.finish())))
    }

    fn put(&mut self, questions: &Questions, asks: &[(usize, Ask)]) -> Result<Option<Shared<W>>> {
        let outer = std::mem::replace(&mut self.unthrown, questions.slots.clone());
        self.names += questions.slots.len();
        let mut can_sweep = true;
        let answers = self.after(&questions.pools, &mut |solver, pools| {
            let mut origins = vec![];
            for (&slot, pool) in questions.slots.iter().zip(pools) {
                let mut term = solver.term(pool);
                term.throw(&mut origins);
                solver.scope.values[slot] = solver.add_term(term)?;
            }
            solver.after(asks.iter().flat_map(|(_, ask)| inputs(ask)), &mut |solver, inputs| {
                let answers = solver.answers(asks, origins.clone(), inputs)?;
                can_sweep = answers.is_some();
                answers.map(Rc::new).ok_or_else(|| OddsFault::OverBudget.into())
            })
        });
        self.names -= questions.slots.len();
        self.unthrown = outer;
        if can_sweep { answers.map(Some) } else { Ok(None) }
    }

    /// A question that is asked twice is put once.
    fn answers(
        &mut self,
        asks: &[(usize, Ask)],
        mut origins: Vec<usize>,
        mut all_inputs: &[Datum],
    ) -> Result<Option<Odds<W>>> {
        let mut probes = vec![];
        let mut places = vec![];
        for (_, ask) in asks {
            let (own, rest) = all_inputs.split_at(inputs(ask).count());
            all_inputs = rest;
            let mut probe = self.probe(ask, own)?;
            probe.throw(&mut origins);
            self.budget.spend(cost::VISIT * probes.len() as f64)?;
            let known = probes.iter().position(|known| *known == probe);
            places.push(known.unwrap_or(probes.len()));
            probes.extend(known.is_none().then_some(probe));
        }
        let is_alone = probes.len() == 1;
        let Some(answers) = self.survey(origins, &mut probes)? else { return Ok(None) };
        let spread = |answers: &Datum| {
            let answer =
                |&place: &usize| if is_alone { answers.clone() } else { answers.parts()[place].clone() };
            Ok(Datum::Tuple(places.iter().map(answer).collect()))
        };
        answers.map(self.budget, spread).map(Some)
    }

    /// `origins` are those of the sources that the probes already name.
    fn survey(&mut self, mut origins: Vec<usize>, probes: &mut [Probe]) -> Result<Option<Odds<W>>> {
        for probe in &mut *probes {
            probe.throw(&mut origins);
        }
        if let ([probe], [origin]) = (&*probes, &origins[..])
            && let Origin::Dice(dice) = &*self.origins[*origin]
            && let Some(answer) = self.without_sweep(dice, probe)
        {
            return answer.map(Some);
        }
        if origins.len() > MAX_SOURCES {
            return Ok(None);
        }
        let mut can_sweep = true;
        let answers = self.over_sources(&origins, &mut vec![], &mut |sources| {
            let answers = sweep(sources, probes, self.budget)?;
            can_sweep = answers.is_some();
            answers.ok_or_else(|| OddsFault::OverBudget.into())
        });
        if can_sweep { answers.map(Some) } else { Ok(None) }
    }

    /// A question about dice alone, or the sum of a comprehension over them, may have a closed form.
    fn without_sweep(
        &self,
        dice: &DicePool<W>,
        Probe { pool, other, question }: &Probe,
    ) -> Option<Result<Odds<W>>> {
        match (pool, other) {
            (Term::Thrown(_), None) => Some(dice.answer(question)),
            (Term::Select(source, selection, counted), None)
                if **source == Term::Thrown(0) && counted.is_empty() =>
            {
                let score = |face: &Datum| match selection.member(face, vec![], self.budget)? {
                    Some(member) => question.score(&member),
                    None => Ok(question.zero()),
                };
                dice.sum_of_each(question, &|die| die.map(self.budget, score).map(Rc::new))
            }
            _ => None,
        }
    }

    /// The odds of what `answer` gives for each choice of a layout from every origin.
    fn over_sources(
        &self,
        origins: &[usize],
        chosen: &mut Vec<Source<W>>,
        answer: &mut Answer<W>,
    ) -> Result<Odds<W>> {
        let Some((first, rest)) = origins.split_first() else { return answer(chosen) };
        let mut with = |source: Source<W>| {
            chosen.push(source);
            let odds = self.over_sources(rest, chosen, answer);
            chosen.pop();
            odds
        };
        match &*self.origins[*first] {
            Origin::Dice(dice) => dice.over_sources(&mut with),
            Origin::Fixed(source) => with(source.clone()),
        }
    }

    pub(super) fn term(&self, index: &Datum) -> Term {
        self.terms[index_of(index)].clone()
    }
}
