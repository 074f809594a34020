//! The throws that a board can tell apart.

use super::game::Game;
use crate::Result;
use crate::dice::{BoardDice, Throw, Weight};
use crate::message::Place;
use num_bigint::BigUint;
use num_integer::Integer;
use num_traits::ToPrimitive;
use std::collections::BTreeMap;

/// Stands in for a probability that underflows, so that what is possible stays possible.
const MIN_PROBABILITY: f64 = 1e-150;

/// Throws in equivalence classes that move a token alike: on a loop, totals a whole lap apart.
pub struct ThrowClasses {
    pub dice: BoardDice,
    /// One throw to stand for each class.
    pub representatives: Vec<Throw>,
    pub probabilities: Vec<f64>,
    /// Each class's mean total, for rents that go by the throw.
    pub mean_totals: Vec<f64>,
    /// The classes' weights in lowest terms, if their sum fits.
    pub weights: Option<Vec<u32>>,
    squares: i64,
    is_race: bool,
    /// The class of each representative, by `lookup_index`.
    lookup: Vec<Option<u16>>,
}

/// The sums over the throws of one class.
#[derive(Default)]
struct ClassSums {
    weight: BigUint,
    /// Each total times its probability.
    moment: f64,
}

impl ThrowClasses {
    pub fn new(game: &Game) -> Result<Self> {
        // Representatives have totals from minus one board's length to two, as doubles or not.
        let totals = 3 * game.squares() + 1;
        let mut classes = Self {
            dice: BoardDice::new(&game.settings.dice).map_err(|error| error.within(Place::BoardDice))?,
            representatives: vec![],
            probabilities: vec![],
            mean_totals: vec![],
            weights: None,
            squares: game.squares() as i64,
            is_race: game.is_race(),
            lookup: vec![None; 2 * totals],
        };
        let total_weight: BigUint = classes.dice.throws.iter().map(|(_, weight)| weight).sum();
        let sums = classes.sum_by_class(&total_weight);
        classes.weights = lowest_terms(&sums, &total_weight);
        for (throw, ClassSums { weight, moment }) in sums {
            let probability = weight.share_of(&total_weight).max(MIN_PROBABILITY);
            let index = classes.lookup_index(throw);
            classes.lookup[index] = Some(classes.representatives.len() as u16);
            classes.representatives.push(throw);
            classes.probabilities.push(probability);
            classes.mean_totals.push(moment / probability);
        }
        Ok(classes)
    }

    fn sum_by_class(&self, total_weight: &BigUint) -> BTreeMap<Throw, ClassSums> {
        let mut sums = BTreeMap::<Throw, ClassSums>::new();
        for (throw, weight) in &self.dice.throws {
            let class = sums.entry(self.representative(*throw)).or_default();
            class.weight += weight;
            class.moment += throw.total as f64 * weight.share_of(total_weight);
        }
        sums
    }

    #[inline(always)]
    fn representative(&self, throw: Throw) -> Throw {
        let total = match throw.total {
            total if (0..self.squares).contains(&total) => total,
            total if self.is_race => total.clamp(-self.squares, 2 * self.squares),
            total => total.rem_euclid(self.squares),
        };
        Throw { total, ..throw }
    }

    #[inline(always)]
    fn lookup_index(&self, representative: Throw) -> usize {
        2 * (representative.total + self.squares) as usize + usize::from(representative.double)
    }

    /// `None` for a throw beyond an explosion's cut-off, which the odds leave out and which is thrown again.
    #[inline(always)]
    pub fn class_of(&self, throw: Throw) -> Option<usize> {
        self.lookup[self.lookup_index(self.representative(throw))].map(usize::from)
    }

    pub fn mean_total(&self) -> f64 {
        self.mean_totals.iter().zip(&self.probabilities).map(|(total, p)| total * p).sum()
    }
}

fn lowest_terms(sums: &BTreeMap<Throw, ClassSums>, total_weight: &BigUint) -> Option<Vec<u32>> {
    let divisor = sums.values().fold(total_weight.clone(), |divisor, class| divisor.gcd(&class.weight));
    let reduce = |weight: &BigUint| (weight / &divisor).to_u32();
    reduce(total_weight)?;
    sums.values().map(|class| reduce(&class.weight)).collect()
}
