//! One rule at a time, with answers worked out by hand or in Longrun's own notation.

use crate::{assert_same, odds_of, outputs, weighted};
use longrun::{distribution, run_anydice};

/// The last output has these equally likely `faces`.
#[track_caller]
fn gives(program: &str, faces: &[i64]) {
    let expected = weighted(faces.iter().map(|&face| (face, 1.0)));
    assert_same(outputs(program).last().unwrap(), &expected, program);
}

#[track_caller]
fn each_gives(before: &str, cases: &[(&str, &[i64])]) {
    for (expression, faces) in cases {
        gives(&format!("{before} output {expression}"), faces);
    }
}

#[test]
fn operators_bind_as_on_anydice() {
    each_gives(
        "",
        &[
            ("1 | 1 & 0", &[0]),
            ("3 > 2 > 1", &[0]),
            ("2 ^ 3 ^ 2", &[64]),
            ("-2 ^ 2", &[4]),
            ("1 + 2 * 3 ^ 2", &[19]),
            ("2 ^ 1@32", &[8]),
            ("1@2d2", &[1, 2, 2, 2]),
            ("#3d2", &[1, 2]),
            ("!0 + 1", &[2]),
        ],
    );
}

#[test]
fn arithmetic_rounds_towards_zero() {
    each_gives(
        "",
        &[("-7 / 2", &[-3]), ("7 / 0", &[0]), ("2 ^ -1", &[0]), ("-1 ^ -3", &[-1]), ("0 ^ 0", &[1])],
    );
}

#[test]
fn sequences_are_summed_counted_or_compared() {
    each_gives(
        "",
        &[
            ("{1, 2, 2}", &[1, 2, 2]),
            ("{1..2:2, {5, 6}:0, 3..1, 2d2}", &[1, 2, 1, 2, 2, 3, 4]),
            ("{1, 2, 2} + 0", &[5]),
            ("{1, 2, 2} >= 2", &[2]),
            ("2 > {1, 2, 0}", &[2]),
            ("{2} > {1, 9}", &[1]),
            ("{1, 2} < {1, 2, 0}", &[1]),
            ("{1, 2} = d3", &[0, 0, 1]),
            ("{1, 3, 3, 9}@{2, 4, 6}", &[14]),
            ("{1, 2}@-246", &[-6]),
            ("#-246", &[3]),
        ],
    );
}

#[test]
fn dice_stay_apart_until_they_are_added() {
    each_gives(
        "",
        &[
            ("#(3d6)", &[3]),
            ("#(-(3d6))", &[3]),
            ("#(1d(3d6))", &[3]),
            ("#(2d(3d6))", &[2]),
            ("#(3d6 + 0)", &[1]),
            ("#((d4)d6)", &[1]),
            ("d0", &[0]),
            ("0d6", &[0]),
            ("d-2", &[-2, -1]),
            ("1@-2d2", &[-1, -1, -1, -2]),
            ("(d2)d2", &[1, 1, 2, 2, 2, 3, 3, 4]),
        ],
    );
}

#[test]
fn the_empty_die_is_zero_only_beside_plus_minus_and_or() {
    each_gives(
        "",
        &[
            ("d{} + 2", &[2]),
            ("d{} - d2", &[-1, -2]),
            ("d{} | 2", &[1]),
            ("d{} + d{}", &[]),
            ("d{} * 2", &[]),
            ("d{} = 0", &[]),
            ("3d{}", &[]),
            ("[maximum of d{}]", &[0]),
        ],
    );
    let empty = &run_anydice("output d{}").unwrap().outputs[0].odds;
    assert_eq!((empty.mean, empty.std_dev), (None, None));
}

#[test]
fn a_branch_with_no_result_is_dropped() {
    gives("function: odd N:n { if N = 2 { result: d{} } if N < 4 { result: N } } output [odd d6]", &[1, 3]);
    gives("function: top N:n { if N >= 1999 { result: N } } output [top 1000d2] = 2000", &{
        let mut faces = vec![0; 1000];
        faces.push(1);
        faces
    });
}

#[test]
fn the_library_agrees_with_longruns_notation() {
    for (program, notation) in [
        ("[highest 3 of 4d6]", "4d6kh3"),
        ("[lowest 2 of 30d10]", "30d10kl2"),
        ("[middle 1 of 4d6]", "nth(4d6, 2)"),
        ("[middle 2 of 5d6]", "nth(5d6, 2, 3)"),
        ("[count {8..10} in 40d10]", "count(40d10, >=8)"),
        ("[30d20 contains 20]", "count(30d20, =20) > 0"),
        ("[absolute d6 - d8]", "abs(d6 - d8)"),
        ("[highest of 2d6 and d12]", "max(2d6 + 0, d12)"),
        ("[highest 1 of d4 and d6 and d8]", "max(d4, d6, d8)"),
    ] {
        assert_same(
            &outputs(&format!("output {program}"))[0],
            &odds_of(&distribution(notation).unwrap()),
            program,
        );
    }
}

