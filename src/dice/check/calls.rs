//! The functions of numbers and of pools.

use super::Checker;
use super::declarations::Meaning;
use crate::dice::program::{Ask, Dice, Kind, Node, Sides, Type};
use crate::dice::syntax::{self, Expr, Word};
use crate::message::{DiceFault, Misreading, OddsFault};
use crate::odds::pool::Query;
use crate::odds::value::{Op, Relation, Unary, dice_count};
use crate::{Result, Span};

#[derive(Clone, Copy)]
enum Function {
    Number(Unary),
    Extreme(Op),
    Ask(Query),
    Sets,
    Without,
    Draw,
    Faces,
}

/// Each name, with the least and the most arguments that it takes.
const FUNCTIONS: [(&str, Function, usize, Option<usize>); 17] = [
    ("min", Function::Extreme(Op::Min), 1, None),
    ("max", Function::Extreme(Op::Max), 1, None),
    ("abs", Function::Number(Unary::Abs), 1, Some(1)),
    ("floor", Function::Number(Unary::Floor), 1, Some(1)),
    ("ceil", Function::Number(Unary::Ceil), 1, Some(1)),
    ("round", Function::Number(Unary::Round), 1, Some(1)),
    ("highest", Function::Ask(Query::Highest), 1, Some(2)),
    ("lowest", Function::Ask(Query::Lowest), 1, Some(2)),
    ("nth", Function::Ask(Query::Nth), 2, None),
    ("matches", Function::Ask(Query::Matches), 1, Some(1)),
    ("straight", Function::Ask(Query::Straight), 1, Some(1)),
    ("product", Function::Ask(Query::Product), 1, Some(1)),
    ("beats", Function::Ask(Query::Beats), 2, Some(2)),
    ("sets", Function::Sets, 1, Some(1)),
    ("without", Function::Without, 2, Some(2)),
    ("draw", Function::Draw, 2, Some(2)),
    ("faces", Function::Faces, 1, Some(1)),
];

impl<'a> Checker<'a> {
    pub(super) fn call(&mut self, word: &Word, arguments: &'a [Expr], span: Span) -> Result<Node> {
        let meaning = self.look_up(&word.name);
        if let Some(Meaning::Defined(defined)) = &meaning {
            return self.use_of(defined, arguments, span);
        }
        let name = || self.text.slice(word.span);
        let Some(&(_, function, least, most)) = FUNCTIONS.iter().find(|(name, ..)| **name == *word.name)
        else {
            let fault = if meaning.is_some() {
                DiceFault::NotAFunction { name: name() }
            } else {
                DiceFault::UnknownName { name: name() }
            };
            return Err(fault.at(word.span));
        };
        if arguments.len() < least || most.is_some_and(|most| arguments.len() > most) {
            return Err(DiceFault::ArgumentCount { name: name(), least, most }.at(span));
        }
        let (first, rest) = (&arguments[0], &arguments[1..]);
        match function {
            Function::Number(op) => self.unary(op, first, span),
            Function::Extreme(op) => self.extreme(op, word, first, rest, span),
            Function::Ask(query) => {
                self.check_number_to_keep(query, word, arguments);
                self.ask(query, first, rest, span)
            }
            Function::Sets => {
                let pool = self.pool_argument(first)?;
                Ok(self.node(Kind::Sets(pool), Type::NUMBER.pooled(), span))
            }
            Function::Without => {
                let (pool, other) = (self.pool_argument(first)?, self.pool_argument(&rest[0])?);
                let ty = Type::common([pool.ty.pooled(), other.ty.pooled()])?;
                Ok(self.node(Kind::Without(pool, other), ty, span))
            }
            Function::Draw => self.draw(first, &rest[0], span),
            Function::Faces => {
                let die = self.lower(first)?;
                let sides = sides_of_one_die(&die).ok_or_else(|| DiceFault::NeedsDie.at(first.span))?;
                Ok(self.node(Kind::Faces(sides.clone()), die.ty.clone(), span))
            }
        }
    }

    fn extreme(
        &mut self,
        op: Op,
        word: &Word,
        first: &'a Expr,
        rest: &'a [Expr],
        span: Span,
    ) -> Result<Node> {
        if rest.is_empty() {
            let function = if op == Op::Min { "lowest" } else { "highest" };
            let misreading = Misreading::ExtremeOfOne { name: word.name.to_string(), function };
            self.refuse(misreading, span, [self.of_its_dice(function, first)]);
        }
        self.chain(first, rest.iter().map(|argument| (op, argument)), span)
    }

