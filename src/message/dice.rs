//! What can be wrong with a dice text, or with rolling it.

use super::Fault;
use crate::{Code, Error};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum DiceFault {
    DivisionByZero,
}

impl DiceFault {
    pub fn code(&self) -> Code {
        match self {
            Self::DivisionByZero => Code::NoValue,
        }
    }
}

impl From<DiceFault> for Error {
    fn from(fault: DiceFault) -> Self {
        Self::of(Fault::Dice(fault))
    }
}
