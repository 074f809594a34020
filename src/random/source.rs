//! Streams of random bytes.

use crate::Result;
use crate::message::ArgumentFault;
use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use std::cell::Cell;

/// Blocks start small, since one roll needs a few bytes, and double up to the largest size.
/// All are whole ChaCha blocks, so the seeded stream does not depend on them.
const FIRST_BLOCK_SIZE: usize = 64;
const LARGEST_BLOCK_SIZE: usize = 16_384;

/// A stream of random bytes: the system's cryptographic source, or a repeatable one.
///
/// A seeded stream is the ChaCha20 key stream for the key `SHA-256(seed as UTF-8)`, with nonce and
/// counter zero. It is the same on every platform, and shared links depend on it never changing.
pub struct Source {
    seeded: Option<ChaCha20Rng>,
    block: Vec<u8>,
    used: usize,
}

thread_local! {
    /// The unseeded source between jobs, with the bytes that it has not yet used.
    static SPARE: Cell<Option<Source>> = const { Cell::new(None) };
}

impl Source {
    pub fn new(seed: Option<&str>) -> Self {
        let seeded = seed.map(|seed| ChaCha20Rng::from_seed(Sha256::digest(seed).into()));
        Self { seeded, block: vec![], used: 0 }
    }

    /// Lends a source for one short job. Unseeded jobs on a thread share one, because a call to the
    /// system takes longer than a roll does. No byte is ever used twice.
    pub fn lend<T>(seed: Option<&str>, job: impl FnOnce(&mut Self) -> T) -> T {
        if seed.is_some() {
            return job(&mut Self::new(seed));
        }
        let mut source = SPARE.take().unwrap_or_else(|| Self::new(None));
        let result = job(&mut source);
        SPARE.set(Some(source));
        result
    }

    pub fn is_seeded(&self) -> bool {
        self.seeded.is_some()
    }

    #[inline(always)]
    pub fn byte(&mut self) -> Result<u8> {
        if self.used >= self.block.len() {
            self.refill()?;
        }
        self.used += 1;
        Ok(self.block[self.used - 1])
    }

    /// Lets `read` take the next bytes in bulk, as far as they are buffered. It gives how many it used.
    pub fn read_buffered(&mut self, read: impl FnOnce(&[u8]) -> usize) {
        self.used += read(self.block.get(self.used..).unwrap_or_default());
    }

    /// Fills `bytes` straight from the generator, skipping those that `byte` has buffered.
    pub fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        match &mut self.seeded {
            Some(generator) => {
                #[cfg(target_arch = "wasm32")]
                let bytes = super::wide_chacha::fill_groups(generator, bytes);
                generator.fill_bytes(bytes);
                Ok(())
            }
            None => getrandom::fill(bytes)
                .map_err(|cause| ArgumentFault::RandomnessFailed { cause: cause.to_string() }.into()),
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        // A failure leaves the block empty, so stale bytes are never used.
        let mut block = std::mem::take(&mut self.block);
        block.resize((block.len() * 2).clamp(FIRST_BLOCK_SIZE, LARGEST_BLOCK_SIZE), 0);
        self.fill(&mut block)?;
        (self.block, self.used) = (block, 0);
        Ok(())
    }
}
