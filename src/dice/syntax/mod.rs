//! Text to syntax tree, by recursive descent.
//!
//! ```text
//! line    = [N "x"] expr {";" expr} ["#" comment]
//! expr    = "let" names "=" expr ["given" expr | "while" expr "do" expr] "in" expr
//!         | "def" name ["(" names ")"] "=" expr "in" expr
//!         | "if" expr "then" expr "else" expr
//!         | loosest first: or, and, not, comparison, + -, * / // %, unary -, ^
//! term    = (number | "text" | name | call | "(" expr {"," expr} ")" | pool) ["[" label "]"]
//! pool    = ([count] "d" sides | "{" members "}") {modifier | tally}
//! members = [N "x"] expr {"," [N "x"] expr} | expr "for" name "in" expr [".." expr] ["if" expr]
//! ```

mod attachments;
mod braces;
mod cursor;
mod declarations;
mod dice;
mod expression;
mod left_over;
mod names;
mod size;
mod spelled_out;
mod text;
mod tree;

pub use dice::reads_as_die;
pub use text::{Edit, Text};
pub use tree::*;

use crate::message::{DiceFault, Wanted};
use crate::{Result, Span};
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
    Parser { cursor: Cursor::new(text), depth: 0, declared: vec![], last_pool: None, last_brackets: None }
        .line()
}

struct Parser<'a> {
    cursor: Cursor<'a>,
    depth: u32,
    /// The words declared so far. It takes them to tell `d % 2` from `d%`, since `d` may be a name.
    declared: Vec<Arc<str>>,
    /// What a stray modifier may have been meant for.
    last_pool: Option<Span>,
    last_brackets: Option<Span>,
}

impl Parser<'_> {
    fn line(mut self) -> Result<Line> {
        self.skip_command();
        if self.is_at_end() {
            return Err(DiceFault::NothingToRoll.at([0, self.cursor.text.end()]));
        }
        let repeats = self.repeats()?;
        let mut rolls = vec![self.expression()?];
        while self.cursor.symbol(";") {
            rolls.push(self.expression()?);
        }
        let left_over = if self.is_at_end() { None } else { Some(self.left_over()) };
        if left_over.is_none() && repeats as usize * rolls.len() > MAX_ROLLS_IN_A_LINE as usize {
            return Err(DiceFault::TooManyRolls.at([0, self.cursor.offset()]));
        }
        Ok(Line { repeats, rolls, left_over })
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
        self.cursor.skip_spaces();
        matches!(self.cursor.peek(), None | Some('#'))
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
        let here = self.cursor.offset();
        let inserted = self.cursor.text.splice([here, here], symbol);
        let rewrites = self.rewrites_of_stray_modifiers();
        Err(self.cursor.expected(Wanted::Symbol { symbol }).suggest(inserted).suggest_all(rewrites))
    }

    fn expect_keyword(&mut self, symbol: &'static str) -> Result<()> {
        if self.cursor.keyword(symbol) {
            Ok(())
        } else {
            Err(self.cursor.expected(Wanted::Symbol { symbol }))
        }
    }
}
