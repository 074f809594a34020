//! A pool of independent dice with its modifiers, and the quickest way to each answer about it.

use super::budget::Budget;
use super::closed_forms::{best_of, combine, one_rank, repeated};
use super::components::{Components, Group, size_of_all};
use super::fresh_die::{Contribution, FreshDie};
use super::sweep::{Source, sweep_alone};
use super::table::{Odds, Shared};
use super::weight::Weight;
use crate::Result;
use crate::odds::pool::{Evaluator, Modifier, Order, Question};
use crate::odds::value::{Datum, Op};
use std::ops::Range;
use std::rc::Rc;

#[derive(Clone)]
pub struct DicePool<'a, W> {
    pub start: Components<W>,
    pub modifiers: Vec<Modifier>,
    /// Absent for braces, whose only modifiers are keeps.
    pub fresh: Option<FreshDie<'a, W>>,
    pub budget: &'a Budget<'a>,
}

/// The odds of the answer to one question about independent dice.
pub fn ask_of_dice<W: Weight>(
    groups: Vec<Group<W>>,
    question: &Question,
    budget: &Budget,
) -> Result<Odds<W>> {
    DicePool { start: Components::of_groups(groups), modifiers: vec![], fresh: None, budget }.answer(question)
}

/// The modifiers before a final run of keeps, and that run.
fn split_final_keeps(modifiers: &[Modifier]) -> (&[Modifier], &[Modifier]) {
    let keeps = modifiers.iter().rev().take_while(|modifier| modifier.is_keep()).count();
    modifiers.split_at(modifiers.len() - keeps)
}

fn kept_ranks<W>(groups: &[Group<W>], keeps: &[Modifier]) -> Range<u32> {
    keeps.iter().fold(0..size_of_all(groups), |ranks, modifier| match modifier {
        Modifier::Keep(keep, n) => keep.narrow(*n, ranks),
        _ => ranks,
    })
}

impl<W: Weight> DicePool<'_, W> {
    /// The kept dice, after every modifier.
    pub fn components(&self) -> Result<Components<W>> {
        self.components_after(&self.modifiers)
    }

    /// After a keep the dice are no longer independent, so each way that they can fall is a component.
    fn components_after(&self, modifiers: &[Modifier]) -> Result<Components<W>> {
        let budget = self.budget;
        match (modifiers.split_last(), &self.fresh) {
            (Some((Modifier::Keep(..), _)), _) => {
                let members = self.over_sources_after(modifiers, &mut |source| {
                    sweep_alone(source, &Question::Members, budget)
                })?;
                Components::of_members(&members, budget)
            }
            (Some((last, earlier)), Some(fresh)) => {
                self.components_after(earlier)?.map_groups(budget, &mut |group| match last {
                    Modifier::Explode(explosion, test) if explosion.adds_dice() => {
                        Components::exploded(group, *explosion, *test, fresh, budget)
                    }
                    _ => Ok(Components::of_groups([Group {
                        die: fresh.altered(&group.die, last)?,
                        count: group.count,
                    }])),
                })
            }
            _ => Components::of_groups([]).with(&self.start, budget),
        }
    }

    /// The odds of what `answer` gives for each component, as a source for the sweep.
    pub fn over_sources(&self, answer: &mut dyn FnMut(Source<W>) -> Result<Odds<W>>) -> Result<Odds<W>> {
        self.over_sources_after(&self.modifiers, answer)
    }

    fn over_sources_after(
        &self,
        modifiers: &[Modifier],
        answer: &mut dyn FnMut(Source<W>) -> Result<Odds<W>>,
    ) -> Result<Odds<W>> {
        let (earlier, keeps) = split_final_keeps(modifiers);
        let components = self.components_after(earlier)?;
        components.over_groups(self.budget, &mut |groups| {
            answer(Source::Dice { kept: kept_ranks(&groups, keeps), groups })
        })
    }

    /// The sum of each die's `score`, unless a final keep makes that depend on the other dice.
    pub fn sum_of_each(&self, question: &Question, score: &Contribution<W>) -> Option<Result<Odds<W>>> {
        if !question.is_plain_sum() || self.modifiers.last().is_some_and(Modifier::is_keep) {
            return None;
        }
        let independent = self.modifiers.iter().rev().take_while(|modifier| !modifier.is_keep()).count();
        let (earlier, later) = self.modifiers.split_at(self.modifiers.len() - independent);
        let mut sum = |groups: Vec<_>| self.sum(&groups, later, question, score);
        Some(
            self.components_after(earlier)
                .and_then(|components| components.over_groups(self.budget, &mut sum)),
        )
    }

    fn score(&self, die: &Shared<W>, question: &Question) -> Result<Shared<W>> {
        match question {
            Question::Sum(zero) if die.is_numeric() || zero.as_number().is_none() => Ok(die.clone()),
            Question::Sum(_) => die.map(self.budget, |face| face.number().map(Datum::Number)).map(Rc::new),
            _ => die.map(self.budget, |face| question.score(face)).map(Rc::new),
        }
    }

    pub fn answer(&self, question: &Question) -> Result<Odds<W>> {
        if let Some(sum) = self.sum_of_each(question, &|die| self.score(die, question)) {
            return sum;
        }
        self.over_sources(&mut |source| match self.in_closed_form(&source, question)? {
            Some(odds) => Ok(odds),
            None => sweep_alone(source, question, self.budget),
        })
    }

    /// There is a closed form for a sum over all ranks, over the ranks at one end, and for one rank.
    fn in_closed_form(&self, source: &Source<W>, question: &Question) -> Result<Option<Odds<W>>> {
        let Source::Dice { groups, kept } = source else { return Ok(None) };
        let evaluator = Evaluator::new(question, Order::Descending, Some(kept.len() as u32));
        let Some([places]) = evaluator.places() else { return Ok(None) };
        let [start, end] =
            [places.start, places.end].map(|place| kept.start.saturating_add(place).min(kept.end));
        if start == end || !source.is_numeric() {
            return Ok(None);
        }
        let score = |face: &Datum| question.score(face)?.number();
        match (&groups[..], start == 0, end == size_of_all(groups)) {
            (_, true, true) => self.sum(groups, &[], question, &|die| self.score(die, question)).map(Some),
            ([group], highest, lowest) if highest || lowest => {
                best_of(group, end - start, highest, &score, self.budget).map(Some)
            }
            ([group], ..) if end - start == 1 => one_rank(group, start, &score, self.budget),
            _ => Ok(None),
        }
    }

    /// The sum of what each die is worth, after `modifiers` that keep every die.
    fn sum(
        &self,
        groups: &[Group<W>],
        modifiers: &[Modifier],
        question: &Question,
        score: &Contribution<W>,
    ) -> Result<Odds<W>> {
        let mut sum = None;
        for Group { die, count } in groups {
            let part = match &self.fresh {
                Some(fresh) => repeated(
                    &*fresh.contribution(die, modifiers, score)?,
                    *count,
                    fresh.tolerance,
                    self.budget,
                )?,
                None => repeated(&*score(die)?, *count, 0.0, self.budget)?,
            };
            sum = Some(match sum {
                Some(sum) => combine(Op::Add, &sum, &part, self.budget)?,
                None => part,
            });
        }
        Ok(sum.unwrap_or_else(|| Odds::certain(question.zero())))
    }
}
