//! Says in plain words what a program does, so that people can check it is what they meant.

use super::pool::{Explosion, Keep, Members, Modifier, Pool, Query, Sides, Sort, Test};
use super::syntax::{Expr, Kind, Op, Program, Relation, Unary};

const NUMBERS: [&str; 13] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

pub fn reading(program: &Program) -> String {
    let reader = Reader(program);
    let bindings = program.bindings.iter().map(|b| format!("let {} be {}; ", b.name, reader.noun(&b.value)));
    bindings.collect::<String>() + &reader.steps(&program.body)
}

pub struct Reader<'a>(pub &'a Program);

impl Reader<'_> {
    /// The expression as things to do, in order.
    pub fn steps(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Brackets(inner) => self.steps(inner),
            Kind::Labelled(inner, label) => format!("{} [{label}]", self.steps(inner)),
            Kind::Pool(pool) => {
                let verb = if matches!(pool.members, Members::Totals(_)) { "take" } else { "roll" };
                format!("{verb} {}{}", self.members(pool), attachments(pool))
            }
            Kind::Chain(first, rest) if rest.first().is_some_and(|(op, _)| arithmetic(*op).is_some()) => {
                let start = match first.inner().kind {
                    Kind::If(..) => format!("take {}", self.noun(first)),
                    _ => self.steps(first),
                };
                let rest = rest.iter().filter_map(|(op, term)| {
                    arithmetic(*op).map(|(verb, _, after)| format!(", {verb} {}{after}", self.noun(term)))
                });
                start + &rest.collect::<String>()
            }
            Kind::If(branches, otherwise) => {
                let branch = |(condition, result): &_| {
                    format!("if {}, {}; otherwise ", self.condition(condition), self.branch(result))
                };
                branches.iter().map(branch).collect::<String>() + &self.steps(otherwise)
            }
            _ if is_condition(expr) => format!("score 1 if {}, and 0 if not", self.condition(expr)),
            _ => format!("take {}", self.noun(expr)),
        }
    }

    fn branch(&self, expr: &Expr) -> String {
        if matches!(expr.inner().kind, Kind::If(..)) { self.noun(expr) } else { self.steps(expr) }
    }

    /// The expression as a thing, in brackets where it takes several steps.
    fn noun(&self, expr: &Expr) -> String {
        match &expr.kind {
            Kind::Literal(value) if value.as_text().is_none() => value.to_string(),
            Kind::Literal(text) => self.0.value(*text).to_string(),
            Kind::Name(binding) => self.0.bindings[*binding].name.clone(),
            Kind::Brackets(inner) => self.noun(inner),
            Kind::Labelled(inner, label) => format!("{} [{label}]", self.noun(inner)),
            Kind::Pool(pool) if pool.modifiers.is_empty() && pool.tallies.is_empty() => self.members(pool),
            Kind::Pool(_) | Kind::If(..) => format!("({})", self.steps(expr)),
            _ if is_condition(expr) => format!("({})", self.steps(expr)),
            Kind::Unary(op, inner) => match (op, self.noun(inner)) {
                (Unary::Floor, inner) => format!("({inner} rounded down)"),
                (Unary::Ceil, inner) => format!("({inner} rounded up)"),
                (Unary::Round, inner) => format!("({inner} rounded)"),
                (Unary::Abs, inner) => format!("the absolute value of {inner}"),
                (Unary::Negate | Unary::Not, inner) => format!("minus {inner}"),
            },
            Kind::Chain(first, rest) => match rest.first() {
                Some((op @ (Op::Min | Op::Max), _)) => {
                    let items = [&**first].into_iter().chain(rest.iter().map(|(_, item)| item));
                    format!(
                        "the {} of {}",
                        if *op == Op::Min { "least" } else { "greatest" },
                        self.list(items)
                    )
                }
                _ => {
                    let rest = rest.iter().filter_map(|(op, term)| {
                        arithmetic(*op).map(|(_, word, after)| format!(" {word} {}{after}", self.noun(term)))
                    });
                    format!("({}{})", self.noun(first), rest.collect::<String>())
                }
            },
            Kind::Ask { query, subject, rolled_rank } => {
                let subject = self.noun(subject);
                let rank =
                    |n: u32| rolled_rank.as_ref().map_or_else(|| amount(n), |rank| self.noun(rank) + " ");
                match *query {
                    Query::Count(test) => format!("how many of {subject} show {}", shows(test)),
                    Query::Highest(n) => format!("the highest {}of {subject}", rank(n)),
                    Query::Lowest(n) => format!("the lowest {}of {subject}", rank(n)),
                    Query::Nth(1) if rolled_rank.is_none() => format!("the highest of {subject}"),
                    Query::Nth(n) => format!("number {}from the top of {subject}", rank(n)),
                    Query::Matches => format!("the size of the largest matching set in {subject}"),
                    Query::Straight => format!("the length of the longest run in {subject}"),
                    Query::Total | Query::Dice => subject,
                }
            }
        }
    }

    fn condition(&self, expr: &Expr) -> String {
        let part = |expr: &Expr| match &expr.inner().kind {
            Kind::Chain(_, rest) if matches!(rest.first(), Some((Op::And | Op::Or, _))) => {
                format!("({})", self.condition(expr))
            }
            _ => self.condition(expr),
        };
        match &expr.inner().kind {
            _ if !is_condition(expr.inner()) => format!("{} is not 0", self.noun(expr)),
            Kind::Chain(first, rest) => match &rest[0] {
                (Op::Compare(relation), right) => {
                    format!("{} {} {}", self.noun(first), relation_words(*relation), self.noun(right))
                }
                (op, _) => {
                    let parts: Vec<_> =
                        [&**first].into_iter().chain(rest.iter().map(|(_, e)| e)).map(part).collect();
                    parts.join(if *op == Op::And { " and " } else { " or " })
                }
            },
            Kind::Unary(_, inner) => format!("it is false that {}", part(inner)),
            _ => unreachable!("conditions are chains or negations"),
        }
    }

    fn members(&self, pool: &Pool) -> String {
        match &pool.members {
            Members::Dice { count, sides } => {
                let count = match count.as_literal().and_then(|count| count.as_whole()) {
                    Some(count) => spelled(count as u32),
                    None => format!("as many as {} of", self.noun(count)),
                };
                match sides {
                    Sides::Fixed(faces) => format!("{count} {}", faces.name),
                    Sides::Rolled(sides) => format!("{count} d({} faces)", self.noun(sides)),
                }
            }
            Members::Totals(totals) => format!("the totals of {}", self.list(totals.iter())),
            Members::Pooled(sum) => {
                format!("{} as one pool", self.list(sum.terms().into_iter().map(|t| t.1)))
            }
        }
    }

    fn list<'e>(&self, items: impl Iterator<Item = &'e Expr>) -> String {
        let mut items: Vec<_> = items.map(|item| self.noun(item)).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() { last } else { format!("[{} and {last}]", items.join(", ")) }
    }
}

