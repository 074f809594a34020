//! The ways for independent dice to show one face: binomial weights, group by group.

use super::dealer::{Deal, Dealer};
use crate::Result;
use crate::odds::components::{Group, size_of_all};
use crate::odds::pool::{Order, overlap};
use crate::odds::value::Datum;
use crate::odds::{Budget, Weight, cost};
use std::ops::Range;

/// One group's die, part-way through its faces.
struct Track<'a, W> {
    /// The faces that are still to come, the next one last.
    ahead: Vec<&'a (Datum, W)>,
    /// For each number of faces ahead, their weight.
    weight_ahead: Vec<W>,
    /// The weight of the current face, if the die has it.
    showing: Option<&'a W>,
    /// The first group whose faces ahead are the same. Its dice and these are alike from here on.
    joins: usize,
}

impl<W: Weight> Track<'_, W> {
    fn after_this_face(&self) -> &W {
        &self.weight_ahead[self.ahead.len()]
    }

    fn with_this_face(&self) -> &W {
        &self.weight_ahead[self.ahead.len() + usize::from(self.showing.is_some())]
    }
}

pub struct DiceDealer<'a, W> {
    groups: &'a [Group<W>],
    tracks: Vec<Track<'a, W>>,
    /// The places, in the order of arrival, of the dice that are kept and asked about.
    places: Range<u32>,
}

impl<'a, W: Weight> DiceDealer<'a, W> {
    pub fn new(groups: &'a [Group<W>], order: Order, places: Range<u32>) -> Self {
        let track = |(joins, group): (usize, &'a Group<W>)| {
            let mut ahead: Vec<_> = group.die.weights.iter().collect();
            if order == Order::Ascending {
                ahead.reverse();
            }
            let mut weight_ahead = vec![W::of(0)];
            for (faces, (_, weight)) in ahead.iter().enumerate() {
                weight_ahead.push(W::sum([&weight_ahead[faces], weight]));
            }
            Track { ahead, weight_ahead, showing: None, joins }
        };
        Self { groups, tracks: groups.iter().enumerate().map(track).collect(), places }
    }

    /// For each number of the group's `left` dice, the ways for that many to show the face. On a die's last face, all must.
    fn ways_to_show(track: &Track<W>, face: &W, left: u32, budget: &Budget) -> Result<Vec<(u32, W)>> {
        if track.ahead.is_empty() {
            return Ok(vec![(left, budget.power(face, left)?)]);
        }
        let mut ways = vec![(0, W::of(1))];
        for showing in 0..left {
            let last = &ways[showing as usize].1;
            budget.spend(cost::VISIT + 3.0 * W::cost(last.bits(), face.bits()))?;
            ways.push((showing + 1, last.times(face).scaled(left - showing, showing + 1)));
        }
        Ok(ways)
    }

    /// For each entry of `ways`, the weight of that many or more showing the face, and of the rest showing any later one.
    fn ways_at_least(track: &Track<W>, ways: &[(u32, W)], budget: &Budget) -> Result<Vec<W>> {
        let (mut rest, mut sum) = (W::of(1), W::of(0));
        let mut at_least = Vec::with_capacity(ways.len());
        for (_, ways) in ways.iter().rev() {
            budget.spend(2.0 * W::cost(ways.bits(), rest.bits()))?;
            sum.add(&ways.times(&rest));
            at_least.push(sum.clone());
            rest = rest.times(track.after_this_face());
        }
        at_least.reverse();
        Ok(at_least)
    }

    /// The weight of the other groups' dice falling anyhow, where those before `group` have had their turn at this face.
    fn ways_for_the_others(&self, group: usize, left: &[u32], budget: &Budget) -> Result<W> {
        let mut ways = W::of(1);
        for (other, track) in
            self.tracks.iter().enumerate().filter(|(other, _)| *other != group && left[*other] > 0)
        {
            let each = if other < group { track.after_this_face() } else { track.with_this_face() };
            let all = budget.power(each, left[other])?;
            budget.spend(W::cost(ways.bits(), all.bits()))?;
            ways = ways.times(&all);
        }
        Ok(ways)
    }
}

impl<W: Weight> Dealer<W> for DiceDealer<'_, W> {
    fn start(&self) -> Vec<u32> {
        self.groups.iter().map(|group| group.count).collect()
    }

    fn turn_to(&mut self, face: &Datum, budget: &Budget) -> Result<()> {
        for track in &mut self.tracks {
            track.showing = track.ahead.pop_if(|(next, _)| next == face).map(|(_, weight)| weight);
        }
        budget.spend(cost::VISIT * self.tracks.len() as f64)?;
        for group in 1..self.tracks.len() {
            let (earlier, later) = self.tracks.split_at_mut(group);
            let track = &mut later[0];
            if track.joins == group && !track.ahead.is_empty() {
                budget.spend(cost::VISIT * group as f64)?;
                track.joins = earlier.iter().position(|other| other.ahead == track.ahead).unwrap_or(group);
            }
        }
        Ok(())
    }

    fn deals(&self, left: &[u32], budget: &Budget) -> Result<Vec<Deal<W>>> {
        let dealt = size_of_all(self.groups) - left.iter().sum::<u32>();
        let wanted = self.places.end - dealt;
        let mut deals = vec![Deal::<W>::none(left)];
        // Once the dice that matter are dealt, it is all one how the rest fall.
        let mut finishing = W::of(0);
        for (group, track) in self.tracks.iter().enumerate().filter(|(group, _)| left[*group] > 0) {
            let Some(face) = track.showing else { continue };
            let ways = Self::ways_to_show(track, face, left[group], budget)?;
            let can_finish = deals.iter().any(|deal| deal.shown + left[group] >= wanted);
            let at_least = if can_finish { Self::ways_at_least(track, &ways, budget)? } else { vec![] };
            for deal in std::mem::take(&mut deals) {
                let too_few = ways.partition_point(|(showing, _)| deal.shown + showing < wanted);
                for (showing, ways) in &ways[..too_few] {
                    budget.spend(
                        cost::SORT
                            + cost::VISIT * left.len() as f64
                            + W::cost(deal.weight.bits(), ways.bits()),
                    )?;
                    let mut left = deal.left.clone();
                    left[group] -= showing;
                    deals.push(Deal { shown: deal.shown + showing, left, weight: deal.weight.times(ways) });
                }
                if let Some(enough) = at_least.get(too_few) {
                    let others = self.ways_for_the_others(group, &deal.left, budget)?;
                    finishing.add(&W::product([&deal.weight, enough, &others]));
                }
            }
        }
        if !finishing.is_zero() {
            deals.push(Deal { shown: wanted, left: vec![0; left.len()], weight: finishing });
        }
        for deal in &mut deals {
            deal.shown = overlap(&(dealt..dealt + deal.shown), &self.places);
            for (group, track) in self.tracks.iter().enumerate().rev() {
                let dice = std::mem::take(&mut deal.left[group]);
                deal.left[track.joins] += dice;
            }
        }
        Ok(deals)
    }
}
