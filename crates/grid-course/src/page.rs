//! The live page: the verdict, the replay of the learner's search, the statement and the lesson.
//!
//! It needs no server. It is a folder of files, and the page loads `data.js` again and again.

use crate::course::Course;
use crate::practice::cannot_write;
use crate::report::Summary;
use crate::text::statement::Statement;
use crate::text::{markdown, translation};
use anyhow::{Context, Result};
use grid_judge::messages::Locale;
use grid_judge::problem::Problem;
use grid_util::{as_typed, replace};
use serde_json::{Value, json};
use std::fs;
use std::path::PathBuf;
use std::time::{Duration, Instant, UNIX_EPOCH};

/// In the course's folder. All that it holds is ours.
pub const FOLDER: &str = ".page";
const INDEX: &str = "index.html";
/// Of an input or an output. The page loads all its data twice a second.
const MAX_BYTES: usize = 3000;
/// How often a loop tells the page that it is still running.
const BEAT: Duration = Duration::from_secs(1);

/// The `PageData` of `grid-cli`'s page that names a problem, in the learner's language.
pub fn about(problem: &dyn Problem) -> Value {
    json!({
        "locale": Locale::current().code(),
        "name": problem.manifest().name,
        "title": translation::title(problem),
        "statement": Statement::of(problem).body(str::to_owned).trim_start(),
    })
}

/// The same with a verdict, and the replay if there is one.
pub fn report(problem: &dyn Problem, summary: &Summary, max_bytes: usize) -> Value {
    let mut data = about(problem);
    data["report"] = json!(summary.sections(max_bytes));
    if let Some(playback) = &summary.playback {
        let line = summary.hints.first().and_then(|hint| Some(hint.lines.first()?.line));
        data["playback"] = json!(playback);
        data["playback"]["crash_line"] = json!(line);
    }
    data
}

pub struct Page<'a> {
    course: &'a Course,
    folder: PathBuf,
    last_beat: Option<Instant>,
}

impl<'a> Page<'a> {
    pub fn of(course: &'a Course) -> Result<Self> {
        let page = Self { course, folder: course.folder()?.root.join(FOLDER), last_beat: None };
        page.write(INDEX, &grid_cli::live_page(Locale::current().code()))?;
        Ok(page)
    }

    /// The page, if it has been opened before.
    pub fn if_written(course: &'a Course) -> Option<Self> {
        if course.folder().ok()?.root.join(FOLDER).is_dir() { Self::of(course).ok() } else { None }
    }

    /// A loop that is killed cannot say so. The page notices that the beat has stopped.
    pub fn beat(&mut self) {
        if self.last_beat.is_none_or(|last| last.elapsed() >= BEAT) {
            self.last_beat = Some(Instant::now());
            let now = UNIX_EPOCH.elapsed().unwrap_or_default().as_millis();
            let _ = self.write("beat.js", &format!("beat({now});\n"));
        }
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let file = self.folder.join(name);
        let written = fs::create_dir_all(file.parent().unwrap_or(&file))
            // Windows refuses to replace a file that a browser has open. The page skips data that is half written.
            .and_then(|()| replace(&file, text.as_bytes()).or_else(|_| fs::write(&file, text)));
        written.with_context(|| cannot_write(&file))
    }

    /// Asks for a browser, and returns what to tell the learner in case none comes.
    pub fn open(&self) -> String {
        let file = self.folder.join(INDEX);
        tr!("page-is-open", is_open = opener::open_browser(&file).is_ok(), file = as_typed(&file))
    }

    pub fn show(
        &self,
        problem: &dyn Problem,
        summary: Option<&Summary>,
        is_busy: bool,
    ) -> Result<()> {
        let mut data =
            summary.map_or_else(|| about(problem), |summary| report(problem, summary, MAX_BYTES));
        if let Some(report) = data.get_mut("report").and_then(Value::as_array_mut)
            && !is_busy
            && summary.is_some_and(|summary| summary.playback.is_none())
        {
            report.push(json!({ "kind": "", "text": tr!("page-no-replay") }));
        }
        if let Some(name) = &problem.manifest().chapter {
            let chapter = translation::chapter(name).unwrap_or_default();
            data["lesson"] = json!(markdown::as_html(&chapter, self.course.language_for(problem)?));
            let picture = format!("pictures/{name}.svg");
            self.write(&picture, &translation::chapter_file(&picture).unwrap_or_default())?;
        }
        data["is_busy"] = json!(is_busy);
        self.write("data.js", &format!("receive({data});\n"))
    }
}
