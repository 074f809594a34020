//! Names the cause where the text stops making sense. A rewrite is offered only where it can mean nothing else.

use super::Parser;
use super::scanner::{KEYWORDS, Scanner, is_capital};
use crate::message::AnyDiceFault;
use crate::{Error, Span};

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

impl Scanner<'_> {
    /// Whether what is next cannot be meant as more of an expression.
    pub fn is_past_expression(&self) -> bool {
        matches!(self.token, "" | ")" | "]" | "}")
            || KEYWORDS.contains(&self.token)
            || self.is_at_assignment()
    }

    fn starts_line(&self) -> bool {
        self.previous_end == 0 || self.text[self.previous_end..self.start].contains('\n')
    }

    fn touches_digit(&self) -> bool {
        self.text[..self.start].ends_with(|last: char| last.is_ascii_digit())
    }

    /// The letters and digits that the next token is part of.
    fn word(&self) -> Option<(&str, Span)> {
        let is_in_word = |byte: &u8| byte.is_ascii_alphanumeric() || *byte == b'_';
        let start = self.start - self.text[..self.start].bytes().rev().take_while(is_in_word).count();
        let end = self.start + self.text[self.start..].bytes().take_while(is_in_word).count();
        (end > self.start).then(|| (&self.text[start..end], [start as u32, end as u32]))
    }

    /// A word that breaks the rules of spelling, such as `Output`, `3D6`, `Damage`, `ROLL2` or `4d6kh3`.
    pub fn misspelling(&self) -> Option<Error> {
        let (word, span) = self.word().filter(|(word, _)| !KEYWORDS.contains(word))?;
        let small = word.to_ascii_lowercase();
        let after_count = small.trim_start_matches(|first: char| first.is_ascii_digit());
        let sides = after_count
            .strip_prefix('d')
            .filter(|rest| rest.bytes().next().is_some_and(|b| b.is_ascii_digit()));
        if word != small && (sides.is_some_and(is_number) || KEYWORDS.contains(&&*small)) {
            return Some(self.rewrite(
                AnyDiceFault::SmallLettersNeeded { word: small.clone() },
                span,
                &small,
            ));
        }
        // Between its `d`s, a word such as `Nd6` holds only variables and numbers.
        if word.split('d').all(|part| part.bytes().all(is_capital) || is_number(part)) {
            return None;
        }
        let unknown = || AnyDiceFault::UnknownWord { word: word.into() };
        Some(sides.map_or_else(unknown, |_| AnyDiceFault::ModifierOnDice).at(span))
    }

    /// What is wrong with the next token in any place where it was not expected.
    fn stray(&self) -> Option<Error> {
        let respelt =
            |symbol| Some(self.rewrite(AnyDiceFault::SymbolMisspelt { symbol }, self.span(), symbol));
        let is_known = |byte: u8| byte.is_ascii_alphanumeric() || b"_\"()[]{}+-*/^@#!<>=&|:,".contains(&byte);
        let fault = match self.token {
            "==" => return respelt("="),
            "&&" => return respelt("&"),
            "||" => return respelt("|"),
            "=<" => return respelt("<="),
            "=>" => return respelt(">="),
            "legacy" => AnyDiceFault::Legacy,
            ".." => AnyDiceFault::RangeOutsideBraces,
            "." if self.touches_digit() => AnyDiceFault::DecimalPoint,
            "!" if self.touches_digit() => AnyDiceFault::ModifierOnDice,
            "/" if self.starts_line() || self.text[..self.start].ends_with('/') => AnyDiceFault::SlashComment,
            _ if self.token.is_empty() || is_known(self.initial()) => return self.misspelling(),
            symbol => AnyDiceFault::UnknownSymbol { symbol: symbol.into() },
        };
        Some(fault.at(self.span()))
    }

    /// The `fault`, unless the next token shows a more exact one.
    pub fn unexpected(&self, fault: AnyDiceFault) -> Error {
        self.stray().unwrap_or_else(|| self.missing(fault))
    }

    /// It points at the next token, or at the one before if the line ends there.
    pub fn missing(&self, fault: AnyDiceFault) -> Error {
        let has_ended = self.previous_end > 0 && (self.token.is_empty() || self.starts_line());
        fault.at(if has_ended { self.span_from(self.previous_start) } else { self.span() })
    }

    pub fn not_quoted(&self) -> Error {
        let inside = self.text[self.start..].strip_prefix('“').and_then(|rest| rest.split_once('”'));
        let Some((inside, _)) = inside.filter(|(inside, _)| !inside.contains('\n')) else {
            return self.missing(AnyDiceFault::QuotesNeeded);
        };
        let span = [self.start, self.start + inside.len() + "“”".len()].map(|place| place as u32);
        self.rewrite(AnyDiceFault::QuotesNeeded, span, &format!("\"{inside}\""))
    }
}

impl Parser<'_> {
    pub(super) fn not_a_statement(&mut self) -> Error {
        let scanner = &self.scanner;
        if let Some(error) = scanner.stray() {
            return error;
        }
        if let Some(ahead) = scanner.past_variable().filter(|ahead| ahead.token == "=") {
            let span = [ahead.previous_end as u32, ahead.span()[1]];
            return scanner.rewrite(AnyDiceFault::ColonToAssign, span, ":");
        }
        let fault = match scanner.initial() {
            b')' | b']' | b'}' => AnyDiceFault::BracketNotOpened { bracket: scanner.token.into() },
            b'"' => AnyDiceFault::SymbolNeeded { symbol: "named" },
            _ if scanner.starts_line() || scanner.text[..scanner.previous_end].ends_with('{') => {
                return self.bare_value();
            }
            _ => AnyDiceFault::OperatorNeeded,
        };
        fault.at(scanner.span())
    }

    fn bare_value(&mut self) -> Error {
        let start = self.scanner.start;
        if let Some(error) = self.expression().err().or_else(|| self.scanner.stray()) {
            return error;
        }
        let keyword = if self.is_in_function { "result:" } else { "output" };
        let statement = format!("{keyword} {}", &self.scanner.text[start..self.scanner.previous_end]);
        self.scanner.rewrite(AnyDiceFault::BareValue { keyword }, self.scanner.span_from(start), &statement)
    }
}
