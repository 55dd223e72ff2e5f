//! `new`: a problem's crate and fixture folder, made whole or not at all.

mod name;

use anyhow::{Context, Result};
use grid_problem::cargo::cargo;
use grid_problem::companion::{self, Received};
use grid_problem::function::{Function, Site};
use grid_problem::{Megabytes, Seconds, Workspace, is_from_baekjoon, names};
use grid_util::{Cancel, output_of};
use itertools::Itertools;
use std::fs;
use std::path::{Path, PathBuf};
use toml_edit::{DocumentMut, value};

#[derive(clap::Args)]
pub struct Args {
    /// The crate's name, such as boj-2468
    #[arg(required_unless_present = "from_browser")]
    name: Option<String>,

    /// The problem's title [default: its name]
    #[arg(long)]
    title: Option<String>,

    /// Where the statement is
    #[arg(long)]
    url: Option<String>,

    /// The judge's time limit
    #[arg(long, value_name = "SECONDS", default_value = "1")]
    time_limit: Seconds,

    /// The judge's memory limit
    #[arg(long, value_name = "MB", default_value = "256")]
    memory_limit: Megabytes,

    /// Two files to copy in as a sample; may be repeated
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"])]
    sample: Vec<PathBuf>,

    /// For a problem whose program is a function: its signature in Java or Rust, such as "int solution(int[][] maps)"
    #[arg(long, value_name = "SIGNATURE", requires = "name")]
    function: Option<String>,

    /// programmers or leetcode [default: programmers if the function is called `solution`, and else leetcode]
    #[arg(long, value_name = "NAME", requires = "function")]
    site: Option<Site>,

    /// Write the solution as a plain `fn main`, which reads and prints for itself
    #[arg(long, conflicts_with = "function")]
    plain: bool,

    /// Take a problem or a whole contest from the Competitive Companion extension
    #[arg(long, conflicts_with_all = ["name", "title", "url", "time_limit", "memory_limit", "sample"])]
    from_browser: bool,

    /// The port to wait for the extension on
    #[arg(long, value_name = "N", default_value = "10043", conflicts_with = "name")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
}

/// What is known of a new problem.
struct Draft {
    name: String,
    title: Option<String>,
    url: Option<String>,
    time_limit: Seconds,
    memory_limit: Megabytes,
    /// The signature, and the site whose conventions hold.
    function: Option<(String, Site)>,
    is_plain: bool,
    /// Each input, and then its answer.
    samples: Vec<Vec<u8>>,
}

/// Paths from the workspace's root, and their contents.
type Files = Vec<(String, Vec<u8>)>;

pub fn run(args: Args, cancel: &Cancel) -> Result<bool> {
    let workspace = Workspace::find()?;
    let Some(name) = args.name else {
        let (port, add) = (args.port, |received| add_received(&workspace, received, args.plain));
        let greeting = format!(
            "Waiting on port {port}. Open a problem or a contest, and press Competitive Companion's button."
        );
        return companion::receive(port, &greeting, cancel, add);
    };
    let read = |path: &PathBuf| {
        fs::read(path).with_context(|| format!("cannot read the sample {}", path.display()))
    };
    let Args { title, url, time_limit, memory_limit, plain: is_plain, .. } = args;
    let samples = args.sample.iter().map(read).try_collect()?;
    let function = args.function.map(|signature| {
        let site = args.site.unwrap_or(Site::usual_for(&signature));
        Function::new(&signature, site).map(|_| (signature, site))
    });
    let function = function.transpose()?;
    create(
        &workspace,
        &Draft { name, title, url, time_limit, memory_limit, function, is_plain, samples },
    )
    .map(|()| true)
}

/// Several problems may share an address, and so a name. Each gets a crate of its own, and only the
/// very same problem is left as it is.
fn add_received(workspace: &Workspace, received: Received, is_plain: bool) -> Result<()> {
    let Received { name, title, url, time_limit, memory_limit, samples } = received;
    let samples = samples.into_iter().flatten().map(String::into_bytes).collect();
    let mut draft = Draft {
        name,
        title: Some(title.clone()),
        url: Some(url),
        time_limit,
        memory_limit,
        function: None,
        is_plain,
        samples,
    };
    for name in names::alternatives(&draft.name, &title) {
        let folder = workspace.root().join("crates").join(&name);
        if !folder.exists() {
            draft.name = name;
            return create(workspace, &draft);
        }
        let manifest: DocumentMut =
            fs::read_to_string(folder.join("Cargo.toml")).unwrap_or_default().parse()?;
        let described =
            manifest.get("package").and_then(|package| package.get("description")?.as_str());
        // Baekjoon's number is the problem, whatever title the crate has been given.
        if described == Some(&title) || is_from_baekjoon("", draft.url.as_deref()) {
            say!(stdout, "crates/{name} exists, and stays as it is.");
            return Ok(());
        }
    }
    anyhow::bail!("every name like {} is taken", draft.name)
}

fn create(workspace: &Workspace, draft: &Draft) -> Result<()> {
    let name = &draft.name;
    let folders = [format!("crates/{name}"), format!("fixtures/{name}")];
    name::check(name, workspace, &folders)
        .with_context(|| format!("cannot name a problem `{name}`"))?;

    install(workspace, &folders, files(draft)?)?;

    let sample = if draft.samples.is_empty() {
        format!("  add fixtures/{name}/sample-1.in and sample-1.out\n")
    } else {
        String::new()
    };
    let (function, file) = if draft.is_plain { ("main", "main.rs") } else { ("solve", "lib.rs") };
    say!(
        stdout,
        "Created crates/{name} and fixtures/{name}. Next:\n{sample}  write `{function}` in crates/{name}/src/{file}\n  \
         cargo xtask test-all {name} --accept\n  cargo xtask bundle {name} -o Main.rs\n\
         Or, in another language: cargo xtask practice {name} --language python"
    );
    Ok(())
}

