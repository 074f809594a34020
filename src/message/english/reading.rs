use super::English;
use crate::message::reading::*;

const NUMBERS: [&str; 13] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

fn spelled(number: f64) -> String {
    NUMBERS.get(number as usize).map_or_else(|| number.to_string(), |word| (*word).into())
}

/// A number of dice and a space; nothing for one, as in "the lowest".
fn amount(quantity: &Quantity) -> String {
    match quantity {
        Quantity::Number { value: 0.0 } => "zero ".into(),
        Quantity::Number { value: 1.0 } => String::new(),
        Quantity::Number { value } => spelled(*value) + " ",
        _ => quantity.english() + " ",
    }
}

fn joined<T: English>(items: &[T], between: &str) -> String {
    items.iter().map(T::english).collect::<Vec<_>>().join(between)
}

/// In square brackets, so that it is clear where the list ends.
fn list<T: English>(items: &[T]) -> String {
    match items {
        [earlier @ .., last] if !earlier.is_empty() => {
            format!("[{} and {}]", joined(earlier, ", "), last.english())
        }
        _ => joined(items, ""),
    }
}

impl English for Instruction {
    fn english(&self) -> String {
        match self {
            Self::Roll { members, modifiers } => {
                let verb = match members {
                    MembersPhrase::Dice { .. } | MembersPhrase::Pooled { .. } => "roll ",
                    _ => "take ",
                };
                let start = String::from(verb) + &members.english();
                modifiers.iter().fold(start, |words, modifier| words + ", " + &modifier.english())
            }
            Self::Take { quantity } => format!("take {}", quantity.english()),
            Self::Calculate { first, operations } => operations
                .iter()
                .fold(first.english(), |words, operation| words + ", " + &as_order(operation)),
            Self::Score { condition } => format!("score 1 if {}, and 0 if not", condition.english()),
            Self::Choose { branches, otherwise } => joined(branches, "") + &otherwise.english(),
            Self::Aside { instruction } => format!("({})", instruction.english()),
            Self::Labelled { instruction, label } => format!("{} [{label}]", instruction.english()),
            Self::Declare { declaration, next } => format!("{}; {}", declaration.english(), next.english()),
        }
    }
}

impl English for Branch {
    fn english(&self) -> String {
        format!("if {}, {}; otherwise ", self.condition.english(), self.result.english())
    }
}

impl English for DeclarationPhrase {
    fn english(&self) -> String {
        let pattern = |names: &[String]| match names {
            [name] => name.clone(),
            _ => format!("({})", names.join(", ")),
        };
        match self {
            Self::Let { names, value } => format!("let {} be {}", pattern(names), value.english()),
            Self::Given { names, value, condition } => {
                format!(
                    "let {} be {}, rolled again until {}",
                    pattern(names),
                    value.english(),
                    condition.english()
                )
            }
            Self::While { names, value, condition, step } => format!(
                "start {} at {}, and while {}, replace it with {}",
                pattern(names),
                value.english(),
                condition.english(),
                step.english()
            ),
            Self::Define { name, parameters, body } if parameters.is_empty() => {
                format!("each time, {name} means {}", body.english())
            }
            Self::Define { name, parameters, body } => {
                format!("each time, {name}({}) means {}", parameters.join(", "), body.english())
            }
        }
    }
}

