//! Inputs that a learner has kept as cases. They hold no answer, so editing one cannot make it untrue.

use super::create_numbered;
use anyhow::Result;
use grid_files::{files_in, text_of};
use std::fs;
use std::path::{Path, PathBuf};

const FOLDER: &str = "my-cases";

/// Each one's name and its text. `folder` is the problem's.
pub fn all(folder: &Path) -> Vec<(String, String)> {
    let files = files_in(&folder.join(FOLDER), 1).unwrap_or_default();
    let inputs = files.into_iter().filter(|(name, _)| name.ends_with(".in"));
    inputs
        .filter_map(|(name, path)| {
            Some((format!("{FOLDER}/{name}"), text_of(&fs::read(path).ok()?)))
        })
        .collect()
}

/// Returns the file that holds the input, which may have been there before.
pub fn add(folder: &Path, input: &str) -> Result<PathBuf> {
    if let Some((name, _)) = all(folder).into_iter().find(|(_, text)| text == input) {
        return Ok(folder.join(name));
    }
    create_numbered(|number| folder.join(FOLDER).join(format!("{number}.in")), input.as_bytes())
}
