use super::English;
use crate::message::ArgumentFault;

impl English for ArgumentFault {
    fn english(&self) -> String {
        match self {
            Self::NotAString => "The text must be a string.".into(),
        }
    }
}
