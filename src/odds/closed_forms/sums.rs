//! The sum of many dice of one kind.

use super::combine::{combine, is_flat};
use crate::Result;
use crate::odds::cost::WORD_BITS;
use crate::odds::fresh_die::FreshDie;
use crate::odds::table::{Weights, any_omitted};
use crate::odds::value::{Faces, Number, Op};
use crate::odds::{Budget, Odds, Weight};
use num_bigint::BigUint;
use std::collections::VecDeque;

/// The share of a pool's tolerance that each doubling may trim from its tail.
const TRIMMED_SHARE: f64 = 1.0 / 20.0;

/// The sum of `count` unmodified dice.
pub fn sum_of_dice<W: Weight>(count: u32, faces: &Faces, budget: &Budget) -> Result<Odds<W>> {
    repeated(&FreshDie::new(faces, 0.0, budget)?.odds, count, 0.0, budget)
}

/// The sum of `count` throws of `die`, at least one. If the die is already cut off, up to `tolerance` a throw more is.
pub fn repeated<W: Weight>(die: &Odds<W>, count: u32, tolerance: f64, budget: &Budget) -> Result<Odds<W>> {
    if count == 1 {
        budget.table(die.weights.len() as f64, die.total.bits())?;
        return Ok(die.clone());
    }
    if !die.is_numeric() {
        // A table of tuples grows with a power of the count, so doubling would be dearer.
        return (1..count).try_fold(die.clone(), |sum, _| combine(Op::Add, &sum, die, budget));
    }
    let (lowest, weight) = (die.weights[0].0.number()?, &die.weights[0].1);
    let first = lowest.multiply(count.into())?;
    let (ways, step) = match die.weights.as_slice() {
        faces if faces.len() > 2 && is_flat(faces) && die.omitted == 0.0 => {
            let sides = faces.len() as u32;
            let ways = plain_ways(count, sides, budget)?;
            return spaced(ways, first, Number::ONE, budget.power(&W::of(sides), count)?, 0.0);
        }
        [_] => (vec![budget.power(weight, count)?], Number::ZERO),
        [_, (other, other_weight)] => {
            (binomial(count, other_weight, weight, budget)?, other.number()?.subtract(lowest)?)
        }
        _ => return by_doubling(die, count, tolerance, budget),
    };
    spaced(ways, first, step, budget.power(&die.total, count)?, any_omitted(die.omitted, count))
}

/// The odds of the values `first`, `first + step` and so on.
pub fn spaced<W: Weight>(
    ways: Vec<W>,
    first: Number,
    step: Number,
    total: W,
    omitted: f64,
) -> Result<Odds<W>> {
    let mut weights: Weights<W> = Vec::with_capacity(ways.len());
    let mut value = first;
    for weight in ways {
        if !weights.is_empty() {
            value = value.add(step)?;
        }
        weights.push((value.into(), weight));
    }
    Ok(Odds { weights, total, omitted })
}

fn by_doubling<W: Weight>(die: &Odds<W>, count: u32, tolerance: f64, budget: &Budget) -> Result<Odds<W>> {
    let half = repeated(die, count / 2, tolerance, budget)?;
    // Where the sums seldom coincide, squaring the half would be dearer than adding its dice one by one.
    let is_sparse = half.weights.len() > count as usize * die.weights.len();
    let (sum, added) =
        if is_sparse { (half, count / 2) } else { (combine(Op::Add, &half, &half, budget)?, count / 2 * 2) };
    let mut sum = (added..count).try_fold(sum, |sum, _| combine(Op::Add, &sum, die, budget))?;
    if die.omitted > 0.0 {
        // Many dice almost never all explode far, and that tail would be most of the work.
        trim_tail(&mut sum, tolerance * f64::from(count) * TRIMMED_SHARE);
    }
    Ok(sum)
}

/// Omits the highest outcomes, up to a probability of `spare`.
fn trim_tail<W: Weight>(odds: &mut Odds<W>, mut spare: f64) {
    while let Some((_, weight)) = odds.weights.last() {
        let share = weight.share_of(&odds.total);
        if share >= spare {
            break;
        }
        odds.weights.pop();
        spare -= share;
        odds.omitted += share;
    }
}

/// The weight of each number of hits, from 0 to `count`: `C(count, k) hit^k miss^(count - k)`.
pub fn binomial<W: Weight>(count: u32, hit: &W, miss: &W, budget: &Budget) -> Result<Vec<W>> {
    let (terms, bits) = (f64::from(count) + 1.0, f64::from(count) * (1.0 + hit.bits().max(miss.bits())));
    let bits = if W::PRECISION.is_some() { 0.0 } else { bits };
    budget.table(terms, bits)?;
    budget.spend(terms * (W::cost(bits / 2.0, bits / 2.0) + 4.0 * W::cost(bits, WORD_BITS)))?;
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
        length / 2.0
            * 4.0
            * BigUint::cost(W::PRECISION.map_or(full_bits, |bits| 2.0 * bits as f64), WORD_BITS),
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
            for count in &mut recent {
                *count >>= bits;
            }
            shift += bits;
        }
    }
    for mirrored in (0..length / 2).rev() {
        ways.push(ways[mirrored].clone());
    }
    Ok(ways)
}
