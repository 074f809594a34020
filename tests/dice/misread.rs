//! A text that nobody would mean as it reads is refused, and no suggestion changes the mechanic.

use crate::probability;
use longrun::*;
use serde_json::Value as Json;

/// Whether two lines hold rolls with the same odds. The test's own texts have no `;` or `#` within a roll.
fn means(text: &str, meant: &str) -> bool {
    let odds_of = |line: &str| -> Option<Vec<Distribution>> {
        let rolls = roll_all(line, Some("means")).ok()?;
        let texts = if rolls.len() == 1 { vec![line] } else { line.split([';', '\n']).collect() };
        texts.into_iter().map(|roll| distribution(roll).ok()).collect()
    };
    let is_within = |a: &Distribution, b: &Distribution| {
        a.outcomes.iter().zip(&a.probabilities).all(|(value, p)| (probability(b, value) - p).abs() < 1e-9)
    };
    let meant = odds_of(meant).expect(meant);
    odds_of(text).is_some_and(|odds| {
        odds.len() == meant.len() && odds.iter().zip(&meant).all(|(a, b)| is_within(a, b))
    })
}

fn suggestions(text: &str) -> Vec<String> {
    roll_all(text, None).expect_err(text).suggestions().to_vec()
}

#[test]
fn reference_texts() {
    let file: Json = serde_json::from_str(include_str!("../data/misread-texts.json")).unwrap();
    for section in ["misread", "unread"] {
        for case in file[section].as_array().unwrap() {
            let (text, meant) = (case["input"].as_str().unwrap(), case["means"].as_str());
            let offers = if roll_all(text, None).is_ok() { vec![text.into()] } else { suggestions(text) };
            assert!(
                offers.iter().all(|offer| meant.is_some_and(|meant| means(offer, meant))),
                "{text}: {offers:?}"
            );
            assert!(section == "unread" || meant.is_none() || !offers.is_empty(), "{text}");
        }
    }
}

