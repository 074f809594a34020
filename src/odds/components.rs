//! A pool part-way through its modifiers, as a mixture distribution. Each component is some groups of independent dice.
//!
//! `4d6!` is four dice that show 1 to 5 and some number that show 6: one component for each number.

use super::budget::Budget;
use super::cases::{Case, Cases};
use super::closed_forms::binomial;
use super::cost;
use super::fresh_die::{FreshDie, Portion, Split};
use super::table::{Odds, Shared, any_omitted, either_omitted};
use super::weight::Weight;
use crate::Result;
use crate::message::OddsFault;
use crate::odds::pool::{Explosion, ExplosionStyle, Test};
use crate::odds::value::{Datum, MAX_DICE};
use std::rc::Rc;

/// Dice are compared by at most about this many faces before they are found to differ.
const FACES_COMPARED: usize = 50;

/// Some number of independent dice of one distribution.
#[derive(Clone)]
pub struct Group<W> {
    pub die: Shared<W>,
    pub count: u32,
}

impl<W: Weight> Group<W> {
    /// `count` dice that show one of a portion's faces, if there are any such faces.
    pub fn of(portion: &Option<Portion<W>>, count: u32) -> Option<Self> {
        portion.as_ref().map(|portion| Self { die: portion.die.clone(), count })
    }
}

pub type Components<W> = Cases<Vec<Group<W>>, W>;

impl<W: Weight> Components<W> {
    pub fn of_groups(groups: impl IntoIterator<Item = Group<W>>) -> Self {
        Self::certain(groups.into_iter().collect())
    }

    /// One component for each way that a pool's members can fall.
    pub fn of_members(pools: &Odds<W>, budget: &Budget) -> Result<Self> {
        Cases::of(pools, budget)?.split(budget, &mut |pool| {
            let runs = if let Datum::Pool(members) = pool { members.runs() } else { &[] };
            budget.spend(cost::OBJECT * runs.len() as f64)?;
            let showing = |(value, count): &(Datum, u32)| Group {
                die: Rc::new(Odds::certain(value.clone())),
                count: *count,
            };
            Ok(Self::of_groups(runs.iter().map(showing)))
        })
    }

    /// The dice of both, which are independent.
    pub fn with(&self, other: &Self, budget: &Budget) -> Result<Self> {
        self.split(budget, &mut |first| {
            let groups: usize = other.cases.iter().map(|second| first.len() + second.what.len()).sum();
            budget.spend(cost::OBJECT * other.cases.len() as f64 + 4.0 * cost::VISIT * groups as f64)?;
            Ok(other.clone().map(|second| [&first[..], &second].concat()))
        })
    }

    /// Replaces each group by what `change` makes of it.
    pub fn map_groups(
        &self,
        budget: &Budget,
        change: &mut dyn FnMut(&Group<W>) -> Result<Self>,
    ) -> Result<Self> {
        self.split(budget, &mut |groups| {
            let mut thrown = groups.iter().filter(|group| group.count > 0);
            thrown.try_fold(Self::of_groups([]), |dice, group| dice.with(&change(group)?, budget))
        })
    }

    /// What `next` makes of each number of the group's dice that can fall among the hits of `split`.
    pub fn by_hits(
        group: &Group<W>,
        split: &Split<W>,
        budget: &Budget,
        next: &dyn Fn(u32) -> Result<Self>,
    ) -> Result<Self> {
        let weight = |portion: &Option<Portion<W>>| {
            portion.as_ref().map_or(W::of(0), |portion| portion.weight.clone())
        };
        let ways = binomial(group.count, &weight(&split.hit), &weight(&split.miss), budget)?;
        let out_of = budget.power(&group.die.total, group.count)?;
        let possible = ways.into_iter().zip(0..).filter(|(weight, _)| !weight.is_zero());
        let cases = possible.map(|(weight, what)| Case { what, weight, out_of: out_of.clone() }).collect();
        Cases { cases, omitted: any_omitted(group.die.omitted, group.count) }
            .split(budget, &mut |&hits| next(hits))
    }

