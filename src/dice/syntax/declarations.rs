//! `let` and `def`.

use super::names::KEYWORDS;
use super::{Declaration, Definition, Expr, Kind, MAX_DEPTH, Parser, Rule, Word};
use crate::Result;
use crate::message::DiceFault;

/// Words that may follow a name, so that before them `def` is itself a name.
const CLAUSES: [&str; 4] = ["given", "while", "do", "for"];

impl Parser<'_> {
    pub(super) fn sees_declaration(&mut self) -> bool {
        let may_be_name = self.declared.iter().any(|name| &**name == "def");
        self.cursor.look_ahead(|cursor| {
            if cursor.keyword("let") {
                return true;
            }
            if !cursor.keyword("def") {
                return false;
            }
            cursor.skip_spaces();
            let next = cursor.word();
            let may_follow_name = KEYWORDS.contains(&next.as_str()) || CLAUSES.contains(&next.as_str());
            !(next.is_empty() || may_be_name && may_follow_name)
        })
    }

    /// One or more declarations, and the body that they reach over.
    pub(super) fn declarations(&mut self, start: u32) -> Result<Expr> {
        let outer = self.declared.len();
        let mut declarations = vec![];
        while self.sees_declaration() {
            let declaration = if self.cursor.keyword("let") { self.binding()? } else { self.definition()? };
            declarations.push(declaration);
            self.expect_keyword("in")?;
        }
        let body = self.expression()?;
        self.declared.truncate(outer);
        Ok(self.node(start, Kind::Declare(declarations, Box::new(body))))
    }

    fn binding(&mut self) -> Result<Declaration> {
        let names = if self.cursor.symbol("(") { self.bracketed_names()? } else { vec![self.new_name()?] };
        self.expect("=")?;
        let value = self.value()?;
        self.declare(&names)?;
        let rule = if self.cursor.keyword("given") {
            Rule::Given(self.value()?)
        } else if self.cursor.keyword("while") {
            let test = self.value()?;
            self.expect_keyword("do")?;
            Rule::While { test, step: self.value()? }
        } else {
            Rule::Once
        };
        Ok(Declaration::Let { names, value, rule })
    }

    fn definition(&mut self) -> Result<Declaration> {
        self.expect_keyword("def")?;
        let name = self.new_name()?;
        let parameters = if self.cursor.symbol("(") { self.bracketed_names()? } else { vec![] };
        self.expect("=")?;
        let outer = self.declared.len();
        self.declare(&parameters)?;
        let body = self.value()?;
        self.declared.truncate(outer);
        self.declare(std::slice::from_ref(&name))?;
        Ok(Declaration::Define(Definition { name, parameters, body }))
    }

    /// A part of a declaration. Only a declaration within it is a level of nesting.
    fn value(&mut self) -> Result<Expr> {
        if self.sees_declaration() { self.nested(Self::expression) } else { self.expression() }
    }

    fn bracketed_names(&mut self) -> Result<Vec<Word>> {
        let mut names = vec![self.new_name()?];
        while self.cursor.symbol(",") {
            let word = self.new_name()?;
            if names.iter().any(|earlier| earlier.name == word.name) {
                return Err(DiceFault::NameTwice { name: word.name.to_string() }.at(word.span));
            }
            names.push(word);
        }
        self.expect(")")?;
        Ok(names)
    }

    fn declare(&mut self, names: &[Word]) -> Result<()> {
        for word in names {
            if self.declared.len() >= MAX_DEPTH as usize {
                return Err(DiceFault::TooDeep.at(word.span));
            }
            self.declared.push(word.name.clone());
        }
        Ok(())
    }
}
