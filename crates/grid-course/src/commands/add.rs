//! `add`: a problem of the learner's own choice.

use super::pasted::read_input;
use crate::add::{Draft, Source, add, paste, testcase_ac};
use crate::course::Course;
use crate::problems::added::{AddedProblem, FOLDER, Role, is_name};
use crate::session::Session;
use anyhow::{Context, Result, bail, ensure};
use grid_judge::language::Language;
use grid_problem::companion::{self, Received};
use grid_problem::function::{Function, Site};
use grid_problem::{Megabytes, Seconds, names};
use grid_util::{as_typed, brief, headers_in, labelled, text_of};
use itertools::Itertools;
use std::path::{Path, PathBuf};

#[derive(clap::Args)]
pub struct Args {
    /// A problem's folder in your clone of testcase-ac, or its number there. Or a name for any other problem, such as pg-154540
    #[arg(value_name = "FOLDER|NAME", required_unless_present = "from_browser")]
    problem: Option<PathBuf>,

    /// Two files with a sample and its answer; may be repeated [default: paste the samples from the site]
    #[arg(long, num_args = 2, value_names = ["IN", "OUT"])]
    sample: Vec<PathBuf>,

    /// For Programmers and LeetCode: the function in Java, such as "int solution(int[][] maps)"
    #[arg(long, value_name = "SIGNATURE")]
    function: Option<String>,

    /// programmers or leetcode [default: by the function's name]
    #[arg(long, value_name = "NAME", requires = "function")]
    site: Option<Site>,

    /// A right program, which gives the answers
    #[arg(long, value_name = "FILE")]
    reference: Option<PathBuf>,

    /// A program that prints an input when given a seed; may be repeated
    #[arg(long, value_name = "FILE")]
    generator: Vec<PathBuf>,

    /// A program that exits with 0 or 42 if its stdin is a legal input
    #[arg(long, value_name = "FILE")]
    validator: Option<PathBuf>,

    /// Let this program rule on each output, as testlib's do: PROGRAM INPUT OUTPUT ANSWER
    #[arg(long, value_name = "PROGRAM")]
    checker: Option<PathBuf>,

    /// The problem's title
    #[arg(long)]
    title: Option<String>,

    /// The statement's time limit [default: 2]
    #[arg(long, value_name = "SECONDS")]
    time_limit: Option<Seconds>,

    /// The statement's memory limit [default: 256]
    #[arg(long, value_name = "MB")]
    memory_limit: Option<Megabytes>,

    /// Take problems from the Competitive Companion extension
    #[arg(long, conflicts_with_all = ["problem", "sample", "function", "reference", "generator", "validator", "checker", "title", "time_limit", "memory_limit"])]
    from_browser: bool,

    /// The port to wait for the extension on
    #[arg(long, value_name = "N", default_value = "10043", conflicts_with = "problem", value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
}

/// What the command line asks for. It is read before any signal is caught, so that Ctrl-C ends a wait for a paste.
pub enum Request {
    Add { draft: Box<Draft>, clone: Option<PathBuf> },
    Remember(PathBuf),
    Listen(u16),
}

pub fn request(course: &Course, args: Args) -> Result<Request> {
    let known_clone = course.folder()?.clone_of_testcase_ac();
    let Some(given) = &args.problem else { return Ok(Request::Listen(args.port)) };
    let name = given.to_string_lossy().into_owned();
    let number = name.strip_prefix("boj-").unwrap_or(&name);
    let is_number = number.parse::<u32>().is_ok();
    let added = course
        .problem(&name)
        .ok()
        .filter(|&known| course.is_added(known) && known.manifest().name.ends_with(&name));
    let has_files = !args.sample.is_empty() || args.function.is_some();
    let has_news = has_files
        || args.programs().next().is_some()
        || args.title.is_some()
        || args.time_limit.is_some()
        || args.memory_limit.is_some();

    let is_in_course =
        added.is_some() || course.problem(&name).is_ok_and(|known| known.manifest().name == name);
    let in_clone = known_clone
        .as_ref()
        .map(|clone| testcase_ac::folder_in(clone, number))
        .filter(|folder| is_number && folder.is_dir());
    let folder = if has_files || added.is_some() && has_news {
        None
    } else if given.is_dir() && !is_in_course {
        Some(given.clone())
    } else {
        in_clone
    };
    let (mut draft, mut clone) = (
        Draft {
            name: added.map_or(name.clone(), |known| known.manifest().name.clone()),
            ..Draft::default()
        },
        None,
    );
    if let Some(folder) = folder {
        let folder = dunce::canonicalize(&folder)
            .with_context(|| tr!("cannot-read", file = as_typed(&folder)))?;
        clone = testcase_ac::clone_around(&folder).map(Path::to_owned);
        if clone.as_ref() == Some(&folder) {
            return Ok(Request::Remember(folder));
        }
        let lacks_checker;
        (draft, lacks_checker) = testcase_ac::read(&folder)?;
        if lacks_checker && args.checker.is_none() {
            say!(stderr, "{}", tr!("note", note = tr!("lacks-checker", name = draft.name)));
        }
    } else if added.is_none() && !is_name(&name) {
        if is_number && !has_files {
            bail!(tr!(
                "number-is-not-in-the-clone",
                number = number,
                clone = known_clone.as_deref().map(as_typed)
            ));
        }
        bail!(tr!("bad-problem-name", name = brief(&name, 1)));
    } else if args.sample.is_empty()
        && !(added.is_some() && has_news)
        && args.generator.is_empty()
        && (added.is_some() || !is_in_course)
    {
        say!(stderr, "{}", tr!("paste-the-samples"));
        let samples = paste::samples_in(&text_of(&read_input(None)?));
        ensure!(!samples.is_empty(), tr!("paste-has-no-sample"));
        for [input, answer] in &samples {
            say!(
                stdout,
                "{}\n{}\n",
                labelled(&tr!("label-input"), &brief(input, 12)),
                labelled(&tr!("label-expected"), &brief(answer, 12))
            );
        }
        draft.add_samples(samples);
    }
    args.fill(&mut draft, known_clone.as_deref())?;
    Ok(Request::Add { draft: Box::new(draft), clone })
}

