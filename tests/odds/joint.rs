//! Named pools whose questions depend on each other, against a walk of every draw through the roller.

use crate::walk::walk;
use crate::{Choices, probability};
use longrun::*;

const FIRST_POOLS: &str =
    "3d3|2d4|3d3kh2|3d3kl2|{2d2+d3}|(d2)d3|draw(2, d{1,1,2,3,5})|draw(3, d4)|2d3!o|3d{-1,0,2}";

struct Writer {
    choices: Choices,
    pools: Vec<String>,
    numbers: Vec<String>,
    /// How many more things it may throw.
    throws: u32,
}

impl Writer {
    fn may_throw(&mut self) -> bool {
        let may = self.throws > 0;
        self.throws -= u32::from(may);
        may
    }

    fn named_pool(&mut self) -> String {
        self.pools[self.choices.below(self.pools.len())].clone()
    }

    fn pool(&mut self, depth: u32) -> String {
        let Some(inner) = depth.checked_sub(1) else { return self.named_pool() };
        let relation = self.choices.any("=|!=|<|>=|>");
        match self.choices.below(16) {
            0 => format!("sets({})", self.pool(inner)),
            1 => format!("without({}, {})", self.pool(inner), self.pool(inner)),
            2 => format!("without(faces(d{{1,1,2,2,3,3,4}}), {})", self.pool(inner)),
            3 => format!(
                "{{{} + {}}}{}",
                self.pool(inner),
                self.pool(inner),
                self.choices.any("s|kh2|kl2|km1|dl1")
            ),
            4 => format!("{{{} for v in {}}}", self.choices.any("v % 2|4 - v|v * v"), self.pool(inner)),
            5 => format!("{{v for v in {} if v {relation} {}}}", self.pool(inner), self.known_number()),
            6 => format!(
                "{{v for v in {} if count({}, {relation} v) >= {}}}",
                self.pool(inner),
                self.pool(inner),
                self.known_number()
            ),
            7 => format!("{{count({}, {}) for v in 1..3}}", self.pool(inner), self.choices.any("v|>v|v + 1")),
            8..=10 if self.may_throw() => {
                format!("draw({}, {})", self.choices.any("0|1|1|2"), self.pool(inner))
            }
            11 if self.may_throw() => self.choices.any("d3|2d2").into(),
            _ => self.named_pool(),
        }
    }

    /// A number that throws nothing.
    fn known_number(&mut self) -> String {
        match self.choices.below(3) {
            0 => format!("{}({})", self.choices.any("highest|matches|count"), self.named_pool()),
            _ => self.numbers[self.choices.below(self.numbers.len())].clone(),
        }
    }

    fn number(&mut self, depth: u32) -> String {
        let Some(inner) = depth.checked_sub(1) else { return self.known_number() };
        match self.choices.below(12) {
            0..=2 => format!(
                "{}({})",
                self.choices.any("highest|lowest|matches|straight|count|product|"),
                self.pool(inner)
            ),
            3..=5 => {
                format!("count({}, {}({}))", self.pool(inner), self.choices.any("=|>|<="), self.number(inner))
            }
            6 => format!("highest({}, abs({}))", self.pool(inner), self.number(inner)),
            7 => format!("beats({}, {})", self.pool(inner), self.pool(inner)),
            8 => format!(
                "(if {} > 1 then {} else {})",
                self.number(inner),
                self.number(inner),
                self.number(inner)
            ),
            9 if self.may_throw() => format!("({} - d2)", self.number(inner)),
            10 => format!("({})", self.declarations(1, inner)),
            _ => self.known_number(),
        }
    }

    fn declarations(&mut self, count: usize, depth: u32) -> String {
        if count == 0 {
            return format!(
                "{} + 7 * {} + 49 * {}",
                self.number(depth),
                self.number(depth),
                self.known_number()
            );
        }
        let name = format!("n{}", self.pools.len() + self.numbers.len());
        let is_pool = self.choices.below(2) == 0;
        let value = if is_pool { self.pool(2) } else { format!("0 + {}", self.number(2)) };
        if is_pool { &mut self.pools } else { &mut self.numbers }.push(name.clone());
        let body = self.declarations(count - 1, depth);
        if is_pool { &mut self.pools } else { &mut self.numbers }.pop();
        format!("let {name} = {value} in {body}")
    }
}

fn program(mut choices: Choices) -> String {
    let (first, count) = (choices.any(FIRST_POOLS), choices.below(4));
    let mut writer = Writer { choices, pools: vec!["p".into()], numbers: vec!["2".into()], throws: 2 };
    format!("let p = {first} in {}", writer.declarations(count, 2))
}

#[test]
fn their_odds_equal_a_walk_of_every_draw() {
    let (mut written, mut in_full) = (0, 0);
    for text in Choices::each(500).map(program) {
        let walk = walk(&text);
        written += 1;
        if walk.unfollowed > 0.0 {
            continue;
        }
        for odds in [distribution(&text), exact_distribution(&text)] {
            match odds {
                Err(error) => assert!(walk.faults.contains(&error.code()), "{text}: {error}"),
                Ok(odds) => {
                    assert!(walk.faults.is_empty() && odds.outcomes.len() == walk.odds.len(), "{text}");
                    assert!(
                        walk.odds.iter().all(|(value, p)| (probability(&odds, value) - p).abs() < 1e-12),
                        "{text}"
                    );
                    assert_eq!(odds.weights.map(|weights| weights.iter().sum()), odds.denominator, "{text}");
                }
            }
        }
        in_full += usize::from(walk.faults.is_empty());
    }
    assert!(in_full * 10 >= written * 7, "{in_full} of {written}");
}

/// Where guessing is cheap, a cut-off and a `given` must still add up.
#[test]
fn what_is_omitted_is_counted_once() {
    for text in [
        "let p = 3d6! in count(p, =highest(p)) + lowest(p)",
        "let p = 4d6 in count(p, >(highest(p) - d4!)) + lowest(p)",
        "let p = 3d4! given count(p, =lowest(p)) > 1 in let q = draw(2, p) in highest(p) - q",
    ] {
        let odds = distribution(text).unwrap();
        assert!(
            odds.omitted > 0.0 && (odds.probabilities.iter().sum::<f64>() + odds.omitted - 1.0).abs() < 1e-12,
            "{text}"
        );
        assert!(
            fairness(text, &roll_many(text, 20_000, Some("joint")).unwrap()).unwrap().p_value > 1e-3,
            "{text}"
        );
    }
}
