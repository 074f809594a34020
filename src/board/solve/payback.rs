//! How long a property takes to earn what it cost.

use super::arrivals::Arrivals;
use super::income::{Income, incomes};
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
        let streets = incomes.iter().filter(|income| squares[income.square].house_cost.is_some());
        let levels = streets.map(|street| street.per_roll.len()).max().unwrap_or(WITH_GROUP + 1);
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
                let own_level = own_level(level.max(lowest), square, income);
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

/// The entry of `income` for a level. A property that takes no buildings has its whole group from the second.
fn own_level(level: usize, square: &Square, income: &Income) -> usize {
    let highest = income.per_roll.len() - 1;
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
