//! The text as tokens: a run of capitals, of small letters or of digits, a quoted text, or a symbol.

use crate::message::AnyDiceFault;
use crate::{Error, Result, Span};

pub const KEYWORDS: [&str; 9] =
    ["output", "set", "function", "result", "if", "loop", "else", "named", "over"];
/// The last five are mistakes.
const PAIRS: [&str; 9] = ["..", "<=", ">=", "!=", "==", "&&", "||", "=<", "=>"];

pub fn is_capital(byte: u8) -> bool {
    byte.is_ascii_uppercase() || byte == b'_'
}

/// Editors and web pages leave the last two unseen in what is copied from them.
fn is_blank(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{FEFF}' | '\u{200B}')
}

#[derive(Clone)]
pub struct Scanner<'a> {
    pub text: &'a str,
    /// The next token, which is empty at the end of the text.
    pub token: &'a str,
    pub start: usize,
    pub previous_start: usize,
    pub previous_end: usize,
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str, start: usize) -> Result<Self> {
        let mut scanner = Self { text, token: "", start, previous_start: 0, previous_end: 0 };
        scanner.advance()?;
        Ok(scanner)
    }

    /// Passes the next token, and gives it.
    pub fn advance(&mut self) -> Result<&'a str> {
        let token = self.token;
        self.skip(token.len())?;
        Ok(token)
    }

    /// Passes some `bytes` of the next token, and any blanks and comments after them.
    pub fn skip(&mut self, bytes: usize) -> Result<()> {
        (self.previous_start, self.previous_end) = (self.start, self.start + bytes);
        let mut rest = self.text[self.previous_end..].trim_start_matches(is_blank);
        while rest.starts_with('\\') {
            let length = self.enclosed(rest, AnyDiceFault::CommentNotClosed)?;
            rest = rest[length..].trim_start_matches(is_blank);
        }
        self.start = self.text.len() - rest.len();
        self.token = &rest[..self.token_length(rest)?];
        Ok(())
    }

    fn token_length(&self, rest: &str) -> Result<usize> {
        let run_of = |belongs: fn(u8) -> bool| rest.bytes().take_while(|&byte| belongs(byte)).count();
        Ok(match rest.chars().next() {
            None => 0,
            Some('A'..='Z' | '_') => run_of(is_capital),
            Some('a'..='z') => run_of(|byte| byte.is_ascii_lowercase()),
            Some('0'..='9') => run_of(|byte| byte.is_ascii_digit()),
            Some('"') => self.enclosed(rest, AnyDiceFault::QuoteNotClosed)?,
            Some(_) if PAIRS.iter().any(|pair| rest.starts_with(pair)) => 2,
            Some(symbol) => symbol.len_utf8(),
        })
    }

    /// The length of `rest` up to and including the second of the mark that it starts with.
    fn enclosed(&self, rest: &str, fault: AnyDiceFault) -> Result<usize> {
        let start = (self.text.len() - rest.len()) as u32;
        let inside = rest.bytes().skip(1).position(|byte| byte == rest.as_bytes()[0]);
        inside.map(|length| length + 2).ok_or_else(|| fault.at([start, start + 1]))
    }

    pub fn eat(&mut self, symbol: &str) -> Result<bool> {
        let is_next = self.token == symbol;
        if is_next {
            self.advance()?;
        }
        Ok(is_next)
    }

    /// A keyword needs no space before `d` or `if`, as in `outputd6` and `elseif`.
    pub fn eat_keyword(&mut self, keyword: &str) -> Result<bool> {
        let is_next = matches!(self.token.strip_prefix(keyword), Some("" | "d" | "if"));
        if is_next {
            self.skip(keyword.len())?;
        }
        Ok(is_next)
    }

    /// Passes any keyword, and gives it.
    pub fn keyword(&mut self) -> Result<Option<&'static str>> {
        for keyword in KEYWORDS {
            if self.eat_keyword(keyword)? {
                return Ok(Some(keyword));
            }
        }
        Ok(None)
    }

    /// A look beyond the next token, if that is a variable.
    pub fn past_variable(&self) -> Option<Self> {
        let mut ahead = self.clone();
        (is_capital(self.initial()) && ahead.advance().is_ok()).then_some(ahead)
    }

    pub fn is_at_assignment(&self) -> bool {
        self.past_variable().is_some_and(|ahead| ahead.token == ":")
    }

    /// The first byte of the next token, which tells its kind. It is 0 at the end.
    pub fn initial(&self) -> u8 {
        self.token.bytes().next().unwrap_or(0)
    }

    pub fn span(&self) -> Span {
        [self.start as u32, (self.start + self.token.len()) as u32]
    }

    /// From `start` to the end of the last token that was passed.
    pub fn span_from(&self, start: usize) -> Span {
        [start as u32, self.previous_end as u32]
    }

    /// The `fault` at `span`, with the suggestion to write `replacement` there.
    pub fn rewrite(&self, fault: AnyDiceFault, span: Span, replacement: &str) -> Error {
        let (before, after) = (&self.text[..span[0] as usize], &self.text[span[1] as usize..]);
        fault.at(span).suggest([before, replacement, after].concat())
    }
}
