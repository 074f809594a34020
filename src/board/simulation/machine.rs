//! The fast simulator: several tokens, each taking one table step for each random word.
//!
//! A step is a throw, a card, or a rejected word that leaves its token where it is. All three are
//! entries of one table, so only the end of a game is a branch, and the tokens' look-ups overlap.

use super::columns::Columns;
use super::counts::{SlotCounts, UNCOUNTED};
use super::entry::{Entry, MAX_ENTRIES, MAX_SLOTS};
use super::game_timer::{Finish, GameTimer};
use crate::Result;
use crate::board::rules::Chain;
use crate::random::Source;

pub const LANES: usize = 8;
/// Each lane counts apart, so that none waits on another's store. The padding spreads them over the cache.
const LANE_SLOTS: usize = MAX_SLOTS + 112;
const ONE_BYTE_WORDS: usize = 256;
const BLOCK_BYTES: usize = 16_384;

/// An array of `$value` for each lane, unrolled here because a build for size would leave a loop.
macro_rules! each_lane {
    (|$lane:ident| $value:block) => {
        each_lane!($lane $value 0 1 2 3 4 5 6 7)
    };
    ($lane:ident $value:block $($number:literal)*) => {
        [$({ let $lane: usize = $number; $value }),*]
    };
}

pub struct Machine {
    /// The column of each possible word. Words that every state treats alike share one.
    columns: Vec<u16>,
    table: Vec<Entry>,
    /// The start of each token's row.
    lanes: [usize; LANES],
    counts: Box<[[u32; LANE_SLOTS]; LANES]>,
    block: Vec<u8>,
    /// The slot that counts the ends of games, in a race.
    finish_slot: Option<u32>,
    /// Room for every step of a block to end a game.
    finishes: Box<[Finish; BLOCK_BYTES]>,
    timer: GameTimer,
}

impl Machine {
    /// Starts every token in `state`, or in a race on a game of its own. `None` if a throw needs over two
    /// bytes or the table is too large.
    pub fn new(chain: &Chain, state: usize, counts: &SlotCounts) -> Option<Self> {
        let columns = Columns::new(chain)?;
        let width = columns.width();
        if width.saturating_mul(chain.tokens.len()) > MAX_ENTRIES || counts.slots.len() > MAX_SLOTS {
            return None;
        }
        let start = if chain.game.is_race() { chain.start } else { state };
        Some(Self {
            columns: columns.by_word(),
            table: table(chain, &columns, &counts.slot_of),
            lanes: [start * width; LANES],
            counts: Box::new([[0; LANE_SLOTS]; LANES]),
            block: vec![0; BLOCK_BYTES],
            finish_slot: chain.finish().map(|finish| counts.slot_of[finish]),
            finishes: Box::new([Finish::default(); BLOCK_BYTES]),
            timer: GameTimer::default(),
        })
    }

    /// Takes `steps` steps with each token, which finish at most as many rolls.
    pub fn run(&mut self, source: &mut Source, steps: u32, counts: &mut SlotCounts) -> Result<()> {
        let result = match self.columns.len() {
            ONE_BYTE_WORDS => self.feed::<1>(source, steps, counts),
            _ => self.feed::<2>(source, steps, counts),
        };
        for lane in self.counts.iter_mut() {
            for (sum, count) in counts.slots.iter_mut().zip(lane) {
                *sum += u64::from(std::mem::take(count));
            }
        }
        result
    }

    fn feed<const BYTES: usize>(
        &mut self,
        source: &mut Source,
        steps: u32,
        counts: &mut SlotCounts,
    ) -> Result<()> {
        let mut bytes = steps as usize * LANES * BYTES;
        while bytes > 0 {
            let length = bytes.min(BLOCK_BYTES);
            source.fill(&mut self.block[..length])?;
            if self.finish_slot.is_some() {
                self.race::<BYTES>(length, counts);
            } else {
                self.play::<BYTES, false>(length);
            }
            bytes -= length;
        }
        Ok(())
    }

