//! What the page needs to set a board up, before it is played.

use crate::Result;
use crate::board::{Choices, NEWEST_FORMAT, PRESETS, Settings, preset_text};

pub fn preset_names() -> Vec<&'static str> {
    PRESETS.iter().map(|&(name, _)| name).collect()
}

/// The text of a preset's file.
pub fn preset(name: &str) -> Result<String> {
    preset_text(name)
}

/// The format that the editor writes.
pub fn newest_format() -> u32 {
    NEWEST_FORMAT
}

/// The dice and rules in force, even on a board that cannot be played.
pub fn settings(options: Choices, file: Choices, has_jail: bool) -> Settings {
    Settings::resolve(options, file, has_jail)
}
