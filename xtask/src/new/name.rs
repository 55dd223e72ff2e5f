//! Which names a new problem may take.

use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use toml_edit::DocumentMut;

/// Leaves the scaffold's `main` on the line that rustfmt wants.
const LONGEST: usize = 50;

/// Rust's own crates and newest keyword, cargo's folders, and Windows's devices.
const RESERVED: &str =
    "std core alloc test proc_macro gen build deps examples incremental con prn aux nul";

pub fn check(name: &str, workspace: &Workspace, folders: &[String]) -> Result<()> {
    let identifier = name.replace('-', "_");
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && identifier.split('_').all(is_word)
            && name.len() <= LONGEST,
        "expected a crate name such as boj-7576: up to {LONGEST} lower-case letters, digits and single `-` or `_`, a letter first"
    );
    let is_reserved = syn::parse_str::<syn::Ident>(&identifier).is_err()
        || RESERVED.split(' ').any(|word| word == identifier);
    ensure!(!is_reserved, "the name is reserved by Rust, cargo or Windows");

    for folder in folders {
        ensure!(
            workspace.root().join(folder).symlink_metadata().is_err(),
            "it is taken: {folder} exists"
        );
    }
    let lock: DocumentMut =
        std::fs::read_to_string(workspace.root().join("Cargo.lock")).unwrap_or_default().parse()?;
    let locked = lock
        .get("package")
        .and_then(|packages| packages.as_array_of_tables())
        .into_iter()
        .flatten();
    let dependencies = locked
        .filter(|package| package.contains_key("source"))
        .filter_map(|package| package.get("name")?.as_str());
    let mut names = workspace.packages().map(|package| package.name.as_str()).chain(dependencies);
    ensure!(
        !names.any(|taken| taken.replace('-', "_") == identifier),
        "it is taken by a crate that the workspace has or uses"
    );
    Ok(())
}
