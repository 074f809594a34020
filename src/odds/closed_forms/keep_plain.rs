//! The highest few of many plain dice, in whole numbers.

use super::combine::running_sums;
use crate::Result;
use crate::odds::cost::WORD_BITS;
use crate::odds::{Budget, Weight};
use num_bigint::BigUint;

/// The best `kept` of `count` dice with faces from 1 to `sides`.
pub struct PlainKeep {
    pub count: u32,
    pub sides: u32,
    pub kept: u32,
}

impl PlainKeep {
    fn bits(&self) -> f64 {
        f64::from(self.count) * f64::from(self.sides).log2()
    }

    fn outcomes(&self) -> f64 {
        f64::from(self.kept) * f64::from(self.sides - 1) + 1.0
    }

    /// The steps that `ways` takes.
    pub fn cost(&self) -> f64 {
        let (bits, kept) = (self.bits(), f64::from(self.kept));
        let choices = f64::from(self.count).min(kept * f64::from(self.count).log2());
        let each_beating =
            2.0 * BigUint::cost(bits, choices) + (kept + 2.0) * 3.0 * BigUint::cost(bits, WORD_BITS);
        f64::from(self.sides) * (2.0 * BigUint::cost(bits / 2.0, bits / 2.0) + kept * each_beating)
    }

    /// The ways to make each total, from the lowest.
    ///
    /// Fix the worst kept face and the `a < kept` dice that beat it. If `w` faces are better, those dice
    /// add `(x (1 - x^w) / (1 - x))^a`. Its numerator has few terms, and its denominator is the same for
    /// every face, so Horner's rule over `a` divides for all faces at once, by a running sum.
    pub fn ways(&self, budget: &Budget) -> Result<Vec<BigUint>> {
        budget.table(2.0 * self.outcomes(), self.bits())?;
        budget.check(self.cost())?;
        let Self { count, sides, kept } = *self;
        let dropped = count - kept;
        let mut sums = [(); 2].map(|()| vec![BigUint::ZERO; self.outcomes() as usize]);
        // For each face: the ways for the other dice not to beat it while at most `dropped` are worse,
        // and the ways for one die too many to be worse.
        let start = |face: u32| (BigUint::of(face).power(dropped), BigUint::of(face - 1).power(dropped + 1));
        let mut faces: Vec<_> = (1..=sides).map(start).collect();
        let mut choose_beating = (0..kept).fold(BigUint::of(1), |ways, a| ways.scaled(count - a, a + 1));
        let mut choose_dropped = BigUint::of(1);
        for beating in (0..kept).rev() {
            budget.spend(self.cost() / f64::from(kept))?;
            let others = count - beating;
            choose_beating = choose_beating.scaled(beating + 1, others);
            for sums in &mut sums {
                running_sums(sums);
            }
            for ((ways, too_many), face) in faces.iter_mut().zip(1..) {
                *ways = &*ways * face - &choose_dropped * &*too_many;
                let mut term = &*ways * &choose_beating;
                for power in 0..=beating {
                    let place = kept * (face - 1) + beating + power * (sides - face);
                    // The terms alternate in sign, and each sign has its own sums.
                    let Some(sum) = sums[power as usize % 2].get_mut(place as usize) else { break };
                    *sum += &term;
                    term = term * (beating - power) / (power + 1);
                }
            }
            choose_dropped = choose_dropped.scaled(others, others - dropped);
        }
        let [added, taken] = sums;
        Ok(added.into_iter().zip(taken).map(|(added, taken)| added - taken).collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn small_pools_equal_a_count_of_every_throw() {
        for (count, sides) in (1..=5).flat_map(|count| (1..=6u32).map(move |sides| (count, sides))) {
            for kept in 1..=count {
                let mut counted = vec![BigUint::ZERO; (kept * (sides - 1) + 1) as usize];
                for throw in 0..sides.pow(count) {
                    let mut dice: Vec<_> = (0..count).map(|die| throw / sides.pow(die) % sides).collect();
                    dice.sort();
                    counted[dice.iter().rev().take(kept as usize).sum::<u32>() as usize] += 1u32;
                }
                let ways = PlainKeep { count, sides, kept }.ways(&Budget::default());
                assert_eq!(ways, Ok(counted), "{count}d{sides}kh{kept}");
            }
        }
    }
}
