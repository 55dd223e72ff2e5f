//! `dist`: `grid-course` for people who have no Rust, as an archive and as a Python wheel.

use anyhow::{Context, Result, ensure};
use grid_commands::as_typed;
use grid_files::files_in;
use grid_judge::tool::{output_of, tool};
use grid_workspace::Workspace;
use grid_workspace::cargo::{self, cargo};
use std::env::consts::{ARCH, OS};
use std::fs;

const COURSE: &str = "grid-course";

pub fn run() -> Result<()> {
    let workspace = Workspace::find()?;
    let (folder, package) = (
        workspace.cache("dist")?,
        workspace.packages().into_iter().find(|package| package.name.as_str() == COURSE),
    );
    let package = package.context("the workspace has no grid-course")?;
    let built = cargo::build(cargo(&workspace).args([
        "build",
        "--release",
        "--locked",
        "--package",
        COURSE,
    ]))?;
    let (_, binary) = built
        .iter()
        .find(|(artifact, _)| artifact.target.name == COURSE)
        .context("no binary was built")?;

    // Windows has tar too, and with -a it writes the zip that its users expect.
    let suffix = if cfg!(windows) { "zip" } else { "tar.gz" };
    let archive = folder.join(format!("{COURSE}-{}-{ARCH}-{OS}.{suffix}", package.version));
    let mut tar = tool("TAR", "tar");
    output_of(
        tar.arg("-caf").arg(&archive).arg("-C").args(binary.parent()).args(binary.file_name()),
    )?;
    say!(stdout, "wrote {}", as_typed(&archive));

    let wheels = tempfile::tempdir_in(&folder)?;
    let mut maturin = tool("MATURIN", "maturin");
    cargo::forget_own_package(&mut maturin);
    maturin.args(["build", "--release", "--locked", "--manifest-path"]).arg(&package.manifest_path);
    let status = maturin.arg("--out").arg(wheels.path()).current_dir(workspace.root()).status();
    let status = status.context("the wheel needs maturin, which `pipx install maturin` gets")?;
    ensure!(status.success(), "maturin failed");
    for (name, wheel) in files_in(wheels.path(), 1)? {
        fs::rename(wheel, folder.join(&name))?;
        say!(stdout, "wrote {}", as_typed(&folder.join(name)));
    }
    Ok(())
}
