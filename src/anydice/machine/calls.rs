//! Calls and returns.
//!
//! A function can change nothing outside itself. So its result is decided by its arguments, its depth, and the outer
//! variables that it reads, which are noted as it runs. Those make its key in the memo.

use super::Machine;
use super::expansion::{Expansion, expands};
use crate::anydice::library::{Builtin, EXPLODE};
use crate::anydice::program::{Address, Body, Kind, Slot};
use crate::anydice::value::{Held, Sequence, Value};
use crate::message::{AnyDiceFault, AnyDiceNote};
use crate::{Error, Result};
use std::mem::{replace, take};

const MAX_DEPTH: usize = 10_000;
const CALL_STEPS: f64 = 40.0;
const ARGUMENT_STEPS: f64 = 20.0;
/// A call of fewer instructions is quicker to repeat than to remember.
const WORTH_REMEMBERING: u64 = 200;
/// A place on the stack or a hidden variable, in a list that may be half empty.
const PLACE_BYTES: usize = 64;

/// A call under way. Its arguments, as they were given, stay on the stack from `base` on.
pub struct Frame<'a> {
    function: usize,
    return_to: Address,
    base: usize,
    hidden_count: usize,
    executed_before: u64,
    expansion: Option<Box<Expansion<'a>>>,
    /// For the caller's share of the stack and of the hidden variables.
    _held: Held,
}

/// What has been learnt of a function by running it.
#[derive(Clone, Default)]
pub struct Profile {
    /// The outer variables that it has ever read, itself or through its calls. The list only grows.
    reads: Vec<Slot>,
    is_read: Vec<bool>,
    is_in_memo: bool,
    was_cut_off: bool,
    gave_no_result: bool,
}

impl<'a> Machine<'a> {
    pub(super) fn call(&mut self, name: usize) -> Result<()> {
        let function = self.definitions[name].ok_or_else(|| self.unknown_function(name))?;
        let kinds = &self.program.functions[function].parameters[..];
        let base = self.stack.len() - kinds.len();
        self.meter.budget.spend(CALL_STEPS + ARGUMENT_STEPS * kinds.len() as f64)?;
        if self.frames.len() as i64 >= self.settings.function_depth {
            if !replace(&mut self.profiles[function].was_cut_off, true) {
                self.notes.push(AnyDiceNote::FunctionDepthReached { name: self.name_of(function) });
            }
            return self.give(function, base, self.empty.clone());
        }
        if self.profiles[function].is_in_memo {
            self.push_key(function);
            if let Some(result) = self.memo.recall(&self.stack[base..], &self.meter)? {
                return self.give(function, base, result);
            }
            self.stack.truncate(base + kinds.len());
        }
        let mut expanding =
            kinds.iter().zip(&self.stack[base..]).filter(|(kind, value)| expands(**kind, value));
        let is_expanding = expanding.clone().next().is_some();
        if is_expanding && expanding.any(|(_, value)| value.is_empty_die()) {
            return self.give(function, base, self.empty.clone());
        }
        self.convert_arguments(kinds, base)?;
        let expansion = if is_expanding {
            let arguments = take(&mut self.arguments);
            Some(Box::new(Expansion::new(arguments, kinds, &self.settings, &self.meter)?))
        } else {
            None
        };
        match self.program.functions[function].body {
            Body::Builtin(builtin) => self.run_builtin(function, builtin, base, expansion),
            Body::Written { .. } => self.enter(function, base, expansion),
        }
    }

    fn convert_arguments(&mut self, kinds: &[Kind], base: usize) -> Result<()> {
        self.arguments.clear();
        for (kind, value) in kinds.iter().zip(&self.stack[base..]) {
            self.arguments.push(match (kind, value) {
                (Kind::Number, Value::Sequence(_)) => Value::Number(value.number(&self.meter)?),
                (Kind::Sequence, Value::Number(_)) => Sequence::of(value.members(), &self.meter)?.into(),
                (Kind::Dice, _) => Value::Dice(value.pool(&self.meter)?),
                _ => value.clone(),
            });
        }
        Ok(())
    }

    fn run_builtin(
        &mut self,
        function: usize,
        builtin: Builtin,
        base: usize,
        expansion: Option<Box<Expansion>>,
    ) -> Result<()> {
        let (settings, meter) = (&self.settings, &self.meter);
        let result = match expansion {
            None => builtin(&self.arguments, settings, meter)?,
            Some(mut expansion) => {
                while expansion.advance(&builtin(&expansion.arguments, settings, meter)?, meter)? {}
                expansion.finish(meter)?
            }
        };
        self.arguments.clear();
        if function == EXPLODE && !result.is_empty_die() && !replace(&mut self.has_exploded, true) {
            self.notes.push(AnyDiceNote::ExplodeDepthReached);
        }
        if result.is_dice() {
            self.remember(function, base, &result)?;
        }
        self.give(function, base, result)
    }

