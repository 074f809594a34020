//! No program panics, hangs or takes all the memory.

use longrun::{Code, run_anydice, run_anydice_with_effort};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

const SOUND: &str = r#"set "explode depth" to 3 X : { 1 .. 4 : 2 , d 3 } function : f A : n and B : s
    { if A > 2 { result : [ f A - 1 and B ] } else { loop P over B { A : A * P ^ 2 } } result : A / # B }
    output [ f d 4 and 2 d X ] + [ explode - d 2 ] named "[X]" output { 1 , 2 } @ ( 3 d 4 ) | [ middle 1 of 3 d X ]"#;
const STRAYS: &str = r#"0 9223372036854775807 -9223372036854775807 1000000 99999999999999999999 d{} {} ! \ " “ ” è 😀 .
    == % legacy _ Ab 3D6 dd elseif ? [sort [reverse [count contains [highest"#;

#[test]
fn mangled_programs_are_run_or_refused_with_a_place() {
    let sound: Vec<_> = SOUND.split(' ').collect();
    let tokens: Vec<_> = sound.iter().copied().chain(STRAYS.split(' ')).collect();
    let mut random = ChaCha8Rng::seed_from_u64(22);
    let mut runs = 0;
    for _ in 0..20_000 {
        let mut parts = sound.clone();
        for _ in 0..random.random_range(1..=3) {
            let start = random.random_range(0..parts.len());
            let end = start + random.random_range(0..=1);
            parts.splice(start..end, tokens.choose(&mut random).copied().filter(|_| random.random_bool(0.8)));
        }
        let program = parts.join([" ", " ", "\n", ""].choose(&mut random).unwrap());
        match run_anydice_with_effort(&program, 0.002) {
            Ok(_) => runs += 1,
            Err(error) => {
                let [start, end] = error.span().expect(&program);
                assert!(start <= end && end as usize <= program.encode_utf16().count(), "{program}");
            }
        }
    }
    assert!(runs > 500, "only {runs} programs got past the parser and ran");
}

#[test]
fn each_limit_is_reached_and_then_holds() {
    let recursion = |depth: usize| {
        format!(r#"set "maximum function depth" to {depth} function: f {{ result: [f] }} X: [f]"#)
    };
    let limits: [(usize, &dyn Fn(usize) -> String); 7] = [
        (100_000, &|length| "\u{a0}".repeat(length)),
        (100, &|depth| format!("output {}1{}", "(".repeat(depth - 1), ")".repeat(depth - 1))),
        (1_000_000, &|length| format!("X: {{1..{length}}}")),
        (1_000_000, &|count| format!("X: {count}d6")),
        (10_000, &recursion),
        (10_000, &|count| format!("loop N over {{1..{count}}} {{ output d6 }}")),
        ((1 << 53) - 1, &|number| format!("output {number}")),
    ];
    for (most, program) in limits {
        assert_eq!(run_anydice(&program(most)).err(), None);
        assert_eq!(run_anydice(&program(most + 1)).unwrap_err().code(), Code::Limit, "{most}");
    }
}

#[test]
fn long_chains_are_not_nesting() {
    let (sum, branches) = ("+1".repeat(40_000), "if 0 {} else ".repeat(1000));
    let run = run_anydice(&format!("{branches} {{ output 0{sum} }}")).unwrap();
    assert_eq!(run.outputs[0].odds.mean, Some(40_000.0));
}

#[test]
fn endless_work_runs_out_of_budget() {
    for program in [
        "S: {1..1000} loop A over S { loop B over S { loop C over S {} } }",
        "function: f S:s { result: S } output [f 100d100]",
        r#"set "maximum function depth" to 50 function: f N { result: [f 2 * N] + [f 2 * N + 1] } output [f 0]"#,
        r#"set "explode depth" to 999999999999 output [explode d0]"#,
        "output d1000000000",
        "output d10000 * d10000",
        "output (d10000)d1000",
        "output [highest 500 of 1000d1000]",
        "output [count {1..100000} in {1..100000}]",
    ] {
        assert_eq!(run_anydice_with_effort(program, 0.05).unwrap_err().code(), Code::Budget, "{program}");
    }
}

#[test]
fn memory_is_limited_at_any_effort_and_given_back() {
    let hoarding =
        r#"set "maximum function depth" to 999 function: f N { S: {N:999999} result: [f N] } output [f 1]"#;
    assert_eq!(run_anydice_with_effort(hoarding, 100.0).unwrap_err().code(), Code::Limit);
    run_anydice("loop N over {1..40} { S: {N:999999} }").unwrap();
}
