//! The workspace and its problems, as `cargo metadata` tells them.

use crate::run::{Limits, Megabytes, Seconds};
use anyhow::{Context, Result, bail};
use cargo_metadata::{Metadata, MetadataCommand, Package};
use itertools::Itertools;
use serde::Deserialize;
use std::path::{Path, PathBuf};

pub struct Workspace(Metadata);

/// A package with a `[package.metadata.judge]` table.
#[derive(Clone, Copy)]
pub struct Problem<'a> {
    pub package: &'a Package,
    pub workspace: &'a Workspace,
}

/// The limits of a problem's statement, before any language's extras.
#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Stated {
    time_limit_seconds: Seconds,
    memory_limit_mb: Megabytes,
    language_extras: Option<bool>,
}

impl Stated {
    /// For a problem that has no crate.
    pub const USUAL: Self = Self {
        time_limit_seconds: Seconds::whole(2),
        memory_limit_mb: Megabytes::whole(256),
        language_extras: None,
    };

    pub fn limits(self) -> Limits {
        Limits::new(self.time_limit_seconds, self.memory_limit_mb)
    }

    pub fn gives_extras(self) -> bool {
        self.language_extras.unwrap_or(true)
    }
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

    pub fn problems(&self) -> impl Iterator<Item = Problem<'_>> {
        let problems = self.packages().filter(|package| package.metadata.get("judge").is_some());
        problems.map(|package| Problem { package, workspace: self })
    }

    /// The problem with this name, or else the only one whose name ends in a dash and it.
    pub fn problem(&self, name: &str) -> Result<Problem<'_>> {
        let ending = format!("-{name}");
        let exact = self.problems().find(|problem| problem.name() == name);
        let short =
            self.problems().filter(|problem| problem.name().ends_with(&ending)).collect_vec();
        match (exact, &short[..]) {
            (Some(problem), _) | (None, &[problem]) => Ok(problem),
            (None, []) => bail!(
                "there is no problem `{name}`; there are: {}",
                self.problems().map(|problem| problem.name()).join(", ")
            ),
            (None, _) => {
                bail!("`{name}` could be {}", short.iter().map(Problem::name).join(" or "))
            }
        }
    }
}

pub fn folder_of(package: &Package) -> &Path {
    package.manifest_path.as_std_path().parent().unwrap_or(Path::new("."))
}

fn lesson_of(package: &Package) -> Option<u64> {
    package.metadata["judge"]["lesson"].as_u64()
}

impl<'a> Problem<'a> {
    pub fn name(&self) -> &'a str {
        &self.package.name
    }

    pub fn title(&self) -> &'a str {
        self.package.description.as_deref().unwrap_or_default()
    }

    /// Its place in the course.
    pub fn lesson(&self) -> Option<u64> {
        lesson_of(self.package)
    }

    pub fn technique(&self) -> Option<&'a str> {
        self.package.metadata["judge"]["technique"].as_str()
    }

    pub fn url(&self) -> Option<&'a str> {
        self.package.metadata["judge"]["url"].as_str()
    }

    pub fn fixtures(&self) -> PathBuf {
        self.workspace.root().join("fixtures").join(self.name())
    }

    pub fn stated(&self) -> Result<Stated> {
        Stated::deserialize(&self.package.metadata["judge"]).with_context(|| {
            format!("bad [package.metadata.judge] in {}", self.package.manifest_path)
        })
    }
}
