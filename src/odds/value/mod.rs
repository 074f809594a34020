//! The values of a roll, the operators on them, and the faces of dice.

mod datum;
mod faces;
mod members;
mod number;
mod operator;

pub use crate::message::Relation;
pub use datum::Datum;
pub use faces::{FaceRun, Faces, MAX_DICE, MAX_FACES, dice_count};
pub use members::Members;
pub use number::{MAX_WHOLE, Number};
pub use operator::{Op, Unary};
