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
                format!(
                    "This board has format {format}, and this version of Longrun reads formats 1 to {known}."
                )
            }
            Self::UnknownMoveDeck { deck } => {
                format!("This board moves by “{deck}”, but there is no such deck.")
            }
            Self::NeedsDice { key, .. } => format!("“{key}” has no place on a board that moves by cards."),
            Self::TooFewSquares { squares, least, most } | Self::TooManySquares { squares, least, most } => {
                format!("A board has {least} to {} squares, and this has {squares}.", grouped(*most))
            }
            Self::JailOffBoard { jail, last } => {
                format!("The jail is square {jail}, but the last square is {last}.")
            }

            Self::BadColor => "a color is written like #1f77b4.".into(),
            Self::BadRents => "a property has either rent or rentPerPip, with at least one amount.".into(),
            Self::NegativeMoney => "prices and rents cannot be negative.".into(),
            Self::MoveAndDraw => "it has both move and draw, and may have only one.".into(),
            Self::UnknownDeck { deck } => format!("it draws from “{deck}”, but there is no such deck."),
            Self::NoJailToSendTo => "it sends to jail, but no square of this board is the jail.".into(),
            Self::MoveOffBoard { to, last } => format!("it moves to {to}, but the last square is {last}."),
            Self::EmptyGroup { group } => {
                format!("it moves to the next “{group}”, but no square is in that group.")
            }
            Self::EmptyDeck { deck } => format!("The deck “{deck}” is empty."),
            Self::TooManyCards { deck, most } => {
                format!("The deck “{deck}” has more than {} cards.", grouped(*most))
            }
            Self::NoCopies => "copies must be at least 1.".into(),
            Self::BadTimes { times, most } => {
                format!("a move counts 1 to {} squares of a group, not {times}.", grouped(*most as usize))
            }
            Self::TooManyMisses { misses, most } => {
                format!("at most {most} turns can be missed, not {misses}.")
            }
            Self::NoTotalToLeaveOn => "it needs at least one total, or group, to leave on.".into(),
            Self::ImpossibleTotal { total, dice } => {
                format!("it is left on {total}, which {dice} can never throw.")
            }
            Self::TotalWithoutDice { total } => {
                format!("it is left on {total}, but this board moves by cards, so it must name a group.")
            }
            Self::ImpossibleGroup { group } => {
                format!("it is left on “{group}”, but the board moves by no card to the next of that group.")
            }
            Self::ImpossibleFaces { faces, dice } => {
                format!("its special throw needs the faces {faces:?}, which {dice} can never show.")
            }
            Self::RepeatedFaces { faces } => format!("it has two special throws with the faces {faces:?}."),
            Self::DiceWithoutFaces { dice } => {
                format!("a special throw needs dice that are simply added up, unlike {dice}.")
            }
            Self::TooManySpecialThrows { most, most_faces } => {
                format!(
                    "a board has at most {most} different special throws, of at most {most_faces} faces each."
                )
            }

            Self::UnknownPreset { name } => {
                format!("Unknown board “{name}”. The presets are euler84 and official.")
            }
            Self::TooManyDoubles { doubles, most, .. } => {
                format!("The run of doubles that sends to jail can be at most {most}, not {doubles}.")
            }
            Self::DoublesWithoutJail { doubles, .. } => {
                format!(
                    "A run of doubles ({doubles}) sends to jail, but no square of this board is the jail."
                )
            }
            Self::ImpossibleAgainOn { total, dice } => {
                format!("A throw of {total} earns another roll, but {dice} can never throw it.")
            }
            Self::UnknownPile { deck } => format!("piles names “{deck}”, but the board has no such deck."),
            Self::BadPile { deck, last } => {
                format!("The pile “{deck}” must list each card from 0 to {last} once.")
            }
            Self::MonopolyFaces { faces, least, most } => {
                format!("The dice need {least} to {} faces, not {faces}.", grouped(*most))
            }
            Self::NotARace => "This board is a loop, not a race: it has no “race” key.".into(),
            Self::PlayerCount { players, most } => format!("A race has 1 to {most} players, not {players}."),

            Self::StartOffBoard { square, last } => {
                format!("The token starts on square {square}, but the last square is {last}.")
            }
            Self::TargetOffBoard { square, last } => {
                format!("Square {square} is a target, but the last square is {last}.")
            }
            Self::NoJailToStartIn => {
                "The token starts in jail, but no square of this board is the jail.".into()
            }
            Self::PrisonerOutsideJail { square, jail } => {
                format!("A prisoner starts in the jail, which is square {jail}, not {square}.")
            }
            Self::RollsOrTurns => "Give exactly one of rolls and turns.".into(),
            Self::HorizonTooFar { most } => {
                format!("This looks at most {} rolls or turns ahead.", grouped(*most as usize))
            }

            Self::EndlessMoves => "its moves loop for ever.".into(),
            Self::EndlessRace => {
                "from here the race can never finish, as no throws lead to the last square.".into()
            }
            Self::EndlessTurn => {
                "Turns cannot be counted: with these dice and rules, one can go on for ever.".into()
            }

            Self::TooManyPileStates { most } => format!(
                "These real piles have too many states to solve: squares × doubles × pile sizes is at most {}.",
                grouped(*most)
            ),
            Self::TooManyTransitions { most } => format!(
                "This board has too many states, throws and cards to solve: over {} ways between states.",
                grouped(*most)
            ),
            Self::MatrixTooLarge { most } => {
                format!("A transition matrix is written out for at most {} states.", grouped(*most))
            }
            Self::MissesPileUp { most } => {
                format!("a roll that gets here can pile up more than {most} missed turns.")
            }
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
            Self::IgnoredStop { square } => {
                format!("{} stops only throws, and this board moves by cards.", square.english())
            }
            Self::Trap { square, size } => format!(
                "{} is in a trap: a token that gets here keeps to {size} of the squares for ever.",
                square.english()
            ),
            Self::HeldSpecialThrow { square, total } => {
                format!(
                    "{} cannot be left on {total}, so its special throw of that total does nothing.",
                    square.english()
                )
            }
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
