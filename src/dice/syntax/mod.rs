//! Text to syntax tree, by recursive descent.
//!
//! ```text
//! line    = [N "x"] expr {(";" | line break) expr}
//! expr    = "let" names "=" expr ["given" expr | "while" expr "do" expr] "in" expr
//!         | "def" name ["(" names ")"] "=" expr "in" expr
//!         | "if" expr "then" expr "else" expr
//!         | loosest first: or, and, not, comparison, + -, * / // %, unary -, ^
//! term    = (number | "text" | name | call | "(" expr {"," expr} ")" | pool) ["[" label "]"]
//! pool    = ([count] "d" sides | "{" members "}") {modifier | tally}
//! members = [N "x"] expr {"," [N "x"] expr} | expr "for" name "in" expr [".." expr] ["if" expr]
//! ```

mod attachments;
mod boost;
mod braces;
mod comments;
mod cursor;
mod declarations;
mod dice;
mod expression;
mod names;
mod size;
mod suggest;
mod text;
mod tree;

pub use boost::{Boost, boosted};
pub use dice::reads_as_die;
pub use text::{Edit, Text};
pub use tree::*;

use crate::message::{DiceFault, Wanted};
use crate::{Error, Result, Span};
use cursor::Cursor;
use std::sync::Arc;

const MAX_CHARACTERS: usize = 10_000;
const MAX_DEPTH: u32 = 64;
const MAX_ROLLS_IN_A_LINE: u32 = 1_000;

/// The commands of other rollers. A spelling comes before any other that it begins with.
const COMMANDS: [&str; 14] = [
    "/roll",
    "/r",
    "!roll",
    "!r",
    "/gmroll",
    "/gmr",
    "/gr",
    "/blindroll",
    "/broll",
    "/br",
    "/selfroll",
    "/sr",
    "/publicroll",
    "/pr",
];

/// These are also good names, so each is a command only before a number or a die.
const VERBS: [&str; 4] = ["roll", "throw", "lancia", "tira"];

/// Refuses a text that is too long before anything is made of it.
pub fn accept(typed: &str) -> Result<Text> {
    match typed.char_indices().nth(MAX_CHARACTERS) {
        Some((limit, _)) => {
            let span = [&typed[..limit], typed].map(|part| part.encode_utf16().count() as u32);
            Err(DiceFault::TooManyCharacters.at(span))
        }
        None => Ok(Text::new(typed)),
    }
}

pub fn parse(text: &Text) -> Result<Line> {
    let mut parser = Parser { cursor: Cursor::new(text), depth: 0, declared: vec![], last_brackets: None };
    parser.line().map_err(|error| parser.with_thousands(error))
}

/// The text up to its first comment, with spaces for its line breaks.
#[cfg(target_arch = "wasm32")]
pub fn as_one_line(typed: &str) -> String {
    let text = Text::new(typed);
    let end = Cursor::new(&text).comments.first().map_or(text.end(), |[start, _]| *start);
    text.slice([0, end]).replace(|c| cursor::LINE_BREAKS.contains(c), " ")
}

/// The text with the comment before `start` carried on over the words there.
pub fn with_comment_continued(text: &Text, start: u32) -> Option<String> {
    let &[_, end] = Cursor::new(text).comments.iter().rfind(|[_, end]| *end <= start)?;
    match text.slice([end, start]).trim() {
        ";" => Some(text.splice([end, end + 1], ",")),
        "" => Some(text.splice([start; 2], "# ")),
        _ => None,
    }
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    depth: u32,
    /// The words declared so far. It takes them to tell `d % 2` from `d%`, since `d` may be a name.
    declared: Vec<Arc<str>>,
    /// What a stray modifier may have been meant for.
    last_brackets: Option<Span>,
}

impl Parser<'_> {
    fn line(&mut self) -> Result<Line> {
        self.skip_command();
        if self.is_at_end() {
            return Err(DiceFault::NothingToRoll.at([0, self.cursor.text.end()]));
        }
        let repeats = self.repeats()?;
        let mut rolls = vec![self.expression()?];
        while (self.cursor.symbol(";") || self.cursor.sees_line_break()) && !self.is_at_end() {
            self.skip_command();
            rolls.push(self.expression()?);
        }
        let left_over = rolls.last().filter(|_| !self.is_at_end()).map(|roll| self.left_over(roll));
        if left_over.is_none() && repeats as usize * rolls.len() > MAX_ROLLS_IN_A_LINE as usize {
            return Err(DiceFault::TooManyRolls.at([0, self.cursor.offset()]));
        }
        let left_over = left_over.map(|error| self.with_thousands(error));
        let code = self.cursor.text.blanked(&self.cursor.comments);
        Ok(Line { repeats, rolls, left_over, code, grouped: self.cursor.grouped.clone() })
    }

    /// Suggests plain digits, if the fault lies at a number such as `1.500` or `1,500`.
    fn with_thousands(&self, error: Error) -> Error {
        let (text, [from, to]) = (self.cursor.text, error.span().unwrap_or_default());
        let at_fault = self.cursor.grouped.iter().find(|[start, end]| *start < to && from < *end);
        error.suggest_all(at_fault.map(|&span| text.splice(span, &text.slice(span).replace(['.', ','], ""))))
    }

    /// Whether a command such as `/r` starts the next line, whose slash is then no division.
    fn sees_next_command(cursor: &mut Cursor) -> bool {
        let is_command = |cursor: &mut Cursor, command| cursor.keyword(command) && cursor.sees(" ");
        cursor.sees_line_break()
            && COMMANDS.iter().any(|command| cursor.look_ahead(|cursor| is_command(cursor, command)))
    }

    fn skip_command(&mut self) {
        COMMANDS.iter().find(|command| self.cursor.symbol(command));
        self.cursor.attempt(|cursor| {
            VERBS.iter().find(|verb| cursor.keyword(verb))?;
            cursor.skip_spaces();
            (cursor.sees_digit_at(0) || reads_as_die(&cursor.word())).then_some(())
        });
    }

    fn is_at_end(&mut self) -> bool {
        self.cursor.rest().all(|c| c == ' ')
    }

    fn repeats(&mut self) -> Result<u32> {
        let start = self.cursor.offset();
        let Some(times) = self.cursor.attempt(|cursor| cursor.number().ok()?.filter(|_| cursor.symbol("x")))
        else {
            return Ok(1);
        };
        match times.as_whole() {
            Some(times) if times > MAX_ROLLS_IN_A_LINE.into() => {
                Err(DiceFault::TooManyRolls.at(self.cursor.since(start)))
            }
            Some(times @ 1..) => Ok(times as u32),
            _ => Err(DiceFault::RepeatsNotWhole.at(self.cursor.since(start))),
        }
    }

    fn node(&self, start: u32, kind: Kind) -> Expr {
        Expr { kind, span: self.cursor.since(start) }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(DiceFault::TooDeep.at([self.cursor.offset(), self.cursor.text.end()]));
        }
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    fn expect(&mut self, symbol: &'static str) -> Result<()> {
        if self.cursor.symbol(symbol) {
            return Ok(());
        }
        // Only at the end of the text is it sure where the symbol belongs.
        let closed = self.is_at_end().then(|| self.cursor.text.splice([self.cursor.offset(); 2], symbol));
        Err(self.cursor.expected(Wanted::Symbol { symbol }).suggest_all(closed))
    }

    fn expect_keyword(&mut self, symbol: &'static str) -> Result<()> {
        if self.cursor.keyword(symbol) {
            Ok(())
        } else {
            Err(self.cursor.expected(Wanted::Symbol { symbol }))
        }
    }
}
