//! Duels as programming contests write them.

use crate::message::{ContestItem, DiceFault};
use crate::odds::value::{MAX_DICE, MAX_FACES};
use crate::{Error, Result, Span};

/// An error quotes at most this many characters of a word.
const MOST_QUOTED: usize = 40;

/// Reads M and N, then Alice's M numbers of faces, then Bob's N, split by any white space.
///
/// ```
/// assert_eq!(longrun::parse_duel("2 1\n6 4\n8")?, (vec![6, 4], vec![8]));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn parse_duel(text: &str) -> Result<(Vec<u32>, Vec<u32>)> {
    let mut words = Words { rest: text, line: 1, span: [0, 0] };
    let alices = words.number(MAX_DICE, ContestItem::Count { is_alice: true, most: MAX_DICE })?;
    let bobs = words.number(MAX_DICE, ContestItem::Count { is_alice: false, most: MAX_DICE })?;
    let mut dice = |is_alice: bool, of: u32| -> Result<Vec<u32>> {
        (1..=of)
            .map(|die| words.number(MAX_FACES, ContestItem::Faces { is_alice, die, of, most: MAX_FACES }))
            .collect()
    };
    let sides = (dice(true, alices)?, dice(false, bobs)?);
    match words.next() {
        None => Ok(sides),
        extra => Err(words.expected(ContestItem::End { alices, bobs }, extra)),
    }
}

struct Words<'a> {
    rest: &'a str,
    /// Where the last word stood.
    line: usize,
    span: Span,
}

impl<'a> Words<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let is_space = |c: char| c.is_whitespace() || c == '\u{FEFF}';
        let (gap, rest) = self.rest.split_at(self.rest.find(|c| !is_space(c))?);
        let (word, rest) = rest.split_at(rest.find(is_space).unwrap_or(rest.len()));
        self.line += gap.matches(['\n', '\r']).count() - gap.matches("\r\n").count();
        let start = self.span[1] + gap.encode_utf16().count() as u32;
        (self.rest, self.span) = (rest, [start, start + word.encode_utf16().count() as u32]);
        Some(word)
    }

    fn number(&mut self, most: u32, wanted: ContestItem) -> Result<u32> {
        let word = self.next();
        let number = word.and_then(|word| word.parse().ok());
        number.filter(|number| (1..=most).contains(number)).ok_or_else(|| self.expected(wanted, word))
    }

    fn expected(&self, wanted: ContestItem, word: Option<&str>) -> Error {
        let found = word.map(|word| word.chars().take(MOST_QUOTED).collect());
        let span = if word.is_some() { self.span } else { [self.span[1]; 2] };
        DiceFault::Contest { line: self.line, wanted, found }.at(span)
    }
}
