//! Seeing the search: the route as text, the distance map in a terminal, pictures and a page.

mod page;
mod palette;
mod panel;
mod picture;
mod sheet;
mod target;
mod text;

use crate::report;
use anyhow::{Context, Result, bail, ensure};
use clap::{Arg, ArgMatches, arg, value_parser};
use grid_core::internal::{Exhibit, Figure, Studio, Wishes};
use grid_core::{Answer, Trace};
use itertools::Itertools;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroUsize;
use std::path::Path;
use target::Target;

const NOTHING_TO_DRAW: &str = "this problem has nothing to draw";

#[derive(Default)]
pub struct ViewArgs {
    path: bool,
    show: bool,
    until: Option<usize>,
    test: Option<NonZeroUsize>,
    picture: Option<Target>,
    /// Headings and their texts, in turn, for the page of a stress report.
    page_notes: Vec<String>,
}

impl ViewArgs {
    pub fn flags() -> [Arg; 6] {
        let flags = [
            arg!(--path "List a shortest route after the answer, as ROW COL from 0, or FLOOR ROW COL in a box"),
            arg!(--show "Draw the distance map after the answer"),
            arg!(--until <N> "Draw only what is found up to distance N; without --picture, implies --show")
                .value_parser(value_parser!(usize)),
            arg!("drawn-test": --test <N> "Draw only test N of the input, from 1; alone, implies --show")
                .value_parser(value_parser!(NonZeroUsize)),
            arg!(--picture <FILE> "Save the distance map as FILE.svg or FILE.png, or a page to step through as FILE.html")
                .value_parser(target::parser()),
            arg!(--"page-note" <TEXT> ...).num_args(2).allow_hyphen_values(true).hide(true),
        ];
        flags.map(|flag| flag.help_heading("See the search"))
    }

    pub fn of(matches: &ArgMatches) -> Self {
        Self {
            path: matches.get_flag("path"),
            show: matches.get_flag("show"),
            until: matches.get_one("until").copied(),
            test: matches.try_get_one("drawn-test").ok().flatten().copied(),
            picture: matches.get_one("picture").cloned(),
            page_notes: matches.get_many("page-note").into_iter().flatten().cloned().collect(),
        }
    }

    /// Where the searches go, if any view is wanted.
    pub fn studio(&self) -> Option<Studio> {
        let widest = match self.picture {
            Some(_) => usize::MAX,
            None if self.wants_map() => text::available_width(),
            None => 0,
        };
        let wishes = Wishes { test: self.test.map(usize::from), wants_route: self.path, widest };
        (self.path || widest > 0).then(|| Studio::new(wishes))
    }

    fn wants_map(&self) -> bool {
        let is_implied = self.until.is_some() || self.test.is_some() && !self.path;
        self.show || is_implied && self.picture.is_none()
    }
}

/// Prints the answer and the views. Whatever can fail comes first, so a failure prints nothing.
pub fn present(
    answer: Answer,
    studio: &Studio,
    args: &ViewArgs,
    input: Option<&Path>,
) -> Result<()> {
    let (text, tests) = (answer.to_string(), studio.test_count().unwrap_or(1));
    let wanted = args.test.map_or(1, usize::from);
    ensure!(wanted <= tests, "there is no test {wanted}: the input has {tests}");
    let exhibits = exhibits(answer, studio).context("cannot trace the search")?;
    if let Some(target) = &args.picture {
        ensure!(!exhibits.is_empty(), NOTHING_TO_DRAW);
        target.save(&exhibits, args, input)?;
    }

    let is_coloured = io::IsTerminal::is_terminal(&io::stdout())
        && anstream::AutoStream::choice(&io::stdout()) != anstream::ColorChoice::Never;
    let mut out = BufWriter::new(anstream::AutoStream::always(io::stdout().lock()));
    writeln!(out, "{text}")?;
    if exhibits.is_empty() {
        report::note(NOTHING_TO_DRAW);
    } else if args.path {
        list_routes(&exhibits, &mut out)?;
    }
    for test in exhibits.chunk_by(|a, b| a.test == b.test).filter(|_| args.wants_map()) {
        text::draw(test, args.until, is_coloured, &mut out)?;
    }
    Ok(out.flush()?)
}

/// The trace that the answer brings, or else the searches that led to it.
fn exhibits(answer: Answer, studio: &Studio) -> Result<Vec<Exhibit>> {
    if let Some(trace) = answer.into_trace()? {
        let figure = Figure::Map(Box::new(trace));
        return Ok(vec![Exhibit { test: None, title: String::new(), figure }]);
    }
    let exhibits = studio.take_exhibits();
    for exhibit in &exhibits {
        if let Figure::TooLarge(error) = &exhibit.figure {
            bail!("{error}");
        }
    }
    Ok(exhibits)
}

/// The traces of an exhibit, each after those that it depends on.
fn traces_of(exhibit: &Exhibit) -> Vec<&Trace> {
    let Figure::Map(trace) = &exhibit.figure else { return Vec::new() };
    let mut traces = std::iter::successors(Some(&**trace), |trace| trace.companion()).collect_vec();
    traces.reverse();
    traces
}

/// The parts of a title that are not empty, as one line.
fn title_of(parts: impl IntoIterator<Item = String>) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).join(", ").replace(char::is_control, " ")
}

fn heading(exhibit: &Exhibit) -> String {
    let test = exhibit.test.map(|number| format!("test {number}"));
    title_of(test.into_iter().chain([exhibit.title.clone()]))
}

fn list_routes(exhibits: &[Exhibit], out: &mut impl Write) -> io::Result<()> {
    let routes = exhibits.iter().filter_map(|exhibit| match &exhibit.figure {
        Figure::Map(trace) if trace.has_goal() => Some((exhibit, trace)),
        _ => None,
    });
    let routes = routes.collect_vec();
    if routes.is_empty() {
        report::note("this problem has no route to list; --show draws what it has");
    }
    for &(exhibit, trace) in &routes {
        if routes.len() > 1 {
            writeln!(out, "{}", heading(exhibit))?;
        }
        for cell in trace.route().map(|state| state.cell()) {
            if trace.size().floors() > 1 {
                write!(out, "{} ", cell.floor())?;
            }
            let mark = if trace.is_wall(cell) { " break" } else { "" };
            writeln!(out, "{} {}{mark}", cell.row(), cell.col())?;
        }
    }
    Ok(())
}
