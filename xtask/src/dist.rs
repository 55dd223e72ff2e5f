//! `dist`: `grid-course` for people who have no Rust, as an archive and as a Python wheel.

use anyhow::{Context, Result, ensure};

use grid_problem::{Workspace, cargo};
use grid_util::{as_typed, files_in, output_of, tool};

use std::fs;

const COURSE: &str = "grid-course";

#[derive(clap::Args)]
pub struct Args {
    /// The system to build for, such as x86_64-pc-windows-gnu [default: this one]
    #[arg(long, value_name = "TRIPLE")]
    target: Option<String>,
}

pub fn run(args: Args) -> Result<()> {
    let target = args.target.map_or_else(host, Ok)?;
    let system = ["windows", "darwin", "linux"].into_iter().find(|system| target.contains(system));
    let system = system.context("expected a target for Windows, macOS or Linux")?;
    let workspace = Workspace::find()?;
    let folder = workspace.cache("dist")?;
    let package = workspace.packages().find(|package| package.name.as_str() == COURSE);
    let package = package.context("the workspace has no grid-course")?;

    let wheels = tempfile::tempdir_in(&folder)?;
    let mut maturin = tool("MATURIN", "maturin");
    cargo::forget_own_package(&mut maturin);
    maturin.args(["build", "--release", "--locked", "--manifest-path"]).arg(&package.manifest_path);
    maturin.args(["--target", &target]);
    if system == "linux" {
        // Zig links against an old C library, so that the program runs on any Linux with glibc 2.17.
        maturin.args(["--zig", "--compatibility", "manylinux2014"]);
    } else if target.ends_with("-msvc") {
        // Otherwise the program needs Visual C++'s runtime DLL.
        maturin.env("RUSTFLAGS", "-C target-feature=+crt-static");
    }
    let status = maturin.arg("--out").arg(wheels.path()).current_dir(workspace.root()).status();
    let status = status.context("dist needs maturin, which `pip install 'maturin[zig]'` gets")?;
    ensure!(status.success(), "maturin failed");
    let (name, wheel) = files_in(wheels.path(), 1)?.pop_first().context("maturin made no wheel")?;
    fs::rename(wheel, folder.join(&name))?;
    say!(stdout, "wrote {}", as_typed(&folder.join(&name)));

    let built = workspace.target().join(&target).join("release");
    let (processor, system) =
        (target.split('-').next().unwrap_or_default(), system.replace("darwin", "macos"));
    let (binary, suffix) =
        if system == "windows" { ("grid-course.exe", "zip") } else { (COURSE, "tar.gz") };
    let archive =
        folder.join(format!("{COURSE}-{}-{processor}-{system}.{suffix}", package.version));
    // The tar of Windows writes a zip if it is told to go by the suffix. GNU's cannot.
    let mut packer = if suffix == "zip" && !cfg!(windows) {
        tool("", "python3 -m zipfile --create")
    } else {
        tool("", "tar -acf")
    };
    output_of(packer.arg(&archive).arg(binary).current_dir(built))?;
    say!(stdout, "wrote {}", as_typed(&archive));
    Ok(())
}

/// The name of this kind of machine, such as `x86_64-unknown-linux-gnu`.
fn host() -> Result<String> {
    Ok(output_of(tool("RUSTC", "rustc").args(["--print", "host-tuple"]))?.trim().to_owned())
}
