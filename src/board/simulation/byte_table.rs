//! One token's rolls, looked up byte by byte. It reads the very bytes that drawing each die and card would.

use super::counts::{SlotCounts, UNCOUNTED};
use super::entry::{Entry, MAX_ENTRIES, MAX_SLOTS};
use crate::board::rules::{Chain, ThrowClasses};
use crate::dice::PlainDie;
use std::slice::Iter;

const BYTES: usize = 256;
/// The most ways for the dice to fall.
const MAX_WAYS: usize = 1 << 14;
const REJECTED: u16 = u16::MAX;

/// For each byte, what a die adds to the number of the way in which the dice fell.
type Digits = [u16; BYTES];

pub struct ByteTable {
    dice: Vec<Digits>,
    /// The class of throw for each way.
    classes: Vec<u16>,
    /// A row for each state: an entry for each class of throw, or for each byte if it waits for a card.
    entries: Vec<Entry>,
    /// The start of each state's row.
    rows: Vec<usize>,
}

impl ByteTable {
    /// `None` unless each die and card takes one byte, and the tables are small.
    pub fn new(chain: &Chain, counts: &SlotCounts) -> Option<Self> {
        let dice = chain.throws.dice.plain_dice()?;
        let (digits, ways) = digits(&dice)?;
        let classes = (0..ways).map(|way| class_of_way(&chain.throws, &dice, way)).collect::<Option<_>>()?;
        let rows = rows(chain).filter(|_| counts.slots.len() <= MAX_SLOTS)?;
        let entries = entries(chain, &rows, &counts.slot_of)?;
        Some(Self { dice: digits, classes, entries, rows })
    }

    pub fn row_of(&self, state: usize) -> usize {
        self.rows[state]
    }

    pub fn state_of(&self, row: usize) -> usize {
        self.rows.partition_point(|&start| start < row)
    }

    /// Plays on from `row` until a roll ends in `last_row`, `most` are played, or `bytes` holds no whole roll.
    /// Counts them in `slots`, and gives their number.
    #[inline(never)]
    pub fn play_until(
        &self,
        last_row: usize,
        most: usize,
        row: &mut usize,
        bytes: &mut Iter<u8>,
        slots: &mut [u64],
    ) -> usize {
        let (mut here, mut unread) = (*row, bytes.clone());
        let mut played = 0;
        while played < most {
            let mut after = unread.clone();
            let Some(entry) = self.roll(here, &mut after) else { break };
            (here, unread) = (entry.row(), after);
            slots[entry.slot() as usize] += 1;
            played += 1;
            if here == last_row {
                break;
            }
        }
        (*row, *bytes) = (here, unread);
        played
    }

    /// Plays a roll from the state of `row`, and gives its last step. `None` if the bytes run out.
    #[inline(always)]
    fn roll(&self, row: usize, bytes: &mut Iter<u8>) -> Option<Entry> {
        let way = match &self.dice[..] {
            // The commonest dice are spared the loop.
            [first, second] => digit(first, bytes)? + digit(second, bytes)?,
            dice => {
                let mut way = 0;
                for die in dice {
                    way += digit(die, bytes)?;
                }
                way
            }
        };
        let mut entry = self.entries[row + usize::from(self.classes[way])];
        while entry.slot() == UNCOUNTED {
            entry = self.entries[entry.row() + usize::from(*bytes.next()?)];
        }
        Some(entry)
    }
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
