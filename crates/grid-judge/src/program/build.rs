//! Calling the compiler, or the interpreter's check of the syntax.

use super::source::SourceFile;
use super::system_flags::{deep_stack, supply_headers};
use crate::finding::Note;
use crate::language::Runtime;
use crate::run::run_compiler;
use anyhow::{Context, Result};
use grid_problem::function::JAVA_CALLER;
use grid_util::files_in;
use std::env::consts::{EXE_EXTENSION, OS};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};

pub const BATCH_CLASS: &str = "gridbatch.Batch";

pub struct Build<'a> {
    pub source: &'a SourceFile,
    pub folder: &'a Path,
    pub given: PathBuf,
    pub has_sanitizer: bool,
}

impl Build<'_> {
    pub fn filled(&self, word: &str) -> OsString {
        match word {
            "SOURCE" => self.given.clone(),
            "FOLDER" => self.folder.to_owned(),
            "PROGRAM" => self.folder.join("program").with_extension(EXE_EXTENSION),
            "PROGRAM.jar" => self.folder.join("program.jar"),
            _ => word.into(),
        }
        .into()
    }

    /// Writes one of our own files into a subfolder, where no file of the user's can have its name.
    pub fn support(&self, name: &str, text: &str) -> Result<String> {
        let path = self.folder.join("support").join(name);
        fs::create_dir_all(self.folder.join("support"))?;
        fs::write(&path, text)?;
        Ok(path.display().to_string())
    }

    fn flags(&self) -> Result<Vec<String>> {
        let (source, language) = (self.source, self.source.language);
        let mut flags = Vec::from_iter(deep_stack(language, OS).map(str::to_owned));
        if language.name == "c++" {
            flags.extend(supply_headers(&self.folder.join("include"))?);
            flags.extend(self.has_sanitizer.then(|| "-fsanitize=address".to_owned()));
        }
        if self.is_mingw() {
            flags.extend(self.mingw_flags()?);
        }
        if let Some(folder) = source.folder()
            && language.is_c_family()
        {
            flags.extend(["-iquote".to_owned(), folder.display().to_string()]);
        }
        if language.name == "java" {
            flags.push(self.support("Batch.java", include_str!("../../support/batch/Batch.java"))?);
            if let Some((name, text)) =
                source.function.as_ref().and_then(|function| function.java_stand_in())
            {
                self.support(name, text)?;
                flags.extend([
                    "-sourcepath".to_owned(),
                    self.folder.join("support").display().to_string(),
                ]);
            }
        }
        if !matches!(language.runtime, Runtime::Script(_)) {
            flags.extend_from_slice(&source.flags);
        }
        Ok(flags)
    }

    /// Returns what the tool printed on stdout and stderr, or its last complaint about the source.
    pub fn compile(&self) -> Result<(String, String)> {
        let (language, flags, mut complaint) = (self.source.language, self.flags()?, None);
        let newest = language.builds[0].replace("gnu++17", "gnu++2b");
        let lines = if self.source.is_cpp_for_leetcode() {
            &[&newest, language.builds[0]]
        } else {
            language.builds
        };
        for line in lines {
            let mut words = shlex::split(line).expect("our own build commands close their quotes");
            // rustc refuses two editions, where other compilers let the later flag win.
            if flags.iter().any(|flag| flag.starts_with("--edition")) && words[0] == "--edition" {
                words.drain(..2);
            }
            // Go takes flags only before the source, and linkers want libraries after it.
            let (before, after) = words.split_at(if words[0] == "build" { 1 } else { words.len() });
            let mut command = language.command();
            // clang writes the files of its counts into the folder where it runs.
            if flags.iter().any(|flag| flag == "--coverage") {
                command.current_dir(self.folder);
            }
            command.args(before.iter().map(|word| self.filled(word))).args(&flags);
            command.args(after.iter().map(|word| self.filled(word)));
            if self.is_mingw() {
                command = self.in_its_folder(&command)?;
            }
            // A compiler that is stopped leaves its temporary files behind.
            command.envs(["TMPDIR", "TMP", "TEMP"].map(|variable| (variable, self.folder)));
            match run_compiler(&mut command, &self.source.cancel) {
                Ok(printed) => return Ok(printed),
                Err(error) if error.is::<io::Error>() => {
                    return Err(language
                        .blame_tool(&command, language.tool.0, &error.root_cause().to_string())
                        .into());
                }
                // An old compiler refuses the later standard, and never reads the source.
                Err(error) if complaint.is_some() && !self.is_about_source(&error) => {}
                Err(error) => complaint = Some(error),
            }
        }
        Err(complaint.expect("each language has a build command"))
    }

    fn is_about_source(&self, complaint: &anyhow::Error) -> bool {
        complaint.to_string().contains(&self.given_name())
    }

    /// The source as the compiler names it.
    pub fn given_name(&self) -> String {
        let name = if self.is_mingw() {
            self.given.file_name().unwrap_or_default()
        } else {
            self.given.as_os_str()
        };
        name.display().to_string()
    }

    /// A complaint that names no line may be about the tool. It is, if the starter fails too.
    pub fn broken_tool(&self, complaint: &anyhow::Error) -> Option<Note> {
        let language = self.source.language;
        if self.is_about_source(complaint) {
            return None;
        }
        let (source, folder) = (
            SourceFile::of_text(language, language.starter.to_owned()),
            tempfile::TempDir::new().ok()?,
        );
        let given = folder.path().join(language.file_name());
        fs::write(&given, language.starter).ok()?;
        let error = Build { source: &source, folder: folder.path(), given, has_sanitizer: false }
            .compile()
            .err()?
            .to_string();
        Some(language.blame_tool(
            &language.command(),
            language.tool.0,
            error.split_once('\n').map_or("", |(_, printed)| printed),
        ))
    }

    /// Changes the build if the complaint is about how we asked, and not about the program.
    pub fn adapt_to(&mut self, complaint: &anyhow::Error) -> Option<()> {
        if self.has_sanitizer && !self.is_about_source(complaint) {
            self.has_sanitizer = false;
            return Some(());
        }
        // Java wants a public class in a file of its name, and says which.
        let complaint = complaint.to_string();
        let name = complaint.split_once("should be declared in a file named ")?.1.lines().next()?;
        let renamed = self.folder.join(Path::new(name).file_name()?);
        fs::rename(&self.given, &renamed).ok()?;
        self.given = renamed;
        Some(())
    }

    /// The class with a method `main`; of several, the one that the file is named after.
    pub fn main_class(&self) -> Result<Option<String>> {
        // How a class file spells the name in its table of constants.
        const MAIN: &[u8] = b"\x01\x00\x04main";
        if self.source.language.name != "java" {
            return Ok(None);
        } else if self.source.function.is_some() {
            return Ok(Some(JAVA_CALLER.to_owned()));
        }
        let files = files_in(self.folder, usize::MAX)?;
        let has_main = |path: &PathBuf| {
            fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|window| window == MAIN))
        };
        let classes = files.iter().filter(|(_, path)| has_main(path));
        let classes = classes.filter_map(|(name, path)| {
            Some((name.strip_suffix(".class")?.replace('/', "."), path))
        });
        let best = classes.filter(|(name, _)| name != BATCH_CLASS).min_by_key(|(name, path)| {
            (path.file_stem() != self.given.file_stem(), name.contains('$'))
        });
        best.map(|(name, _)| Some(name)).with_context(|| tr!("no-main-class"))
    }
}
