use super::English;
use crate::message::BoardFault;

impl English for BoardFault {
    fn english(&self) -> String {
        match self {
            Self::SettlesTooSlowly => "This board settles too slowly to solve within the work budget.".into(),
        }
    }
}
