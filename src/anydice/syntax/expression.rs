//! Operators and their operands.

use super::Parser;
use crate::Result;
use crate::anydice::operators::{Operator, Prefix};
use crate::anydice::program::{GAP, Instruction};
use crate::message::{AnyDiceFault, OddsFault};

/// The operator with this spelling, and how tightly it binds.
fn binary(token: &str) -> Option<(Operator, u8)> {
    Some(match token {
        "&" => (Operator::And, 1),
        "|" => (Operator::Or, 1),
        "=" => (Operator::Equal, 2),
        "!=" => (Operator::Unequal, 2),
        "<" => (Operator::Less, 2),
        "<=" => (Operator::AtMost, 2),
        ">" => (Operator::Greater, 2),
        ">=" => (Operator::AtLeast, 2),
        "+" => (Operator::Add, 3),
        "-" => (Operator::Subtract, 3),
        "*" => (Operator::Multiply, 4),
        "/" => (Operator::Divide, 4),
        "^" => (Operator::Power, 5),
        "@" => (Operator::At, 6),
        "d" => (Operator::Dice, 7),
        _ => return None,
    })
}

/// Whether it depends on no variable, function or setting.
fn is_constant(instruction: &Instruction) -> bool {
    !matches!(
        instruction,
        Instruction::Load(_) | Instruction::Call { .. } | Instruction::Binary(Operator::At)
    )
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Result<()> {
        self.tighter_than(0)
    }

    /// Precedence climbing, where every operator binds to the left.
    fn tighter_than(&mut self, looser: u8) -> Result<()> {
        let start = self.scanner.start;
        self.nested(Self::operand)?;
        while let Some((operator, level)) = binary(self.scanner.token).filter(|&(_, level)| level > looser) {
            self.scanner.advance()?;
            self.tighter_than(level)?;
            self.emit(Instruction::Binary(operator), start);
        }
        Ok(())
    }

    fn operand(&mut self) -> Result<()> {
        let start = self.scanner.start;
        let prefix = match self.scanner.token {
            "+" => None,
            "-" => Some(Instruction::Prefix(Prefix::Negate)),
            "!" => Some(Instruction::Prefix(Prefix::Not)),
            "#" => Some(Instruction::Prefix(Prefix::Length)),
            "d" | "dd" => Some(Instruction::Binary(Operator::Dice)),
            _ => return self.value(),
        };
        self.scanner.skip(1)?;
        if let Some(Instruction::Binary(_)) = prefix {
            self.emit(Instruction::Number(1), start);
        }
        self.nested(Self::operand)?;
        if let Some(instruction) = prefix {
            self.emit(instruction, start);
        }
        Ok(())
    }

    fn value(&mut self) -> Result<()> {
        let (start, span) = (self.scanner.start, self.scanner.span());
        match self.scanner.initial() {
            b'0'..=b'9' => {
                let number =
                    self.scanner.advance()?.parse().map_err(|_| OddsFault::NumberTooLarge.at(span))?;
                self.emit(Instruction::Number(number), start);
            }
            b'A'..=b'Z' | b'_' => {
                let slot = self.variable()?;
                self.emit(Instruction::Load(slot), start);
            }
            b'(' => {
                self.scanner.advance()?;
                self.expression()?;
                self.close(")", span)?;
            }
            b'{' => self.sequence()?,
            b'[' => self.call()?,
            _ => return Err(self.scanner.unexpected(AnyDiceFault::ValueNeeded)),
        }
        Ok(())
    }

    fn sequence(&mut self) -> Result<()> {
        let (start, opening) = (self.scanner.start, self.scanner.span());
        self.scanner.advance()?;
        let first = self.emit(Instruction::StartSequence, start);
        let mut has_more = self.scanner.token != "}";
        while has_more {
            let start = self.scanner.start;
            self.expression()?;
            let is_range = self.expression_after("..")?;
            let has_copies = self.expression_after(":")?;
            self.emit(Instruction::Append { is_range, has_copies }, start);
            has_more = self.scanner.eat(",")?;
        }
        self.close("}", opening)?;
        if self.program.code[first + 1..].iter().all(is_constant) {
            let literal = self.program.literal_count;
            self.program.literal_count += 1;
            self.emit(Instruction::KeepLiteral(literal), start);
            self.program.code[first] = Instruction::RecallLiteral { literal, end: self.here() };
        }
        Ok(())
    }

    fn expression_after(&mut self, symbol: &str) -> Result<bool> {
        let is_there = self.scanner.eat(symbol)?;
        if is_there {
            self.expression()?;
        }
        Ok(is_there)
    }

    /// Any small word but `d` is part of the name, even a keyword.
    fn call(&mut self) -> Result<()> {
        let (start, opening) = (self.scanner.start, self.scanner.span());
        self.scanner.advance()?;
        let mut parts = vec![];
        while !self.scanner.eat("]")? {
            match self.scanner.token {
                "" | ")" | "}" | ":" => {
                    return Err(AnyDiceFault::BracketNotClosed { bracket: "]" }.at(opening));
                }
                "," => return Err(AnyDiceFault::CommaInCall.at(self.scanner.span())),
                word if word != "d" && self.scanner.initial().is_ascii_lowercase() => {
                    parts.push(self.scanner.advance()?);
                }
                _ => {
                    self.expression()?;
                    parts.push(GAP);
                }
            }
        }
        let name = self.function_names.number(&parts.join(" "));
        self.emit(Instruction::Call { name }, start);
        Ok(())
    }
}
