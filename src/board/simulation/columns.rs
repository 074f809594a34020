//! Which throw, and which card of each deck, a random word stands for.

use crate::board::rules::Chain;
use crate::random::{Uniform, spread};
use crate::sort::sort;
use std::ops::Range;

/// The words in consecutive ranges, called columns, that the dice and every deck each treat alike.
pub struct Columns {
    words: u32,
    /// The first word of each column.
    firsts: Vec<u32>,
    /// The words of each class of throw. Words past the last range are rejected.
    throw_ranges: Vec<Range<u32>>,
    /// The same for the cards of each deck.
    deck_ranges: Vec<Vec<Range<u32>>>,
}

impl Columns {
    /// `None` if a throw needs a word of over two bytes.
    pub fn new(chain: &Chain) -> Option<Self> {
        let throw_weights = chain.throws.weights.as_deref()?;
        // A real pile uses no randomness.
        let decks = chain.game.decks.iter();
        let deck_weights = decks.map(|deck| if deck.pile.is_some() { &[1][..] } else { &deck.copies });
        let totals = deck_weights.clone().chain([throw_weights]).map(|weights| weights.iter().sum());
        let words = u32::try_from(Uniform::new(totals.max()?).words()).ok()?;

        let throw_ranges = spread(throw_weights, words);
        let deck_ranges: Vec<_> = deck_weights.map(|weights| spread(weights, words)).collect();
        let ranges = deck_ranges.iter().flatten().chain(&throw_ranges);
        let mut firsts: Vec<_> = ranges.map(|range| range.end % words).chain([0]).collect();
        sort(&mut firsts);
        firsts.dedup();
        Some(Self { words, firsts, throw_ranges, deck_ranges })
    }

    pub fn width(&self) -> usize {
        self.firsts.len()
    }

    /// The column of each word.
    pub fn by_word(&self) -> Vec<u16> {
        let column = |word| self.firsts.partition_point(|&first| first <= word) - 1;
        (0..self.words).map(|word| column(word) as u16).collect()
    }

    /// The class of throw for each column, or `None` where its words are rejected.
    pub fn throws(&self) -> Vec<Option<usize>> {
        self.choices(&self.throw_ranges)
    }

    /// The card for each column, or `None` where its words are rejected.
    pub fn cards(&self, deck: usize) -> Vec<Option<usize>> {
        self.choices(&self.deck_ranges[deck])
    }

    fn choices(&self, ranges: &[Range<u32>]) -> Vec<Option<usize>> {
        let choice = |&word: &u32| {
            let index = ranges.partition_point(|range| range.end <= word);
            (index < ranges.len()).then_some(index)
        };
        self.firsts.iter().map(choice).collect()
    }
}
