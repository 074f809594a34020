//! The joint odds of all that is asked of some named pools.
//!
//! Where a question's argument is another's answer, the earlier answers are guessed. Each guess gives the later
//! questions their arguments, and of the throws only those that bear it out are kept. That is the law of total probability.

use super::Solver;
use super::asking::inputs_of;
use super::bindings::Meaning;
use super::pools::Inputs;
use super::questions::{Asked, Questions};
use crate::dice::program::Binding;
use crate::message::OddsFault;
use crate::odds::pool::Modifier;
use crate::odds::sweep::{Block, Origin, Term};
use crate::odds::table::{Mixture, Odds, Shared};
use crate::odds::value::Datum;
use crate::odds::{Weight, cost};
use crate::{Code, Result};
use std::rc::Rc;

/// About what it costs to follow one sorted throw through an expression.
const THROW_STEPS: f64 = 3000.0;
/// Guessing may always take this much, since it is too little to be worth saving.
const LEAST_GUESSING: f64 = 1e6;

struct Survey<W> {
    questions: Rc<Questions>,
    /// Many guesses put the same probes to one pool.
    blocks: Vec<(Block, Shared<W>)>,
    can_sweep: bool,
}

impl<W: Weight> Solver<'_, W> {
    /// The odds of a tuple of answers. They are absent where going through the pools' members is the better way, or the only one.
    pub(super) fn survey(&mut self, questions: &Rc<Questions>) -> Result<Option<Shared<W>>> {
        let budget = self.budget;
        let by_members = if questions.last_stage() == 0 {
            f64::INFINITY
        } else {
            THROW_STEPS * self.sorted_throws(questions)
        };
        let is_capped = budget.check(2.0 * by_members).is_ok();
        let cap = if is_capped { by_members.max(LEAST_GUESSING) } else { f64::INFINITY };
        let mut survey = Survey { questions: questions.clone(), blocks: vec![], can_sweep: true };
        match budget.capped(cap, || self.answers_from(&mut survey, 0, &Datum::Tuple([].into()))) {
            Err(error) if error.code() == Code::Budget && survey.can_sweep && !is_capped => Err(error),
            // A fault may lie in a question that is never reached. Only the members themselves can tell.
            answers => Ok(answers.ok()),
        }
    }

    /// The weights of all the answers, among the throws that bear out a `guess` at those of the stages before this one.
    fn answers_from(&mut self, survey: &mut Survey<W>, stage: usize, guess: &Datum) -> Result<Shared<W>> {
        let questions = survey.questions.clone();
        let answers = self.supposing(Meaning::AnswersTo(&questions), guess, |solver| {
            solver.name_pools(survey, stage, guess.parts(), &questions.bindings, &[])
        })?;
        if stage == questions.last_stage() {
            return Ok(answers);
        }
        let (mut all, mut omitted) = (Mixture::new(self.budget, 0.0), answers.omitted);
        for guess in answers.outcomes() {
            let part = self.answers_from(survey, stage + 1, guess)?;
            // Each part counts what is omitted from all the throws, and not only from its own.
            omitted = omitted.max(part.omitted);
            all.add(&W::of(1), &W::of(1), &part)?;
        }
        Ok(Rc::new(Odds { omitted, ..all.finish() }))
    }

    /// Gives each of the `bindings` that is known by this stage its value or its term, and then puts the questions.
    fn name_pools(
        &mut self,
        survey: &mut Survey<W>,
        stage: usize,
        guess: &[Datum],
        bindings: &[(Binding, usize)],
        origins: &[Origin],
    ) -> Result<Shared<W>> {
        let Some(((Binding { names, value, .. }, known_by), later)) = bindings.split_first() else {
            return self.put(survey, stage, guess, origins);
        };
        if *known_by > stage || !value.ty.is_pool {
            if *known_by <= stage {
                let value = self.evaluate(value)?;
                self.scope.assign(names, &value);
            }
            return self.name_pools(survey, stage, guess, later, origins);
        }
        self.pool(value)?.then(self.budget, &mut |pool| {
            let (mut pool, mut origins) = (pool.clone(), origins.to_vec());
            pool.throw(&mut origins);
            self.unthrown.push((names[0].slot, pool, survey.questions.clone()));
            let answers = self.name_pools(survey, stage, guess, later, &origins);
            self.unthrown.pop();
            answers
        })
    }

    fn put(
        &mut self,
        survey: &mut Survey<W>,
        stage: usize,
        guess: &[Datum],
        origins: &[Origin],
    ) -> Result<Shared<W>> {
        let questions = survey.questions.clone();
        let asks = &questions.asks[..questions.asks.partition_point(|asked| asked.stage <= stage)];
        let inputs = self.inputs(&Vec::from_iter(asks.iter().flat_map(|asked| inputs_of(&asked.ask))))?;
        inputs.then(self.budget, &mut |inputs| {
            let mut all = Block { origins: origins.to_vec(), probes: vec![] };
            let probes = self.add_probes(asks, inputs, &mut all)?;
            self.joint_answers(survey, all, &probes, guess).map(Rc::new)
        })
    }

    /// The place of each question's probe. A question that is asked twice is put once.
    fn add_probes(&mut self, asks: &[Asked], inputs: &Inputs, block: &mut Block) -> Result<Vec<usize>> {
        let (mut pools, mut values) = (&inputs.pools[..], &inputs.values[..]);
        let mut places = vec![];
        for Asked { ask, .. } in asks {
            let (own_pools, own_values);
            (own_pools, pools) = pools.split_at(1 + usize::from(ask.other.is_some()));
            (own_values, values) = values.split_at(ask.arguments.len());
            let mut probe = self.probe(ask, own_pools, own_values)?;
            probe.terms_mut().for_each(|term| term.throw(&mut block.origins));
            self.budget.spend(cost::OBJECT + cost::VISIT * block.probes.len() as f64)?;
            let known = block.probes.iter().position(|known| *known == probe);
            places.push(known.unwrap_or(block.probes.len()));
            block.probes.extend(known.is_none().then_some(probe));
        }
        Ok(places)
    }

    /// Independent pools are swept apart. `probes` has the place of each question's probe in `all`.
    fn joint_answers(
        &mut self,
        survey: &mut Survey<W>,
        all: Block,
        probes: &[usize],
        guess: &[Datum],
    ) -> Result<Odds<W>> {
        let (blocks, places) = all.split();
        let places: Vec<_> = probes.iter().map(|&probe| places[probe]).collect();
        let is_split = blocks.len() > 1;
        let mut each = vec![];
        for (number, block) in blocks.into_iter().enumerate() {
            let answers = self.block_answers(survey, block, is_split)?;
            self.budget.spend(cost::VISIT * (answers.weights.len() * (1 + guess.len())) as f64)?;
            let guessed = || places.iter().zip(guess).filter(|((block, _), _)| *block == number);
            let agreeing = answers
                .weights
                .iter()
                .filter(|(found, _)| guessed().all(|((_, part), guess)| found.parts()[*part] == *guess));
            each.push(Rc::new(Odds {
                weights: agreeing.cloned().collect(),
                total: answers.total.clone(),
                omitted: answers.omitted,
            }));
        }
        let in_order = |found: &[Datum]| {
            Datum::Tuple(places.iter().map(|&(block, part)| found[block].parts()[part].clone()).collect())
        };
        match &each[..] {
            [only] => only.map(self.budget, |found| Ok(in_order(std::slice::from_ref(found)))),
            _ => Odds::product(&each, self.budget)?.map(self.budget, |found| Ok(in_order(found.parts()))),
        }
    }

    /// Each outcome is a tuple with one part for each probe.
    fn block_answers(&mut self, survey: &mut Survey<W>, block: Block, may_recur: bool) -> Result<Shared<W>> {
        self.budget.spend(2.0 * cost::VISIT * survey.blocks.len() as f64)?;
        if let Some((_, answers)) = survey.blocks.iter().find(|(known, _)| *known == block) {
            return Ok(answers.clone());
        }
        let answers = self.answers(&block.origins, &block.probes)?;
        survey.can_sweep = answers.is_some();
        let mut answers = answers.ok_or(OddsFault::OverBudget)?;
        if block.probes.len() == 1 {
            answers = answers.map(self.budget, |answer| Ok(Datum::Tuple([answer.clone()].into())))?;
        }
        let answers = Rc::new(answers);
        survey.blocks.extend(may_recur.then(|| (block, answers.clone())));
        Ok(answers)
    }

    /// At most how many ways the named pools can fall, where that is easy to tell.
    fn sorted_throws(&mut self, questions: &Questions) -> f64 {
        let mut throws = 1.0;
        for (Binding { value, .. }, stage) in &questions.bindings {
            if value.ty.is_pool && self.plan.facts.has_dice(value) {
                let is_free = *stage == 0 && !self.plan.facts.reads_any(value, &questions.pools);
                let terms = is_free.then(|| self.pool(value).ok()).flatten();
                throws *= terms.map_or(f64::INFINITY, |terms| {
                    terms.cases.iter().map(|case| self.throws_of(&case.what)).sum()
                });
            }
        }
        throws
    }

    fn throws_of(&self, term: &Term) -> f64 {
        let multisets = |kinds: usize, size: u32| {
            let (few, many) =
                ((kinds as u32).saturating_sub(1).min(size), (kinds as u32).saturating_sub(1).max(size));
            (1..=few).map(|chosen| f64::from(many + chosen) / f64::from(chosen)).product::<f64>()
        };
        let Term::Fresh(origin) = term else {
            return term.children().into_iter().map(|child| self.throws_of(child)).product();
        };
        match &**origin {
            Origin::Draw(Term::Known(cards), count) => multisets(cards.runs().len(), *count),
            Origin::Dice(place) if !self.dice[*place].modifiers.iter().any(Modifier::adds_dice) => {
                let components = self.dice[*place].start.cases.iter();
                components
                    .map(|case| {
                        case.what
                            .iter()
                            .map(|group| multisets(group.die.weights.len(), group.count))
                            .product::<f64>()
                    })
                    .sum()
            }
            _ => f64::INFINITY,
        }
    }
}
