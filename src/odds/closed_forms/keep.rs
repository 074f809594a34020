//! The highest or lowest few of many like dice.

use super::Scorer;
use super::combine::{convolve, is_flat};
use super::keep_plain::PlainKeep;
use super::sums::{binomial, spaced};
use crate::Result;
use crate::odds::components::{Group, whole_throw};
use crate::odds::table::{Gathered, Weights};
use crate::odds::value::{Datum, Number};
use crate::odds::{Budget, Odds, Weight, cost};

/// One term of the convolutions in Horner's rule.
const CONVOLUTION_STEPS: f64 = 25.0;

/// The total `score` of the best `kept` dice of `group`, where `kept` is at least 1.
///
/// Fix the worst kept face and the number `a < kept` of dice that beat it. Those dice are then
/// independent, so their sum is `better^a`, a polynomial in the better faces, and Horner's rule adds
/// up all the values of `a` with one multiplication each.
pub fn best_of<W: Weight>(
    group: &Group<W>,
    kept: u32,
    highest: bool,
    score: &Scorer,
    budget: &Budget,
) -> Result<Odds<W>> {
    let Group { die, count } = group;
    let (total, omitted) = whole_throw(std::slice::from_ref(group), budget)?;
    let (bits, dropped, sides) = (total.bits(), count - kept, die.weights.len() as f64);
    let terms = f64::from(kept) * (f64::from(dropped) + 1.0);
    let each_term = W::cost(bits / 4.0, bits / 2.0);
    let choosing = sides * terms * each_term;
    let summing = CONVOLUTION_STEPS * sides * sides * f64::from(kept) * f64::from(kept - 1);

    // The general way is quicker where few are kept of very many, since whole weights are then long.
    let plain = PlainKeep { count: *count, sides: sides as u32, kept };
    if plain.cost() < choosing + summing && is_plain(&die.weights, score) {
        let mut ways: Vec<_> = plain.ways(budget)?.iter().map(|ways| W::from_shifted(ways, 0)).collect();
        if !highest {
            ways.reverse();
        }
        let lowest = die.weights[0].0.number()?.multiply(kept.into())?;
        return spaced(ways, lowest, Number::ONE, total, omitted);
    }

    budget.check(choosing)?;
    let choices = choices::<W>(*count, kept, bits, budget)?;
    let mut worst_first =
        die.weights.iter().map(|(face, weight)| Ok((score(face)?, weight))).collect::<Result<Vec<_>>>()?;
    if !highest {
        worst_first.reverse();
    }
    let mut gathered = Gathered::new(budget);
    let mut worse = W::of(0);
    for (place, &(score, weight)) in worst_first.iter().enumerate() {
        budget.spend(cost::OBJECT / 2.0 + (terms + 2.0 * f64::from(*count)) * each_term)?;
        let better = if kept > 1 { gains_over(score, &worst_first[place + 1..], budget)? } else { vec![] };
        let ways = ways_not_to_beat(&choices, weight, &worse, dropped);
        let base = score.multiply(kept.into())?;
        for (gain, weight) in horner(ways, &better, [bits, die.total.bits()], budget)? {
            gathered.add(base.add(gain.number()?)?.into(), weight)?;
        }
        worse.add(weight);
    }
    Ok(Odds { weights: gathered.finish(), total, omitted })
}

/// Whether the faces are consecutive, stand once each, and are worth what they show.
fn is_plain<W: Weight>(faces: &Weights<W>, score: &Scorer) -> bool {
    is_flat(faces)
        && faces.iter().all(|(face, weight)| score(face).ok() == face.as_number() && *weight == W::of(1))
}

/// How much more than `score` a die adds if it shows one of the `better` faces.
fn gains_over<W: Weight>(score: Number, better: &[(Number, &W)], budget: &Budget) -> Result<Weights<W>> {
    let mut gains = Gathered::new(budget);
    for &(other, weight) in better {
        gains.add(other.subtract(score)?.into(), weight.clone())?;
    }
    Ok(gains.finish())
}

/// For each number of dice that beat a face of this `weight`, from the largest down: the ways to choose
/// them, and for the other kept dice to show the face while each dropped die shows it or is `worse`.
fn ways_not_to_beat<W: Weight>(choices: &[(W, Vec<W>)], weight: &W, worse: &W, dropped: u32) -> Vec<W> {
    let drops = mixed_powers(worse, weight, dropped);
    let mut showing = W::of(1);
    let mut all_ways = vec![];
    for (choose_beating, choose_worse) in choices.iter().rev() {
        showing = showing.times(weight);
        let mut ways = W::of(0);
        for (choices, drops) in choose_worse.iter().zip(&drops) {
            ways.add(&choices.times(drops));
        }
        all_ways.push(ways.times(&showing).times(choose_beating));
    }
    all_ways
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
        match sums.binary_search_by(|(value, _)| value.cmp(&Datum::ZERO)) {
            Ok(place) => sums[place].1.add(&ways),
            Err(place) => sums.insert(place, (Datum::ZERO, ways)),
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
