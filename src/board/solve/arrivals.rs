//! How tokens get to each square.

use super::long_run::LongRun;
use crate::Result;
use crate::board::options::Per;
use crate::board::rules::{Cause, Chain};
use crate::board::sorted_map::{SortedMap, entry};
use crate::markov::edges;

#[derive(Clone, Copy, Default)]
pub struct Flow {
    /// The share of rolls, or turns, that finish this way.
    pub share: f64,
    /// That share times the mean total of their throws. After a card, the throw is a fresh one.
    pub pips: f64,
}

impl Flow {
    fn times(self, factor: f64) -> Self {
        Self { share: self.share * factor, pips: self.pips * factor }
    }
}

/// The flow into a square, by the last thing that moved the token.
pub type Arrivals = SortedMap<Cause, Flow>;

fn add(arrivals: &mut Arrivals, cause: Cause, flow: Flow) {
    let sum = entry(arrivals, cause);
    sum.share += flow.share;
    sum.pips += flow.pips;
}

impl LongRun<'_> {
    /// For each square, the arrivals of the rolls, or turns, that finish there.
    pub fn arrivals(&self, per: Per) -> Result<Vec<Arrivals>> {
        let chain = self.chain;
        let visits = self.visits(per);
        let mut by_square = vec![Arrivals::new(); chain.game.squares()];
        each_way(chain, &mut |Way { from, to, cause, flow }| {
            let count = chain.count(per, to);
            if visits[from] == 0.0 || count == 0 {
                return;
            }
            let arrivals = &mut by_square[chain.tokens[to].square];
            let flow = flow.times(visits[from]);
            add(arrivals, cause, flow);
            if count > 1 {
                add(arrivals, Cause::Missed, Flow { share: flow.share * f64::from(count - 1), pips: 0.0 });
            }
        })?;
        Ok(by_square)
    }
}

/// A last move of a roll, from one state to the state in which the roll finishes.
pub struct Way {
    pub from: usize,
    pub to: usize,
    pub cause: Cause,
    /// For each visit to `from`.
    pub flow: Flow,
}

/// Tells `note` of every way in which a roll can finish.
pub fn each_way(chain: &Chain, note: &mut dyn FnMut(Way)) -> Result<()> {
    let rests: Vec<_> = (0..chain.tokens.len()).map(|state| rests(chain, state)).collect();
    for from in 0..chain.tokens.len() {
        for (choice, (target, p)) in edges(chain, from).enumerate() {
            let Some(cause) = last_mover(chain, from, choice)? else { continue };
            let total = match chain.deck_of(from) {
                Some(_) => chain.throws.mean_total,
                None => chain.throws.mean_totals[choice],
            };
            let flow = Flow { share: p, pips: p * total };
            for &(to, chance) in &rests[target] {
                note(Way { from, to, cause, flow: flow.times(chance) });
            }
        }
    }
    Ok(())
}

/// The states in which a token rests without moving on from `state`, and the chance of each. A card that
/// moves nothing leaves the credit with whatever brought the token to the deck.
fn rests(chain: &Chain, state: usize) -> Vec<(usize, f64)> {
    let Some(deck) = chain.deck_of(state) else { return vec![(state, 1.0)] };
    let mut rests = SortedMap::new();
    let cards = edges(chain, state).zip(&chain.game.decks[deck].targets);
    for ((rest, p), _) in cards.filter(|(_, target)| target.is_none()) {
        *entry::<_, f64>(&mut rests, rest) += p;
    }
    rests
}

/// The last cause in one transition, other than a card that moves nothing.
fn last_mover(chain: &Chain, state: usize, choice: usize) -> Result<Option<Cause>> {
    let mut mover = None;
    chain.play(chain.tokens[state], choice, &mut |cause, _| match cause {
        Cause::Card { deck, card } if chain.game.decks[deck].targets[card].is_none() => {}
        _ => mover = Some(cause),
    })?;
    Ok(mover)
}