#[test]
fn their_relatives_are_refused_with_what_was_meant() {
    for (text, meant) in [
        ("2d20kh1cs>=19+7", "2d20kh1+7"),
        ("1d20cs20[hit] + d4 >= 15", "d20+d4 >= 15"),
        ("1d20cs>20", "d20"),
        ("1d20cs19cs20+5", "d20+5"),
        ("1d20cs>10+5", "d20+5"),
        ("4d6d<3", "4d{0,0,3..6}"),
        ("max(2d20+5)*2", "2d20kh1*2+10"),
        ("min(d6+d8)", "min(d6, d8)"),
        ("2d10!>10", "2d10!"),
        ("2d6r<1", "2d{2..6}"),
        ("d6!>=8", "(d6!) >= 8"),
        ("2d6!!>7", "(2d6!) > 7"),
        ("if d8!>=12 then 3 else 0", "3 * (d8! >= 12)"),
        ("1d8+3 and 2d6", "1d8+3; 2d6"),
        ("d20 or d20", "d20; d20"),
        ("[[d20+5]] [[d8+3]]", "d20+5; d8+3"),
        ("3d6 x 10", "3d6*10"),
        ("5d10>10", "5d10cs10"),
        ("5d8k<4+1", "5d{1,2,3,5x 0}+1"),
        ("2d20k>=15", "2d20kh1 >= 15"),
        ("4d6kh1kl1", "let p = 4d6 in highest(p) + lowest(p)"),
        ("3d8sf<=2", "3d{-1,-2,3..8}"),
        ("3d8df<3", "3d{2x -1,3..8}"),
        ("1d20rr1<3", "d20ro<3"),
        ("1d6x20=6", "d6!"),
        ("1.000d2 + 2.000", "1000d2+2000"),
        ("d1.500", "d1500"),
        ("d6+1.000.000", "d6+1000000"),
        ("d{1,000, 5}", "d{1000, 5}"),
        ("d1000>1,000", "0"),
        ("min(3d6) + max(2d20)", "3d6kl1 + 2d20kh1"),
        ("let p = 3d6 in max(p)", "3d6kh1"),
        ("4d6r[1]", "4d{2..6}"),
        ("4d6kh[3]", "4d6kh3"),
        ("5d10[>= 8]", "5d10>=8"),
        ("5d10f2t8", "5d{2x -1, 5x 0, 3x 1}"),
        ("2d10t8e9", "2d10t8!>=9"),
        ("let t = 8 in 5d10cs>=t", "5d10>=8"),
        ("{(3)x 2d4}", "6d4"),
        ("d6 = {5,6}", "d6 >= 5"),
        ("count(5d6, {5,6})", "5d6>=5"),
        ("sets(5d2) = {3,2}", "matches(5d2) = 3"),
        ("let p = 4d6 in p[1]", "4d6kh1"),
        ("count(3d{'H','T'}, 'h')", "3d{0,1}"),
        ("2d6 = 7 or 11", "d36 <= 8"),
        ("d20=19 or 20", "d10 = 1"),
        ("d6 = 1 or 3 or 5", "d2 = 1"),
        ("d20 >= 19 or 1", "d20 <= 3"),
        ("2d6 = (7 or 11)", "d36 <= 8"),
        ("d6 or d8 >= 5", "d3 > 1"),
        ("let a = d6 in let b = d6 in let c = d6 in a and b and c > 3", "d8 = 1"),
        ("5d10cs8-10", "5d10>=8"),
        ("d10!9-10", "d10!>=9"),
        ("d6 != 1 and 2", "d3 > 1"),
        ("not d6 = 1 or 2", "d3 > 1"),
        ("d2 = 1 and d6 = 1 or 2 and d2 = 1", "d12 = 1"),
        ("let r = d20 in if r = 19 or 20 then 2d8 else d8", "if d10 = 1 then 2d8 else d8"),
        ("d{'a', 'b', 'c'} = 'a' or 'b'", "d3 > 1"),
        ("8<=d20<=12", "d4 = 1"),
        ("1<d20<5", "d20 <= 3"),
        ("12>=d20>=8", "d4 = 1"),
        ("3<=2d6<=5", "d4 = 1"),
        ("d20>=5<=15", "d20 <= 11"),
        ("d20<15>5", "d20 <= 9"),
        ("d20 = 19-20", "d10 = 1"),
        ("d100 != 1-5", "d20 > 1"),
        ("count(5d6, 5-6)", "5d6>=5"),
        ("highest(d20, d20) + 5", "2d20kh1+5"),
        ("lowest(d20,d20+1)", "min(d20, d20+1)"),
        ("highest(d8!,d6!)", "max(d8!, d6!)"),
        ("highest(2d6, d12)", "max(2d6, d12)"),
        ("3d6min8", "max(3d6, 8)"),
        ("d20+5 / d8+3", "d20+5; d8+3"),
    ] {
        let offers = suggestions(text);
        assert!(offers.first().is_some_and(|offer| means(offer, meant)), "{text}: {offers:?}");
    }
}

#[test]
fn their_neighbours_that_mean_what_they_say_are_rolled() {
    for (text, meant) in [
        ("d6 = 1 or d6 = 2", "d36 <= 11"),
        ("let on = 1 in d6 = 1 or on", "1"),
        ("let lucky = d{0,1} in lucky or d2 = 1", "d4 > 1"),
        ("2d6ro1 - 2", "2d6ro1 + -2"),
        ("2<=3d6<=2", "count(3d6, <=2) >= 2"),
        ("2<=2d6>=5", "d9 = 1"),
        ("2d10>=9<=2", "2d{3x 0, 2x 1}"),
        ("d20 = 20-1", "d20 = 19"),
        ("4dF = 1 - 2", "4dF = -1"),
        ("highest(3d6, d2)", "if d2 = 1 then 3d6kh1 else 3d6kh2"),
        ("highest(2d6, (d6))", "if d6 = 1 then 2d6kh1 else 2d6"),
        ("highest(2d6, d6 // 4 + 1)", "if d2 = 1 then 2d6kh1 else 2d6"),
        ("2d6!!min8", "{2x max(d6!, 8)}"),
        ("d6 + 6 / d2", "d6 + d{3,6}"),
    ] {
        assert!(means(text, meant), "{text}");
    }
}

