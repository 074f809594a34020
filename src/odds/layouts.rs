//! A pool part-way through its modifiers, as a mixture of layouts of independent dice.
//!
//! `4d6!` is four dice that show 1 to 5 and some number that show 6: one layout for each number.

use super::budget::Budget;
use super::closed_forms::binomial;
use super::cost;
use super::fresh_die::{FreshDie, Portion, Split};
use super::table::{Mixture, Odds, Shared, any_omitted, either_omitted};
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

/// Groups that are thrown together, with probability `weight / out_of`.
#[derive(Clone)]
struct Layout<W> {
    groups: Vec<Group<W>>,
    weight: W,
    out_of: W,
}

#[derive(Clone)]
pub struct Layouts<W> {
    layouts: Vec<Layout<W>>,
    omitted: f64,
}

impl<W: Weight> Layouts<W> {
    pub fn certain(groups: impl IntoIterator<Item = Group<W>>) -> Self {
        let layout = Layout { groups: groups.into_iter().collect(), weight: W::of(1), out_of: W::of(1) };
        Self { layouts: vec![layout], omitted: 0.0 }
    }

    /// One layout for each way that a pool's members can fall.
    pub fn of_members(pools: &Odds<W>, budget: &Budget) -> Result<Self> {
        let mut layouts = vec![];
        for (pool, weight) in &pools.weights {
            let Datum::Pool(members) = pool else { continue };
            budget.spend(cost::OBJECT * (1 + members.runs().len()) as f64)?;
            let showing = |(value, count): &(Datum, u32)| Group {
                die: Rc::new(Odds::certain(value.clone())),
                count: *count,
            };
            let groups = members.runs().iter().map(showing).collect();
            layouts.push(Layout { groups, weight: weight.clone(), out_of: pools.total.clone() });
        }
        Ok(Self { layouts, omitted: pools.omitted })
    }

    /// The dice of both, which are independent.
    pub fn with(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let mut both = Self { layouts: vec![], omitted: self.omitted };
        for layout in &self.layouts {
            both.add(layout, other, budget)?;
        }
        Ok(both)
    }

    /// Adds the case in which `first` is thrown, and one of `rest` beside it.
    fn add(&mut self, first: &Layout<W>, rest: &Self, budget: &Budget) -> Result<()> {
        for layout in &rest.layouts {
            let groups = [&first.groups[..], &layout.groups].concat();
            let multiplying = 8.0 * W::cost(first.out_of.bits(), layout.out_of.bits());
            budget.spend(cost::OBJECT + 4.0 * cost::VISIT * groups.len() as f64 + multiplying)?;
            let (weight, out_of) = (first.weight.times(&layout.weight), first.out_of.times(&layout.out_of));
            self.layouts.push(Layout { groups, weight, out_of });
        }
        self.omitted += first.weight.share_of(&first.out_of) * rest.omitted;
        Ok(())
    }

    /// Replaces each group by what `change` makes of it.
    pub fn map_groups(
        &self,
        budget: &Budget,
        change: &mut dyn FnMut(&Group<W>) -> Result<Self>,
    ) -> Result<Self> {
        let mut changed = Self { layouts: vec![], omitted: self.omitted };
        for Layout { groups, weight, out_of } in &self.layouts {
            let mut dice = Self::certain([]);
            for group in groups.iter().filter(|group| group.count > 0) {
                dice = dice.with(&change(group)?, budget)?;
            }
            changed.add(
                &Layout { groups: vec![], weight: weight.clone(), out_of: out_of.clone() },
                &dice,
                budget,
            )?;
        }
        Ok(changed)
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
        let mut all = Self { layouts: vec![], omitted: any_omitted(group.die.omitted, group.count) };
        for (weight, hits) in ways.into_iter().zip(0..).filter(|(weight, _)| !weight.is_zero()) {
            all.add(&Layout { groups: vec![], weight, out_of: out_of.clone() }, &next(hits)?, budget)?;
        }
        Ok(all)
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
            (_, None) => Ok(Self::certain([Group { die: fresh.odds.clone(), count: chains }])),
            (_, Some(_)) if chains == 0 => Ok(Self::certain([])),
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
            Self::certain(first_dice.into_iter().flatten()).with(&chains(hits)?, budget)
        })
    }

    /// Each chain ends on one die that does not explode, after any number that do.
    fn endless_chains(chains: u32, extras: &Split<W>, fresh: &FreshDie<W>) -> Result<Self> {
        let Split { hit: Some(again), miss: Some(last) } = extras else {
            return Ok(Self::certain(Group::of(&extras.miss, chains)));
        };
        let repeats = fresh.repeats(chains, &again.weight, &last.weight)?;
        let layout = |((weight, out_of), repeats)| {
            let groups = vec![
                Group { die: last.die.clone(), count: chains },
                Group { die: again.die.clone(), count: repeats },
            ];
            Layout { groups, weight, out_of }
        };
        Ok(Self {
            layouts: repeats.chances.into_iter().zip(0..).map(layout).collect(),
            omitted: repeats.omitted,
        })
    }

    /// The odds of what `answer` gives for each layout, in which equal dice share one group.
    pub fn then(
        &self,
        budget: &Budget,
        answer: &mut dyn FnMut(Vec<Group<W>>) -> Result<Odds<W>>,
    ) -> Result<Odds<W>> {
        if let ([only], 0.0) = (&self.layouts[..], self.omitted) {
            return answer(merged(&only.groups, budget)?);
        }
        let mut mixture = Mixture::new(budget, self.omitted);
        for layout in &self.layouts {
            mixture.add(&layout.weight, &layout.out_of, &answer(merged(&layout.groups, budget)?)?)?;
        }
        Ok(mixture.finish())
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
