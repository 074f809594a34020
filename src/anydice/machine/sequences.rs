//! Building sequences, and looping over them.

use super::Machine;
use crate::Result;
use crate::anydice::program::Address;
use crate::anydice::value::{Sequence, Value};
use crate::message::AnyDiceFault;
use std::rc::Rc;

/// A longer literal is built afresh each time, so that it holds no memory once it is out of use.
const MOST_KEPT: usize = 1000;

impl Machine<'_> {
    pub(super) fn start_sequence(&mut self) -> Result<()> {
        self.stack.push(Sequence::of(&[], &self.meter)?.into());
        Ok(())
    }

    pub(super) fn recall_literal(&mut self, literal: usize, end: Address) -> Result<()> {
        let Some(known) = &self.literals[literal] else { return self.start_sequence() };
        self.stack.push(known.clone());
        self.next = end;
        Ok(())
    }

    pub(super) fn keep_literal(&mut self, literal: usize) {
        self.literals[literal] =
            self.stack.last().filter(|built| built.members().len() <= MOST_KEPT).cloned();
    }

    /// Dice add each of their possible totals once.
    pub(super) fn append(&mut self, is_range: bool, has_copies: bool) -> Result<()> {
        let copies = if has_copies { self.pop_number()?.clamp(0, u32::MAX.into()) as usize } else { 1 };
        if is_range {
            let (last, first) = (self.pop_number()?, self.pop_number()?);
            return unfinished(&mut self.stack).extend(first..=last, copies, &self.meter);
        }
        let item = self.pop();
        let sequence = unfinished(&mut self.stack);
        match &item {
            Value::Dice(pool) => {
                sequence.extend(pool.total(&self.meter)?.faces().map(|(face, _)| face), copies, &self.meter)
            }
            _ => sequence.extend(item.members().iter().copied(), copies, &self.meter),
        }
    }

    fn pop_number(&mut self) -> Result<i64> {
        match self.pop() {
            Value::Dice(_) => Err(AnyDiceFault::DiceAsNumber.into()),
            value => value.number(&self.meter),
        }
    }

    #[inline(always)]
    pub(super) fn next_member_or(&mut self, exit: Address) {
        if let [.., sequence, Value::Number(visited)] = &mut self.stack[..]
            && let Some(&member) = sequence.members().get(*visited as usize)
        {
            *visited += 1;
            self.stack.push(Value::Number(member));
        } else {
            self.stack.truncate(self.stack.len() - 2);
            self.next = exit;
        }
    }
}

fn unfinished(stack: &mut [Value]) -> &mut Sequence {
    let top = if let Some(Value::Sequence(top)) = stack.last_mut() { Rc::get_mut(top) } else { None };
    top.expect("only the stack holds a sequence while it is built")
}
