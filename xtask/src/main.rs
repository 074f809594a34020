//! `cargo xtask`: serves, builds, tests and benchmarks Longrun, fetching whatever is missing.

mod arrange;
mod browser;
mod build;
mod checks;
mod node;
mod shell;
mod shrink;
mod toolchain;

use anyhow::{Result, bail};
use build::build;
use shell::{command, root, run};
use std::env;
use std::process::ExitCode;
use toolchain::Toolchain;

const USAGE: &str = "Usage: cargo xtask <task>

  serve [--port N]  build everything, and serve the page on loopback
  build             write the library to pkg/ and the site to dist/
  test              check formatting, lints and types, and run every test
  quick             only formatting, Biome and the Rust tests: no WebAssembly, no browser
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
            build(&prepare()?)?;
            run(command("node pkg/cli.js").args(rest))
        }
        Some(("build", [])) => build(&prepare()?),
        Some(("test", [])) => checks::all(&prepare()?),
        Some(("quick", [])) => prepare_node().and_then(|()| checks::quick()),
        Some(("bench", rest)) => {
            build(&prepare()?)?;
            run(command("node bench/main.js").args(rest).env(browser::SETTING, browser::find()?))
        }
        Some(("help" | "--help" | "-h", _)) => {
            println!("{USAGE}");
            Ok(())
        }
        _ => bail!(USAGE),
    }
}

/// Node comes first, so that a wrong one is refused before anything is fetched or compiled.
fn prepare_node() -> Result<()> {
    node::check_version()?;
    node::install_packages()
}

fn prepare() -> Result<Toolchain> {
    prepare_node()?;
    Toolchain::find()
}
