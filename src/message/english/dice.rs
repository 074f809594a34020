use super::English;
use crate::message::DiceFault;

impl English for DiceFault {
    fn english(&self) -> String {
        match self {
            Self::DivisionByZero => "This divides by zero.".into(),
        }
    }
}
