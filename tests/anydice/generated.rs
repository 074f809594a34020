//! Seeded programs, each written together with its answer by brute force.

use crate::brute_force::{Value, at, count, expand, operate, pool};
use crate::{assert_same, outputs, weighted};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

/// `bonus` reads a variable of its caller's caller.
const FUNCTIONS: &str = "
    function: bonus { result: BONUS * d2 }
    function: relay { result: [bonus] }
    function: hit ROLL:n with BONUS:n { if ROLL > 1 { result: ROLL + [relay] } result: 0 }
    function: lead A:s over B:s {
        WINS: 0
        loop P over {1..#A} { WINS: WINS + (P@A > P@B) }
        result: WINS
    }";
const OPERATORS: [&str; 10] = ["+", "-", "*", "/", "&", "|", "=", "!=", "<", ">="];

type Written = (String, Value);

struct Writer(ChaCha8Rng);

impl Writer {
    fn sequence(&mut self) -> (String, Vec<i64>) {
        let members: Vec<i64> =
            (0..self.0.random_range(1..=3)).map(|_| self.0.random_range(-1..=4)).collect();
        (format!("{members:?}").replace('[', "{").replace(']', "}"), members)
    }

    fn dice(&mut self) -> Written {
        let (count, sides) = (self.0.random_range(1..=4), self.0.random_range(1..=3));
        let (text, faces) =
            if self.0.random() { self.sequence() } else { (sides.to_string(), (1..=sides).collect()) };
        (format!("({count}d{text})"), pool(count, &weighted(faces.iter().map(|&face| (face, 1.0)))))
    }

    fn leaf(&mut self) -> Written {
        match self.0.random_range(0..4) {
            0 => {
                let number = self.0.random_range(0..=4);
                (number.to_string(), Value::Number(number))
            }
            1 => {
                let (text, members) = self.sequence();
                (text, Value::Sequence(members))
            }
            _ => self.dice(),
        }
    }

    fn expression(&mut self, depth: u32) -> Written {
        if depth == 0 {
            return self.leaf();
        }
        let (left, right) = (self.0.random_range(0..depth), self.0.random_range(0..depth));
        let ((x, a), (y, b)) = (self.expression(left), self.expression(right));
        let on_throws = |a: &Value, b: &Value, body: &dyn Fn(&[i64], &[i64]) -> i64| {
            expand(a, b, |a, b| Value::Number(body(a, b)))
        };
        let ranked = |first: &dyn Fn(i64, i64) -> i64| {
            on_throws(&a.summed(), &b.as_dice(), &|kept, throw| {
                let kept = kept[0].clamp(0, throw.len() as i64);
                let first = first(throw.len() as i64, kept);
                at(&Vec::from_iter(first..first + kept), throw)
            })
        };
        let (text, value) = match self.0.random_range(0..16) {
            0 => (format!("[highest {x} of {y}]"), ranked(&|_, _| 1)),
            1 => (format!("[lowest {x} of {y}]"), ranked(&|dice, kept| 1 + dice - kept)),
            2 => (format!("[middle {x} of {y}]"), ranked(&|dice, kept| 1 + (dice - kept) / 2)),
            3 => (format!("[count {x} in {y}]"), on_throws(&a, &b, &count)),
            4 => (format!("[{x} contains {y}]"), on_throws(&a, &b.summed(), &|a, b| count(b, a).min(1))),
            5 => (
                format!("[lowest of {x} and {y}]"),
                on_throws(&a.summed(), &b.summed(), &|a, b| a[0].min(b[0])),
            ),
            6 => {
                let best_two = |a: &[i64], b: &[i64]| {
                    let mut both = [a, b].concat();
                    both.sort();
                    both.iter().rev().take(2).sum()
                };
                (format!("[highest 2 of {x} and {y}]"), on_throws(&a.as_dice(), &b.as_dice(), &best_two))
            }
            7 => {
                let ((text, positions), (y, b)) = (self.sequence(), self.dice());
                (format!("{text}@{y}"), on_throws(&Value::Sequence(positions), &b, &at))
            }
            8 => {
                let wins = |a: &[i64], b: &[i64]| {
                    (1..=a.len() as i64).filter(|&p| at(&[p], a) > at(&[p], b)).count()
                };
                (format!("[lead {x} over {y}]"), on_throws(&a, &b, &|a, b| wins(a, b) as i64))
            }
            9 => {
                let hit = |roll: &[i64], bonus: &[i64]| match roll[0] {
                    2.. => pool(1, &weighted([1, 2].map(|face| (roll[0] + face * bonus[0], 1.0)))),
                    _ => Value::Number(0),
                };
                (format!("[hit {x} with {y}]"), expand(&a.summed(), &b.summed(), hit))
            }
            _ => {
                let symbol = OPERATORS.choose(&mut self.0).unwrap();
                (format!("{x} {symbol} {y}"), operate(symbol, &a, &b))
            }
        };
        (format!("({text})"), value)
    }
}

/// Outputs share a program, so that later ones meet what earlier ones left in the memo.
#[test]
fn generated_programs_agree_with_brute_force() {
    let mut writer = Writer(ChaCha8Rng::seed_from_u64(22));
    for _ in 0..200 {
        let written: Vec<_> = (0..20).map(|_| writer.expression(3)).collect();
        let statements: String = written.iter().map(|(text, _)| format!("\noutput {text}")).collect();
        let found = outputs(&format!("{FUNCTIONS}{statements}"));
        assert_eq!(found.len(), written.len());
        for (found, (text, value)) in found.iter().zip(&written) {
            assert_same(found, &value.output(), text);
        }
    }
}
