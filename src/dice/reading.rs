//! Says what a program does, as phrases, so that people can check it is what they meant.

use super::program::{Ask, Binding, Expr, Kind, Node, Program, Rule, Scoring, Sides};
use crate::message::reading::*;
use crate::odds::pool::{Modifier, Query, Sort, Test};
use crate::odds::value::{Datum, Op, Unary};

pub fn reading(program: &Program) -> Instruction {
    instruction(&program.body)
}

/// The expression as things to do, in order.
fn instruction(expr: &Expr) -> Instruction {
    let expr = expr.as_written();
    if let Some((members, modifiers)) = pool(expr) {
        return Instruction::Roll { members, modifiers };
    }
    let declare = |declaration, next: &Node| Instruction::Declare {
        declaration: Box::new(declaration),
        next: Box::new(instruction(next)),
    };
    match &expr.kind {
        Kind::Labelled(inner, label) => {
            Instruction::Labelled { instruction: Box::new(instruction(inner)), label: label.to_string() }
        }
        Kind::Chain(first, rest) if rest.first().is_some_and(|(op, _)| arithmetic(*op).is_some()) => {
            let first = if is_open_ended(first) {
                Instruction::Take { quantity: quantity(first) }
            } else {
                instruction(first)
            };
            Instruction::Calculate { first: Box::new(first), operations: operations(rest) }
        }
        Kind::If(branches, otherwise) => {
            let branches = branches
                .iter()
                .map(|(condition, result)| Branch { condition: clause(condition), result: branch(result) });
            Instruction::Choose { branches: branches.collect(), otherwise: Box::new(instruction(otherwise)) }
        }
        Kind::Let(binding, next) => declare(declaration(binding), next),
        Kind::Define(definition, next) => {
            let parameters = definition.parameters.iter().map(|name| name.to_string()).collect();
            let (name, body) = (definition.name.to_string(), quantity(&definition.body));
            declare(DeclarationPhrase::Define { name, parameters, body }, next)
        }
        _ if is_condition(expr) => Instruction::Score { condition: clause(expr) },
        _ => Instruction::Take { quantity: quantity(expr) },
    }
}

/// Whether its words would run on into whatever follows them.
fn is_open_ended(expr: &Expr) -> bool {
    matches!(expr.inner().kind, Kind::If(..) | Kind::Let(..) | Kind::Define(..))
}

fn branch(result: &Expr) -> Instruction {
    if is_open_ended(result) {
        Instruction::Aside { instruction: Box::new(instruction(result)) }
    } else {
        instruction(result)
    }
}

fn declaration(Binding { names, value, rule }: &Binding) -> DeclarationPhrase {
    let (names, value) = (names.iter().map(|name| name.name.to_string()).collect(), quantity(value));
    match rule {
        Rule::Once => DeclarationPhrase::Let { names, value },
        Rule::Given(test) => DeclarationPhrase::Given { names, value, condition: clause(test) },
        Rule::While { test, step } => {
            DeclarationPhrase::While { names, value, condition: clause(test), step: quantity(step) }
        }
    }
}

/// The expression as a thing.
fn quantity(expr: &Expr) -> Quantity {
    let expr = expr.as_written();
    let result = |instruction| Quantity::Result { instruction: Box::new(instruction) };
    match &expr.kind {
        Kind::Literal(value) => literal(value),
        Kind::Name(name) => Quantity::Name { name: name.name.to_string() },
        Kind::Call { name, arguments, .. } if arguments.is_empty() => {
            Quantity::Name { name: name.to_string() }
        }
        Kind::Call { name, arguments, .. } => {
            Quantity::Call { name: name.to_string(), arguments: quantities(arguments) }
        }
        Kind::Tuple(parts) => Quantity::Tuple { parts: quantities(parts) },
        Kind::Labelled(inner, label) => {
            Quantity::Labelled { quantity: boxed(inner), label: label.to_string() }
        }
        Kind::Ask(ask) => question(ask),
        Kind::Unary(Unary::Negate, inner) => Quantity::Negative { of: boxed(inner) },
        Kind::Unary(Unary::Abs, inner) => Quantity::Absolute { of: boxed(inner) },
        Kind::Unary(Unary::Floor, inner) => Quantity::RoundedDown { of: boxed(inner) },
        Kind::Unary(Unary::Ceil, inner) => Quantity::RoundedUp { of: boxed(inner) },
        Kind::Unary(Unary::Round, inner) => Quantity::Rounded { of: boxed(inner) },
        Kind::Chain(first, rest) if !is_condition(expr) => match rest.first() {
            Some((Op::Min, _)) => Quantity::Least { among: operands(first, rest).map(quantity).collect() },
            Some((Op::Max, _)) => Quantity::Greatest { among: operands(first, rest).map(quantity).collect() },
            _ => Quantity::Calculation { first: boxed(first), operations: operations(rest) },
        },
        _ => match instruction(expr) {
            Instruction::Roll { members, modifiers }
                if modifiers.iter().all(|m| matches!(m, ModifierPhrase::Sort { .. })) =>
            {
                Quantity::Pool { members: Box::new(members) }
            }
            instruction => result(instruction),
        },
    }
}