    /// `function` of the dice in `argument`, with any bonus left outside.
    fn of_its_dice(&self, function: &str, argument: &Expr) -> String {
        let written = self.text.slice(argument.span);
        match &argument.kind {
            syntax::Kind::Chain(dice, rest) if rest.iter().all(|(_, term)| term.as_literal().is_some()) => {
                let bonus = self.text.slice([dice.span[1], argument.span[1]]);
                format!("({function}({}){bonus})", self.text.slice(dice.span))
            }
            syntax::Kind::Chain(..) if argument.summands().iter().all(|term| term.as_pool().is_some()) => {
                format!("{function}({{{written}}})")
            }
            _ => format!("{function}({written})"),
        }
    }

    pub(super) fn pool_argument(&mut self, argument: &'a Expr) -> Result<Node> {
        let node = self.lower(argument)?;
        self.as_pool(argument, node)
    }

    fn as_pool(&self, argument: &Expr, node: Node) -> Result<Node> {
        if !node.ty.is_pool {
            return Err(DiceFault::NeedsPool.at(argument.span).suggest_all(self.as_pool_argument(argument)));
        }
        if node.ty.is_tallied && !matches!(argument.inner().kind, syntax::Kind::Name(_)) {
            return Err(DiceFault::IdleTally.at(argument.span));
        }
        Ok(node)
    }

    fn ask(&mut self, query: Query, first: &'a Expr, rest: &'a [Expr], span: Span) -> Result<Node> {
        let mut ask = Ask { query, pool: self.pool_argument(first)?, other: None, arguments: vec![] };
        for argument in rest {
            if query == Query::Beats {
                ask.other = Some(self.pool_argument(argument)?);
                continue;
            }
            if let Some(rank) = argument.as_literal() {
                query.check_argument(rank).map_err(|error| error.at(argument.span))?;
            }
            ask.arguments.push(self.scalar(argument)?);
        }
        let has_tuples = ask.other.iter().chain([&ask.pool]).any(|pool| pool.ty.parts > 1);
        if has_tuples && query != Query::Matches {
            return Err(OddsFault::TupleAsNumber.at(span));
        }
        Ok(self.node(Kind::Ask(ask), Type::NUMBER, span))
    }

    pub(super) fn count(
        &mut self,
        written: &'a Expr,
        test: Option<&'a (Relation, Box<Expr>)>,
        span: Span,
    ) -> Result<Node> {
        let pool = self.pool_argument(written)?;
        let mut arguments = vec![];
        if let Some((relation, threshold)) = test {
            self.check_listed_test(written, *relation, threshold, span);
            self.check_counted_hyphen(written, *relation, threshold, span);
            let threshold = self.value(threshold)?;
            self.check_text(&pool, &threshold, true);
            if Type::common([pool.ty.clone(), threshold.ty.clone()])?.parts > 1 && !relation.is_equality() {
                return Err(OddsFault::TupleAsNumber.at(span));
            }
            arguments.push(threshold);
        }
        let query = Query::Count(test.map(|(relation, _)| *relation));
        Ok(self.node(Kind::Ask(Ask { query, pool, other: None, arguments }), Type::NUMBER, span))
    }

    /// A single plain die stands for its faces.
    fn draw(&mut self, count: &'a Expr, written: &'a Expr, span: Span) -> Result<Node> {
        let (count, deck) = (self.scalar(count)?, self.lower(written)?);
        let sides = match (&deck.kind, sides_of_one_die(&deck)) {
            (Kind::Faces(sides), _) | (_, Some(sides)) => sides.clone(),
            _ => {
                let pool = self.as_pool(written, deck)?;
                let ty = pool.ty.pooled();
                return Ok(self.node(Kind::Deal { count, pool }, ty, span));
            }
        };
        if let (Some(wanted), Sides::Fixed(faces)) = (count.as_literal(), &sides) {
            faces.check_draw(dice_count(wanted)?)?;
        }
        Ok(self.node(Kind::Draw { count, sides }, deck.ty.clone(), span))
    }
}

fn sides_of_one_die(node: &Node) -> Option<&Sides> {
    match &node.kind {
        Kind::Call { body: inner, .. } | Kind::Labelled(inner, _) => sides_of_one_die(inner),
        Kind::Dice(Dice { count, sides, modifiers, scoring })
            if modifiers.is_empty() && scoring.counters.is_empty() =>
        {
            (count.as_literal()?.as_whole()? == 1).then_some(sides)
        }
        _ => None,
    }
}
