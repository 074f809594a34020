//! Running other programs.

use anyhow::{Context, Result, ensure};
use std::path::Path;
use std::process::{Command, Stdio};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

/// A program and its arguments, split at spaces.
pub fn command(line: &str) -> Command {
    let mut words = line.split(' ');
    let program = words.next().unwrap_or_default();
    // On Windows, npm is a script that only a search of PATHEXT finds.
    let mut command = Command::new(which::which(program).unwrap_or_else(|_| program.into()));
    command.args(words);
    command
}

/// As `command`, for a program from the npm packages.
pub fn tool(line: &str) -> Command {
    command(&format!("node_modules/.bin/{line}"))
}

/// Runs a command, showing it first. Its output goes to standard error when npm is waiting for ours.
pub fn run(command: &mut Command) -> Result<()> {
    let program =
        Path::new(command.get_program()).file_name().unwrap_or_default().to_string_lossy().into_owned();
    let arguments: Vec<_> = command.get_args().map(|argument| argument.to_string_lossy()).collect();
    eprintln!("> {program} {}", arguments.join(" "));
    if std::env::var_os("npm_lifecycle_event").is_some() {
        command.stdout(Stdio::from(std::io::stderr()));
    }
    let status =
        command.status().with_context(|| format!("Cannot start {program}. Longrun needs Rust and Node."))?;
    ensure!(status.success(), "{program} failed ({status}).");
    Ok(())
}

/// What a command prints, if it succeeds.
pub fn output(command: &mut Command) -> Option<String> {
    let output = command.output().ok().filter(|output| output.status.success())?;
    Some(String::from_utf8_lossy(&output.stdout).trim().into())
}
