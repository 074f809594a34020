//! Rolls a stored text again with its stored faces, for the totals that its record lacks.

use super::picker::Picker;
use super::{Record, RecordedRoll, Roller, recorded};
use crate::Result;
use crate::dice::Value;
use crate::dice::check::compile_as_written;
use crate::dice::program::Plan;
use crate::dice::syntax::as_one_line;
use crate::message::OddsFault;
use crate::odds::value::Faces;

pub struct Replay {
    pub recorded: RecordedRoll,
    pub is_test: bool,
    /// Whether the text is still accepted, and still means this roll.
    pub is_current: bool,
}

/// The roll in which each die showed its `faces` in turn, if there is one and it comes to `value`.
///
/// A record may date from when a text was one line whatever its breaks, and a comment ran to its end.
pub fn replay(text: &str, faces: &[Vec<f64>], value: &Value) -> Option<Replay> {
    let replay_as = |reading: &str| {
        let (line, is_meant) = compile_as_written(reading).ok()?;
        let [program] = &line.programs[..] else { return None };
        let mut stored = Stored { faces: faces.iter().map(|faces| faces.iter()).collect(), thrown: 0 };
        let recorded = recorded(program, &line.code, &mut Roller::new(&mut stored, Record::on())).ok()?;
        let is_same = recorded.roll.value == *value && stored.faces.iter().all(|left| left.len() == 0);
        let is_current = is_meant && reading == text;
        is_same.then(|| Replay { recorded, is_test: Plan::new(program).is_test(), is_current })
    };
    replay_as(text).or_else(|| replay_as(&as_one_line(text)))
}

struct Stored<'a> {
    /// For each die, the faces that it has yet to show.
    faces: Vec<std::slice::Iter<'a, f64>>,
    thrown: usize,
}

impl Picker for Stored<'_> {
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        // A card's face does not tell its place among those that were left.
        if among < faces.count {
            return Err(OddsFault::TooManyDice.into());
        }
        self.thrown += 1;
        self.pick_again(faces, self.thrown - 1)
    }

    fn pick_again(&mut self, faces: &Faces, die: usize) -> Result<u32> {
        let face = self.faces.get_mut(die).and_then(Iterator::next);
        face.and_then(|face| position_of(*face, faces)).ok_or_else(|| OddsFault::TooManyDice.into())
    }
}

/// The first position on the die of a face as it is recorded.
fn position_of(face: f64, faces: &Faces) -> Option<u32> {
    if !faces.is_numeric {
        return (face as u32).checked_sub(1).filter(|position| *position < faces.count);
    }
    let mut start = 0;
    for run in faces.runs() {
        let offset = face - run.first.as_number()?.to_f64();
        if offset.fract() == 0.0 && (0.0..run.length as f64).contains(&offset) {
            return Some(start + offset as u32);
        }
        start += (run.length * run.copies) as u32;
    }
    None
}
