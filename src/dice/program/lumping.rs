//! Cards that no question tells apart become copies of one card, so that a loop over a deck has few states.

use super::{Ask, Expr, Kind, Node, Sides};
use crate::odds::pool::{Query, Question};
use crate::odds::value::{Datum, FaceRun, Faces};
use std::sync::Arc;

const MOST_CARDS: u32 = 10_000;

/// The same program with its decks lumped. It is absent unless they are only ever counted, and dealt from.
pub fn lumped(body: &Node) -> Option<Node> {
    let mut counts = vec![];
    gather_counts(body, &mut counts)?;
    with_decks_lumped(body, &counts)
}

fn gather_counts(node: &Expr, counts: &mut Vec<Question>) -> Option<()> {
    match &node.kind {
        Kind::Ask(Ask { pool, other: None, .. }) if matches!(pool.kind, Kind::Dice(_)) => {}
        Kind::Ask(Ask { query: Query::Count(None), .. }) => {}
        Kind::Ask(Ask { query: Query::Count(Some(relation)), arguments, .. }) => {
            counts.push(Question::Count(Some((*relation, arguments[0].as_literal()?.clone()))));
        }
        Kind::Without(pool, taken) if is_dealt_from(taken, pool) => {}
        Kind::Ask(_) | Kind::Without(..) | Kind::Each(_) | Kind::Sets(_) | Kind::Braces { .. } => {
            return None;
        }
        _ => {}
    }
    node.kind.clone().children_mut().into_iter().try_for_each(|(_, child)| gather_counts(child, counts))
}

/// Any other cards might, once lumped, cancel a card that they are only like.
fn is_dealt_from(taken: &Expr, pool: &Expr) -> bool {
    let Kind::Deal { pool: source, .. } = &taken.kind else { return false };
    matches!((&source.kind, &pool.kind), (Kind::Name(source), Kind::Name(pool)) if source.slot == pool.slot)
}

fn with_decks_lumped(node: &Expr, counts: &[Question]) -> Option<Node> {
    let mut kind = node.kind.clone();
    if let Kind::Faces(Sides::Fixed(deck)) = &mut kind {
        *deck = lumped_deck(deck, counts)?;
    }
    for (_, child) in kind.children_mut() {
        *child = with_decks_lumped(child, counts)?;
    }
    Some(Arc::new(Expr { kind, ty: node.ty.clone(), ..*node }))
}

/// The first card of each kind stands for all that count as it does.
fn lumped_deck(deck: &Faces, counts: &[Question]) -> Option<Faces> {
    if deck.count.saturating_mul(counts.len().max(1) as u32) > MOST_CARDS {
        return None;
    }
    let mut kinds: Vec<Vec<Datum>> = vec![];
    let mut runs: Vec<FaceRun> = vec![];
    for card in (0..deck.count).map(|position| deck.at(position)) {
        let scores = counts.iter().map(|count| count.score(&card).ok()).collect::<Option<_>>()?;
        match kinds.iter().position(|known| *known == scores) {
            Some(kind) => runs[kind].copies += 1,
            None => {
                kinds.push(scores);
                runs.push(FaceRun { first: card, length: 1, copies: 1 });
            }
        }
    }
    Faces::listed(runs).ok()
}
