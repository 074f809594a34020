//! Puts questions to pools.

use super::Solver;
use super::pools::Inputs;
use crate::Result;
use crate::dice::program::{Ask, Node};
use crate::message::OddsFault;
use crate::odds::Weight;
use crate::odds::dice_pool::DicePool;
use crate::odds::pool::{Query, Question};
use crate::odds::sweep::{Origin, Probe, Score, Source, Term, sweep, sweep_alone};
use crate::odds::table::{Odds, Shared, is_nothing};
use crate::odds::value::{Datum, Members};
use std::rc::Rc;

/// Each source is a level of recursion, and a factor in the number of states.
const MAX_SOURCES: usize = 32;

type Answer<'f, W> = dyn FnMut(&[Source<W>]) -> Result<Odds<W>> + 'f;

/// What must be thrown before a question can be put: its pools, and its other arguments.
pub fn inputs_of(ask: &Ask) -> impl Iterator<Item = &Node> {
    [&ask.pool].into_iter().chain(&ask.other).chain(&ask.arguments)
}

/// The odds of what `answer` gives for each choice of a component from every origin. `dice` are those of the origins.
pub fn over_sources<W: Weight>(
    origins: &[Origin],
    dice: &[Rc<DicePool<W>>],
    chosen: &mut Vec<Source<W>>,
    answer: &mut Answer<W>,
) -> Result<Odds<W>> {
    let Some((first, rest)) = origins.split_first() else { return answer(chosen) };
    let mut with = |source: Source<W>, dice: &[Rc<DicePool<W>>]| {
        chosen.push(source);
        let odds = over_sources(rest, dice, chosen, answer);
        chosen.pop();
        odds
    };
    match first {
        Origin::Dice(_) => dice[0].over_sources(&mut |source| with(source, &dice[1..])),
        Origin::Draw(Term::Known(cards), count) => {
            with(Source::Deck { cards: cards.clone(), count: *count }, dice)
        }
        Origin::Draw(pool, count) => with(Source::Drawn { pool: pool.clone(), count: *count }, dice),
    }
}

impl<'a, W: Weight> Solver<'a, W> {
    pub(super) fn ask(&mut self, ask: &Ask) -> Result<Shared<W>> {
        let inputs = self.inputs(&Vec::from_iter(inputs_of(ask)))?;
        let answers = inputs.then(self.budget, &mut |Inputs { values, pools }| {
            let probe = self.probe(ask, pools, values)?;
            self.answer(probe).map(Rc::new)
        })?;
        if answers.outcomes().any(is_nothing) { Err(OddsFault::RankPastPool.into()) } else { Ok(answers) }
    }

    /// As `odds`, with a pool's members for its value.
    pub(super) fn values(&mut self, expr: &Node) -> Result<Shared<W>> {
        if !expr.ty.is_pool {
            return self.odds(expr);
        }
        let values = self.pool(expr)?.then(self.budget, &mut |pool| self.members(pool.clone()).map(Rc::new));
        values.map_err(|error| error.at(expr.span))
    }

    pub(super) fn members(&mut self, pool: Term) -> Result<Odds<W>> {
        let (pool, score) = match pool {
            Term::Known(members) => {
                return Ok(Odds::certain(Members::of_runs(members.runs().to_vec()).into()));
            }
            Term::Tallied(pool, score) => (pool, score),
            _ => return self.answer(Probe::new(pool, Question::Members)),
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

    pub(super) fn probe(&mut self, ask: &Ask, pools: &[Term], arguments: &[Datum]) -> Result<Probe> {
        for (argument, expr) in arguments.iter().zip(&ask.arguments) {
            ask.query.check_argument(argument).map_err(|error| error.at(expr.span))?;
        }
        let question = match (&pools[0], ask.query) {
            (Term::Tallied(_, Score::Counted(tallies)), Query::Total) => Question::Tally(tallies.clone()),
            (Term::Tallied(_, Score::Known(tally)), Query::Total) => {
                // The sum of no members, starting from the tally.
                return Ok(Probe::new(Term::Union(vec![]), Question::Sum((*tally).into())));
            }
            _ => ask.query.question(arguments, || ask.pool.ty.total()),
        };
        Ok(match pools.get(1) {
            Some(other) => {
                Probe { pool: self.ordered(&pools[0])?, other: Some(self.ordered(other)?), question }
            }
            None => Probe::new(pools[0].clone().untallied(), question),
        })
    }

    /// One question about pools that nothing else reads.
    fn answer(&mut self, mut probe: Probe) -> Result<Odds<W>> {
        let mut origins = vec![];
        probe.terms_mut().for_each(|term| term.throw(&mut origins));
        self.answers(&origins, &[probe])?.ok_or_else(|| OddsFault::OverBudget.into())
    }

    pub(super) fn dice_of(&self, origins: &[Origin]) -> Vec<Rc<DicePool<'a, W>>> {
        let dice = |origin: &Origin| {
            if let Origin::Dice(place) = origin { Some(self.dice[*place].clone()) } else { None }
        };
        origins.iter().filter_map(dice).collect()
    }

    /// As `sweep` gives them, for the sources that come from `origins`.
    pub(super) fn answers(&self, origins: &[Origin], probes: &[Probe]) -> Result<Option<Odds<W>>> {
        let dice = self.dice_of(origins);
        if let ([probe], [_], [dice]) = (probes, origins, &dice[..])
            && let Some(answer) = self.without_sweep(dice, probe)
        {
            return answer.map(Some);
        }
        if origins.len() > MAX_SOURCES {
            return Ok(None);
        }
        let mut can_sweep = true;
        let answers = over_sources(origins, &dice, &mut vec![], &mut |sources| {
            if let ([source], [Probe { pool: Term::Thrown(_), other: None, question }]) = (sources, probes) {
                return sweep_alone(source.clone(), question, self.budget);
            }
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
}
