//! Trying a new problem's programs against each other, before anything is judged by them.

use super::{Draft, FixedCase};
use crate::problems::added::{AddedProblem, Helper, Role};
use crate::session::Session;
use anyhow::{Context, Result, anyhow, bail, ensure};
use grid_judge::finding::Note;
use grid_judge::helpers::{Helpers, check};
use grid_judge::problem::Problem;
use grid_judge::program::Compiled;
use grid_judge::progress::Work;
use grid_judge::run::{Launch, Limits, Runner};
use grid_judge::test_case::TestCase;
use grid_testkit::internal::{Reply, Request};
use grid_util::{Cancel, brief, has_same_words, labelled};
use itertools::Itertools;
use std::thread;

/// The number of inputs to try from each generator.
const SEEDS: u64 = 10;

struct Programs {
    helpers: Helpers,
    /// The references after the first, each with the name of its file.
    others: Vec<(String, Launch)>,
    runner: Runner,
}

/// Returns all the problem's fixed cases, with their answers. It is left with the programs that it
/// needs from now on.
pub fn cases(
    session: &Session,
    problem: &mut AddedProblem,
    draft: &mut Draft,
) -> Result<Vec<TestCase>> {
    let _progress = session.screen.begin(Work::TryingThePrograms);
    // The draft's programs are the last of the problem's.
    let earlier = problem.description.programs.len() - draft.programs.len();
    let names = problem.description.programs[..earlier].iter().map(|helper| helper.file.clone());
    let names =
        names
            .chain(draft.programs.iter().map(|source| {
                brief(&source.path.file_name().unwrap_or_default().to_string_lossy(), 1)
            }))
            .collect_vec();
    let builds = compile_all(problem, &names, session.cancel)?;
    let launches = builds.iter().map(|build| build.launch.clone()).collect_vec();
    let with_role =
        |role| problem.description.programs.iter().positions(move |helper| helper.role == role);
    let others = with_role(Role::Reference)
        .skip(1)
        .map(|at| (names[at].clone(), launches[at].clone()))
        .collect();
    let mut programs = Programs {
        helpers: problem.helpers_of(&launches),
        others,
        runner: Runner::new(session.cancel)?,
    };

    let stored = problem.fixtures().unwrap_or_default().into_iter();
    let mut fixed = stored
        .map(|case| FixedCase { name: case.name, input: case.input, answer: Some(case.expected) })
        .collect_vec();
    fixed.append(&mut draft.cases);
    for at in with_role(Role::SingleGenerator) {
        let input = printed_by(&mut programs.runner, &launches[at], "", "generator", &names[at])?;
        fixed.push(FixedCase {
            name: "large".to_owned(),
            input,
            answer: draft.programs[at - earlier].answer.clone(),
        });
    }
    let mut cases = Vec::new();
    for case in fixed {
        for case in programs
            .fixed(&case)
            .with_context(|| tr!("on-the-case", name = brief(&case.name, 1)))?
        {
            store(&mut cases, case);
        }
    }
    let example = programs.generated()?;
    if !cases
        .iter()
        .any(|case| case.name.starts_with("sample-") || case.name.starts_with("example"))
    {
        example.into_iter().for_each(|case| store(&mut cases, case));
    }

    let extra = with_role(Role::Reference)
        .skip(1)
        .chain(with_role(Role::SingleGenerator))
        .sorted()
        .collect_vec();
    for at in extra.into_iter().rev() {
        problem.remove(at)?;
    }
    Ok(cases)
}

fn compile_all(
    problem: &mut AddedProblem,
    names: &[String],
    cancel: &Cancel,
) -> Result<Vec<Compiled>> {
    let shared = &*problem;
    let compile = |helper: &Helper| {
        let error = match shared.compile(helper, cancel) {
            Ok(build) => return Ok((build, helper.clone())),
            Err(error) => error,
        };
        // testcase-ac's C++ may be as new as C++23, which an old compiler refuses outright.
        if helper.language != "c++"
            || error.is::<Note>()
            || helper.flags.iter().any(|flag| flag.starts_with("-std="))
        {
            return Err(error);
        }
        let newest = Helper {
            flags: [&helper.flags[..], &["-std=gnu++2b".to_owned()]].concat(),
            ..helper.clone()
        };
        Ok((shared.compile(&newest, cancel).or(Err(error))?, newest))
    };
    let mut outcomes = Vec::new();
    for helpers in shared
        .description
        .programs
        .chunks(thread::available_parallelism().map_or(1, usize::from).max(3))
    {
        thread::scope(|scope| {
            let threads =
                helpers.iter().map(|helper| scope.spawn(|| compile(helper))).collect_vec();
            outcomes.extend(
                threads.into_iter().map(|thread| thread.join().expect("a build does not panic")),
            );
        });
    }
    let named = outcomes
        .into_iter()
        .zip(names)
        .map(|(outcome, name)| outcome.context(Note::CompileError { file: name.clone() }));
    let (builds, helpers) = named.collect::<Result<(Vec<_>, Vec<_>)>>()?;
    problem.description.programs = helpers;
    Ok(builds)
}

