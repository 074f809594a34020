//! What can be wrong with a board, or with playing it.

use super::Fault;
use crate::{Code, Error};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(tag = "kind", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum BoardFault {
    SettlesTooSlowly,
}

impl BoardFault {
    pub fn code(&self) -> Code {
        match self {
            Self::SettlesTooSlowly => Code::Budget,
        }
    }
}

impl From<BoardFault> for Error {
    fn from(fault: BoardFault) -> Self {
        Self::of(Fault::Board(fault))
    }
}
