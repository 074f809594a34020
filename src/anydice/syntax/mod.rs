//! From text to a `Program`, in one pass. Names are looked up when the program runs, as AnyDice does.

mod expression;
mod mistakes;
mod scanner;
mod statement;

use super::library::LIBRARY;
use super::program::{Address, Body, Function, Instruction, Program, Slot};
use crate::message::{AnyDiceFault, Fault};
use crate::{Error, Result, Span};
use rustc_hash::FxHashMap;
use scanner::Scanner;

const MAX_CHARACTERS: usize = 100_000;
const MAX_NESTING: u32 = 100;
/// A suggestion mends at most this many mistakes.
const MOST_REWRITES: usize = 50;

pub fn parse(text: &str) -> Result<Program> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return Err(AnyDiceFault::ProgramTooLong.into());
    }
    Parser::read(text).map_err(|error| error.revise_suggestions(|_, suggestion| mended(suggestion)))
}

/// In a call, `Attack` and `2D6` can be read, and fail only when their capital turns out to have no value.
pub fn explain(error: Error, text: &str) -> Error {
    let (Fault::AnyDice(AnyDiceFault::UnknownVariable { .. }), Some([start, _])) =
        (error.fault(), error.span())
    else {
        return error;
    };
    let scanner =
        Scanner::new(text, start as usize).ok().filter(|scanner| scanner::is_capital(scanner.initial()));
    scanner.and_then(|scanner| scanner.misspelling()).unwrap_or(error)
}

/// The text with each further rewrite made, if it can then be read.
fn mended(mut text: String) -> Option<String> {
    for _ in 0..MOST_REWRITES {
        match Parser::read(&text) {
            Ok(_) => return Some(text),
            Err(error) => text = error.suggestions().first()?.clone(),
        }
    }
    None
}

/// Gives each name a number, from 0 up.
#[derive(Default)]
struct Names {
    numbers: FxHashMap<String, usize>,
    list: Vec<String>,
}

impl Names {
    fn number(&mut self, name: &str) -> usize {
        if let Some(&number) = self.numbers.get(name) {
            return number;
        }
        self.numbers.insert(name.into(), self.list.len());
        self.list.push(name.into());
        self.list.len() - 1
    }
}

struct Parser<'a> {
    scanner: Scanner<'a>,
    program: Program,
    variables: Names,
    function_names: Names,
    nesting: u32,
    is_in_function: bool,
}

impl<'a> Parser<'a> {
    fn read(text: &'a str) -> Result<Program> {
        let mut parser = Self {
            scanner: Scanner::new(text, 0)?,
            program: Program::default(),
            variables: Names::default(),
            function_names: Names::default(),
            nesting: 0,
            is_in_function: false,
        };
        for &(name, parameters, builtin) in &LIBRARY {
            let name = parser.function_names.number(name);
            let function = Function { name, parameters: parameters.into(), body: Body::Builtin(builtin) };
            parser.program.functions.push(function);
        }
        while !parser.scanner.token.is_empty() {
            parser.statement()?;
        }
        let (variables, function_names) = (parser.variables.list, parser.function_names.list);
        Ok(Program { variables, function_names, ..parser.program })
    }

    /// Adds the instruction for the text from `start` up to here.
    fn emit(&mut self, instruction: Instruction, start: usize) -> Address {
        self.program.code.push(instruction);
        self.program.spans.push(self.scanner.span_from(start));
        self.here() - 1
    }

    /// Where the next instruction will go.
    fn here(&self) -> Address {
        self.program.code.len()
    }

    /// Points an earlier `jump` at the next instruction.
    fn land(&mut self, jump: Address) {
        let here = self.here();
        if let Instruction::Jump(target) | Instruction::JumpUnless(target) | Instruction::NextOr(target) =
            &mut self.program.code[jump]
        {
            *target = here;
        }
    }

    fn nested(&mut self, read: fn(&mut Self) -> Result<()>) -> Result<()> {
        if self.nesting == MAX_NESTING {
            return Err(AnyDiceFault::NestedTooDeeply.at(self.scanner.span()));
        }
        self.nesting += 1;
        read(self)?;
        self.nesting -= 1;
        Ok(())
    }

    fn variable(&mut self) -> Result<Slot> {
        if !scanner::is_capital(self.scanner.initial()) {
            return Err(self.scanner.unexpected(AnyDiceFault::VariableNeeded));
        }
        Ok(self.variables.number(self.scanner.advance()?))
    }

    fn expect(&mut self, wanted: &'static str) -> Result<()> {
        if self.scanner.eat_keyword(wanted)? {
            return Ok(());
        }
        Err(self.scanner.missing(AnyDiceFault::SymbolNeeded { symbol: wanted }))
    }

    /// Passes the `bracket` that closes the one at `opening`.
    fn close(&mut self, bracket: &'static str, opening: Span) -> Result<()> {
        if self.scanner.eat(bracket)? {
            return Ok(());
        }
        if self.scanner.is_past_expression() {
            return Err(AnyDiceFault::BracketNotClosed { bracket }.at(opening));
        }
        Err(self.scanner.unexpected(AnyDiceFault::OperatorNeeded))
    }
}
