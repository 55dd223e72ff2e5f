//! The workspace and its problems, as `cargo metadata` tells them.

use anyhow::{Context, Result};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use grid_judge::problem::{Manifest, find};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Workspace(Metadata);

/// A package with a `[package.metadata.judge]` table.
#[derive(Clone, Copy)]
pub struct ProblemCrate<'a> {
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

    /// The course in its order, and then the others by name.
    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        self.0
            .packages
            .iter()
            .sorted_by_key(|package| (lesson_of(package).unwrap_or(u64::MAX), &package.name))
    }

    pub fn problems(&self) -> impl Iterator<Item = ProblemCrate<'_>> {
        let problems = self.packages().filter(|package| package.metadata.get("judge").is_some());
        problems.map(|package| ProblemCrate { package, workspace: self })
    }

    pub fn problem(&self, name: &str) -> Result<ProblemCrate<'_>> {
        let problems = self.problems().collect_vec();
        Ok(problems[find(&problems.iter().map(ProblemCrate::manifest).collect_vec(), name)?])
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().unwrap_or(Path::new("."))
}

fn lesson_of(package: &Package) -> Option<u64> {
    package.metadata["judge"]["lesson"].as_u64()
}

impl<'a> ProblemCrate<'a> {
    pub fn name(&self) -> &'a str {
        &self.package.name
    }

    pub fn manifest(&self) -> Manifest {
        Manifest {
            name: self.name().to_owned(),
            title: self.package.description.clone().unwrap_or_default(),
            judge: self.package.metadata["judge"].clone(),
        }
    }

    pub fn fixtures(&self) -> PathBuf {
        self.workspace.root().join("fixtures").join(self.name())
    }
}
