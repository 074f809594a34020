//! Unbiased draws from a stream of bytes.

use super::source::Source;
use crate::Result;
use crate::message::ArgumentFault;
use std::ops::Range;

/// A working source has this many words in a row rejected with odds below 2^-256.
const MOST_REJECTIONS: u32 = 256;

/// An exactly uniform choice from `0..n`, by rejection sampling.
///
/// A word is one byte for up to 256 choices, two for up to 65,536 and otherwise four, low byte
/// first. Words from the largest multiple of `n` upwards are discarded; the rest give `word % n`.
#[derive(Clone, Copy, Debug)]
pub struct Uniform {
    n: u32,
    bytes: u32,
    last_accepted: u32,
}

impl Uniform {
    /// # Panics
    /// If `n` is zero.
    pub fn new(n: u32) -> Self {
        let bytes = match n {
            ..=0x100 => 1,
            0x101..=0x1_0000 => 2,
            _ => 4,
        };
        let words = 1u64 << (8 * bytes);
        let accepted_words = words - words % u64::from(n);
        Self { n, bytes, last_accepted: (accepted_words - 1) as u32 }
    }

    /// How many different words there are, accepted or not.
    pub fn words(self) -> u64 {
        1 << (8 * self.bytes)
    }

    /// The choice that each byte makes, unless it is rejected. `None` if a word is longer than a byte.
    pub fn choices_by_byte(self) -> Option<[Option<usize>; 256]> {
        let choice = |byte| self.accept(byte as u32).map(|choice| choice as usize);
        (self.bytes == 1).then(|| std::array::from_fn(choice))
    }

    #[inline(always)]
    pub fn draw(self, source: &mut Source) -> Result<u32> {
        // The commonest case stays inline: one byte, accepted.
        if self.bytes == 1
            && let Some(choice) = self.accept(source.byte()?.into())
        {
            return Ok(choice);
        }
        self.draw_words(source)
    }

    fn draw_words(self, source: &mut Source) -> Result<u32> {
        for _ in 0..MOST_REJECTIONS {
            let mut word = u32::from(source.byte()?);
            for place in 1..self.bytes {
                word |= u32::from(source.byte()?) << (8 * place);
            }
            if let Some(choice) = self.accept(word) {
                return Ok(choice);
            }
        }
        Err(ArgumentFault::NotRandom.into())
    }

    #[inline(always)]
    fn accept(self, word: u32) -> Option<u32> {
        if word <= self.last_accepted { Some(word % self.n) } else { None }
    }
}

/// Rejection sampling for look-up tables: gives each weight a run of words in exact proportion to
/// it. The words after the last run are the ones to reject.
///
/// # Panics
/// If the weights add up to zero.
pub fn spread(weights: &[u32], words: u32) -> Vec<Range<u32>> {
    let scale = words / weights.iter().sum::<u32>();
    let mut end = 0;
    let run = |weight: &u32| {
        let start = end;
        end += weight * scale;
        start..end
    };
    weights.iter().map(run).collect()
}

/// The Fisher–Yates shuffle: from the last place down, swap with a uniform place at or before it.
pub fn shuffle<T>(items: &mut [T], source: &mut Source) -> Result<()> {
    for last in (1..items.len()).rev() {
        let other = Uniform::new(last as u32 + 1).draw(source)?;
        items.swap(last, other as usize);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_equal_shares(n: u32) {
        let uniform = Uniform::new(n);
        let mut shares = vec![0u32; n as usize];
        for word in 0..uniform.words() {
            if let Some(choice) = uniform.accept(word as u32) {
                shares[choice as usize] += 1;
            }
        }
        let fair = (uniform.words() / u64::from(n)) as u32;
        assert!(fair > 0 && shares.iter().all(|&share| share == fair), "{n} choices");
    }

    #[test]
    fn every_possible_word_gives_equal_shares() {
        (1..=1000).chain([32_769, 65_535, 65_536, 65_537]).for_each(assert_equal_shares);
    }

    #[test]
    fn spread_keeps_proportions_and_rejects_the_rest() {
        assert_eq!(spread(&[1, 2, 33], 256), [0..7, 7..21, 21..252]);
    }

    #[test]
    fn every_order_is_shuffled_equally_often() {
        let mut source = Source::new(Some("orders"));
        let mut seen = std::collections::BTreeMap::new();
        for _ in 0..240_000 {
            let mut cards = [0, 1, 2, 3];
            shuffle(&mut cards, &mut source).unwrap();
            *seen.entry(cards).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|count| (9_600..10_400).contains(count)), "{seen:?}");
    }
}
