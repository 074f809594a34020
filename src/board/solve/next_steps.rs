//! What to buy next, in a game in progress.

use super::income::{ALONE, Income, WITH_GROUP, by_group, long_run_incomes, most_buildings, payback_rolls};
use crate::Result;
use crate::board::file::Square;
use crate::board::options::BoardOptions;
use crate::board::rules::Chain;
use crate::sort::{sort, sort_by};
use serde::{Deserialize, Serialize};

/// What a player has.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Holdings {
    owned: Vec<Holding>,
    /// Without it, everything is within reach.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    cash: Option<f64>,
}

#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct Holding {
    square: usize,
    /// These count only on a street whose whole group is owned.
    buildings: usize,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct NextSteps {
    /// What the holdings earn for each roll that an opponent makes.
    per_roll: f64,
    /// Those that the cash covers, from the one that adds the most rent for its cost.
    steps: Vec<NextStep>,
}

#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
struct NextStep {
    squares: Vec<usize>,
    /// How many each of `squares` has, with one more. Absent where the step is to buy the property.
    #[serde(skip_serializing_if = "Option::is_none")]
    buildings: Option<usize>,
    cost: f64,
    /// For each roll that an opponent makes, with what the rest of the group gains.
    added_rent: f64,
    /// The opponents' rolls that it takes to earn the cost back.
    #[serde(skip_serializing_if = "Option::is_none")]
    rolls: Option<f64>,
}

impl NextStep {
    fn new(squares: Vec<usize>, buildings: Option<usize>, cost: f64, added_rent: f64) -> Self {
        Self { squares, buildings, cost, added_rent, rolls: payback_rolls(cost, added_rent) }
    }
}

impl NextSteps {
    pub fn new(options: &BoardOptions, holdings: &Holdings) -> Result<Self> {
        let chain = Chain::new(options)?;
        let squares = &chain.game.file.squares;
        let cash = holdings.cash.unwrap_or(f64::INFINITY);
        let mut next = Self { per_roll: 0.0, steps: vec![] };
        for incomes in by_group(long_run_incomes(&chain)?, squares) {
            let group: Vec<_> =
                incomes.iter().map(|income| Property::new(income, squares, holdings)).collect();
            next.per_roll += rent_of(&group);
            next.steps.extend((0..group.len()).filter_map(|index| purchase(&group, index, cash)));
            next.steps.extend(next_buildings(&group, cash));
        }
        quickest_first(&mut next.steps);
        Ok(next)
    }
}

#[derive(Clone, Copy)]
struct Property<'a> {
    income: &'a Income,
    square: &'a Square,
    is_owned: bool,
    buildings: usize,
}

impl<'a> Property<'a> {
    fn new(income: &'a Income, squares: &'a [Square], holdings: &Holdings) -> Self {
        let square = &squares[income.square];
        let holding = holdings.owned.iter().find(|holding| holding.square == income.square);
        let buildings = holding.map_or(0, |holding| holding.buildings.min(most_buildings(square, income)));
        Self { income, square, is_owned: holding.is_some(), buildings }
    }

    /// What it earns when `owned` of the `size` properties of its group are owned.
    fn rent(&self, owned: usize, size: usize) -> f64 {
        let per_roll = &self.income.per_roll;
        match self.square.house_cost {
            Some(_) if owned == size => per_roll[WITH_GROUP + self.buildings],
            Some(_) => per_roll[ALONE],
            None => per_roll[owned.min(per_roll.len()) - 1],
        }
    }

    /// `None` unless it has room for another building.
    fn next_building(&self) -> Option<NextStep> {
        let cost = self.square.house_cost?;
        let rents = self.income.per_roll.get(WITH_GROUP + self.buildings..)?;
        let added_rent = rents.get(1)? - rents[0];
        Some(NextStep::new(vec![self.income.square], Some(self.buildings + 1), cost, added_rent))
    }
}

fn rent_of(group: &[Property]) -> f64 {
    let owned = group.iter().filter(|property| property.is_owned);
    let count = owned.clone().count();
    owned.fold(0.0, |sum, property| sum + property.rent(count, group.len()))
}

fn purchase(group: &[Property], index: usize, cash: f64) -> Option<NextStep> {
    let Property { income, square, is_owned, .. } = group[index];
    let price = square.price.filter(|&price| !is_owned && price <= cash)?;
    // Nothing can have been built on a group that is not yet whole.
    let mut after: Vec<_> = group.iter().map(|&property| Property { buildings: 0, ..property }).collect();
    after[index].is_owned = true;
    Some(NextStep::new(vec![income.square], None, price, rent_of(&after) - rent_of(group)))
}