fn is_condition(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Chain(_, rest) => matches!(rest.first(), Some((Op::And | Op::Or | Op::Compare(_), _))),
        kind => matches!(kind, Kind::Unary(Unary::Not, _)),
    }
}

/// An arithmetic operator as an order and as a word between two things, and what follows either.
fn arithmetic(op: Op) -> Option<(&'static str, &'static str, &'static str)> {
    Some(match op {
        Op::Add => ("add", "plus", ""),
        Op::Subtract => ("subtract", "minus", ""),
        Op::Multiply => ("multiply by", "times", ""),
        Op::Divide => ("divide by", "divided by", ""),
        Op::DivideDown => ("divide by", "divided by", " and round down"),
        Op::Modulo => ("take the remainder on dividing by", "modulo", ""),
        Op::Power => ("raise to the power", "to the power", ""),
        _ => return None,
    })
}

fn relation_words(relation: Relation) -> &'static str {
    match relation {
        Relation::Equal => "is",
        Relation::Unequal => "is not",
        Relation::Less => "is less than",
        Relation::AtMost => "is at most",
        Relation::Greater => "is more than",
        Relation::AtLeast => "is at least",
    }
}

fn spelled(n: u32) -> String {
    NUMBERS.get(n as usize).map_or_else(|| n.to_string(), |word| (*word).into())
}

/// A number of dice and a space; nothing for one, as in "the lowest".
fn amount(n: u32) -> String {
    match n {
        0 => "zero ".into(),
        1 => String::new(),
        _ => spelled(n) + " ",
    }
}

fn shows(test: Test) -> String {
    let Some(n) = test.threshold else { return "the top face".into() };
    match test.relation {
        Relation::Equal => n.to_string(),
        Relation::Unequal => format!("anything but {n}"),
        Relation::Less => format!("less than {n}"),
        Relation::AtMost => format!("{n} or less"),
        Relation::Greater => format!("more than {n}"),
        Relation::AtLeast => format!("{n} or more"),
    }
}

fn modifier_words(modifier: &Modifier) -> String {
    let faces = modifier.tests().iter().map(|&test| shows(test)).collect::<Vec<_>>().join(" or ");
    match modifier {
        Modifier::Keep(keep, n) => {
            let order = match keep {
                Keep::Highest => "keep the highest",
                Keep::Lowest => "keep the lowest",
                Keep::Middle => "keep the middle",
                Keep::AllButLowest => "drop the lowest",
                Keep::AllButHighest => "drop the highest",
            };
            format!("{order} {}", amount(*n)).trim_end().into()
        }
        Modifier::Reroll { once: true, .. } => format!("reroll {faces} once"),
        Modifier::Reroll { .. } => format!("keep rerolling {faces}"),
        Modifier::Explode(Explosion::Repeat, _) => format!("explode on {faces}"),
        Modifier::Explode(Explosion::Once, _) => format!("explode once on {faces}"),
        Modifier::Explode(Explosion::Compound, _) => format!("on {faces} roll again and add to the same die"),
        Modifier::Explode(Explosion::Penetrate, _) => {
            format!("explode on {faces} with each extra die less 1")
        }
        Modifier::Clamp(Op::Max, bound) => format!("raise each die to at least {bound}"),
        Modifier::Clamp(_, bound) => format!("lower each die to at most {bound}"),
    }
}

/// The pool's modifiers and tallies, each after a comma.
pub fn attachments(pool: &Pool) -> String {
    let sort = pool.sort.map(|sort| if sort == Sort::Ascending { "sort upwards" } else { "sort downwards" });
    let tallies = pool.tallies.iter().map(|tally| {
        format!(
            "{} each showing {}",
            if tally.succeeds { "count" } else { "take 1 off for" },
            shows(tally.test)
        )
    });
    let words = pool.modifiers.iter().map(modifier_words).chain(sort.map(String::from)).chain(tallies);
    words.map(|words| format!(", {words}")).collect()
}
