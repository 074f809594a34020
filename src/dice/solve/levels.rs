//! A loop whose counter moves only one way, solved a value of the counter at a time.
//!
//! Once the rounds that gain nothing are eliminated, every throw that has one count comes from lower counts.
//! So each count is one pass over the chain, however many rounds lead to it.

use super::chain::Chain;
use super::elimination::{Row, Target, between_gains};
use crate::Result;
use crate::odds::table::{Gathered, Odds, Weights, uncertain};
use crate::odds::{Budget, Weight, cost};
use std::collections::VecDeque;

/// 1 if the counter never falls, and -1 if it never rises.
pub fn direction<W: Weight>(chain: &Chain<W>) -> Option<i64> {
    [1, -1]
        .into_iter()
        .find(|direction| chain.transitions().all(|transition| transition.gain * direction >= 0))
}

/// The throws that are still going, by level and then by state. A level is how far the counter has moved.
///
/// The weights of each level are over `total` times a power of `unit`: the first for the next level, and so on.
struct Levels<W> {
    ahead: VecDeque<Vec<W>>,
    states: usize,
    total: W,
    unit: W,
}

impl<W: Weight> Levels<W> {
    #[inline(always)]
    fn add(&mut self, ahead: usize, state: usize, weight: &W) {
        if self.ahead.get(ahead).is_none_or(Vec::is_empty) {
            self.open(ahead);
        }
        self.ahead[ahead][state].add(weight);
    }

    fn open(&mut self, ahead: usize) {
        self.ahead.resize(self.ahead.len().max(ahead + 1), vec![]);
        self.ahead[ahead] = vec![W::of(0); self.states];
    }

    fn share_ahead(&self) -> f64 {
        let mut total = self.total.clone();
        let share = |level: &Vec<W>| {
            total = total.times(&self.unit);
            W::sum(level).share_of(&total)
        };
        self.ahead.iter().map(share).sum()
    }
}

/// Puts the rows over one denominator, and gives it. A row that skips levels is multiplied by it once more for each.
fn over_one_unit<W: Weight>(rows: &mut [Row<W>], budget: &Budget) -> Result<W> {
    let mut unit = W::of(1);
    for row in &*rows {
        budget.spend(8.0 * W::cost(unit.bits(), unit.bits()))?;
        unit = unit.times(&unit.align(&row.total()).0);
    }
    for row in rows {
        let (_, factor) = unit.align(&row.total());
        for (target, weight) in &mut row.0 {
            let skipped = if let Target::Counted(_, gain) = target { gain.unsigned_abs() - 1 } else { 0 };
            *weight = W::product([&*weight, &factor, &budget.power(&unit, skipped)?]);
        }
    }
    Ok(unit)
}

/// For each state, the first of its neighbours that have the very same row, as the faces of a die that is thrown afresh do.
fn first_alike<W: Weight>(rows: &[Row<W>]) -> Vec<usize> {
    let mut firsts = vec![];
    for alike in rows.chunk_by(|row, next| row.0 == next.0) {
        firsts.resize(firsts.len() + alike.len(), firsts.len());
    }
    firsts
}

/// The odds of the value in which the loop stops, and how many rounds of its largest gain that follows.
/// They are absent if over `tolerance` of it is unexplored.
pub fn by_levels<W: Weight>(
    chain: &Chain<W>,
    direction: i64,
    tolerance: f64,
    budget: &Budget,
) -> Result<Option<(Odds<W>, f64)>> {
    let mut rows = between_gains(chain, budget)?;
    let lumped = first_alike(&rows);
    let unit = over_one_unit(&mut rows, budget)?;
    let first = chain.start.next.iter().map(|start| start.gain * direction).min().unwrap_or(0);
    let mut levels =
        Levels { ahead: VecDeque::new(), states: rows.len(), total: chain.start_total.clone(), unit };
    for start in &chain.start.next {
        let ahead = start.gain * direction - first;
        levels.add(
            ahead as usize,
            start.to,
            &start.weight.times(&budget.power(&levels.unit, ahead as u32 + 1)?),
        );
    }

    let largest_gain = chain.transitions().map(|transition| transition.gain.abs()).fold(1, i64::max) as usize;
    let (mut stops, mut omitted, mut unexplored) = (vec![], chain.start.omitted, 0.0);
    while let Some(level) = levels.ahead.pop_front() {
        levels.total = levels.total.times(&levels.unit);
        let (onwards, bits) = (levels.total.times(&levels.unit), levels.total.bits());
        budget.spend(cost::OBJECT + level.len() as f64 * (cost::VISIT + W::cost(bits, 0.0)))?;
        let mut stopped = vec![];
        for (reached, Row(row)) in level.iter().zip(&rows).filter(|(reached, _)| !reached.is_zero()) {
            budget.spend(row.iter().map(|(_, weight)| W::cost(bits, weight.bits())).sum())?;
            for (target, weight) in row {
                let weight = reached.times(weight);
                match *target {
                    Target::Counted(to, gain) => {
                        levels.add(gain.unsigned_abs() as usize - 1, lumped[to as usize], &weight)
                    }
                    Target::Stop(state) => add_stop(&mut stopped, state, weight),
                    Target::Unexplored => unexplored += uncertain(weight.share_of(&onwards)),
                    _ => omitted += uncertain(weight.share_of(&onwards)),
                }
            }
        }
        budget.table(stopped.len() as f64, onwards.bits())?;
        stops.push(stopped);
        if unexplored > tolerance {
            return Ok(None);
        }
        // What lies ahead is as long as the largest gain, so it is added up only once in so many levels.
        if stops.len().is_multiple_of(largest_gain)
            && W::sum(&level).share_of(&levels.total) <= tolerance
            && levels.share_ahead() <= tolerance
        {
            break;
        }
    }

    let rounds = stops.len() as f64 / largest_gain as f64;
    let weights = gather(chain, stops, [first, direction], &levels.unit, budget)?;
    let omitted = omitted + unexplored + levels.share_ahead();
    Ok(Some((Odds { weights, total: levels.total.times(&levels.unit), omitted }, rounds)))
}

/// The weight of stopping in each state, at one level. The states are in order.
type Stops<W> = Vec<(u32, W)>;

fn add_stop<W: Weight>(stops: &mut Stops<W>, state: u32, weight: W) {
    match stops.binary_search_by_key(&state, |(state, _)| *state) {
        Ok(place) => stops[place].1.add(&weight),
        Err(place) => stops.insert(place, (state, weight)),
    }
}

/// The stops of all the levels, over the denominator of the last.
fn gather<W: Weight>(
    chain: &Chain<W>,
    mut stops: Vec<Stops<W>>,
    [first, direction]: [i64; 2],
    unit: &W,
    budget: &Budget,
) -> Result<Weights<W>> {
    let mut scale = W::of(1);
    for stopped in stops.iter_mut().rev() {
        for (_, weight) in stopped {
            budget.spend(W::cost(weight.bits(), scale.bits()))?;
            *weight = weight.times(&scale);
        }
        scale = scale.times(unit);
    }
    let mut gathered = Gathered::new(budget);
    for (level, stopped) in (first..).zip(stops) {
        for (state, weight) in stopped {
            gathered.add(chain.value(state as usize, level * direction)?, weight)?;
        }
    }
    Ok(gathered.finish())
}
