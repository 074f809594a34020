//! Properties at each level of building: what they earn, and how long they take to earn what they cost.

use super::arrivals::{Arrivals, each_way};
use super::income::{Income, earnings, incomes, rent_levels};
use crate::Result;
use crate::board::file::Square;
use crate::board::rules::Chain;
use serde::Serialize;

/// Levels are a street's: alone, with its whole group, then with each building.
const ALONE: usize = 0;
const WITH_GROUP: usize = 1;

/// What a property, or a whole group, earns and costs at each level.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Payback {
    squares: Vec<usize>,
    is_group: bool,
    per_roll: Vec<f64>,
    /// The opponents' rolls that it takes to earn back the price and the buildings.
    rolls: Vec<f64>,
}

impl Payback {
    /// Each property, and then its group. `arrivals` are counted by roll.
    pub fn all(chain: &Chain, arrivals: &[Arrivals]) -> Vec<Self> {
        let squares = &chain.game.file.squares;
        let incomes = incomes(chain, arrivals);
        let levels = level_count(squares);
        let mut paybacks = vec![];
        for group in by_group(incomes, squares) {
            for property in group.chunks(1) {
                paybacks.push(Self::new(property, false, squares, levels));
            }
            paybacks.push(Self::new(&group, true, squares, levels));
        }
        paybacks
    }

    fn new(incomes: &[Income], is_group: bool, squares: &[Square], levels: usize) -> Self {
        let lowest = if is_group { WITH_GROUP } else { ALONE };
        let mut per_roll = vec![];
        let mut rolls = vec![];
        for level in 0..levels {
            let mut earned = 0.0;
            let mut cost = 0.0;
            for income in incomes {
                let square = &squares[income.square];
                let own_level = own_level(level.max(lowest), square, &income.per_roll);
                let buildings = own_level.saturating_sub(WITH_GROUP) as f64;
                earned += income.per_roll[own_level];
                cost += square.price.unwrap_or(0.0);
                cost += square.house_cost.unwrap_or(0.0) * buildings;
            }
            per_roll.push(earned);
            rolls.push(cost / earned);
        }
        Self { squares: incomes.iter().map(|income| income.square).collect(), is_group, per_roll, rolls }
    }
}

/// The rent that some squares earn together, at each level, from a visit to each state.
pub struct TargetRents {
    levels: usize,
    /// Empty for a state that leads to no rent.
    by_state: Vec<Vec<f64>>,
}

impl TargetRents {
    pub fn new(chain: &Chain, is_target: &[bool]) -> Result<Self> {
        let squares = &chain.game.file.squares;
        let rents_if_target = |(square, &is_target): (_, &bool)| rent_levels(square).filter(|_| is_target);
        let listed: Vec<_> = squares.iter().zip(is_target).map(rents_if_target).collect();
        if listed.iter().all(Option::is_none) {
            return Ok(Self { levels: 0, by_state: vec![] });
        }
        let levels = level_count(squares);
        let mut by_state = vec![vec![]; chain.tokens.len()];
        each_way(chain, &mut |way| {
            let index = chain.tokens[way.to].square;
            let (square, Some(rents)) = (&squares[index], &listed[index]) else { return };
            by_state[way.from].resize(levels, 0.0);
            for (level, sum) in by_state[way.from].iter_mut().enumerate() {
                *sum += earnings(chain, square, rents[own_level(level, square, rents)], way.cause, way.flow);
            }
        })?;
        Ok(Self { levels, by_state })
    }

    /// The rent at each level, given how often the token goes on from each state. Empty without a property.
    pub fn earned(&self, departures: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.levels];
        for (rents, times) in self.by_state.iter().zip(departures) {
            sums.iter_mut().zip(rents).for_each(|(sum, rent)| *sum += times * rent);
        }
        sums
    }
}

fn level_count(squares: &[Square]) -> usize {
    let streets = squares.iter().filter(|square| square.house_cost.is_some());
    streets.filter_map(rent_levels).map(|rents| rents.len()).max().unwrap_or(WITH_GROUP + 1)
}

/// The entry of `rents` for a level. A property that takes no buildings has its whole group from the second.
fn own_level(level: usize, square: &Square, rents: &[f64]) -> usize {
    let highest = rents.len() - 1;
    if level == ALONE || square.house_cost.is_some() { level.min(highest) } else { highest }
}

/// In the order of the board. A property with no group is a group of its own.
fn by_group(incomes: Vec<Income>, squares: &[Square]) -> Vec<Vec<Income>> {
    let mut groups: Vec<Vec<Income>> = vec![];
    for income in incomes {
        let name = &squares[income.square].group;
        match groups.iter_mut().find(|group| name.is_some() && squares[group[0].square].group == *name) {
            Some(group) => group.push(income),
            None => groups.push(vec![income]),
        }
    }
    groups
}
