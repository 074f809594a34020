//! What each property earns.

use super::arrivals::Arrivals;
use super::chain::Chain;
use super::file::Square;
use super::odds::LongRun;
use super::options::{BoardOptions, Per};
use super::rules::Cause;
use crate::Result;
use serde::Serialize;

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
    let chain = Chain::new(options)?;
    let long_run = LongRun::new(&chain, &|_| {})?;
    Ok(long_run.income(&long_run.arrivals(Per::Roll)?))
}

/// A whole group without buildings doubles a street's rent.
const WHOLE_GROUP: f64 = 2.0;

fn rents(square: &Square) -> Option<Vec<f64>> {
    let mut rents = square.rent.as_ref().or(square.rent_per_pip.as_ref())?.clone();
    if square.house_cost.is_some() {
        rents.insert(1, WHOLE_GROUP * rents[0]);
    }
    Some(rents)
}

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
    /// Levels are a street's: alone, whole group, then buildings. A property that takes no buildings is
    /// alone at the first level and has its whole group from then on.
    fn new(incomes: &[Income], is_group: bool, squares: &[Square], levels: usize) -> Self {
        let at_level = |level: usize| {
            incomes.iter().fold((0.0, 0.0), |(earned, cost), Income { square, per_roll }| {
                let (square, top) = (&squares[*square], per_roll.len() - 1);
                let level = level.max(usize::from(is_group));
                let level = if square.house_cost.is_some() || level == 0 { level.min(top) } else { top };
                let buildings = square.house_cost.unwrap_or(0.0) * level.saturating_sub(1) as f64;
                (earned + per_roll[level], cost + square.price.unwrap_or(0.0) + buildings)
            })
        };
        let (per_roll, rolls) =
            (0..levels).map(at_level).map(|(earned, cost)| (earned, cost / earned)).unzip();
        Self { squares: incomes.iter().map(|income| income.square).collect(), is_group, per_roll, rolls }
    }
}

impl LongRun<'_> {
    fn income(&self, by_roll: &[Arrivals]) -> Vec<Income> {
        let income = |(index, square): (usize, &Square)| {
            let per_roll = rents(square)?.into_iter().map(|rent| self.earned(square, rent, &by_roll[index]));
            Some(Income { square: index, per_roll: per_roll.collect() })
        };
        self.chain.game.file.squares.iter().enumerate().filter_map(income).collect()
    }

    /// Each property and each group, at each of its levels, with what it costs to get there.
    pub fn paybacks(&self, by_roll: &[Arrivals]) -> Vec<Payback> {
        let squares = &self.chain.game.file.squares;
        let mut groups: Vec<Vec<Income>> = vec![];
        for income in self.income(by_roll) {
            let name = &squares[income.square].group;
            match groups.iter_mut().find(|group| name.is_some() && squares[group[0].square].group == *name) {
                Some(group) => group.push(income),
                None => groups.push(vec![income]),
            }
        }
        let streets = squares.iter().filter(|square| square.house_cost.is_some());
        let levels = streets.filter_map(rents).map(|rents| rents.len()).max().unwrap_or(2);
        let mut paybacks = vec![];
        for group in &groups {
            paybacks.extend(group.chunks(1).map(|one| Payback::new(one, false, squares, levels)));
            paybacks.push(Payback::new(group, true, squares, levels));
        }
        paybacks
    }

    fn earned(&self, square: &Square, rent: f64, arrivals: &Arrivals) -> f64 {
        let (game, fresh_throw) = (&self.chain.game, self.chain.throws.mean_total());
        let each = arrivals.iter().map(|(&cause, flow)| {
            let usual = match cause {
                Cause::Waiting | Cause::Overshoot => 0.0,
                _ if square.rent_per_pip.is_none() => rent * flow.share,
                Cause::Dice => rent * flow.pips,
                _ => rent * fresh_throw * flow.share,
            };
            let Cause::Card { deck, card } = cause else { return usual };
            let card = &game.file.decks[&game.decks[deck].name][card];
            card.rent_per_pip.map_or(usual, |rent| rent * fresh_throw * flow.share)
                * card.rent_times.unwrap_or(1.0)
        });
        each.sum::<f64>() + 0.0
    }
}
