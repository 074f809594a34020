use super::English;
use crate::message::{ContestItem, DiceFault, ForeignModifier, Wanted};

impl English for DiceFault {
    fn english(&self) -> String {
        use DiceFault::*;
        let fixed = match self {
            NothingToRoll => "There is nothing to roll. Type some dice, such as 2d6.",
            SeveralRolls => "This line holds several rolls, where one is needed.",
            Expected { wanted, found: Some(found) } => {
                return format!("Expected {}, but found “{found}”.", wanted.english());
            }
            Expected { wanted, found: None } => {
                return format!("Expected {}, but the text ends.", wanted.english());
            }
            LeftOver { found } => return format!("“{found}” is left over after the roll."),
            ForeignModifier { found, meaning } => {
                return format!("“{found}” is not supported. {}", meaning.english());
            }
            SharedExplosionCap => {
                "A cap on explosions is supported for one die. In Foundry, several dice share it."
            }
            UnclosedLabel => "This label has no closing ].",
            UnclosedText { quote } => return format!("This text has no closing {quote}."),
            RepeatsNotWhole => "A line is repeated a whole number of times, at least once.",
            CopiesNotWhole => "A face is repeated a whole number of times.",
            KeepNotWhole => "Dice are kept and dropped whole.",
            RangeNotUpwards => "A range of faces runs upwards, between whole numbers.",
            ChainedComparison => "Comparisons do not chain. Join them with and.",
            BracesOnlyKeep => "Braces take only keep, drop, sort and tallies.",
            ModifiedSymbols => "Modifiers and tallies need numbers. To count texts or tuples, use count.",
            ReservedName { name } => {
                return format!("“{name}” already means something, so it cannot be a name.");
            }
            NameTwice { name } => return format!("“{name}” stands twice in this list of names."),
            UnknownName { name } => {
                return format!("“{name}” is not a die, a function or a name given by let.");
            }
            NotAFunction { name } => return format!("“{name}” is not a function, so it takes no brackets."),
            ArgumentCount { name, least, most } => return argument_count(name, *least, *most),
            NeedsPool => "This function needs a pool of dice, such as 3d6 or {2d6+d8}.",
            NeedsDie => "faces takes one plain die, such as d52 or d{4x 1..13}.",
            IdleTally => "This function looks at the dice, so the tally would do nothing.",
            UnlikeTuples { first: 1, second: parts } | UnlikeTuples { first: parts, second: 1 } => {
                return format!("A tuple of {parts} parts does not mix with a single value.");
            }
            UnlikeTuples { first, second } => {
                return format!("A tuple of {first} parts does not mix with one of {second}.");
            }
            Contest { line, wanted, found: Some(found) } => {
                return format!("Line {line}: expected {}, but found “{found}”.", wanted.english());
            }
            Contest { line, wanted, found: None } => {
                return format!("Line {line}: expected {}, but the text ends.", wanted.english());
            }

            ExplodeOrUnequal => "Attached to dice, != could mean “explode on” or “is not”.",
            ExplodeOrMultiply { number } => {
                return format!("x{number} could explode on {number} or multiply by it.");
            }
            CountOrCompareRolls => "This could count dice and drop some, or compare two rolls.",
            NoDieCanPass => "An attached comparison counts dice, and no single die can pass this one.",
            NoDieCanFail => "An attached comparison counts dice, and no single die can fail this one.",
            EachDieOrTotal => "After braces around arithmetic, this could apply to each die or to the total.",
            CountOrTestTotal => "This comparison could test the whole total, or count these dice alone.",
            AssignOrCompare => "After do, write only the next value. An = there would compare, not assign.",
            Misread { misreading } => return misreading.english(),

            DropsEveryDie => "This drops every die.",

            TooManyCharacters => "A line has at most 10,000 characters.",
            TooManyRolls => "A line holds at most 1,000 rolls.",
            TooDeep => "A roll has at most 64 levels of nesting.",
            TooManyTerms => "With its definitions written out, a line has at most 50,000 terms.",
            TooManyModifiers => "A pool takes at most 100 modifiers.",
            TooManySteps => {
                "A roll takes at most 20,000,000 steps, and this has too many dice for its modifiers."
            }
            OverMaxDice { most } => return format!("This throws more dice than the {most} allowed."),
            RecordTooLarge => "The dice of a roll carry at most 64 MB of faces and labels.",
            BulkTooLong => "A bulk run takes at most 10,000,000,000 steps. Roll fewer times.",
            BulkTooVaried => "A bulk run counts at most 2,000,000 different outcomes.",
            BoardDiceTooMany => "A board's throw adds up at most 1,000 dice.",
            BoardDiceTooVaried => "A board's dice give at most 10,000 different totals.",

            NoD20 => "There is no single d20 here to throw twice.",
            NoDamageDice => "There are no damage dice here to double.",
            DrawMissing { place, die, .. } => {
                return format!("Too few draws: draw {place}, for a {die}, is missing.");
            }
            DrawImpossible { place, draw, die, faces } => {
                return format!("Draw {place} is {draw}, but a {die} takes 1 to {faces}.");
            }
            DrawsLeftOver { used, given } => {
                return format!("Too many draws: the roll used {used} of {given}.");
            }
            BoardDiceNotWhole { outcome } => {
                return format!("A board's dice must give whole numbers, but these can give {outcome}.");
            }
        };
        fixed.into()
    }
}

