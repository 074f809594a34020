//! The board file format. `boards/board.schema.json` describes the same thing.

use super::options::Rules;
use crate::json::{self, Json};
use crate::message::Input;
use crate::{Code, Error, Result};
use serde::Deserialize;
use std::collections::BTreeMap;

const FORMAT: u64 = 1;
const MAX_BYTES: usize = 1 << 20;
const MAX_SQUARES: usize = 1000;
const CLASSIC: &str = include_str!("../../boards/classic.json");

/// A preset or a board file. It is checked when it is used.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(transparent)]
#[cfg_attr(target_arch = "wasm32", tsify(type = r#""euler84" | "official" | BoardFile"#))]
pub struct Board(pub(crate) Json);

impl Default for Board {
    fn default() -> Self {
        Self::euler84()
    }
}

impl Board {
    /// The classic board under the rules of Project Euler problem 84.
    pub fn euler84() -> Self {
        Self("euler84".into())
    }

    /// The classic board where being jailed always ends a run of doubles.
    pub fn official() -> Self {
        Self("official".into())
    }

    /// Reads the text of a board file. A syntax error gives its line and column.
    pub fn from_json(text: &str) -> Result<Self> {
        if text.len() > MAX_BYTES {
            return Err(too_large());
        }
        let json = serde_json::from_str(text.trim_start_matches('\u{FEFF}'));
        json.map(|json| Self(json::with_whole_numbers(json)))
            .map_err(|error| fault(format!("This is not valid JSON: {error}.")))
    }

    pub(crate) fn file(&self) -> Result<File> {
        match self.0.as_str() {
            Some("official") => Self::from_json(CLASSIC)?.file(),
            Some("euler84") => {
                let mut file = Self::official().file()?;
                file.rules.jail_ends_doubles = Some(false);
                Ok(file)
            }
            Some(other) => Err(Error::argument(format!(
                "Unknown board “{other}”. The presets are euler84 and official."
            ))),
            None if !self.0.is_object() => {
                Err(fault("A board file is a JSON object with a format and squares."))
            }
            None => self.custom_file(),
        }
    }

    fn custom_file(&self) -> Result<File> {
        // A newer file may hold keys that are unknown here, so its version is the thing to report.
        if let Some(format) = self.0["format"].as_u64().filter(|&format| format != FORMAT) {
            return Err(fault(format!(
                "This board has format {format}, and this version of Longrun reads format {FORMAT}."
            )));
        }
        if let Some(squares) =
            self.0["squares"].as_array().filter(|all| !(2..=MAX_SQUARES).contains(&all.len()))
        {
            let code = if squares.len() < 2 { Code::Board } else { Code::Limit };
            return Err(Error::new(
                code,
                format!("A board has 2 to 1,000 squares, and this has {}.", squares.len()),
            ));
        }
        if self.0.to_string().len() > MAX_BYTES {
            return Err(too_large());
        }
        json::read(&self.0, Input::Board)
    }
}

pub fn fault(message: impl Into<String>) -> Error {
    Error::new(Code::Board, message)
}

fn too_large() -> Error {
    Error::new(Code::Limit, "A board file is at most 1 MB.")
}

// Keys with an underscore are for the page alone. They are read so that their types are checked.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, rename_all = "camelCase", expecting = "a board")]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "BoardFile", hashmap_as_object))]
pub struct File {
    #[serde(rename = "$schema")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    _schema: Option<String>,
    #[serde(rename = "format")]
    _format: u32,
    #[serde(rename = "name")]
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    _name: Option<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub dice: Option<String>,
    #[cfg_attr(target_arch = "wasm32", tsify(optional))]
    pub jail_square: Option<usize>,
    #[serde(default)]
    pub rules: Rules,
    #[cfg_attr(target_arch = "wasm32", tsify(optional, type = "RaceRules"))]
    pub race: Option<Race>,
    pub squares: Vec<Square>,
    #[serde(default)]
    pub decks: BTreeMap<String, Vec<Card>>,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(deny_unknown_fields, expecting = "an object with overshoot")]
#[cfg_attr(target_arch = "wasm32", tsify(rename = "RaceRules"))]
pub struct Race {
    pub overshoot: Overshoot,
}

#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Overshoot {
    Stay,
    Bounce,
    Win,
}

#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a square, such as {}")]
#[cfg_attr(target_arch = "wasm32", tsify(hashmap_as_object))]
pub struct Square {
    pub name: Option<String>,
    #[serde(rename = "code")]
    _code: Option<String>,
    #[serde(rename = "names")]
    _names: Option<BTreeMap<String, String>>,
    #[serde(rename = "icon")]
    _icon: Option<String>,
    pub color: Option<String>,
    pub group: Option<String>,
    #[serde(rename = "move")]
    pub jump: Option<Jump>,
    pub draw: Option<String>,
    pub price: Option<f64>,
    pub house_cost: Option<f64>,
    pub rent: Option<Vec<f64>>,
    pub rent_per_pip: Option<Vec<f64>>,
}

#[derive(Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(default, deny_unknown_fields, rename_all = "camelCase", expecting = "a card, such as {}")]
pub struct Card {
    #[serde(rename = "text")]
    _text: Option<String>,
    pub copies: Option<u32>,
    #[serde(rename = "move")]
    pub jump: Option<Jump>,
    pub rent_times: Option<f64>,
    pub rent_per_pip: Option<f64>,
}

/// What a file calls a `move`.
#[derive(Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Jump {
    Jail,
    To(usize),
    By(i32),
    Next(String),
}

impl File {
    /// How a message refers to a square.
    pub fn call(&self, square: usize) -> String {
        match &self.squares[square].name {
            Some(name) => format!("Square {square} ({name})"),
            None => format!("Square {square}"),
        }
    }
}
