//! Waiting for a file to be saved.

use anyhow::{Context, Result};
use grid_judge::run::interrupt;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// An editor may save in several steps.
const QUIET: Duration = Duration::from_millis(100);

pub struct Saves {
    path: PathBuf,
    events: Receiver<notify::Result<Event>>,
    _watcher: RecommendedWatcher,
}

impl Saves {
    /// Watches a file, or all that is in a folder.
    pub fn of(path: &Path) -> Result<Self> {
        interrupt::catch()?;
        let (path, (sender, events)) = (fs::canonicalize(path)?, mpsc::channel());
        let mut watcher = notify::recommended_watcher(sender)?;
        // A watch on the file itself would end when an editor renames another over it.
        let watched = match path.parent().filter(|_| path.is_file()) {
            Some(folder) => watcher.watch(folder, RecursiveMode::NonRecursive),
            None => watcher.watch(&path, RecursiveMode::Recursive),
        };
        watched.with_context(|| format!("cannot watch {}", path.display()))?;
        Ok(Self { path, events, _watcher: watcher })
    }

    /// Returns after the next save, or at once if there has been one since the last call.
    pub fn wait(&self) -> Result<()> {
        while !self.is_saved_within(QUIET)? {
            interrupt::check()?;
        }
        Ok(())
    }

    /// Waits so long for a save to begin, and then until it has ended.
    pub fn is_saved_within(&self, patience: Duration) -> Result<bool> {
        let mut is_saved = false;
        loop {
            match self.events.recv_timeout(if is_saved { QUIET } else { patience }) {
                Ok(Ok(event)) => {
                    is_saved |= !event.kind.is_access()
                        && event.paths.iter().any(|path| path.starts_with(&self.path))
                }
                Ok(Err(error)) => return Err(error.into()),
                Err(_) => return Ok(is_saved && self.path.exists()),
            }
        }
    }
}
