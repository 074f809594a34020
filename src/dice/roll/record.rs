//! The account of a roll: every die, and what became of it.

use crate::dice::pool::Sort;
use crate::dice::value::{Datum, Faces, Number};
use crate::sort::sort_by;
use serde::Serialize;
use std::ops::Range;
use std::sync::Arc;

/// One die of a roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Die {
    /// The notation for one such die: `d6`, `dF`, `d{1,1,2}`.
    pub die: Arc<str>,
    /// Every face it showed, in order: more than one if it was rerolled or compounded.
    /// For a die with texts or tuples, the face's position, from 1.
    pub faces: Vec<f64>,
    /// What it was worth in the end.
    pub value: f64,
    /// What happened to it, each fate once, in order.
    pub fates: Vec<Fate>,
    /// The nearest label around it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub label: Option<Arc<str>>,
    /// For a die with texts or tuples, what it showed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown: Option<Arc<str>>,
    /// The round of a loop in which it was thrown. Rounds that throw dice are numbered from 1, through the whole roll.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub round: Option<u32>,
    /// Whether it was drawn without replacement, rather than thrown.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_card: bool,
}

impl Die {
    pub(crate) fn text_bytes(&self) -> usize {
        [Some(&self.die), self.label.as_ref(), self.shown.as_ref()]
            .into_iter()
            .flatten()
            .map(|text| text.len())
            .sum()
    }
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
    order: Vec<usize>,
    rounds: u32,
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
    pub fn add(&mut self, faces: &Faces, position: u32, face: &Datum) -> Range<usize> {
        let start = self.len();
        if self.is_on {
            let (value, shown) = match face {
                Datum::Number(number) if faces.is_numeric => (number.to_f64(), None),
                Datum::Text(text) => (f64::from(position + 1), Some(text.clone())),
                _ => (f64::from(position + 1), Some(face.to_string().into())),
            };
            let die = faces.name.clone();
            self.order.push(start);
            self.dice.push(Die {
                die,
                faces: vec![value],
                value,
                fates: vec![],
                label: None,
                shown,
                round: None,
                is_card: false,
            });
        }
        start..self.len()
    }

    pub fn show_face(&mut self, dice: &Range<usize>, face: Number) {
        for die in &mut self.dice[dice.clone()] {
            die.faces.push(face.to_f64());
        }
    }

    pub fn set_value(&mut self, dice: &Range<usize>, value: Number) {
        for die in &mut self.dice[dice.clone()] {
            die.value = value.to_f64();
        }
    }

    pub fn make_cards_from(&mut self, start: usize) {
        for die in &mut self.dice[start..] {
            die.is_card = true;
        }
    }

    /// Makes one round of the dice from `start` on. It takes in the rounds of any loop within it.
    pub fn end_round(&mut self, start: usize) {
        let inner = self.dice[start..].iter().find_map(|die| die.round);
        if start < self.len() {
            self.rounds = inner.unwrap_or(self.rounds + 1);
        }
        for die in &mut self.dice[start..] {
            die.round = Some(self.rounds);
        }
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
        sort_by(&mut self.order[start..], |&a, &b| {
            (sign * self.dice[a].value).total_cmp(&(sign * self.dice[b].value))
        });
    }

    /// The dice as they are to be shown, leaving the record empty.
    pub fn take(&mut self) -> Vec<Die> {
        self.rounds = 0;
        if self.order.is_sorted() {
            self.order.clear();
            return std::mem::take(&mut self.dice);
        }
        let mut dice: Vec<_> = self.dice.drain(..).map(Some).collect();
        self.order.drain(..).filter_map(|index| dice[index].take()).collect()
    }
}
