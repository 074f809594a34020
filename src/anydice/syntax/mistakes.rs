//! Names the cause where the text stops making sense. A rewrite is offered only where it can mean nothing else.

use super::Parser;
use super::scanner::{Scanner, is_capital};
use crate::message::AnyDiceFault;
use crate::{Error, Result, Span};

const KEYWORDS: [&str; 9] = ["output", "set", "function", "result", "if", "loop", "else", "named", "over"];

impl Scanner<'_> {
    /// Passes a keyword, if one is next.
    pub fn keyword(&mut self) -> Result<Option<&'static str>> {
        for keyword in KEYWORDS {
            if self.eat_keyword(keyword)? {
                return Ok(Some(keyword));
            }
        }
        Ok(None)
    }

    fn token_after_next(&self) -> &str {
        let mut ahead = self.clone();
        ahead.advance().map_or("", |_| ahead.token)
    }

    pub fn is_at_assignment(&self) -> bool {
        is_capital(self.initial()) && self.token_after_next() == ":"
    }

    /// Whether what is next cannot be meant as more of an expression.
    pub fn is_past_expression(&self) -> bool {
        matches!(self.token, "" | ")" | "]" | "}")
            || KEYWORDS.contains(&self.token)
            || self.is_at_assignment()
    }

    fn starts_line(&self) -> bool {
        self.previous_end == 0 || self.text[self.previous_end..self.start].contains('\n')
    }

    /// The letters and digits that touch the next token, and where they start.
    fn word(&self) -> (usize, &str) {
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let start = self.start - self.text[..self.start].bytes().rev().take_while(is_in_word).count();
        let length = self.text[start..].bytes().take_while(is_in_word).count();
        (start, &self.text[start..start + length])
    }

    /// A word that breaks the rules of spelling, such as `Output`, `3D6`, `Damage`, `ROLL2` or `4d6kh3`.
    fn misspelling(&self) -> Option<Error> {
        let (start, word) = self.word();
        if !self.initial().is_ascii_alphanumeric() || KEYWORDS.contains(&word) {
            return None;
        }
        let span = [start as u32, (start + word.len()) as u32];
        let small = word.to_ascii_lowercase();
        let after_count = small.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let sides = after_count
            .strip_prefix('d')
            .filter(|sides| sides.starts_with(|first: char| first.is_ascii_digit()));
        let is_plain_dice = sides.is_some_and(|sides| sides.bytes().all(|byte| byte.is_ascii_digit()));
        if word != small && (is_plain_dice || KEYWORDS.contains(&&*small)) {
            return Some(self.rewrite(
                AnyDiceFault::SmallLettersNeeded { word: small.clone() },
                span,
                &small,
            ));
        }
        if sides.is_some() {
            return (!is_plain_dice).then(|| AnyDiceFault::ModifierOnDice.at(span));
        }
        // Between its `d`s, a word such as `Nd6` holds only variables and numbers.
        let is_operand =
            |part: &str| part.bytes().all(is_capital) || part.bytes().all(|byte| byte.is_ascii_digit());
        let is_name = after_count.len() == word.len() && !word.split('d').all(is_operand);
        is_name.then(|| AnyDiceFault::NotAVariable { word: word.into() }.at(span))
    }

    /// What is wrong with the next token wherever it stands, if anything.
    fn stray(&self) -> Option<Error> {
        let is_known = |byte: u8| byte.is_ascii_alphanumeric() || b"_\"()[]{}+-*/^@#!<>=&|:,".contains(&byte);
        let fault = match self.token {
            "legacy" => AnyDiceFault::Legacy,
            "==" | "&&" | "||" => {
                let symbol = &self.token[1..];
                return Some(self.rewrite(
                    AnyDiceFault::SymbolDoubled { symbol: symbol.into() },
                    self.span(),
                    symbol,
                ));
            }
            "." if self.text[..self.start].ends_with(|digit: char| digit.is_ascii_digit()) => {
                AnyDiceFault::DecimalPoint
            }
            "/" if self.starts_line() || self.text[..self.start].ends_with('/') => AnyDiceFault::SlashComment,
            "" | ".." => return None,
            _ if is_known(self.initial()) => return None,
            symbol => AnyDiceFault::UnknownSymbol { symbol: symbol.into() },
        };
        Some(fault.at(self.span()))
    }

    /// The `fault`, unless the next token shows a more exact one.
    pub fn unexpected(&self, fault: AnyDiceFault) -> Error {
        self.stray().or_else(|| self.misspelling()).unwrap_or_else(|| fault.at(self.gap()))
    }

    /// Where something is missing: at the next token, or at the one before if the line ends there.
    fn gap(&self) -> Span {
        if self.previous_end == 0 || !(self.token.is_empty() || self.starts_line()) {
            return self.span();
        }
        let last = self.text[..self.previous_end].chars().next_back().map_or(0, char::len_utf8);
        self.span_from(self.previous_end - last)
    }

    pub fn not_quoted(&self) -> Error {
        let line = self.text[self.start..].lines().next().unwrap_or_default();
        let inside = line.strip_prefix('“').and_then(|rest| rest.split_once('”'));
        let Some((inside, _)) = inside else { return AnyDiceFault::QuotesNeeded.at(self.gap()) };
        let span = [self.start, self.start + inside.len() + "“”".len()].map(|place| place as u32);
        self.rewrite(AnyDiceFault::QuotesNeeded, span, &format!("\"{inside}\""))
    }
}

impl Parser<'_> {
    pub(super) fn not_a_statement(&mut self) -> Error {
        let scanner = self.scanner.clone();
        if let Some(error) = scanner.stray().or_else(|| scanner.misspelling()) {
            return error;
        }
        let mut ahead = scanner.clone();
        if is_capital(scanner.initial()) && ahead.advance().is_ok() && ahead.token == "=" {
            return scanner.rewrite(AnyDiceFault::ColonToAssign, ahead.span(), ":");
        }
        match scanner.token {
            ")" | "]" | "}" => {
                AnyDiceFault::BracketNotOpened { bracket: scanner.token.into() }.at(scanner.span())
            }
            _ if scanner.initial() == b'"' => {
                AnyDiceFault::SymbolNeeded { symbol: "named" }.at(scanner.span())
            }
            _ if scanner.starts_line() || scanner.text[..scanner.previous_end].ends_with('{') => {
                self.bare_expression()
            }
            _ => AnyDiceFault::OperatorNeeded.at(scanner.span()),
        }
    }

    fn bare_expression(&mut self) -> Error {
        let start = self.scanner.start;
        if let Err(error) = self.expression() {
            return error;
        }
        if let Some(error) = self.scanner.stray().or_else(|| self.scanner.misspelling()) {
            return error;
        }
        let span = self.scanner.span_from(start);
        let keyword = if self.is_in_function { "result:" } else { "output" };
        let statement = format!("{keyword} {}", &self.scanner.text[start..self.scanner.previous_end]);
        self.scanner.rewrite(AnyDiceFault::BareValue { keyword }, span, &statement)
    }
}
