//! Seeing the search: the route as text, the distance map in a terminal, and pictures.

mod palette;
mod picture;
mod sheet;
mod text;

use crate::report;
use anyhow::{Context, Result};
use grid_core::{Answer, Trace};
use picture::Target;
use sheet::Sheet;
use std::io::{self, BufWriter, Write};
use std::path::Path;

const NOTHING_TO_DRAW: &str = "this problem has nothing to draw";

#[derive(clap::Args, Default)]
#[command(next_help_heading = "See the search")]
pub struct ViewArgs {
    /// List a shortest route after the answer, as ROW COL from 0
    #[arg(long)]
    path: bool,

    /// Draw the distance map after the answer
    #[arg(long)]
    show: bool,

    /// Draw only what is found up to distance N; without --picture, implies --show
    #[arg(long, value_name = "N")]
    until: Option<usize>,

    /// Save the distance map as FILE.svg or FILE.png
    #[arg(long, value_name = "FILE", value_parser = picture::parser())]
    picture: Option<Target>,
}

impl ViewArgs {
    pub fn is_wanted(&self) -> bool {
        self.path || self.wants_map() || self.picture.is_some()
    }

    fn wants_map(&self) -> bool {
        self.show || self.until.is_some() && self.picture.is_none()
    }
}

/// Prints the answer and the views. Whatever can fail comes first, so a failure prints nothing.
pub fn present(answer: Answer, args: &ViewArgs, input: Option<&Path>) -> Result<()> {
    let text = answer.to_string();
    let trace = answer.into_trace().context("cannot trace the search")?;
    if let Some(target) = &args.picture {
        let sheet = Sheet::of(trace.as_ref().context(NOTHING_TO_DRAW)?, args.until);
        target.save(&sheet, input)?;
    }

    let colour = if io::IsTerminal::is_terminal(&io::stdout()) {
        anstream::AutoStream::choice(&io::stdout())
    } else {
        anstream::ColorChoice::Never
    };
    let is_coloured = colour != anstream::ColorChoice::Never;
    let mut out = BufWriter::new(anstream::AutoStream::new(
        io::stdout().lock(),
        anstream::ColorChoice::Always,
    ));
    writeln!(out, "{text}")?;
    match &trace {
        None => report::note(NOTHING_TO_DRAW),
        Some(trace) => {
            if args.path {
                list_route(trace, &mut out)?;
            }
            if args.wants_map() {
                text::draw(&Sheet::of(trace, args.until), is_coloured, &mut out)?;
            }
        }
    }
    Ok(out.flush()?)
}

fn list_route(trace: &Trace, out: &mut impl Write) -> io::Result<()> {
    if !trace.has_goal() {
        report::note("this problem has no route to list; --show draws what it has");
    }
    for cell in trace.route().map(|state| state.cell()) {
        if trace.size().floors() > 1 {
            write!(out, "{} ", cell.floor())?;
        }
        writeln!(
            out,
            "{} {}{}",
            cell.row(),
            cell.col(),
            if trace.is_wall(cell) { " break" } else { "" }
        )?;
    }
    Ok(())
}
