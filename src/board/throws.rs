//! The throws that a board can tell apart.

use super::game::Game;
use crate::Result;
use crate::dice::{BoardDice, Throw, Weight};
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use std::collections::BTreeMap;

/// Throws in classes that move a token alike: on a loop, totals a whole lap apart.
pub struct Throws {
    pub dice: BoardDice,
    /// One throw to stand for each class.
    pub classes: Vec<Throw>,
    pub probabilities: Vec<f64>,
    /// Each class's mean total, for rents that go by the throw.
    pub mean_totals: Vec<f64>,
    /// The classes' weights in lowest terms, if they are small.
    pub weights: Option<Vec<u32>>,
    squares: i64,
    is_race: bool,
    /// The class of each reduced throw, by `key`.
    lookup: Vec<Option<u16>>,
}

impl Throws {
    pub fn new(text: &str, game: &Game) -> Result<Self> {
        let squares = game.squares() as i64;
        let mut throws = Self {
            dice: BoardDice::new(text).map_err(|error| error.within("The dice"))?,
            classes: vec![],
            probabilities: vec![],
            mean_totals: vec![],
            weights: None,
            squares,
            is_race: game.overshoot.is_some(),
            lookup: vec![None; 2 * (3 * squares as usize + 1)],
        };
        let all: BigUint = throws.dice.throws.iter().map(|(_, weight)| weight).sum();
        let mut classes = BTreeMap::<Throw, (BigUint, f64)>::new();
        for (throw, weight) in &throws.dice.throws {
            let class = classes.entry(throws.reduced(*throw)).or_default();
            class.0 += weight;
            class.1 += throw.total as f64 * weight.share_of(&all);
        }
        let divisor = classes.values().fold(all.clone(), |divisor, (weight, _)| divisor.gcd(weight));
        if (&all / &divisor).to_u32().is_some() {
            throws.weights = classes.values().map(|(weight, _)| (weight / &divisor).to_u32()).collect();
        }
        for (throw, (weight, moment)) in classes {
            // Above zero even where it underflows, so that what is possible stays possible.
            let (key, p) = (throws.key(throw), weight.share_of(&all).max(1e-150));
            throws.lookup[key] = Some(throws.classes.len() as u16);
            throws.classes.push(throw);
            throws.probabilities.push(p);
            throws.mean_totals.push(moment / p);
        }
        Ok(throws)
    }

    #[inline(always)]
    fn reduced(&self, throw: Throw) -> Throw {
        let total = match throw.total {
            total if (0..self.squares).contains(&total) => total,
            total if self.is_race => total.clamp(-self.squares, 2 * self.squares),
            total => total.rem_euclid(self.squares),
        };
        Throw { total, ..throw }
    }

    #[inline(always)]
    fn key(&self, reduced: Throw) -> usize {
        2 * (reduced.total + self.squares) as usize + usize::from(reduced.double)
    }

    /// `None` for a throw beyond an explosion's cut-off, which the odds leave out and which is thrown again.
    #[inline(always)]
    pub fn class_of(&self, throw: Throw) -> Option<usize> {
        self.lookup[self.key(self.reduced(throw))].map(usize::from)
    }

    pub fn mean_total(&self) -> f64 {
        self.mean_totals.iter().zip(&self.probabilities).map(|(total, p)| total * p).sum()
    }
}