    fn enter(&mut self, function: usize, base: usize, expansion: Option<Box<Expansion<'a>>>) -> Result<()> {
        if self.frames.len() == MAX_DEPTH {
            return Err(AnyDiceFault::CallsTooDeep.into());
        }
        let hidden_count = self.variables.hidden_count();
        let earlier = self.frames.last().map_or(0, |caller| caller.base + caller.hidden_count);
        let held = self.meter.hold((base + hidden_count - earlier) * PLACE_BYTES)?;
        let (return_to, executed_before) = (self.next, self.executed);
        self.frames.push(Frame {
            function,
            return_to,
            base,
            hidden_count,
            executed_before,
            expansion,
            _held: held,
        });
        self.start_body();
        self.arguments.clear();
        Ok(())
    }

    /// Parameters start afresh in each run of a body. Other variables carry over from the run before.
    fn start_body(&mut self) {
        let depth = self.frames.len();
        let frame = &self.frames[depth - 1];
        let Body::Written { start, slots } = &self.program.functions[frame.function].body else { return };
        let arguments = frame.expansion.as_ref().map_or(&self.arguments, |expansion| &expansion.arguments);
        // Of two parameters with one name, the first counts.
        for (&slot, argument) in slots.iter().zip(arguments).rev() {
            self.variables.set(slot, argument.clone(), depth);
        }
        self.next = *start;
    }

    pub(super) fn return_nothing(&mut self) -> Result<()> {
        let function = self.frames[self.frames.len() - 1].function;
        if !replace(&mut self.profiles[function].gave_no_result, true) {
            self.notes.push(AnyDiceNote::NoResult { name: self.name_of(function) });
        }
        self.return_with(self.empty.clone())
    }

    pub(super) fn return_with(&mut self, result: Value) -> Result<()> {
        let depth = self.frames.len();
        let frame = &mut self.frames[depth - 1];
        let Body::Written { slots, .. } = &self.program.functions[frame.function].body else { return Ok(()) };
        self.stack.truncate(frame.base + slots.len());
        if let Some(expansion) = &mut frame.expansion {
            // Letting go of a throw leaves its memory free for the next one.
            for (&slot, argument) in slots.iter().zip(&expansion.arguments) {
                if let Value::Sequence(_) = argument {
                    self.variables.set(slot, Value::Number(0), depth);
                }
            }
            if expansion.advance(&result, &self.meter)? {
                self.start_body();
                return Ok(());
            }
        }
        self.leave(result)
    }

    fn leave(&mut self, last_result: Value) -> Result<()> {
        let Some(frame) = self.frames.pop() else { return Ok(()) };
        self.variables.restore(frame.hidden_count);
        self.next = frame.return_to;
        let result = frame.expansion.map_or(Ok(last_result), |expansion| expansion.finish(&self.meter))?;
        if result.is_dice() || self.executed - frame.executed_before >= WORTH_REMEMBERING {
            self.remember(frame.function, frame.base, &result)?;
        }
        self.give(frame.function, frame.base, result)
    }

    /// Puts the `result` in place of the arguments. What the function reads, its caller reads too.
    fn give(&mut self, function: usize, base: usize, result: Value) -> Result<()> {
        let reads = self.profiles[function].reads.len();
        for place in 0..reads {
            self.note_read(self.profiles[function].reads[place]);
        }
        self.stack.truncate(base);
        self.stack.push(result);
        self.meter.spend(reads, ARGUMENT_STEPS)
    }

    #[inline(always)]
    pub(super) fn note_read(&mut self, slot: Slot) {
        let depth = self.frames.len();
        if self.variables.get(slot).depth < depth {
            self.profiles[self.frames[depth - 1].function].note_read(slot);
        }
    }

    /// Makes the arguments on the stack into the key of a call.
    fn push_key(&mut self, function: usize) {
        for &slot in &self.profiles[function].reads {
            self.stack.push(self.variables.get(slot).value.as_ref().unwrap_or(&self.unset).clone());
        }
        let is_builtin = matches!(self.program.functions[function].body, Body::Builtin(_));
        self.stack.push(Value::Number(if is_builtin { 0 } else { self.frames.len() as i64 }));
        self.stack.push(Value::Number(function as i64));
    }

    fn remember(&mut self, function: usize, base: usize, result: &Value) -> Result<()> {
        self.profiles[function].is_in_memo = true;
        self.push_key(function);
        self.memo.remember(&self.stack[base..], result, &self.meter)
    }

    fn name_of(&self, function: usize) -> String {
        self.program.function_names[self.program.functions[function].name].clone()
    }

    fn unknown_function(&self, wanted: usize) -> Error {
        let name = self.program.function_names[wanted].clone();
        if self.program.functions.iter().any(|function| function.name == wanted) {
            return AnyDiceFault::FunctionNotYetDefined { name }.into();
        }
        let letters = |name: &str| name.bytes().filter(u8::is_ascii_lowercase).collect::<Vec<_>>();
        let (wanted, mut names) =
            (letters(&name), (0..self.profiles.len()).map(|function| self.name_of(function)));
        let similar = names.find(|other| letters(other) == wanted);
        AnyDiceFault::UnknownCall { name, similar }.into()
    }
}

impl Profile {
    #[inline]
    fn note_read(&mut self, slot: Slot) {
        if self.is_read.len() <= slot {
            self.is_read.resize(slot + 1, false);
        }
        if !replace(&mut self.is_read[slot], true) {
            self.reads.push(slot);
        }
    }
}
