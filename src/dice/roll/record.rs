//! The account of a roll: every die, and what became of it.

use super::die::{DieDetails, Fate, RecordedDie};
use crate::odds::numbering::Numbering;
use crate::odds::pool::Sort;
use crate::odds::value::{Datum, Faces, Number};
use crate::sort::sort_by;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

/// Longer lists of faces are seldom alike, and sharing one would copy it at each throw.
const MOST_SHARED_FACES: usize = 2;

/// Dice in the order thrown. Bulk rolls leave it off, and then it does nothing.
#[derive(Default)]
pub struct Record {
    is_on: bool,
    dice: Vec<RecordedDie>,
    /// Indices of `dice`, in the order to show them. Any dice after those follow as thrown.
    order: Vec<usize>,
    rounds: u32,
    /// Each different set of details that a change has led to.
    shared: Numbering<Rc<DieDetails>>,
}

impl Record {
    pub fn on() -> Self {
        Self { is_on: true, ..Self::default() }
    }

    pub fn len(&self) -> usize {
        self.dice.len()
    }

    pub fn reserve(&mut self, dice: usize) {
        if self.is_on {
            self.dice.reserve(dice);
        }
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
            let details = DieDetails::new(faces.name.clone(), shown);
            let shared = self.dice.last().map(|last| &last.details).filter(|last| ***last == details);
            let details = shared.cloned().unwrap_or_else(|| Rc::new(details));
            self.dice.push(RecordedDie { value, details });
        }
        start..self.len()
    }

    /// Changes each of the `dice`. Those that end up alike share their details, so that a million take little room.
    fn change(&mut self, dice: Range<usize>, change: &dyn Fn(&mut RecordedDie)) {
        for die in &mut self.dice[dice] {
            change(die);
            let is_own = Rc::strong_count(&die.details) == 1;
            if is_own && die.details.faces.len() <= MOST_SHARED_FACES {
                let number = self.shared.number(die.details.clone());
                die.details = self.shared.items[number as usize].clone();
            }
        }
    }

    pub fn show_face(&mut self, dice: &Range<usize>, face: Number) {
        self.change(dice.clone(), &|die| die.own_faces().push(face.to_f64()));
    }

    pub fn set_value(&mut self, dice: &Range<usize>, value: Number) {
        self.change(dice.clone(), &|die| {
            if die.value != value.to_f64() {
                die.own_faces();
                die.value = value.to_f64();
            }
        });
    }

    pub fn make_cards_from(&mut self, start: usize) {
        self.change(start..self.len(), &|die| die.own_details().is_card = true);
    }

    /// Makes one round of the dice from `start` on. It takes in the rounds of any loop within it.
    pub fn end_round(&mut self, start: usize) {
        let inner = self.dice[start..].iter().find_map(|die| die.details.round);
        if start < self.len() {
            self.rounds = inner.unwrap_or(self.rounds + 1);
        }
        let round = Some(self.rounds);
        self.change(start..self.len(), &|die| die.own_details().round = round);
    }

    pub fn mark(&mut self, dice: &Range<usize>, fate: Fate) {
        self.change(dice.clone(), &|die| {
            if !die.details.fates.contains(&fate) {
                die.own_details().fates.push(fate);
            }
        });
    }

    pub fn label_from(&mut self, start: usize, label: &Arc<str>) {
        self.change(start..self.len(), &|die| {
            if die.details.label.is_none() {
                die.own_details().label = Some(label.clone());
            }
        });
    }

    pub fn sort_from(&mut self, start: usize, sort: Sort) {
        let sign = if sort == Sort::Ascending { 1.0 } else { -1.0 };
        self.order.extend(self.order.len()..self.dice.len());
        sort_by(&mut self.order[start..], |&a, &b| {
            (sign * self.dice[a].value).total_cmp(&(sign * self.dice[b].value))
        });
    }

    /// The dice as they are to be shown, leaving the record empty.
    pub fn take(&mut self) -> Vec<RecordedDie> {
        self.rounds = 0;
        if self.order.is_empty() {
            return std::mem::take(&mut self.dice);
        }
        self.order.extend(self.order.len()..self.dice.len());
        let mut dice: Vec<_> = self.dice.drain(..).map(Some).collect();
        self.order.drain(..).filter_map(|index| dice[index].take()).collect()
    }
}
