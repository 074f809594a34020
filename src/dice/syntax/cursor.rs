//! Walks the text a character at a time, seeing through the spellings that are forgiven.
//!
//! There is no separate lexer, because spaces and neighbours decide what a letter means.

use super::comments::comments;
use super::text::Text;
use crate::message::{DiceFault, Wanted};
use crate::odds::value::Number;
use crate::{Error, Result, Span};

pub const LINE_BREAKS: &str = "\n\r\u{85}\u{2028}\u{2029}";

pub struct Cursor<'a> {
    pub text: &'a Text,
    /// Each character in its plain spelling. Comments and line breaks are spaces.
    chars: Vec<char>,
    /// Where each is in the text, and then where the text ends.
    offsets: Vec<u32>,
    pub position: usize,
    pub comments: Vec<Span>,
    /// The numbers met so far that are written as thousands are: `1.000`, `12,500`.
    pub grouped: Vec<Span>,
}

fn plain(typed: char) -> char {
    match typed {
        '!'..='~' => typed.to_ascii_lowercase(),
        '！'..='～' => plain(char::from((typed as u32 - 0xFEE0) as u8)),
        '−' | '–' => '-',
        '×' => '*',
        '÷' => '/',
        '“' | '”' | '„' => '"',
        '‘' | '’' => '\'',
        '\u{200B}' | '\u{FEFF}' => ' ',
        _ if LINE_BREAKS.contains(typed) => '\n',
        _ if typed.is_whitespace() => ' ',
        // Western, Greek and Cyrillic capitals. Unicode's whole table would add 9 kB to the page.
        'À'..='Þ' | 'Α'..='Ω' | 'А'..='Я' => char::from_u32(typed as u32 + 32).unwrap_or(typed),
        _ => typed,
    }
}

