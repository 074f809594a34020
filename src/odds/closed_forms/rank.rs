//! One order statistic of many like dice.

use super::Scorer;
use super::sums::binomial;
use crate::Result;
use crate::odds::components::{Group, whole_throw};
use crate::odds::table::Gathered;
use crate::odds::{Budget, Odds, Weight};

/// The `score` of the die at `rank`, where 0 is the highest. It is absent if floats would cancel too far.
///
/// That die shows a face or a higher one if more than `rank` dice do, which is a binomial tail. Each
/// face's weight is the difference of two such tails, or of their complements.
pub fn one_rank<W: Weight>(
    group: &Group<W>,
    rank: u32,
    score: &Scorer,
    budget: &Budget,
) -> Result<Option<Odds<W>>> {
    let faces = &group.die.weights;
    let mut below = vec![W::of(0)];
    for (_, weight) in faces {
        below.push(W::sum([&below[below.len() - 1], weight]));
    }
    let (total, omitted) = whole_throw(std::slice::from_ref(group), budget)?;
    let mut gathered = Gathered::new(budget);
    let mut at_least = W::of(0);
    let (mut higher, mut not_higher) = (W::of(0), budget.power(&below[faces.len()], group.count)?);
    for ((face, weight), below) in faces.iter().zip(&below).rev() {
        at_least.add(weight);
        let ways = binomial(group.count, &at_least, below, budget)?;
        let (too_few, enough) = ways.split_at(rank as usize + 1);
        let (reaches, falls_short) = (W::sum(enough), W::sum(too_few));
        let Some(weight) = reaches.minus(&higher).or_else(|| not_higher.minus(&falls_short)) else {
            return Ok(None);
        };
        gathered.add(score(face)?.into(), weight)?;
        (higher, not_higher) = (reaches, falls_short);
    }
    Ok(Some(Odds { weights: gathered.finish(), total, omitted }))
}
