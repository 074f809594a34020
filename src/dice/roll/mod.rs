//! Rolling text: once, a line at a time, or in bulk.

mod breakdown;
mod bulk;
mod cards;
mod cases;
mod die;
mod modifiers;
mod picker;
mod pools;
mod record;
#[cfg(target_arch = "wasm32")]
mod replay;
mod roller;
mod scope;
mod totals;
mod trace;

pub use bulk::{Batch, roll_many};
pub use cases::Cases;
#[cfg(target_arch = "wasm32")]
pub use die::DieDetails;
pub use die::{Die, Fate, RecordedDie};
pub use record::Record;
#[cfg(target_arch = "wasm32")]
pub use replay::{Replay, replay};
pub use roller::{MAX_ROUNDS, Roller};
pub use scope::Scope;
pub use totals::{Stretches, Subtotal};

use super::check::{compile_line, compile_one};
use super::ending::check_ends;
use super::program::{Line, Program};
use super::reading::reading;
use crate::Result;
use crate::dice::{Text, Value};
use crate::message::{DiceFault, English};
use crate::odds::value::MAX_DICE;
use crate::random::Source;
use breakdown::Breakdown;
use picker::{Given, Picker};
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
    /// For a test with dice on one side, such as `d20+5 >= 15`, the total that it compared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub tested: Option<f64>,
    /// One for each label, where the roll is a sum that several labels share out between them.
    pub subtotals: Vec<Subtotal>,
    /// One short line of plain text, such as `2d20kh1 [18, 9 dropped] + 5 = 23`.
    pub breakdown: String,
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
    /// For each subtotal, where its dice are.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only the page reads it"))]
    pub subtotal_dice: Vec<Stretches>,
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
    record(text, seed, None).map(RecordedRoll::into_roll)
}

pub fn record(text: &str, seed: Option<&str>, max_dice: Option<u32>) -> Result<RecordedRoll> {
    let Line { programs, code, .. } = compile_one(text)?;
    check_ends(&programs)?;
    Source::lend(seed, |source| recorded(&programs[0], &code, &mut recording(source, max_dice)))
}

/// Scores dice that were already thrown. Each draw is the position of a face, from 1.
///
/// ```
/// assert_eq!(longrun::roll_given("2d20kh1+5", &[18, 9])?.value, longrun::Value::Number(23.0));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_given(text: &str, draws: &[u32]) -> Result<Roll> {
    record_given(text, draws, None).map(RecordedRoll::into_roll)
}

pub fn record_given(text: &str, draws: &[u32], max_dice: Option<u32>) -> Result<RecordedRoll> {
    let Line { programs, code, .. } = compile_one(text)?;
    let mut given = Given { draws, used: 0 };
    let roll = recorded(&programs[0], &code, &mut recording(&mut given, max_dice))?;
    if given.used < draws.len() {
        return Err(DiceFault::DrawsLeftOver { used: given.used, given: draws.len() }.into());
    }
    Ok(roll)
}

/// Rolls a line that may hold several rolls, such as `6x 4d6dl1` or `d20+5; d8+3`.
pub fn roll_all(line: &str, seed: Option<&str>) -> Result<Vec<Roll>> {
    Ok(record_all(line, seed, None)?.into_iter().map(RecordedRoll::into_roll).collect())
}

pub fn record_all(line: &str, seed: Option<&str>, max_dice: Option<u32>) -> Result<Vec<RecordedRoll>> {
    let line = compile_line(line)?;
    check_ends(&line.programs)?;
    let mut source = Source::new(seed);
    // One roller for them all, so that the limit on dice holds for the whole line.
    let mut roller = recording(&mut source, max_dice);
    (0..line.repeats)
        .flat_map(|_| &line.programs)
        .map(|program| recorded(program, &line.code, &mut roller))
        .collect()
}

fn recording(picker: &mut dyn Picker, max_dice: Option<u32>) -> Roller<'_> {
    let max_dice = max_dice.map_or(MAX_DICE, |most| most.min(MAX_DICE));
    Roller { max_dice, ..Roller::new(picker, Record::on()) }
}

fn recorded(program: &Program, code: &Text, roller: &mut Roller) -> Result<RecordedRoll> {
    let trace = roller.run_traced(program)?;
    let dice = roller.record.take();
    let longest = dice.iter().map(|die| die.details.text_bytes()).max().unwrap_or(0);
    if longest as u64 * u64::from(roller.thrown) > MAX_RECORD_BYTES {
        return Err(DiceFault::RecordTooLarge.at(program.span));
    }
    let tested = totals::tested(&trace, &dice);
    let (subtotals, subtotal_dice) = totals::subtotals(&trace).unwrap_or_default();
    let roll = Roll {
        value: trace.value.to_value(),
        parts: trace.value.tuple_parts(),
        tested,
        subtotals,
        breakdown: Breakdown { code, dice: &dice }.line(&trace, tested),
        dice: vec![],
        reading: reading(program).english(),
        notes: program.notes.iter().map(English::english).collect(),
        alternatives: program.alternatives.clone(),
    };
    Ok(RecordedRoll { roll, dice, subtotal_dice })
}
