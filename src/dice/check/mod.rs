//! Syntax tree to checked program: resolves names, writes out definitions and works out types.
//!
//! On the way it refuses what has two likely meanings or none that is meant, and notes what other rollers read differently.

mod ambiguity;
mod calls;
mod declarations;
mod expressions;
mod foreign;
mod lists;
mod misreadings;
mod notes;
mod passing;
mod pools;
mod ranges;
mod several;
mod slips;
mod spacing;
mod texts;

use super::program::{Expr, Kind, Line, Name, Node, Program, Slot, Type};
use super::syntax::{self, Edit, Text};
use crate::message::{DiceFault, Fault, Note};
use crate::sort::sort;
use crate::{Code, Error, Result, Span};
use declarations::Declared;
use std::mem::discriminant;
use std::sync::Arc;
use texts::TextUse;

/// Definitions that use one another could otherwise double a program at each step.
const MAX_NODES: usize = 50_000;
/// Any text within the parser's limit on nesting stays under this, unless definitions deepen it.
const MAX_RECURSION: usize = 700;
/// How many faults one suggestion may mend.
const MOST_MENDED: usize = 12;

/// Compiles a whole line. Every suggestion and alternative is itself a line that compiles.
pub fn compile_line(typed: &str) -> Result<Line> {
    let mut line = check_line(typed).map_err(|error| with_sound_suggestions(error, typed))?;
    for program in &mut line.programs {
        program.alternatives.retain(|alternative| check_line(alternative).is_ok());
    }
    Ok(line)
}

/// Compiles a line that holds exactly one roll.
pub fn compile_one(typed: &str) -> Result<Line> {
    let line = compile_line(typed)?;
    if line.repeats == 1 && line.programs.len() == 1 {
        return Ok(line);
    }
    let text = Text::new(typed);
    Err(DiceFault::SeveralRolls.at([0, text.end()]).suggest(text.slice(line.programs[0].span)))
}

pub fn compile(typed: &str) -> Result<Program> {
    Ok(compile_one(typed)?.programs.remove(0))
}

/// Compiles a line even if nobody would mean it as it reads, and tells whether they would.
#[cfg(target_arch = "wasm32")]
pub fn compile_as_written(typed: &str) -> Result<(Line, bool)> {
    let mut misread = None;
    read_line(typed, &mut misread).map(|line| (line, misread.is_none()))
}

fn with_sound_suggestions(error: Error, typed: &str) -> Error {
    let text = Text::new(typed);
    let start = error.span().filter(|[start, end]| start < end && error.code() == Code::Syntax);
    let continued = start.and_then(|[start, _]| syntax::with_comment_continued(&text, start));
    error.suggest_all(continued).revise_suggestions(completed)
}

/// A suggestion that compiles, once any further unknown names or misreadings have been mended too.
fn completed(error: &Error, mut suggestion: String) -> Option<String> {
    let is_unknown_name = |error: &Error| matches!(error.fault(), Fault::Dice(DiceFault::UnknownName { .. }));
    let is_misread = |error: &Error| matches!(error.fault(), Fault::Dice(DiceFault::Misread { .. }));
    // Each rewrite of a text with two meanings stands for one of them, which further mending could lose.
    let has_one_meaning = is_misread(error) || error.code() != Code::Ambiguous;
    for _ in 0..MOST_MENDED {
        let Err(next) = check_line(&suggestion) else { return Some(suggestion) };
        let is_mended =
            is_unknown_name(error) && is_unknown_name(&next) || has_one_meaning && is_misread(&next);
        suggestion = next.suggestions().first().filter(|_| is_mended)?.clone();
    }
    None
}

/// A misreading comes before any fault that it leads to.
fn check_line(typed: &str) -> Result<Line> {
    let mut misread = None;
    let line = read_line(typed, &mut misread);
    misread.map_or(line, Err)
}

fn read_line(typed: &str, misread: &mut Option<Error>) -> Result<Line> {
    let text = syntax::accept(typed)?;
    let line = syntax::parse(&text)?;
    let mut nodes = 0;
    let mut programs = Vec::with_capacity(line.rolls.len());
    for roll in &line.rolls {
        let check = |loops_hold_pools| {
            let mut checker = Checker::new(&text, roll.span, nodes, loops_hold_pools);
            for &span in
                line.grouped.iter().filter(|[start, end]| roll.span[0] <= *start && *end <= roll.span[1])
            {
                checker.check_grouped_digits(span);
            }
            checker.check_whole_roll(roll);
            (checker.value(roll), checker)
        };
        // A loop over totals is far quicker to solve, so loops hold pools only where the roll cannot do without.
        let (mut body, mut checker) = check(false);
        if checker.repeats_until
            && body.as_ref().is_err_and(wants_pool)
            && let with_pools @ (Ok(_), _) = check(true)
        {
            (body, checker) = with_pools;
        }
        let impossible_text = body.is_ok().then(|| checker.impossible_text()).flatten();
        *misread = misread.take().or(checker.misread.take()).or(impossible_text);
        nodes = checker.nodes;
        programs.push(checker.finish(body?));
    }
    line.left_over.map_or(Ok(Line { repeats: line.repeats, programs, code: line.code }), Err)
}

fn wants_pool(error: &Error) -> bool {
    matches!(error.fault(), Fault::Dice(DiceFault::NeedsPool | DiceFault::EachDieOrTotal))
}

struct Checker<'a> {
    text: &'a Text,
    roll: Span,
    /// The names in scope, the innermost last.
    scope: Vec<Declared<'a>>,
    slots: usize,
    /// The slots that a `let` fills with something other than a constant.
    rolled: Vec<Slot>,
    /// What each name stands for, unless a loop changes it.
    values: Vec<(Slot, Node)>,
    /// Each use of a name so far.
    uses: Vec<Name>,
    nodes: usize,
    depth: usize,
    repeats_until: bool,
    /// Each note, with the edits that give the text its other meaning.
    notes: Vec<(Note, Vec<Edit>)>,
    misread: Option<Error>,
    text_uses: Vec<TextUse>,
    /// Whether a loop that starts from a pool holds that where it can, rather than its total.
    loops_hold_pools: bool,
}

impl<'a> Checker<'a> {
    /// `nodes` is how many the line's earlier rolls took.
    fn new(text: &'a Text, roll: Span, nodes: usize, loops_hold_pools: bool) -> Self {
        Self {
            text,
            roll,
            scope: vec![],
            slots: 0,
            rolled: vec![],
            values: vec![],
            uses: vec![],
            nodes,
            depth: 0,
            repeats_until: false,
            notes: vec![],
            misread: None,
            text_uses: vec![],
            loops_hold_pools,
        }
    }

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

    fn bound_to(&self, name: &Name) -> Option<&Node> {
        self.values.iter().find(|(slot, _)| *slot == name.slot).map(|(_, value)| value)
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
