use super::English;
use crate::message::Note;

impl English for Note {
    fn english(&self) -> String {
        use Note::*;
        let fixed = match self {
            CommentHidesLines => {
                "A comment runs to the end of the text, so the lines after # are not rolled."
            }
            TensAndUnits => "d66 has 66 faces. For one d6 as tens and another as units, write d6*10+d6.",
            RerollRepeats => {
                "r rerolls for as long as its test passes, as in Roll20. Foundry's r rerolls once: here that is ro."
            }
            StrictComparison => {
                "> and < are strict here, unlike in Roll20. To include the number, write >= or <=."
            }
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
            ComparesTotals => "min and max compare totals. For one die of a pool, use lowest or highest.",
            BracketMultiplies => {
                "x after a bracket multiplies. To repeat a member, put a number or a name before the x."
            }
            NamesAreTotals => {
                "In braces with nothing after them, a name stands for its total, not for its dice. An s after them pools the dice."
            }
            CriticalsCounted => {
                "cs counts the dice that pass, as in Foundry. In Roll20 and rpg-dice-roller it only marks criticals."
            }
            KeepThenCount { written } => {
                return format!(
                    "{written} keeps one die and counts it if it passes. In Avrae it adds up every die that passes."
                );
            }
            KeepComesFirst => {
                "Modifiers apply in the order written. Roll20 and rpg-dice-roller keep and drop last, wherever that is written."
            }
            SortThenFailures => {
                "sf sorts the dice and takes 1 off for each failure. In Foundry it subtracts the failed faces from the sum."
            }
            FailuresAlone => {
                "With no successes to count, df only takes 1 off for each failure. In Foundry the other dice still add up."
            }
            RolledSides => {
                "The bracket after d is rolled once, for the number of faces. In AnyDice it is rolled for each die, and added up."
            }
            NumberIsFace { written } => {
                return format!(
                    "In {written}, the number is a face and the comparison counts dice. Foundry's cap on rerolls is not supported."
                );
            }
            CapMultiplies { written } => {
                return format!("{written} multiplies and compares. In Foundry it is a cap on explosions.");
            }
            DecimalPoint { written } => {
                return format!("The point in {written} marks decimals, not thousands.");
            }
            KeepsInTurn => "Each keep chooses among the dice that the last one kept. Avrae keeps both ends.",
            GivenKeepsOuterName { name } => {
                return format!(
                    "given does not roll {name} again, so the odds of {name} do not change. For a conditional probability, name both rolls in one tuple."
                );
            }
            ListIsTotal { written } => {
                return format!(
                    "{written} stands for its total here. Its members are not compared one by one."
                );
            }
            TextNeverShown { text } => {
                return format!(
                    "“{text}” never comes up. Capitals count, and several dice give their texts with commas between."
                );
            }
            TestNeedsNumber { written } => {
                return format!(
                    "A modifier's test must be a number, so {written} compares the result of all the dice."
                );
            }
            LabelIsNoIndex { label } => {
                return format!(
                    "[{label}] is only a label, and picks nothing out. nth takes one die of a pool, and let (a, b) names the parts of a tuple."
                );
            }
        };
        fixed.into()
    }
}
