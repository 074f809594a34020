//! Runs a program's instructions.

mod calls;
mod expansion;
mod memo;
mod outputs;
mod sequences;
mod variables;

use super::AnyDiceOutput;
use super::library::LIBRARY;
use super::operators::{Operator, Settings};
use super::program::{Address, Instruction, Program, Slot};
use super::value::{Die, Held, Meter, Value};
use crate::Result;
use crate::message::{AnyDiceFault, AnyDiceNote};
use crate::odds::Budget;
use calls::{Frame, Profile};
use memo::Memo;
use variables::Variables;

const INSTRUCTION_STEPS: f64 = 8.0;
/// Instructions are paid for this many at a time.
const BATCH: u64 = 256;

pub fn run(program: &Program, budget: &Budget) -> Result<(Vec<AnyDiceOutput>, Vec<AnyDiceNote>)> {
    let mut machine = Machine::new(program, Meter::new(budget))?;
    machine.run().map_err(|error| error.at(program.spans[machine.current]))?;
    Ok((machine.outputs, machine.notes))
}

struct Machine<'a> {
    program: &'a Program,
    meter: Meter<'a>,
    settings: Settings,
    current: Address,
    next: Address,
    executed: u64,
    stack: Vec<Value>,
    variables: Variables,
    frames: Vec<Frame<'a>>,
    /// Those of the call that is starting, as its parameters expect them.
    arguments: Vec<Value>,
    /// The function that each name now stands for.
    definitions: Vec<Option<usize>>,
    profiles: Vec<Profile>,
    memo: Memo,
    literals: Vec<Option<Value>>,
    empty: Value,
    /// It stands in the memo for a variable with no value.
    unset: Value,
    outputs: Vec<AnyDiceOutput>,
    held_by_outputs: Held,
    notes: Vec<AnyDiceNote>,
    has_exploded: bool,
}

impl<'a> Machine<'a> {
    fn new(program: &'a Program, meter: Meter<'a>) -> Result<Self> {
        let names = 0..program.function_names.len();
        Ok(Self {
            program,
            settings: Settings::USUAL,
            current: 0,
            next: 0,
            executed: 0,
            stack: vec![],
            variables: Variables::new(program.variables.len()),
            frames: vec![],
            arguments: vec![],
            definitions: names.map(|name| (name < LIBRARY.len()).then_some(name)).collect(),
            profiles: vec![Profile::default(); program.functions.len()],
            memo: Memo::new(&meter)?,
            literals: vec![None; program.literal_count],
            empty: Die::empty(&meter)?.into(),
            unset: Die::empty(&meter)?.into(),
            outputs: vec![],
            held_by_outputs: meter.hold(0)?,
            notes: vec![],
            has_exploded: false,
            meter,
        })
    }

    fn run(&mut self) -> Result<()> {
        while let Some(&instruction) = self.program.code.get(self.next) {
            self.current = self.next;
            self.next += 1;
            self.executed += 1;
            if self.executed.is_multiple_of(BATCH) {
                self.meter.spend(BATCH as usize, INSTRUCTION_STEPS)?;
            }
            self.execute(instruction)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn execute(&mut self, instruction: Instruction) -> Result<()> {
        match instruction {
            Instruction::Number(number) => self.stack.push(Value::Number(number)),
            Instruction::Load(slot) => {
                self.note_read(slot);
                self.stack.push(self.variable(slot)?.clone());
            }
            Instruction::Store(slot) => {
                let value = self.pop();
                self.variables.set(slot, value, self.frames.len());
            }
            Instruction::Prefix(prefix) => {
                let operand = self.pop();
                self.stack.push(prefix.apply(&operand, &self.meter)?);
            }
            Instruction::Binary(operator) => self.binary(operator)?,
            Instruction::StartSequence => self.start_sequence()?,
            Instruction::RecallLiteral { literal, end } => self.recall_literal(literal, end)?,
            Instruction::KeepLiteral(literal) => self.keep_literal(literal),
            Instruction::Append { is_range, has_copies } => self.append(is_range, has_copies)?,
            Instruction::Jump(target) => self.next = target,
            Instruction::JumpUnless(target) => match self.pop() {
                Value::Number(0) => self.next = target,
                Value::Number(_) => {}
                Value::Sequence(_) => return Err(AnyDiceFault::SequenceAsCondition.into()),
                Value::Dice(_) => return Err(AnyDiceFault::DiceAsCondition.into()),
            },
            Instruction::StartLoop => match self.stack.last() {
                Some(Value::Sequence(_)) => self.stack.push(Value::Number(0)),
                _ => return Err(AnyDiceFault::LoopNeedsSequence.into()),
            },
            Instruction::NextOr(exit) => self.next_member_or(exit),
            Instruction::Define { function } => {
                self.definitions[self.program.functions[function].name] = Some(function);
                self.memo.forget(&self.meter)?;
            }
            Instruction::Call { name } => self.call(name)?,
            Instruction::Return => {
                let result = self.pop();
                self.return_with(result)?;
            }
            Instruction::ReturnNothing => self.return_nothing()?,
            Instruction::Output { caption } => {
                let value = self.pop();
                self.output(&value, caption)?;
            }
            Instruction::SetHighestFirst(is_highest_first) => {
                self.changed_settings()?.is_highest_first = is_highest_first
            }
            Instruction::SetExplodeDepth => self.changed_settings()?.explode_depth = self.pop_depth()?,
            Instruction::SetFunctionDepth => self.changed_settings()?.function_depth = self.pop_depth()?,
        }
        Ok(())
    }

    #[inline(always)]
    fn pop(&mut self) -> Value {
        self.stack.pop().expect("each operand is put on the stack first")
    }

    #[inline(always)]
    fn variable(&self, slot: Slot) -> Result<&Value> {
        let unknown = || AnyDiceFault::UnknownVariable { name: self.program.variables[slot].clone() }.into();
        self.variables.get(slot).value.as_ref().ok_or_else(unknown)
    }

    #[inline(always)]
    fn binary(&mut self, operator: Operator) -> Result<()> {
        if let [.., Value::Number(a), Value::Number(b)] = &mut self.stack[..]
            && operator.is_arithmetic()
        {
            *a = operator.on_numbers(*a, *b)?;
            self.pop();
            return Ok(());
        }
        self.binary_on_values(operator)
    }

    fn binary_on_values(&mut self, operator: Operator) -> Result<()> {
        let (b, a) = (self.pop(), self.pop());
        if operator != Operator::Dice && !a.is_dice() && !b.is_dice() {
            self.stack.push(operator.apply(&a, &b, &self.settings, &self.meter)?);
            return Ok(());
        }
        // The key of a call ends in the number of its function, which is never negative.
        let key = [a, b, Value::Number(-1 - operator as i64)];
        let result = match self.memo.recall(&key, &self.meter)? {
            Some(known) => known,
            None => {
                let result = operator.apply(&key[0], &key[1], &self.settings, &self.meter)?;
                self.memo.remember(&key, &result, &self.meter)?;
                result
            }
        };
        self.stack.push(result);
        Ok(())
    }

    fn pop_depth(&mut self) -> Result<i64> {
        match self.pop() {
            Value::Number(depth @ 1..) => Ok(depth),
            _ => Err(AnyDiceFault::DepthNotPositive.into()),
        }
    }

    /// What is remembered holds only under the old settings.
    fn changed_settings(&mut self) -> Result<&mut Settings> {
        self.memo.forget(&self.meter)?;
        Ok(&mut self.settings)
    }
}
