//! Which format a file needs. This reads plain JSON, so that it can tell for a board with mistakes too.

use super::format::File;
use crate::json::Json;
use crate::message::{BoardFault, Place};
use crate::{Error, Result};

/// What has a key of format 2.
enum Holder<'a> {
    Rules,
    Square(usize),
    Card(&'a str, usize),
}

/// The lowest format that has every key that `board` uses.
pub fn needed_format(board: &Json) -> u32 {
    if first_format_2_key(board).is_some() { 2 } else { 1 }
}

/// Refuses a file that uses more than its `format` has, since an older Longrun would not know why it fails.
pub fn check_keys_fit_format(board: &Json, file: &File) -> Result<()> {
    let Some((holder, key)) = first_format_2_key(board).filter(|_| file.format < 2) else { return Ok(()) };
    let error = Error::from(BoardFault::NeedsFormat { key, format: 2 });
    Err(match holder {
        Holder::Rules => error,
        Holder::Square(square) => file.error_at(square, error),
        Holder::Card(deck, card) => error.within(Place::Card { deck: deck.into(), card }),
    })
}

fn first_format_2_key(board: &Json) -> Option<(Holder<'_>, &'static str)> {
    if let Some(key) = first_present(&board["rules"], &["doublesRollAgain"]) {
        return Some((Holder::Rules, key));
    }
    if let Some((square, key)) = first_in_list(&board["squares"]) {
        return Some((Holder::Square(square), key));
    }
    let mut decks = board["decks"].as_object()?.iter();
    decks.find_map(|(deck, cards)| first_in_list(cards).map(|(card, key)| (Holder::Card(deck, card), key)))
}

/// The first of some squares or cards to use format 2, and its key.
fn first_in_list(items: &Json) -> Option<(usize, &'static str)> {
    let key_of = |item: &Json| {
        first_present(item, &["miss", "again", "leaveOn", "throws"])
            .or(first_present(&item["move"], &["times", "orEnd"]))
            .or((item["move"] == "throw").then_some("throw"))
    };
    items.as_array()?.iter().enumerate().find_map(|(index, item)| Some((index, key_of(item)?)))
}

fn first_present(object: &Json, keys: &[&'static str]) -> Option<&'static str> {
    keys.iter().copied().find(|&key| !object[key].is_null())
}
