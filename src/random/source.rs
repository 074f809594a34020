use crate::{Code, Error, Result};
use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use std::cell::Cell;

/// Blocks start small, since one roll needs a few bytes, and double up to the larger size.
/// Both are whole ChaCha blocks, so the seeded stream does not depend on them.
const BLOCK_SIZES: [usize; 2] = [64, 16_384];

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
        let mut source = if seed.is_none() { SPARE.take() } else { None }.unwrap_or_else(|| Self::new(seed));
        let result = job(&mut source);
        if seed.is_none() {
            SPARE.set(Some(source));
        }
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

    /// Fills `bytes` straight from the origin, passing over any that `byte` has fetched.
    pub fn fill(&mut self, bytes: &mut [u8]) -> Result<()> {
        match &mut self.seeded {
            Some(generator) => {
                generator.fill_bytes(bytes);
                Ok(())
            }
            None => getrandom::fill(bytes).map_err(|cause| broken(&cause.to_string())),
        }
    }

    #[cold]
    fn refill(&mut self) -> Result<()> {
        // A failure leaves the block empty, so stale bytes are never dealt.
        let mut block = std::mem::take(&mut self.block);
        block.resize((block.len() * 2).clamp(BLOCK_SIZES[0], BLOCK_SIZES[1]), 0);
        self.fill(&mut block)?;
        (self.block, self.used) = (block, 0);
        Ok(())
    }
}

pub(super) fn broken(cause: &str) -> Error {
    Error::new(Code::Randomness, format!("The system's source of randomness failed ({cause})."))
}
