use super::English;
use crate::message::{BoardFault, Concern, SquareLabel};

impl English for BoardFault {
    /// A sentence in lower case follows the name of its square or card, and a colon.
    fn english(&self) -> String {
        match self {
            Self::BoardNotJson { parser_message, .. } => format!("This is not valid JSON: {parser_message}."),
            Self::BoardNotAnObject => "A board file is a JSON object with a format and squares.".into(),
            Self::BoardTooLarge { megabytes } => format!("A board file is at most {megabytes} MB."),
            Self::UnknownBoardFormat { format, known } => {
                format!("This board has format {format}, and this version of Longrun reads format {known}.")
            }
            Self::TooFewSquares { squares, least, most } | Self::TooManySquares { squares, least, most } => {
                format!("A board has {least} to {} squares, and this has {squares}.", grouped(*most))
            }
            Self::JailOffBoard { jail, last } => {
                format!("jailSquare is {jail}, but the last square is {last}.")
            }

            Self::BadColor => "a color is written like #1f77b4.".into(),
            Self::BadRents => "a property has either rent or rentPerPip, with at least one amount.".into(),
            Self::NegativeMoney => "prices and rents cannot be negative.".into(),
            Self::MoveAndDraw => "it has both move and draw, and may have only one.".into(),
            Self::UnknownDeck { deck } => format!("it draws from “{deck}”, but there is no such deck."),
            Self::NoJailToSendTo => "it sends to jail, but the board has no jailSquare.".into(),
            Self::MoveOffBoard { to, last } => format!("it moves to {to}, but the last square is {last}."),
            Self::EmptyGroup { group } => {
                format!("it moves to the next “{group}”, but no square is in that group.")
            }
            Self::EmptyDeck { deck } => format!("The deck “{deck}” is empty."),
            Self::TooManyCards { deck, most } => {
                format!("The deck “{deck}” has more than {} cards.", grouped(*most))
            }
            Self::NoCopies => "copies must be at least 1.".into(),

            Self::UnknownPreset { name } => {
                format!("Unknown board “{name}”. The presets are euler84 and official.")
            }
            Self::TooManyDoubles { doubles, most, .. } => {
                format!("doublesToJail is {doubles}, but it can be at most {most}.")
            }
            Self::DoublesWithoutJail { doubles, .. } => {
                format!("doublesToJail is {doubles}, but the board has no jailSquare.")
            }
            Self::UnknownPile { deck } => format!("piles names “{deck}”, but the board has no such deck."),
            Self::BadPile { deck, last } => {
                format!("The pile “{deck}” must list each card from 0 to {last} once.")
            }
            Self::MonopolyFaces { faces, least, most } => {
                format!("The dice need {least} to {} faces, not {faces}.", grouped(*most))
            }
            Self::NotARace => "This board is a loop, not a race: it has no “race” key.".into(),

            Self::EndlessMoves => "its moves loop for ever.".into(),
            Self::EndlessRace => {
                "from here the race can never finish, as no throws lead to the last square.".into()
            }
            Self::EndlessTurn => {
                "per is “turn”, but with these dice and rules a turn can go on for ever.".into()
            }

            Self::TooManyPileStates { most } => format!(
                "These real piles have too many states to solve: squares × doubles × pile sizes is at most {}.",
                grouped(*most)
            ),
            Self::TooManyTransitions { most } => format!(
                "This board has too many states, throws and cards to solve: over {} ways between states.",
                grouped(*most)
            ),
            Self::TooManyRollsToFollow => {
                "Following this many rolls takes more than the work budget allows.".into()
            }
            Self::TooManyTurnsToFollow => {
                "Following this many turns takes more than the work budget allows.".into()
            }
            Self::SettlesTooSlowly => "This board settles too slowly to solve within the work budget.".into(),
        }
    }
}

impl English for Concern {
    fn english(&self) -> String {
        match self {
            Self::Unreachable { square } => format!("{} can never be reached.", square.english()),
            Self::IgnoredFinish { square } => {
                format!("{} ends the race, so what it does is ignored.", square.english())
            }
            Self::Trap { square, size } => format!(
                "{} is in a trap: a token that gets here keeps to {size} of the squares for ever.",
                square.english()
            ),
            Self::UnusedDeck { deck } => format!("No square draws from the deck “{deck}”."),
        }
    }
}

impl English for SquareLabel {
    fn english(&self) -> String {
        match &self.name {
            Some(name) => format!("Square {} ({name})", self.index),
            None => format!("Square {}", self.index),
        }
    }
}

/// With commas between the thousands.
fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}
