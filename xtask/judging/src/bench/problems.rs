//! Each problem's bundle against its plain program in Rust, from start to exit, on its largest inputs.

use super::figures::{figure, geometric_mean};
use crate::built::BuiltProblem;
use anyhow::{Context, Result, bail, ensure};
use grid_judge::cases::{HardestCases, TestCase};
use grid_judge::checker::Checker;
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::program::{Compiled, SourceFile};
use grid_judge::run::{Launch, Limits};
use grid_judge::worker::Worker;
use grid_testkit::Terrain;
use grid_tool::{Cancel, table};
use grid_workspace::Workspace;
use itertools::Itertools;
use regex_lite::Regex;
use std::fs::File;
use std::path::Path;
use std::process::Stdio;
use std::time::{Duration, Instant};

/// The programs take turns on one input for this long, and for at least so many rounds.
const TIME: Duration = Duration::from_millis(200);
const ROUNDS: usize = 7;

/// The median seconds of each program on one input.
struct Race {
    input: String,
    ours: f64,
    plain: f64,
    floor: f64,
}

impl Race {
    fn ratio(&self) -> f64 {
        self.plain / self.ours
    }

    /// Then most of both times is the start of a process, and reading and writing.
    fn is_near_floor(&self) -> bool {
        self.ours.max(self.plain) <= 2.0 * self.floor
    }

    fn cell(&self) -> String {
        figure(self.ratio()) + if self.is_near_floor() { "*" } else { "" }
    }
}

/// `None` if the filter lets no problem run.
pub fn table(
    workspace: &Workspace,
    filter: Option<&Regex>,
    cancel: &Cancel,
) -> Result<Option<String>> {
    let terrains = Terrain::all().map(|terrain| terrain.to_string()).collect_vec();
    let is_wanted = |name: &str, input: &str| {
        filter.is_none_or(|filter| filter.is_match(&format!("{name}/ours/{input}")))
    };
    let mut problems = workspace.problems().map(BuiltProblem::new).collect_vec();
    problems.retain(|problem| {
        problem.file("plain/main.rs").is_some()
            && terrains.iter().any(|terrain| is_wanted(problem.source.name(), terrain))
    });
    if problems.is_empty() {
        return Ok(None);
    }
    let floor = compiled(include_str!("floor.rs").to_owned())?;

    let mut results = Vec::new();
    for problem in &problems {
        let name = problem.source.name();
        say!(stderr, "racing {name}");
        let ours = grid_bundle::whole_program(&problem.source)?;
        let plain = compiled(problem.file("plain/main.rs").unwrap_or_default())?;
        let mut worker = Worker::new(Some(problem), cancel)?;
        let (mut cases, mut races) = (HardestCases::of(&mut worker, 0)?, Vec::new());
        while let Some(case) = cases.next(&mut worker)? {
            if is_wanted(name, case.name.trim_start_matches("largest-")) {
                let programs = [Launch::new(&ours), plain.launch.clone()];
                races.push(
                    race(&mut worker, programs, &floor, &case)
                        .with_context(|| format!("{name}, on {}", case.name))?,
                );
            }
        }
        results.extend((!races.is_empty()).then_some((name, races)));
    }
    Ok(Some(render(&terrains, &results)))
}

fn compiled(text: String) -> Result<Compiled> {
    SourceFile::of_text(Language::named("rust"), text).compile(Limits::GENEROUS.memory)
}

fn race(
    worker: &mut Worker,
    programs: [Launch; 2],
    floor: &Compiled,
    case: &TestCase,
) -> Result<Race> {
    for program in &programs {
        let run = worker.runner.run(program, &case.input, Limits::GENEROUS)?;
        if let Some(fault) = Checker::Usual.fault(worker, &case.input, &case.expected, &run)? {
            bail!(
                "{} gets {}:\n{}",
                program.program().display(),
                fault.verdict(),
                fault.account(&run, &case.expected)
            );
        }
    }
    let input = worker.runner.file("raced", &case.input)?;
    let [ours, plain] = programs;
    let programs = [ours, plain, floor.launch.with([case.expected.len().to_string()])];
    let (mut seconds, start) = ([Vec::new(), Vec::new(), Vec::new()], Instant::now());
    while seconds[0].len() < ROUNDS || start.elapsed() < TIME {
        for (program, seconds) in programs.iter().zip(&mut seconds) {
            seconds.push(time(program, &input)?);
        }
    }
    let [ours, plain, floor] = seconds.map(|mut all| {
        all.sort_by(f64::total_cmp);
        all[all.len() / 2]
    });
    Ok(Race { input: case.name.trim_start_matches("largest-").to_owned(), ours, plain, floor })
}

