//! The one error type of the library.

use crate::message::{English, Fault, Place};
use serde::Serialize;
use std::fmt;
use std::sync::Arc;

/// A stretch of the input text, `[start, end)`, in UTF-16 units.
#[cfg_attr(target_arch = "wasm32", tsify::declare)]
pub type Span = [u32; 2];

/// The result of an operation that checks its input.
pub type Result<T> = std::result::Result<T, Error>;

/// What kind of thing went wrong. Codes are stable; messages may be reworded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Code {
    /// The text cannot be read.
    Syntax,
    /// The text has two likely meanings.
    Ambiguous,
    /// The roll has no value, or never ends.
    NoValue,
    /// A stated limit was passed.
    Limit,
    /// The exact answer needs more than the work budget.
    Budget,
    /// An argument or option makes no sense.
    Argument,
    /// A board file is wrong.
    Board,
    /// The system's source of randomness failed.
    Randomness,
}

/// Why an input was refused.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
pub struct Error(
    // Boxed, so that a `Result` stays small in the rolling loops.
    Box<ErrorDetails>,
);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
struct ErrorDetails {
    code: Code,
    /// `places` and `fault` in English.
    message: String,
    fault: Arc<Fault>,
    /// Which of several inputs is at fault, from the outermost in.
    places: Vec<Place>,
    /// Where in the text the fault lies.
    #[serde(skip_serializing_if = "Option::is_none")]
    span: Option<Span>,
    /// The line of an AnyDice program at fault, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// Corrected texts, each complete.
    suggestions: Vec<String>,
    /// The square of a board at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    square: Option<usize>,
}

impl Error {
    #[cold]
    pub(crate) fn of(fault: Fault) -> Self {
        Self(Box::new(ErrorDetails {
            code: fault.code(),
            message: fault.english(),
            fault: fault.into(),
            places: vec![],
            span: None,
            line: None,
            suggestions: vec![],
            square: None,
        }))
    }

    pub(crate) fn fault(&self) -> &Fault {
        &self.0.fault
    }

    /// Points at `span`, unless the error already points somewhere more exact.
    pub(crate) fn at(mut self, span: Span) -> Self {
        self.0.span.get_or_insert(span);
        self
    }

    pub(crate) fn on_line(mut self, line: usize, span: Span) -> Self {
        (self.0.line, self.0.span) = (Some(line), Some(span));
        self.within(Place::Line { line })
    }

    pub(crate) fn on_square(mut self, square: usize) -> Self {
        self.0.square = Some(square);
        self
    }

    pub(crate) fn suggest(self, text: String) -> Self {
        self.suggest_all([text])
    }

    pub(crate) fn suggest_all(mut self, texts: impl IntoIterator<Item = String>) -> Self {
        for text in texts {
            if !self.0.suggestions.contains(&text) {
                self.0.suggestions.push(text);
            }
        }
        self
    }

    /// Replaces each suggestion by what `revise` makes of it, if anything.
    pub(crate) fn revise_suggestions(mut self, revise: impl Fn(&Self, String) -> Option<String>) -> Self {
        let suggestions = std::mem::take(&mut self.0.suggestions);
        let revised: Vec<_> = suggestions.into_iter().filter_map(|text| revise(&self, text)).collect();
        self.suggest_all(revised)
    }

    /// Says which of several inputs is at fault.
    pub(crate) fn within(mut self, place: Place) -> Self {
        self.0.message = format!("{}: {}", place.english(), self.0.message);
        self.0.places.insert(0, place);
        self
    }

    /// The kind of fault.
    pub fn code(&self) -> Code {
        self.0.code
    }

    /// Where in the text the fault lies.
    pub fn span(&self) -> Option<Span> {
        self.0.span
    }

    /// The line of an AnyDice program at fault, from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.line
    }

    /// Corrected texts, each complete.
    pub fn suggestions(&self) -> &[String] {
        &self.0.suggestions
    }

    /// The square of a board at fault.
    pub fn square(&self) -> Option<usize> {
        self.0.square
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.message)
    }
}

impl std::error::Error for Error {}
