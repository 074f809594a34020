//! Exact odds against brute force, over generated expressions.

use crate::walk::walk;
use crate::{probability, seeded};
use longrun::*;
use proptest::prelude::*;
use proptest::sample::select;

fn joined(parts: &'static str, most: usize) -> impl Strategy<Value = String> {
    prop::collection::vec(select(parts.split(' ').collect::<Vec<_>>()), 0..=most)
        .prop_map(|parts| parts.concat())
}

const KEEPS: &str = "kh1 kh2 kl1 kl2 km1 km2 dl1 dh1";
const MODIFIERS: &str = "kh1 kh2 kl1 kl2 km1 dl1 dh1 ro1 ro>=3 rr1 rr2 ! !1 !! !!2 !p !o !o<3 min2 max2 sd";
const TALLIES: &str = "cs>=2 cs<3 cs1 f1 t3";

fn dice() -> impl Strategy<Value = String> {
    let count = select(vec!["", "2", "2", "3", "3", "4", "0", "(d2)", "(d3-1)"]);
    let sides = select(vec!["2", "3", "3", "4", "4", "F", "{1,1,3}", "{-1,2..3,0.5}", "(d2+2)"]);
    (count, sides, joined(MODIFIERS, 3))
        .prop_map(|(count, sides, modifiers)| format!("{count}d{sides}{modifiers}"))
}

fn pool() -> impl Strategy<Value = String> {
    prop_oneof![
        4 => dice(),
        1 => (dice(), dice(), joined(KEEPS, 2)).prop_map(|(a, b, keeps)| format!("{{{a}+{b}}}{keeps}")),
        1 => (dice(), joined(KEEPS, 2)).prop_map(|(a, keeps)| format!("{{{a}, d3+1, d4/2}}{keeps}")),
    ]
}

fn question() -> impl Strategy<Value = &'static str> {
    let questions = "@|count(@, >=2)|highest(@)|highest(@, 2)|lowest(@, 2)|lowest(@, d2)|nth(@, 2)|matches(@)|straight(@)";
    select(questions.split('|').collect::<Vec<_>>())
}

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop_oneof![
        3 => (pool(), joined(TALLIES, 2)).prop_map(|(pool, tallies)| pool + &tallies),
        2 => (pool(), question()).prop_map(|(pool, question)| question.replace('@', &pool)),
        2 => select(vec!["2", "0", "1.5", "d3", "d4", "\"a\""]).prop_map(String::from),
    ];
    leaf.prop_recursive(2, 4, 2, |inner| {
        let op = select("+ - + - * / // % ^ < >= = != and or".split(' ').collect::<Vec<_>>());
        let form = select(vec![
            "min(@, $)",
            "max(@, $)",
            "if @ then $ else d2",
            "round(@/2) - abs($)",
            "(not @) + ceil($)",
        ]);
        prop_oneof![
            (inner.clone(), op, inner.clone()).prop_map(|(a, op, b)| format!("({a}) {op} ({b})")),
            (inner.clone(), form, inner).prop_map(|(a, form, b)| form
                .replace('@', &format!("({a})"))
                .replace('$', &format!("({b})"))),
        ]
    })
}

pub fn program() -> impl Strategy<Value = String> {
    let named = (pool(), joined(TALLIES, 1), question(), question(), question()).prop_map(
        |(pool, tally, a, b, c)| {
            format!("let p = {pool}{tally} in if {a} > 1 then {b} * 10 + {c} else d2").replace('@', "p")
        },
    );
    prop_oneof![3 => expression(), 1 => named]
}

fn check_against_brute_force(text: &str) {
    let walk = walk(text, 1e-3);
    for odds in [distribution(text), exact_distribution(text)] {
        let odds = match odds {
            Ok(odds) => odds,
            Err(error) => {
                let is_explained = walk.has_fault || walk.unfollowed > 0.0;
                assert!(is_explained, "{text}: {error}");
                continue;
            }
        };
        assert!(!walk.has_fault, "{text} has a fault that its odds missed");
        assert!((odds.probabilities.iter().sum::<f64>() + odds.omitted - 1.0).abs() < 1e-12, "{text}");
        assert!(odds.omitted <= 1e-12, "{text}");
        for (value, p) in &walk.odds {
            let excess = probability(&odds, value) - p;
            assert!(excess > -2e-12 && excess < walk.unfollowed + 1e-12, "{text} at {value}: {excess}");
        }
        if walk.unfollowed == 0.0 && odds.omitted == 0.0 {
            assert_eq!(odds.outcomes.len(), walk.odds.len(), "{text}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn exact_odds_equal_a_walk_of_every_draw(text in program()) {
        check_against_brute_force(&text);
    }

    #[test]
    fn bulk_rolls_are_the_same_as_single_ones(text in program(), seed in "[a-z]{4}") {
        if let Ok(rolls) = roll_all(&format!("200x {text}"), Some(&seed)) {
            let counts = roll_many(&text, 200, Some(&seed)).unwrap();
            prop_assert_eq!(counts.iter().map(|(_, times)| times).sum::<u64>(), 200);
            for (value, times) in counts {
                prop_assert_eq!(rolls.iter().filter(|roll| roll.value == value).count() as u64, times);
            }
        }
    }

    #[test]
    fn the_record_accounts_for_the_total(text in dice(), seed in "[a-z]{4}") {
        if let Ok(roll) = roll(&text, Some(&seed)) && !text.contains('(') {
            let kept = roll.dice.iter().filter(|die| !die.fates.contains(&Fate::Dropped));
            prop_assert_eq!(roll.value, Value::Number(kept.map(|die| die.value).sum()));
        }
    }
}
