//! What the simulators' tables hold.

const SLOT_BITS: u32 = 11;
pub const MAX_SLOTS: usize = 1 << SLOT_BITS;
pub const MAX_ENTRIES: usize = 1 << (32 - SLOT_BITS);

/// A step into a state, packed so that tables fit the cache.
#[derive(Clone, Copy, PartialEq)]
pub struct Entry(u32);

impl Entry {
    pub fn new(row: usize, slot: u32) -> Self {
        Self((row as u32) << SLOT_BITS | slot)
    }

    /// Where in the table the state's own entries start.
    #[inline(always)]
    pub fn row(self) -> usize {
        (self.0 >> SLOT_BITS) as usize
    }

    /// The slot that counts the step.
    #[inline(always)]
    pub fn slot(self) -> u32 {
        self.0 % MAX_SLOTS as u32
    }
}
