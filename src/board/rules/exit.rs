//! Squares that have their own say in how a token leaves them.

use super::effect::on_board;
use super::move_deck::cards_to_next;
use crate::Result;
use crate::board::file::{File, LeaveOn, Square};
use crate::message::BoardFault;
use crate::sort::sort;

const MAX_SPECIAL_THROWS: usize = 100;
/// Counting the ways to throw some faces takes time exponential in their number.
const MAX_SPECIAL_FACES: usize = 10;

/// The faces of a special throw, in ascending order.
pub type Faces = Vec<i64>;

pub struct Exit {
    /// The only totals that move the token off, in ascending order. Where there are none, all do.
    pub totals: Vec<i64>,
    /// Each special throw, as an index into the board's list of them, and its square.
    pub shortcuts: Vec<(usize, usize)>,
}

impl Exit {
    /// Adds the square's special throws to `specials`, the different ones of the whole board.
    pub fn of(square: &Square, file: &File, specials: &mut Vec<Faces>) -> Result<Self> {
        if square.leave_on.as_ref().is_some_and(Vec::is_empty) {
            return Err(BoardFault::NoTotalToLeaveOn.into());
        }
        let mut totals = vec![];
        for leave_on in square.leave_on.iter().flatten() {
            totals.extend(totals_of(leave_on, file)?);
        }
        sort(&mut totals);
        totals.dedup();
        let mut exit = Self { totals, shortcuts: vec![] };
        for throw in square.throws.iter().flatten() {
            let special = index_among(specials, ascending(&throw.faces))?;
            if exit.shortcut(special).is_some() {
                return Err(BoardFault::RepeatedFaces { faces: specials[special].clone() }.into());
            }
            exit.shortcuts.push((special, on_board(throw.to, file)?));
        }
        Ok(exit)
    }

    /// Whether it treats every throw as any square does.
    pub fn is_plain(&self) -> bool {
        self.totals.is_empty() && self.shortcuts.is_empty()
    }

    pub fn holds_on(&self, total: i64) -> bool {
        !self.totals.is_empty() && self.totals.binary_search(&total).is_err()
    }

    /// Where a special throw goes from here.
    pub fn shortcut(&self, special: usize) -> Option<usize> {
        self.shortcuts.iter().find(|&&(own, _)| own == special).map(|&(_, to)| to)
    }
}

fn totals_of(leave_on: &LeaveOn, file: &File) -> Result<Vec<i64>> {
    match *leave_on {
        LeaveOn::Total(total) if file.move_by.is_some() => Err(BoardFault::TotalWithoutDice { total }.into()),
        LeaveOn::Total(total) => Ok(vec![total]),
        LeaveOn::Group(ref group) => match cards_to_next(group, file) {
            cards if cards.is_empty() => Err(BoardFault::ImpossibleGroup { group: group.clone() }.into()),
            cards => Ok(cards),
        },
    }
}

fn ascending(numbers: &[i32]) -> Vec<i64> {
    let mut numbers: Vec<_> = numbers.iter().copied().map(i64::from).collect();
    sort(&mut numbers);
    numbers
}

fn index_among(specials: &mut Vec<Faces>, faces: Faces) -> Result<usize> {
    if let Some(index) = specials.iter().position(|known| *known == faces) {
        return Ok(index);
    }
    if specials.len() == MAX_SPECIAL_THROWS || faces.len() > MAX_SPECIAL_FACES {
        let (most, most_faces) = (MAX_SPECIAL_THROWS, MAX_SPECIAL_FACES);
        return Err(BoardFault::TooManySpecialThrows { most, most_faces }.into());
    }
    specials.push(faces);
    Ok(specials.len() - 1)
}
