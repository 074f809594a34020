use super::English;
use crate::message::{ArgumentFault, Flaw, Input, JsonType};

impl English for ArgumentFault {
    fn english(&self) -> String {
        match self {
            Self::NotAString => "The text must be a string.".into(),
            Self::NotASide => "A side is an expression, or a list of whole numbers of faces.".into(),
            Self::OptionsNotAnObject => "The options must be an object.".into(),
            Self::UnknownOption { name } => format!("Unknown option “{name}”."),
            Self::MissingOption { name } => format!("The option {name} is needed."),
            Self::SeedAndDraws => "Give either seed or draws, not both.".into(),
            Self::NegativeTime => "The time cannot be negative.".into(),
            Self::TooLarge { input } => format!("{}: This is too large, or holds itself.", input.english()),
            Self::Malformed { input, path, flaw } if path.is_empty() => {
                format!("{}: {}", input.english(), flaw.english())
            }
            Self::Malformed { input, path, flaw } => {
                format!("{} at {path}: {}", input.english(), flaw.english())
            }
            Self::RandomnessFailed { cause } => {
                format!("The system's source of randomness failed ({cause}).")
            }
            Self::NotRandom => "The system's source of randomness failed: its bytes are not random.".into(),
        }
    }
}

/// A heading for the sentence that follows.
impl English for Input {
    fn english(&self) -> String {
        match self {
            Self::Argument => "In the argument".into(),
            Self::Options => "In the options".into(),
            Self::Option { name } => format!("In the option {name}"),
            Self::Counts => "In the counts".into(),
            Self::Faces => "In the number of faces".into(),
            Self::Rolls => "In the number of rolls".into(),
            Self::Time => "In the time".into(),
            Self::Board => "In the board".into(),
        }
    }
}

impl English for Flaw {
    fn english(&self) -> String {
        match self {
            Self::UnknownKey { key, known } => {
                format!("Unknown key “{key}”. The keys are: {}.", known.join(", "))
            }
            Self::MissingKey { key } => format!("The key “{key}” is missing."),
            Self::UnknownChoice { choice, known } => {
                format!("Unknown choice “{choice}”. The choices are: {}.", known.join(", "))
            }
            Self::WrongType { expected, found } => wrong_type(expected, found),
            Self::WrongForm => "This value has none of the forms that are allowed here.".into(),
            Self::NotFinite => "A number must be finite.".into(),
            Self::NotPlainData => "This must be plain data.".into(),
            Self::Unreadable => "This cannot be read.".into(),
        }
    }
}

fn wrong_type(expected: &JsonType, found: &str) -> String {
    match expected {
        JsonType::Null => format!("This takes no value, but found {found}."),
        JsonType::Boolean => format!("Expected true or false, but found {found}."),
        JsonType::Number => format!("Expected a number, but found {found}."),
        JsonType::Count => format!("Expected a whole number, 0 or more, but found {found}."),
        JsonType::WholeNumber { least, most } => {
            format!("Expected a whole number from {least} to {most}, but found {found}.")
        }
        JsonType::Text => format!("Expected a string, but found {found}."),
        JsonType::List => format!("Expected a list, but found {found}."),
        JsonType::Tuple { length } => {
            format!("Expected a list of exactly {length} items, but found {found}.")
        }
        JsonType::Object => format!("Expected an object, but found {found}."),
        JsonType::Choice { known } => {
            format!("Expected exactly one choice, but found {found}. The choices are: {}.", known.join(", "))
        }
    }
}
