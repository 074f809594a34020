//! The boards that come with Longrun.

use crate::Result;
use crate::message::BoardFault;

const CLASSIC: &str = include_str!("../../../boards/classic.json");

/// Each name with its file. Options know the first two by name; the page and the command line offer them all.
pub const PRESETS: [(&str, &str); 10] = [
    ("euler84", CLASSIC),
    ("official", CLASSIC),
    ("us", include_str!("../../../boards/united-states.json")),
    ("london", include_str!("../../../boards/london-kings-cross.json")),
    ("marylebone", include_str!("../../../boards/london-marylebone.json")),
    ("italy", include_str!("../../../boards/italy-editrice-giochi.json")),
    ("snakes", include_str!("../../../boards/snakes-and-ladders.json")),
    ("harbour", include_str!("../../../boards/harbour-loop.json")),
    ("goose", include_str!("../../../boards/goose.json")),
    ("colours", include_str!("../../../boards/kite-trail.json")),
];

/// The text of a preset's board file.
pub fn preset_text(name: &str) -> Result<String> {
    let Some((_, text)) = PRESETS.iter().find(|(known, _)| *known == name) else {
        return Err(BoardFault::UnknownPreset { name: name.into() }.into());
    };
    // Project Euler's board is the classic one, but for one rule.
    let rules = if name == "euler84" { r#""rules": {"jailEndsDoubles": false}, "# } else { "" };
    Ok(text.replacen(r#""squares""#, &format!(r#"{rules}"squares""#), 1))
}
