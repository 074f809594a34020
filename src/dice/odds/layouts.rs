//! A pool part-way through its modifiers, as a choice among layouts of independent dice.
//!
//! `4d6!` is four dice that show 1 to 5 and some number that show 6: one layout for each number.

use super::budget::Budget;
use super::die::{Die, Kit, Side};
use super::sums::binomial;
use super::table::{Key, Mixture, Odds, any_lost, either_lost};
use super::weight::Weight;
use crate::Result;
use crate::dice::faces::{MAX_DICE, too_many_dice};
use crate::dice::pool::{Explosion, Modifier, Test};
use crate::dice::scalar::Scalar;
use std::rc::Rc;

/// Works out the odds of one layout.
type Answer<'a, W, K> = dyn Fn(&[Group<W>]) -> Result<Odds<W, K>> + 'a;

/// Some number of independent dice of one distribution.
#[derive(Clone)]
pub struct Group<W> {
    pub die: Die<W>,
    pub count: u32,
}

#[derive(Clone)]
struct Layout<W> {
    groups: Vec<Group<W>>,
    weight: W,
    out_of: W,
}

pub struct Layouts<W> {
    layouts: Vec<Layout<W>>,
    lost: f64,
}

fn groups<W>(dice: &[(&Side<W>, u32)]) -> Vec<Group<W>> {
    let present = dice.iter().filter(|(_, count)| *count > 0);
    present.filter_map(|(side, count)| Some(Group { die: side.as_ref()?.0.clone(), count: *count })).collect()
}

impl<W: Weight> Layouts<W> {
    pub fn certain(groups: Vec<Group<W>>) -> Self {
        Self { layouts: vec![Layout { groups, weight: W::of(1), out_of: W::of(1) }], lost: 0.0 }
    }

    /// One layout for each way that known dice can fall.
    pub fn of_known(dice: Odds<W, Vec<Scalar>>, budget: &Budget) -> Result<Self> {
        budget.spend(dice.weights.iter().map(|(dice, _)| 300.0 * (1 + dice.len()) as f64).sum())?;
        let group =
            |alike: &[Scalar]| Group { die: Rc::new(Odds::certain(alike[0])), count: alike.len() as u32 };
        let layout = |(faces, weight): (Vec<Scalar>, W)| Layout {
            groups: faces.chunk_by(|a, b| a == b).map(group).collect(),
            weight,
            out_of: dice.total.clone(),
        };
        Ok(Self { layouts: dice.weights.into_iter().map(layout).collect(), lost: dice.lost })
    }

    /// Throws `first`, and lays out what `next` gives for its outcome.
    pub fn after<K>(
        first: &Odds<W, K>,
        budget: &Budget,
        mut next: impl FnMut(&K) -> Result<Self>,
    ) -> Result<Self> {
        let mut all = Self { layouts: vec![], lost: first.lost };
        for (outcome, weight) in &first.weights {
            let chance = Layout { groups: vec![], weight: weight.clone(), out_of: first.total.clone() };
            all.extend(&chance, &next(outcome)?, budget)?;
        }
        Ok(all)
    }

    /// The dice of both, which are independent.
    pub fn with(&self, other: &Self, budget: &Budget) -> Result<Self> {
        let mut all = Self { layouts: vec![], lost: self.lost };
        self.layouts.iter().try_for_each(|layout| all.extend(layout, other, budget))?;
        Ok(all)
    }

    fn extend(&mut self, first: &Layout<W>, rest: &Self, budget: &Budget) -> Result<()> {
        for layout in &rest.layouts {
            let size = (first.groups.len() + layout.groups.len()) as f64;
            budget.spend(400.0 + 40.0 * size + 8.0 * W::price(first.out_of.bits(), layout.out_of.bits()))?;
            self.layouts.push(Layout {
                groups: [&first.groups[..], &layout.groups].concat(),
                weight: first.weight.times(&layout.weight),
                out_of: first.out_of.times(&layout.out_of),
            });
        }
        self.lost += first.weight.share_of(&first.out_of) * rest.lost;
        Ok(())
    }

