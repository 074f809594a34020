//! The states of a sweep between two faces, each with the weights of its sums.

use crate::Result;
use crate::odds::numbering::Rows;
use crate::odds::sums::Sums;
use crate::odds::{Budget, Weight, cost};

/// A state's share of the memory, besides its row and its weights.
const STATE_BYTES: f64 = 150.0;

pub struct Layer<W> {
    /// What the sources can have left.
    pub lefts: Rows,
    /// Each is the number of what is left, and then one number for each automaton.
    states: Rows,
    automata: usize,
    /// By state. Any beyond those are empty, and kept for their room.
    sums: Vec<Sums<W>>,
}

impl<W: Weight> Layer<W> {
    pub fn new(left: usize, automata: usize) -> Self {
        Self { lefts: Rows::new(left), states: Rows::new(1 + automata), automata, sums: vec![] }
    }

    /// Puts in the one state before any face.
    pub fn start(&mut self, left: &[u32]) {
        self.lefts.number(left);
        self.states.number(&vec![0; 1 + self.automata]);
        self.sums.push(Sums::zero_for_certain());
    }

    pub fn is_empty(&self) -> bool {
        self.states.len() == 0
    }

    pub fn clear(&mut self) {
        self.sums.truncate(self.states.len());
        self.sums.iter_mut().for_each(Sums::clear);
        self.lefts.clear();
        self.states.clear();
    }

    /// Its number for each automaton, and its sums.
    #[inline(always)]
    pub fn state(&self, number: usize) -> (&[u32], &Sums<W>) {
        (&self.states.row(number)[1..], &self.sums[number])
    }

    #[inline(always)]
    pub fn sums_of(&mut self, state: &[u32], budget: &Budget) -> Result<&mut Sums<W>> {
        let number = self.states.number(state);
        if number == self.sums.len() {
            self.make_room(budget)?;
        }
        Ok(&mut self.sums[number])
    }

    fn make_room(&mut self, budget: &Budget) -> Result<()> {
        let (states, bytes) = (self.sums.len() as f64, STATE_BYTES + 8.0 * self.automata as f64);
        Budget::check_size(states, states * bytes)?;
        self.sums.push(Sums::empty());
        budget.spend(cost::BYTE * bytes)
    }

    /// Each row of what is left, with the numbers of the states that have it.
    pub fn by_what_is_left(&self) -> impl Iterator<Item = (&[u32], Vec<u32>)> {
        let mut alike = vec![vec![]; self.lefts.len()];
        for number in 0..self.states.len() {
            alike[self.states.row(number)[0] as usize].push(number as u32);
        }
        alike.into_iter().enumerate().map(|(left, states)| (self.lefts.row(left), states))
    }
}