/// One more building on each of a whole group's least built streets, or on the best that `cash` covers.
fn next_buildings(group: &[Property], cash: f64) -> Option<NextStep> {
    if !group.iter().all(|property| property.is_owned) {
        return None;
    }
    let mut singles: Vec<_> = group.iter().filter_map(Property::next_building).collect();
    let buildings = singles.iter().map(|single| single.buildings).min()?;
    singles.retain(|single| single.buildings == buildings);
    quickest_first(&mut singles);
    let (mut squares, mut cost, mut added_rent) = (vec![], 0.0, 0.0);
    for single in singles {
        if cost + single.cost <= cash {
            squares.extend(single.squares);
            cost += single.cost;
            added_rent += single.added_rent;
        }
    }
    sort(&mut squares);
    (!squares.is_empty()).then(|| NextStep::new(squares, buildings, cost, added_rent))
}

fn quickest_first(steps: &mut [NextStep]) {
    let rolls = |step: &NextStep| step.rolls.unwrap_or(f64::INFINITY);
    sort_by(steps, |a, b| rolls(a).total_cmp(&rolls(b)));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::board_income;
    use serde_json::json;

    fn next(owned: &[(usize, usize)], cash: f64) -> NextSteps {
        let owned = owned.iter().map(|&(square, buildings)| Holding { square, buildings }).collect();
        NextSteps::new(&BoardOptions::default(), &Holdings { owned, cash: Some(cash) }).unwrap()
    }

    fn rent(square: usize, level: usize) -> f64 {
        let incomes = board_income(&BoardOptions::default()).unwrap();
        incomes.iter().find(|income| income.square == square).unwrap().per_roll[level]
    }

    #[track_caller]
    fn assert_step(step: &NextStep, squares: &[usize], buildings: Option<usize>, cost: f64, added_rent: f64) {
        assert_eq!((&step.squares[..], step.buildings, step.cost), (squares, buildings, cost));
        assert!((step.added_rent - added_rent).abs() < 1e-12, "{} against {added_rent}", step.added_rent);
        assert!((step.rolls.unwrap() - cost / added_rent).abs() < 1e-6);
    }

    #[test]
    fn a_purchase_counts_what_the_rest_of_its_group_gains() {
        let next = next(&[(16, 0), (18, 0), (5, 0), (15, 0)], 200.0);
        let before = rent(16, 0) + rent(18, 0) + rent(5, 1) + rent(15, 1);
        assert!((next.per_roll - before).abs() < 1e-12);
        let third_station = |square| rent(square, 2) + rent(5, 2) + rent(15, 2) - rent(5, 1) - rent(15, 1);
        assert_step(&next.steps[0], &[25], None, 200.0, third_station(25));
        assert_step(&next.steps[1], &[35], None, 200.0, third_station(35));
        assert_step(&next.steps[2], &[19], None, 200.0, rent(19, 1) + rent(16, 0) + rent(18, 0));
        assert!(next.steps.iter().all(|step| step.cost <= 200.0 && step.buildings.is_none()));
        assert!(next.steps.is_sorted_by_key(|step| step.rolls));
    }

    #[test]
    fn houses_are_built_evenly_and_within_the_cash() {
        let third_house = |square| rent(square, 4) - rent(square, 3);
        let oranges = [(16, 2), (18, 3), (19, 2)];
        assert_step(
            &next(&oranges, 500.0).steps[0],
            &[16, 19],
            Some(3),
            200.0,
            third_house(16) + third_house(19),
        );
        assert_step(&next(&oranges, 199.0).steps[0], &[19], Some(3), 100.0, third_house(19));
        assert!(next(&oranges, 59.0).steps.is_empty());
    }

    #[test]
    fn nothing_is_built_on_stations_or_past_a_hotel() {
        let next = next(&[(5, 2), (15, 0), (25, 0), (35, 0), (1, 5), (3, 5)], 1e6);
        assert!(next.steps.iter().all(|step| step.buildings.is_none()));
        let stations: f64 = [5, 15, 25, 35].map(|square| rent(square, 3)).iter().sum();
        assert!((next.per_roll - stations - rent(1, 6) - rent(3, 6)).abs() < 1e-12);
    }

    #[test]
    fn a_property_with_no_price_is_no_step() {
        let board = json!({ "format": 3, "squares": [{ "rent": [5] }, { "rent": [5], "price": 10 }] });
        let options = serde_json::from_value(json!({ "board": board })).unwrap();
        let next = NextSteps::new(&options, &Holdings { owned: vec![], cash: None }).unwrap();
        assert_eq!(next.steps.len(), 1);
        assert_step(&next.steps[0], &[1], None, 10.0, 2.5);
    }
}
