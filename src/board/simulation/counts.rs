//! What a simulation has seen.

use crate::board::options::Per;
use crate::board::rules::Chain;
use crate::odds::numbering::Numbering;
use serde::{Deserialize, Serialize};

/// Longer games share the last count, so that memory stays flat.
pub const MAX_LENGTH: usize = 100_000;

/// The running totals of a simulation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Tally {
    /// The rolls played.
    pub rolls: u64,
    /// The turns played or missed, when counting by turn.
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

/// Steps of the chain, counted in slots. The states that add the same to a tally share a slot.
pub struct SlotCounts {
    pub slots: Vec<u64>,
    /// The slot that counts steps into each state.
    pub slot_of: Vec<u32>,
    /// What a step in each slot adds.
    finishes: Vec<Option<Finish>>,
    lengths: Vec<u64>,
}

/// The end of a roll.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Finish {
    square: usize,
    is_jailed: bool,
    /// The rolls, or turns, that it counts for.
    count: u32,
}

/// The slot for steps that end no roll.
pub const UNCOUNTED: u32 = 0;

fn finish(chain: &Chain, state: usize) -> Option<Finish> {
    let token = chain.tokens[state];
    let count = chain.count(chain.per, state);
    chain.ends(Per::Roll, state).then_some(Finish {
        square: token.square,
        is_jailed: token.is_jailed(),
        count,
    })
}

impl SlotCounts {
    pub fn new(chain: &Chain) -> Self {
        let mut finishes = Numbering::default();
        // The first slot is the uncounted one.
        finishes.number(None);
        let slot_of = (0..chain.tokens.len()).map(|state| finishes.number(finish(chain, state))).collect();
        Self { slots: vec![0; finishes.items.len()], slot_of, finishes: finishes.items, lengths: vec![] }
    }

    pub fn clear(&mut self) {
        self.slots.fill(0);
        self.lengths.clear();
    }

    pub fn rolls(&self) -> u64 {
        self.slots[UNCOUNTED as usize + 1..].iter().sum()
    }

    pub fn add_game(&mut self, rolls: u64) {
        let length = rolls.min(MAX_LENGTH as u64) as usize;
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        self.lengths[length] += 1;
    }

    pub fn tally(&self, chain: &Chain) -> Tally {
        let mut counts = vec![0; chain.game.squares()];
        let mut in_jail = 0;
        for (&finish, steps) in self.finishes.iter().zip(&self.slots) {
            let Some(Finish { square, is_jailed, count }) = finish else { continue };
            let added = steps * u64::from(count);
            counts[square] += added;
            if is_jailed {
                in_jail += added;
            }
        }
        Tally {
            rolls: self.rolls(),
            turns: (chain.per == Per::Turn).then(|| counts.iter().sum()),
            counts,
            in_jail,
            lengths: chain.game.is_race().then(|| self.lengths.clone()),
        }
    }
}
