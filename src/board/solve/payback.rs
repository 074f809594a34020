//! Properties at each level of building: what they earn, and how long they take to earn what they cost.

use super::arrivals::Arrivals;
use super::income::{ALONE, Income, WITH_GROUP, by_group, incomes, most_buildings, payback_rolls};
use crate::board::file::Square;
use crate::board::rules::Chain;
use serde::Serialize;

/// What a property, or a whole group, earns and costs at each of a street's levels. One that takes no buildings
/// has its whole group from the second level on.
#[derive(Default, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Payback {
    squares: Vec<usize>,
    is_group: bool,
    most_buildings: usize,
    per_roll: Vec<f64>,
    /// The price and the buildings. Absent without a price.
    costs: Vec<Option<f64>>,
    /// The opponents' rolls that it takes to earn that back. Absent without a price, or without any rent.
    rolls: Vec<Option<f64>>,
}

impl Payback {
    /// Each property, and then its group. `arrivals` are counted by roll.
    pub fn all(chain: &Chain, arrivals: &[Arrivals]) -> Vec<Self> {
        let squares = &chain.game.file.squares;
        let incomes = incomes(chain, arrivals);
        let highest_level = WITH_GROUP + most_buildings_among(&incomes, squares);
        let mut paybacks = vec![];
        for group in by_group(incomes, squares) {
            for property in group.chunks(1) {
                paybacks.push(Self::new(property, false, squares, highest_level));
            }
            paybacks.push(Self::new(&group, true, squares, highest_level));
        }
        paybacks
    }

    fn new(incomes: &[Income], is_group: bool, squares: &[Square], highest_level: usize) -> Self {
        let mut payback = Self {
            squares: incomes.iter().map(|income| income.square).collect(),
            is_group,
            most_buildings: most_buildings_among(incomes, squares),
            ..Self::default()
        };
        let lowest = if is_group { WITH_GROUP } else { ALONE };
        for level in 0..=highest_level {
            let at_level =
                |income: &Income| rent_and_cost(income, &squares[income.square], level.max(lowest));
            let earned = incomes.iter().map(|income| at_level(income).0).sum();
            let cost: Option<f64> = incomes.iter().map(|income| at_level(income).1).sum();
            payback.per_roll.push(earned);
            payback.costs.push(cost);
            payback.rolls.push(cost.and_then(|cost| payback_rolls(cost, earned)));
        }
        payback
    }
}

fn most_buildings_among(incomes: &[Income], squares: &[Square]) -> usize {
    incomes.iter().map(|income| most_buildings(&squares[income.square], income)).max().unwrap_or(0)
}

fn rent_and_cost(income: &Income, square: &Square, level: usize) -> (f64, Option<f64>) {
    let highest = income.per_roll.len() - 1;
    let own_level = if level == ALONE || square.house_cost.is_some() { level.min(highest) } else { highest };
    let buildings = own_level.saturating_sub(WITH_GROUP) as f64;
    let cost = square.price.map(|price| price + square.house_cost.unwrap_or(0.0) * buildings);
    (income.per_roll[own_level], cost)
}
