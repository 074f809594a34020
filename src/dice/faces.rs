//! The faces of one die, and how many dice may be thrown.

use super::scalar::Scalar;
use crate::random::Uniform;
use crate::sort::sort;
use crate::{Code, Error, Result};
use std::sync::Arc;

pub const MAX_FACES: u32 = 1_000_000_000;
pub const MAX_DICE: u32 = 1_000_000;

/// Faces in the order written, held as runs so that a billion of them take no room.
#[derive(Clone)]
pub struct Faces {
    /// Each run's first face, and that face's position on the die.
    runs: Arc<[(Scalar, u32)]>,
    pub count: u32,
    pub lowest: Scalar,
    pub top: Scalar,
    pub uniform: Uniform,
    /// The notation for one such die: `d6`, `dF`, `d{1,1,2}`.
    pub name: Arc<str>,
}

impl Faces {
    /// The usual die, numbered from 1.
    pub fn plain(sides: Scalar) -> Result<Self> {
        match sides.as_whole() {
            Some(1..) => Self::listed(&[(Scalar::ONE, sides)], &format!("d{sides}")),
            _ => Err(Error::new(Code::NoValue, "A die needs a whole number of faces, at least 1.")),
        }
    }

    /// A die from one or more ascending ranges, each given by its first and last face.
    pub fn listed(ranges: &[(Scalar, Scalar)], name: &str) -> Result<Self> {
        let (mut lowest, mut top) = ranges[0];
        let (mut runs, mut count) = (vec![], 0);
        for &(first, last) in ranges {
            let length = last.to_f64() - first.to_f64() + 1.0;
            if f64::from(count) + length > f64::from(MAX_FACES) {
                return Err(Error::new(Code::Limit, "A die has at most 1,000,000,000 faces."));
            }
            runs.push((first, count));
            count += length as u32;
            (lowest, top) = (lowest.min(first), top.max(last));
        }
        Ok(Self { runs: runs.into(), count, lowest, top, uniform: Uniform::new(count), name: name.into() })
    }

    /// The face at a position, counted from 0.
    #[inline]
    pub fn at(&self, position: u32) -> Scalar {
        let (first, start) = self.runs[self.runs.partition_point(|run| run.1 <= position) - 1];
        first.add((position - start).into()).expect("a run's last face is within the limit")
    }

    /// As `at`, for a die known to have whole faces.
    #[inline(always)]
    pub fn whole_at(&self, position: u32) -> i64 {
        match self.runs[..] {
            [(first, _)] => first.as_whole().unwrap_or(0) + i64::from(position),
            _ => self.at(position).as_whole().unwrap_or(0),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Scalar> {
        (0..self.count).map(|position| self.at(position))
    }

    /// Whether the faces are 1, 2, 3 and so on.
    pub fn is_plain(&self) -> bool {
        *self.runs == [(Scalar::ONE, 0)]
    }

    /// Faces enough to stand for all the others in any comparison with one of `thresholds`.
    pub fn representatives(&self, thresholds: &[Scalar]) -> Vec<Scalar> {
        let ends = self.runs.iter().skip(1).map(|run| run.1).chain([self.count]);
        let mut positions = vec![];
        for (&(first, start), end) in self.runs.iter().zip(ends) {
            positions.extend([start, end - 1]);
            for threshold in thresholds.iter().filter(|_| end - start > 2) {
                let near = f64::from(start) + (threshold.to_f64() - first.to_f64()).floor();
                let within = [near - 1.0, near, near + 1.0, near + 2.0].map(|position| position as u32);
                positions.extend(within.into_iter().filter(|position| (start..end).contains(position)));
            }
        }
        sort(&mut positions);
        positions.dedup();
        positions.into_iter().map(|position| self.at(position)).collect()
    }
}

/// Checks a number of dice, written or rolled.
pub fn dice_count(count: Scalar) -> Result<u32> {
    match count.as_whole() {
        Some(count) if count > MAX_DICE.into() => Err(too_many_dice()),
        Some(count @ 0..) => Ok(count as u32),
        _ => Err(Error::new(Code::NoValue, "The number of dice must be a whole number, 0 or more.")),
    }
}

pub fn too_many_dice() -> Error {
    Error::new(Code::Limit, "A roll has at most 1,000,000 dice, rerolls and explosions included.")
}
