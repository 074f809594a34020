//! Dynamic scope by shallow binding: a slot holds the innermost value, and those that it hides wait on a stack.

use crate::anydice::program::Slot;
use crate::anydice::value::Value;

#[derive(Clone, Default)]
pub struct Binding {
    pub value: Option<Value>,
    /// How many calls were under way when it was made.
    pub depth: usize,
}

pub struct Variables {
    bindings: Vec<Binding>,
    hidden: Vec<(Slot, Binding)>,
}

impl Variables {
    pub fn new(count: usize) -> Self {
        Self { bindings: vec![Binding::default(); count], hidden: vec![] }
    }

    #[inline(always)]
    pub fn get(&self, slot: Slot) -> &Binding {
        &self.bindings[slot]
    }

    #[inline(always)]
    pub fn set(&mut self, slot: Slot, value: Value, depth: usize) {
        let binding = &mut self.bindings[slot];
        if binding.depth == depth {
            binding.value = Some(value);
        } else {
            self.hidden.push((slot, std::mem::replace(binding, Binding { value: Some(value), depth })));
        }
    }

    pub fn hidden_count(&self) -> usize {
        self.hidden.len()
    }

    /// Ends the bindings that were made since this many were hidden.
    pub fn restore(&mut self, hidden_count: usize) {
        while self.hidden.len() > hidden_count
            && let Some((slot, binding)) = self.hidden.pop()
        {
            self.bindings[slot] = binding;
        }
    }
}
