//! Loops with counters, against a plain table that is pushed forward a round at a time.

use crate::{Choices, probability};
use longrun::*;
use std::collections::BTreeMap;

/// A walk round some seats that stops on seat 0. Each seat has a move and a gain for each face of a d3.
struct Walk {
    faces: Vec<[(usize, i64); 3]>,
    start: i64,
}

impl Walk {
    fn new(mut choices: Choices) -> Self {
        let seats = 2 + choices.below(5);
        let gains = [&[0, 1][..], &[1], &[0, 0, 2, 5], &[0, -1, -3], &[-1, 0, 1]][choices.below(5)];
        let mut of_seat = |seat: usize| {
            // The first face always leads towards the stop.
            [seat.saturating_sub(1), choices.below(seats), choices.below(seats) / 2]
                .map(|to| (to, gains[choices.below(gains.len())]))
        };
        Self { faces: (0..seats).map(&mut of_seat).collect(), start: choices.below(5) as i64 - 2 }
    }

    fn text(&self) -> String {
        let branch = |(seat, face): (usize, usize)| {
            let (to, gain) = self.faces[seat][face];
            format!("if s = {seat} and r = {} then ({to}, n + ({gain}), t + 1) else ", face + 1)
        };
        let branches: String =
            (1..self.faces.len()).flat_map(|seat| [0, 1, 2].map(|face| (seat, face))).map(branch).collect();
        let start = format!("({}, ({}) * d2, 0)", self.faces.len() - 1, self.start);
        format!("let (s, n, t) = {start} while s > 0 do (let r = d3 in {branches}(s, n, t)) in n")
    }

    fn odds(&self) -> BTreeMap<i64, f64> {
        let mut going =
            vec![((self.faces.len() - 1, self.start), 0.5), ((self.faces.len() - 1, 2 * self.start), 0.5)];
        let mut stopped = BTreeMap::new();
        while going.iter().map(|(_, p)| p).sum::<f64>() > 1e-13 {
            let mut next = BTreeMap::new();
            for ((seat, count), p) in going {
                for (to, gain) in self.faces[seat] {
                    *if to == 0 {
                        stopped.entry(count + gain).or_insert(0.0)
                    } else {
                        next.entry((to, count + gain)).or_insert(0.0)
                    } += p / 3.0;
                }
            }
            going = next.into_iter().collect();
        }
        stopped
    }
}

#[test]
fn a_counter_has_the_odds_of_its_table() {
    for walk in Choices::each(80).map(Walk::new) {
        let (text, table) = (walk.text(), walk.odds());
        for odds in [distribution(&text).expect(&text), exact_distribution(&text).expect(&text)] {
            assert!((odds.probabilities.iter().sum::<f64>() + odds.omitted - 1.0).abs() < 1e-12, "{text}");
            for (count, p) in &table {
                assert!(
                    (probability(&odds, &Value::Number(*count as f64)) - p).abs() < 1e-11,
                    "{text} at {count}"
                );
            }
        }
    }
}

#[test]
fn long_loops_match_their_formulas() {
    for (text, mean) in [
        // A gambler with no goal, at roulette, loses 1/19 a spin.
        ("let (m, n) = (10, 0) while m > 0 do (m + d{18x 1, 20x -1}, n + 1) in n", 190.0),
        ("let (m, n) = (10, 0) while m > 0 and m < 60 do (m + d{1, -1}, n + 1) in n", 500.0),
        ("let (r, n) = (0, 0) while r < 50 do (d50, n + 1) in n", 50.0),
        ("let (r, n) = (0, 0) while r < 6 do (let s = d6 in (s, if s = 1 then n + 1 else n)) in n", 1.0),
        // Wald's identity: six rounds on average, of 4.2 each.
        ("let (r, n) = (0, 0) while r < 6 do (d6, n + d6!) in n", 25.2),
        ("let (r, n) = (1, 7) while r do (d100 > 1, n + d{-1, 1}) in n", 7.0),
        ("let (r, n) = (0, 0) while r != 5 do ((r + d10) % 10, n + d{-1, 0, 4}) in n", 10.0),
        ("let p = 3d3 while p < 5 do 3d3 in count(p)", 3.0),
        (
            "let p = 5d6 while count(p, 6) < 5 do {{v for v in p if v = 6} + (5 - count(p, 6))d6}s in lowest(p)",
            6.0,
        ),
    ] {
        let found = distribution(text).expect(text).mean.expect(text);
        assert!((found - mean).abs() < 1e-9 * mean, "{text}: {found}");
    }
}
