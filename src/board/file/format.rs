//! The board file format. `boards/board.schema.json` is generated from these types and their comments.
//!
//! Fields with an underscore are for the page alone. They are read so that their types are checked.

use super::jump::Jump;
use super::leave_on::LeaveOn;
use super::rules::Rules;
use crate::Error;
use crate::message::{Place, SquareLabel};
use serde::Deserialize;
use std::collections::BTreeMap;

pub const NEWEST_FORMAT: u32 = 3;
pub const MIN_SQUARES: usize = 2;
pub const MAX_SQUARES: usize = 1000;
pub const MAX_CARDS: usize = 10_000;
pub const MAX_MISS: u32 = 100;

/// A board: its squares and decks, and the dice and rules that it is played with.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a board")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(title = "Longrun board"))]
#[cfg_attr(test, schemars(transform = super::schema::forbid_dice_with_move_by))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "BoardFile", hashmap_as_object))]
pub struct File {
    /// Where an editor finds the schema.
    #[serde(rename = "$schema")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    _schema: Option<String>,
    /// The version of the file format.
    #[serde(rename = "format")]
    #[cfg_attr(test, schemars(range(min = 1, max = NEWEST_FORMAT)))]
    _format: u32,
    /// The board's title.
    #[serde(rename = "name")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    _name: Option<String>,
    /// The sign of its money, such as £.
    #[serde(rename = "currency")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    _currency: Option<String>,
    /// Any dice expression with whole values.
    #[cfg_attr(test, schemars(extend("default" = super::schema::defaults().dice)))]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub dice: Option<String>,
    /// The name of a deck, in place of `dice`: each roll is one of its cards.
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub move_by: Option<String>,
    /// The square that holds prisoners, counting from 0.
    #[cfg_attr(test, schemars(range(max = MAX_SQUARES - 1)))]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub jail_square: Option<usize>,
    /// The rules that differ from the usual ones.
    #[serde(default)]
    pub rules: Rules,
    /// Makes a track that ends on the last square, instead of a loop.
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "RaceRules"))]
    pub race: Option<Race>,
    /// The squares in order. The token starts on the first.
    #[cfg_attr(test, schemars(length(min = MIN_SQUARES, max = MAX_SQUARES)))]
    pub squares: Vec<Square>,
    /// The cards of each deck, by its name.
    #[serde(default)]
    #[cfg_attr(test, schemars(transform = super::schema::forbid_empty_decks))]
    pub decks: BTreeMap<String, Vec<Card>>,
}

/// How a race ends.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "an object with overshoot")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "RaceRules"))]
pub struct Race {
    pub overshoot: Overshoot,
}

/// What a move past the last square does.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub enum Overshoot {
    /// The token stays where it is.
    Stay,
    /// The token counts back from the end.
    Bounce,
    /// The token finishes.
    Win,
}

/// A square. It may have `move` or `draw`, and `rent` or `rentPerPip`.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a square, such as {}")]
#[cfg_attr(test, derive(schemars::JsonSchema), schemars(transform = super::schema::forbid_rival_keys))]
#[cfg_attr(target_arch = "wasm32", tsify(hashmap_as_object))]
pub struct Square {
    /// What it is called.
    pub name: Option<String>,
    /// A short label.
    #[serde(rename = "code")]
    _code: Option<String>,
    /// The name in other editions.
    #[serde(rename = "names")]
    _names: Option<BTreeMap<String, String>>,
    /// arrow, bars, bolt, bridge, chest, coin, dice, drop, flag, garden, goose, inn, lock, maze, question, skull,
    /// train or well. Others are not drawn.
    #[serde(rename = "icon")]
    _icon: Option<String>,
    /// Written like #1f77b4.
    #[cfg_attr(test, schemars(pattern("^#[0-9a-fA-F]{6}$")))]
    pub color: Option<String>,
    /// The name of its group, for rents and for moves to the `next` of a group.
    pub group: Option<String>,
    /// Where it sends a token that lands on it.
    #[serde(rename = "move")]
    pub jump: Option<Jump>,
    /// The name of a deck.
    pub draw: Option<String>,
    /// Ends the turn, and this many turns are missed.
    #[cfg_attr(test, schemars(range(max = MAX_MISS)))]
    pub miss: Option<u32>,
    /// The turn goes on with another roll.
    pub again: Option<bool>,
    /// A throw that would carry the token forwards past it ends here.
    pub stop: Option<bool>,
    /// Only these totals move the token off; with `moveBy`, only cards to the `next` of these groups.
    #[cfg_attr(test, schemars(length(min = 1)))]
    #[cfg_attr(target_arch = "wasm32", tsify(type = "(number | string)[]"))]
    pub leave_on: Option<Vec<LeaveOn>>,
    /// Throws from here that go straight to a square.
    pub throws: Option<Vec<SpecialThrow>>,
    /// What the property costs.
    #[cfg_attr(test, schemars(range(min = 0)))]
    pub price: Option<f64>,
    /// What each building costs.
    #[cfg_attr(test, schemars(range(min = 0)))]
    pub house_cost: Option<f64>,
    /// With houseCost: bare, then with each building. Without: by how many of the group are owned.
    #[cfg_attr(test, schemars(length(min = 1), inner(range(min = 0))))]
    pub rent: Option<Vec<f64>>,
    /// Times the throw, by how many of the group are owned.
    #[cfg_attr(test, schemars(length(min = 1), inner(range(min = 0))))]
    pub rent_per_pip: Option<Vec<f64>>,
}

/// Faces that send the token straight to a square, which takes effect.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "an object with faces and to")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct SpecialThrow {
    /// One for each die, in any order.
    #[cfg_attr(test, schemars(length(min = 1)))]
    pub faces: Vec<i32>,
    /// The square, counting from 0.
    #[cfg_attr(test, schemars(range(max = MAX_SQUARES - 1)))]
    pub to: usize,
}

/// A card. Without a `move`, it leaves the token where it is.
#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a card, such as {}")]
#[cfg_attr(test, derive(schemars::JsonSchema))]
pub struct Card {
    /// What it says.
    #[serde(rename = "text")]
    _text: Option<String>,
    /// How many of it the deck holds.
    #[cfg_attr(test, schemars(range(min = 1, max = MAX_CARDS), extend("default" = 1)))]
    pub copies: Option<u32>,
    /// Where it sends the token.
    #[serde(rename = "move")]
    pub jump: Option<Jump>,
    /// Ends the turn, and this many turns are missed.
    #[cfg_attr(test, schemars(range(max = MAX_MISS)))]
    pub miss: Option<u32>,
    /// The turn goes on with another roll.
    pub again: Option<bool>,
    /// Multiplies the rent where the card sends the token.
    #[cfg_attr(test, schemars(range(min = 0)))]
    pub rent_times: Option<f64>,
    /// The rent there is this times a fresh throw.
    #[cfg_attr(test, schemars(range(min = 0)))]
    pub rent_per_pip: Option<f64>,
}

impl File {
    pub fn last_square(&self) -> usize {
        self.squares.len() - 1
    }

    pub fn label(&self, square: usize) -> SquareLabel {
        SquareLabel { index: square, name: self.squares[square].name.clone() }
    }

    /// The error of a fault that lies in `square`.
    pub fn error_at(&self, square: usize, fault: impl Into<Error>) -> Error {
        fault.into().within(Place::Square { square: self.label(square) }).on_square(square)
    }
}
