//! The rent that a target earns from a token that is followed.

use super::arrivals::each_way;
use super::income::{earnings, rent_levels};
use crate::Result;
use crate::board::rules::Reach;
use crate::board::sorted_map::{SortedMap, entry};

pub struct TargetRent {
    pub square: usize,
    /// The listed rent of each level.
    listed: Vec<f64>,
    /// What it earns when the token goes on from each state.
    by_state: SortedMap<usize, Earnings>,
}

/// What is earned is linear in the listed rent. A card can charge an amount of its own.
#[derive(Default)]
struct Earnings {
    fixed: f64,
    times_listed: f64,
}

impl TargetRent {
    /// One for each target that is a property.
    pub fn all(Reach { chain, is_target, .. }: &Reach) -> Result<Vec<Self>> {
        let squares = &chain.game.file.squares;
        let of =
            |square: usize| Some(Self { square, listed: rent_levels(&squares[square])?, by_state: vec![] });
        let mut rents: Vec<_> =
            (0..squares.len()).filter(|&square| is_target[square]).filter_map(of).collect();
        if rents.is_empty() {
            return Ok(rents);
        }
        each_way(chain, &mut |way| {
            let square = chain.tokens[way.to].square;
            let Ok(index) = rents.binary_search_by_key(&square, |rent| rent.square) else { return };
            let earned = |listed| earnings(chain, &squares[square], listed, way.cause, way.flow);
            let sum = entry(&mut rents[index].by_state, way.from);
            sum.fixed += earned(0.0);
            sum.times_listed += earned(1.0) - earned(0.0);
        })?;
        Ok(rents)
    }

    /// The rent at each level, given how often the token goes on from each state.
    pub fn earned(&self, departures: &[f64]) -> Vec<f64> {
        let mut sum = Earnings::default();
        for (state, earnings) in &self.by_state {
            sum.fixed += departures[*state] * earnings.fixed;
            sum.times_listed += departures[*state] * earnings.times_listed;
        }
        self.listed.iter().map(|listed| sum.fixed + listed * sum.times_listed).collect()
    }
}
