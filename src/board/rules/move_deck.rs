//! A board that moves by cards in place of dice.
//!
//! A roll is then one die with a face for each card, whose "total" is the card's index as the file lists them.
//! So the solver and the simulators need to know nothing of it.

use super::effect::deck_index;
use crate::Result;
use crate::board::file::{Card, File, Jump};
use crate::board::options::BoardOptions;
use crate::message::{BoardFault, Place};

/// The index of the deck that the board moves by, if any. Refuses whatever else then asks for dice.
pub fn checked(options: &BoardOptions, file: &File) -> Result<Option<usize>> {
    let Some(name) = &file.move_by else { return Ok(None) };
    let deck = deck_index(name, file).ok_or_else(|| BoardFault::UnknownMoveDeck { deck: name.clone() })?;
    for (dice, rules, in_options) in [(&file.dice, &file.rules, false), (&options.dice, &options.rules, true)]
    {
        let has_again_on = rules.again_on.as_ref().is_some_and(|totals| !totals.is_empty());
        refuse_any(&[("dice", dice.is_some()), ("againOn", has_again_on)], in_options)?;
    }
    for (index, square) in file.squares.iter().enumerate() {
        let keys = [
            ("throw", matches!(square.jump, Some(Jump::Throw))),
            ("throws", square.throws.as_ref().is_some_and(|throws| !throws.is_empty())),
            ("rentPerPip", square.rent_per_pip.is_some()),
        ];
        refuse_any(&keys, false).map_err(|error| file.error_at(index, error))?;
    }
    for (deck, cards) in &file.decks {
        for (index, card) in cards.iter().enumerate() {
            let keys = [
                ("throw", matches!(card.jump, Some(Jump::Throw))),
                ("rentPerPip", card.rent_per_pip.is_some()),
            ];
            refuse_any(&keys, false)
                .map_err(|error| error.within(Place::Card { deck: deck.clone(), card: index }))?;
        }
    }
    Ok(Some(deck))
}

/// Takes keys that need dice, each with whether it is used.
fn refuse_any(keys: &[(&'static str, bool)], in_options: bool) -> Result<()> {
    match keys.iter().find(|(_, is_used)| *is_used) {
        Some(&(key, _)) => Err(BoardFault::NeedsDice { key, in_options }.into()),
        None => Ok(()),
    }
}

/// The rolls that move to the next of `group`.
pub fn cards_to_next(group: &str, file: &File) -> Vec<i64> {
    let cards = file.move_by.as_ref().and_then(|deck| file.decks.get(deck)).into_iter().flatten();
    let goes_there = |card: &Card| matches!(&card.jump, Some(Jump::Next { next, .. }) if next == group);
    (0..).zip(cards).filter(|(_, card)| goes_there(card)).map(|(index, _)| index).collect()
}
