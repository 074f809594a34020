//! Functions of numbers and of pools.

use super::Parser;
use super::expression::RELATIONS;
use crate::dice::pool::{Query, Test};
use crate::dice::syntax::{Expr, Kind, Op, Relation, Unary};
use crate::{Code, Error, Result};

#[derive(Clone, Copy)]
enum Function {
    Number(Unary),
    Numbers(Op),
    Pool(Query),
}

const FUNCTIONS: [(&str, Function); 12] = [
    ("min", Function::Numbers(Op::Min)),
    ("max", Function::Numbers(Op::Max)),
    ("abs", Function::Number(Unary::Abs)),
    ("floor", Function::Number(Unary::Floor)),
    ("ceil", Function::Number(Unary::Ceil)),
    ("round", Function::Number(Unary::Round)),
    ("count", Function::Pool(Query::Count(Test::TOP_FACE))),
    ("highest", Function::Pool(Query::Highest(1))),
    ("lowest", Function::Pool(Query::Lowest(1))),
    ("nth", Function::Pool(Query::Nth(1))),
    ("matches", Function::Pool(Query::Matches)),
    ("straight", Function::Pool(Query::Straight)),
];

pub fn is_function(word: &str) -> bool {
    FUNCTIONS.iter().any(|(name, _)| *name == word)
}

impl Parser {
    pub(super) fn call(&mut self, start: u32) -> Result<Option<Expr>> {
        let Some(&(_, function)) = FUNCTIONS.iter().find(|(name, _)| self.cursor.keyword(name)) else {
            return Ok(None);
        };
        self.expect("(")?;
        let kind = match function {
            Function::Number(op) => Kind::Unary(op, Box::new(self.nested(Self::expression)?)),
            Function::Numbers(op) => self.extreme(op)?,
            Function::Pool(query) => self.pool_function(query)?,
        };
        self.expect(")")?;
        // A call is as closed to its neighbours as a bracket is.
        Ok(Some(self.node(start, Kind::Brackets(Box::new(self.node(start, kind))))))
    }

    fn extreme(&mut self, op: Op) -> Result<Kind> {
        let mut arguments = self.list()?;
        let first = arguments.remove(0);
        if arguments.is_empty() && first.as_pool().is_some() {
            self.note("min and max compare totals. For one die of a pool, use lowest or highest.");
        }
        Ok(Kind::Chain(Box::new(first), arguments.into_iter().map(|argument| (op, argument)).collect()))
    }

    fn pool_function(&mut self, mut query: Query) -> Result<Kind> {
        let subject = Box::new(self.subject()?);
        let mut rolled_rank = None;
        let takes_rank = match query {
            Query::Count(_) => {
                query = Query::Count(self.count_test()?);
                false
            }
            Query::Nth(_) => self.expect(",").map(|()| true)?,
            Query::Highest(_) | Query::Lowest(_) => self.cursor.symbol(","),
            _ => false,
        };
        if takes_rank {
            let rank = self.nested(Self::expression)?;
            match rank.as_literal() {
                Some(literal) => query = query.with_rank(literal).map_err(|error| error.at(rank.span))?,
                None => rolled_rank = Some(Box::new(rank)),
            }
        }
        if let Kind::Name(binding) = subject.inner().kind {
            self.ask_of(binding, if rolled_rank.is_some() { Query::Dice } else { query });
        }
        Ok(Kind::Ask { query, subject, rolled_rank })
    }

    fn subject(&mut self) -> Result<Expr> {
        let start = self.cursor.skip_spaces();
        // Read apart from other names, which would also ask for the pool's total.
        let subject = match self.name() {
            Some(binding) => self.node(start, Kind::Name(binding)),
            None => self.nested(Self::expression)?,
        };
        let (pool, is_named) = match subject.inner().kind {
            Kind::Name(binding) => (self.bindings[binding].value.as_pool(), true),
            _ => (subject.as_pool(), false),
        };
        let error = match pool {
            Some(pool) if is_named || pool.tallies.is_empty() => return Ok(subject),
            Some(_) => {
                Error::new(Code::Syntax, "This function looks at the dice, so the tally would do nothing.")
            }
            None => Error::new(Code::Syntax, "This function needs a pool of dice, such as 3d6 or {2d6+d8}.")
                .suggest(
                    self.cursor.splice(subject.span, &format!("{{{}}}", self.cursor.slice(subject.span))),
                ),
        };
        Err(error.at(subject.span))
    }

    fn count_test(&mut self) -> Result<Test> {
        self.expect(",")?;
        let relation = self.cursor.symbols(&RELATIONS).unwrap_or(Relation::Equal);
        self.cursor.skip_spaces();
        match self.cursor.signed_number()? {
            None => Err(self.cursor.expected("a test such as >=5")),
            threshold => Ok(Test { relation, threshold }),
        }
    }
}