fn is_word_char(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a Text) -> Self {
        let mut chars = Vec::with_capacity(text.end() as usize);
        let mut offsets = Vec::with_capacity(text.end() as usize + 1);
        let mut offset = 0;
        for typed in text.chars() {
            match typed {
                '≥' => chars.extend(['>', '=']),
                '≤' => chars.extend(['<', '=']),
                _ => chars.push(plain(typed)),
            }
            offsets.resize(chars.len(), offset);
            offset += typed.len_utf16() as u32;
        }
        offsets.push(offset);
        let mut spans = vec![];
        for comment in comments(&chars) {
            spans.push([offsets[comment.start], offsets[comment.end]]);
            chars[comment].fill(' ');
        }
        chars.iter_mut().filter(|c| **c == '\n').for_each(|line_break| *line_break = ' ');
        Self { text, chars, offsets, position: 0, comments: spans, grouped: vec![] }
    }

    pub fn peek_at(&self, ahead: usize) -> Option<char> {
        self.chars.get(self.position + ahead).copied()
    }

    pub fn peek(&self) -> Option<char> {
        self.peek_at(0)
    }

    pub fn sees_digit_at(&self, ahead: usize) -> bool {
        self.peek_at(ahead).is_some_and(|c| c.is_ascii_digit())
    }

    /// Whether the last character before any spaces is `wanted`.
    pub fn follows(&self, wanted: char) -> bool {
        self.chars[..self.position].iter().rev().find(|c| **c != ' ') == Some(&wanted)
    }

    pub fn offset(&self) -> u32 {
        self.offsets[self.position]
    }

    pub fn since(&self, start: u32) -> Span {
        [start, self.offset()]
    }

    /// Passes any spaces, and gives the offset after them.
    pub fn skip_spaces(&mut self) -> u32 {
        while self.peek() == Some(' ') {
            self.position += 1;
        }
        self.offset()
    }

    /// Whether whatever comes next is on a later line.
    pub fn sees_line_break(&mut self) -> bool {
        self.sees(" ")
            && self.text.find([self.offset(), self.look_ahead(Self::skip_spaces)], LINE_BREAKS).is_some()
    }

    #[inline(always)]
    pub fn sees(&self, text: &str) -> bool {
        // Nearly every spelling that is tried fails at its first character, so that test is inline.
        let is_ruled_out =
            matches!(text.as_bytes(), &[first @ ..128, ..] if self.peek() != Some(first.into()));
        !is_ruled_out && self.sees_all(text)
    }

    fn sees_all(&self, text: &str) -> bool {
        text.chars().enumerate().all(|(ahead, wanted)| self.peek_at(ahead) == Some(wanted))
    }

    #[inline(always)]
    pub fn eat(&mut self, text: &str) -> bool {
        let seen = self.sees(text);
        if seen {
            self.position += text.chars().count();
        }
        seen
    }

    /// The meaning of the first spelling in `table` that comes next.
    pub fn eat_any<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        table.iter().find(|(text, _)| self.eat(text)).map(|&(_, meaning)| meaning)
    }

    /// Tries `read`, and goes back to where it began if that finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.position;
        let found = read(self);
        if found.is_none() {
            self.position = start;
        }
        found
    }

    /// As `eat_any`, after any spaces.
    pub fn symbols<T: Copy>(&mut self, table: &[(&str, T)]) -> Option<T> {
        self.attempt(|cursor| {
            cursor.skip_spaces();
            cursor.eat_any(table)
        })
    }

    pub fn symbol(&mut self, text: &str) -> bool {
        self.symbols(&[(text, ())]).is_some()
    }

    pub fn keyword(&mut self, word: &str) -> bool {
        let start = self.position;
        let is_whole_word = self.symbol(word) && !self.peek().is_some_and(is_word_char);
        if !is_whole_word {
            self.position = start;
        }
        is_whole_word
    }

    /// What `read` finds next, without passing it.
    pub fn look_ahead<T>(&mut self, read: impl FnOnce(&mut Self) -> T) -> T {
        let start = self.position;
        let found = read(self);
        self.position = start;
        found
    }

    /// All that is still to be read, in its plain spelling.
    pub fn rest(&self) -> impl Iterator<Item = char> {
        self.chars[self.position..].iter().copied()
    }

    /// Marks the `x` that comes next as a sign of multiplication.
    pub fn read_x_as_times(&mut self) {
        self.chars[self.position] = '*';
    }

    /// The word that comes next, without passing it.
    pub fn word(&self) -> String {
        self.rest().take_while(|&c| is_word_char(c)).collect()
    }

    /// The text as typed up to the next `close`, which is passed too.
    pub fn until(&mut self, close: char) -> Option<String> {
        let length = self.rest().position(|c| c == close)?;
        let start = self.offset();
        self.position += length;
        let text = self.text.slice(self.since(start));
        self.position += 1;
        Some(text)
    }

    /// An unsigned number, such as `12`, `1.5` or `.5`, if one comes next.
    pub fn number(&mut self) -> Result<Option<Number>> {
        let start = self.offset();
        self.note_groups();
        let mut digits = self.digits();
        let mut places = 0;
        if self.sees(".") && self.sees_digit_at(1) {
            self.position += 1;
            let decimals = self.digits();
            let decimals = decimals.trim_end_matches('0');
            (digits, places) = (format!("0{digits}{decimals}"), decimals.len() as u32);
        }
        if digits.is_empty() {
            return Ok(None);
        }
        if let (0, Ok(small)) = (places, digits.parse::<u32>()) {
            return Ok(Some(small.into()));
        }
        // Whatever overflows here is far past the limit, which `fraction` reports.
        let parts = digits.parse().ok().zip(10i128.checked_pow(places)).unwrap_or((i128::MAX, 1));
        Number::fraction(parts.0, parts.1).map(Some).map_err(|error| error.at(self.since(start)))
    }

    fn note_groups(&mut self) {
        let digits_at = |ahead: usize| {
            self.chars[self.position + ahead..].iter().copied().take_while(char::is_ascii_digit).count()
        };
        let lead = digits_at(0);
        let mut length = lead;
        while matches!(self.peek_at(length), Some('.' | ',')) && digits_at(length + 1) == 3 {
            length += 4;
        }
        let start = self.offset();
        let is_new = self.grouped.last().is_none_or(|[_, end]| *end <= start);
        if is_new && length > lead && (1..=3).contains(&lead) && !self.sees("0") {
            self.grouped.push([start, start + length as u32]);
        }
    }

    pub fn signed_number(&mut self) -> Result<Option<Number>> {
        let minus = self.sees_digit_at(1) && self.eat("-");
        Ok(self.number()?.map(|number| if minus { number.negate() } else { number }))
    }

    fn digits(&mut self) -> String {
        let digits: String = self.rest().take_while(char::is_ascii_digit).collect();
        self.position += digits.len();
        digits
    }

    /// The error for finding something other than `wanted` next.
    pub fn expected(&mut self, wanted: Wanted) -> Error {
        let start = self.skip_spaces();
        if self.peek().is_none() {
            return DiceFault::Expected { wanted, found: None }.at([start, start]);
        }
        self.position += self.word().chars().count().max(1);
        if self.offset() == start {
            // The first half of ≥ or ≤.
            self.position += 1;
        }
        let span = self.since(start);
        DiceFault::Expected { wanted, found: Some(self.text.slice(span)) }.at(span)
    }
}
