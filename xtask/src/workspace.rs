//! The workspace and its problems, as `cargo metadata` tells them.

use crate::run::{Limits, Megabytes, Seconds};
use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub struct Workspace(Metadata);

/// A package with a `[package.metadata.judge]` table.
pub struct Problem<'a> {
    pub package: &'a Package,
    pub workspace: &'a Workspace,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn find() -> Result<Self> {
        Ok(Self(MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?))
    }

    pub fn root(&self) -> &Path {
        self.0.workspace_root.as_std_path()
    }

    /// A folder under `target` for what xtask builds.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        let folder = self.0.target_directory.as_std_path().join("xtask").join(name);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        self.0.packages.iter().sorted_by_key(|package| (package.name.len().min(10), &package.name))
    }

    pub fn problems(&self) -> impl Iterator<Item = Problem<'_>> {
        let problems = self.packages().filter(|package| package.metadata.get("judge").is_some());
        problems.map(|package| Problem { package, workspace: self })
    }

    pub fn problem(&self, name: &str) -> Result<Problem<'_>> {
        self.problems().find(|problem| problem.name() == name).with_context(|| {
            let names = self.problems().map(|problem| problem.name()).join(", ");
            format!("there is no problem `{name}`; there are: {names}")
        })
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().unwrap_or(Path::new("."))
}

impl<'a> Problem<'a> {
    pub fn name(&self) -> &'a str {
        &self.package.name
    }

    pub fn fixtures(&self) -> PathBuf {
        self.workspace.root().join("fixtures").join(self.name())
    }

    pub fn limits(&self) -> Result<Limits> {
        #[derive(Deserialize)]
        #[serde(rename_all = "kebab-case")]
        struct Stated {
            time_limit_seconds: Seconds,
            memory_limit_mb: Megabytes,
        }
        let stated = Stated::deserialize(&self.package.metadata["judge"]).with_context(|| {
            format!("bad [package.metadata.judge] in {}", self.package.manifest_path)
        })?;
        Ok(Limits { time: stated.time_limit_seconds, memory: stated.memory_limit_mb })
    }
}
