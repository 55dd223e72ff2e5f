//! The files beside a learner's own: statements, samples, and what git and an IDE look for.
//!
//! A file that is there already stays as it is.

use crate::course::Course;
use crate::practice::cannot_write;
use crate::text::statement::Statement;
use anyhow::{Context, Result};
use grid_judge::language::Language;
use grid_judge::messages::Locale;
use grid_judge::problem::Problem;
use grid_judge::tools::java_version;
use grid_util::{create, replace};
use std::fs;
use std::path::Path;

const MODULES: &str = ".idea/modules.xml";

pub fn scaffold(course: &Course, language: &Language) -> Result<()> {
    let root = &course.folder()?.root;
    add(root, ".gitignore", include_str!("../templates/gitignore"))?;
    for problem in course.problems() {
        add_statement_and_samples(&course.practice_folder(problem)?, problem)?;
    }
    if language.name == "java" {
        add_java_project(course, root)?;
    }
    Ok(())
}

/// For a problem that has been added. The list of modules gets a line, and is otherwise as it was.
pub fn scaffold_one(course: &Course, problem: &dyn Problem, language: &Language) -> Result<()> {
    add_statement_and_samples(&course.practice_folder(problem)?, problem)?;
    if language.name != "java" {
        return Ok(());
    }
    let (module, list) = (add_java_module(course, problem)?, course.folder()?.root.join(MODULES));
    if let Ok(text) = fs::read_to_string(&list)
        && !text.contains(module.trim())
    {
        let text = text.replacen("    </modules>", &format!("{module}    </modules>"), 1);
        replace(&list, text.as_bytes()).with_context(|| cannot_write(&list))?;
    }
    Ok(())
}

fn add_statement_and_samples(folder: &Path, problem: &dyn Problem) -> Result<()> {
    let name = if Locale::current() == Locale::Korean { "statement.ko.md" } else { "statement.md" };
    add(folder, name, &Statement::of(problem).as_markdown())?;
    for sample in problem.samples() {
        add(folder, &format!("{}.in", sample.name), &sample.input)?;
        add(folder, &format!("{}.out", sample.name), &format!("{}\n", sample.expected.trim_end()))?;
    }
    Ok(())
}

/// Each problem is a module of its own, so that its `Main` meets no other. IntelliJ reads the
/// `.iml` files, and both Eclipse and VS Code read `.project` and `.classpath`.
fn add_java_project(course: &Course, root: &Path) -> Result<()> {
    let mut modules = String::new();
    for problem in course.problems() {
        modules += &add_java_module(course, problem)?;
    }
    add(root, MODULES, &include_str!("../templates/modules.xml").replace("@MODULES@\n", &modules))?;
    // IntelliJ looks for an installed JDK by such a name, and offers to download it if there is none.
    let jdk = match java_version().unwrap_or(21) {
        8 => "1.8".to_owned(),
        version => version.to_string(),
    };
    let misc = include_str!("../templates/misc.xml").replace("@JDK@", &jdk);
    add(root, ".idea/misc.xml", &misc.replace("@LEVEL@", &format!("JDK_{}", jdk.replace('.', "_"))))
}

/// Returns its line in IntelliJ's list of modules.
fn add_java_module(course: &Course, problem: &dyn Problem) -> Result<String> {
    let (name, folder) = (&problem.manifest().name, course.practice_folder(problem)?);
    add(&folder, &format!("{name}.iml"), include_str!("../templates/module.iml"))?;
    add(&folder, ".project", &include_str!("../templates/project.xml").replace("@NAME@", name))?;
    add(&folder, ".classpath", include_str!("../templates/classpath.xml"))?;
    let file = format!("$PROJECT_DIR$/{name}/{name}.iml");
    Ok(format!("      <module fileurl=\"file://{file}\" filepath=\"{file}\" />\n"))
}

fn add(folder: &Path, name: &str, text: &str) -> Result<()> {
    let file = folder.join(name);
    create(&file, text.as_bytes()).map(drop).with_context(|| cannot_write(&file))
}
