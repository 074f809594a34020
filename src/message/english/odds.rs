use super::English;
use crate::message::OddsFault;

impl English for OddsFault {
    fn english(&self) -> String {
        use OddsFault::*;
        let fixed = match self {
            DivisionByZero => "This divides by zero.",
            ExponentNotWhole => "An exponent must be a whole number.",
            TextAsNumber => "This is text, where a number is needed.",
            TupleAsNumber => "This is a tuple, where a number is needed.",
            FacesNotWhole => "A die needs a whole number of faces, at least 1.",
            CountNotWhole => "The number of dice must be a whole number, 0 or more.",
            RankNotWhole { least } => return format!("This must be a whole number, {least} or more."),
            RangeNotWhole => "A range runs between whole numbers.",
            StraightNotWhole => {
                "straight looks for a run of whole numbers, and this pool can hold something else."
            }
            RankPastPool => {
                "nth asks for a die past the end of the pool. To allow for that, test its count with if first."
            }
            DrawsTooMany { cards } => return format!("This draws more than the {cards} that there are."),
            EndlessReroll => "Every face is rerolled, so this roll never ends.",
            EndlessExplosion => "Every face explodes, so this roll never ends.",
            EndlessLoop => "This loop can reach a value from which it never ends.",
            LoopTooLong => {
                "A loop has at most 100,000 rounds, within the limits of one roll, and this one can need more."
            }
            GivenCannotHold => {
                "The test after given can never hold, or not for every value of the earlier names."
            }
            GivenTooRare => "The test after given holds too rarely to roll, or never.",
            NumberTooLarge => {
                "This passes the limit of 9,007,199,254,740,991 for a whole number or either part of a fraction."
            }
            TooManyDice => "A roll has at most 1,000,000 dice, rerolls and explosions included.",
            TooManyFaces => "A die has at most 1,000,000,000 faces.",
            TextTooLong => "A pool of texts comes to at most 100,000 bytes.",
            OverBudget => "The exact odds of this take more than the work budget allows.",
            TableTooLarge => {
                "Exact odds hold at most 2,000,000 outcomes, in at most 150 MB, and this has more."
            }
            EffortOutOfRange { most } => {
                return format!("The effort is a number above 0, and at most {most}.");
            }
            ImpossibleOutcome { outcome } => return format!("These dice cannot give {outcome}."),
        };
        fixed.into()
    }
}
