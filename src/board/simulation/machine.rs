//! The fast simulator: several tokens, each taking one table step for each random word.
//!
//! A step is a throw, a card, or a rejected word that leaves its token where it is. All three are entries of one
//! table, so only the end of a game is a branch, and the tokens' look-ups overlap. Each entry counts its own uses,
//! which are shared out among the squares afterwards.
//!
//! Two steps a look-up are slower: that table does not fit the first level of the cache.

use super::columns::Columns;
use super::counts::{MAX_LENGTH, SlotCounts, UNCOUNTED};
use crate::Result;
use crate::board::rules::Chain;
use crate::random::Source;

const MAX_ENTRIES: usize = 1 << 21;
/// A few tokens fit the processor's registers. A large table needs many, to cover the wait for memory.
const FEW_TOKENS: usize = 6;
const MANY_TOKENS: usize = 12;
const LARGE_TABLE: usize = 1 << 16;
const ONE_BYTE_WORDS: usize = 256;
/// Nearly all that `getRandomValues` gives at once, in whole rounds.
const BLOCK_BYTES: usize = 65_520;
/// Uses are shared out before so many steps that an entry's count could overflow.
const MAX_UNSHARED_STEPS: usize = 1 << 29;

/// The low bits of an entry's `uses`, which a race reads at each step.
const ENDS_ROLL: u32 = 1;
const ENDS_GAME: u32 = 2;
const ONE_USE: u32 = 4;

/// Runs `$body` for each of `$count` tokens, unrolled here because a build for size would leave a loop.
macro_rules! each_token {
    ($token:ident < $count:ident $body:block) => {
        each_token!($token $count $body 0 1 2 3 4 5 6 7 8 9 10 11)
    };
    ($token:ident $count:ident $body:block $($number:literal)*) => {
        $({ let $token: usize = $number; if $token < $count $body })*
    };
}

struct Entry {
    /// Where in the table the entries of the next state start.
    row: u32,
    uses: u32,
}

pub struct Machine {
    /// The column of each possible word. Words that every state treats alike share one.
    columns: Vec<u16>,
    /// A row for each state, with an entry for each column.
    table: Vec<Entry>,
    /// The slot that counts each entry's uses.
    slots: Vec<u32>,
    unshared_steps: usize,
    /// The start of each token's row.
    rows: [u32; MANY_TOKENS],
    is_race: bool,
    /// The rolls of each token's game so far.
    game_rolls: [u32; MANY_TOKENS],
    /// The lengths of the games that end in a block, with room for every step to end one.
    lengths: Vec<u32>,
    block: Vec<u8>,
}

impl Machine {
    /// Starts every token in `state`, or in a race on a game of its own. `None` if a throw needs over two
    /// bytes or the table is too large.
    pub fn new(chain: &Chain, state: usize, counts: &SlotCounts) -> Option<Self> {
        let columns = Columns::new(chain)?;
        let width = columns.width();
        let entries = width.checked_mul(chain.tokens.len()).filter(|&entries| entries <= MAX_ENTRIES)?;
        let is_race = chain.game.is_race();
        let start = if is_race { chain.start } else { state };
        let mut machine = Self {
            columns: columns.by_word(),
            table: Vec::with_capacity(entries),
            slots: Vec::with_capacity(entries),
            unshared_steps: 0,
            rows: [(start * width) as u32; MANY_TOKENS],
            is_race,
            game_rolls: [0; MANY_TOKENS],
            lengths: vec![0; if is_race { BLOCK_BYTES } else { 0 }],
            block: vec![0; BLOCK_BYTES],
        };
        machine.fill_table(chain, &columns, &counts.slot_of);
        Some(machine)
    }

    fn fill_table(&mut self, chain: &Chain, columns: &Columns, slot_of: &[u32]) {
        let cards: Vec<_> = (0..chain.game.decks.len()).map(|deck| columns.cards(deck)).collect();
        let throws = columns.throws();
        let finish = chain.finish();
        for (state, next) in chain.next.iter().enumerate() {
            for choice in chain.deck_of(state).map_or(&throws, |deck| &cards[deck]) {
                let (target, slot) = match *choice {
                    Some(choice) => (next[choice] as usize, slot_of[next[choice] as usize]),
                    None => (state, UNCOUNTED),
                };
                let uses = match slot {
                    UNCOUNTED => 0,
                    _ if finish == Some(target) => ENDS_ROLL | ENDS_GAME,
                    _ => ENDS_ROLL,
                };
                self.table.push(Entry { row: (target * columns.width()) as u32, uses });
                self.slots.push(slot);
            }
        }
    }

