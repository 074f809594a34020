//! Duels as programming contests write them.

use super::faces::{MAX_DICE, MAX_FACES};
use crate::{Code, Error, Result, Span};
use std::ops::RangeInclusive;

/// Reads M and N, then Alice's M numbers of faces, then Bob's N, split by any white space.
///
/// ```
/// assert_eq!(longrun::parse_duel("2 1\n6 4\n8")?, (vec![6, 4], vec![8]));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn parse_duel(text: &str) -> Result<(Vec<u32>, Vec<u32>)> {
    let mut words = Words { rest: text, line: 1, span: [0, 0] };
    let alices = words.number(1..=MAX_DICE, &|| "the number of Alice's dice".into())?;
    let bobs = words.number(1..=MAX_DICE, &|| "the number of Bob's dice".into())?;
    let mut dice = |whose: &str, count: u32| -> Result<Vec<u32>> {
        (1..=count)
            .map(|n| words.number(1..=MAX_FACES, &|| format!("the faces of {whose} die {n} of {count}")))
            .collect()
    };
    let sides = (dice("Alice's", alices)?, dice("Bob's", bobs)?);
    match words.next() {
        None => Ok(sides),
        extra => Err(words.expected(&format!("the end, after Alice's {alices} and Bob's {bobs}"), extra)),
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

    fn number(&mut self, range: RangeInclusive<u32>, what: &dyn Fn() -> String) -> Result<u32> {
        let word = self.next();
        word.and_then(|word| word.parse().ok()).filter(|number| range.contains(number)).ok_or_else(|| {
            self.expected(&format!("{} (a whole number from 1 to {})", what(), range.end()), word)
        })
    }

    fn expected(&self, what: &str, word: Option<&str>) -> Error {
        let (found, span) = match word {
            Some(word) => (format!("found “{}”", word.chars().take(40).collect::<String>()), self.span),
            None => ("the text ends".into(), [self.span[1]; 2]),
        };
        Error::new(Code::Syntax, format!("Line {}: expected {what}, but {found}.", self.line)).at(span)
    }
}
