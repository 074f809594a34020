//! What the page needs for a lesson on one roll.

use super::arguments::read;
use super::host::{Progress, clock};
use super::results::{Returns, to_typed};
use crate::message::Input;
use crate::study::lesson::{self, ExpectedHits, LessonQuestion, LessonStudy, LessonTally, ShownRoll};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = studyLesson)]
pub fn study_lesson(text: &str, progress: &Progress) -> Returns<Option<Ts<LessonStudy>>> {
    lesson::study(text, &progress.reporter())?.as_ref().map(to_typed).transpose()
}

#[wasm_bindgen(js_name = expectedHits)]
pub fn expected_hits(chance: f64, rolls: f64) -> Returns<Ts<ExpectedHits>> {
    to_typed(&lesson::expected_hits(chance, rolls))
}

#[wasm_bindgen]
pub struct LessonRun(lesson::Run);

#[wasm_bindgen]
impl LessonRun {
    #[wasm_bindgen(constructor)]
    pub fn new(question: Ts<LessonQuestion>) -> Returns<LessonRun> {
        Ok(Self(lesson::Run::new(read(&question.js_value(), Input::Argument)?)?))
    }

    /// Rolls for about this long, or until `rolls` more are done, and gives the totals so far.
    #[wasm_bindgen(js_name = runWithin)]
    pub fn run_within(&mut self, milliseconds: f64, rolls: f64) -> Returns<Ts<LessonTally>> {
        to_typed(&self.0.run_within(rolls as u64, milliseconds, &clock())?)
    }

    pub fn step(&mut self) -> Returns<Ts<ShownRoll>> {
        to_typed(&self.0.step()?)
    }
}
