//! What people type for other rollers: the meaning is the result, an alternative or a suggestion.

use longrun::*;
use serde_json::Value as Json;

/// The texts that are offered for `text`, itself first if it rolls.
pub fn offered(text: &str) -> Vec<String> {
    match roll(text, Some("offers")) {
        Ok(roll) => {
            assert!(roll.alternatives.is_empty() || !roll.notes.is_empty(), "{text}");
            [vec![text.into()], roll.alternatives].concat()
        }
        Err(error) => error.suggestions().to_vec(),
    }
}

pub fn assert_offers(text: &str, mean: f64) {
    let offers = offered(text);
    let has_mean = |offer: &String| {
        distribution(offer).is_ok_and(|odds| (odds.mean.unwrap_or(f64::NAN) - mean).abs() < 1e-9)
    };
    assert!(offers.iter().any(has_mean), "{text} offers {offers:?}");
}

#[test]
fn reference_texts() {
    let file: Json = serde_json::from_str(include_str!("../data/other-rollers.json")).unwrap();
    for case in file["meant"].as_array().unwrap() {
        assert_offers(case["input"].as_str().unwrap(), case["mean"].as_f64().unwrap());
    }
}

#[test]
fn other_spellings_of_the_same_kinds() {
    for (text, meant) in [
        ("d20cs>18 + 2d6cs6", "d20+2d6"),
        ("1D20CF<3CS>19+2", "d20+2"),
        ("d20cf<2+1", "d20+1"),
        ("8d10cf", "8d10cs1"),
        ("4d6p1", "4d{0,2..6}"),
        ("4d6dl1r1", "4d6rr1dl1"),
        ("4d6-L!", "4d6!dl1"),
        ("2d6+1<7", "2d6+1 <= 7"),
        ("6d10>7", "6d10>=7"),
        ("3d(2d4)", "6d4"),
        ("let n = 2 in (n)d(d4+1)", "2d4+2"),
        ("let t = 3 in 5d6>(t+1)", "5d6>=5"),
        ("8d10 t8 ie10 + 1", "8d10!t8 + 1"),
        ("4d6 k3 ie6", "4d6!kh3"),
        ("4d6 ir2", "4d{3..6}"),
        ("floor(7/2)d6", "3d6"),
        ("(d8+d4)ro<=4+1", "let t = d8+d4 in (if t <= 4 then d8+d4 else t) + 1"),
        ("(3d6)rr3", "let t = 3d6 given t > 3 in t"),
        ("1d6x1>=5", "d6!o>=5"),
        ("2d2x1=2", "2d2 + (if d4 > 1 then d2 else 0)"),
        ("1d2x3=2", "d{8x 1, 4x 3, 2x 5, 7, 8}"),
        ("[[ [[1d4]]d6 ]] + [[2]]", "(d4)d6+2"),
        ("/gr 2d6", "2d6"),
        ("/blindroll d8", "d8"),
        ("2**d3", "2^d3"),
        ("(d4,d6,d8)kl2", "{d4,d6,d8}kl2"),
        ("4d6, drop the lowest", "4d6dl1"),
        ("5d6 keep highest 3", "5d6kh3"),
        ("4d6 scarta il più basso", "4d6dl1"),
        ("d20+d4+3 with advantage", "2d20kh1+d4+3"),
        ("d200+d20 adv", "d200+2d20kh1"),
        ("2d20 dis", "2d20kl1"),
        ("d20+5 vs 15", "d20+5 >= 15"),
        ("d6*2,5", "d6*2.5"),
        ("1.000d6", "1000d6"),
        ("2d1,000", "2d1000"),
        ("5d6even", "5d{0,1}"),
        ("3d6ms>10", "3d6-10"),
        ("4d6u", "14"),
        ("1d6ra6", "d6!o"),
        ("2d2mt", "d{0,1}"),
        ("{3d6+1}>4", "2"),
        ("10d10cs>=8cf1", "3"),
        ("[[/r 1d20+5]]", "15.5"),
        ("Roll 2d6+1", "8"),
        ("tira d20", "10.5"),
        ("let roll = 3 in [[roll + 1]]", "4"),
        ("d20+5 DC15", "0.55"),
        ("d20+5 vs AC15", "0.55"),
    ] {
        assert_offers(text, distribution(meant).expect(meant).mean.unwrap());
    }
}

#[test]
fn plain_rolls_have_no_notes() {
    for text in [
        "d20+5",
        "4d6k3",
        "d6/2",
        "4d6dl1",
        "2d20kh1+5",
        "3d6!",
        "d20+5 >= 15",
        "d20+5>=15",
        "1.5*d6",
        "d6*1.125",
        "4d6ro1kh3",
        "d(d4)",
    ] {
        let roll = roll(text, None).unwrap();
        assert!(roll.notes.is_empty() && roll.alternatives.is_empty(), "{text}: {:?}", roll.notes);
    }
}

#[test]
fn what_has_no_rewrite_is_named() {
    for (text, name) in [
        ("4d6uo", "“uo”"),
        ("4d6 b2", "“b2”"),
        ("2d6!!p", "“p”"),
        ("4d6 drop 1s", "“drop 1s”"),
        ("3d6 explode on 1 and 2", "“explode on 1 and 2”"),
    ] {
        let error = roll(text, None).unwrap_err();
        assert!(error.suggestions().is_empty() && error.to_string().contains(name), "{text}: {error}");
    }
}
