//! Rolling text: once, a line at a time, or in bulk.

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
use std::collections::BTreeMap;

const MAX_RECORD_BYTES: u64 = 64 << 20;
const MAX_BULK_STEPS: f64 = 1e10;
const MAX_BULK_OUTCOMES: usize = 2_000_000;

/// The result of one roll.
#[derive(Clone, Debug, PartialEq, Serialize)]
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
    recorded(&parse::program(text)?, &mut Roller::new(&mut Source::new(seed), Record::on()))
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
        return Err(Error::argument(format!("Too many draws: the roll used {} of {}.", given.used, draws.len())));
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

/// Rolls `text` many times, and counts each outcome: numbers ascending, then texts.
///
/// ```
/// let counts = longrun::roll_many("d6", 6000, None)?;
/// assert_eq!(counts.iter().map(|(_, times)| times).sum::<u64>(), 6000);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn roll_many(text: &str, times: u64, seed: Option<&str>) -> Result<Vec<(Value, u64)>> {
    let program = parse::program(text)?;
    let mut source = Source::new(seed);
    let mut roller = Roller::new(&mut source, Record::default());
    let mut counts = BTreeMap::new();
    let mut steps = 0.0;
    for done in 1..=times {
        (roller.thrown, roller.steps) = (0, 0);
        *counts.entry(roller.run(&program)?).or_insert(0) += 1;
        steps += roller.steps as f64 + f64::from(roller.thrown);
        // Judged from the pace so far, so that a hopeless run is refused at its start.
        if steps > 1e6 && steps * times as f64 > MAX_BULK_STEPS * done as f64 {
            return Err(Error::new(Code::Limit, "A bulk run takes at most 10,000,000,000 steps. Roll fewer times."));
        }
        if counts.len() > MAX_BULK_OUTCOMES {
            return Err(Error::new(Code::Limit, "A bulk run counts at most 2,000,000 different outcomes."));
        }
    }
    let mut counts: Vec<_> = counts.into_iter().map(|(value, times)| (program.value(value), times)).collect();
    counts.sort_by(|a, b| a.0.order(&b.0));
    Ok(counts)
}

fn recorded(program: &Program, roller: &mut Roller) -> Result<Roll> {
    let value = program.value(roller.run(program)?);
    let dice = roller.record.take();
    let longest = dice.iter().map(|die| die.die.len() + die.label.as_deref().map_or(0, str::len)).max();
    if longest.unwrap_or(0) as u64 * u64::from(roller.thrown) > MAX_RECORD_BYTES {
        return Err(Error::new(Code::Limit, "The dice of a roll carry at most 64 MB of faces and labels.").at(program.span));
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
            Some(draw) => Err(Error::argument(format!("Draw {nth} is {draw}, but a {die} takes 1 to {}.", faces.count))),
            None => Err(Error::argument(format!("Too few draws: draw {nth}, for a {die}, is missing."))),
        }
    }
}
