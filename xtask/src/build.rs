//! Builds the library into `pkg/`, and the site into `dist/`.

use crate::shell::{run, tool};
use crate::toolchain::{TARGET, Toolchain};
use anyhow::Result;
use std::path::Path;
use std::{env, fs};

/// Even when building for size, LLVM inlines large functions that are marked `#[inline]`, as most of Rust's own are.
/// This takes a tenth off the gzip, and no time.
const LESS_INLINING: [&str; 3] = ["--", "-C", "llvm-args=-inlinehint-threshold=50"];

pub fn build(toolchain: &Toolchain) -> Result<()> {
    run(toolchain.cargo("rustc --release --lib --package longrun --crate-type cdylib")?.args(LESS_INLINING))?;
    let compiled = toolchain.target_dir().join(TARGET).join("release/longrun.wasm");
    let bindings = compiled.with_file_name("bindings");
    let stamp = compiled.with_file_name("bindings.done");
    if !is_newer(&stamp, &[&compiled, &env::current_exe()?, Path::new("package-lock.json")]) {
        bind(&compiled, &bindings)?;
        fs::write(stamp, "done")?;
    }
    replace_folder(Path::new("pkg"), &bindings)?;
    run(&mut tool("tsc --project lib"))?;
    run(&mut tool("vite build --logLevel warn"))?;
    run(&mut tool("vite build --logLevel warn --mode single-file"))
}

fn is_newer(output: &Path, inputs: &[&Path]) -> bool {
    let changed = |path: &Path| fs::metadata(path).and_then(|file| file.modified()).ok();
    inputs.iter().all(|input| changed(output) > changed(input))
}

/// Writes the JavaScript glue, the types and the optimised WebAssembly.
fn bind(compiled: &Path, folder: &Path) -> Result<()> {
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(compiled)
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate(folder)?;
    let wasm = folder.join("core_bg.wasm");
    // Like functions side by side gzip better. Inlining makes the file smaller, but its gzip larger.
    // The two flags together save about 50 kB of gzip.
    run(tool(
        "wasm-opt -O2 --one-caller-inline-max-function-size=0 --reorder-functions-by-name --strip-debug",
    )
    .arg(&wasm)
    .arg("--output")
    .arg(&wasm))
}

fn replace_folder(folder: &Path, source: &Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    for file in fs::read_dir(source)? {
        let file = file?;
        fs::copy(file.path(), folder.join(file.file_name()))?;
    }
    Ok(())
}
