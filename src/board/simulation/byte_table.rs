//! One token's rolls, looked up byte by byte. It reads the very bytes that drawing each die and card would.

use super::counts::{SlotCounts, UNCOUNTED};
use crate::board::rules::{Chain, ThrowClasses};
use crate::dice::PlainDie;
use std::slice::Iter;

const BYTES: usize = 256;
/// The most ways for the dice to fall.
const MAX_WAYS: usize = 1 << 14;
const REJECTED: u16 = u16::MAX;
const SLOT_BITS: u32 = 11;
const MAX_SLOTS: usize = 1 << SLOT_BITS;
const MAX_ENTRIES: usize = 1 << (32 - SLOT_BITS);

/// For each byte, what a die adds to the number of the way in which the dice fell.
type Digits = [u16; BYTES];

/// A step into a state, packed so that tables fit the cache.
#[derive(Clone, Copy)]
struct Entry(u32);

impl Entry {
    fn new(row: usize, slot: u32) -> Self {
        Self((row as u32) << SLOT_BITS | slot)
    }

    /// Where in the table the state's own entries start.
    #[inline(always)]
    fn row(self) -> usize {
        (self.0 >> SLOT_BITS) as usize
    }

    /// The slot that counts the step.
    #[inline(always)]
    fn slot(self) -> u32 {
        self.0 % MAX_SLOTS as u32
    }
}

pub struct ByteTable {
    dice: Vec<Digits>,
    /// The class of throw for each way.
    classes: Vec<u16>,
    /// A row for each state: an entry for each class of throw, or for each byte if it waits for a card.
    entries: Vec<Entry>,
    /// The start of each state's row.
    rows: Vec<usize>,
    /// How many classes of throw there are, and how many slots.
    class_count: usize,
    slots: usize,
}

impl ByteTable {
    /// `None` unless each die and card takes one byte, and the tables are small.
    pub fn new(chain: &Chain, counts: &SlotCounts) -> Option<Self> {
        let dice = chain.throws.dice.plain_dice()?;
        let (digits, ways) = digits(&dice)?;
        let classes = (0..ways).map(|way| class_of_way(&chain.throws, &dice, way)).collect::<Option<_>>()?;
        let rows = rows(chain).filter(|_| counts.slots.len() <= MAX_SLOTS)?;
        let entries = entries(chain, &rows, &counts.slot_of)?;
        Some(Self {
            dice: digits,
            classes,
            entries,
            rows,
            class_count: chain.throws.representatives.len(),
            slots: counts.slots.len(),
        })
    }

    pub fn row_of(&self, state: usize) -> usize {
        self.rows[state]
    }

    pub fn state_of(&self, row: usize) -> usize {
        self.rows.partition_point(|&start| start < row)
    }

    /// Plays on from `row` until a roll ends in `last_row`, `most` are played, or `bytes` holds no whole roll.
    /// Counts them in `slots`, and gives their number.
    pub fn play_until(
        &self,
        last_row: usize,
        most: usize,
        row: &mut usize,
        bytes: &mut Iter<u8>,
        slots: &mut [u64],
    ) -> usize {
        assert!(*row + self.class_count <= self.entries.len() && slots.len() == self.slots);
        // The commonest dice get a loop of their own.
        match self.dice.len() {
            2 => self.play::<true>(last_row, most, row, bytes, slots),
            _ => self.play::<false>(last_row, most, row, bytes, slots),
        }
    }

    /// Checking its indices would make this loop take two fifths longer.
    #[inline(never)]
    fn play<const IS_PAIR: bool>(
        &self,
        last_row: usize,
        most: usize,
        row: &mut usize,
        bytes: &mut Iter<u8>,
        slots: &mut [u64],
    ) -> usize {
        let dice = if IS_PAIR { &self.dice[..2] } else { &self.dice[..] };
        let (classes, entries) = (self.classes.as_ptr(), self.entries.as_ptr());
        let (mut here, mut unread) = (*row, bytes.clone());
        let mut played = 0;
        'rolls: while played < most {
            let mut after = unread.clone();
            let Some(way) = way(dice, &mut after) else { break };
            // SAFETY: digits add up to a way, and `here` has an entry for each class: `play_until` has checked
            // the first, and a counted step leads to a state between rolls.
            let mut entry = unsafe { *entries.add(here + usize::from(*classes.add(way))) };
            while entry.slot() == UNCOUNTED {
                let Some(&byte) = after.next() else { break 'rolls };
                // SAFETY: an uncounted step leads to a state that waits for a card, with an entry for each byte.
                entry = unsafe { *entries.add(entry.row() + usize::from(byte)) };
            }
            // SAFETY: `play_until` has checked that these are the slots that the entries were made for.
            unsafe { *slots.as_mut_ptr().add(entry.slot() as usize) += 1 };
            (here, unread) = (entry.row(), after);
            played += 1;
            if here == last_row {
                break;
            }
        }
        (*row, *bytes) = (here, unread);
        played
    }
}

/// The number of the way in which the dice fall. `None` if the bytes run out.
#[inline(always)]
fn way(dice: &[Digits], bytes: &mut Iter<u8>) -> Option<usize> {
    if let [first, second] = dice {
        return Some(digit(first, bytes)? + digit(second, bytes)?);
    }
    let mut way = 0;
    for die in dice {
        way += digit(die, bytes)?;
    }
    Some(way)
}

#[inline(always)]
fn digit(die: &Digits, bytes: &mut Iter<u8>) -> Option<usize> {
    loop {
        let digit = die[usize::from(*bytes.next()?)];
        if digit != REJECTED {
            return Some(digit.into());
        }
    }
}

/// Numbers the ways for the dice to fall in mixed radix, the first die lowest. Also gives how many there are.
fn digits(dice: &[PlainDie]) -> Option<(Vec<Digits>, usize)> {
    let mut ways = 1;
    let mut digits = vec![];
    for die in dice {
        let place_value = ways;
        let choices = die.uniform.choices_by_byte()?;
        ways = Some(ways * die.faces.len()).filter(|&ways| ways <= MAX_WAYS)?;
        digits.push(choices.map(|choice| choice.map_or(REJECTED, |choice| (choice * place_value) as u16)));
    }
    Some((digits, ways))
}

fn class_of_way(throws: &ThrowClasses, dice: &[PlainDie], mut way: usize) -> Option<u16> {
    let mut faces = vec![];
    for die in dice {
        faces.push(die.faces[way % die.faces.len()]);
        way /= die.faces.len();
    }
    Some(throws.class_of_faces(&mut faces)? as u16)
}

fn rows(chain: &Chain) -> Option<Vec<usize>> {
    let mut end = 0;
    let mut rows = vec![];
    for (state, next) in chain.next.iter().enumerate() {
        rows.push(end);
        end += chain.deck_of(state).map_or(next.len(), |_| BYTES);
    }
    (end <= MAX_ENTRIES).then_some(rows)
}

fn entries(chain: &Chain, rows: &[usize], slot_of: &[u32]) -> Option<Vec<Entry>> {
    let step_into = |state: usize| Entry::new(rows[state], slot_of[state]);
    let mut entries = vec![];
    for (state, next) in chain.next.iter().enumerate() {
        let after = |choice: usize| step_into(next[choice] as usize);
        match chain.deck_of(state) {
            None => entries.extend((0..next.len()).map(after)),
            Some(deck) => {
                let cards = chain.game.decks[deck].cards_by_byte()?;
                // After a rejected byte, the token still waits for its card.
                entries.extend(cards.iter().map(|card| card.map_or(step_into(state), after)));
            }
        }
    }
    Some(entries)
}
