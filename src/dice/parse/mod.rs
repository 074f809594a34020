//! Text to syntax tree, by recursive descent.
//!
//! ```text
//! line    = [N "x"] program {";" program} ["#" comment]
//! program = {"let" name "=" expr "in"} expr
//! expr    = "if" expr "then" expr "else" expr
//!         | loosest first: or, and, not, comparison, + -, * / // %, unary -, ^
//! term    = (number | "text" | name | call | "(" expr ")" | pool) ["[" label "]"]
//! pool    = ([count] "d" sides | "{" expr {"," expr} "}") {modifier | tally}
//! ```

mod calls;
mod checks;
mod cursor;
mod expression;
mod left_over;
mod members;
mod modifiers;

use super::pool::Query;
use super::syntax::{Binding, Kind, Line, Program};
use crate::{Code, Error, Result};
use cursor::Cursor;

const MAX_CHARACTERS: usize = 10_000;
const MAX_DEPTH: u32 = 64;
const MAX_ROLLS_IN_A_LINE: u32 = 1_000;
const KEYWORDS: [&str; 9] = ["let", "in", "if", "then", "else", "and", "or", "not", "x"];

/// Reads a whole line. Every suggestion in an error is itself a line that can be read.
pub fn line(text: &str) -> Result<Line> {
    let read = |text: &str| Parser::new(text)?.line();
    read(text).map_err(|error| error.keep_suggestions(|text| read(text).is_ok()))
}

/// Reads a line that holds exactly one roll.
pub fn program(text: &str) -> Result<Program> {
    let Line { repeats, mut programs } = line(text)?;
    if repeats == 1 && programs.len() == 1 {
        return Ok(programs.remove(0));
    }
    let cursor = Cursor::new(text);
    let error = Error::new(Code::Syntax, "This line holds several rolls, where one is needed.");
    Err(error.at([0, cursor.end()]).suggest(cursor.slice(programs[0].span)))
}

struct Parser {
    cursor: Cursor,
    depth: u32,
    /// The names in scope, oldest first, each with the index of its binding.
    names: Vec<(String, usize)>,
    bindings: Vec<Binding>,
    texts: Vec<String>,
    notes: Vec<String>,
}

impl Parser {
    fn new(text: &str) -> Result<Self> {
        if let Some((limit, _)) = text.char_indices().nth(MAX_CHARACTERS) {
            let span = [&text[..limit], text].map(|part| part.encode_utf16().count() as u32);
            return Err(Error::new(Code::Limit, "A line has at most 10,000 characters.").at(span));
        }
        let cursor = Cursor::new(text);
        Ok(Self { cursor, depth: 0, names: vec![], bindings: vec![], texts: vec![], notes: vec![] })
    }

    fn line(mut self) -> Result<Line> {
        self.cursor.symbols(&[("/roll", ()), ("/r", ()), ("!roll", ()), ("!r", ())]);
        self.cursor.skip_spaces();
        if matches!(self.cursor.peek(), None | Some('#')) {
            let error = Error::new(Code::Syntax, "There is nothing to roll. Type some dice, such as 2d6.");
            return Err(error.at([0, self.cursor.end()]));
        }
        let repeats = self.repeats()?;
        let mut programs = vec![self.program()?];
        while self.cursor.symbol(";") {
            programs.push(self.program()?);
        }
        self.cursor.skip_spaces();
        if !matches!(self.cursor.peek(), None | Some('#')) {
            return Err(self.left_over());
        }
        if repeats as usize * programs.len() > MAX_ROLLS_IN_A_LINE as usize {
            return Err(too_many_rolls().at([0, self.cursor.offset()]));
        }
        Ok(Line { repeats, programs })
    }

    fn repeats(&mut self) -> Result<u32> {
        let start = self.cursor.offset();
        let times = self.cursor.attempt(|cursor| cursor.number().ok()?.filter(|_| cursor.symbol("x")));
        let error = match times.map(|times| times.as_whole()) {
            None => return Ok(1),
            Some(Some(times)) if times > MAX_ROLLS_IN_A_LINE.into() => too_many_rolls(),
            Some(Some(times @ 1..)) => return Ok(times as u32),
            Some(_) => Error::new(Code::Syntax, "A line is repeated a whole number of times, at least once."),
        };
        Err(error.at(self.cursor.since(start)))
    }

    fn program(&mut self) -> Result<Program> {
        let start = self.cursor.skip_spaces();
        while self.cursor.keyword("let") {
            self.binding()?;
        }
        let body = self.expression()?;
        self.names.clear();
        Ok(Program {
            bindings: std::mem::take(&mut self.bindings),
            body,
            texts: std::mem::take(&mut self.texts),
            notes: std::mem::take(&mut self.notes),
            span: self.cursor.since(start),
        })
    }

    fn binding(&mut self) -> Result<()> {
        let start = self.cursor.skip_spaces();
        let name = self.cursor.word();
        if name.is_empty() || self.cursor.sees_digit_at(0) {
            return Err(self.cursor.expected("a name"));
        }
        self.cursor.eat(&name);
        let span = self.cursor.since(start);
        if KEYWORDS.contains(&name.as_str()) || calls::is_function(&name) || members::reads_as_die(&name) {
            let message = format!("“{name}” already means something, so it cannot be a name.");
            return Err(Error::new(Code::Syntax, message).at(span));
        }
        if self.names.len() as u32 == MAX_DEPTH {
            return Err(too_deep().at(span));
        }
        self.expect("=")?;
        let value = self.expression()?;
        self.expect_keyword("in")?;
        if let Kind::Name(original) = value.inner().kind {
            self.names.push((name, original));
        } else {
            self.names.push((name.clone(), self.bindings.len()));
            self.bindings.push(Binding { name, value, queries: vec![] });
        }
        Ok(())
    }

    /// Passes a name that is in scope, if one comes next, and gives its binding.
    fn name(&mut self) -> Option<usize> {
        let word = self.cursor.word();
        let &(_, binding) = self.names.iter().rev().find(|(name, _)| *name == word)?;
        self.cursor.eat(&word);
        Some(binding)
    }

    fn ask_of(&mut self, binding: usize, query: Query) {
        let queries = &mut self.bindings[binding].queries;
        if !queries.contains(&query) {
            queries.push(query);
        }
    }

    fn nested<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        if self.depth == MAX_DEPTH {
            return Err(too_deep().at([self.cursor.offset(), self.cursor.end()]));
        }
        self.depth += 1;
        let read = read(self);
        self.depth -= 1;
        read
    }

    fn expect(&mut self, symbol: &str) -> Result<()> {
        if self.cursor.symbol(symbol) {
            return Ok(());
        }
        let here = self.cursor.offset();
        Err(self.cursor.expected(&format!("“{symbol}”")).suggest(self.cursor.splice([here, here], symbol)))
    }

    fn expect_keyword(&mut self, word: &str) -> Result<()> {
        if self.cursor.keyword(word) { Ok(()) } else { Err(self.cursor.expected(&format!("“{word}”"))) }
    }

    fn note(&mut self, note: impl Into<String>) {
        let note = note.into();
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}

fn too_deep() -> Error {
    Error::new(Code::Limit, "A roll has at most 64 levels of nesting.")
}

fn too_many_rolls() -> Error {
    Error::new(Code::Limit, "A line holds at most 1,000 rolls.")
}
