//! A roll as one line of plain text: `2d20kh1 [18, 9 dropped] + 5 = 23`.

use super::die::{Fate, RecordedDie};
use super::trace::Trace;
use crate::dice::Text;
use crate::dice::program::{Expr, Kind};
use crate::odds::value::{Datum, Op, Unary};

const MOST_DICE_IN_A_TERM: usize = 30;
/// In characters: for a term as written, a face or a value, and for all that comes before the value.
const LONGEST_PIECE: usize = 80;
const LONGEST_WORKING: usize = 300;
/// The precedence of what never needs brackets.
const TIGHTEST: u8 = 9;

pub struct Breakdown<'a> {
    /// The line, with its comments blanked out.
    pub code: &'a Text,
    pub dice: &'a [RecordedDie],
}

/// The text on one line, cut off at `most` characters.
fn clipped(mut text: String, most: usize) -> String {
    let is_tidy = text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
        && !text.as_bytes().windows(2).any(|pair| pair == b"  ");
    if is_tidy && text.len() <= most {
        return text;
    }
    let words = text.split(|c: char| c.is_whitespace() || c.is_control()).filter(|word| !word.is_empty());
    text = Vec::from_iter(words).join(" ");
    if let Some((end, _)) = text.char_indices().nth(most) {
        text.replace_range(end.., "…");
    }
    text
}

/// Whole numbers are far quicker to write as integers.
fn figure(number: f64) -> String {
    if number.fract() == 0.0 { (number as i64).to_string() } else { number.to_string() }
}

/// Its symbol and its precedence.
fn notation(op: Op) -> (&'static str, u8) {
    match op {
        Op::Or => ("or", 1),
        Op::And => ("and", 2),
        Op::Compare(relation) => (relation.symbol(), 4),
        Op::Add => ("+", 5),
        Op::Subtract => ("-", 5),
        Op::Multiply => ("*", 6),
        Op::Divide => ("/", 6),
        Op::DivideDown => ("//", 6),
        Op::Modulo => ("%", 6),
        Op::Power => ("^", 8),
        Op::Min => ("min", TIGHTEST),
        Op::Max => ("max", TIGHTEST),
    }
}

fn precedence(expr: &Expr) -> u8 {
    match &expr.as_written().kind {
        Kind::Chain(_, rest) => rest.first().map_or(TIGHTEST, |(op, _)| notation(*op).1),
        Kind::Unary(Unary::Not, _) => 3,
        Kind::Unary(Unary::Negate, _) => 7,
        _ => TIGHTEST,
    }
}

/// `9 dropped`, `1→4` for a reroll or a bound, and `6!` for an explosion.
fn die_text(RecordedDie { value, details }: &RecordedDie) -> String {
    let mut text =
        details.shown.as_deref().map_or_else(|| figure(*value), |shown| clipped(shown.into(), LONGEST_PIECE));
    let is_replaced = details.fates.iter().any(|fate| matches!(fate, Fate::Rerolled | Fate::Clamped));
    if let Some(first) = details.faces.first().filter(|_| is_replaced) {
        text = format!("{first}→{text}");
    }
    for (fate, mark) in [
        (Fate::Exploded, "!"),
        (Fate::Success, " success"),
        (Fate::Failure, " failure"),
        (Fate::Dropped, " dropped"),
    ] {
        if details.fates.contains(&fate) {
            text += mark;
        }
    }
    text
}

impl Breakdown<'_> {
    /// A test ends with its verdict, and shows the total that was `tested`.
    pub fn line(&self, trace: &Trace, tested: Option<f64>) -> String {
        let working = |trace| clipped(self.working(trace), LONGEST_WORKING);
        let Some(tested) = tested else {
            let value = match &trace.value {
                Datum::Text(text) => text.to_string(),
                value => value.to_string(),
            };
            return working(trace) + " = " + &clipped(value, LONGEST_PIECE);
        };
        let verdict = if trace.value == Datum::ZERO { "fail" } else { "pass" };
        match (&trace.expr.kind, &trace.operands[..]) {
            (Kind::Chain(_, rest), [left, right]) if !left.dice.is_empty() => {
                format!("{} = {tested} {} {}: {verdict}", working(left), notation(rest[0].0).0, right.value)
            }
            _ => format!("{}: {verdict} with {tested}", working(trace)),
        }
    }

    fn working(&self, trace: &Trace) -> String {
        let operand = |operand: &Trace| {
            let text = self.working(operand);
            let is_loose = precedence(operand.expr) <= precedence(trace.expr).min(TIGHTEST - 1);
            if is_loose { format!("({text})") } else { text }
        };
        let call = |function: &str| {
            let arguments: Vec<_> = trace.operands.iter().map(|operand| self.working(operand)).collect();
            format!("{function}({})", arguments.join(", "))
        };
        match (&trace.expr.kind, &trace.operands[..]) {
            (Kind::Chain(_, rest), [first, others @ ..]) if !rest.is_empty() => match notation(rest[0].0) {
                (function, TIGHTEST) => call(function),
                _ => rest.iter().zip(others).fold(operand(first), |text, ((op, _), term)| {
                    text + " " + notation(*op).0 + " " + &operand(term)
                }),
            },
            (Kind::Unary(op, _), [inner]) => match op {
                Unary::Negate => format!("-{}", operand(inner)),
                Unary::Not => format!("not {}", operand(inner)),
                Unary::Abs => call("abs"),
                Unary::Floor => call("floor"),
                Unary::Ceil => call("ceil"),
                Unary::Round => call("round"),
                Unary::Numeric => self.working(inner),
            },
            (Kind::Labelled(_, label), [inner]) => format!("{}[{label}]", operand(inner)),
            _ => self.term(trace),
        }
    }

    /// A term as it was written, and then its dice.
    fn term(&self, trace: &Trace) -> String {
        let mut written = clipped(self.code.slice(trace.expr.span), LONGEST_PIECE);
        if matches!(trace.expr.as_written().kind, Kind::If(..) | Kind::Let(..) | Kind::Define(..)) {
            written = format!("({written})");
        }
        let dice = &self.dice[trace.dice.clone()];
        if dice.is_empty() {
            return written;
        }
        for (place, die) in dice.iter().enumerate().take(MOST_DICE_IN_A_TERM) {
            written += if place == 0 { " [" } else { ", " };
            written += &die_text(die);
        }
        if dice.len() > MOST_DICE_IN_A_TERM {
            written += &format!(", and {} more", dice.len() - MOST_DICE_IN_A_TERM);
        }
        written + "]"
    }
}