#[test]
fn explosions_stop_at_their_depth() {
    gives("output [explode d2]", &[1, 1, 1, 1, 3, 3, 5, 6]);
    gives(r#"X: [explode d2] set "explode depth" to 1 output [explode d2]"#, &[1, 1, 3, 4]);
}

#[test]
fn the_position_order_turns_dice_digits_and_sorting() {
    each_gives(
        r#"function: first S:s { result: 1@S } X: [first 2d2] + 1@2d2 set "position order" to "lowest first""#,
        &[
            ("1@2d2", &[1, 1, 1, 2]),
            ("[first 2d2]", &[1, 1, 1, 2]),
            ("1@246", &[6]),
            ("1@[sort {2, 1, 3}]", &[1]),
            ("1@{3, 1}", &[3]),
            ("[highest 1 of 2d2]", &[1, 2, 2, 2]),
        ],
    );
}

#[test]
fn arguments_are_converted() {
    each_gives(
        "function: number X:n { result: {X, X} } function: dice X:d { result: #X } function: list X:s { result: #X }",
        &[
            ("[number {1, 2}]", &[3, 3]),
            ("[number d2]", &[2, 4]),
            ("[number d{}]", &[]),
            ("[dice 123]", &[1]),
            ("[dice 3d6]", &[3]),
            ("[list 123]", &[1]),
            ("[list 3d6]", &[3]),
        ],
    );
}

#[test]
fn other_variables_carry_over_between_runs_but_parameters_do_not() {
    let counting = "I: 0 function: A:n then B:n { I: I + 100 B: B + 1 result: I + 10 * A + B }";
    each_gives(counting, &[("[d2 then (d2)]", &[112, 222, 313, 423]), ("[1 then 1] + I", &[112])]);
    let throws = "I: 0 function: S:s { I: I + 100 result: I + 10 * 1@S + 2@S }";
    each_gives(throws, &[("[2d2]", &[122, 221, 221, 311]), ("[d2]", &[110, 220])]);
}

#[test]
fn scope_is_dynamic_even_for_remembered_calls() {
    let functions = "function: inner { result: d2 + X } function: middle { result: [inner] }
        function: outer X:n { result: [middle] } X: 0 Y: [middle] + [outer 5]";
    gives(&format!("{functions} output [outer 10]"), &[11, 12]);
    gives(&format!("{functions} X: 20 output [middle]"), &[21, 22]);
    gives(&format!("{functions} function: inner {{ result: 7 }} output [middle]"), &[7]);
    gives(
        "function: f N:n { if N { result: d1 + X } result: d1 } Y: [f 0] X: 1 Y: [f 1] X: 2 output [f 1]",
        &[3],
    );
}

#[test]
fn names_take_keywords_and_replace_built_ins() {
    gives("function: if X output { result: X } output [if 3 output]", &[3]);
    gives("function: absolute X { result: 9 } output [absolute -1 + 0]", &[9]);
    gives("function: X and X { result: X } output [1 and 2]", &[1]);
    gives("if 0 { output [never defined] } elseif 1 { outputd1 }", &[1]);
}

#[test]
fn a_call_past_the_depth_gives_the_empty_die() {
    let depth = "function: depth { result: d1 + [depth] }";
    gives(&format!("{depth} output [depth]"), &[10]);
    gives(&format!("{depth} function: deeper {{ result: [depth] }} X: [depth] output [deeper]"), &[9]);
    gives(&format!(r#"{depth} set "maximum function depth" to 9999 output [depth]"#), &[9999]);
}

#[test]
fn squaring_in_a_loop_keeps_the_odds_adding_up_to_one() {
    let odds = &outputs("D: d{1:9, 0} loop N over {1..200} { D: D * D } output D")[0];
    assert_eq!(odds.iter().collect::<Vec<_>>(), [(&0, &1.0), (&1, &0.0)]);
}

#[test]
fn outputs_are_named() {
    let program =
        r#"N: 3 S: {1, 2} D: 2d4 E: d{1, 3} output 1 output 1 named "[N] [S] [D] [E] [n] [[N]]" output 1"#;
    let names: Vec<_> = run_anydice(program).unwrap().outputs.into_iter().map(|output| output.name).collect();
    assert_eq!(names, ["output 1", "3 {1, 2} 2d4 d{?} [n] [3]", "output 3"]);
}

#[test]
fn each_cut_off_is_noted_once() {
    let program = "function: again { result: 1 + [again] } function: some N:n { if N > 3 { result: N } }
        loop N over {2..4} { output [again] + [some d6] + [explode dN] }";
    insta::assert_snapshot!(run_anydice(program).unwrap().notes.join("\n"));
    assert_eq!(run_anydice("function: all N:n { result: N } output [all d6]").unwrap().notes, [""; 0]);
}
