//! Statements, lessons and chapters in the learner's language. What has no translation is shown in English.

use crate::problems::linked::{Files, text_in};
use grid_judge::messages::Locale;
use grid_judge::problem::Problem;

pub static CHAPTERS: Files = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

/// A problem's `lesson.ko.md`: a title, the statement as its first section, and then the lesson.
pub struct Translation {
    pub title: String,
    pub task: String,
    pub lesson: String,
}

impl Translation {
    pub fn of(problem: &dyn Problem) -> Option<Self> {
        let text = problem.file(&format!("lesson.{}.md", Locale::current().code()))?;
        let (title, rest) = text.split_once("\n# ")?.1.split_once("\n## ")?;
        let (task, lesson) = rest.split_once('\n')?.1.split_once("\n## ")?;
        Some(Self {
            title: title.trim().to_owned(),
            task: task.trim().to_owned(),
            lesson: format!("## {lesson}"),
        })
    }
}

pub fn title(problem: &dyn Problem) -> String {
    Translation::of(problem)
        .map_or(problem.manifest().title.clone(), |translation| translation.title)
}

/// A file of the chapters, such as `groups.md` or `pictures/groups.svg`.
pub fn chapter_file(name: &str) -> Option<String> {
    let translated = text_in(CHAPTERS, &format!("{}/{name}", Locale::current().code()));
    translated.or_else(|| text_in(CHAPTERS, name))
}

pub fn chapter(name: &str) -> Option<String> {
    chapter_file(&format!("{name}.md"))
}

/// What a list calls a chapter. In English, that is its own name.
pub fn chapter_name(name: &str) -> String {
    tr!("chapter-name", name = name)
}

/// The chapter with this name, in either language.
pub fn chapter_named(name: &str) -> Option<String> {
    let mut names = CHAPTERS.iter().filter_map(|(file, _)| file.strip_suffix(".md"));
    chapter(names.find(|&known| {
        known == name || chapter_name(known).replace(' ', "") == name.replace(' ', "")
    })?)
}
