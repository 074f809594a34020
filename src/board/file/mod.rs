//! Board files and presets, read as far as their shape. `rules` checks what they mean.

mod format;
mod jump;
mod leave_on;
mod preset;
mod rules;
#[cfg(test)]
mod schema;

pub use format::{Card, File, MAX_CARDS, MAX_MISS, NEWEST_FORMAT, Overshoot, Square};
pub use jump::{Jump, MAX_TIMES};
pub use leave_on::LeaveOn;
pub use preset::{PRESETS, preset_text};
pub use rules::{LeaveJail, MAX_DOUBLES, Rules};

use crate::Result;
use crate::json::{self, Json};
use crate::message::{BoardFault, Input};
use format::{MAX_SQUARES, MIN_SQUARES};
use serde::Deserialize;

const MAX_MEGABYTES: usize = 1;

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
        check_size(text)?;
        let without_byte_order_mark = text.trim_start_matches('\u{FEFF}');
        let mut json = serde_json::from_str(without_byte_order_mark).map_err(not_json)?;
        json::make_numbers_whole(&mut json);
        Ok(Self(json))
    }

    pub(crate) fn file(&self) -> Result<File> {
        match &self.0 {
            Json::String(name) if name == "euler84" || name == "official" => {
                Self::from_json(&preset_text(name)?)?.file()
            }
            Json::String(name) => Err(BoardFault::UnknownPreset { name: name.clone() }.into()),
            Json::Object(_) => read_file(&self.0),
            _ => Err(BoardFault::BoardNotAnObject.into()),
        }
    }
}

fn read_file(json: &Json) -> Result<File> {
    // A newer file may hold keys that are unknown here, so its version is the thing to report.
    if let Some(format) = json["format"].as_u64()
        && !(1..=NEWEST_FORMAT.into()).contains(&format)
    {
        return Err(
            BoardFault::UnknownBoardFormat { format: format.to_string(), known: NEWEST_FORMAT }.into()
        );
    }
    if let Some(squares) = json["squares"].as_array() {
        check_square_count(squares.len())?;
    }
    check_size(&json.to_string())?;
    json::read(json, Input::Board)
}

fn check_square_count(squares: usize) -> Result<()> {
    let (least, most) = (MIN_SQUARES, MAX_SQUARES);
    match squares {
        ..MIN_SQUARES => Err(BoardFault::TooFewSquares { squares, least, most }.into()),
        MIN_SQUARES..=MAX_SQUARES => Ok(()),
        _ => Err(BoardFault::TooManySquares { squares, least, most }.into()),
    }
}

fn check_size(text: &str) -> Result<()> {
    if text.len() > MAX_MEGABYTES << 20 {
        return Err(BoardFault::BoardTooLarge { megabytes: MAX_MEGABYTES }.into());
    }
    Ok(())
}

fn not_json(error: serde_json::Error) -> BoardFault {
    BoardFault::BoardNotJson { line: error.line(), column: error.column(), parser_message: error.to_string() }
}
