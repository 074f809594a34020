//! Checks Node, and fetches the npm packages.

use crate::shell::{command, output, run};
use anyhow::{Context, Result, ensure};
use std::{env, fs};

const NEEDED: &str = "Building Longrun needs Node 20.19 or a later 20, or Node 22.12 or later.";

pub fn check_version() -> Result<()> {
    let version =
        output(&mut command("node --version")).with_context(|| format!("Node is missing. {NEEDED}"))?;
    ensure!(can_build(&version), "This is Node {version}. {NEEDED}");
    Ok(())
}

/// Vite's range. Outside it, npm silently leaves out Vite's native code.
fn can_build(version: &str) -> bool {
    let mut numbers = version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    matches!(numbers.next().zip(numbers.next()), Some((20, 19..) | (22, 12..) | (23.., _)))
}

pub fn install_packages() -> Result<()> {
    if are_packages_ready() {
        return Ok(());
    }
    eprintln!("Fetching the npm packages.");
    // Without scripts, since this package's own would start the build again.
    run(&mut command("npm ci --include=dev --ignore-scripts --no-dry-run"))
}

fn are_packages_ready() -> bool {
    let changed = |path| fs::metadata(path).and_then(|file| file.modified()).ok();
    let installed = changed("node_modules/.package-lock.json");
    // When npm itself starts the build, it has just installed them.
    let is_by_npm = env::var_os("npm_lifecycle_event").is_some();
    let is_current = installed.is_some() && (is_by_npm || installed >= changed("package-lock.json"));
    // Vite cannot load if another Node, or another system, installed it.
    is_current && output(&mut command("node --input-type=module --eval import'vite'")).is_some()
}

#[test]
fn only_versions_that_vite_supports_can_build() {
    for version in ["v20.19.0", "v20.20.2", "v22.12.0", "v23.0.0", "v26.1.0-nightly"] {
        assert!(can_build(version), "{version}");
    }
    for version in ["v18.20.8", "v20.18.3", "v21.7.3", "v22.11.0", ""] {
        assert!(!can_build(version), "{version}");
    }
}