fn boxed(expr: &Expr) -> Box<Quantity> {
    Box::new(quantity(expr))
}

fn quantities(exprs: &[Node]) -> Vec<Quantity> {
    exprs.iter().map(|expr| quantity(expr)).collect()
}

fn literal(value: &Datum) -> Quantity {
    match value {
        Datum::Number(number) => Quantity::Number { value: number.to_f64() },
        Datum::Text(text) => Quantity::Text { text: text.to_string() },
        _ => Quantity::Text { text: value.to_string() },
    }
}

fn question(Ask { query, pool, other, arguments }: &Ask) -> Quantity {
    let pool = boxed(pool);
    let argument = || arguments.first().map(|argument| quantity(argument));
    let amount = || Box::new(argument().unwrap_or(Quantity::Number { value: 1.0 }));
    match (*query, other) {
        (_, Some(other)) => Quantity::Beats { pool, other: boxed(other) },
        (Query::Count(None), _) => Quantity::Size { pool },
        (Query::Count(Some(relation)), _) => {
            Quantity::Count { pool, test: Box::new(FaceTest { relation, threshold: argument() }) }
        }
        (Query::Highest, _) => Quantity::Highest { pool, amount: amount() },
        (Query::Lowest, _) => Quantity::Lowest { pool, amount: amount() },
        (Query::Nth, _) => Quantity::Ranks { pool, ranks: quantities(arguments) },
        (Query::Matches, _) => Quantity::Matches { pool },
        (Query::Straight, _) => Quantity::Straight { pool },
        (Query::Product, _) => Quantity::Product { pool },
        (Query::Total | Query::Beats, None) => *pool,
    }
}

fn operands<'a>(first: &'a Node, rest: &'a [(Op, Node)]) -> impl Iterator<Item = &'a Expr> {
    [&**first].into_iter().chain(rest.iter().map(|(_, operand)| &**operand))
}

fn operations(rest: &[(Op, Node)]) -> Vec<Operation> {
    let operation = |(op, operand): &(Op, Node)| {
        Some(Operation { arithmetic: arithmetic(*op)?, operand: quantity(operand) })
    };
    rest.iter().filter_map(operation).collect()
}

fn arithmetic(op: Op) -> Option<Arithmetic> {
    Some(match op {
        Op::Add => Arithmetic::Add,
        Op::Subtract => Arithmetic::Subtract,
        Op::Multiply => Arithmetic::Multiply,
        Op::Divide => Arithmetic::Divide,
        Op::DivideDown => Arithmetic::DivideDown,
        Op::Modulo => Arithmetic::Modulo,
        Op::Power => Arithmetic::Power,
        Op::Or | Op::And | Op::Compare(_) | Op::Min | Op::Max => return None,
    })
}

fn is_condition(expr: &Expr) -> bool {
    match &expr.kind {
        Kind::Chain(_, rest) => rest.first().is_some_and(|(op, _)| op.is_logical()),
        kind => matches!(kind, Kind::Unary(Unary::Not, _)),
    }
}

fn clause(expr: &Expr) -> Clause {
    match &expr.inner().kind {
        Kind::Unary(Unary::Not, inner) => Clause::Not { clause: Box::new(clause(inner)) },
        Kind::Chain(first, rest) => match rest.first() {
            Some((Op::Compare(relation), right)) => {
                Clause::Compare { left: quantity(first), relation: *relation, right: quantity(right) }
            }
            Some((Op::And, _)) => Clause::All { clauses: operands(first, rest).map(clause).collect() },
            Some((Op::Or, _)) => Clause::Any { clauses: operands(first, rest).map(clause).collect() },
            _ => Clause::NotZero { quantity: quantity(expr) },
        },
        _ => Clause::NotZero { quantity: quantity(expr) },
    }
}