    /// The odds of what `answer` gives for each layout, in which equal dice share one group.
    pub fn then<K: Key>(&self, budget: &Budget, answer: &Answer<W, K>) -> Result<Odds<W, K>> {
        let mut mixture = Mixture::new(budget, self.lost);
        for layout in &self.layouts {
            let mut merged: Vec<Group<W>> = vec![];
            for group in layout.groups.iter().filter(|group| group.count > 0) {
                budget.spend(50.0 + 5.0 * (merged.len() * group.die.weights.len().min(100)) as f64)?;
                match merged.iter_mut().find(|known| known.die == group.die) {
                    Some(known) => known.count = known.count.saturating_add(group.count),
                    None => merged.push(group.clone()),
                }
            }
            if merged.iter().map(|group| u64::from(group.count)).sum::<u64>() > MAX_DICE.into() {
                return Err(too_many_dice());
            }
            if self.layouts.len() == 1 && self.lost == 0.0 {
                return answer(&merged);
            }
            mixture.add(&layout.weight, &layout.out_of, &answer(&merged)?)?;
        }
        Ok(mixture.finish())
    }

    /// The layouts after a modifier that keeps every die.
    pub fn modified(&self, modifier: &Modifier, kit: &Kit<W>) -> Result<Self> {
        let mut all = Self { layouts: vec![], lost: self.lost };
        for layout in &self.layouts {
            let mut after = Self::certain(vec![]);
            for group in &layout.groups {
                let next = match modifier {
                    Modifier::Explode(explosion, test) if modifier.adds_dice() => {
                        Self::exploded(group, *explosion, *test, kit)?
                    }
                    _ => Self::certain(vec![Group {
                        die: kit.alter(&group.die, modifier)?,
                        count: group.count,
                    }]),
                };
                after = after.with(&next, kit.budget)?;
            }
            all.extend(&Layout { groups: vec![], ..layout.clone() }, &after, kit.budget)?;
        }
        Ok(all)
    }

    fn exploded(
        Group { die, count }: &Group<W>,
        explosion: Explosion,
        test: Test,
        kit: &Kit<W>,
    ) -> Result<Self> {
        let [again, last] = &kit.extras(explosion, test)?;
        let chains = |chains: u32| match (again, last) {
            _ if explosion == Explosion::Once => {
                Ok(Self::certain(vec![Group { die: kit.fresh.clone(), count: chains }]))
            }
            (Some((_, again_weight)), Some((_, last_weight))) => {
                let repeats = kit.repeats(chains, again_weight, last_weight)?;
                let layouts = repeats.chances.into_iter().zip(0..).map(|((weight, out_of), repeats)| {
                    Layout { groups: groups(&[(last, chains), (again, repeats)]), weight, out_of }
                });
                Ok(Self { layouts: layouts.collect(), lost: repeats.lost })
            }
            _ => Ok(Self::certain(groups(&[(last, chains)]))),
        };
        if explosion == Explosion::Repeat && *die == kit.fresh {
            // The first dice are like the extra ones, so each simply starts a chain.
            return chains(*count);
        }
        let [hit, miss] = &kit.split(die, &[test])?;
        let weight = |side: &Side<W>| side.as_ref().map_or(W::of(0), |(_, weight)| weight.clone());
        let ways = binomial(*count, &weight(hit), &weight(miss), kit.budget)?;
        let hits = Odds {
            weights: (0..).zip(ways).filter(|(_, weight)| !weight.is_nothing()).collect(),
            total: kit.budget.power(&die.total, *count)?,
            lost: any_lost(die.lost, *count),
        };
        Self::after(&hits, kit.budget, |&hits| {
            Self::certain(groups(&[(hit, hits), (miss, count - hits)])).with(&chains(hits)?, kit.budget)
        })
    }
}

/// The denominator of a throw of all the `groups`, and the share of it that is cut off.
pub fn whole_throw<W: Weight>(groups: &[Group<W>], budget: &Budget) -> Result<(W, f64)> {
    groups.iter().try_fold((W::of(1), 0.0), |(total, lost), Group { die, count }| {
        Ok((total.times(&budget.power(&die.total, *count)?), either_lost(lost, any_lost(die.lost, *count))))
    })
}
