//! What a verdict leaves in the learner's folder: the mark of a pass, a counterexample, and an entry
//! in the notebook.
//!
//! A folder that cannot be written costs a note, and never the verdict.

use crate::practice::notebook::{Event, Help, Notebook};
use crate::practice::{PracticeFile, hints_shown, kept};
use crate::report::Report;
use anyhow::Result;
use grid_judge::finding::Note;
use grid_judge::language::Language;
use grid_judge::problem::Problem;
use grid_judge::program::{Program, SourceFile};
use grid_judge::trial::Trial;
use std::path::Path;

pub fn record_pass(report: &mut Report, problem: &dyn Problem, program: &Program) {
    in_folder(report, problem, program, |folder, source| {
        PracticeFile::of(folder, &source.path).map_or(Ok(()), |file| file.record_pass(&source.text))
    });
}

/// For a failure on a legal input, by the problem's own answer and limits. The input becomes a case,
/// unless it is one already. The text loses its pass, unless a busy machine or a flag may be to blame.
pub fn record_failure(
    report: &mut Report,
    problem: &dyn Problem,
    program: &Program,
    failure: &Trial,
) {
    in_folder(report, problem, program, |folder, source| {
        let is_usual_build =
            source.flags.is_empty() && Language::of_file(&source.path) == Some(source.language);
        if let Some(file) = PracticeFile::of(folder, &source.path)
            && is_usual_build
            && !failure.exceeds_limits()
        {
            file.record_failure(&source.text)?;
        }
        if failure.name.is_empty() && !program.is_starter {
            kept::add_counterexample(folder, &failure.case.text())?;
        }
        Ok(())
    });
}

/// Writes the outcome of a report into the notebook, if it is about a file of the problem's folder.
pub fn record_in_notebook(
    report: &mut Report,
    problem: &dyn Problem,
    program: &Program,
    has_passed: bool,
) {
    let course = report.session.course;
    // A program that prints nothing has only just been begun.
    let is_begun = report.summary.failure.as_ref().is_some_and(|trial| !trial.is_silent())
        && !program.is_starter;
    let failure = report.summary.as_failure(problem).filter(|_| is_begun);
    in_folder(report, problem, program, |folder, source| {
        let seen = if hints_shown(folder) > 0 { Help::Hints } else { Help::Nothing };
        match failure {
            _ if PracticeFile::of(folder, &source.path).is_none() => Ok(()),
            Some(failure) => course.note(problem, Event::Failed(failure)),
            None if has_passed => course.note(
                problem,
                Event::Passed { help: Notebook::read(folder).help_so_far().max(seen) },
            ),
            None => Ok(()),
        }
    });
}

fn in_folder(
    report: &mut Report,
    problem: &dyn Problem,
    program: &Program,
    write: impl FnOnce(&Path, &SourceFile) -> Result<()>,
) {
    if let Ok(folder) = report.session.course.practice_folder(problem)
        && folder.is_dir()
        && let Some((source, _)) = &program.source
        && let Err(error) = write(&folder, source)
    {
        report.notes([Note::NotSaved { reason: format!("{error:#}") }]);
    }
}
