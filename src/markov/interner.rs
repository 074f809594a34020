//! Numbers for states, so that a chain can be explored without knowing their count or shape.

use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Numbers distinct states from 0, in the order in which they are first seen.
pub struct Interner<State> {
    pub states: Vec<State>,
    numbers: FxHashMap<State, u32>,
}

impl<State: Copy + Eq + Hash> Interner<State> {
    /// `start` is state 0.
    pub fn new(start: State) -> Self {
        let mut interner = Self { states: vec![], numbers: FxHashMap::default() };
        interner.intern(start);
        interner
    }

    pub fn intern(&mut self, state: State) -> u32 {
        if let Some(&number) = self.numbers.get(&state) {
            return number;
        }
        let number = self.states.len() as u32;
        self.states.push(state);
        self.numbers.insert(state, number);
        number
    }
}