    /// Plays a block, and times its games. A token's rolls are its steps less the uncounted ones, which
    /// start each block at zero.
    fn race<const BYTES: usize>(&mut self, length: usize, counts: &mut SlotCounts) {
        let games = self.play::<BYTES, true>(length);
        let steps = (length / LANES / BYTES) as u32;
        let rolls = self.counts.each_mut().map(|lane| steps - std::mem::take(&mut lane[UNCOUNTED as usize]));
        self.timer.end_block(&self.finishes[..games], rolls, counts);
    }

    /// Plays the first `length` bytes of the block. Gives the number of games that it wrote to `finishes`.
    #[inline(never)]
    fn play<const BYTES: usize, const IS_RACE: bool>(&mut self, length: usize) -> usize {
        let (columns, table, counts) =
            (&self.columns[..1 << (8 * BYTES)], &self.table[..], &mut *self.counts);
        let finish_slot = self.finish_slot.unwrap_or_default();
        let (mut steps, mut games) = (0, 0);
        let mut lanes = self.lanes;
        let mut rest = &self.block[..length];
        while let Some((words, later)) = rest.split_at_checked(LANES * BYTES) {
            // All the look-ups come before any count, so that no load waits to learn where a store goes.
            let entries = each_lane!(|lane| {
                let high = if BYTES == 1 { 0 } else { usize::from(words[lane * BYTES + 1]) << 8 };
                let column = columns[high | usize::from(words[lane * BYTES])];
                // SAFETY: a lane holds the start of a row, from `new` or from an entry, and a column is
                // less than the width of a row.
                unsafe { *table.as_ptr().add(lanes[lane] + usize::from(column)) }
            });
            steps += 1;
            lanes = each_lane!(|lane| {
                let slot = entries[lane].slot();
                let count = &mut counts[lane][slot as usize];
                *count = count.wrapping_add(1);
                if IS_RACE && slot == finish_slot {
                    self.finishes[games] = Finish { lane, rolls: steps - counts[lane][UNCOUNTED as usize] };
                    games += 1;
                }
                entries[lane].row()
            });
            rest = later;
        }
        self.lanes = lanes;
        games
    }
}

/// A row for each state, with an entry for each column.
fn table(chain: &Chain, columns: &Columns, slot_of: &[u32]) -> Vec<Entry> {
    let width = columns.width();
    let entry = |state: usize, slot: u32| Entry::new(state * width, slot);
    let deck_choices: Vec<_> = (0..chain.game.decks.len()).map(|deck| columns.cards(deck)).collect();
    let throw_choices = columns.throws();
    let mut table = Vec::with_capacity(width * chain.tokens.len());
    for (state, next) in chain.next.iter().enumerate() {
        let choices = chain.deck_of(state).map_or(&throw_choices, |deck| &deck_choices[deck]);
        table.extend(choices.iter().map(|&choice| match choice {
            Some(choice) => {
                let target = next[choice] as usize;
                entry(target, slot_of[target])
            }
            None => entry(state, UNCOUNTED),
        }));
    }
    table
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BoardOptions;
    use crate::markov::edges;
    use std::collections::BTreeMap;

    #[test]
    fn every_possible_word_moves_each_state_in_exactly_its_odds() {
        for dice in ["2d6", "3d6", "2d20", "2d1000", "d1"] {
            let chain =
                Chain::new(&BoardOptions { dice: Some(dice.into()), ..BoardOptions::default() }).unwrap();
            let machine = Machine::new(&chain, chain.start, &SlotCounts::new(&chain)).unwrap();
            let width = machine.table.len() / chain.tokens.len();
            for (state, row) in machine.table.chunks(width).enumerate() {
                let rejected = Entry::new(state * width, UNCOUNTED);
                let accepted: Vec<_> =
                    machine.columns.iter().map(|&c| row[usize::from(c)]).filter(|&e| e != rejected).collect();
                let mut surplus = BTreeMap::new();
                accepted.iter().for_each(|e| *surplus.entry(e.row() / width).or_insert(0.0) += 1.0);
                edges(&chain, state)
                    .for_each(|(next, p)| *surplus.entry(next).or_insert(0.0) -= p * accepted.len() as f64);
                assert!(
                    !accepted.is_empty() && surplus.values().all(|words| words.abs() < 1e-6),
                    "{dice}, state {state}"
                );
            }
        }
    }
}
