//! A roll's dice cross in columns, since JavaScript builds a million objects far faster than it can be handed them.
//! `lib/packed-roll.ts` builds them.

use crate::Roll;
use crate::dice::{RecordedRoll, Story};
use js_sys::Float64Array;
use rustc_hash::FxHashMap;
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use tsify::Tsify;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedRoll<'a> {
    /// All but its dice.
    roll: &'a Roll,
    /// Each different one, once.
    stories: Vec<&'a Story>,
    /// For each die, the index of its story and then its value.
    #[serde(with = "preserve")]
    #[tsify(type = "Float64Array")]
    pairs: Float64Array,
}

impl<'a> From<&'a RecordedRoll> for PackedRoll<'a> {
    fn from(RecordedRoll { roll, dice }: &'a RecordedRoll) -> Self {
        let mut stories = vec![];
        let mut indices = FxHashMap::default();
        let mut pairs = Vec::with_capacity(2 * dice.len());
        for die in dice {
            let index = *indices.entry(&*die.story).or_insert(stories.len());
            if index == stories.len() {
                stories.push(&*die.story);
            }
            pairs.extend([index as f64, die.value]);
        }
        Self { roll, stories, pairs: Float64Array::from(&pairs[..]) }
    }
}
