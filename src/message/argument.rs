//! What can be wrong with a call: its arguments, its options, or the system's randomness.

use super::Fault;
use crate::{Code, Error};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum ArgumentFault {
    NotAString,
}

impl ArgumentFault {
    pub fn code(&self) -> Code {
        match self {
            Self::NotAString => Code::Argument,
        }
    }
}

impl From<ArgumentFault> for Error {
    fn from(fault: ArgumentFault) -> Self {
        Self::of(Fault::Argument(fault))
    }
}
