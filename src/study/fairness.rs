//! What the page says of fairness.

use crate::random::Uniform;
use serde::Serialize;

/// What taking a random word modulo a die's faces would do, if no word were rejected.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Bias {
    words: u64,
    /// The words that every face gets.
    each: u64,
    /// How many faces get one more. It is also how many words the roller rejects.
    spare: u64,
}

pub fn modulo_bias(faces: u32) -> Bias {
    let words = Uniform::new(faces).words();
    Bias { words, each: words / u64::from(faces), spare: words % u64::from(faces) }
}
