//! Finds or fetches Chromium.

use crate::shell::{command, output, run};
use anyhow::{Context, Result, bail};
use std::path::PathBuf;

/// Names the browser to use. The tests and the benchmark read it too.
pub const SETTING: &str = "LONGRUN_CHROMIUM";
const NAMES: [&str; 4] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
];

pub fn find() -> Result<PathBuf> {
    if let Some(named) = std::env::var_os(SETTING) {
        return which::which(&named)
            .with_context(|| format!("{SETTING} is {named:?}, which is not a program."));
    }
    if let Some(found) = NAMES.iter().find_map(|name| which::which(name).ok()) {
        return Ok(found);
    }
    let is_debian = std::fs::read_to_string("/etc/os-release")
        .is_ok_and(|text| text.lines().any(|line| line == "ID=debian"));
    if !is_debian || output(&mut command("id -u")).as_deref() != Some("0") {
        bail!(
            "This needs Chromium. Install it (on Debian: sudo apt-get install chromium), or set {SETTING} to its path."
        );
    }
    eprintln!("Fetching Debian's chromium package.");
    run(&mut command("apt-get update"))?;
    run(command("apt-get install --yes chromium").env("DEBIAN_FRONTEND", "noninteractive"))?;
    Ok(which::which("chromium")?)
}
