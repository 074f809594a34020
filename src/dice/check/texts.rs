//! A text that is compared or counted must be one that can come up.

use super::Checker;
use crate::dice::program::{Expr, Kind, Node, Sides};
use crate::message::Misreading;
use crate::odds::value::Datum;
use crate::{Error, Span};
use std::sync::Arc;

/// How many possible texts a refusal names.
const MOST_NAMED: usize = 10;
/// Past this many dice or texts, it names the faces and not their combinations.
const MOST_COMBINED: usize = 20;
const BETWEEN: &str = ", ";

/// One use of a text as written. A definition's text has one for each call, and is wrong only if all are.
pub struct TextUse {
    span: Span,
    text: Arc<str>,
    fault: Option<Error>,
}

/// A pool whose members are single faces.
struct Hand {
    /// Each text in the order of the die, with how many times it can come up.
    faces: Vec<(Arc<str>, usize)>,
    size: Option<usize>,
}

impl Hand {
    /// None if a face is a number or has a comma, since the pool's text then does not split into its faces.
    fn of(sides: &Sides, size: Option<usize>, is_deck: bool) -> Option<Self> {
        let Sides::Fixed(faces) = sides else { return None };
        let mut hand = Self { faces: vec![], size };
        for run in faces.runs() {
            let Datum::Text(text) = &run.first else { return None };
            let copies = if is_deck { run.copies as usize } else { usize::MAX };
            match hand.faces.iter_mut().find(|(known, _)| known == text) {
                _ if text.contains(BETWEEN) => return None,
                Some((_, known)) => *known = known.saturating_add(copies),
                None => hand.faces.push((text.clone(), copies)),
            }
        }
        Some(hand)
    }

    /// What the pool comes to when it holds the faces of `text`, if it can.
    fn listing_of(&self, text: &str) -> Option<String> {
        let pieces: Vec<_> = text.split(BETWEEN).collect();
        let mut listed = vec![];
        for (face, copies) in &self.faces {
            listed.extend(pieces.iter().filter(|piece| **piece == &**face).take(*copies).copied());
        }
        let fits = listed.len() == pieces.len() && self.size.is_none_or(|size| size == listed.len());
        fits.then(|| listed.join(BETWEEN))
    }

    /// Some of what it can come to: one more than are named, if there are more.
    fn listings(&self) -> Vec<String> {
        match self.size.filter(|size| *size <= MOST_COMBINED && self.faces.len() <= MOST_COMBINED) {
            Some(size) => combinations(&self.faces, size).iter().map(|faces| faces.join(BETWEEN)).collect(),
            None => self.faces.iter().map(|(face, _)| face.to_string()).collect(),
        }
    }
}

fn combinations(faces: &[(Arc<str>, usize)], size: usize) -> Vec<Vec<&str>> {
    let Some(((face, copies), others)) = faces.split_first() else {
        return vec![vec![]; usize::from(size == 0)];
    };
    let mut found = vec![];
    for taken in (0..=size.min(*copies)).rev() {
        let rests = combinations(others, size - taken);
        // With fewer of this face, the others would fall short too.
        let is_last = rests.is_empty();
        found.extend(rests.into_iter().map(|rest| [vec![&**face; taken], rest].concat()));
        if is_last || found.len() > MOST_NAMED {
            break;
        }
    }
    found
}

impl Checker<'_> {
    /// What an expression stands for, through names, calls and labels.
    fn origin<'e>(&'e self, expr: &'e Expr) -> &'e Expr {
        match &expr.inner().kind {
            Kind::Let(_, body) | Kind::Define(_, body) | Kind::Call { body, .. } => self.origin(body),
            Kind::Name(name) => self.bound_to(name).map_or(expr.inner(), |value| self.origin(value)),
            _ => expr.inner(),
        }
    }

    fn hand(&self, pool: &Expr) -> Option<Hand> {
        let size = |count: &Node| self.origin(count).as_literal()?.as_whole()?.try_into().ok();
        match &self.origin(pool).kind {
            Kind::Dice(dice) => Hand::of(&dice.sides, size(&dice.count), false),
            Kind::Draw { count, sides } => Hand::of(sides, size(count), true),
            Kind::Faces(sides) => Hand::of(sides, None, true),
            Kind::Deal { count, pool } => Some(Hand { size: size(count), ..self.hand(pool)? }),
            Kind::Without(pool, _) => Some(Hand { size: None, ..self.hand(pool)? }),
            _ => None,
        }
    }

    /// Checks `compared`, if it is a text, against what `rolled` comes to, or against each of its members.
    pub(super) fn check_text(&mut self, rolled: &Node, compared: &Node, is_of_members: bool) {
        let Some(Datum::Text(text)) = compared.as_literal() else { return };
        let hand = self
            .hand(rolled)
            .map(|hand| Hand { size: if is_of_members { Some(1) } else { hand.size }, ..hand });
        let texts = rolled.ty.texts.as_deref().unwrap_or_default();
        let (can_come_up, mut possible) = match &hand {
            Some(hand) => {
                let in_order = hand.listing_of(text);
                let others = hand.listings().into_iter().filter(|other| Some(other) != in_order.as_ref());
                (
                    in_order.as_deref() == Some(text) || texts.contains(text) && hand.size == Some(1),
                    in_order.iter().cloned().chain(others).collect::<Vec<_>>(),
                )
            }
            None => (may_be_listing(text, texts), texts.iter().map(|text| text.to_string()).collect()),
        };
        // A name for a fixed text is a setting, which is meant to fail some of its comparisons.
        let is_setting = matches!(self.origin(rolled).kind, Kind::Literal(_));
        let span = compared.inner().span;
        let fault = (!can_come_up && !is_setting).then(|| {
            let but_for_case = possible.iter().find(|other| other.eq_ignore_ascii_case(text));
            let rewrite =
                but_for_case.map(|other| self.text.splice(span, &Datum::Text((**other).into()).to_string()));
            let has_more = possible.len() > MOST_NAMED;
            possible.truncate(MOST_NAMED);
            Misreading::ImpossibleText { text: text.to_string(), possible, has_more }
                .at(span)
                .suggest_all(rewrite)
        });
        self.text_uses.push(TextUse { span, text: text.clone(), fault });
    }

    /// A loop's test is checked before its step, which may bring further `texts`.
    pub(super) fn allow_texts(&mut self, first_use: usize, texts: &[Arc<str>]) {
        for text_use in &mut self.text_uses[first_use..] {
            text_use.fault.take_if(|_| may_be_listing(&text_use.text, texts));
        }
    }

    pub(super) fn impossible_text(&self) -> Option<Error> {
        let is_ever_possible =
            |span: Span| self.text_uses.iter().any(|other| other.span == span && other.fault.is_none());
        let mut faulty = self.text_uses.iter().filter(|text_use| text_use.fault.is_some());
        faulty.find(|text_use| !is_ever_possible(text_use.span))?.fault.clone()
    }
}

/// Whether some pool of these `texts` could come to `text`.
fn may_be_listing(text: &str, texts: &[Arc<str>]) -> bool {
    let is_text = |piece: &str| texts.iter().any(|known| known.split(BETWEEN).any(|part| part == piece));
    text.split(BETWEEN).all(is_text)
}
