//! Statements and their blocks.

use super::Parser;
use super::scanner::is_capital;
use crate::Result;
use crate::anydice::program::{Body, Function, GAP, Instruction, Kind, Piece};
use crate::message::AnyDiceFault;

impl<'a> Parser<'a> {
    pub(super) fn statement(&mut self) -> Result<()> {
        let (start, span) = (self.scanner.start, self.scanner.span());
        match self.scanner.keyword()? {
            Some(keyword @ ("output" | "set" | "function")) if self.is_in_function => {
                Err(AnyDiceFault::InsideFunction { keyword }.at(span))
            }
            Some("result") if !self.is_in_function => Err(AnyDiceFault::ResultOutsideFunction.at(span)),
            Some("output") => self.output(start),
            Some("set") => self.setting(),
            Some("function") => self.function(start),
            Some("result") => self.assignment(Instruction::Return, start),
            Some("if") => self.conditional(),
            Some("loop") => self.repetition(),
            Some(keyword) => Err(AnyDiceFault::KeywordOutOfPlace { keyword }.at(span)),
            None if self.scanner.is_at_assignment() => {
                let slot = self.variable()?;
                self.assignment(Instruction::Store(slot), start)
            }
            None => Err(self.not_a_statement()),
        }
    }

    /// The colon and what follows it.
    fn assignment(&mut self, instruction: Instruction, start: usize) -> Result<()> {
        self.expect(":")?;
        self.expression()?;
        self.emit(instruction, start);
        Ok(())
    }

    fn block(&mut self) -> Result<()> {
        let opening = self.scanner.span();
        if !self.scanner.eat("{")? {
            return Err(self.scanner.unexpected(AnyDiceFault::SymbolNeeded { symbol: "{" }));
        }
        while !matches!(self.scanner.token, "}" | "") {
            self.nested(Self::statement)?;
        }
        self.close("}", opening)
    }

    /// A chain of `else if` is read in a loop, so it does not count as nesting.
    fn conditional(&mut self) -> Result<()> {
        let mut exits = vec![];
        loop {
            let start = self.scanner.start;
            self.expression()?;
            let skip = self.emit(Instruction::JumpUnless(0), start);
            self.block()?;
            if !self.scanner.eat_keyword("else")? {
                exits.push(skip);
                break;
            }
            exits.push(self.emit(Instruction::Jump(0), start));
            self.land(skip);
            if !self.scanner.eat_keyword("if")? {
                self.block()?;
                break;
            }
        }
        for exit in exits {
            self.land(exit);
        }
        Ok(())
    }

    fn repetition(&mut self) -> Result<()> {
        let slot = self.variable()?;
        self.expect("over")?;
        let start = self.scanner.start;
        self.expression()?;
        self.emit(Instruction::StartLoop, start);
        let top = self.emit(Instruction::NextOr(0), start);
        self.emit(Instruction::Store(slot), start);
        self.block()?;
        self.emit(Instruction::Jump(top), start);
        self.land(top);
        Ok(())
    }

    fn function(&mut self, start: usize) -> Result<()> {
        self.expect(":")?;
        let (mut parts, mut parameters, mut slots) = (vec![], vec![], vec![]);
        loop {
            if self.scanner.initial().is_ascii_lowercase() {
                parts.push(self.scanner.advance()?);
            } else if is_capital(self.scanner.initial()) {
                slots.push(self.variable()?);
                parameters.push(self.parameter_kind()?);
                parts.push(GAP);
            } else {
                break;
            }
        }
        if matches!(self.scanner.initial(), b'0'..=b'9' | b'(' | b',' | b'-') {
            return Err(AnyDiceFault::NotInFunctionName.at(self.scanner.span()));
        }
        let name = self.function_names.number(&parts.join(" "));
        self.emit(Instruction::Define { function: self.program.functions.len() }, start);
        let skip = self.emit(Instruction::Jump(0), start);
        let body = Body::Written { start: self.here(), slots };
        self.program.functions.push(Function { name, parameters, body });
        self.is_in_function = true;
        self.block()?;
        self.is_in_function = false;
        self.emit(Instruction::ReturnNothing, start);
        self.land(skip);
        Ok(())
    }

    fn parameter_kind(&mut self) -> Result<Kind> {
        if !self.scanner.eat(":")? {
            return Ok(Kind::Any);
        }
        let kind = match self.scanner.initial() {
            b'?' => Kind::Any,
            b'n' => Kind::Number,
            b's' => Kind::Sequence,
            b'd' => Kind::Dice,
            _ => return Err(AnyDiceFault::UnknownParameterType.at(self.scanner.span())),
        };
        self.scanner.skip(1)?;
        Ok(kind)
    }

    fn output(&mut self, start: usize) -> Result<()> {
        self.expression()?;
        let mut caption = None;
        if self.scanner.eat_keyword("named")? {
            caption = Some(self.program.captions.len());
            let text = self.quoted()?;
            let pieces = self.pieces(text);
            self.program.captions.push(pieces);
        }
        self.emit(Instruction::Output { caption }, start);
        Ok(())
    }

    fn quoted(&mut self) -> Result<&'a str> {
        if self.scanner.initial() != b'"' {
            return Err(self.scanner.not_quoted());
        }
        let token = self.scanner.advance()?;
        Ok(&token[1..token.len() - 1])
    }

    /// Only a variable alone in brackets stands for its value.
    fn pieces(&mut self, mut caption: &str) -> Vec<Piece> {
        let mut pieces = vec![];
        let mut searched = 0;
        while let Some(offset) = caption[searched..].find('[') {
            let open = searched + offset;
            let close = open + 1 + caption[open + 1..].bytes().take_while(|&byte| is_capital(byte)).count();
            searched = open + 1;
            if close > searched && caption[close..].starts_with(']') {
                pieces.push(Piece::Text(caption[..open].into()));
                pieces.push(Piece::Variable(self.variables.number(&caption[searched..close])));
                (caption, searched) = (&caption[close + 1..], 0);
            }
        }
        pieces.push(Piece::Text(caption.into()));
        pieces
    }

    fn setting(&mut self) -> Result<()> {
        let span = self.scanner.span();
        let name = self.quoted()?;
        self.expect("to")?;
        let start = self.scanner.start;
        let instruction = match name {
            "explode depth" => self.expression().map(|()| Instruction::SetExplodeDepth)?,
            "maximum function depth" => self.expression().map(|()| Instruction::SetFunctionDepth)?,
            "position order" => match self.quoted()? {
                "highest first" => Instruction::SetHighestFirst(true),
                "lowest first" => Instruction::SetHighestFirst(false),
                _ => return Err(AnyDiceFault::UnknownPositionOrder.at(self.scanner.span_from(start))),
            },
            _ => return Err(AnyDiceFault::UnknownSetting.at(span)),
        };
        self.emit(instruction, start);
        Ok(())
    }
}
