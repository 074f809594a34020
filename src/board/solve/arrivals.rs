//! How tokens get to each square.

use super::long_run::LongRun;
use crate::Result;
use crate::board::options::Per;
use crate::board::rules::{Cause, Chain};
use crate::markov::edges;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default)]
pub struct Flow {
    /// The share of rolls, or turns, that finish this way.
    pub share: f64,
    /// That share times the mean total of the dice, where the dice are the cause.
    pub pips: f64,
}

/// The flow into a state or a square, by the last thing that moved the token.
pub type Arrivals = BTreeMap<Cause, Flow>;

fn add(arrivals: &mut Arrivals, cause: Cause, flow: Flow) {
    let sum = arrivals.entry(cause).or_default();
    sum.share += flow.share;
    sum.pips += flow.pips;
}

impl LongRun<'_> {
    /// For each square, the arrivals of the rolls, or turns, that finish there.
    pub fn arrivals(&self, per: Per) -> Result<Vec<Arrivals>> {
        let chain = self.chain;
        let mut by_square = vec![Arrivals::new(); chain.game.squares()];
        for (state, arrivals) in self.arrivals_by_state(per)?.into_iter().enumerate() {
            if !chain.ends(per, state) {
                continue;
            }
            for (cause, flow) in arrivals {
                add(&mut by_square[chain.tokens[state].square], cause, flow);
            }
        }
        Ok(by_square)
    }

    fn arrivals_by_state(&self, per: Per) -> Result<Vec<Arrivals>> {
        let chain = self.chain;
        let mut by_state = vec![Arrivals::new(); chain.tokens.len()];
        let mut idle_draws = vec![];
        for (state, visits) in self.visits(per).into_iter().enumerate() {
            if visits == 0.0 {
                continue;
            }
            for (choice, (target, p)) in edges(chain, state).enumerate() {
                let Some(cause) = last_mover(chain, state, choice)? else {
                    idle_draws.push((state, target, p));
                    continue;
                };
                let share = visits * p;
                let pips = if cause == Cause::Dice { share * chain.throws.mean_totals[choice] } else { 0.0 };
                add(&mut by_state[target], cause, Flow { share, pips });
            }
        }
        // A card that moves nothing leaves the credit with whatever brought the token to the deck.
        for (drawing, resting, p) in idle_draws {
            for (cause, flow) in by_state[drawing].clone() {
                add(&mut by_state[resting], cause, Flow { share: flow.share * p, pips: flow.pips * p });
            }
        }
        Ok(by_state)
    }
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
