//! Numbers for distinct things, from 0 in the order in which they are first seen.

use rustc_hash::FxHashMap;
use std::hash::Hash;

pub struct Numbering<T> {
    pub items: Vec<T>,
    numbers: FxHashMap<T, u32>,
}

impl<T> Default for Numbering<T> {
    fn default() -> Self {
        Self { items: vec![], numbers: FxHashMap::default() }
    }
}

impl<T: Clone + Eq + Hash> Numbering<T> {
    pub fn number(&mut self, item: T) -> u32 {
        *self.numbers.entry(item).or_insert_with_key(|item| {
            self.items.push(item.clone());
            self.items.len() as u32 - 1
        })
    }

    pub fn clear(&mut self) {
        self.items.clear();
        self.numbers.clear();
    }
}

/// The same for rows of one width. They lie end to end, in a table with linear probing, so a new one allocates nothing.
pub struct Rows {
    width: usize,
    len: usize,
    cells: Vec<u32>,
    /// Each is the number of a row, or `VACANT`. At most half are taken.
    slots: Vec<u32>,
}

const VACANT: u32 = u32::MAX;
const FIRST_SLOTS: usize = 16;
/// 2^32 over the golden ratio, for Fibonacci hashing.
const SCATTER: u32 = 0x9E37_79B9;

/// Rows are too short to be worth a call to `memcmp`.
#[inline(always)]
fn differ(row: &[u32], other: &[u32]) -> bool {
    row.iter().zip(other).any(|(cell, other)| cell != other)
}

impl Rows {
    pub fn new(width: usize) -> Self {
        Self { width, len: 0, cells: vec![], slots: vec![VACANT; FIRST_SLOTS] }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn row(&self, number: usize) -> &[u32] {
        &self.cells[number * self.width..][..self.width]
    }

    #[inline(always)]
    pub fn number(&mut self, row: &[u32]) -> usize {
        let slot = self.slot_for(row);
        if self.slots[slot] == VACANT { self.insert(slot, row) } else { self.slots[slot] as usize }
    }

    #[inline(always)]
    fn slot_for(&self, row: &[u32]) -> usize {
        let hash = row.iter().fold(0u32, |hash, cell| (hash.rotate_left(13) ^ cell).wrapping_mul(SCATTER));
        let mut slot = (hash >> (u32::BITS - self.slots.len().trailing_zeros())) as usize;
        while self.slots[slot] != VACANT && differ(self.row(self.slots[slot] as usize), row) {
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        slot
    }

    fn insert(&mut self, slot: usize, row: &[u32]) -> usize {
        self.cells.extend_from_slice(row);
        self.slots[slot] = self.len as u32;
        self.len += 1;
        if 2 * self.len > self.slots.len() {
            self.slots = vec![VACANT; 2 * self.slots.len()];
            for number in 0..self.len {
                let slot = self.slot_for(self.row(number));
                self.slots[slot] = number as u32;
            }
        }
        self.len - 1
    }

    /// It keeps room for as many rows again.
    pub fn clear(&mut self) {
        self.slots.clear();
        self.slots.resize((2 * self.len).next_power_of_two().max(FIRST_SLOTS), VACANT);
        self.cells.clear();
        self.len = 0;
    }
}