/// Only the checked name goes into a template. Other text goes into the manifest, as TOML strings.
fn fill(template: &str, name: &str) -> String {
    template.replace("@NAME@", name).replace("@CRATE@", &name.replace('-', "_"))
}

fn files(draft: &Draft) -> Result<Files> {
    let name = &draft.name;
    let (solution, oracle) = match draft.function {
        Some(_) => (
            include_str!("../../templates/function-lib.rs.in"),
            include_str!("../../templates/function-oracle.rs.in"),
        ),
        None => (
            include_str!("../../templates/lib.rs.in"),
            include_str!("../../templates/oracle.rs.in"),
        ),
    };
    let templates: &[(&str, &str)] = if draft.is_plain {
        &[
            ("src/main.rs", include_str!("../../templates/plain-main.rs.in")),
            ("tests/fixtures.rs", include_str!("../../templates/plain-fixtures.rs.in")),
        ]
    } else {
        &[
            ("src/lib.rs", solution),
            ("src/main.rs", include_str!("../../templates/main.rs.in")),
            ("tests/oracle.rs", oracle),
        ]
    };
    let mut texts = vec![
        (format!("crates/{name}/Cargo.toml"), manifest(draft)?),
        (format!("crates/{name}/src/help.txt"), help(&draft.samples)),
        (
            format!("fixtures/{name}/README.md"),
            fill(include_str!("../../templates/fixtures.md.in"), name),
        ),
    ];
    for (path, template) in templates {
        texts.push((format!("crates/{name}/{path}"), fill(template, name)));
    }
    let sample_paths = (1..).flat_map(|number| {
        ["in", "out"].map(|side| format!("fixtures/{name}/sample-{number}.{side}"))
    });
    let texts = texts.into_iter().map(|(path, text)| (path, text.into_bytes()));
    Ok(texts.chain(sample_paths.zip(draft.samples.clone())).collect())
}

fn manifest(draft: &Draft) -> Result<String> {
    let mut manifest: DocumentMut = include_str!("../../templates/Cargo.toml.in").parse()?;
    if let Some(dependencies) = manifest["dependencies"].as_table_mut()
        && draft.is_plain
    {
        dependencies.remove("grid-cli");
    }
    let package = &mut manifest["package"];
    package["name"] = value(&draft.name);
    package["description"] = value(draft.title.as_ref().unwrap_or(&draft.name));
    let judge = &mut package["metadata"]["judge"];
    if let Some(url) = &draft.url {
        judge["url"] = value(url);
    }
    judge["time-limit-seconds"] = value(draft.time_limit.get());
    judge["memory-limit-mb"] = value(i64::from(draft.memory_limit.get()));
    judge["language-extras"] = value(is_from_baekjoon(&draft.name, draft.url.as_deref()));
    if let Some((signature, site)) = &draft.function {
        judge["function"] = value(signature);
        judge["site"] = value(site.to_string().to_lowercase());
    }
    Ok(manifest.to_string())
}

/// The end of `--help`, with the first sample as its example if that is short and plain.
fn help(samples: &[Vec<u8>]) -> String {
    let plain = |bytes: &Vec<u8>| {
        let text = str::from_utf8(bytes)
            .ok()
            .filter(|text| text.len() < 400 && text.is_ascii() && !text.contains(':'))?;
        let is_lossless = text
            .lines()
            .all(|line| !line.is_empty() && line == line.trim_start() && !line.contains('\r'));
        is_lossless.then(|| text.lines().map(str::trim_end).join("\n  "))
    };
    let example =
        samples.iter().map(plain).next_tuple().and_then(|(input, answer)| input.zip(answer));
    let example =
        example.map(|(input, answer)| format!("\nExample:\n  {input}\nAnswer: {answer}\n"));
    format!("Input and output are as the statement gives them.\n{}", example.unwrap_or_default())
}

/// A folder without a manifest under `crates` breaks the workspace, so the folders are put together
/// elsewhere and renamed in.
fn install(workspace: &Workspace, folders: &[String], files: Files) -> Result<()> {
    let (root, stage) =
        (workspace.root(), tempfile::TempDir::with_prefix_in(".new-", workspace.root())?);
    for (path, contents) in files {
        let path = stage.path().join(path);
        fs::create_dir_all(path.parent().unwrap_or(Path::new(".")))?;
        fs::write(path, contents)?;
    }
    let mut moved = Vec::new();
    let outcome = folders.iter().try_for_each(|folder| {
        fs::rename(stage.path().join(folder), root.join(folder))
            .with_context(|| format!("cannot create {folder}"))?;
        moved.push(root.join(folder));
        anyhow::Ok(())
    });
    let update =
        |flags: &[&str]| output_of(cargo(workspace).args(["update", "--workspace"]).args(flags));
    let refresh = || update(&["--offline"]).or_else(|_| update(&[]));
    let outcome = outcome.and_then(|()| refresh().map(drop).context("cannot refresh Cargo.lock"));
    if outcome.is_err() {
        moved.iter().try_for_each(fs::remove_dir_all)?;
    }
    outcome
}
