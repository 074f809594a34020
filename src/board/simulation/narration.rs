//! One roll, told in full.

use crate::Die;
use crate::board::rules::{Cause, Game};
use serde::Serialize;

/// One roll of a simulation, in full.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Move {
    /// The square that the token stood on.
    pub from: usize,
    /// The square that it finished on.
    pub to: usize,
    /// The dice thrown.
    pub dice: Vec<Die>,
    /// What they came to.
    pub total: i64,
    /// Whether they were a double.
    pub double: bool,
    /// On a board that moves by cards, the card drawn, as the file lists them. No dice are then thrown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<usize>,
    /// Whether the token is now a prisoner.
    pub in_jail: bool,
    /// The turns that it must now miss, if any.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub missed: Option<u32>,
    /// Whether its total, a square or a card gave it another roll.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub again: bool,
    /// What happened, in order.
    #[cfg_attr(target_arch = "wasm32", tsify(type = "MoveEvent[]"))]
    pub events: Vec<Event>,
}

/// One thing that happened during a roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Event {
    /// What acted: `dice`, `stop` (which cut the throw short), `doubles`, `waiting` (in jail), `overshoot`,
    /// `held` (for want of a roll to leave on), `special` (a special throw), `square` or `card`.
    /// Only the page meets `missed`, a way for a turn to finish.
    #[cfg_attr(
        target_arch = "wasm32",
        tsify(
            type = r#""dice" | "stop" | "doubles" | "waiting" | "overshoot" | "held" | "special" | "missed" | "square" | "card""#
        )
    )]
    pub cause: &'static str,
    /// The square that it left the token on.
    pub to: usize,
    /// The square that acted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub square: Option<usize>,
    /// The deck drawn from.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub deck: Option<String>,
    /// The card drawn, as the board file lists them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub card: Option<usize>,
}

impl Event {
    pub(crate) fn new(game: &Game, cause: Cause, to: usize) -> Self {
        let plain = |cause| Self { cause, to, square: None, deck: None, card: None };
        match cause {
            Cause::Dice => plain("dice"),
            Cause::Stop => plain("stop"),
            Cause::Doubles => plain("doubles"),
            Cause::Waiting => plain("waiting"),
            Cause::Overshoot => plain("overshoot"),
            Cause::Held => plain("held"),
            Cause::Missed => plain("missed"),
            Cause::Special(square) => Self { square: Some(square), ..plain("special") },
            Cause::Square(square) => Self { square: Some(square), ..plain("square") },
            Cause::Card { deck, card } | Cause::IdleCard { deck, card } => {
                Self { deck: Some(game.decks[deck].name.clone()), card: Some(card), ..plain("card") }
            }
        }
    }
}
