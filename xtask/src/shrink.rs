//! Makes the WebAssembly small, as gzip measures it.

use crate::arrange::by_likeness;
use crate::shell::{run, tool};
use anyhow::Result;
use std::fs;
use std::ops::Range;
use std::path::Path;
use walrus::ir::Value;
use walrus::{ConstExpr, Data, DataKind, Function, FunctionKind, Module};
use wasmparser::{Parser, Payload};

/// Inlining makes the file smaller, but its gzip larger. The low memory is the far end of the stack.
const OPTIMISE: &str = "wasm-opt -O2 --one-caller-inline-max-function-size=0 --low-memory-unused --reorder-functions-by-name --strip-debug";

/// The standard library's functions that do nothing but panic.
const PANICS: [&str; 8] = [
    "::panicking::",
    "::option::unwrap_failed",
    "::option::expect_failed",
    "::result::unwrap_failed",
    "::slice_index_fail",
    "::slice_error_fail",
    "::cell::panic_already",
    "::len_mismatch_fail",
];

/// A `core::panic::Location`: the address and length of a file's name, then a line and a column.
const LOCATION_BYTES: usize = 16;

pub fn shrink(wasm: &Path) -> Result<()> {
    let bytes = fs::read(wasm)?;
    let mut module = Module::from_buffer(&bytes)?;
    let mut functions: Vec<_> = module.funcs.iter_mut().filter(|function| has_body(function)).collect();
    for function in &mut functions {
        trap_if_panic(function);
    }
    // wasm-opt sorts them by these names.
    for (rank, place) in by_likeness(&bodies(&bytes)?).into_iter().enumerate() {
        functions[place].name = Some(format!("f{rank:06}"));
    }
    for segment in Vec::from_iter(module.data.iter().map(Data::id)) {
        clear_locations(module.data.get_mut(segment));
    }
    module.emit_wasm_file(wasm)?;
    run(tool(OPTIMISE).arg(wasm).arg("--output").arg(wasm))
}

fn has_body(function: &Function) -> bool {
    matches!(function.kind, FunctionKind::Local(_))
}

fn bodies(wasm: &[u8]) -> Result<Vec<&[u8]>> {
    let mut bodies = vec![];
    for payload in Parser::new(0).parse_all(wasm) {
        if let Payload::CodeSectionEntry(body) = payload? {
            bodies.push(body.as_bytes());
        }
    }
    Ok(bodies)
}

/// A panic ends in a trap, and nothing shows its message. Trapping at once lets the code that builds messages go.
fn trap_if_panic(function: &mut Function) {
    let is_panic = |name: &str| name.starts_with("core") && PANICS.iter().any(|part| name.contains(part));
    if function.name.as_deref().is_some_and(is_panic) {
        let mut body = function.kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

/// Nothing reads where a panic was either. The files' names would also tell whose machine built the core.
fn clear_locations(segment: &mut Data) {
    let DataKind::Active { offset: ConstExpr::Value(Value::I32(base)), .. } = segment.kind else { return };
    let mut unread = vec![];
    for (start, location) in segment.value.windows(LOCATION_BYTES).enumerate() {
        if let Some(name) = source_name(location, &segment.value, base as usize) {
            unread.extend([name, start..start + LOCATION_BYTES]);
        }
    }
    for bytes in unread {
        segment.value[bytes].fill(0);
    }
}

/// Where in the `data`, which is loaded at `base`, a location names a source file. It is absent for any other bytes.
fn source_name(location: &[u8], data: &[u8], base: usize) -> Option<Range<usize>> {
    let (words, _) = location.as_chunks();
    let [address, length] = [words[0], words[1]].map(|word| u32::from_le_bytes(word) as usize);
    let start = address.checked_sub(base)?;
    let name = data.get(start..=start + length)?.strip_suffix(b".rs\0")?;
    (!name.contains(&0)).then_some(start..start + length)
}
