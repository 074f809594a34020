//! The last resort: every sorted throw of one source in turn, with nothing stored.

use super::dealer::Deal;
use super::source::Source;
use super::sweep_alone;
use crate::Result;
use crate::odds::pool::{Order, Question};
use crate::odds::table::Gathered;
use crate::odds::value::{Datum, Members};
use crate::odds::{Budget, Odds, Weight, cost};
use crate::sort::sort;
use std::sync::Arc;

const DEAL_BYTES: f64 = 200.0;

/// A throw part-way: the face at hand, the dice left, and the next of their deals to try.
struct Branch<W> {
    face: usize,
    left: usize,
    deal: usize,
    /// How many different values it has so far, and their weight.
    values: usize,
    weight: W,
}

/// The odds of what `score` makes of the pool.
pub fn each_throw<W: Weight>(
    source: &Source<W>,
    budget: &Budget,
    score: &mut dyn FnMut(&Datum) -> Result<Datum>,
) -> Result<Odds<W>> {
    if source.has_distinct_throws() {
        return depth_first(source, budget, score);
    }
    sweep_alone(source.clone(), &Question::Members, budget)?.map(budget, score)
}

/// Each throw changes only the last few members of the one before.
fn depth_first<W: Weight>(
    source: &Source<W>,
    budget: &Budget,
    score: &mut dyn FnMut(&Datum) -> Result<Datum>,
) -> Result<Odds<W>> {
    let (total, omitted) = source.total(budget)?;
    let mut faces = source.faces();
    budget.spend(cost::SORT * faces.len() as f64)?;
    sort(&mut faces);
    faces.reverse();
    let (count, deals) = deals_by_face(source, &faces, budget)?;
    let mut gathered = Gathered::new(budget);
    let mut members = Arc::new(Members::default());
    let mut path = vec![Branch { face: 0, left: count, deal: 0, values: 0, weight: W::of(1) }];
    while let Some(branch) = path.last_mut() {
        if branch.left == 0 {
            gathered.add(score(&Datum::Pool(members.clone()))?, branch.weight.clone())?;
            path.pop();
            continue;
        }
        let choices = &deals[branch.face][count - branch.left];
        let Deal { shown, left, weight } = &choices[branch.deal];
        budget.spend(cost::DEAL + W::cost(branch.weight.bits(), weight.bits()))?;
        let values = Arc::make_mut(&mut members).replace_after(branch.values, &faces[branch.face], *shown);
        let next = Branch {
            face: branch.face + 1,
            left: left[0] as usize,
            deal: 0,
            values,
            weight: branch.weight.times(weight),
        };
        branch.deal += 1;
        if branch.deal == choices.len() {
            path.pop();
        }
        path.push(next);
    }
    Ok(Odds { weights: gathered.finish(), total, omitted })
}

type Deals<W> = Vec<Deal<W>>;

/// The number of dice, and for each face and each number of them that can be gone by then, the deals of the rest.
fn deals_by_face<W: Weight>(
    source: &Source<W>,
    faces: &[Datum],
    budget: &Budget,
) -> Result<(usize, Vec<Vec<Deals<W>>>)> {
    let Some(mut dealer) = source.dealer(Order::Descending, u32::MAX) else { return Ok((0, vec![])) };
    let count = dealer.start()[0];
    let mut lefts = count.max(1)..=count;
    let (mut by_face, mut stored) = (vec![], 0);
    for face in faces {
        dealer.turn_to(face, budget)?;
        budget.table(f64::from(count + 1 - lefts.start()), 0.0)?;
        let mut by_gone: Vec<_> = (*lefts.end()..count).map(|_| vec![]).collect();
        for left in lefts.rev() {
            budget.spend(cost::OBJECT / 2.0)?;
            let deals = dealer.deals(&[left], budget)?;
            stored += deals.len();
            Budget::check_size(0.0, stored as f64 * DEAL_BYTES)?;
            by_gone.push(deals);
        }
        let next = || by_gone.iter().flatten().map(|deal| deal.left[0]).filter(|&left| left > 0);
        lefts = next().min().unwrap_or(count + 1)..=next().max().unwrap_or(count);
        by_face.push(by_gone);
    }
    Ok((count as usize, by_face))
}