impl English for Quantity {
    fn english(&self) -> String {
        match self {
            Self::Number { value } if value.fract() == 0.0 => (*value as i64).to_string(),
            Self::Number { value } => value.to_string(),
            Self::Text { text } => format!("\"{text}\""),
            Self::Name { name } => name.clone(),
            Self::Call { name, arguments } => format!("{name}({})", joined(arguments, ", ")),
            Self::Tuple { parts } => format!("({})", joined(parts, ", ")),
            Self::Labelled { quantity, label } => format!("{} [{label}]", quantity.english()),
            Self::Pool { members } => members.english(),
            Self::Result { instruction } => format!("({})", instruction.english()),
            Self::Calculation { first, operations } => {
                format!("({}{})", first.english(), joined(operations, ""))
            }
            Self::Negative { of } => format!("minus {}", of.english()),
            Self::Absolute { of } => format!("the absolute value of {}", of.english()),
            Self::RoundedDown { of } => format!("({} rounded down)", of.english()),
            Self::RoundedUp { of } => format!("({} rounded up)", of.english()),
            Self::Rounded { of } => format!("({} rounded)", of.english()),
            Self::Least { among } => format!("the least of {}", list(among)),
            Self::Greatest { among } => format!("the greatest of {}", list(among)),
            Self::Size { pool } => format!("how many there are in {}", pool.english()),
            Self::Count { pool, test } => format!("how many of {} show {}", pool.english(), test.english()),
            Self::Highest { pool, amount: n } => format!("the highest {}of {}", amount(n), pool.english()),
            Self::Lowest { pool, amount: n } => format!("the lowest {}of {}", amount(n), pool.english()),
            Self::Ranks { pool, ranks } => match &ranks[..] {
                [Self::Number { value: 1.0 }] => format!("the highest of {}", pool.english()),
                [rank] => format!("number {}from the top of {}", amount(rank), pool.english()),
                _ => format!("the sum of numbers {} from the top of {}", list(ranks), pool.english()),
            },
            Self::Matches { pool } => format!("the size of the largest matching set in {}", pool.english()),
            Self::Straight { pool } => format!("the length of the longest run in {}", pool.english()),
            Self::Product { pool } => format!("the product of {}", pool.english()),
            Self::Beats { pool, other } => {
                format!("how many of {} beat {}, paired off from the top", pool.english(), other.english())
            }
        }
    }
}

fn as_order(Operation { arithmetic, operand }: &Operation) -> String {
    let operand = operand.english();
    match arithmetic {
        Arithmetic::Add => format!("add {operand}"),
        Arithmetic::Subtract => format!("subtract {operand}"),
        Arithmetic::Multiply => format!("multiply by {operand}"),
        Arithmetic::Divide => format!("divide by {operand}"),
        Arithmetic::DivideDown => format!("divide by {operand} and round down"),
        Arithmetic::Modulo => format!("take the remainder on dividing by {operand}"),
        Arithmetic::Power => format!("raise to the power {operand}"),
    }
}

impl English for Operation {
    fn english(&self) -> String {
        let operand = self.operand.english();
        match self.arithmetic {
            Arithmetic::Add => format!(" plus {operand}"),
            Arithmetic::Subtract => format!(" minus {operand}"),
            Arithmetic::Multiply => format!(" times {operand}"),
            Arithmetic::Divide => format!(" divided by {operand}"),
            Arithmetic::DivideDown => format!(" divided by {operand} and round down"),
            Arithmetic::Modulo => format!(" modulo {operand}"),
            Arithmetic::Power => format!(" to the power {operand}"),
        }
    }
}

impl English for Clause {
    fn english(&self) -> String {
        let within = |clause: &Self| match clause {
            Self::All { .. } | Self::Any { .. } => format!("({})", clause.english()),
            _ => clause.english(),
        };
        match self {
            Self::Compare { left, relation, right } => {
                let verb = match relation {
                    Relation::Equal => "is",
                    Relation::Unequal => "is not",
                    Relation::Less => "is less than",
                    Relation::AtMost => "is at most",
                    Relation::Greater => "is more than",
                    Relation::AtLeast => "is at least",
                };
                format!("{} {verb} {}", left.english(), right.english())
            }
            Self::NotZero { quantity } => format!("{} is not 0", quantity.english()),
            Self::All { clauses } => clauses.iter().map(within).collect::<Vec<_>>().join(" and "),
            Self::Any { clauses } => clauses.iter().map(within).collect::<Vec<_>>().join(" or "),
            Self::Not { clause } => format!("it is false that {}", within(clause)),
        }
    }
}

fn drawn(count: &Quantity, source: &str) -> String {
    let count = if let Quantity::Number { value } = count { spelled(*value) } else { count.english() };
    format!("{count} drawn from {source} without replacement")
}

