//! The account of a roll: every die, and what became of it.

use super::faces::Faces;
use super::pool::Sort;
use super::scalar::Scalar;
use crate::sort::sort_by;
use serde::Serialize;
use std::ops::Range;
use std::sync::Arc;

/// One die of a roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Die {
    /// The notation for one such die: `d6`, `dF`, `d{1,1,2}`.
    pub die: Arc<str>,
    /// Every face it showed, in order: more than one if it was rerolled or compounded.
    pub faces: Vec<f64>,
    /// What it was worth in the end.
    pub value: f64,
    /// What happened to it, each fate once, in order.
    pub fates: Vec<Fate>,
    /// The nearest label around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Arc<str>>,
}

/// Something that happened to a die.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Fate {
    /// It does not count.
    Dropped,
    /// A face was replaced by another throw.
    Rerolled,
    /// It set off another throw.
    Exploded,
    /// An explosion added it.
    Extra,
    /// It was raised or lowered to a bound.
    Clamped,
    /// A tally counted it.
    Success,
    /// A tally counted it against the pool.
    Failure,
}

/// Dice in the order thrown. Bulk rolls leave it off, and then it does nothing.
#[derive(Default)]
pub struct Record {
    is_on: bool,
    dice: Vec<Die>,
    /// Indices of `dice`, in the order to show them.
    shown: Vec<usize>,
}

impl Record {
    pub fn on() -> Self {
        Self { is_on: true, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.dice.len()
    }

    /// Adds a die, and gives its place.
    #[inline]
    pub fn add(&mut self, faces: &Faces, face: Scalar) -> Range<usize> {
        let start = self.len();
        if self.is_on {
            let value = face.to_f64();
            self.shown.push(start);
            self.dice.push(Die {
                die: faces.name.clone(),
                faces: vec![value],
                value,
                fates: vec![],
                label: None,
            });
        }
        start..self.len()
    }

    pub fn show_face(&mut self, dice: &Range<usize>, face: Scalar) {
        self.dice[dice.clone()].iter_mut().for_each(|die| die.faces.push(face.to_f64()));
    }

    pub fn set_value(&mut self, dice: &Range<usize>, value: Scalar) {
        self.dice[dice.clone()].iter_mut().for_each(|die| die.value = value.to_f64());
    }

    pub fn mark(&mut self, dice: &Range<usize>, fate: Fate) {
        for die in self.dice[dice.clone()].iter_mut().filter(|die| !die.fates.contains(&fate)) {
            die.fates.push(fate);
        }
    }

    pub fn label_from(&mut self, start: usize, label: &Arc<str>) {
        for die in &mut self.dice[start..] {
            die.label.get_or_insert_with(|| label.clone());
        }
    }

    pub fn sort_from(&mut self, start: usize, sort: Sort) {
        let sign = if sort == Sort::Ascending { 1.0 } else { -1.0 };
        sort_by(&mut self.shown[start..], |&a, &b| {
            (sign * self.dice[a].value).total_cmp(&(sign * self.dice[b].value))
        });
    }

    /// The dice as they are to be shown, leaving the record empty.
    pub fn take(&mut self) -> Vec<Die> {
        let mut dice: Vec<_> = self.dice.drain(..).map(Some).collect();
        self.shown.drain(..).filter_map(|index| dice[index].take()).collect()
    }
}
