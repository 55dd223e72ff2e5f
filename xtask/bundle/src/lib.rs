//! A solution and the libraries it uses, as one file that has been compiled and run.
//!
//! Each crate becomes a module. What `solve` does not lead to is left out. The rest of the solution
//! keeps its text, and the libraries are printed compactly.
//!
//! Internal: only xtask uses it, and it may change in any release.

mod compact;
mod crates;
mod flatten;
mod includes;
mod macros;
mod mentions;
mod paths;
mod shake;
mod trim;
mod verify;

use anyhow::{Context, Result, bail, ensure};
use crates::Module;
use grid_files::Seal;
use grid_problem::function::{Dialect, Function, Site};
use grid_workspace::ProblemCrate;
use itertools::Itertools;
use quote::ToTokens;
use std::path::{Path, PathBuf};

/// The most kilobytes of source that judges take, as reported.
const SOURCE_LIMITS: [(&str, usize); 3] =
    [("Codeforces", 64), ("CSES and Kattis", 128), ("Baekjoon and AtCoder", 512)];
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

/// A file to submit.
pub struct Bundle {
    /// Its text, which ends in a seal.
    pub source: String,
    /// What a person should know before submitting it.
    pub warnings: Vec<String>,
    /// What the judge's compiler made of it.
    pub executable: PathBuf,
}

impl Bundle {
    /// The bundle, once it has compiled and passed the problem's fixtures.
    pub fn checked(problem: &ProblemCrate) -> Result<Self> {
        let bundle = Self::compiled(problem)?;
        verify::run_fixtures(problem, &bundle.executable)?;
        Ok(bundle)
    }

    /// The bundle, once it has compiled.
    pub fn compiled(problem: &ProblemCrate) -> Result<Self> {
        let (solution, libraries) = crates::gather(problem, SOLUTION)?;
        let function =
            problem.manifest.function.clone().filter(|function| function.site == Site::LeetCode);
        let assemble =
            |is_shaken| assemble(problem, function.as_ref(), &solution, &libraries, is_shaken);
        // LeetCode adds the code that calls the function, and so must we.
        let compile = |source: &str, name| {
            let whole = function
                .as_ref()
                .and_then(|function| function.whole_program(Dialect::Rust, source, ""));
            verify::compile(problem, whole.as_deref().unwrap_or(source), name)
        };
        let (mut source, mut warnings) = (assemble(true)?, Vec::new());
        let executable = match compile(&source, "Main.rs") {
            Ok(executable) => executable,
            // Shaking goes by names, which a macro can hide.
            Err(error) => {
                let retried =
                    assemble(false).and_then(|whole| Ok((compile(&whole, "Whole.rs")?, whole)));
                let Ok((executable, whole)) = retried else { return Err(error) };
                warnings.push(format!(
                    "the libraries went in whole, since without their unused items {error}"
                ));
                source = whole;
                executable
            }
        };
        let passed = SOURCE_LIMITS
            .iter()
            .filter(|&&(_, kilobytes)| source.len() > kilobytes << 10)
            .collect_vec();
        let judges = passed
            .iter()
            .map(|(judges, kilobytes)| format!("{judges} ({kilobytes} KB)"))
            .join(", or ");
        ensure!(
            passed.len() < SOURCE_LIMITS.len(),
            "the bundle has {} bytes, too many for {judges}",
            source.len()
        );
        warnings.extend((!passed.is_empty()).then(|| format!("the bundle will not fit {judges}")));
        Ok(Self { source, warnings, executable })
    }
}

/// The bundle with a `main` of its own, even for LeetCode, built as a judge would build it.
pub fn whole_program(problem: &ProblemCrate) -> Result<PathBuf> {
    let (solution, libraries) = crates::gather(problem, SOLUTION)?;
    verify::compile(problem, &assemble(problem, None, &solution, &libraries, true)?, "Raced.rs")
}

fn assemble(
    problem: &ProblemCrate,
    function: Option<&Function>,
    solution: &Module,
    libraries: &[Module],
    is_shaken: bool,
) -> Result<String> {
    // On LeetCode the text does not begin its file, so it can have no inner attribute.
    let (attribute, entry) = match function {
        Some(function) => ("", function.rust_adapter()),
        None => ("#![allow(unused)]\n", MAIN.to_owned()),
    };
    let mut visible = format!("{}\n{entry}", solution.text());
    let mut library = syn::parse_file(&libraries.iter().map(Module::text).collect::<String>())?;
    if is_shaken {
        visible = trim::trim(&visible)?;
        shake::shake(&mut library, syn::parse_file(&visible)?.into_token_stream());
    }
    let body = format!(
        "// {}, bundled by `cargo xtask \
         bundle`.\n{attribute}\n{visible}\n// The parts of the library \
         that the solution uses.\n{}\n",
        problem.name(),
        compact::print(library.into_token_stream())
    );
    if let Some(reason) = includes::first_refusal(syn::parse_str(&body)?) {
        bail!(reason);
    }
    Ok(Seal::RUST.close(body))
}

/// Fails if writing to `path` would lose anything but an unedited bundle.
pub fn check_replaceable(path: &Path) -> Result<()> {
    if path.is_file() {
        let old = std::fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        let is_ours = old.is_empty() || Seal::RUST.is_unbroken(&old);
        ensure!(
            is_ours,
            "{} exists and is not an unedited bundle; remove it or choose another name",
            path.display()
        );
    }
    Ok(())
}
