//! What a square does, checked against the rest of the file.

use super::token::Token;
use crate::Result;
use crate::board::file::{File, Jump, MAX_MISS, MAX_TIMES, Square};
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
    /// By the total just thrown.
    Throw,
    Next {
        /// The squares of the group, in order.
        group: Vec<usize>,
        /// How many of them the token passes first.
        skipped: usize,
        or_end: bool,
    },
}

/// What a square or card does to the turn.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct TurnEffect {
    misses: u8,
    again: bool,
}

impl TurnEffect {
    pub fn new(miss: Option<u32>, again: Option<bool>) -> Result<Self> {
        match miss.unwrap_or(0) {
            misses @ ..=MAX_MISS => Ok(Self { misses: misses as u8, again: again.unwrap_or(false) }),
            misses => Err(BoardFault::TooManyMisses { misses, most: MAX_MISS }.into()),
        }
    }

    pub fn applied_to(self, token: Token) -> Token {
        Token { misses: token.misses.saturating_add(self.misses), again: token.again || self.again, ..token }
    }
}

impl Effect {
    /// Checks the whole square. `None` if it does nothing.
    pub fn of(square: &Square, file: &File) -> Result<Option<Self>> {
        check_color(square)?;
        check_property(square)?;
        match (&square.jump, &square.draw) {
            (None, None) => Ok(None),
            (Some(jump), None) => Ok(Some(Self::Go(Target::of(jump, file)?))),
            (None, Some(name)) => match deck_index(name, file) {
                Some(deck) => Ok(Some(Self::Draw(deck))),
                None => Err(BoardFault::UnknownDeck { deck: name.clone() }.into()),
            },
            (Some(_), Some(_)) => Err(BoardFault::MoveAndDraw.into()),
        }
    }
}

impl Target {
    pub fn of(jump: &Jump, file: &File) -> Result<Self> {
        match *jump {
            Jump::Jail => Ok(Self::Jail(file.jail_square.ok_or(BoardFault::NoJailToSendTo)?)),
            Jump::Throw => Ok(Self::Throw),
            Jump::To(square) => Ok(Self::To(on_board(square, file)?)),
            Jump::By(steps) => Ok(Self::By(steps.into())),
            Jump::Next { ref next, times, or_end } => Ok(Self::Next {
                group: group_members(next, file)?,
                skipped: skipped_members(times.unwrap_or(1))?,
                or_end: or_end.unwrap_or(false),
            }),
        }
    }
}

/// Checks a square that something moves to.
pub fn on_board(to: usize, file: &File) -> Result<usize> {
    let last = file.last_square();
    if to > last {
        return Err(BoardFault::MoveOffBoard { to, last }.into());
    }
    Ok(to)
}

fn skipped_members(times: u32) -> Result<usize> {
    match times {
        1..=MAX_TIMES => Ok(times as usize - 1),
        _ => Err(BoardFault::BadTimes { times, most: MAX_TIMES }.into()),
    }
}

pub fn deck_index(name: &str, file: &File) -> Option<usize> {
    file.decks.keys().position(|deck| deck == name)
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
