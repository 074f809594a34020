//! What a square does, checked against the rest of the file.

use crate::Result;
use crate::board::file::{File, Jump, Square};
use crate::message::BoardFault;

pub enum Effect {
    Go(Target),
    /// Draws from the deck with this index.
    Draw(usize),
}

/// Where a square or card sends the token.
pub enum Target {
    Jail(usize),
    To(usize),
    By(i64),
    /// The squares of a group, in order.
    Next(Vec<usize>),
}

impl Effect {
    /// Checks the whole square. `None` if it does nothing.
    pub fn of(square: &Square, file: &File) -> Result<Option<Self>> {
        check_color(square)?;
        check_property(square)?;
        match (&square.jump, &square.draw) {
            (None, None) => Ok(None),
            (Some(jump), None) => Ok(Some(Self::Go(Target::of(jump, file)?))),
            (None, Some(name)) => Ok(Some(Self::Draw(deck_index(name, file)?))),
            (Some(_), Some(_)) => Err(BoardFault::MoveAndDraw.into()),
        }
    }
}

impl Target {
    pub fn of(jump: &Jump, file: &File) -> Result<Self> {
        let last = file.last_square();
        match *jump {
            Jump::Jail => Ok(Self::Jail(file.jail_square.ok_or(BoardFault::NoJailToSendTo)?)),
            Jump::To(to) if to > last => Err(BoardFault::MoveOffBoard { to, last }.into()),
            Jump::To(square) => Ok(Self::To(square)),
            Jump::By(steps) => Ok(Self::By(steps.into())),
            Jump::Next(ref group) => Ok(Self::Next(group_members(group, file)?)),
        }
    }
}

fn deck_index(name: &str, file: &File) -> Result<usize> {
    let index = file.decks.keys().position(|deck| deck == name);
    index.ok_or_else(|| BoardFault::UnknownDeck { deck: name.into() }.into())
}

fn group_members(group: &str, file: &File) -> Result<Vec<usize>> {
    let is_member = |&square: &usize| file.squares[square].group.as_deref() == Some(group);
    let members: Vec<_> = (0..file.squares.len()).filter(is_member).collect();
    if members.is_empty() {
        return Err(BoardFault::EmptyGroup { group: group.into() }.into());
    }
    Ok(members)
}

fn check_color(square: &Square) -> Result<()> {
    let Some(color) = &square.color else { return Ok(()) };
    match color.strip_prefix('#') {
        Some(digits) if digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()) => Ok(()),
        _ => Err(BoardFault::BadColor.into()),
    }
}

fn check_property(square: &Square) -> Result<()> {
    let rents: &[f64] = match (&square.rent, &square.rent_per_pip) {
        (None, None) => &[],
        (Some(rents), None) | (None, Some(rents)) if !rents.is_empty() => rents,
        _ => return Err(BoardFault::BadRents.into()),
    };
    check_money(rents)?;
    check_money(square.price.as_slice())?;
    check_money(square.house_cost.as_slice())
}

pub fn check_money(amounts: &[f64]) -> Result<()> {
    if amounts.iter().any(|&amount| amount < 0.0) {
        return Err(BoardFault::NegativeMoney.into());
    }
    Ok(())
}
