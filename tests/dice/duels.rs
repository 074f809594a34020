use crate::reference::cases;
use crate::seeded;
use longrun::*;
use proptest::prelude::*;

fn text(text: &str) -> Side {
    Side::Text(text.into())
}

#[test]
fn reference_duels() {
    for case in cases("duels") {
        let [a, b] = ["a", "b"].map(|side| text(case[side].as_str().unwrap()));
        let result = serde_json::to_value(duel(&a, &b).unwrap()).unwrap();
        assert_eq!(result["verdict"], case["verdict"]);
        for key in ["win", "tie", "loss"] {
            assert!((result[key].as_f64().unwrap() - case[key].as_f64().unwrap()).abs() < 1e-12, "{case}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_shortcut_agrees_with_exact_weights(a in prop::collection::vec(1..8u32, 1..4), b in prop::collection::vec(1..8u32, 1..4)) {
        // Multiplying by 1 hides from the shortcut that the dice are plain.
        let hidden = |dice: &[u32]| text(&dice.iter().map(|sides| format!("d{sides}*1")).collect::<Vec<_>>().join("+"));
        let weighed = duel(&hidden(&a), &hidden(&b)).unwrap();
        let quick = duel(&Side::Dice(a), &Side::Dice(b)).unwrap();
        prop_assert_eq!(quick.verdict, weighed.verdict);
        prop_assert!((quick.win.unwrap() - weighed.win.unwrap()).abs() < 1e-12);
    }
}

#[test]
fn one_face_decides_between_a_hundred_thousand_huge_dice() {
    let alice = vec![1_000_000_000; 100_000];
    let mut bob = alice.clone();
    bob[0] -= 1;
    let result = duel(&Side::Dice(alice), &Side::Dice(bob)).unwrap();
    assert_eq!((result.verdict, result.win), (Verdict::Alice, None));
}

#[test]
fn verdicts_go_beyond_floats() {
    // Alice's edge is 2^-200.
    assert_eq!(duel(&text("d6 + (200d2 = 400)"), &text("d6")).unwrap().verdict, Verdict::Alice);
    assert_eq!(duel(&text("2d6! + d4"), &text("1D4 + d6x + d6!")).unwrap().verdict, Verdict::Tied);
    assert_eq!(duel(&text("d6! + (200d2 = 400)"), &text("d6!")).unwrap().verdict, Verdict::Undecided);
    assert_eq!(duel(&text("d6!"), &text("d6")).unwrap().verdict, Verdict::Alice);
}

#[test]
fn bad_sides_are_named() {
    assert!(duel(&text("d6"), &text("\"a\"")).unwrap_err().to_string().starts_with("Second side"));
    assert!(duel(&Side::Dice(vec![0]), &text("d6")).unwrap_err().to_string().starts_with("First side"));
}

#[test]
fn contest_form() {
    assert_eq!(parse_duel("8 1\n4 4 4 4 4 4 4 4\n6").unwrap(), (vec![4; 8], vec![6]));
    assert_eq!(parse_duel("\u{feff}2\t2\r\n6 4\r\n\r\n4\u{a0}6\r\n").unwrap(), (vec![6, 4], vec![4, 6]));
    let messages = ["", "2 1\n6 4", "2 1\r\n6 x\r\n4", "1 1\n6\n0", "1 1\n6\n4 4"]
        .map(|t| parse_duel(t).unwrap_err().to_string());
    insta::assert_snapshot!(messages.join("\n"));
}

#[test]
fn the_same_exploding_dice_tie_however_they_are_spelled() {
    for spelling in ["2+d6!6", "d6!>5+1+1", "d{1..6}!>=6+2"] {
        assert_eq!(duel(&text("d6!+2"), &text(spelling)).unwrap().verdict, Verdict::Tied, "{spelling}");
    }
}

#[test]
fn the_same_program_ties_whatever_its_names_and_labels() {
    for (a, b) in [
        ("4d6!kh3", "4d6!>5kh3"),
        ("let a=d6! in a", "let b=d6! in b"),
        ("let a=d6! in a*a", "let b=d6!6 in b*b"),
        ("2*d6![x]", "d6!*2"),
        ("4d6!!dl1", "4d6!!kh3sd"),
        ("def f = d6! in f + f", "2d6!"),
    ] {
        assert_eq!(duel(&text(a), &text(b)).unwrap().verdict, Verdict::Tied, "{a} against {b}");
    }
}

#[test]
fn a_wide_gap_needs_no_whole_weights() {
    for (a, b) in [("70d6!", "d6"), ("10d10!!kh5", "8d10!!kh6")] {
        assert_eq!(duel(&text(a), &text(b)).unwrap().verdict, Verdict::Alice, "{a} against {b}");
    }
}

#[test]
fn only_the_impossible_is_zero_and_only_the_certain_is_one() {
    let chances = |a, b| {
        let Duel { win, tie, loss, .. } = duel(&text(a), &text(b)).unwrap();
        [win, tie, loss].map(Option::unwrap)
    };
    for (a, b) in [("d10", "8d6"), ("2000d2", "3999"), ("d6!", "500")] {
        assert!(chances(a, b).iter().all(|chance| 0.0 < *chance && *chance < 1.0), "{a} against {b}");
    }
    assert_eq!(chances("8d6", "d7"), [1.0, 0.0, 0.0]);
    assert_eq!(chances("0", "d6!"), [0.0, 0.0, 1.0]);
}
