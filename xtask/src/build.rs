//! Builds the library into `pkg/`, and the site into `dist/`.

use crate::shell::{run, tool};
use crate::shrink::shrink;
use crate::toolchain::{TARGET, Toolchain};
use anyhow::Result;
use std::path::Path;
use std::{env, fs};

/// Even when building for size, LLVM inlines more than pays, above all what is marked `#[inline]`, as most of Rust's
/// own functions are. The hot loops insist on their inlining.
const LESS_INLINING: [&str; 3] = ["--", "-C", "llvm-args=-inline-threshold=15 -inlinehint-threshold=35"];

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
    shrink(&folder.join("core_bg.wasm"))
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
