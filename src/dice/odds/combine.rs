//! Operators on two independent distributions.

use super::budget::Budget;
use super::table::{Gathered, Odds, Weights, either_lost};
use super::weight::Weight;
use crate::Result;
use crate::dice::scalar::Scalar;
use crate::dice::syntax::Op;
use std::cmp::Ordering;

pub fn combine<W: Weight>(op: Op, a: &Odds<W>, b: &Odds<W>, budget: &Budget) -> Result<Odds<W>> {
    let price = W::price(a.total.bits(), b.total.bits());
    budget.spend(100.0 + price)?;
    // Texts sort last. The plain way, pair by pair, is the one that reports faults with them.
    let is_numeric =
        [a, b].iter().all(|odds| odds.weights.last().is_some_and(|(v, _)| v.as_text().is_none()));
    let weights = match op {
        _ if !is_numeric || a.weights.len() * b.weights.len().min(2) == 1 => {
            pairs(op, &a.weights, &b.weights, price, budget)?
        }
        Op::Add => convolve(&a.weights, &b.weights, [a.total.bits(), b.total.bits()], budget)?,
        Op::Subtract => return combine(Op::Add, a, &b.map(budget, |value| value.negate())?, budget),
        Op::Compare(relation) => {
            let mut gathered = Gathered::new(budget);
            for (order, weight) in
                [Ordering::Less, Ordering::Equal, Ordering::Greater].into_iter().zip(versus(a, b, budget)?)
            {
                gathered.add(relation.holds(order).into(), weight)?;
            }
            gathered.finish()
        }
        Op::Min | Op::Max => {
            let wins = if op == Op::Max { Ordering::Greater } else { Ordering::Less };
            let mut gathered = Gathered::new(budget);
            for (a, b, order) in [(a, b, wins), (b, a, wins), (a, b, Ordering::Equal)] {
                for (value, weight) in against(a, b, order, budget)? {
                    gathered.add(value, weight)?;
                }
            }
            gathered.finish()
        }
        _ => pairs(op, &a.weights, &b.weights, price, budget)?,
    };
    Ok(Odds { weights, total: a.total.times(&b.total), lost: either_lost(a.lost, b.lost) })
}

/// The weights of `a` being less than, equal to and greater than `b`, over the product of their totals.
pub fn versus<W: Weight>(a: &Odds<W>, b: &Odds<W>, budget: &Budget) -> Result<[W; 3]> {
    let weight =
        |order| against(a, b, order, budget).map(|parts| W::sum(parts.iter().map(|(_, weight)| weight)));
    Ok([weight(Ordering::Less)?, weight(Ordering::Equal)?, weight(Ordering::Greater)?])
}

/// For each value of `a`, the weight of throwing it and of its standing in `order` to `b`. One pass.
fn against<W: Weight>(
    a: &Odds<W>,
    b: &Odds<W>,
    order: Ordering,
    budget: &Budget,
) -> Result<Vec<(Scalar, W)>> {
    let size = (a.weights.len() + b.weights.len()) as f64;
    budget.spend(size * (15.0 + W::price(a.total.bits(), b.total.bits())))?;
    let sweep = |odds: &Odds<W>, step: usize| {
        if order == Ordering::Less { odds.weights.len() - 1 - step } else { step }
    };
    let passes = if order == Ordering::Less { Ordering::Less } else { Ordering::Greater };
    let mut others = (0..b.weights.len()).map(|step| &b.weights[sweep(b, step)]).peekable();
    let mut passed = W::of(0);
    let each = (0..a.weights.len()).filter_map(|step| {
        let (value, weight) = &a.weights[sweep(a, step)];
        while let Some((_, other)) = others.next_if(|(other, _)| value.cmp(other) == passes) {
            passed.add(other);
        }
        let other = match order {
            Ordering::Equal => &others.peek().filter(|(other, _)| other == value)?.1,
            _ => &passed,
        };
        Some((*value, weight.times(other)))
    });
    Ok(each.collect())
}

