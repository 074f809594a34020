//! A line of rolls, as the page reads it back.

use super::form::Traits;
use crate::Result;
use crate::dice::{Boost, Compiled, PlainSum, Text, boosted, compile_line, reading};
use crate::message::reading::Instruction;
use crate::message::{English, Note};
use serde::Serialize;

/// One roll of a line, as it is read.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Part {
    text: String,
    /// Equal for the same dice, however they are spelled. It may change between versions, so it is never stored.
    key: String,
    /// The reading and the notes in English, and as data for other languages.
    reading: String,
    phrase: Instruction,
    notes: Vec<String>,
    note_kinds: Vec<Note>,
    /// The whole line, rewritten for each other meaning that the notes name.
    alternatives: Vec<String>,
    /// Whether it passes with 1 and fails with 0.
    is_test: bool,
    /// For a tuple, what each part is called, if anything. Otherwise it is empty.
    part_names: Vec<Option<String>>,
    parameters: Vec<NamedNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    plain: Option<PlainSum>,
}

/// A leading `let name = number`.
#[derive(Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct NamedNumber {
    name: String,
    value: f64,
}

impl Part {
    fn new(compiled: Compiled, line: &Text, code: &Text) -> Self {
        let Traits { is_test, part_names } = Traits::of(&compiled);
        let Compiled { program, plan, .. } = compiled;
        let phrase = reading(&program);
        let parameters = program.parameters().into_iter().map(|parameter| NamedNumber {
            name: parameter.name.to_string(),
            value: parameter.value.to_f64(),
        });
        Self {
            text: line.slice(program.span),
            key: plan.key(),
            reading: phrase.english(),
            phrase,
            notes: program.notes.iter().map(Note::english).collect(),
            is_test,
            part_names,
            parameters: parameters.collect(),
            plain: PlainSum::of(&program, code),
            note_kinds: program.notes,
            alternatives: program.alternatives,
        }
    }
}

/// The different rolls of a line, and how many times it is repeated.
pub fn inspect(typed: &str) -> Result<(Vec<Part>, u32)> {
    let (line, text) = (compile_line(typed)?, Text::new(typed));
    Ok((
        line.programs.into_iter().map(|program| Part::new(program.into(), &text, &line.code)).collect(),
        line.repeats,
    ))
}

/// The line rewritten for advantage, disadvantage or a critical hit.
pub fn boost(typed: &str, boost: Boost) -> Result<String> {
    compile_line(typed)?;
    boosted(&Text::new(typed), boost)
}
