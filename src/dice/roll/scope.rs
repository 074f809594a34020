use crate::Result;
use crate::dice::program::{Expr, Name};
use crate::message::OddsFault;
use crate::odds::value::Datum;

/// What each name stands for in one throw.
#[derive(Clone, Default)]
pub struct Scope {
    /// By slot.
    pub values: Vec<Datum>,
    /// Questions about pools that the odds have answered beforehand, by the `id` of their node.
    /// A rank past the end of its pool has no answer.
    pub answers: Vec<(usize, Option<Datum>)>,
}

impl Scope {
    pub fn new(slots: usize) -> Self {
        Self { values: vec![Datum::ZERO; slots], answers: vec![] }
    }

    /// Gives one name the value, or several the parts of a tuple.
    pub fn assign(&mut self, names: &[Name], value: &Datum) {
        let parts = if names.len() == 1 { std::slice::from_ref(value) } else { value.parts() };
        for (name, part) in names.iter().zip(parts) {
            self.values[name.slot] = part.clone();
        }
    }

    pub fn answer_to(&self, question: &Expr) -> Option<Result<Datum>> {
        let (_, answer) = self.answers.iter().rfind(|(id, _)| *id == question.id)?;
        Some(answer.clone().ok_or_else(|| OddsFault::RankPastPool.into()))
    }
}