#[test]
fn texts_with_two_real_meanings_keep_theirs_and_a_note() {
    for (text, other) in [
        ("d66", "d6*10+d6"),
        ("d666", "d6*100+d6*10+d6"),
        ("2d88", "d8*10+d8 + d8*10+d8"),
        ("1d20cs>19", "d20"),
        ("5d10cs>=8+2", "5d10+2"),
        ("d6*1.500", "d6*1500"),
        ("d20 + 5 d8", "d20+5; d8"),
        ("highest(d20, 10)", "d{10x 10, 11..20}"),
        ("2d6ro1-2", "2d6ro<=2"),
        ("3d6max15", "min(3d6, 15)"),
    ] {
        let Roll { notes, alternatives, .. } = roll(text, None).expect(text);
        assert!(
            !notes.is_empty() && alternatives.iter().any(|alternative| means(alternative, other)),
            "{text}"
        );
    }
}

#[test]
fn a_text_that_cannot_come_up_is_refused_with_those_that_can() {
    for (text, named) in [
        ("d{'heads', 'tails'} = 'head'", "“heads”, “tails”."),
        ("'head' != d{'heads', 'tails'}", "“heads”, “tails”."),
        ("2d{'H', 'T'} = 'T, H'", "“H, T”, “H, H”, “T, T”."),
        ("let p = 2d{'H', 'T'} in p = 'H'", "“H, H”, “H, T”, “T, T”."),
        ("draw(2, d{'a', 2x 'b'}) = 'a, a'", "“a, b”, “b, b”."),
        ("count(2d{'H', 'T'}, 'H, T')", "“H”, “T”."),
        ("let deck = faces(d{'a', 'b'}) in count(draw(1, deck), 'c')", "“a”, “b”."),
        ("def is(c) = c = 'hed' in is(d{'heads', 'tails'})", "“heads”, “tails”."),
        ("(if d2 = 1 then 'hit' else 'miss') = 'crit'", "“hit”, “miss”."),
        ("d6 = '6'", "Only numbers can."),
    ] {
        let error = distribution(text).expect_err(text);
        assert!(error.to_string().ends_with(named), "{text}: {error}");
    }
}

#[test]
fn a_text_that_can_come_up_is_accepted() {
    for text in [
        "2d{'H', 'T'} = 'H, T'",
        "count({2x 2d{'H', 'T'}}, 'H, T')",
        "d{'a, b', 'c'} = 'a, b'",
        "d{'a', 1} = 'a'",
        "let s = 'start' while s != 'end' do d{'on', 'end'} in s = 'end'",
        "def ace(c) = c = 'ace' in ace(d{'ace', 'two'}) + ace(d{'two', 'three'})",
    ] {
        assert!(probability(&distribution(text).expect(text), &Value::Number(1.0)) > 0.0, "{text}");
    }
    for text in ["let mode = 'easy' in if mode = 'hard' then d4 else d6", "def unused(c) = c = 'ace' in d6"] {
        assert!(means(text, "d6"), "{text}");
    }
}

#[test]
fn nothing_is_offered_only_because_it_parses() {
    for text in [
        "d100oe",
        "d100o",
        "d20+5 x2",
        "4d6dl1 x6",
        "d20+11/+6/+1",
        "d20 // attack",
        "4d6k>3r1",
        "4d[-1..1]",
        "3d6es5",
        "d6/2R",
        "d20 15",
        "d100 vs 45",
        "3d6 e6",
        "(d6 d8)",
        "d6) + 2",
        "d20+d4 keep highest",
        "4d6 drop 1s",
        "2d6 twice",
        "4d6 b2",
        "2d6!!p",
        "4d6 ul",
        "d6/2 rounded down",
        "3d6 open-ended",
        "d200 adv",
        "d6e[5,6]",
        "2d6ro1,2",
        "5d10cs9,10",
        "4d6 d1",
        "5d6=5 or 6",
        "2d6 fire + 1d4 Doubled",
        "2d6 fire + 1d4 cold - 1",
    ] {
        assert_eq!(suggestions(text), [""; 0], "{text}");
    }
}

#[test]
fn words_that_are_no_rule_are_offered_as_a_comment_or_as_labels() {
    for (text, rewrite) in [
        ("d20 counterspell", "d20 # counterspell"),
        ("2d6 Fire damage\nd8", "2d6 # Fire damage\nd8"),
        ("2d6 fire + 1d4 cold", "2d6 [fire] + 1d4 [cold]"),
        ("d8+3 Slashing + 2d6 sneak attack", "d8 + 3 [Slashing] + 2d6 [sneak attack]"),
    ] {
        assert_eq!(suggestions(text), [rewrite], "{text}");
    }
}