/// What a program prints that must not fail.
fn printed_by(
    runner: &mut Runner,
    launch: &Launch,
    input: &str,
    role: &str,
    file: &str,
) -> Result<String> {
    let run = runner.run(launch, input, Limits::GENEROUS)?;
    if let Some(fault) = run.fault() {
        bail!("{file}: {}", tr!("helper-failed", role = role, reason = fault.describe(&run, "")));
    }
    Ok(run.stdout)
}

/// Gives the case a name that is safe and new, unless its input is there already.
fn store(cases: &mut Vec<TestCase>, case: TestCase) {
    if cases.iter().any(|known| known.input == case.input) {
        return;
    }
    let is_new = |name: &String| cases.iter().all(|known| known.name != *name);
    let word = case
        .name
        .to_ascii_lowercase()
        .split(|letter: char| !letter.is_ascii_alphabetic())
        .next()
        .unwrap_or_default()
        .to_owned();
    let word = if word.is_empty() || word.len() > 20 { "case" } else { &word };
    let name = (1..)
        .map(|number| format!("{word}-{number}"))
        .find(is_new)
        .expect("the numbers have no end");
    cases.push(TestCase { name, ..case });
}

impl Programs {
    /// A paste from a function's site may hold several tests. A case that nothing answers is left out.
    fn fixed(&mut self, case: &FixedCase) -> Result<Vec<TestCase>> {
        let read = TestCase::new(
            &case.name,
            case.input.as_bytes(),
            case.answer.clone().unwrap_or_default(),
        );
        let tests = match &self.helpers.function {
            Some(function) => read.for_function(function)?,
            None => vec![read],
        };
        let mut answered = Vec::new();
        for test in tests {
            let given = case.answer.as_ref().map(|_| test.expected.clone());
            let expected = self.answer(&test.input, given)?.map_err(|reason| anyhow!(reason))?;
            answered.extend(expected.map(|expected| TestCase { expected, ..test }));
        }
        Ok(answered)
    }

    /// Tries some inputs of each generator, and returns the one of middle size.
    fn generated(&mut self) -> Result<Option<TestCase>> {
        let (mut cases, mut refusals, count) =
            (Vec::new(), Vec::new(), SEEDS * self.helpers.generators.len() as u64);
        for seed in 1..=count {
            let Some(input) = self.helpers.generate(&mut self.runner, seed)? else { break };
            let answer = self.answer(&input, None).map_err(|error| {
                anyhow!("{error:#}\n{}\n{}", tr!("on-this-input"), brief(&input, 20))
            });
            match answer? {
                Ok(answer) => cases.extend(
                    answer.map(|answer| TestCase::new("example", input.as_bytes(), answer)),
                ),
                Err(reason) => refusals.push(reason),
            }
        }
        ensure!(
            count == 0 || (refusals.len() as u64) < count,
            tr!("no-legal-input", reason = refusals.first())
        );
        cases.sort_by_key(|case| case.input.len());
        Ok(cases.get(cases.len() / 2).cloned())
    }

    /// The answer on which all agree, if any is known. The inner error is why the input is not legal.
    fn answer(
        &mut self,
        input: &str,
        given: Option<String>,
    ) -> Result<Result<Option<String>, String>> {
        let first =
            match self.helpers.reply(&mut self.runner, &Request::Solve(input.to_owned(), true))? {
                Reply::Solved(Ok(answer)) => answer,
                Reply::Solved(Err(refusal)) => return Ok(Err(refusal.message)),
                Reply::Panicked(reason) => {
                    bail!(tr!("helper-failed", role = "reference", reason = reason))
                }
                _ => return Ok(Ok(given)),
            };
        let mut answers = Vec::from_iter(given.map(|answer| (tr!("label-expected"), answer)));
        for (name, launch) in &self.others {
            answers.push((
                name.clone(),
                printed_by(&mut self.runner, launch, input, "reference", name)?,
            ));
        }
        for (name, other) in answers {
            let is_alike = match &self.helpers.checker {
                _ if has_same_words(&first, &other) => true,
                Some(checker) => check(&mut self.runner, checker, [input, &other, &first])?.is_ok(),
                None => false,
            };
            let [first, other] = [(tr!("label-reference"), &first), (name, &other)]
                .map(|(name, answer)| labelled(&name, &brief(answer, 5)));
            ensure!(is_alike, "{}\n{first}\n{other}", tr!("answers-disagree"));
        }
        Ok(Ok(Some(first)))
    }
}