    pub fn tokens(&self) -> usize {
        if self.is_race || self.table.len() < LARGE_TABLE { FEW_TOKENS } else { MANY_TOKENS }
    }

    pub fn entries(&self) -> usize {
        self.table.len()
    }

    /// Takes `rounds` steps with each token. Their rolls reach `counts` only with `share_out`.
    pub fn run(&mut self, source: &mut Source, mut rounds: u64, counts: &mut SlotCounts) -> Result<()> {
        let word_bytes = if self.columns.len() == ONE_BYTE_WORDS { 1 } else { 2 };
        let round_bytes = self.tokens() * word_bytes;
        while rounds > 0 {
            let block_rounds = rounds.min((BLOCK_BYTES / round_bytes) as u64);
            let length = block_rounds as usize * round_bytes;
            source.fill(&mut self.block[..length])?;
            match word_bytes {
                1 => self.play_words::<1>(length, counts),
                _ => self.play_words::<2>(length, counts),
            }
            rounds -= block_rounds;
            self.unshared_steps += length / word_bytes;
            if self.unshared_steps > MAX_UNSHARED_STEPS {
                self.share_out(counts);
            }
        }
        Ok(())
    }

    /// Moves each entry's uses to its slot.
    pub fn share_out(&mut self, counts: &mut SlotCounts) {
        // Indexed, since a build for size would call a function for each step of a zip.
        for index in 0..self.table.len() {
            let uses = &mut self.table[index].uses;
            counts.slots[self.slots[index] as usize] += u64::from(*uses / ONE_USE);
            *uses %= ONE_USE;
        }
        self.unshared_steps = 0;
    }

    fn play_words<const BYTES: usize>(&mut self, length: usize, counts: &mut SlotCounts) {
        let games = match (self.is_race, self.tokens()) {
            (true, _) => self.play::<BYTES, FEW_TOKENS, true>(length),
            (false, FEW_TOKENS) => self.play::<BYTES, FEW_TOKENS, false>(length),
            (false, _) => self.play::<BYTES, MANY_TOKENS, false>(length),
        };
        for &rolls in &self.lengths[..games] {
            counts.add_game(rolls.into());
        }
        // Games this long all count alike, and one that never ends must not overflow.
        self.game_rolls = self.game_rolls.map(|rolls| rolls.min(MAX_LENGTH as u32));
    }

    /// Plays the first `length` bytes of the block, as words of `BYTES` each. Gives the number of games that
    /// it wrote to `lengths`: a call to count each would cost the tokens their registers.
    #[inline(never)]
    fn play<const BYTES: usize, const TOKENS: usize, const IS_RACE: bool>(&mut self, length: usize) -> usize {
        let columns = &self.columns[..1 << (8 * BYTES)];
        let table = self.table.as_mut_ptr();
        let (mut rows, mut game_rolls, mut games) = (self.rows, self.game_rolls, 0);
        let mut rest = &self.block[..length];
        while let Some((words, later)) = rest.split_at_checked(TOKENS * BYTES) {
            each_token!(token < TOKENS {
                let high = if BYTES == 1 { 0 } else { usize::from(words[token * BYTES + 1]) << 8 };
                let column = columns[high | usize::from(words[token * BYTES])];
                // SAFETY: a token holds the start of a row, from `new` or from an entry, and a column is
                // less than the width of a row.
                let entry = unsafe { &mut *table.add(rows[token] as usize + usize::from(column)) };
                let uses = entry.uses;
                entry.uses = uses + ONE_USE;
                rows[token] = entry.row;
                if IS_RACE {
                    game_rolls[token] += uses & ENDS_ROLL;
                    if uses & ENDS_GAME != 0 {
                        self.lengths[games] = game_rolls[token];
                        game_rolls[token] = 0;
                        games += 1;
                    }
                }
            });
            rest = later;
        }
        (self.rows, self.game_rolls) = (rows, game_rolls);
        games
    }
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
                let entries = machine.columns.iter().map(|&column| &row[usize::from(column)]);
                let is_accepted = |entry: &&Entry| (entry.row as usize, entry.uses) != (state * width, 0);
                let accepted: Vec<_> = entries.filter(is_accepted).collect();
                let mut surplus = BTreeMap::new();
                accepted.iter().for_each(|e| *surplus.entry(e.row as usize / width).or_insert(0.0) += 1.0);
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
