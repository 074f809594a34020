//! The totals inside a roll, against a roll of that part alone with the same seed, and its breakdown.

use longrun::*;

const POOLS: &str =
    "d20 3d4! 2d4!! 3d4!p 4d6dl1 3d4!kh2s 2d6r1 3d4!r1 4d6min3 4dF 2d{1,1,5} 5d6cs>=4 (d4)d6 nth(3d6,2)";

fn pairs() -> impl Iterator<Item = (&'static str, &'static str, &'static str)> {
    let with_second =
        |first| POOLS.split(' ').flat_map(move |second| ["a", "b", "c"].map(|seed| (first, second, seed)));
    POOLS.split(' ').flat_map(with_second)
}

fn number(text: &str, seed: &str) -> f64 {
    match roll(text, Some(seed)).expect(text).value {
        Value::Number(number) => number,
        text => panic!("{text}"),
    }
}

#[test]
fn the_tested_total_is_what_the_side_with_the_dice_rolls() {
    for (first, second, seed) in pairs() {
        let side = format!("({first}) * 2 - ({second} - 2) + 4");
        for test in [
            format!("{side} >= 9"),
            format!("let dc = 9 in dc + 1 < {side}"),
            format!("let r = {side} in r = 9"),
        ] {
            assert_eq!(roll(&test, Some(seed)).unwrap().tested, Some(number(&side, seed)), "{test}");
        }
    }
    assert_eq!(roll_given("2d20kl1>=15", &[18, 9]).unwrap().tested, Some(9.0));
}

#[test]
fn subtotals_are_what_each_label_rolls() {
    let subtotals = |text: &str, seed| -> Vec<_> {
        let subtotals = roll(text, Some(seed)).unwrap().subtotals;
        subtotals.iter().map(|Subtotal { label, value, .. }| format!("{label} {value}")).collect()
    };
    for (first, second, seed) in pairs() {
        let text = format!("{first} + 4 [slash] - {second} [cold]");
        let slash = number(&format!("{first} + 4"), seed);
        assert_eq!(
            subtotals(&text, seed),
            [format!("slash {slash}"), format!("cold {}", number(&text, seed) - slash)]
        );
    }
    assert_eq!(subtotals("(2d1 + 3d1 + 4) [slash] + 7d1 [fire] + 1 [slash]", "a"), ["slash 10", "fire 7"]);
}

#[test]
fn where_a_total_is_not_certain_there_is_none() {
    for text in [
        "d20 + 1 > d20",
        "d20 >= 9 and d6 >= 2",
        "5d10>=8",
        "d{'a', 'b'} = 'a'",
        "d8 [slash] + 4 + d6 [fire]",
        "d20 + d4 [bless] + d6 [bard]",
        "d8 [slash] + d6 [fire] + 3",
        "d20 + 5 [strength] + 2 [skill]",
        "(d8 [slash] + d6 [fire]) * 2",
        "(d8 [slash] + 1) [sword] + d6 [fire]",
    ] {
        let Roll { tested, subtotals, .. } = roll(text, None).unwrap();
        assert_eq!((tested, subtotals), (None, vec![]), "{text}");
    }
}

#[test]
fn a_breakdown_shows_the_working() {
    let cases: [(&str, &[u32], &str); 12] = [
        ("2d20kh1+5", &[18, 9], "2d20kh1 [18, 9 dropped] + 5 = 23"),
        ("/r d20+5>=15 # attack", &[12], "d20 [12] + 5 = 17 >= 15: pass"),
        ("d20>=15", &[12], "d20>=15 [12]: fail with 12"),
        ("2*(d6+1)-(3-d4)", &[3, 1], "2 * (d6 [3] + 1) - (3 - d4 [1]) = 6"),
        ("max(1,floor(-d6/2))", &[3], "max(1, floor(-d6 [3] / 2)) = 1"),
        ("d8[slash]\n+(d6+1)[fire]", &[5, 2], "d8[slash] [5] + (d6 [2] + 1)[fire] = 8"),
        ("2d6r1!", &[1, 6, 4, 2], "2d6r1! [1→4, 6!, 2] = 12"),
        ("3d10>=8f1", &[8, 1, 5], "3d10>=8f1 [8 success, 1 failure, 5] = 0"),
        ("2d{'heads','tails'}", &[2, 1], "2d{'heads','tails'} [tails, heads] = heads, tails"),
        ("let r = d6 # once\nin r*r", &[4], "(let r = d6 in r*r) [4] = 16"),
        ("(d6, d4)", &[4, 2], "(d6, d4) [4, 2] = (4, 2)"),
        ("(-2)^d2", &[2], "(-2) ^ d2 [2] = 4"),
    ];
    for (text, draws, breakdown) in cases {
        assert_eq!(roll_given(text, draws).expect(text).breakdown, breakdown);
    }
}

#[test]
fn the_breakdown_of_a_huge_roll_is_one_short_line() {
    for text in ["100000d1", &format!("{}98000d1", "2d1+".repeat(1000)), "100000d1[a\nb]"] {
        let Roll { breakdown, .. } = roll(text, None).unwrap();
        assert!(
            breakdown.len() < 400 && !breakdown.contains('\n') && breakdown.ends_with(" = 100000"),
            "{breakdown}"
        );
    }
}