impl Args {
    fn programs(&self) -> impl Iterator<Item = (Role, &PathBuf)> {
        let single = [
            (Role::Reference, &self.reference),
            (Role::Validator, &self.validator),
            (Role::Checker, &self.checker),
        ];
        let single = single.into_iter().filter_map(|(role, path)| Some((role, path.as_ref()?)));
        single.chain(self.generator.iter().map(|path| (Role::Generator, path)))
    }

    fn fill(&self, draft: &mut Draft, clone: Option<&Path>) -> Result<()> {
        let mut texts = Vec::new();
        for file in &self.sample {
            let text = text_of(&read_input(Some(file))?);
            ensure!(!text.trim().is_empty(), tr!("sample-is-empty", file = as_typed(file)));
            texts.push(text);
        }
        draft.add_samples(texts.into_iter().tuples().map(|(input, answer)| [input, answer]));
        draft.title = self.title.clone().or(draft.title.take());
        draft.set("time-limit-seconds", self.time_limit);
        draft.set("memory-limit-mb", self.memory_limit);
        if let Some(signature) = &self.function {
            let site = self.site.unwrap_or(Site::usual_for(signature));
            Function::new(signature, site)?;
            draft.set("function", Some(signature));
            draft.set("site", Some(site));
        }
        draft.programs.retain(|old| self.programs().all(|(role, _)| role != old.role));
        for (role, path) in self.programs() {
            ensure!(path.is_file(), tr!("cannot-read", file = as_typed(path)));
            let language = Language::of_file(path)
                .with_context(|| tr!("helper-language-is-unknown", file = as_typed(path)))?;
            if language.is_c_family() {
                let beside = headers_in(std::path::absolute(path)?.parent().unwrap_or(path));
                draft
                    .headers
                    .extend(clone.and_then(testcase_ac::testlib_in).into_iter().chain(beside));
            }
            draft.programs.push(Source {
                role,
                path: path.clone(),
                language,
                flags: Vec::new(),
                answer: None,
            });
        }
        Ok(())
    }
}

/// Returns whether every problem was added.
pub fn run(session: &Session, request: Request) -> Result<bool> {
    let folder = session.course.folder()?;
    match request {
        Request::Add { draft, clone } => {
            add(session, *draft)?;
            clone.map(|clone| folder.set_clone_of_testcase_ac(&clone)).transpose()?;
        }
        Request::Remember(clone) => {
            folder.set_clone_of_testcase_ac(&clone)?;
            session.screen.explain(&tr!("clone-is-known"));
        }
        Request::Listen(port) => {
            let greeting = tr!("waiting-for-the-browser", port = port.to_string());
            return companion::receive(port, &greeting, session.cancel, |received| {
                add_received(session, received)
            });
        }
    }
    Ok(true)
}

/// The problems of a contest may share an address, and so a name.
fn add_received(session: &Session, received: Received) -> Result<()> {
    let root = &session.course.folder()?.root;
    let is_free_or_same = |name: &String| {
        let known = AddedProblem::open(name, root.join(name).join(FOLDER));
        name.starts_with("boj-")
            || known.map_or(true, |known| known.description.title == received.title)
    };
    let name =
        names::alternatives(&received.name, &received.title).into_iter().find(is_free_or_same);
    let mut draft =
        Draft { name: name.unwrap_or_default(), title: Some(received.title), ..Draft::default() };
    draft.set("url", Some(received.url));
    draft.set("time-limit-seconds", Some(received.time_limit));
    draft.set("memory-limit-mb", Some(received.memory_limit));
    draft.add_samples(received.samples);
    add(session, draft)
}
