//! A roll's dice cross in columns, since JavaScript builds a million objects far faster than it can be handed them.
//! `lib/packed-roll.ts` builds them. The page's history stores the columns as they are, so their keys are fixed.

use super::lists::column;
use crate::dice::{DieDetails, RecordedDie, RecordedRoll, Replay, Stretches};
use crate::odds::numbering::Numbering;
use crate::{Roll, Subtotal};
use serde::Serialize;
use serde_wasm_bindgen::preserve;
use std::iter::repeat_n;
use std::rc::Rc;
use tsify::Tsify;
use wasm_bindgen::JsValue;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PackedRoll<'a> {
    /// All but its dice.
    roll: &'a Roll,
    dice: PackedDice,
    /// For each subtotal, the stretches of `dice` that it adds up.
    #[tsify(type = "[start: number, end: number][][]")]
    subtotal_dice: &'a [Stretches],
}

/// Die `i` is `stories[storyIndices[i]]` with the value `values[i]`.
#[derive(Serialize, Tsify)]
struct PackedDice {
    /// Each different one, once.
    #[serde(rename = "stories")]
    details: Vec<Rc<DieDetails>>,
    #[serde(rename = "storyIndices", with = "preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>")]
    indices: JsValue,
    #[serde(with = "preserve")]
    #[tsify(type = "Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer> | Float64Array<ArrayBuffer>")]
    values: JsValue,
}

impl<'a> From<&'a RecordedRoll> for PackedRoll<'a> {
    fn from(RecordedRoll { roll, dice, subtotal_dice }: &'a RecordedRoll) -> Self {
        Self { roll, dice: PackedDice::new(dice), subtotal_dice }
    }
}

impl PackedDice {
    fn new(dice: &[RecordedDie]) -> Self {
        let mut details = Numbering::default();
        let runs = dice.chunk_by(|a, b| Rc::ptr_eq(&a.details, &b.details));
        let runs: Vec<_> = runs.map(|run| (details.number(run[0].details.clone()), run.len())).collect();
        let indices = runs.iter().flat_map(|&(index, length)| repeat_n(f64::from(index), length));
        Self {
            details: details.items,
            indices: column(dice.len(), indices),
            values: column(dice.len(), dice.iter().map(|die| die.value)),
        }
    }
}

/// What a stored roll's text and dice tell of it.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Replayed {
    is_test: bool,
    /// Whether the text is still accepted, and still means this roll.
    is_current: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    tested: Option<f64>,
    subtotals: Vec<Subtotal>,
    #[tsify(type = "[start: number, end: number][][]")]
    subtotal_dice: Vec<Stretches>,
    breakdown: String,
}

impl From<Replay> for Replayed {
    fn from(Replay { recorded, is_test, is_current }: Replay) -> Self {
        let RecordedRoll { roll: Roll { tested, subtotals, breakdown, .. }, subtotal_dice, .. } = recorded;
        Self { is_test, is_current, tested, subtotals, subtotal_dice, breakdown }
    }
}
