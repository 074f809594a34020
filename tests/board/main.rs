//! Boards, through the public interface.

mod files;
mod generated;
mod oracle;
mod reference;
mod simulation;
mod slow;
mod tracks;

use longrun::BoardOptions;
use serde_json::Value as Json;

fn options(json: Json) -> BoardOptions {
    serde_json::from_value(json).unwrap()
}

#[track_caller]
fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64, what: &dyn std::fmt::Display) {
    assert_eq!(actual.len(), expected.len(), "{what}");
    for (index, (a, b)) in actual.iter().zip(expected).enumerate() {
        assert!((a - b).abs() <= tolerance, "{what}: at {index}, {a} against {b}");
    }
}
