//! What a simulation has seen.

use crate::board::options::Per;
use crate::board::rules::Chain;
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

/// Steps of the chain, counted in slots.
///
/// After `UNCOUNTED`, each square has a pair of slots, and the prisoners have the last pair. The first of a pair
/// is for rolls after which the turn goes on, and the second for those that end it.
pub struct SlotCounts {
    pub slots: Vec<u64>,
    lengths: Vec<u64>,
}

/// The slot for steps that end no roll.
pub const UNCOUNTED: u16 = 0;
const FIRST_PAIR: usize = 1;

/// The slot that counts steps into `state`.
pub fn slot(chain: &Chain, state: usize) -> u16 {
    if !chain.ends(Per::Roll, state) {
        return UNCOUNTED;
    }
    let token = chain.tokens[state];
    let pair = if token.is_jailed() { chain.game.squares() } else { token.square };
    let ends_turn = chain.ends(Per::Turn, state);
    (FIRST_PAIR + 2 * pair + usize::from(ends_turn)) as u16
}

impl SlotCounts {
    pub fn new(chain: &Chain) -> Self {
        let pairs = chain.game.squares() + 1;
        Self { slots: vec![0; FIRST_PAIR + 2 * pairs], lengths: vec![] }
    }

    pub fn clear(&mut self) {
        self.slots.fill(0);
        self.lengths.clear();
    }

    pub fn rolls(&self) -> u64 {
        self.slots[FIRST_PAIR..].iter().sum()
    }

    pub fn add_game(&mut self, rolls: u64) {
        let length = rolls.min(MAX_LENGTH as u64) as usize;
        if length >= self.lengths.len() {
            self.lengths.resize(length + 1, 0);
        }
        self.lengths[length] += 1;
    }

    pub fn tally(&self, chain: &Chain) -> Tally {
        let count = |&[goes_on, ends_turn]: &[u64; 2]| match chain.per {
            Per::Roll => goes_on + ends_turn,
            Per::Turn => ends_turn,
        };
        let (pairs, _) = self.slots[FIRST_PAIR..].as_chunks();
        let mut counts: Vec<u64> = pairs.iter().map(count).collect();
        let in_jail = counts.pop().unwrap_or(0);
        if let Some(jail) = chain.game.file.jail_square {
            counts[jail] += in_jail;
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
