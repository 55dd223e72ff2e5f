//! Keeping a helper's build, so that it is compiled once.

use super::source::SourceFile;
use crate::language::Runtime;
use anyhow::Result;
use grid_util::files_in;
use std::env::consts::{ARCH, OS};
use std::fs;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use tempfile::TempDir;

impl SourceFile {
    /// Where this build is kept, or will be. A script has none, and a build that counts lines writes beside itself.
    pub(super) fn kept_folder(&self) -> Option<PathBuf> {
        if matches!(self.language.runtime, Runtime::Script(_))
            || self.flags.iter().any(|flag| flag == "--coverage")
        {
            return None;
        }
        let mut hasher = DefaultHasher::new();
        (&self.text, self.language.name, self.function.is_some(), OS, ARCH).hash(&mut hasher);
        // The course may have moved, and our own support files are in a new place each time.
        for flag in self.flags.iter().map(Path::new) {
            if flag.is_absolute() {
                fs::read(flag).ok().hash(&mut hasher)
            } else {
                flag.hash(&mut hasher)
            }
        }
        Some(self.builds.as_ref()?.join(format!("{:016x}", hasher.finish())))
    }
}

/// Copies a build, whole or not at all.
pub fn keep(built: &Path, kept: &Path) -> Result<()> {
    let builds = kept.parent().unwrap_or(kept);
    fs::create_dir_all(builds)?;
    fs::write(builds.join(".gitignore"), "*\n")?;
    let draft = TempDir::new_in(builds)?;
    for (name, file) in files_in(built, usize::MAX)? {
        let copy = draft.path().join(name);
        fs::create_dir_all(copy.parent().unwrap_or(&copy))?;
        fs::copy(file, copy)?;
    }
    Ok(fs::rename(draft.path(), kept)?)
}
