use super::English;
use crate::message::{AnyDiceFault, AnyDiceNote};

impl English for AnyDiceFault {
    fn english(&self) -> String {
        use AnyDiceFault::*;
        let fixed = match self {
            CommentNotClosed => "This comment is never closed. A comment has a \\ at each end.",
            QuoteNotClosed => "This quotation mark is never closed.",
            BracketNotClosed { bracket } => return format!("This bracket is never closed by a {bracket}."),
            BracketNotOpened { bracket } => return format!("This {bracket} has no bracket to close."),
            UnknownSymbol { symbol } => return format!("AnyDice has no “{symbol}”."),
            SymbolMisspelt { symbol } => return format!("AnyDice writes this as {symbol}."),
            SymbolNeeded { symbol } => return format!("“{symbol}” is missing here."),
            ValueNeeded => "A value is missing here: a number, dice, a sequence, a variable or a [call].",
            VariableNeeded => "A loop needs a variable, as in loop N over {1..6}.",
            OperatorNeeded => {
                "This does not continue what comes before it. Is an operator or a comma missing?"
            }
            QuotesNeeded => "A text in straight double quotes is needed here, \"like this\".",
            SmallLettersNeeded { word } => return format!("This is written in small letters: {word}."),
            UnknownWord { word } => {
                return format!(
                    "“{word}” means nothing here. A variable has only capitals and _, a call is small words in [brackets], and a comment goes between two \\."
                );
            }
            ModifierOnDice => {
                "AnyDice has no modifiers after dice. It has functions, such as [highest 3 of 4d6] and [explode d6]."
            }
            DecimalPoint => "AnyDice has only whole numbers. For one and a half times X, write X * 3 / 2.",
            RangeOutsideBraces => "A range goes in braces, as in {1..6}.",
            SlashComment => "A comment goes between two backslashes, \\ like this \\.",
            ColonToAssign => "A variable is given its value with a colon, as in X: 3.",
            CommaInCall => "A call has no commas. A list of numbers goes in braces, as in {1, 2}.",
            BareValue { keyword } => return format!("This value needs “{keyword}” before it."),
            KeywordOutOfPlace { keyword } => return format!("“{keyword}” cannot start a statement."),
            InsideFunction { keyword } => {
                return format!("“{keyword}” cannot stand inside a function. Is a }} missing before it?");
            }
            ResultOutsideFunction => "“result” belongs inside a function. Elsewhere, use “output”.",
            NotInFunctionName => {
                "A function’s name has only small words and variables, as in function: add A to B."
            }
            UnknownParameterType => "A parameter’s type is n for a number, d for dice or s for a sequence.",
            UnknownSetting => {
                "The settings are \"position order\", \"explode depth\" and \"maximum function depth\"."
            }
            UnknownPositionOrder => "The position order is \"highest first\" or \"lowest first\".",
            Legacy => "Longrun does not run AnyDice’s undocumented “legacy” syntax.",
            UnknownVariable { name } => return format!("The variable {name} has been given no value."),
            UnknownCall { name, similar: None } => return format!("There is no function [{name}]."),
            UnknownCall { name, similar: Some(similar) } => {
                return format!("There is no function [{name}], but there is [{similar}].");
            }
            FunctionNotYetDefined { name } => return format!("[{name}] is called before it is defined."),
            DiceAsCondition => {
                "“if” needs a number, and this is a die. Pass the die to a function as X:n, and test X there."
            }
            SequenceAsCondition => "“if” needs a number, and this is a sequence.",
            DiceAsPosition => "A position before @ is a number or a sequence, and this is a die.",
            DiceAsNumber => "The ends of a range and a number of copies are numbers, and this has a die.",
            LoopNeedsSequence => "A loop runs over a sequence, such as {1..6}.",
            DepthNotPositive => "A depth is a number, 1 or more.",
            ProgramTooLong => "A program has at most 100,000 characters.",
            NestedTooDeeply => "Brackets and blocks nest at most 100 deep.",
            SequenceTooLong => "A sequence has at most 1,000,000 members.",
            CallsTooDeep => "Calls nest at most 10,000 deep, whatever the maximum function depth.",
            TooManyOutputs => "A program has at most 10,000 outputs.",
            HoldsTooMuch => "A program’s values and outputs take at most 128 MB at once.",
        };
        fixed.into()
    }
}

impl English for AnyDiceNote {
    fn english(&self) -> String {
        match self {
            Self::ExplodeDepthReached => {
                "[explode …] stopped at the \"explode depth\", as on AnyDice, so longer runs are cut short."
                    .into()
            }
            Self::FunctionDepthReached { name } => format!(
                "[{name}] was called past the \"maximum function depth\", and there gave the empty die, as on AnyDice."
            ),
            Self::NoResult { name } => format!(
                "[{name}] can end with no result, which gives the empty die. Such throws are left out, and the rest scaled up."
            ),
        }
    }
}
