//! What a simulation has seen.

use crate::board::chain::Chain;
use crate::board::options::Per;
use serde::{Deserialize, Serialize};

/// Longer games share the last count, so that memory stays flat.
const MAX_LENGTH: usize = 100_000;

/// The running totals of a simulation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tally {
    /// The rolls played.
    pub rolls: u64,
    /// The turns played, when counting by turn.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turns: Option<u64>,
    /// How many rolls, or turns, finished on each square.
    pub counts: Vec<u64>,
    /// The prisoners' part of the jail square's count.
    pub in_jail: u64,
    /// For a race, how many games took each number of rolls. Index 100,000 holds all longer ones too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lengths: Option<Vec<u64>>,
}

/// Steps, counted in slots. Slot 0 is for steps that finish no roll. Then each square, and last the
/// prisoners, have two: for rolls after which the turn goes on, and for those that end it.
pub struct Counts {
    pub slots: Vec<u64>,
    lengths: Vec<u64>,
}

pub fn slot(chain: &Chain, state: usize) -> u16 {
    let token = chain.tokens[state];
    let place = if token.jail > 0 { chain.game.squares() } else { token.square };
    if token.is_drawing { 0 } else { 1 + 2 * place as u16 + u16::from(chain.finishes(state, Per::Turn)) }
}

impl Counts {
    pub fn new(chain: &Chain) -> Self {
        Self { slots: vec![0; 1 + 2 * (chain.game.squares() + 1)], lengths: vec![] }
    }

    pub fn clear(&mut self) {
        self.slots.fill(0);
        self.lengths.clear();
    }

    pub fn rolls(&self) -> u64 {
        self.slots[1..].iter().sum()
    }

    pub fn add_game(&mut self, rolls: u64) {
        let length = rolls.min(MAX_LENGTH as u64) as usize;
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        self.lengths[length] += 1;
    }

    pub fn tally(&self, chain: &Chain) -> Tally {
        let by_turn = chain.per == Per::Turn;
        let mut counts: Vec<u64> =
            self.slots[1..].chunks(2).map(|pair| pair[1] + if by_turn { 0 } else { pair[0] }).collect();
        let in_jail = counts.pop().unwrap_or(0);
        chain.game.file.jail_square.into_iter().for_each(|jail| counts[jail] += in_jail);
        let lengths = chain.game.overshoot.map(|_| self.lengths.clone());
        Tally { rolls: self.rolls(), turns: by_turn.then(|| counts.iter().sum()), counts, in_jail, lengths }
    }
}
