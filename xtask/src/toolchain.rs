//! Finds or fetches a Rust that can compile to WebAssembly.

use crate::shell::{command, output, root, run};
use anyhow::{Result, bail, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;
use std::{env, iter};
use wait_timeout::ChildExt;

pub const TARGET: &str = "wasm32-unknown-unknown";
/// Set to `conda` to pass over the usual Rust.
const SETTING: &str = "LONGRUN_TOOLCHAIN";
const RUSTUP_TIME_LIMIT: Duration = Duration::from_secs(120);

pub enum Toolchain {
    Usual,
    /// conda-forge's, in a folder under `target`.
    Conda(PathBuf),
}

impl Toolchain {
    pub fn find() -> Result<Self> {
        let prefix = root().join("target/conda-rust");
        let conda = Self::Conda(prefix.clone());
        let wants_conda = env::var(SETTING).is_ok_and(|setting| setting == "conda");
        if !wants_conda && Self::Usual.has_target() {
            return Ok(Self::Usual);
        }
        if conda.has_target() {
            return Ok(conda);
        }
        if !wants_conda && add_with_rustup() && Self::Usual.has_target() {
            return Ok(Self::Usual);
        }
        if which::which("micromamba").is_err() {
            bail!(
                "Rust's {TARGET} target is missing. Run `rustup target add {TARGET}`, or install micromamba and try again."
            );
        }
        eprintln!("Fetching Rust with its {TARGET} target from conda-forge.");
        // Each of the two packages holds the other to its own version.
        run(command(&format!(
            "micromamba create --yes --quiet --channel conda-forge rust rust-std-{TARGET} --prefix"
        ))
        .arg(prefix))?;
        ensure!(conda.has_target(), "conda-forge's Rust has no {TARGET} target of its own version.");
        Ok(conda)
    }

    fn program(&self, name: &str) -> Command {
        match self {
            Self::Usual => command(name),
            Self::Conda(prefix) => Command::new(prefix.join("bin").join(name)),
        }
    }

    fn has_target(&self) -> bool {
        let libraries = output(self.program("rustc").args(["--print", "target-libdir", "--target", TARGET]));
        libraries
            .is_some_and(|folder| Path::new(&folder).read_dir().is_ok_and(|mut files| files.next().is_some()))
    }

    /// Each compiler has its own, so that neither undoes the other's work.
    pub fn target_dir(&self) -> PathBuf {
        root().join(if matches!(self, Self::Usual) { "target" } else { "target/conda" })
    }

    /// A cargo command for the WebAssembly target.
    pub fn cargo(&self, arguments: &str) -> Result<Command> {
        let mut cargo = self.program("cargo");
        cargo
            .args(arguments.split(' '))
            .args(["--target", TARGET])
            .env("CARGO_TARGET_DIR", self.target_dir());
        if let Self::Conda(prefix) = self {
            let (bin, path) = (prefix.join("bin"), env::var_os("PATH").unwrap_or_default());
            // Cargo would otherwise prefer the clippy in its home folder, which is rustup's.
            let home = env::var_os("CARGO_HOME").map(|home| Path::new(&home).join("bin"));
            let folders = iter::once(bin.clone()).chain(env::split_paths(&path)).chain(home);
            cargo.env("PATH", env::join_paths(folders)?).env("RUSTC", bin.join("rustc")).env_remove("CARGO");
        }
        Ok(cargo)
    }
}

fn add_with_rustup() -> bool {
    eprintln!("Fetching Rust's {TARGET} target with rustup.");
    let Ok(mut rustup) = command(&format!("rustup target add {TARGET}")).spawn() else { return false };
    let status = rustup.wait_timeout(RUSTUP_TIME_LIMIT).ok().flatten();
    if status.is_none() {
        eprintln!("rustup took too long.");
        drop(rustup.kill().and_then(|()| rustup.wait()));
    }
    status.is_some_and(|status| status.success())
}