/// What a pool is made of and what is done to it, if the expression makes one.
fn pool(expr: &Expr) -> Option<(MembersPhrase, Vec<ModifierPhrase>)> {
    let members = match &expr.kind {
        Kind::Dice(dice) => {
            let modifiers = dice.modifiers.iter().map(modifier).chain(scoring(&dice.scoring));
            return Some((
                MembersPhrase::Dice { count: quantity(dice.count.inner()), die: die(&dice.sides) },
                modifiers.collect(),
            ));
        }
        Kind::Braces { members, keeps, scoring: scored } => {
            let keeps = keeps.iter().map(|&(keep, amount)| ModifierPhrase::Keep { keep, amount });
            return Some((pool(members)?.0, keeps.chain(scoring(scored)).collect()));
        }
        Kind::Draw { count, sides } => MembersPhrase::Draw { count: quantity(count), die: die(sides) },
        Kind::Faces(sides) => MembersPhrase::Faces { die: die(sides) },
        Kind::Deal { count, pool } => MembersPhrase::Deal { count: quantity(count), pool: quantity(pool) },
        Kind::Totals(items) => {
            let item = |(repeats, item): &(Option<Node>, Node)| ItemPhrase {
                repeats: repeats.as_deref().map(quantity),
                item: quantity(item),
            };
            MembersPhrase::Totals { items: items.iter().map(item).collect() }
        }
        Kind::Union(parts) => {
            MembersPhrase::Pooled { pools: parts.iter().flat_map(|part| pooled(part)).collect() }
        }
        Kind::Each(each) => MembersPhrase::Each {
            name: each.name.name.to_string(),
            source: quantity(&each.source),
            condition: each.filter.as_deref().map(clause),
            body: quantity(&each.body),
        },
        Kind::Range(first, last) => MembersPhrase::Range { first: quantity(first), last: quantity(last) },
        Kind::Sets(pool) => MembersPhrase::Sets { pool: quantity(pool) },
        Kind::Without(pool, other) => MembersPhrase::Without { pool: quantity(pool), other: quantity(other) },
        _ => return None,
    };
    Some((members, vec![]))
}

/// The terms of the sum within one pair of braces.
fn pooled(part: &Expr) -> Vec<Quantity> {
    match &part.inner().kind {
        Kind::Union(terms) if terms.len() > 1 => terms.iter().flat_map(|term| pooled(term)).collect(),
        _ => vec![quantity(part.inner())],
    }
}

fn die(sides: &Sides) -> DiePhrase {
    match sides {
        Sides::Fixed(faces) => DiePhrase::Fixed { notation: faces.name.to_string() },
        Sides::Rolled(sides) => DiePhrase::Rolled { sides: quantity(sides) },
    }
}

fn face_test(test: &Test) -> FaceTest {
    FaceTest { relation: test.relation, threshold: test.threshold.map(|number| literal(&number.into())) }
}

fn modifier(modifier: &Modifier) -> ModifierPhrase {
    match modifier {
        Modifier::Keep(keep, amount) => ModifierPhrase::Keep { keep: *keep, amount: *amount },
        Modifier::Reroll { tests, once } => {
            ModifierPhrase::Reroll { tests: tests.iter().map(face_test).collect(), once: *once }
        }
        Modifier::Explode(explosion, test) => {
            ModifierPhrase::Explode { explosion: *explosion, test: face_test(test) }
        }
        Modifier::Clamp(Op::Max, bound) => ModifierPhrase::Raise { bound: bound.to_f64() },
        Modifier::Clamp(_, bound) => ModifierPhrase::Lower { bound: bound.to_f64() },
    }
}

fn scoring(scoring: &Scoring) -> impl Iterator<Item = ModifierPhrase> {
    let sort = scoring.sort.map(|sort| ModifierPhrase::Sort { upwards: sort == Sort::Ascending });
    let counts = scoring
        .counters
        .iter()
        .map(|counter| ModifierPhrase::Count { test: face_test(&counter.test), succeeds: counter.succeeds });
    sort.into_iter().chain(counts)
}
