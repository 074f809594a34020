//! The odds of one roll.

use super::arguments::{Options, read_counts, read_text, read_typed};
use super::host::{Progress, clock};
use super::results::{Distribution, Returns, to_typed, to_typed_list};
use crate::Value;
use crate::study::fairness::Verdict;
use crate::study::{dice, luck};
use std::cell::Cell;
use tsify::Ts;
use wasm_bindgen::prelude::*;

/// An estimate looks at the clock each time that it has grown by one roll in this many.
const ROLLS_TO_A_LOOK: u32 = 16;

#[wasm_bindgen]
pub fn distribution(text: JsValue, options: JsValue) -> Returns<Ts<Distribution>> {
    let mut options = Options::new(&options)?;
    let is_exact = options.take("exact")?.unwrap_or(false);
    let effort = options.take("effort")?.unwrap_or(1.0);
    options.finish()?;
    let solve =
        if is_exact { crate::exact_distribution_with_effort } else { crate::distribution_with_effort };
    let odds = solve(&read_text(&text)?, effort)?;
    to_typed(&odds.into())
}

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Counts")]
    pub type Counts;
}

#[wasm_bindgen]
pub struct DiceStudy(dice::Study);

#[wasm_bindgen]
impl DiceStudy {
    pub fn exact(text: &str, effort: f64, progress: &Progress) -> Returns<DiceStudy> {
        Ok(Self(dice::Study::exact(text, effort, &progress.reporter())?))
    }

    /// Rolls until it has `rolls` or has taken `milliseconds`.
    pub fn estimate(text: &str, rolls: u32, milliseconds: f64, progress: &Progress) -> Returns<DiceStudy> {
        let (now, report) = (clock(), progress.reporter());
        let (start, next_look) = (now(), Cell::new(1));
        let wants_more = |done: u32| {
            if done < next_look.get() {
                return true;
            }
            next_look.set((done + done.div_ceil(ROLLS_TO_A_LOOK)).min(rolls));
            let share = (f64::from(done) / f64::from(rolls)).max((now() - start) / milliseconds);
            report(share.min(1.0));
            share < 1.0
        };
        Ok(Self(dice::Study::estimate(text, &wants_more)?))
    }

    pub fn view(&self, observed: &Counts) -> Returns<Ts<dice::View>> {
        to_typed(&self.0.view(&read_counts(observed)?))
    }

    pub fn judge(&self, observed: &Counts) -> Returns<Ts<Verdict>> {
        to_typed(&self.0.judge(&read_counts(observed)?))
    }

    pub fn rows(&mut self, first: usize, count: usize) -> Returns<Vec<Ts<dice::Row>>> {
        to_typed_list(&self.0.rows(first, count))
    }

    pub fn luck(&self, value: Ts<Value>) -> Returns<Option<Ts<dice::Row>>> {
        let row = self.0.luck(&read_typed(&value)?);
        row.as_ref().map(to_typed).transpose()
    }
}

#[wasm_bindgen(js_name = sittingLuck)]
pub fn sitting_luck(count: u32, faces: u32, total: f64) -> Returns<Ts<luck::SittingLuck>> {
    to_typed(&luck::sitting_luck(count, faces, total)?)
}

#[wasm_bindgen]
pub fn margin(variance: f64, samples: f64) -> f64 {
    crate::stats::margin(variance, samples)
}