fn time(program: &Launch, input: &Path) -> Result<f64> {
    // With no folder to change to, all three are started in the same way.
    let mut command = std::process::Command::new(program.program());
    command
        .args(program.command(input).get_args())
        .stdin(File::open(input)?)
        .stdout(Stdio::piped());
    let start = Instant::now();
    let mut child = command.spawn()?;
    std::io::copy(child.stdout.as_mut().context("no stdout")?, &mut std::io::sink())?;
    ensure!(child.wait()?.success(), "{} failed", program.program().display());
    Ok(start.elapsed().as_secs_f64())
}

fn render(terrains: &[String], results: &[(&str, Vec<Race>)]) -> String {
    let mean_of =
        |races: &[Race], amount: fn(&Race) -> f64| geometric_mean(races.iter().map(amount));
    let rows = results.iter().map(|(name, races)| {
        let on_terrains =
            terrains.iter().map(|terrain| races.iter().find(|race| race.input == *terrain));
        let extremes = races.iter().filter(|race| !terrains.contains(&race.input));
        let worst = extremes.min_by(|a, b| a.ratio().total_cmp(&b.ratio()));
        let cells = on_terrains.chain([worst]).map(|race| race.map(Race::cell).unwrap_or_default());
        let times = [
            mean_of(races, |race| race.ours),
            mean_of(races, |race| race.plain),
            mean_of(races, |race| race.floor),
        ];
        let mark = if races.iter().all(Race::is_near_floor) { "*" } else { "" };
        let ends = [figure(mean_of(races, Race::ratio)) + mark]
            .into_iter()
            .chain(times.map(|seconds| figure(seconds * 1e3)));
        [format!("{name}: ours / plain")].into_iter().chain(cells).chain(ends).collect_vec()
    });
    let ends = ["extreme", "mean", "ours, ms", "plain, ms", "limit, ms"];
    let header =
        ["times as fast"].into_iter().chain(terrains.iter().map(String::as_str)).chain(ends);

    let means =
        results.iter().map(|(name, races)| (name, mean_of(races, Race::ratio))).collect_vec();
    let each = results.iter().flat_map(|(name, races)| races.iter().map(move |race| (name, race)));
    let by_mean = means.iter().minmax_by(|a, b| a.1.total_cmp(&b.1)).into_option();
    let summary = by_mean.zip(each.min_by(|a, b| a.1.ratio().total_cmp(&b.1.ratio()))).map(|((weakest, best), (name, worst))| {
        format!(
            "The mean of all {} is {}. The best is {} ({}), and the weakest is {} ({}). The worst single input is {} of {name} ({}).",
            means.len(),
            figure(geometric_mean(means.iter().map(|&(_, mean)| mean))),
            best.0,
            figure(best.1),
            weakest.0,
            figure(weakest.1),
            worst.input,
            figure(worst.ratio())
        )
    });
    format!(
        "{}\n\nThe limit is a program that only reads the input and writes an answer of that size. A * means that both \
         programs are within twice the limit, so that the ratio shows little.\n{}",
        table::render(1, header.collect(), rows),
        summary.unwrap_or_default()
    )
}

#[test]
fn a_row_has_the_ratios_and_marks_those_near_the_limit() {
    let race =
        |input: &str, ours, plain| Race { input: input.to_owned(), ours, plain, floor: 0.001 };
    let races = vec![race("open", 0.001, 0.002), race("extreme-x", 0.001, 0.008)];
    let table = render(&["open".to_owned(), "maze".to_owned()], &[("p", races)]);
    let row = table.lines().nth(2).unwrap().split_whitespace().join(" ");
    assert_eq!(row, "| p: ours / plain | 2.00* | | 8.00 | 4.00 | 1.00 | 4.00 | 1.00 |");
}
