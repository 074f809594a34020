//! Rolling text: once, a line at a time, or in bulk.

mod bulk;
mod cases;
mod die;
mod modifiers;
mod picker;
mod pools;
mod record;
mod roller;
mod scope;

pub use bulk::{Batch, roll_many};
pub use cases::Cases;
#[cfg(target_arch = "wasm32")]
pub use die::Story;
pub use die::{Die, Fate};
pub use record::Record;
pub use roller::{MAX_ROUNDS, Roller};
pub use scope::Scope;

use super::check::{compile, compile_line};
use super::ending::check_ends;
use super::program::Program;
use super::reading::reading;
use crate::Result;
use crate::dice::Value;
use crate::message::{DiceFault, English};
use crate::random::Source;
use die::RecordedDie;
use picker::Given;
use serde::Serialize;

const MAX_RECORD_BYTES: u64 = 64 << 20;

/// The result of one roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Roll {
    /// What it came to. A tuple is a text such as `(1, -2)`.
    pub value: Value,
    /// For a tuple, its parts as numbers.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub parts: Option<Vec<f64>>,
    /// Every die thrown, dropped ones too.
    pub dice: Vec<Die>,
    /// What the text was taken to mean, in plain words.
    pub reading: String,
    /// Where other rollers would read the text differently.
    pub notes: Vec<String>,
    /// The whole text, rewritten for each other thing that its writer may have meant.
    pub alternatives: Vec<String>,
}

/// A roll whose dice are still in the compact form of the record, and not yet in `roll`.
pub struct RecordedRoll {
    pub roll: Roll,
    pub dice: Vec<RecordedDie>,
}

impl RecordedRoll {
    fn into_roll(self) -> Roll {
        Roll { dice: self.dice.into_iter().map(Die::from).collect(), ..self.roll }
    }
}

/// Rolls `text` once. With a `seed` the result is repeatable, on every platform.
///
/// ```
/// let roll = longrun::roll("4d6dl1+2", Some("demo"))?;
/// assert_eq!(roll.reading, "roll four d6, drop the lowest, add 2");
/// assert_eq!(roll.dice.len(), 4);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll(text: &str, seed: Option<&str>) -> Result<Roll> {
    record(text, seed).map(RecordedRoll::into_roll)
}

pub fn record(text: &str, seed: Option<&str>) -> Result<RecordedRoll> {
    let program = compile(text)?;
    check_ends(std::slice::from_ref(&program))?;
    Source::lend(seed, |source| recorded(&program, &mut Roller::new(source, Record::on())))
}

/// Scores dice that were already thrown. Each draw is the position of a face, from 1.
///
/// ```
/// assert_eq!(longrun::roll_given("2d20kh1+5", &[18, 9])?.value, longrun::Value::Number(23.0));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_given(text: &str, draws: &[u32]) -> Result<Roll> {
    record_given(text, draws).map(RecordedRoll::into_roll)
}

pub fn record_given(text: &str, draws: &[u32]) -> Result<RecordedRoll> {
    let mut given = Given { draws, used: 0 };
    let roll = recorded(&compile(text)?, &mut Roller::new(&mut given, Record::on()))?;
    if given.used < draws.len() {
        return Err(DiceFault::DrawsLeftOver { used: given.used, given: draws.len() }.into());
    }
    Ok(roll)
}

/// Rolls a line that may hold several rolls, such as `6x 4d6dl1` or `d20+5; d8+3`.
pub fn roll_all(line: &str, seed: Option<&str>) -> Result<Vec<Roll>> {
    Ok(record_all(line, seed)?.into_iter().map(RecordedRoll::into_roll).collect())
}

pub fn record_all(line: &str, seed: Option<&str>) -> Result<Vec<RecordedRoll>> {
    let line = compile_line(line)?;
    check_ends(&line.programs)?;
    let mut source = Source::new(seed);
    // One roller for them all, so that the limit on dice holds for the whole line.
    let mut roller = Roller::new(&mut source, Record::on());
    (0..line.repeats).flat_map(|_| &line.programs).map(|program| recorded(program, &mut roller)).collect()
}

fn recorded(program: &Program, roller: &mut Roller) -> Result<RecordedRoll> {
    let result = roller.run(program)?;
    let dice = roller.record.take();
    let longest = dice.iter().map(|die| die.story.text_bytes()).max().unwrap_or(0);
    if longest as u64 * u64::from(roller.thrown) > MAX_RECORD_BYTES {
        return Err(DiceFault::RecordTooLarge.at(program.span));
    }
    let roll = Roll {
        value: result.to_value(),
        parts: result.tuple_parts(),
        dice: vec![],
        reading: reading(program).english(),
        notes: program.notes.iter().map(English::english).collect(),
        alternatives: program.alternatives.clone(),
    };
    Ok(RecordedRoll { roll, dice })
}
