//! Where dice land: by chance, or as they were already thrown.

use crate::Result;
use crate::message::{DiceFault, OddsFault};
use crate::odds::value::Faces;
use crate::random::{Source, Uniform};

pub trait Picker {
    /// A position from 0, `among` all of a die's faces or those that are left of a deck's.
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32>;

    /// A further face for the die at this place in the record.
    fn pick_again(&mut self, faces: &Faces, _die: usize) -> Result<u32> {
        self.pick(faces, faces.count)
    }
}

pub fn uniform(faces: &Faces, among: u32) -> Uniform {
    if among == faces.count { faces.uniform } else { Uniform::new(among) }
}

impl Picker for Source {
    #[inline]
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        uniform(faces, among).draw(self)
    }
}

pub struct Given<'a> {
    pub draws: &'a [u32],
    pub used: usize,
}

impl Picker for Given<'_> {
    fn pick(&mut self, faces: &Faces, among: u32) -> Result<u32> {
        self.used += 1;
        let (place, die) = (self.used, || faces.name.to_string());
        match self.draws.get(place - 1) {
            Some(&draw) if (1..=among).contains(&draw) => Ok(draw - 1),
            Some(&draw) => Err(DiceFault::DrawImpossible { place, draw, die: die(), faces: among }.into()),
            None => Err(DiceFault::DrawMissing { place, die: die(), faces: among }.into()),
        }
    }
}

/// For expressions without dice, where even one would be too many.
pub struct NoDice;

impl Picker for NoDice {
    fn pick(&mut self, _: &Faces, _: u32) -> Result<u32> {
        Err(OddsFault::TooManyDice.into())
    }
}
