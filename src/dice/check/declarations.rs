//! Scopes: what `let` and `def` declare, and each use of it.

use super::{Checker, wants_pool};
use crate::dice::program::{Binding, Definition, Kind, Name, Node, Rule, Type};
use crate::dice::syntax::{self, Declaration, Expr, Word};
use crate::message::DiceFault;
use crate::{Result, Span};
use std::cell::OnceCell;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Clone)]
pub struct Declared<'a> {
    word: Arc<str>,
    meaning: Meaning<'a>,
}

#[derive(Clone)]
pub enum Meaning<'a> {
    Value(Name, Type),
    Defined(Rc<Defined<'a>>),
}

pub struct Defined<'a> {
    definition: &'a syntax::Definition,
    /// What was in scope where it was written. It is not among that, so it cannot recur.
    scope: Vec<Declared<'a>>,
    /// Its first use written out, for the reading.
    body: OnceCell<Node>,
}

/// What follows a declaration: any further ones, and the body.
#[derive(Clone, Copy)]
struct Rest<'a> {
    declarations: &'a [Declaration],
    body: &'a Expr,
    span: Span,
}

impl<'a> Checker<'a> {
    pub(super) fn look_up(&self, name: &str) -> Option<Meaning<'a>> {
        self.scope.iter().rfind(|declared| *declared.word == *name).map(|declared| declared.meaning.clone())
    }

    pub(super) fn name(&mut self, word: &Word) -> Result<Node> {
        match self.look_up(&word.name) {
            Some(Meaning::Value(name, ty)) => {
                self.uses.push(name.clone());
                Ok(self.node(Kind::Name(name), ty, word.span))
            }
            Some(Meaning::Defined(defined)) => self.use_of(&defined, &[], word.span),
            None => {
                let error = DiceFault::UnknownName { name: self.text.slice(word.span) }.at(word.span);
                let declared = self.text.splice([self.roll[0]; 2], &format!("let {} = 1 in ", word.name));
                // After `//` it is likelier a remark than a divisor.
                let is_remark = self.text.slice([0, word.span[0]]).trim_end().ends_with("//");
                let rewrite = self.as_named_count(word).unwrap_or(declared);
                Err(if word.span == self.roll || is_remark { error } else { error.suggest(rewrite) })
            }
        }
    }

    /// Brings a new name into scope.
    pub(super) fn declare(&mut self, word: &Word, ty: Type) -> Name {
        let name = Name { slot: self.slots, name: word.name.clone() };
        self.slots += 1;
        self.scope.push(Declared { word: word.name.clone(), meaning: Meaning::Value(name.clone(), ty) });
        name
    }

    pub(super) fn declarations(
        &mut self,
        declarations: &'a [Declaration],
        body: &'a Expr,
        span: Span,
    ) -> Result<Node> {
        let Some((first, declarations)) = declarations.split_first() else {
            return self.lower(body);
        };
        let (outer, rest) = (self.scope.len(), Rest { declarations, body, span });
        let node = match first {
            Declaration::Let { names, value, rule } => self.binding(names, value, rule, rest),
            Declaration::Define(definition) => self.definition(definition, rest),
        };
        self.scope.truncate(outer);
        node
    }

    fn rest(&mut self, Rest { declarations, body, span }: Rest<'a>) -> Result<Node> {
        if declarations.is_empty() {
            self.lower(body)
        } else {
            self.deeper(span, |checker| checker.declarations(declarations, body, span))
        }
    }

    fn binding(
        &mut self,
        words: &[Word],
        value: &'a Expr,
        rule: &'a syntax::Rule,
        rest: Rest<'a>,
    ) -> Result<Node> {
        let (first_use, first_slot) = (self.uses.len(), self.slots);
        let mut value = self.lower(value)?;
        if matches!(rule, syntax::Rule::Given(_)) {
            self.note_outer_roll(first_use, first_slot);
        }
        if words.len() > 1 {
            value = self.total(value);
        }
        match (words, &value.kind, rule) {
            ([word], Kind::Name(original), syntax::Rule::Once) => {
                let meaning = Meaning::Value(original.clone(), value.ty.clone());
                self.scope.push(Declared { word: word.name.clone(), meaning });
                self.rest(rest)
            }
            (_, _, syntax::Rule::While { .. }) if value.ty.is_pool => {
                self.loop_from_pool(words, value, rule, rest)
            }
            _ => self.bound(words, value, rule, rest),
        }
    }

    /// A loop that starts from dice goes on with their total, unless something needs the dice themselves.
    fn loop_from_pool(
        &mut self,
        words: &[Word],
        pool: Node,
        rule: &'a syntax::Rule,
        rest: Rest<'a>,
    ) -> Result<Node> {
        let (outer, total) = (self.scope.len(), self.total(pool.clone()));
        let (first, second) = if self.loops_hold_pools { (pool, total) } else { (total, pool) };
        match self.bound(words, first, rule, rest) {
            Err(error) if wants_pool(&error) => {
                self.scope.truncate(outer);
                self.bound(words, second, rule, rest)
            }
            node => node,
        }
    }

    fn bound(&mut self, words: &[Word], value: Node, rule: &'a syntax::Rule, rest: Rest<'a>) -> Result<Node> {
        let (first_use, first_slot) = (self.uses.len(), self.slots);
        let names = match words {
            [word] => vec![self.declare(word, value.ty.clone())],
            _ if words.len() == value.ty.parts => {
                words.iter().map(|word| self.declare(word, Type::NUMBER)).collect()
            }
            _ => {
                return Err(
                    DiceFault::UnlikeTuples { first: words.len(), second: value.ty.parts }.at(value.span)
                );
            }
        };
        self.repeats_until |= !matches!(rule, syntax::Rule::Once);
        if let ([name], syntax::Rule::Once | syntax::Rule::Given(_)) = (&names[..], rule) {
            self.values.push((name.slot, value.clone()));
        }
        let rule = match rule {
            syntax::Rule::Once => Rule::Once,
            syntax::Rule::Given(test) => {
                let test = self.scalar(test)?;
                self.note_outer_roll(first_use, first_slot);
                Rule::Given(test)
            }
            syntax::Rule::While { test, step } => {
                self.refuse_assignment(step, words)?;
                let first_text = self.text_uses.len();
                let (test, step) = (self.scalar(test)?, self.step(&value, step, words.len())?);
                self.allow_texts(first_text, step.ty.texts.as_deref().unwrap_or_default());
                Rule::While { test, step }
            }
        };
        if value.as_literal().is_none() {
            self.rolled.extend(names.iter().map(|name| name.slot));
        }
        let body = self.rest(rest)?;
        let ty = body.ty.clone();
        Ok(self.node(Kind::Let(Binding { names, value, rule }, body), ty, rest.span))
    }

    /// A loop's step, which must be of the same type as its start.
    fn step(&mut self, start: &Node, step: &'a Expr, names: usize) -> Result<Node> {
        let node = if start.ty.is_pool { self.lower(step) } else { self.value(step) }?;
        let common =
            Type::common([start.ty.clone(), node.ty.clone()]).map_err(|error| error.at(step.span))?;
        if common.is_pool != start.ty.is_pool {
            return Err(DiceFault::NeedsPool.at(step.span));
        }
        if let (1, Some(Declared { meaning: Meaning::Value(_, ty), .. })) = (names, self.scope.last_mut()) {
            *ty = common;
        }
        Ok(node)
    }

    fn definition(&mut self, definition: &'a syntax::Definition, rest: Rest<'a>) -> Result<Node> {
        let defined = Rc::new(Defined { definition, scope: self.scope.clone(), body: OnceCell::new() });
        let name = definition.name.name.clone();
        self.scope.push(Declared { word: name.clone(), meaning: Meaning::Defined(defined.clone()) });
        let next = self.rest(rest)?;
        let body = match defined.body.get() {
            Some(body) => body.clone(),
            // Unused, but its mistakes still count. A pool can stand wherever a number can.
            None => self.in_scope_of(&defined, |checker| {
                for word in &definition.parameters {
                    checker.declare(word, Type::NUMBER.pooled());
                }
                // What its arguments would be is not known, so nothing in it can be called misread.
                let before = (checker.misread.clone(), checker.text_uses.len());
                let body = checker.lower(&definition.body);
                checker.misread = before.0;
                checker.text_uses.truncate(before.1);
                body
            })?,
        };
        let parameters = definition.parameters.iter().map(|word| word.name.clone()).collect();
        let ty = next.ty.clone();
        Ok(self.node(Kind::Define(Definition { name, parameters, body }, next), ty, rest.span))
    }

    /// Writes out a definition for one use of it.
    pub(super) fn use_of(
        &mut self,
        defined: &Defined<'a>,
        arguments: &'a [Expr],
        span: Span,
    ) -> Result<Node> {
        let syntax::Definition { name, parameters, body } = defined.definition;
        if arguments.len() != parameters.len() {
            let (least, name) = (parameters.len(), name.name.to_string());
            return Err(DiceFault::ArgumentCount { name, least, most: Some(least) }.at(span));
        }
        let arguments = arguments.iter().map(|argument| self.lower(argument)).collect::<Result<Vec<_>>>()?;
        let mut bindings = vec![];
        let mut body = self.in_scope_of(defined, |checker| {
            for (word, argument) in parameters.iter().zip(&arguments) {
                bindings.extend(checker.parameter(word, argument));
            }
            checker.depth += bindings.len();
            let body = checker.lower(body);
            checker.depth -= bindings.len();
            body
        })?;
        defined.body.get_or_init(|| body.clone());
        let ty = body.ty.clone();
        for binding in bindings.into_iter().rev() {
            body = self.node(Kind::Let(binding, body), ty.clone(), span);
        }
        Ok(self.node(Kind::Call { name: name.name.clone(), arguments, body }, ty, span))
    }

    /// An argument that is a name needs no binding: the parameter shares its slot.
    fn parameter(&mut self, word: &Word, argument: &Node) -> Option<Binding> {
        let Kind::Name(original) = &argument.kind else {
            let names = vec![self.declare(word, argument.ty.clone())];
            self.values.push((names[0].slot, argument.clone()));
            return Some(Binding { names, value: argument.clone(), rule: Rule::Once });
        };
        let name = Name { slot: original.slot, name: word.name.clone() };
        self.scope
            .push(Declared { word: word.name.clone(), meaning: Meaning::Value(name, argument.ty.clone()) });
        None
    }

    fn in_scope_of(
        &mut self,
        defined: &Defined<'a>,
        lower: impl FnOnce(&mut Self) -> Result<Node>,
    ) -> Result<Node> {
        let callers = std::mem::replace(&mut self.scope, defined.scope.clone());
        let node = lower(self);
        self.scope = callers;
        node
    }
}
