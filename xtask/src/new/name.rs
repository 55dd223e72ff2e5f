//! Which names a new problem may take.

use anyhow::{Result, ensure};
use grid_problem::Workspace;
use grid_problem::names::{LONGEST, is_device};
use toml_edit::DocumentMut;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern false \
    final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self static struct super \
    trait true try type typeof unsafe unsized use virtual where while yield";

/// Rust's own crates and newest keyword, and cargo's folders.
const RESERVED: &str = "std core alloc test proc_macro gen build deps examples incremental";

pub fn check(name: &str, workspace: &Workspace, folders: &[String]) -> Result<()> {
    let identifier = name.replace('-', "_");
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9'))
    };
    ensure!(
        name.starts_with(|first: char| first.is_ascii_lowercase())
            && identifier.split('_').all(is_word)
            && name.len() <= LONGEST,
        "expected a crate name such as boj-2468: up to {LONGEST} lower-case \
         letters, digits and single `-` or `_`, a letter first"
    );
    let is_reserved = is_device(name)
        || KEYWORDS.split(' ').any(|keyword| keyword == identifier)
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
