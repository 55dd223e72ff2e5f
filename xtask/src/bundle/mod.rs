//! `bundle`: a solution and the libraries it uses, as one file that has been compiled and run.
//!
//! Each crate becomes a module. What `solve` does not lead to is left out. The rest of the solution
//! keeps its text, and the libraries are printed compactly.

mod compact;
mod crates;
mod flatten;
mod includes;
mod mentions;
mod paths;
mod shake;
mod shorten;
mod trim;
mod verify;

use crate::workspace::{Problem, Workspace};
use anyhow::{Context, Result, ensure};
use crates::Module;
use proc_macro2::TokenStream;
use quote::ToTokens;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const SIZE_LIMIT: usize = 64 << 10;
const SOLUTION: &str = "solution";

const MAIN: &str = r#"fn main() {
    match solution::solve(&mut grid_core::Input::new(std::io::stdin().lock())) {
        Ok(answer) => println!("{answer}"),
        Err(error) => {
            eprintln!("error: {error}");
            std::process::exit(1);
        }
    }
}
"#;

#[derive(clap::Args)]
pub struct Args {
    /// The problem
    name: String,

    /// Write here, not to stdout. Only an unedited bundle is ever replaced
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<ExitCode> {
    let workspace = Workspace::find()?;
    let problem = workspace.problem(&args.name)?;
    args.output.as_deref().map(check_replaceable).transpose()?;
    let source = checked(&problem)?;
    match &args.output {
        Some(path) => {
            fs::write(path, &source).with_context(|| format!("cannot write {}", path.display()))?
        }
        None => io::stdout().write_all(source.as_bytes())?,
    }
    eprintln!(
        "bundled {}: {:.1} KiB; it compiles and passes its fixtures",
        args.name,
        source.len() as f64 / 1024.0
    );
    Ok(ExitCode::SUCCESS)
}

/// The bundle, once it has compiled and passed the problem's fixtures.
pub fn checked(problem: &Problem) -> Result<String> {
    let (solution, libraries) = crates::gather(problem, SOLUTION)?;
    let build = |is_shaken: bool| {
        let source = assemble(problem, &solution, &libraries, is_shaken)?;
        ensure!(
            source.len() < SIZE_LIMIT,
            "the bundle has {} bytes; expected under 64 KiB",
            source.len()
        );
        Ok((verify::compile(problem, &source)?, source))
    };
    // Shaking goes by names, which a macro can hide.
    let (executable, source) =
        build(true).or_else(|error: anyhow::Error| build(false).map_err(|_| error))?;
    verify::run_fixtures(problem, &executable)?;
    Ok(source)
}

fn assemble(
    problem: &Problem,
    solution: &Module,
    libraries: &[Module],
    is_shaken: bool,
) -> Result<String> {
    let mut visible = format!("{}\n{MAIN}", solution.text());
    let mut library = syn::parse_file(&libraries.iter().map(Module::text).collect::<String>())?;
    if is_shaken {
        visible = trim::trim(&visible)?;
        shake::shake(&mut library, syn::parse_file(&visible)?.into_token_stream());
    }
    let tokens = |module: &syn::Item| match module {
        syn::Item::Mod(core) if is_shaken && core.ident == "grid_core" => shorten::shorten(core),
        _ => module.to_token_stream(),
    };
    let library: TokenStream = library.items.iter().map(tokens).collect();
    let body = format!(
        "// {}, bundled by `cargo xtask bundle`.\n#![allow(unused)]\n\n{visible}\n// The parts of the library that the solution uses.\n{}\n",
        problem.name(),
        compact::print(library)
    );
    Ok(format!("{body}{}", seal(body.as_bytes())))
}

/// The last line, by which a bundle is known to be unedited.
fn seal(body: &[u8]) -> String {
    format!("// checksum {:08x}\n", crc32fast::hash(body))
}

fn check_replaceable(path: &Path) -> Result<()> {
    if path.is_file() {
        let old = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let (body, last_line) = old.split_at(old.len().saturating_sub(seal(&[]).len()));
        let is_ours = old.is_empty() || last_line == seal(body).as_bytes();
        ensure!(
            is_ours,
            "{} exists and is not an unedited bundle; remove it or choose another name",
            path.display()
        );
    }
    Ok(())
}
