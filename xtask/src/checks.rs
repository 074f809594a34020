//! Formatting, lints, types and tests.

use crate::browser;
use crate::build::build;
use crate::shell::{command, run, tool};
use crate::toolchain::Toolchain;
use anyhow::Result;
use std::{fs, panic, thread};

/// What needs neither WebAssembly nor a browser.
pub fn quick() -> Result<()> {
    run(&mut command("cargo fmt --all --check"))?;
    run(&mut tool("biome ci --error-on-warnings"))?;
    run(&mut command("cargo test"))?;
    // Apart, since `--workspace` would merge the two packages' features and compile their dependencies again.
    run(&mut command("cargo test --package xtask"))
}

pub fn all(toolchain: &Toolchain) -> Result<()> {
    let browser = browser::find()?;
    // The release build keeps to one core for most of its time, so the native checks run beside it.
    thread::scope(|scope| {
        let building = scope.spawn(|| build(toolchain));
        quick().and_then(|()| clippy(toolchain))?;
        building.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })?;
    run(&mut tool("tsc"))?;
    let mut node_tests = command("node --test --test-reporter=spec");
    for entry in fs::read_dir("tests/node")? {
        node_tests.args(Some(entry?.path()).filter(|path| path.to_string_lossy().ends_with(".test.js")));
    }
    run(node_tests.env(browser::SETTING, &browser))?;
    run(tool("playwright test --config tests/browser").env(browser::SETTING, browser))
}

fn clippy(toolchain: &Toolchain) -> Result<()> {
    run(&mut command("cargo clippy --workspace --all-targets -- -D warnings"))?;
    run(toolchain.cargo("clippy --lib --package longrun")?.args(["--", "-D", "warnings"]))
}
