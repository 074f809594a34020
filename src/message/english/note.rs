use super::English;
use crate::message::{Misreading, Note};

impl English for Note {
    fn english(&self) -> String {
        use Note::*;
        let fixed = match self {
            TensAndUnits { faces, rewrite } => {
                let places = if *faces < 100 { "as tens and another as units" } else { "as each digit" };
                return format!(
                    "d{faces} has {faces} faces. For one d{} {places}, write {rewrite}.",
                    faces % 10
                );
            }
            SpacedCount { written } => {
                return format!("{written} is that many dice. For two rolls, put ; between them.");
            }
            RerollRepeats => {
                "r rerolls for as long as its test passes, as in Roll20. Foundry's r rerolls once: here that is ro."
            }
            StrictComparison => {
                "> and < are strict here, unlike in Roll20. To include the number, write >= or <=."
            }
            HyphenSubtracts { written } => return format!("{written} tests one face, and then subtracts."),
            MinusSubtracts { written } => {
                return format!(
                    "The minus after {written} subtracts. To test for a negative face, put = before it."
                );
            }
            IdleTest { written } => {
                return format!("No die can pass the test of {written}, so it does nothing.");
            }
            KeepsAll { wanted } => return format!("There are fewer than {wanted} to keep, so all are kept."),
            CountsDice { written, rewrite } => {
                return format!("{written} counts dice. To test their total, write {rewrite}.");
            }
            TestsTotal { written, rewrite } => {
                return format!("{written} tests the total. To count dice instead, write {rewrite}.");
            }
            NamesAreTotals => {
                "In braces with nothing after them, a name stands for its total, not for its dice. An s after them pools the dice."
            }
            CriticalsCounted => {
                "cs counts the dice that pass, as in Foundry. In Roll20 and rpg-dice-roller it only marks criticals."
            }
            KeepComesFirst => {
                "Modifiers apply in the order written. Roll20 and rpg-dice-roller keep and drop last, wherever that is written."
            }
            RolledSides => {
                "The bracket after d is rolled once, for the number of faces. In AnyDice it is rolled for each die, and added up."
            }
            NumberIsFace { written } => {
                return format!(
                    "In {written}, the number is a face and the comparison counts dice. Foundry's cap on rerolls is not supported."
                );
            }
            DecimalPoint { written } => {
                return format!("The point in {written} marks decimals, not thousands.");
            }
            GivenKeepsOuterName { name } => {
                return format!(
                    "given does not roll {name} again, so the odds of {name} do not change. For a conditional probability, name both rolls in one tuple."
                );
            }
            TestNeedsNumber { written } => {
                return format!(
                    "A modifier's test must be a number, so {written} compares the result of all the dice."
                );
            }
        };
        fixed.into()
    }
}

impl English for Misreading {
    fn english(&self) -> String {
        use Misreading::*;
        match self {
            TwoRolls => {
                "This looks like two rolls. Put ; between them, or close up a number and its dice.".into()
            }
            RollsJoined => "This would ask whether the totals are other than 0, and so always give 1.".into(),
            RepeatAsComment => "# starts a comment, so this would roll no dice. Repeat a roll with x.".into(),
            SeveralBonuses => {
                "This would divide one bonus by the next. Write a roll for each, with ; between them.".into()
            }
            IdleExplosion { written } => format!(
                "No die can pass {written}, so none would explode. To test the total, put spaces round the sign."
            ),
            Thousands { written } => format!("Write {written} without a mark between its thousands."),
            CriticalMark { written } => {
                format!(
                    "{written} would count the die as 1 or 0. Roll20's mark for a critical is not needed here."
                )
            }
            StrictAtEnd { written } => format!("No die can pass {written}, since > and < are strict here."),
            OneFace { written } => {
                format!("{written} would test that one face. In Dice Maiden it takes in the faces beyond it.")
            }
            KeepByTest { written } => {
                format!(
                    "{written} would keep or drop one die, and then count. It would not choose dice by the test."
                )
            }
            SecondKeep => "The second keep has nothing left to choose among. Avrae keeps both ends.".into(),
            SubtractsFailures => {
                "sf would only count failures. In Foundry it subtracts their faces from the sum.".into()
            }
            DeductsFailures => {
                "df alone would only count failures. In Foundry the other dice still add up.".into()
            }
            RerollCap { written } => {
                format!(
                    "{written} would reroll one face and count dice. In Foundry its number is a cap on rerolls."
                )
            }
            ExplosionCap { written } => {
                format!("{written} would multiply and compare. In Foundry it is a cap on explosions.")
            }
            TestInLabel { label } => {
                format!("[{label}] would only be a label. Write a test or a number without brackets.")
            }
            NamedTest { written } => {
                format!(
                    "A modifier's test must be a number, so {written} would compare the result of all the dice."
                )
            }
            ExtremeOfOne { name, function } => {
                format!("{name} compares several totals. For one die of a pool, use {function}.")
            }
            RollAsCount { name, function } => {
                format!(
                    "{name} takes a pool, and how many of its dice to keep. To compare totals, use {function}."
                )
            }
            BoundOnEach { written } => format!("{written} would raise each die, and not the total."),
            BareValue { written } => {
                format!("{written} would be a test of its own. Write each comparison in full.")
            }
            Hyphen { written } => format!("{written} would subtract. Write a range with >= and <=."),
            RangeAsTally => {
                "This would count dice, and not test a range. Compare a named roll with each end.".into()
            }
            RepeatAfterBracket => {
                "x after a bracket would multiply. To repeat a member, put a number or a name before the x."
                    .into()
            }
            ListCompared { written } => {
                format!("{written} would stand for its total, and not for each of its members.")
            }
            Index { label } => format!(
                "[{label}] would only be a label. nth takes one die of a pool, and let (a, b) names the parts of a tuple."
            ),
            ImpossibleText { text, possible, .. } if possible.is_empty() => {
                format!("“{text}” cannot come up. Only numbers can.")
            }
            ImpossibleText { text, possible, has_more } => {
                let more = if *has_more { " and others" } else { "" };
                format!("“{text}” cannot come up. These can: “{}”{more}.", possible.join("”, “"))
            }
        }
    }
}
