//! What each property earns.

use super::arrivals::{Arrivals, Flow};
use super::long_run::LongRun;
use crate::Result;
use crate::board::file::Square;
use crate::board::options::{BoardOptions, Per};
use crate::board::rules::{Cause, Chain};
use serde::Serialize;

/// A whole group without buildings doubles a street's rent.
const WHOLE_GROUP: f64 = 2.0;
/// A street's levels: alone, with its whole group, and then one more for each building.
pub const ALONE: usize = 0;
pub const WITH_GROUP: usize = 1;

/// A property's expected rent for each roll that an opponent makes.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Income {
    /// The property.
    pub square: usize,
    /// For a street: alone, with its whole group, then with each building. Otherwise: by how many of
    /// its group are owned.
    pub per_roll: Vec<f64>,
}

/// The expected rent of every square that has one, in the order of the board.
pub fn board_income(options: &BoardOptions) -> Result<Vec<Income>> {
    long_run_incomes(&Chain::new(options)?)
}

pub fn long_run_incomes(chain: &Chain) -> Result<Vec<Income>> {
    let arrivals = LongRun::new(chain, &|_| {})?.arrivals(Per::Roll)?;
    Ok(incomes(chain, &arrivals))
}

/// `arrivals` are counted by roll.
pub fn incomes(chain: &Chain, arrivals: &[Arrivals]) -> Vec<Income> {
    let mut incomes = vec![];
    for (index, square) in chain.game.file.squares.iter().enumerate() {
        let Some(rents) = rent_levels(square) else { continue };
        let over_all_ways = |&rent: &f64| {
            arrivals[index]
                .iter()
                .fold(0.0, |sum, &(cause, flow)| sum + earnings(chain, square, rent, cause, flow))
        };
        let per_roll = rents.iter().map(over_all_ways).collect();
        incomes.push(Income { square: index, per_roll });
    }
    incomes
}

/// The listed rent for each entry of `Income::per_roll`. `None` if the square is no property.
pub fn rent_levels(square: &Square) -> Option<Vec<f64>> {
    let mut rents = square.rent.as_ref().or(square.rent_per_pip.as_ref())?.clone();
    if square.house_cost.is_some() {
        rents.insert(1, WHOLE_GROUP * rents[0]);
    }
    Some(rents)
}

/// Only a street takes buildings.
pub fn most_buildings(square: &Square, income: &Income) -> usize {
    square.house_cost.map_or(0, |_| income.per_roll.len() - 1 - WITH_GROUP)
}

/// The opponents' rolls that it takes to earn `cost` back. Without any rent, that is never.
pub fn payback_rolls(cost: f64, per_roll: f64) -> Option<f64> {
    (per_roll > 0.0).then(|| cost / per_roll)
}

/// In the order of the board. A property with no group is a group of its own.
pub fn by_group(incomes: Vec<Income>, squares: &[Square]) -> Vec<Vec<Income>> {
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

/// What a listed `rent` brings in from one way of arriving.
pub fn earnings(chain: &Chain, square: &Square, rent: f64, cause: Cause, Flow { share, pips }: Flow) -> f64 {
    let game = &chain.game;
    let usual = match cause {
        Cause::Waiting | Cause::Overshoot | Cause::Held | Cause::Missed | Cause::IdleCard { .. } => 0.0,
        _ if square.rent_per_pip.is_none() => rent * share,
        Cause::Dice
        | Cause::Stop
        | Cause::Special(_)
        | Cause::Doubles
        | Cause::Square(_)
        | Cause::Card { .. } => rent * pips,
    };
    let Cause::Card { deck, card } = cause else { return usual };
    let card = &game.file.decks[&game.decks[deck].name][card];
    let charged = card.rent_per_pip.map_or(usual, |per_pip| per_pip * pips);
    charged * card.rent_times.unwrap_or(1.0)
}
