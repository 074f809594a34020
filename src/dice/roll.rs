//! Rolling text: once, or a line at a time.

use super::faces::Faces;
use super::parse;
use super::reading::reading;
use super::record::{Die, Record};
use super::roller::{Roller, Throws};
use super::syntax::Program;
use super::value::Value;
use crate::random::Source;
use crate::{Code, Error, Result};
use serde::Serialize;

const MAX_RECORD_BYTES: u64 = 64 << 20;

/// The result of one roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Roll {
    /// What it came to.
    pub value: Value,
    /// Every die thrown, dropped ones too.
    pub dice: Vec<Die>,
    /// What the text was taken to mean, in plain words.
    pub reading: String,
    /// Where other rollers would read the text differently.
    pub notes: Vec<String>,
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
    let program = parse::program(text)?;
    Source::lend(seed, |source| recorded(&program, &mut Roller::new(source, Record::on())))
}

/// Scores dice that were already thrown. Each draw is the position of a face, from 1.
///
/// ```
/// assert_eq!(longrun::roll_given("2d20kh1+5", &[18, 9])?.value, longrun::Value::Number(23.0));
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_given(text: &str, draws: &[u32]) -> Result<Roll> {
    let mut given = Given { draws, used: 0 };
    let roll = recorded(&parse::program(text)?, &mut Roller::new(&mut given, Record::on()))?;
    if given.used < draws.len() {
        return Err(Error::argument(format!(
            "Too many draws: the roll used {} of {}.",
            given.used,
            draws.len()
        )));
    }
    Ok(roll)
}

/// Rolls a line that may hold several rolls, such as `6x 4d6dl1` or `d20+5; d8+3`.
pub fn roll_all(line: &str, seed: Option<&str>) -> Result<Vec<Roll>> {
    let line = parse::line(line)?;
    let mut source = Source::new(seed);
    // One roller for them all, so that the limit on dice holds for the whole line.
    let mut roller = Roller::new(&mut source, Record::on());
    (0..line.repeats).flat_map(|_| &line.programs).map(|program| recorded(program, &mut roller)).collect()
}

fn recorded(program: &Program, roller: &mut Roller) -> Result<Roll> {
    let value = program.value(roller.run(program)?);
    let dice = roller.record.take();
    let longest = dice.iter().map(|die| die.die.len() + die.label.as_deref().map_or(0, str::len)).max();
    if longest.unwrap_or(0) as u64 * u64::from(roller.thrown) > MAX_RECORD_BYTES {
        return Err(Error::new(Code::Limit, "The dice of a roll carry at most 64 MB of faces and labels.")
            .at(program.span));
    }
    Ok(Roll { value, dice, reading: reading(program), notes: program.notes.clone() })
}

struct Given<'a> {
    draws: &'a [u32],
    used: usize,
}

impl Throws for Given<'_> {
    fn next(&mut self, faces: &Faces) -> Result<u32> {
        self.used += 1;
        let (nth, die) = (self.used, &faces.name);
        match self.draws.get(nth - 1) {
            Some(&draw) if (1..=faces.count).contains(&draw) => Ok(draw - 1),
            Some(draw) => {
                Err(Error::argument(format!("Draw {nth} is {draw}, but a {die} takes 1 to {}.", faces.count)))
            }
            None => Err(Error::argument(format!("Too few draws: draw {nth}, for a {die}, is missing."))),
        }
    }
}
