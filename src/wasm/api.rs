//! The package's interface.

use super::convert::{Options, Outcome, clock, give, give_distribution, packed, read, text, to_json};
use crate::{Board, Error};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
pub fn roll(input: JsValue, options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let (input, seed, draws) = (text(&input)?, options.seed()?, options.take::<Vec<u32>>("draws")?);
    options.finish()?;
    let roll = match (seed, draws) {
        (Some(_), Some(_)) => Err(Error::argument("Give either seed or draws, not both.")),
        (None, Some(draws)) => crate::roll_given(&input, &draws),
        (seed, None) => crate::roll(&input, seed.as_deref()),
    }?;
    give(&packed(&roll))
}

#[wasm_bindgen(js_name = rollAll)]
pub fn roll_all(line: JsValue, options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let seed = options.seed()?;
    options.finish()?;
    give(&crate::roll_all(&text(&line)?, seed.as_deref())?.iter().map(packed).collect::<Vec<_>>())
}

#[wasm_bindgen(js_name = rollMany)]
pub fn roll_many(input: JsValue, options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let (times, seed) = (options.require("times")?, options.seed()?);
    options.finish()?;
    give(&crate::roll_many(&text(&input)?, times, seed.as_deref())?)
}

#[wasm_bindgen]
pub fn distribution(input: JsValue, options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let solve =
        if options.take("exact")? == Some(true) { crate::exact_distribution } else { crate::distribution };
    options.finish()?;
    give_distribution(solve(&text(&input)?)?)
}

#[wasm_bindgen]
pub fn fairness(input: JsValue, counts: JsValue) -> Outcome {
    give(&crate::fairness(&text(&input)?, &read::<Vec<_>>(&counts, "the counts")?)?)
}

#[wasm_bindgen]
pub fn duel(a: JsValue, b: JsValue) -> Outcome {
    give(&crate::duel(&read(&a, "the first side")?, &read(&b, "the second side")?)?)
}

#[wasm_bindgen(js_name = parseDuel)]
pub fn parse_duel(input: JsValue) -> Outcome {
    give(&crate::parse_duel(&text(&input)?)?)
}

#[wasm_bindgen(js_name = monopolyOdds)]
pub fn monopoly_odds(sides: JsValue) -> Outcome {
    give(&crate::monopoly_odds(read(&sides, "the number of faces")?)?)
}

#[wasm_bindgen(js_name = boardOdds)]
pub fn board_odds(options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    give(&match options.take("afterRolls")? {
        Some(rolls) => crate::board_odds_after(&options.board()?, rolls),
        None => crate::board_odds(&options.board()?),
    }?)
}

#[wasm_bindgen(js_name = boardIncome)]
pub fn board_income(options: JsValue) -> Outcome {
    give(&crate::board_income(&Options::new(&options)?.board()?)?)
}

#[wasm_bindgen(js_name = raceOdds)]
pub fn race_odds(options: JsValue) -> Outcome {
    give(&crate::race_odds(&Options::new(&options)?.board()?)?)
}

#[wasm_bindgen(js_name = checkBoard)]
pub fn check_board(board: JsValue) -> Outcome {
    give(&crate::check_board(&Board(to_json(&board, "The board")?))?)
}

#[wasm_bindgen(js_name = shufflePiles)]
pub fn shuffle_piles(options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let seed = options.seed()?;
    give(&crate::shuffle_piles(&options.board()?, seed.as_deref())?)
}

#[wasm_bindgen]
pub fn simulate(options: JsValue) -> Outcome {
    let mut options = Options::new(&options)?;
    let (rolls, seed) = (options.require("rolls")?, options.seed()?);
    give(&crate::simulate(&options.board()?, rolls, seed.as_deref())?)
}

#[wasm_bindgen]
pub struct Simulation(crate::Simulation);

#[wasm_bindgen]
impl Simulation {
    #[wasm_bindgen(constructor)]
    pub fn new(options: JsValue) -> Result<Simulation, JsValue> {
        let mut options = Options::new(&options)?;
        let seed = options.seed()?;
        Ok(Self(crate::Simulation::new(&options.board()?, seed.as_deref())?))
    }

    pub fn step(&mut self) -> Outcome {
        give(&self.0.step()?)
    }

    pub fn run(&mut self, rolls: JsValue) -> Outcome {
        give(&self.0.run(read(&rolls, "the number of rolls")?)?)
    }

    /// `runFor`, with a limit on the rolls that only the page uses.
    #[wasm_bindgen(js_name = runWithin)]
    pub fn run_within(&mut self, milliseconds: JsValue, rolls: Option<f64>) -> Outcome {
        let milliseconds: f64 = read(&milliseconds, "the time")?;
        if milliseconds < 0.0 {
            return Err(Error::argument("The time cannot be negative.").into());
        }
        give(&self.0.run_within(rolls.map_or(u64::MAX, |rolls| rolls as u64), milliseconds, &clock())?)
    }
}
