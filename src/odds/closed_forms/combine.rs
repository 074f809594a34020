//! Operators on two independent distributions.

use crate::Result;
use crate::odds::table::{Gathered, Weights, either_omitted};
use crate::odds::value::{Datum, Number, Op, Unary};
use crate::odds::{Budget, Odds, Weight, cost};
use std::cmp::Ordering;

/// A sum goes through a dense array unless that would be this many times longer than the list of pairs.
const MOST_SPARSENESS: f64 = 4.0;

pub fn combine<W: Weight>(op: Op, a: &Odds<W>, b: &Odds<W>, budget: &Budget) -> Result<Odds<W>> {
    let each = W::cost(a.total.bits(), b.total.bits());
    budget.spend(cost::NODE + each)?;
    // Only the plain way, pair by pair, takes texts and tuples.
    let is_plain = !a.is_numeric() || !b.is_numeric() || a.weights.len() * b.weights.len() == 1;
    let weights = match op {
        _ if is_plain => pairs(op, &a.weights, &b.weights, each, budget)?,
        Op::Add => convolve(&a.weights, &b.weights, [a.total.bits(), b.total.bits()], budget)?,
        Op::Subtract => {
            return combine(Op::Add, a, &b.map(budget, |value| Unary::Negate.apply(value))?, budget);
        }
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
        _ => pairs(op, &a.weights, &b.weights, each, budget)?,
    };
    Ok(Odds { weights, total: a.total.times(&b.total), omitted: either_omitted(a.omitted, b.omitted) })
}

/// The weights of `a` being less than, equal to and greater than `b`, over the product of their totals.
pub fn versus<W: Weight>(a: &Odds<W>, b: &Odds<W>, budget: &Budget) -> Result<[W; 3]> {
    let weight =
        |order| against(a, b, order, budget).map(|parts| W::sum(parts.iter().map(|(_, weight)| weight)));
    Ok([weight(Ordering::Less)?, weight(Ordering::Equal)?, weight(Ordering::Greater)?])
}

/// For each value of `a`, the weight of throwing it and of its standing in `order` to `b`. One pass.
fn against<W: Weight>(a: &Odds<W>, b: &Odds<W>, order: Ordering, budget: &Budget) -> Result<Weights<W>> {
    let size = (a.weights.len() + b.weights.len()) as f64;
    budget.spend(size * (cost::VISIT + W::cost(a.total.bits(), b.total.bits())))?;
    // Both are walked from the end at which `a` stands in `order` to none of `b`.
    let direction = if order == Ordering::Less { Ordering::Less } else { Ordering::Greater };
    let mut others = in_turn(b, direction).peekable();
    let mut passed = W::of(0);
    let mut weights = Vec::with_capacity(a.weights.len());
    for (value, weight) in in_turn(a, direction) {
        while let Some((_, other)) = others.next_if(|(other, _)| value.cmp(other) == direction) {
            passed.add(other);
        }
        if order != Ordering::Equal {
            weights.push((value.clone(), weight.times(&passed)));
        } else if let Some((_, other)) = others.peek().filter(|(other, _)| other == value) {
            weights.push((value.clone(), weight.times(other)));
        }
    }
    Ok(weights)
}

/// The outcomes, each standing in `direction` to the one before.
fn in_turn<W>(odds: &Odds<W>, direction: Ordering) -> impl Iterator<Item = &(Datum, W)> {
    let last = odds.weights.len() - 1;
    (0..=last).map(move |step| &odds.weights[if direction == Ordering::Less { last - step } else { step }])
}

fn pairs<W: Weight>(
    op: Op,
    a: &[(Datum, W)],
    b: &[(Datum, W)],
    each: f64,
    budget: &Budget,
) -> Result<Weights<W>> {
    let count = a.len() as f64 * b.len() as f64;
    let has_fractions = |side: &[(Datum, W)]| {
        side.iter().any(|(value, _)| value.as_number().is_some() && value.as_whole().is_none())
    };
    let divides = matches!(op, Op::Divide | Op::DivideDown | Op::Modulo | Op::Power);
    let each = if divides || has_fractions(a) || has_fractions(b) { each + cost::FRACTION } else { each };
    budget.check(count * (each + cost::SORT))?;
    budget.spend(count * each)?;
    let mut gathered = Gathered::new(budget);
    for (left, left_weight) in a {
        for (right, right_weight) in b {
            gathered.add(op.apply(left, right)?, left_weight.times(right_weight))?;
        }
    }
    Ok(gathered.finish())
}

/// The first value and the length of the range of values, where all are whole.
fn whole_range<W>(weights: &[(Datum, W)]) -> Option<(i64, f64)> {
    let (first, last) = (weights.first()?.0.as_whole()?, weights.last()?.0.as_whole()?);
    weights.iter().all(|(value, _)| value.as_whole().is_some()).then_some((first, (last - first + 1) as f64))
}

/// Whether these are consecutive whole numbers of one weight, as a plain die's faces are.
pub fn is_flat<W: Weight>(weights: &[(Datum, W)]) -> bool {
    weights.iter().all(|(_, weight)| *weight == weights[0].1)
        && whole_range(weights).is_some_and(|(_, length)| length == weights.len() as f64)
}

/// The weights of the sum of two independent numbers, whose weights take up to `bits`.
pub fn convolve<W: Weight>(
    a: &[(Datum, W)],
    b: &[(Datum, W)],
    bits: [f64; 2],
    budget: &Budget,
) -> Result<Weights<W>> {
    let each = W::cost(bits[0], bits[1]);
    let count = a.len() as f64 * b.len() as f64;
    let ranges = whole_range(a).zip(whole_range(b)).filter(|(a, b)| a.1 + b.1 <= MOST_SPARSENESS * count);
    let Some(((a_first, a_length), (b_first, b_length))) = ranges else {
        return pairs(Op::Add, a, b, each, budget);
    };
    let length = a_length + b_length - 1.0;
    budget.table(length, bits[0] + bits[1])?;
    let offset = |value: &Datum, first: i64| (value.as_whole().unwrap_or(first) - first) as usize;
    let mut sums = vec![W::of(0); length as usize];
    if let Some((spread, first, flat)) =
        [(a, a_first, b), (b, b_first, a)].into_iter().find(|side| is_flat(side.2))
    {
        budget.spend(length * (each + 2.0 * W::cost(bits[0] + bits[1], 0.0)))?;
        for (value, weight) in spread {
            sums[offset(value, first)] = weight.times(&flat[0].1);
        }
        window_sums(&mut sums, flat.len());
    } else {
        budget.check(count * each)?;
        for (left, left_weight) in a {
            budget.spend(b.len() as f64 * each)?;
            let sums = &mut sums[offset(left, a_first)..];
            for (right, weight) in b {
                sums[offset(right, b_first)].add(&left_weight.times(weight));
            }
        }
    }
    let possible = sums.into_iter().zip(a_first + b_first..).filter(|(weight, _)| !weight.is_zero());
    let mut weights = Vec::with_capacity(length as usize);
    for (weight, value) in possible {
        weights.push((Number::whole(value)?.into(), weight));
    }
    Ok(weights)
}

/// Replaces each entry by the sum of the `width` entries that end with it.
///
/// A running sum would subtract, and lose a falling tail to cancellation. Here a window is instead the end of one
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
        for (start, end) in block.iter_mut().zip(&earlier_ends) {
            start.add(end);
        }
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
