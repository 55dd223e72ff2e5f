//! The workspace and its problems, as `cargo metadata` tells them.

use crate::{LookupError, Manifest, find};
use anyhow::{Context, Result, anyhow};
use cargo_metadata::{Metadata, MetadataCommand, Package, Target};
use itertools::Itertools;
use std::path::{Path, PathBuf};

pub struct Workspace {
    metadata: Metadata,
    manifests: Vec<Manifest>,
}

/// A package with a `[package.metadata.judge]` table.
#[derive(Clone, Copy)]
pub struct ProblemCrate<'a> {
    pub package: &'a Package,
    pub manifest: &'a Manifest,
    pub workspace: &'a Workspace,
}

impl Workspace {
    /// The workspace around the current folder.
    pub fn find() -> Result<Self> {
        let metadata =
            MetadataCommand::new().no_deps().exec().context("cannot read the workspace")?;
        let manifests = metadata.packages.iter().filter_map(|package| {
            let title = package.description.as_deref().unwrap_or_default();
            Some(Manifest::read(&package.name, title, package.metadata.get("judge")?))
        });
        Ok(Self { manifests: manifests.try_collect()?, metadata })
    }

    fn manifest_of(&self, package: &Package) -> Option<&Manifest> {
        self.manifests.iter().find(|manifest| manifest.name == *package.name)
    }

    pub fn root(&self) -> &Path {
        self.metadata.workspace_root.as_std_path()
    }

    pub fn target(&self) -> &Path {
        self.metadata.target_directory.as_std_path()
    }

    /// A folder under `target` for what xtask builds.
    pub fn cache(&self, name: &str) -> Result<PathBuf> {
        let folder = self.target().join("xtask").join(name);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("cannot create {}", folder.display()))?;
        Ok(folder)
    }

    /// The course in its order, and then the others by name.
    pub fn packages(&self) -> impl Iterator<Item = &Package> {
        let place = |package| self.manifest_of(package)?.lesson;
        self.metadata
            .packages
            .iter()
            .sorted_by_key(|&package| (place(package).unwrap_or(u64::MAX), &package.name))
    }

    pub fn problems(&self) -> impl Iterator<Item = ProblemCrate<'_>> {
        self.packages().filter_map(|package| {
            Some(ProblemCrate { package, manifest: self.manifest_of(package)?, workspace: self })
        })
    }

    pub fn problem(&self, name: &str) -> Result<ProblemCrate<'_>> {
        let problems = self.problems().collect_vec();
        let found = find(&problems.iter().map(|problem| problem.manifest).collect_vec(), name);
        found.map(|index| problems[index]).map_err(|error| match error {
            LookupError::AmbiguousProblem { name, names } => {
                anyhow!("`{name}` could be any of {names}")
            }
            LookupError::NoSuchProblem { name, nearest } => {
                anyhow!("there is no problem `{name}`; the nearest is `{nearest}`")
            }
        })
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().unwrap_or(Path::new("."))
}

pub fn library_of(package: &Package) -> Option<&Target> {
    package.targets.iter().find(|target| is_library(target))
}

pub(crate) fn is_library(target: &Target) -> bool {
    target.is_lib() || target.is_rlib() || target.is_proc_macro()
}

impl<'a> ProblemCrate<'a> {
    pub fn name(&self) -> &'a str {
        &self.package.name
    }

    pub fn fixtures(&self) -> PathBuf {
        self.workspace.root().join("fixtures").join(self.name())
    }
}
