//! Statements, lessons and chapters in the learner's language. What has no translation is shown in English.

use crate::catalog::Catalog;
use grid_judge::problem::Problem;
use grid_words::{Locale, translated_lines};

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

/// A translated chapter has only the prose, and a mark where each region of the English one goes.
/// So the code, the numbers and the pictures have one source.
pub fn chapter(catalog: &dyn Catalog, name: &str) -> Option<String> {
    let english = catalog.chapter(name)?;
    let Some(prose) = catalog.chapter(&format!("{}/{name}", Locale::current().code())) else {
        return Some(english);
    };
    let mut regions = english
        .split("<!-- end -->")
        .filter_map(|part| part.split_once("<!-- ")?.1.split_once(" -->\n"));
    let lines = prose.lines().skip(1).map(|line| {
        let Some(mark) = line.strip_prefix("<!-- ").and_then(|rest| rest.strip_suffix(" -->"))
        else {
            return Some(line.to_owned());
        };
        let (name, body) = regions.next()?;
        let body = match (name.split(':').next()?, mark.split_once(": ")) {
            ("input" | "change", _) => body.to_owned(),
            ("code", _) => body
                .split_once('\n')
                .map(|(label, code)| format!("{}\n{code}", translated_lines(label)))?,
            ("picture", Some((_, description))) => {
                format!("![{description}]({}", body.split_once("](")?.1)
            }
            _ => translated_lines(body),
        };
        Some(format!("<!-- {name} -->\n{body}<!-- end -->"))
    });
    Some(lines.collect::<Option<Vec<_>>>().map_or(english.clone(), |lines| lines.join("\n")))
}
