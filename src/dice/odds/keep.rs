//! The highest or lowest few of many like dice.

use super::budget::Budget;
use super::combine::{convolve, is_flat};
use super::keep_plain::PlainKeep;
use super::layouts::{Group, whole_throw};
use super::sums::{binomial, spaced};
use super::table::{Gathered, Odds, Weights};
use super::weight::Weight;
use crate::Result;
use crate::dice::scalar::Scalar;

/// The total `score` of the best `kept` dice of `group`, where `kept` is at least 1.
///
/// Fix the worst kept face and the number `a < kept` of dice that beat it. Those dice are then
/// independent, so their sum is `better^a`, a polynomial in the better faces, and Horner's rule adds
/// up all the values of `a` with one multiplication each.
pub fn best_of<W: Weight>(
    group: &Group<W>,
    kept: u32,
    highest: bool,
    score: &dyn Fn(Scalar) -> Scalar,
    budget: &Budget,
) -> Result<Odds<W>> {
    let Group { die, count } = group;
    let (total, lost) = whole_throw(std::slice::from_ref(group), budget)?;
    let (bits, dropped) = (total.bits(), count - kept);
    let terms = f64::from(kept) * (f64::from(dropped) + 1.0);
    let sides = die.weights.len() as f64;
    let choosing = sides * terms * W::price(bits / 4.0, bits / 2.0);
    let plain = PlainKeep { count: *count, sides: sides as u32, kept };
    let is_plain = is_flat(&die.weights)
        && die.weights.iter().all(|(face, weight)| score(*face) == *face && *weight == W::of(1));
    // The general way is quicker where few are kept of very many, since whole weights are then long.
    let summing = 25.0 * sides * sides * f64::from(kept) * f64::from(kept - 1);
    if is_plain && plain.price() < choosing + summing {
        let mut ways: Vec<_> = plain.ways(budget)?.iter().map(|ways| W::from_shifted(ways, 0)).collect();
        if !highest {
            ways.reverse();
        }
        return spaced(ways, die.weights[0].0.multiply(kept.into())?, Scalar::ONE, total, lost);
    }
    budget.check(choosing)?;
    let choose = choices::<W>(*count, kept, bits, budget)?;
    let mut faces: Vec<_> = die.weights.iter().collect();
    if !highest {
        faces.reverse();
    }
    let mut gathered = Gathered::new(budget);
    let mut worse = W::of(0);
    for (place, (face, weight)) in faces.iter().enumerate() {
        let mut better = Gathered::new(budget);
        for (value, weight) in faces[place + 1..].iter().take_while(|_| kept > 1) {
            better.add(score(*value).subtract(score(*face))?, weight.clone())?;
        }
        let better = better.finish();
        // Each dropped die is worse than this face or shows it too.
        budget.spend(200.0 + (terms + 2.0 * f64::from(*count)) * W::price(bits / 4.0, bits / 2.0))?;
        let drops = mixed_powers(&worse, weight, dropped);
        let mut showing = W::of(1);
        let ways = |(beating, rest): &(W, Vec<W>)| {
            showing = showing.times(weight);
            let mut ways = W::of(0);
            rest.iter().zip(&drops).for_each(|(choices, drops)| ways.add(&choices.times(drops)));
            ways.times(&showing).times(beating)
        };
        let sums =
            horner(choose.iter().rev().map(ways).collect(), &better, [bits, die.total.bits()], budget)?;
        let base = score(*face).multiply(kept.into())?;
        for (extra, weight) in sums {
            gathered.add(base.add(extra)?, weight)?;
        }
        worse.add(weight);
    }
    Ok(Odds { weights: gathered.finish(), total, lost })
}

/// The sum of `ways[a] * better^a`, with `ways` listed from the largest `a` down.
fn horner<W: Weight>(
    ways: Vec<W>,
    better: &Weights<W>,
    bits: [f64; 2],
    budget: &Budget,
) -> Result<Weights<W>> {
    let mut sums: Weights<W> = vec![];
    for ways in ways {
        sums = convolve(&sums, better, bits, budget)?;
        match sums.binary_search_by_key(&Scalar::ZERO, |(value, _)| *value) {
            Ok(place) => sums[place].1.add(&ways),
            Err(place) => sums.insert(place, (Scalar::ZERO, ways)),
        }
    }
    Ok(sums)
}

/// For each `a < kept`: `C(count, a)`, and `C(count - a, i)` for each number `i` of worse dice.
fn choices<W: Weight>(count: u32, kept: u32, bits: f64, budget: &Budget) -> Result<Vec<(W, Vec<W>)>> {
    let (one, dropped) = (W::of(1), (count - kept) as usize);
    budget.table(f64::from(kept) * (dropped + 1) as f64, bits / 2.0)?;
    let all = binomial(count, &one, &one, budget)?;
    // Rows of Pascal's triangle, from the shortest that is needed up to the one for all the dice.
    let mut row = binomial(count - kept, &one, &one, budget)?;
    let next_row = |beating: usize| {
        for place in (1..=dropped).rev() {
            let (before, after) = row.split_at_mut(place);
            after[0].add(&before[place - 1]);
        }
        (all[beating].clone(), row.clone())
    };
    let mut rows: Vec<_> = (0..kept as usize).rev().map(next_row).collect();
    rows.reverse();
    Ok(rows)
}

/// `a^i b^(n - i)` for each `i` from 0 to `n`.
fn mixed_powers<W: Weight>(a: &W, b: &W, n: u32) -> Vec<W> {
    let powers = |base: &W| {
        std::iter::successors(Some(W::of(1)), |power| Some(power.times(base)))
            .take(n as usize + 1)
            .collect::<Vec<_>>()
    };
    powers(a).iter().zip(powers(b).iter().rev()).map(|(a, b)| a.times(b)).collect()
}
