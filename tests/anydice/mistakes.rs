//! The mistakes that people make, and what they are told.

use longrun::run_anydice;

const MISTAKES: &[&str] = &[
    "6d6+24",
    "3d6\n4d6 named \"four\"",
    "function: f {3}",
    "OUTPUT 3D6",
    "output [highest 1 of 2D6]",
    "output 4d6kh3",
    "output d6!",
    "output highest 3 of 4d6",
    "output [highest 3 of 4d6",
    "output (2d6 + 3\noutput 1",
    "output 1 named \"è😀\"\n)",
    "X = 3\noutput X",
    "Damage: 2d6",
    "ROLL1: d6",
    "output 3d6 named “stat”",
    "output 3d6 \"stat\"",
    "output 3d6 named \"stat",
    "output 1 \\ note",
    "// note\noutput 1",
    "output d6 * 1.5",
    "output d%",
    "output 2(d6)",
    "output {1 2}",
    "output 2d6 +\noutput 3",
    "output d6 == 3 && d6 => 2",
    "function: f X {\n  result: X\noutput [f 1]",
    "function f X { result: X }",
    "function: f(X) { result: X }",
    "function: f X:i { result: X }",
    "function: Attack X { result: X }\noutput [Attack 1]",
    "result: 1",
    "output 1 else {}",
    "output [highest of 2d20]",
    "output [best 2d20]",
    "output [explode d6, d8]",
    "output [f 1]\nfunction: f X { result: X }",
    "output 4dF",
    "if d6 > 3 { output 1 }",
    "if {1} { output 1 }",
    "output d2@3d6",
    "output {1..d6}",
    "output 0 ^ -1",
    "loop N over 1..6 { output N }",
    "loop N over 6 { output N }",
    "loop N in {1..6} { output N }",
    "loop 3 { output 1 }",
    "set \"explode depth\" to 0",
    "set \"depth\" to 3",
    "set \"position order\" to \"lowest\"",
    "output legacy \"3d6\"",
];

#[test]
fn each_mistake_gets_its_line_its_span_and_its_cause() {
    let told = MISTAKES.iter().map(|program| {
        let error = run_anydice(program).expect_err(program);
        let [start, end] = error.span().expect(program).map(|place| place as usize);
        let marked = String::from_utf16(&program.encode_utf16().collect::<Vec<_>>()[start..end]).unwrap();
        assert!(error.to_string().starts_with(&format!("Line {}: ", error.line().unwrap())));
        for suggestion in error.suggestions() {
            run_anydice(suggestion).expect(suggestion);
        }
        format!("{program:?} at {marked:?}\n  {:?}: {error} {:?}", error.code(), error.suggestions())
    });
    insta::assert_snapshot!(told.collect::<Vec<_>>().join("\n"));
}
