//! Syntax tree to checked program: resolves names, writes out definitions and works out types.
//!
//! On the way it refuses what has two likely meanings, and notes what other rollers read differently.

mod ambiguity;
mod calls;
mod declarations;
mod expressions;
mod foreign;
mod notes;
mod pools;
mod reach;
mod slips;

use super::program::{Expr, Kind, Line, Name, Node, Program, Type};
use super::syntax::{self, Edit, Text};
use crate::message::{DiceFault, Fault, Note};
use crate::sort::sort;
use crate::{Error, Result, Span};
use declarations::Declared;
use std::mem::discriminant;
use std::sync::Arc;

/// Definitions that use one another could otherwise double a program at each step.
const MAX_NODES: usize = 50_000;
/// Any text within the parser's limit on nesting stays under this, unless definitions deepen it.
const MAX_RECURSION: usize = 700;
const MAX_UNKNOWN_NAMES: usize = 8;

/// Compiles a whole line. Every suggestion and alternative is itself a line that compiles.
pub fn compile_line(typed: &str) -> Result<Line> {
    let mut line = check_line(typed).map_err(|error| error.revise_suggestions(completed))?;
    for program in &mut line.programs {
        program.alternatives.retain(|alternative| check_line(alternative).is_ok());
    }
    Ok(line)
}

/// Compiles a line that holds exactly one roll.
pub fn compile(typed: &str) -> Result<Program> {
    let Line { repeats, mut programs } = compile_line(typed)?;
    if repeats == 1 && programs.len() == 1 {
        return Ok(programs.remove(0));
    }
    let text = Text::new(typed);
    Err(DiceFault::SeveralRolls.at([0, text.end()]).suggest(text.slice(programs[0].span)))
}

/// A suggestion that compiles, once each further unknown name has been given a `let` too.
fn completed(error: &Error, mut suggestion: String) -> Option<String> {
    let is_unknown_name = |error: &Error| matches!(error.fault(), Fault::Dice(DiceFault::UnknownName { .. }));
    for _ in 0..MAX_UNKNOWN_NAMES {
        match check_line(&suggestion) {
            Ok(_) => return Some(suggestion),
            Err(next) if is_unknown_name(error) && is_unknown_name(&next) => {
                suggestion = next.suggestions().first()?.clone()
            }
            Err(_) => return None,
        }
    }
    None
}

fn check_line(typed: &str) -> Result<Line> {
    let text = syntax::accept(typed)?;
    let uncommented = foreign::without_line_comments(typed);
    let rewrites = || foreign::without_thousands_points(typed).into_iter().chain(uncommented.clone());
    let line = syntax::parse(&text).map_err(|error| error.suggest_all(rewrites()))?;
    let mut nodes = 0;
    let mut programs = Vec::with_capacity(line.rolls.len());
    for roll in &line.rolls {
        let mut checker = Checker {
            text: &text,
            roll: roll.span,
            scope: vec![],
            slots: 0,
            rolled: vec![],
            uses: vec![],
            nodes,
            depth: 0,
            repeats_until: false,
            notes: vec![],
        };
        let body = checker.value(roll)?;
        if let Some(uncommented) = &uncommented {
            checker.note(Note::CommentHidesLines, [([0, text.end()], uncommented.clone())]);
        }
        nodes = checker.nodes;
        programs.push(checker.finish(body));
    }
    line.left_over.map_or(Ok(Line { repeats: line.repeats, programs }), Err)
}

struct Checker<'a> {
    text: &'a Text,
    roll: Span,
    /// The names in scope, the innermost last.
    scope: Vec<Declared<'a>>,
    slots: usize,
    /// The slots that a `let` fills with something other than a constant.
    rolled: Vec<usize>,
    /// Each use of a name so far.
    uses: Vec<Name>,
    nodes: usize,
    depth: usize,
    repeats_until: bool,
    /// Each note, with the edits that give the text its other meaning.
    notes: Vec<(Note, Vec<Edit>)>,
}

impl Checker<'_> {
    fn node(&mut self, kind: Kind, ty: Type, span: Span) -> Node {
        self.nodes += 1;
        Arc::new(Expr { kind, ty, span, id: 0 })
    }

    fn deeper(&mut self, span: Span, lower: impl FnOnce(&mut Self) -> Result<Node>) -> Result<Node> {
        if self.nodes > MAX_NODES {
            return Err(DiceFault::TooManyTerms.at(self.roll));
        }
        if self.depth >= MAX_RECURSION {
            return Err(DiceFault::TooDeep.at(span));
        }
        self.depth += 1;
        let node = lower(self);
        self.depth -= 1;
        node.map_err(|error| error.at(span))
    }

    fn note(&mut self, note: Note, edits: impl IntoIterator<Item = Edit>) {
        match self.notes.iter_mut().find(|(known, _)| *known == note) {
            Some((_, known)) => known.extend(edits),
            None => self.notes.push((note, edits.into_iter().collect())),
        }
    }

    fn finish(self, body: Node) -> Program {
        let alternatives = self.alternatives();
        let notes = self.notes.into_iter().map(|(note, _)| note).collect();
        Program {
            body,
            slots: self.slots,
            repeats_until: self.repeats_until,
            notes,
            alternatives,
            span: self.roll,
        }
    }

    /// One rewritten line for each kind of note, with that kind rewritten wherever it stands.
    fn alternatives(&self) -> Vec<String> {
        let mut kinds: Vec<(_, Vec<Edit>)> = vec![];
        for (note, edits) in self.notes.iter().filter(|(_, edits)| !edits.is_empty()) {
            match kinds.iter_mut().find(|(kind, _)| *kind == discriminant(note)) {
                Some((_, known)) => known.extend_from_slice(edits),
                None => kinds.push((discriminant(note), edits.clone())),
            }
        }
        let rewritten = |(_, mut edits): (_, Vec<Edit>)| {
            sort(&mut edits);
            edits.dedup();
            self.text.edited(&edits)
        };
        kinds.into_iter().map(rewritten).collect()
    }
}