    /// The group with the dice that its explosions add.
    pub fn exploded(
        group: &Group<W>,
        explosion: Explosion,
        test: Test,
        fresh: &FreshDie<W>,
        budget: &Budget,
    ) -> Result<Self> {
        let extras = fresh.extras(explosion, test)?;
        let chains = |chains: u32| match (explosion.most, explosion.next()) {
            (None, _) => Self::endless_chains(chains, &extras, fresh),
            (_, None) => Ok(Self::of_groups([Group { die: fresh.odds.clone(), count: chains }])),
            (_, Some(_)) if chains == 0 => Ok(Self::of_groups([])),
            (_, Some(next)) => {
                Self::exploded(&Group { die: fresh.odds.clone(), count: chains }, next, test, fresh, budget)
            }
        };
        if explosion == (Explosion { style: ExplosionStyle::AddDie, most: None }) && group.die == fresh.odds {
            // The first dice are like the extra ones, so each simply starts a chain.
            return chains(group.count);
        }
        let split = fresh.split(&group.die, &[test])?;
        Self::by_hits(group, &split, budget, &|hits| {
            let first_dice = [Group::of(&split.hit, hits), Group::of(&split.miss, group.count - hits)];
            Self::of_groups(first_dice.into_iter().flatten()).with(&chains(hits)?, budget)
        })
    }

    /// Each chain ends on one die that does not explode, after any number that do.
    fn endless_chains(chains: u32, extras: &Split<W>, fresh: &FreshDie<W>) -> Result<Self> {
        let Split { hit: Some(again), miss: Some(last) } = extras else {
            return Ok(Self::of_groups(Group::of(&extras.miss, chains)));
        };
        let repeats = fresh.repeats(chains, &again.weight, &last.weight)?;
        let component = |((weight, out_of), repeats)| {
            let what = vec![
                Group { die: last.die.clone(), count: chains },
                Group { die: again.die.clone(), count: repeats },
            ];
            Case { what, weight, out_of }
        };
        Ok(Self {
            cases: repeats.chances.into_iter().zip(0..).map(component).collect(),
            omitted: repeats.omitted,
        })
    }

    /// The odds of what `answer` gives for each component, in which equal dice share one group.
    pub fn over_groups(
        &self,
        budget: &Budget,
        answer: &mut dyn FnMut(Vec<Group<W>>) -> Result<Odds<W>>,
    ) -> Result<Odds<W>> {
        self.then(budget, &mut |groups| answer(merged(groups, budget)?).map(Rc::new)).map(Rc::unwrap_or_clone)
    }
}

fn merged<W: Weight>(groups: &[Group<W>], budget: &Budget) -> Result<Vec<Group<W>>> {
    if groups.iter().map(|group| u64::from(group.count)).sum::<u64>() > MAX_DICE.into() {
        return Err(OddsFault::TooManyDice.into());
    }
    let mut merged: Vec<Group<W>> = vec![];
    for group in groups.iter().filter(|group| group.count > 0) {
        budget
            .spend(cost::VISIT * (1 + merged.len() * group.die.weights.len().min(FACES_COMPARED)) as f64)?;
        match merged.iter_mut().find(|known| known.die == group.die) {
            Some(known) => known.count += group.count,
            None => merged.push(group.clone()),
        }
    }
    Ok(merged)
}

pub fn size_of_all<W>(groups: &[Group<W>]) -> u32 {
    groups.iter().map(|group| group.count).sum()
}

/// The denominator of a throw of all the `groups`, and the share of it that is cut off.
pub fn whole_throw<W: Weight>(groups: &[Group<W>], budget: &Budget) -> Result<(W, f64)> {
    let (mut total, mut omitted) = (W::of(1), 0.0);
    for Group { die, count } in groups {
        total = total.times(&budget.power(&die.total, *count)?);
        omitted = either_omitted(omitted, any_omitted(die.omitted, *count));
    }
    Ok((total, omitted))
}