fn pairs<W: Weight>(
    op: Op,
    a: &[(Scalar, W)],
    b: &[(Scalar, W)],
    price: f64,
    budget: &Budget,
) -> Result<Weights<W>> {
    let count = a.len() as f64 * b.len() as f64;
    // Reducing a fraction takes a greatest common divisor, in 128 bits.
    let is_whole = |side: &[(Scalar, W)]| side.iter().all(|(value, _)| value.as_whole().is_some());
    let is_cheap =
        is_whole(a) && is_whole(b) && !matches!(op, Op::Divide | Op::DivideDown | Op::Modulo | Op::Power);
    let price = price + if is_cheap { 0.0 } else { 300.0 };
    budget.check(count * (price + 90.0))?;
    budget.spend(count * price)?;
    let mut gathered = Gathered::new(budget);
    for (left, left_weight) in a {
        for (right, right_weight) in b {
            gathered.add(op.apply(*left, *right)?, left_weight.times(right_weight))?;
        }
    }
    Ok(gathered.finish())
}

/// The first value and the length of the range of values, where all are whole.
fn whole_range<W>(weights: &[(Scalar, W)]) -> Option<(i64, f64)> {
    let (first, last) = (weights.first()?.0.as_whole()?, weights.last()?.0.as_whole()?);
    weights.iter().all(|(value, _)| value.as_whole().is_some()).then_some((first, (last - first + 1) as f64))
}

/// Whether these are consecutive whole numbers of one weight, as a plain die's faces are.
pub fn is_flat<W: Weight>(weights: &[(Scalar, W)]) -> bool {
    weights.iter().all(|(_, weight)| *weight == weights[0].1)
        && whole_range(weights).is_some_and(|(_, length)| length == weights.len() as f64)
}

/// The weights of the sum of two independent numbers, whose weights take up to `bits`.
pub fn convolve<W: Weight>(
    a: &[(Scalar, W)],
    b: &[(Scalar, W)],
    bits: [f64; 2],
    budget: &Budget,
) -> Result<Weights<W>> {
    let (price, count) = (W::price(bits[0], bits[1]), a.len() as f64 * b.len() as f64);
    let ranges = whole_range(a).zip(whole_range(b)).filter(|(a, b)| a.1 + b.1 <= 4.0 * count);
    let Some(((a_first, a_length), (b_first, b_length))) = ranges else {
        return pairs(Op::Add, a, b, price, budget);
    };
    let length = a_length + b_length - 1.0;
    budget.table(length, bits[0] + bits[1])?;
    let offset = |value: &Scalar, first: i64| (value.as_whole().unwrap_or(first) - first) as usize;
    let mut sums = vec![W::of(0); length as usize];
    if let Some((spread, first, flat)) =
        [(a, a_first, b), (b, b_first, a)].into_iter().find(|side| is_flat(side.2))
    {
        budget.spend(length * (price + 2.0 * W::price(bits[0] + bits[1], 0.0)))?;
        spread.iter().for_each(|(value, weight)| sums[offset(value, first)] = weight.times(&flat[0].1));
        window_sums(&mut sums, flat.len());
    } else {
        budget.check(count * price)?;
        for (left, left_weight) in a {
            budget.spend(b.len() as f64 * price)?;
            let sums = &mut sums[offset(left, a_first)..];
            b.iter().for_each(|(right, weight)| sums[offset(right, b_first)].add(&left_weight.times(weight)));
        }
    }
    let possible = sums.into_iter().zip(a_first + b_first..).filter(|(weight, _)| !weight.is_nothing());
    let mut weights = Vec::with_capacity(length as usize);
    for (weight, value) in possible {
        weights.push((Scalar::whole(value)?, weight));
    }
    Ok(weights)
}

/// Replaces each entry by the sum of the `width` entries that end with it.
///
/// A running sum would subtract, and drown a falling tail. Here a window is instead the end of one
/// block of `width` entries and the start of the next.
fn window_sums<W: Weight>(entries: &mut [W], width: usize) {
    let (mut ends, mut earlier_ends) = (Vec::new(), Vec::<W>::new());
    for block in entries.chunks_mut(width) {
        block[1..].clone_into(&mut ends);
        for place in (1..ends.len()).rev() {
            let (before, after) = ends.split_at_mut(place);
            before[place - 1].add(&after[0]);
        }
        running_sums(block);
        block.iter_mut().zip(&earlier_ends).for_each(|(start, end)| start.add(end));
        std::mem::swap(&mut ends, &mut earlier_ends);
    }
}

/// Replaces each entry by the sum of all those up to it.
pub fn running_sums<W: Weight>(entries: &mut [W]) {
    for place in 1..entries.len() {
        let (before, after) = entries.split_at_mut(place);
        after[0].add(&before[place - 1]);
    }
}
