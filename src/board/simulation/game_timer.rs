//! The lengths of the games that the machine's tokens play.

use super::counts::SlotCounts;
use super::machine::LANES;

/// The end of a game within a block of steps.
#[derive(Clone, Copy, Default)]
pub struct Finish {
    pub lane: usize,
    /// The rolls that its token had played in the block by then.
    pub rolls: u32,
}

#[derive(Default)]
pub struct GameTimer {
    /// When each token's game began, in its rolls from the start of the block.
    starts: [i64; LANES],
}

impl GameTimer {
    /// Counts the games that ended in a block, in which each token played its number of `rolls`.
    pub fn end_block(&mut self, finishes: &[Finish], rolls: [u32; LANES], counts: &mut SlotCounts) {
        for finish in finishes {
            let end = i64::from(finish.rolls);
            let start = std::mem::replace(&mut self.starts[finish.lane], end);
            counts.add_game((end - start) as u64);
        }
        for (start, rolls) in self.starts.iter_mut().zip(rolls) {
            *start -= i64::from(rolls);
        }
    }
}
