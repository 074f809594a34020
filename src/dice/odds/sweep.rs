//! Any questions about any mix of dice, answered together.
//!
//! The sweep visits the faces in order and decides how many dice of each group show each. Throws that
//! agree on the dice left and on the answers so far are merged, so few multisets are ever spelled out.

use super::budget::Budget;
use super::layouts::{Group, whole_throw};
use super::table::{Gathered, Key, Odds};
use super::weight::Weight;
use crate::Result;
use crate::dice::pool::Query;
use crate::dice::scalar::Scalar;
use crate::sort::sort_by;
use std::ops::Range;

/// The answer to `nth` past the end of the pool. It is a fault only if the program goes on to use it.
pub fn missing() -> Scalar {
    Scalar::text(0)
}

/// The ranks among the `kept` that `query` looks at. Rank 0 is the highest die.
pub fn ranks_asked(query: Query, kept: &Range<u32>) -> Range<u32> {
    let after = |n: u32| kept.start.saturating_add(n).min(kept.end);
    match query {
        Query::Highest(n) => kept.start..after(n),
        Query::Lowest(n) => kept.end.saturating_sub(n).max(kept.start)..kept.end,
        Query::Nth(rank) => after(rank - 1)..after(rank),
        _ => kept.clone(),
    }
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct State {
    /// The dice of each group that have no face yet.
    left: Vec<u32>,
    /// The length of the straight that ends on the last whole face.
    run: u32,
    /// One for each query, then the dice themselves if they were asked for.
    answers: Vec<Scalar>,
}

impl Key for State {
    fn price(&self) -> f64 {
        self.answers.price() + 200.0 + 10.0 * self.left.len() as f64
    }
}

/// What a die adds to the answer to a query that is a sum.
pub type Worth<'a> = dyn Fn(Query, Scalar) -> Scalar + 'a;

pub fn sweep<W: Weight>(
    groups: &[Group<W>],
    kept: &Range<u32>,
    queries: &[Query],
    worth: &Worth,
    budget: &Budget,
) -> Result<Odds<W, Vec<Scalar>>> {
    let size: u32 = groups.iter().map(|group| group.count).sum();
    let (total, lost) = whole_throw(groups, budget)?;
    // Start from whichever end is sooner done with the ranks that matter.
    let mut asked: Vec<_> = queries.iter().map(|&query| (query, ranks_asked(query, kept))).collect();
    let reach = |asked: &[(Query, Range<u32>)]| asked.iter().map(|(_, ranks)| ranks.end).max().unwrap_or(0);
    let flipped: Vec<_> =
        asked.iter().map(|(query, ranks)| (*query, size - ranks.end..size - ranks.start)).collect();
    let upwards = reach(&flipped) < reach(&asked);
    if upwards {
        asked = flipped;
    }
    let start = |(query, ranks): &(Query, Range<u32>)| match query {
        Query::Nth(_) if ranks.is_empty() => missing(),
        _ => Scalar::ZERO,
    };
    let first = State {
        left: groups.iter().map(|g| g.count).collect(),
        run: 0,
        answers: asked.iter().map(start).collect(),
    };
    if size == 0 {
        return Ok(Odds::certain(first.answers));
    }
    let (mut states, mut finished) = (vec![(first, W::of(1))], Gathered::new(budget));
    let mut last_whole = None;
    let faces = faces_in_order(groups, upwards, budget)?;
    let mut beyond: Vec<W> =
        groups.iter().map(|group| W::sum(group.die.weights.iter().map(|(_, w)| w))).collect();
    for shown in faces.chunk_by(|a, b| a.value == b.value) {
        let face = shown[0].value;
        shown.iter().for_each(|shown| beyond[shown.group] = shown.beyond.clone());
        let follows = face.as_whole().zip(last_whole).is_some_and(|(a, b): (i64, i64)| (a - b).abs() == 1);
        last_whole = face.as_whole().or(last_whole);
        let mut next = Gathered::new(budget);
        for (state, weight) in states {
            let before = size - state.left.iter().sum::<u32>();
            for (mut state, mut weight) in deal(state, weight, shown, total.bits(), budget)? {
                let placed = size - state.left.iter().sum::<u32>();
                state.note(&asked, face, follows, before..placed, worth)?;
                if placed < reach(&asked) {
                    next.add(state, weight)?;
                    continue;
                }
                for (left, beyond) in state.left.iter().zip(&beyond).filter(|(left, _)| **left > 0) {
                    weight = weight.times(&budget.power(beyond, *left)?);
                }
                sort_by(&mut state.answers[asked.len()..], |a, b| b.cmp(a));
                finished.add(state.answers, weight)?;
            }
        }
        states = next.finish();
    }
    Ok(Odds { weights: finished.finish(), total, lost })
}

/// One face of one group's die.
struct Shown<W> {
    value: Scalar,
    group: usize,
    weight: W,
    /// The weight of that die's faces that come later in the sweep.
    beyond: W,
}

fn faces_in_order<W: Weight>(groups: &[Group<W>], upwards: bool, budget: &Budget) -> Result<Vec<Shown<W>>> {
    let mut faces = vec![];
    for (group, Group { die, .. }) in groups.iter().enumerate() {
        budget.table(2.0 * die.weights.len() as f64, die.total.bits())?;
        let mut beyond = W::of(0);
        for step in 0..die.weights.len() {
            let (value, weight) = &die.weights[if upwards { die.weights.len() - 1 - step } else { step }];
            faces.push(Shown { value: *value, group, weight: weight.clone(), beyond: beyond.clone() });
            beyond.add(weight);
        }
    }
    sort_by(&mut faces, |a, b| if upwards { a.value.cmp(&b.value) } else { b.value.cmp(&a.value) });
    Ok(faces)
}

/// Every way for some of the dice left to show one face.
fn deal<W: Weight>(
    state: State,
    weight: W,
    shown: &[Shown<W>],
    bits: f64,
    budget: &Budget,
) -> Result<Vec<(State, W)>> {
    let mut deals = vec![(state, weight)];
    for Shown { group, weight: face_weight, beyond, .. } in shown {
        for (state, mut weight) in std::mem::take(&mut deals) {
            let left = state.left[*group];
            // On a die's last face, all that are left must show it.
            if beyond.is_nothing() {
                weight = weight.times(&budget.power(face_weight, left)?);
                deals.push((state.with_left(*group, 0), weight));
                continue;
            }
            let each = 100.0 + 30.0 * state.answers.len() as f64 + 8.0 * state.left.len() as f64;
            budget.spend(f64::from(left + 1) * (each + 3.0 * W::price(bits, face_weight.bits())))?;
            for showing in 0..=left {
                let next = weight.times(face_weight).scaled(left - showing, showing + 1);
                deals.push((state.with_left(*group, left - showing), std::mem::replace(&mut weight, next)));
            }
        }
    }
    Ok(deals)
}

impl State {
    fn with_left(&self, group: usize, left: u32) -> Self {
        let mut state = self.clone();
        state.left[group] = left;
        state
    }

    /// Takes in that the dice at `places` in the sweep show `face`.
    fn note(
        &mut self,
        asked: &[(Query, Range<u32>)],
        face: Scalar,
        follows: bool,
        places: Range<u32>,
        worth: &Worth,
    ) -> Result<()> {
        for (index, (query, ranks)) in asked.iter().enumerate() {
            let dice = places.end.min(ranks.end).saturating_sub(places.start.max(ranks.start));
            let answer = &mut self.answers[index];
            match query {
                Query::Matches => *answer = (*answer).max(dice.into()),
                Query::Straight if face.as_whole().is_some() => {
                    self.run = if dice == 0 { 0 } else { u32::from(follows) * self.run + 1 };
                    *answer = (*answer).max(self.run.into());
                }
                Query::Dice => self.answers.extend(std::iter::repeat_n(face, dice as usize)),
                Query::Straight => {}
                _ if dice > 0 => *answer = answer.add(worth(*query, face).multiply(dice.into())?)?,
                _ => {}
            }
        }
        Ok(())
    }
}