fn argument_count(name: &str, least: usize, most: Option<usize>) -> String {
    match (least, most) {
        (0, _) => format!("{name} takes no arguments."),
        (1, Some(1)) => format!("{name} takes one argument."),
        (_, Some(most)) if most == least => format!("{name} takes {least} arguments."),
        (_, Some(most)) => format!("{name} takes {least} or {most} arguments."),
        (_, None) => format!("{name} takes at least {least} arguments."),
    }
}

impl English for Wanted {
    fn english(&self) -> String {
        match self {
            Self::Symbol { symbol } => format!("“{symbol}”"),
            Self::Term => "dice or a number".into(),
            Self::Name => "a name".into(),
            Self::Number => "a number".into(),
            Self::Test => "a test such as 1 or >=5".into(),
            Self::Sides => "the number of faces".into(),
            Self::Face => "a number, a text or a tuple for the face".into(),
        }
    }
}

impl English for ForeignModifier {
    fn english(&self) -> String {
        let sentence = match self {
            Self::Fumbles => "In Roll20 it only marks fumbles, and in Foundry it counts failures.",
            Self::CountEven => "In Foundry it counts the even dice.",
            Self::CountOdd => "In Foundry it counts the odd dice.",
            Self::Margin => "In Foundry it gives the margin of success.",
            Self::ShowMatches => "In Roll20 it only marks matching dice.",
            Self::CountMatches => "In Roll20 it counts the sets of matching dice.",
            Self::Unique => "In rpg-dice-roller it rerolls until no two dice match.",
            Self::UniqueOnce => "In rpg-dice-roller it rerolls matching dice once.",
            Self::RerollAndAdd => "In Avrae it adds one more die if any passes the test.",
            Self::DropFaces => "In Avrae it drops the dice that pass the test.",
        };
        sentence.into()
    }
}

impl English for ContestItem {
    fn english(&self) -> String {
        let whose = |is_alice: bool| if is_alice { "Alice's" } else { "Bob's" };
        match *self {
            Self::Count { is_alice, most } => {
                format!("the number of {} dice (a whole number from 1 to {most})", whose(is_alice))
            }
            Self::Faces { is_alice, die, of, most } => {
                format!(
                    "the faces of {} die {die} of {of} (a whole number from 1 to {most})",
                    whose(is_alice)
                )
            }
            Self::End { alices, bobs } => format!("the end, after Alice's {alices} and Bob's {bobs}"),
        }
    }
}
