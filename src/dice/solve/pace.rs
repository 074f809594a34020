//! Whether a loop that was cut off goes on stopping at the pace that it has shown.
//!
//! It need not: a throw too rare to have been followed may lead to states that take far longer.

use super::chain::{Chain, Round, with_zeros};
use crate::Result;
use crate::odds::numbering::Numbering;
use crate::odds::table::uncertain;
use crate::odds::{Budget, Odds, Weight, cost};

/// A state has stopped once its chance of going on is below this.
const STOPPED: f64 = 1e-6;
const MOST_ROUNDS: u32 = 1000;

/// Where one state leads, with each chance.
type Moves = Vec<(usize, f64)>;

/// After how many rounds the chance of going on is down to `going`, if each has a test with the odds `truth`.
/// They are absent if too many to follow.
pub fn geometric_rounds<W: Weight>(truth: &Odds<W>, going: f64) -> Option<f64> {
    let holds = truth.weights.iter().filter(|(value, _)| *value == true.into()).map(|(_, weight)| weight);
    let rounds = going.log(uncertain(W::sum(holds).share_of(&truth.total))).ceil();
    (rounds <= MOST_ROUNDS.into()).then_some(rounds)
}

/// Whether every state has stopped by the time that the start's chance of going on is within `tolerance`.
pub fn is_steady<W: Weight>(
    chain: &Chain<W>,
    counters: &[usize],
    tolerance: f64,
    budget: &Budget,
) -> Result<bool> {
    budget.spend(cost::SORT * chain.states().len() as f64)?;
    let Some((start, moves)) = moves_without(chain, counters) else { return Ok(false) };
    let mut going = vec![1.0; moves.len()];
    for _ in 0..MOST_ROUNDS {
        budget.spend(moves.iter().map(|from| 1.0 + from.len() as f64).sum())?;
        going = moves.iter().map(|from| chance_going(from, &going)).collect();
        if going.iter().all(|&chance| chance < STOPPED) {
            return Ok(true);
        }
        if chance_going(&start, &going) <= tolerance {
            break;
        }
    }
    Ok(false)
}

fn chance_going(from: &Moves, going: &[f64]) -> f64 {
    from.iter().map(|&(to, chance)| chance * going[to]).sum()
}

/// The moves from the start and from each state, where states that differ only in their `counters` are one.
/// They are absent if any is unexplored.
fn moves_without<W: Weight>(chain: &Chain<W>, counters: &[usize]) -> Option<(Moves, Vec<Moves>)> {
    let mut merged = Numbering::default();
    let number = |state| merged.number(with_zeros(state, &|part| counters.contains(&part))) as usize;
    let numbers: Vec<_> = chain.states().iter().map(number).collect();
    let moves_of = |round: &Round<W>, total: &W| -> Moves {
        round.next.iter().map(|next| (numbers[next.to], next.weight.share_of(total))).collect()
    };
    let mut moves = vec![];
    for (round, &number) in chain.rounds.iter().zip(&numbers) {
        if number == moves.len() {
            moves.push(moves_of(round, &chain.total));
        }
    }
    (moves.len() == merged.items.len()).then(|| (moves_of(&chain.start, &chain.start_total), moves))
}