impl English for MembersPhrase {
    fn english(&self) -> String {
        match self {
            Self::Dice { count: Quantity::Number { value }, die } => spelled(*value) + " " + &die.english(),
            Self::Dice { count, die } => format!("as many as {} of {}", count.english(), die.english()),
            Self::Draw { count, die } => drawn(count, &die.english()),
            Self::Faces { die } => format!("all the faces of {}", die.english()),
            Self::Deal { count, pool } => drawn(count, &pool.english()),
            Self::Totals { items } => format!("the totals of {}", list(items)),
            Self::Pooled { pools } => format!("{} as one pool", list(pools)),
            Self::Each { name, source, condition: None, body } => {
                format!("[{} for each {name} in {}]", body.english(), source.english())
            }
            Self::Each { name, source, condition: Some(condition), body } => {
                format!(
                    "[{} for each {name} in {} where {}]",
                    body.english(),
                    source.english(),
                    condition.english()
                )
            }
            Self::Range { first, last } => format!("{} to {}", first.english(), last.english()),
            Self::Sets { pool } => format!("the sizes of the matching sets in {}", pool.english()),
            Self::Without { pool, other } => {
                format!("[{}, less one match for each of {}]", pool.english(), other.english())
            }
        }
    }
}

impl English for DiePhrase {
    fn english(&self) -> String {
        match self {
            Self::Fixed { notation } => notation.clone(),
            Self::Rolled { sides } => format!("d({} faces)", sides.english()),
        }
    }
}

impl English for ItemPhrase {
    fn english(&self) -> String {
        let item = self.item.english();
        match &self.repeats {
            None => item,
            Some(Quantity::Number { value: 1.0 }) => format!("one roll of {item}"),
            Some(Quantity::Number { value }) => format!("{} rolls of {item}", spelled(*value)),
            Some(repeats) => format!("{} rolls of {item}", repeats.english()),
        }
    }
}

impl English for ModifierPhrase {
    fn english(&self) -> String {
        match self {
            Self::Keep { keep, amount: n } => {
                let order = match keep {
                    Keep::Highest => "keep the highest ",
                    Keep::Lowest => "keep the lowest ",
                    Keep::Middle => "keep the middle ",
                    Keep::AllButLowest => "drop the lowest ",
                    Keep::AllButHighest => "drop the highest ",
                };
                (String::from(order) + &amount(&Quantity::Number { value: (*n).into() })).trim_end().into()
            }
            Self::Reroll { tests, once: true } => format!("reroll {} once", joined(tests, " or ")),
            Self::Reroll { tests, once: false } => format!("keep rerolling {}", joined(tests, " or ")),
            Self::Explode { explosion, test } => match (explosion.style, explosion.most, test.english()) {
                (_, Some(1), faces) => format!("explode once on {faces}"),
                (_, Some(most), faces) => format!("explode on {faces} up to {} times", spelled(most.into())),
                (ExplosionStyle::AddDie, _, faces) => format!("explode on {faces}"),
                (ExplosionStyle::Compound, _, faces) => {
                    format!("on {faces} roll again and add to the same die")
                }
                (ExplosionStyle::Penetrate, _, faces) => {
                    format!("explode on {faces} with each extra die less 1")
                }
            },
            Self::Raise { bound } => format!("raise each die to at least {bound}"),
            Self::Lower { bound } => format!("lower each die to at most {bound}"),
            Self::Sort { upwards: true } => "sort upwards".into(),
            Self::Sort { upwards: false } => "sort downwards".into(),
            Self::Count { test, succeeds: true } => format!("count each showing {}", test.english()),
            Self::Count { test, succeeds: false } => {
                format!("take 1 off for each showing {}", test.english())
            }
        }
    }
}

impl English for FaceTest {
    fn english(&self) -> String {
        let Some(face) = self.threshold.as_ref().map(Quantity::english) else { return "the top face".into() };
        match self.relation {
            Relation::Equal => face,
            Relation::Unequal => format!("anything but {face}"),
            Relation::Less => format!("less than {face}"),
            Relation::AtMost => format!("{face} or less"),
            Relation::Greater => format!("more than {face}"),
            Relation::AtLeast => format!("{face} or more"),
        }
    }
}
