//! Whether a pool's dice can pass a test, and whether they can fail it.

use crate::dice::syntax::{Attachment, Expr, Members, Pool};
use crate::odds::pool::{Modifier, Test, any_passes};
use crate::odds::value::{Datum, Relation};

#[derive(PartialEq)]
pub enum Passing {
    Never,
    Always,
    /// Or it is not easily told.
    Sometimes,
}

/// What can come of `test`, for the dice as they are after `attachments`.
pub fn passing(pool: &Pool, attachments: &[Attachment], test: Test) -> Passing {
    let (Some(values), Some(threshold)) = (possible_values(pool, attachments, test), test.threshold) else {
        return Passing::Sometimes;
    };
    match values.iter().filter(|value| test.passes(value, threshold)).count() {
        _ if values.is_empty() => Passing::Sometimes,
        0 => Passing::Never,
        passing if passing == values.len() => Passing::Always,
        _ => Passing::Sometimes,
    }
}

/// Whether only the top or bottom face of a plain die passes, or at most a quarter of its faces.
pub fn is_rarely_passed(pool: &Pool, test: Test) -> bool {
    let Some(faces) = pool.fixed_faces().filter(|faces| faces.is_plain()) else { return false };
    let (count, threshold) = (f64::from(faces.count), test.threshold.unwrap_or(faces.top).to_f64());
    let passing = match test.relation {
        Relation::Equal => 1.0,
        Relation::Unequal => count - 1.0,
        Relation::Less => threshold - 1.0,
        Relation::AtMost => threshold,
        Relation::Greater => count - threshold,
        Relation::AtLeast => count - threshold + 1.0,
    };
    passing <= (count / 4.0).max(1.0)
}

/// Values enough to stand for all that a member can be, in `test`.
fn possible_values(pool: &Pool, attachments: &[Attachment], test: Test) -> Option<Vec<Datum>> {
    let of_each = |parts: Vec<&Expr>, fits: &dyn Fn(&Pool) -> bool| {
        let of_part = |part: &&Expr| {
            let pool = part.as_pool().filter(|pool| fits(pool))?;
            possible_values(pool, &pool.attachments, test)
        };
        Some(parts.iter().map(of_part).collect::<Option<Vec<_>>>()?.concat())
    };
    match (pool.pooled_terms(), &pool.members) {
        (Some(terms), _) => of_each(terms, &|_| true),
        (None, Members::List(items)) => {
            let is_one_die = |pool: &Pool| pool.kept_size() == Some(1) && !pool.is_tallied();
            of_each(items.iter().map(|(_, item)| item).collect(), &is_one_die)
        }
        _ => possible_faces(pool, &pool.modifiers(attachments), test),
    }
}

fn possible_faces(pool: &Pool, modifiers: &[Modifier], test: Test) -> Option<Vec<Datum>> {
    let faces = pool.fixed_faces()?;
    let tests = modifiers.iter().flat_map(Modifier::tests).chain([&test]);
    let thresholds: Vec<_> = tests.filter_map(|test| test.threshold).collect();
    let fresh: Vec<_> = faces.representatives(&thresholds).into_iter().map(Datum::Number).collect();
    let mut values = fresh.clone();
    for modifier in modifiers {
        match modifier {
            Modifier::Keep(..) => {}
            Modifier::Clamp(op, bound) => {
                values = values.iter().flat_map(|value| op.apply(value, &(*bound).into())).collect()
            }
            Modifier::Explode(explosion, _) if !explosion.adds_dice() => return None,
            Modifier::Explode(explosion, _) => {
                values.extend(fresh.iter().flat_map(|face| explosion.score(face)))
            }
            Modifier::Reroll { tests, once } => {
                values.extend_from_slice(&fresh);
                values.retain(|value| *once || !any_passes(tests, value, faces.top));
            }
        }
    }
    Some(values)
}
