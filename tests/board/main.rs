//! Boards, through the public interface.

mod files;
mod games;
mod generated;
mod oracle;
mod reference;
mod simulation;
mod slow;
mod tracks;

use longrun::{Board, BoardOptions, Per, ReachQuestion};
use serde_json::{Value as Json, from_value};

fn options(json: Json) -> BoardOptions {
    from_value(json).unwrap()
}

fn of_file(text: &str) -> BoardOptions {
    BoardOptions { board: Board::from_json(text).unwrap(), ..BoardOptions::default() }
}

/// Takes the keys of a question of reach out of options as JavaScript has them.
fn take_question(json: &mut Json) -> ReachQuestion {
    let mut take = |key| json.as_object_mut().unwrap().remove(key).unwrap_or_default();
    let (horizon, per) = match take("rolls").as_u64() {
        Some(rolls) => (rolls, Per::Roll),
        None => (take("turns").as_u64().unwrap(), Per::Turn),
    };
    let (from, targets) = (from_value(take("from")).unwrap(), from_value(take("targets")).unwrap());
    ReachQuestion { from, in_jail: take("inJail") == true, targets, horizon, per }
}

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64, what: &dyn std::fmt::Display) {
    assert_eq!(actual.len(), expected.len(), "{what}");
    for (index, (a, b)) in actual.iter().zip(expected).enumerate() {
        assert!((a - b).abs() <= tolerance, "{what}: at {index}, {a} against {b}");
    }
}
