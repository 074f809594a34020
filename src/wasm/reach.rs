//! The odds from where a token stands.

use super::arguments::{Options, read};
use super::host::clock;
use super::results::{Returns, to_typed};
use crate::message::{BoardFault, Input};
use crate::study::reach::{self, ReachFrame, ReachStudy};
use crate::study::trials::{ReachTally, Trials};
use crate::{BoardReach, BoardWait, Per, ReachQuestion, Result, WaitQuestion};
use tsify::Ts;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(js_name = boardReach)]
pub fn board_reach(options: JsValue) -> Returns<Ts<BoardReach>> {
    let mut options = Options::new(&options)?;
    let question = take_reach_question(&mut options)?;
    to_typed(&crate::board_reach(&options.into_board_options()?, &question)?)
}

#[wasm_bindgen(js_name = boardWait)]
pub fn board_wait(options: JsValue) -> Returns<Ts<BoardWait>> {
    let mut options = Options::new(&options)?;
    let question = take_wait_question(&mut options)?;
    to_typed(&crate::board_wait(&options.into_board_options()?, &question)?)
}

fn take_wait_question(options: &mut Options) -> Result<WaitQuestion> {
    let from = options.take("from")?;
    let in_jail = options.take("inJail")?.unwrap_or(false);
    Ok(WaitQuestion { from, in_jail, targets: options.require("targets")? })
}

fn take_reach_question(options: &mut Options) -> Result<ReachQuestion> {
    let WaitQuestion { from, in_jail, targets } = take_wait_question(options)?;
    let (horizon, per) = match (options.take("rolls")?, options.take("turns")?) {
        (Some(rolls), None) => (rolls, Per::Roll),
        (None, Some(turns)) => (turns, Per::Turn),
        _ => return Err(BoardFault::RollsOrTurns.into()),
    };
    Ok(ReachQuestion { from, in_jail, targets, horizon, per })
}

#[wasm_bindgen(js_name = studyReach)]
pub fn study_reach(
    #[wasm_bindgen(unchecked_param_type = "ReachQuestion")] options: JsValue,
) -> Returns<Ts<ReachStudy>> {
    let mut options = Options::new(&options)?;
    let question = take_reach_question(&mut options)?;
    to_typed(&reach::study(&options.into_board_options()?, &question)?)
}

#[wasm_bindgen]
pub struct ReachRun(Trials);

#[wasm_bindgen]
impl ReachRun {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "ReachQuestion & WithSeed")] options: JsValue,
    ) -> Returns<ReachRun> {
        let mut options = Options::new(&options)?;
        let seed = options.take_seed()?;
        let question = take_reach_question(&mut options)?;
        Ok(Self(reach::trials(&options.into_board_options()?, &question, seed.as_deref())?))
    }

    /// Plays for about this long, or until `trials` more are done, and gives the totals so far.
    #[wasm_bindgen(js_name = runWithin)]
    pub fn run_within(&mut self, milliseconds: f64, trials: f64) -> Returns<Ts<ReachTally>> {
        to_typed(self.0.run_within(trials as u64, milliseconds, &clock())?)
    }
}

#[wasm_bindgen(js_name = reachFrame)]
pub fn reach_frame(
    #[wasm_bindgen(unchecked_param_type = "ReachTally")] tally: JsValue,
) -> Returns<Ts<ReachFrame>> {
    to_typed(&reach::frame(&read(&tally, Input::Argument)?))
}
