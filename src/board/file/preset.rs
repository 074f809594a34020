//! The boards that come with Longrun.

use super::rules::Rules;
use serde::Deserialize;

/// A ready-made board. The libraries know the first two by name; the page offers them all.
#[derive(Clone, Copy, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    Euler84,
    Official,
    Snakes,
    Harbour,
    Goose,
}

impl Preset {
    /// The text of its board file.
    pub fn text(self) -> &'static str {
        match self {
            Self::Euler84 | Self::Official => include_str!("../../../boards/classic.json"),
            Self::Snakes => include_str!("../../../boards/snakes-and-ladders.json"),
            Self::Harbour => include_str!("../../../boards/harbour-loop.json"),
            Self::Goose => include_str!("../../../boards/goose.json"),
        }
    }

    /// The rules that it has in place of its file's.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Euler84 => Some(Rules { jail_ends_doubles: Some(false), ..Rules::default() }),
            Self::Official | Self::Snakes | Self::Harbour | Self::Goose => None,
        }
    }
}
