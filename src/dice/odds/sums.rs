//! The sum of many dice of one kind.

use super::budget::Budget;
use super::combine::{combine, is_flat};
use super::table::{Odds, Weights, any_lost};
use super::weight::Weight;
use crate::Result;
use crate::dice::scalar::Scalar;
use crate::dice::syntax::Op;
use num_bigint::BigUint;
use std::collections::VecDeque;

/// The sum of `count` throws of `die`. If the die is already cut off, up to `tolerance` a throw more is.
pub fn repeated<W: Weight>(die: &Odds<W>, count: u32, tolerance: f64, budget: &Budget) -> Result<Odds<W>> {
    if count == 0 {
        return Ok(Odds::certain(Scalar::ZERO));
    }
    let (lowest, weight) = &die.weights[0];
    let (ways, step) = match die.weights.as_slice() {
        _ if count == 1 => {
            return budget.table(die.weights.len() as f64, die.total.bits()).map(|()| die.clone());
        }
        faces if faces.len() > 2 && is_flat(faces) && die.lost == 0.0 => {
            let sides = faces.len() as u32;
            let ways = plain_ways(count, sides, budget)?;
            return spaced(
                ways,
                lowest.multiply(count.into())?,
                Scalar::ONE,
                budget.power(&W::of(sides), count)?,
                0.0,
            );
        }
        [_] => (vec![budget.power(weight, count)?], Scalar::ZERO),
        [_, (other, other_weight)] => {
            (binomial(count, other_weight, weight, budget)?, other.subtract(*lowest)?)
        }
        _ => return by_doubling(die, count, tolerance, budget),
    };
    spaced(
        ways,
        lowest.multiply(count.into())?,
        step,
        budget.power(&die.total, count)?,
        any_lost(die.lost, count),
    )
}

/// The odds of the values `first`, `first + step` and so on.
pub fn spaced<W: Weight>(ways: Vec<W>, first: Scalar, step: Scalar, total: W, lost: f64) -> Result<Odds<W>> {
    let mut weights: Weights<W> = Vec::with_capacity(ways.len());
    for weight in ways {
        weights.push((weights.last().map_or(Ok(first), |(last, _)| last.add(step))?, weight));
    }
    Ok(Odds { weights, total, lost })
}

fn by_doubling<W: Weight>(die: &Odds<W>, count: u32, tolerance: f64, budget: &Budget) -> Result<Odds<W>> {
    let half = repeated(die, count / 2, tolerance, budget)?;
    let mut sum = combine(Op::Add, &half, &half, budget)?;
    if count % 2 == 1 {
        sum = combine(Op::Add, &sum, die, budget)?;
    }
    // Many dice almost never all explode far, and that tail would be most of the work.
    let mut spare = if die.lost > 0.0 { tolerance * f64::from(count) / 20.0 } else { -1.0 };
    while let Some(share) =
        sum.weights.last().map(|(_, weight)| weight.share_of(&sum.total)).filter(|p| *p < spare)
    {
        sum.weights.pop();
        (spare, sum.lost) = (spare - share, sum.lost + share);
    }
    Ok(sum)
}

/// The weight of each number of hits, from 0 to `count`: `C(count, k) hit^k miss^(count - k)`.
pub fn binomial<W: Weight>(count: u32, hit: &W, miss: &W, budget: &Budget) -> Result<Vec<W>> {
    let (terms, bits) = (f64::from(count) + 1.0, f64::from(count) * (1.0 + hit.bits().max(miss.bits())));
    let bits = if W::PRECISION.is_some() { 0.0 } else { bits };
    budget.table(terms, bits)?;
    budget.spend(terms * (W::price(bits / 2.0, bits / 2.0) + 4.0 * W::price(bits, 32.0)))?;
    let mut ways = vec![W::of(1)];
    for hits in 1..=count {
        ways.push(ways[hits as usize - 1].times(hit).scaled(count - hits + 1, hits));
    }
    let mut misses = W::of(1);
    for weight in ways.iter_mut().rev() {
        *weight = weight.times(&misses);
        misses = misses.times(miss);
    }
    Ok(ways)
}

/// The ways for `n` dice of `s` faces to make each total, from the lowest.
///
/// They are the coefficients of `f = ((1 - x^s) / (1 - x))^n`. Differentiating `f` gives
///
/// ```text
/// k c[k] = (k - 1 + n) c[k-1] - (ns + s - k) c[k-s] + (ns + s + 1 - n - k) c[k-s-1]
/// ```
///
/// which is stable while the counts rise, so it works out the first half and mirrors it. For floats
/// it runs on integers cut down to their leading bits.
fn plain_ways<W: Weight>(n: u32, s: u32, budget: &Budget) -> Result<Vec<W>> {
    let length = f64::from(n) * f64::from(s - 1) + 1.0;
    let full_bits = f64::from(n) * f64::from(s).log2();
    budget.table(length, if W::PRECISION.is_some() { 0.0 } else { full_bits })?;
    budget.spend(
        length / 2.0 * 4.0 * BigUint::price(W::PRECISION.map_or(full_bits, |bits| 2.0 * bits as f64), 32.0),
    )?;
    let length = length as usize;
    let mut ways = Vec::with_capacity(length);
    ways.push(W::of(1));
    let (mut recent, mut shift) = (VecDeque::from([BigUint::of(1)]), 0);
    for k in 1..length.div_ceil(2) as u32 {
        let back = |places: u32| recent.get(places as usize - 1);
        let mut next = &recent[0] * (k - 1 + n);
        if let Some(count) = back(s + 1) {
            next += count * (n * s + s + 1 - n - k);
        }
        if let Some(count) = back(s) {
            next -= count * (n * s + s - k);
        }
        recent.truncate(s as usize);
        recent.push_front(next / k);
        ways.push(W::from_shifted(&recent[0], shift));
        if let Some(bits) = W::PRECISION.filter(|&bits| recent[0].bits() > 2 * bits) {
            recent.iter_mut().for_each(|count| *count >>= bits);
            shift += bits;
        }
    }
    for mirrored in (0..length / 2).rev() {
        ways.push(ways[mirrored].clone());
    }
    Ok(ways)
}
