//! `cargo xtask`: serves, builds, tests and benchmarks Longrun, fetching whatever is missing.

mod browser;
mod shell;
mod toolchain;

use anyhow::{Result, bail};
use shell::{command, root, run, tool};
use std::process::ExitCode;
use std::{env, fs};
use toolchain::{TARGET, Toolchain};

const USAGE: &str = "Usage: cargo xtask <task>

  serve [--port N]  build everything, and serve the page on loopback
  build             write the library to pkg/ and the site to dist/
  test              check formatting, lints and types, and run every test
  bench [NAME...]   measure speed and size in Chromium; names pick sections";

fn main() -> ExitCode {
    run_task().map_or_else(
        |error| {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run_task() -> Result<()> {
    env::set_current_dir(root())?;
    let arguments: Vec<String> = env::args().skip(1).collect();
    match arguments.split_first().map(|(task, rest)| (task.as_str(), rest)) {
        Some(("serve", rest)) => {
            build(&Toolchain::find()?)?;
            run(command("node pkg/cli.js").args(rest))
        }
        Some(("build", [])) => build(&Toolchain::find()?),
        Some(("test", [])) => test(&Toolchain::find()?),
        Some(("bench", rest)) => {
            build(&Toolchain::find()?)?;
            run(command("node bench/main.js").args(rest).env(browser::SETTING, browser::find()?))
        }
        Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

fn build(toolchain: &Toolchain) -> Result<()> {
    install_packages()?;
    run(&mut toolchain.cargo("build --release --lib --package longrun")?)?;
    if fs::exists("pkg")? {
        fs::remove_dir_all("pkg")?;
    }
    wasm_bindgen_cli_support::Bindgen::new()
        .input_path(toolchain.target_dir().join(TARGET).join("release/longrun.wasm"))
        .out_name("core")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_producers_section(true)
        .generate("pkg")?;
    // Like functions side by side gzip better. Inlining makes the file smaller, but its gzip larger.
    // The two flags together save about 50 kB of gzip.
    run(tool("wasm-opt pkg/core_bg.wasm --output pkg/core_bg.wasm -O2")
        .arg("--one-caller-inline-max-function-size=0")
        .args(["--reorder-functions-by-name", "--strip-debug"]))?;
    run(&mut tool("tsc --project lib"))?;
    run(&mut tool("vite build --logLevel warn"))
}

fn install_packages() -> Result<()> {
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let installed = changed("node_modules/.package-lock.json");
    // When npm itself starts the build, it has just installed them.
    let is_by_npm = env::var_os("npm_lifecycle_event").is_some();
    if installed.is_some() && (is_by_npm || installed >= changed("package-lock.json")) {
        return Ok(());
    }
    eprintln!("Fetching the npm packages.");
    // Without scripts, since this package's own would start the build again.
    run(&mut command("npm ci --include=dev --ignore-scripts --no-dry-run"))
}

fn test(toolchain: &Toolchain) -> Result<()> {
    let browser = browser::find()?;
    run(&mut command("cargo fmt --all --check"))?;
    run(&mut command("cargo clippy --workspace --all-targets -- -D warnings"))?;
    run(toolchain.cargo("clippy --lib --package longrun")?.args(["--", "-D", "warnings"]))?;
    build(toolchain)?;
    run(&mut tool("biome ci --error-on-warnings"))?;
    run(&mut tool("tsc"))?;
    run(&mut command("cargo test"))?;
    let mut node_tests = command("node --test --test-reporter=spec");
    for entry in fs::read_dir("tests/node")? {
        node_tests.args(Some(entry?.path()).filter(|path| path.to_string_lossy().ends_with(".test.js")));
    }
    run(node_tests.env(browser::SETTING, &browser))?;
    run(tool("playwright test --config tests/browser").env(browser::SETTING, browser))
}
