//! What the page needs to set a board up, before it is played.

use crate::board::{Choices, Preset, Settings};
use crate::{Board, Rules};

/// The text of a preset's file, and the rules that it has in place of that file's.
pub fn preset(preset: Preset) -> (&'static str, Option<Rules>) {
    (preset.text(), preset.rules())
}

/// The dice and rules in force, even on a board that cannot be played.
pub fn settings(options: Choices, file: Choices, has_jail: bool) -> Settings {
    Settings::resolve(options, file, has_jail)
}

/// The lowest format that has every key of a board, even of one that cannot be played.
pub fn needed_format(board: &Board) -> u32 {
    crate::board::needed_format(&board.0)
}
