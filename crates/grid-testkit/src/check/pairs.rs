//! Folders of `.in` and `.out` files, and how judges compare output.

use anyhow::{Context, Result, ensure};
use itertools::{EitherOrBoth, Itertools};
use std::fs;
use std::path::{Path, PathBuf};

/// One case of a folder. Either file may be missing.
#[derive(Clone, Debug)]
pub struct Pair {
    /// The stem that the two files share.
    pub name: String,
    files: EitherOrBoth<PathBuf>,
}

impl Pair {
    /// The input and the expected output, or an error that names the missing file.
    pub fn read(&self) -> Result<(Vec<u8>, String)> {
        let read = |path: &PathBuf| {
            fs::read(path).with_context(|| format!("cannot read {}", path.display()))
        };
        let (input, output) = self.files.as_ref().both().with_context(|| {
            let missing = if self.files.has_left() { "out" } else { "in" };
            format!(
                "{} has no {}.{missing} beside it",
                self.files.as_ref().into_left().display(),
                self.name
            )
        })?;
        Ok((read(input)?, decode(&read(output)?)))
    }
}

/// Windows shells save output as UTF-16, and editors add a byte-order mark.
fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// The cases of `folder`, by name. It is an error if there are none.
pub fn pairs_in(folder: &Path) -> Result<Vec<Pair>> {
    let stem = |path: &PathBuf| path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let [inputs, outputs] = ["in", "out"].map(|extension| files_in(folder, extension));
    let pairs =
        inputs?.into_iter().merge_join_by(outputs?, |a, b| a.file_stem().cmp(&b.file_stem()));
    let pairs =
        pairs.map(|files| Pair { name: stem(files.as_ref().into_left()), files }).collect_vec();
    ensure!(
        !pairs.is_empty(),
        "{} has no case: add a sample as sample-1.in and sample-1.out",
        folder.display()
    );
    Ok(pairs)
}

/// The files with this extension, by stem. A folder that does not exist has none.
pub(super) fn files_in(folder: &Path, extension: &str) -> Result<Vec<PathBuf>> {
    let entries = match fs::read_dir(folder) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => return Ok(Vec::new()),
        entries => entries.with_context(|| format!("cannot read {}", folder.display()))?,
    };
    let mut paths: Vec<PathBuf> = entries.map_ok(|entry| entry.path()).try_collect()?;
    paths
        .retain(|path| path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension)));
    paths.sort_by(|a, b| a.file_stem().cmp(&b.file_stem()));
    Ok(paths)
}

/// `output` without the white space at the end of each line and of the whole.
pub fn as_judged(output: &str) -> String {
    output.trim_ascii_end().lines().map(str::trim_ascii_end).join("\n")
}
