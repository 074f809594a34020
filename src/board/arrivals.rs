//! How tokens get to each square.

use super::markov::edges;
use super::odds::LongRun;
use super::options::Per;
use super::rules::Cause;
use crate::Result;
use std::collections::BTreeMap;

#[derive(Clone, Copy, Default)]
pub struct Flow {
    /// The share of rolls, or turns, that finish this way.
    pub share: f64,
    /// That share times the mean total of the dice, where the dice are the cause.
    pub pips: f64,
}

pub type Arrivals = BTreeMap<Cause, Flow>;

fn add(arrivals: &mut Arrivals, cause: Cause, share: f64, pips: f64) {
    let flow = arrivals.entry(cause).or_default();
    *flow = Flow { share: flow.share + share, pips: flow.pips + pips };
}

impl LongRun<'_> {
    /// For each square, the last thing that moved the tokens that finish there.
    pub fn arrivals(&self, per: Per) -> Result<Vec<Arrivals>> {
        let (chain, visits) = (self.chain, self.visits(per));
        let mut by_state = vec![Arrivals::new(); visits.len()];
        let mut stays = vec![];
        for (state, &visits) in visits.iter().enumerate().filter(|(_, visits)| **visits > 0.0) {
            for (choice, (target, p)) in edges(chain, state).enumerate() {
                let mut mover = None;
                chain.follow(state, choice, &mut |cause, _| match cause {
                    Cause::Card { deck, card } if chain.game.decks[deck].targets[card].is_none() => {}
                    _ => mover = Some(cause),
                })?;
                match mover {
                    Some(Cause::Dice) => add(
                        &mut by_state[target],
                        Cause::Dice,
                        visits * p,
                        visits * p * chain.throws.mean_totals[choice],
                    ),
                    Some(cause) => add(&mut by_state[target], cause, visits * p, 0.0),
                    None => stays.push((state, target, p)),
                }
            }
        }
        // A card that moves nothing leaves the credit with whatever brought the token to the deck.
        for (drawing, resting, p) in stays {
            for (cause, flow) in by_state[drawing].clone() {
                add(&mut by_state[resting], cause, flow.share * p, flow.pips * p);
            }
        }
        let mut by_square = vec![Arrivals::new(); chain.game.squares()];
        for (state, arrivals) in
            by_state.into_iter().enumerate().filter(|(state, _)| chain.finishes(*state, per))
        {
            for (cause, flow) in arrivals {
                add(&mut by_square[chain.tokens[state].square], cause, flow.share, flow.pips);
            }
        }
        Ok(by_square)
    }
}
