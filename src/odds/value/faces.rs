//! The faces of one die, and how many dice may be thrown.

use super::{Datum, Number};
use crate::Result;
use crate::message::OddsFault;
use crate::random::Uniform;
use crate::sort::sort;
use std::fmt;
use std::sync::Arc;

pub const MAX_FACES: u32 = 1_000_000_000;
pub const MAX_DICE: u32 = 1_000_000;

/// One entry in a list of faces: `3`, `1..13` or `4x "red"`.
#[derive(Clone)]
pub struct FaceRun {
    pub first: Datum,
    /// How many consecutive whole numbers it runs through. It is 1 for any other face.
    pub length: u64,
    pub copies: u64,
}

impl FaceRun {
    fn at(&self, offset: u32) -> Datum {
        match self.first.as_whole().and_then(|first| Number::whole(first + i64::from(offset)).ok()) {
            Some(face) => face.into(),
            None => self.first.clone(),
        }
    }

    fn last(&self) -> Datum {
        self.at(self.length as u32 - 1)
    }
}

impl fmt::Display for FaceRun {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.copies != 1 {
            write!(f, "{}x ", self.copies)?;
        }
        match self.length {
            1 => write!(f, "{}", self.first),
            _ => write!(f, "{}..{}", self.first, self.last()),
        }
    }
}

/// Faces in the order written, held as runs so that a billion of them take no room.
#[derive(Clone)]
pub struct Faces {
    /// Each run, with the position on the die at which it starts.
    runs: Arc<[(FaceRun, u32)]>,
    pub count: u32,
    /// The least and greatest of the faces that are numbers.
    pub lowest: Number,
    pub top: Number,
    pub is_numeric: bool,
    pub uniform: Uniform,
    /// The notation for one such die: `d6`, `dF`, `d{1,1,2}`.
    pub name: Arc<str>,
}

impl Faces {
    /// The usual die, numbered from 1.
    pub fn plain(sides: &Datum) -> Result<Self> {
        let Some(length @ 1..) = sides.as_whole() else {
            return Err(OddsFault::FacesNotWhole.into());
        };
        let run = FaceRun { first: 1.into(), length: length as u64, copies: 1 };
        Self::named(vec![run], &format!("d{length}"))
    }

    pub fn fate() -> Result<Self> {
        Self::named(vec![FaceRun { first: Number::ONE.negate().into(), length: 3, copies: 1 }], "dF")
    }

    pub fn listed(runs: Vec<FaceRun>) -> Result<Self> {
        if runs.iter().any(|run| run.length > MAX_FACES.into()) {
            return Err(OddsFault::TooManyFaces.into());
        }
        let written: Vec<_> = runs.iter().map(FaceRun::to_string).collect();
        Self::named(runs, &format!("d{{{}}}", written.join(",")))
    }

    fn named(listed: Vec<FaceRun>, name: &str) -> Result<Self> {
        let mut runs = Vec::with_capacity(listed.len());
        let mut count = 0u32;
        for run in listed.into_iter().filter(|run| run.copies > 0) {
            let size = run.length.saturating_mul(run.copies);
            if size > u64::from(MAX_FACES - count) {
                return Err(OddsFault::TooManyFaces.into());
            }
            runs.push((run, count));
            count += size as u32;
        }
        if count == 0 {
            return Err(OddsFault::FacesNotWhole.into());
        }
        Ok(Self {
            lowest: runs.iter().filter_map(|(run, _)| run.first.as_number()).min().unwrap_or(Number::ZERO),
            top: runs.iter().filter_map(|(run, _)| run.last().as_number()).max().unwrap_or(Number::ZERO),
            is_numeric: runs.iter().all(|(run, _)| run.first.as_number().is_some()),
            runs: runs.into(),
            count,
            uniform: Uniform::new(count),
            name: name.into(),
        })
    }

    pub fn runs(&self) -> impl Iterator<Item = &FaceRun> {
        self.runs.iter().map(|(run, _)| run)
    }

    /// The face at a position, counted from 0.
    #[inline]
    pub fn at(&self, position: u32) -> Datum {
        let (run, start) = &self.runs[self.runs.partition_point(|(_, start)| *start <= position) - 1];
        let offset = position - start;
        run.at(if run.copies == 1 { offset } else { offset % run.length as u32 })
    }

    /// As `at`, for a die known to have whole faces.
    #[inline(always)]
    pub fn whole_at(&self, position: u32) -> i64 {
        match &self.runs[..] {
            [(FaceRun { first, copies: 1, .. }, _)] => first.as_whole().unwrap_or(0) + i64::from(position),
            _ => self.at(position).as_whole().unwrap_or(0),
        }
    }

    /// Each face of each run, with the run's number of copies.
    pub fn with_copies(&self) -> impl Iterator<Item = (Datum, u32)> {
        self.runs().flat_map(|run| (0..run.length as u32).map(|offset| (run.at(offset), run.copies as u32)))
    }

    /// The first and last face, if they are consecutive whole numbers that each stand once.
    pub fn as_range(&self) -> Option<(i64, i64)> {
        match &self.runs[..] {
            [(run @ FaceRun { copies: 1, .. }, _)] => run.first.as_whole().zip(run.last().as_whole()),
            _ => None,
        }
    }

    /// Whether the faces are 1, 2, 3 and so on.
    pub fn is_plain(&self) -> bool {
        self.as_range().is_some_and(|(first, _)| first == 1)
    }

    /// Refuses to draw more cards than a deck of these faces holds.
    pub fn check_draw(&self, cards: u32) -> Result<()> {
        if cards > self.count { Err(OddsFault::DrawsTooMany { cards: self.count }.into()) } else { Ok(()) }
    }

    pub fn is_whole(&self) -> bool {
        self.runs().all(|run| run.first.as_whole().is_some())
    }

    /// Numbered faces enough to stand for all the others in any comparison with one of `thresholds`.
    pub fn representatives(&self, thresholds: &[Number]) -> Vec<Number> {
        let mut faces = vec![];
        for run in self.runs() {
            let Some((first, last)) = run.first.as_number().zip(run.last().as_number()) else { continue };
            faces.extend([first, last]);
            let floors = thresholds.iter().filter_map(|threshold| threshold.floor().as_whole());
            let near = floors.flat_map(|floor| floor - 1..=floor + 2).flat_map(Number::whole);
            faces.extend(near.filter(|face| first < *face && *face < last));
        }
        sort(&mut faces);
        faces.dedup();
        faces
    }
}

/// Checks a number of dice, written or rolled.
pub fn dice_count(count: &Datum) -> Result<u32> {
    match count.as_whole() {
        Some(count) if count > MAX_DICE.into() => Err(OddsFault::TooManyDice.into()),
        Some(count @ 0..) => Ok(count as u32),
        _ => Err(OddsFault::CountNotWhole.into()),
    }
}
