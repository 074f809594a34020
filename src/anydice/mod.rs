//! The language of AnyDice: `syntax` turns a text into a `program`, which the `machine` runs over `crate::odds`.

mod library;
mod machine;
mod operators;
mod program;
mod syntax;
mod value;

use crate::dice::Distribution;
use crate::message::{AnyDiceNote, English};
use crate::odds::Budget;
use crate::{Error, Result};

/// What an AnyDice program put out.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnyDiceRun {
    /// In the order of the program.
    pub outputs: Vec<AnyDiceOutput>,
    /// In English: where a depth cut something off, or a function ended with no result.
    pub notes: Vec<String>,
    pub(crate) note_kinds: Vec<AnyDiceNote>,
}

/// The result of one `output` statement.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct AnyDiceOutput {
    /// What follows `named`, or else a name such as `output 3`.
    pub name: String,
    /// Whole numbers. The empty die has no outcomes, and no mean.
    pub odds: Distribution,
}

/// Runs a program in the language of AnyDice.
///
/// ```
/// let run = longrun::run_anydice(r#"output [highest 1 of 2d20] named "advantage""#)?;
/// assert_eq!(run.outputs[0].name, "advantage");
/// assert!((run.outputs[0].odds.mean.unwrap() - 13.825).abs() < 1e-12);
/// # Ok::<(), longrun::Error>(())
/// ```
pub fn run_anydice(program: &str) -> Result<AnyDiceRun> {
    run_anydice_with_effort(program, 1.0)
}

/// As [`run_anydice`], with the work budget multiplied by `effort`, which is at most 100.
pub fn run_anydice_with_effort(program: &str, effort: f64) -> Result<AnyDiceRun> {
    run(program, &Budget::checked(effort)?)
}

pub(crate) fn run(text: &str, budget: &Budget) -> Result<AnyDiceRun> {
    let program = syntax::parse(text).map_err(|error| locate(error, text))?;
    let ran = machine::run(&program, budget);
    let (outputs, note_kinds) = ran.map_err(|error| locate(syntax::explain(error, text), text))?;
    Ok(AnyDiceRun { outputs, notes: note_kinds.iter().map(English::english).collect(), note_kinds })
}

/// Within this module a span counts bytes. Outside, it counts UTF-16 units and comes with its line.
fn locate(error: Error, text: &str) -> Error {
    let Some([start, end]) = error.span() else { return error };
    let before = |bytes: u32| &text[..bytes as usize];
    let line = 1 + before(start).bytes().filter(|&byte| byte == b'\n').count();
    let span = [start, end].map(|bytes| before(bytes).encode_utf16().count() as u32);
    error.on_line(line, span)
}
