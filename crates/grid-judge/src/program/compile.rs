//! From a source file to a command that runs it.

use crate::cargo::{output_of, tool};
use crate::language::{JVM_OPTIONS, Language, Runtime, limited};
use crate::run::{Launch, Megabytes, interrupt};
use anyhow::{Context, Result, anyhow, bail};
use grid_files::{files_in, text_of};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{fs, io};
use tempfile::TempDir;

struct Build<'a> {
    language: &'a Language,
    flags: &'a [String],
    folder: &'a Path,
    source: PathBuf,
}

/// The launch lasts as long as the folder.
pub fn build(
    language: &Language,
    source: &Path,
    flags: &[String],
    memory: Megabytes,
) -> Result<(Launch, TempDir)> {
    interrupt::catch()?;
    let (folder, bytes) = (TempDir::with_prefix("xtask-build-")?, fs::read(source)?);
    let mut build = Build { language, flags, folder: folder.path(), source: source.to_owned() };
    // These read files beside their source. The others are choosy about its name and surroundings.
    let stays = ["c", "c++", "rust", "python", "pypy"].contains(&language.name)
        && !bytes.iter().take(4).any(|&byte| byte == 0);
    if !stays {
        let suffix = source
            .extension()
            .filter(|suffix| language.suffixes.iter().any(|known| suffix == known));
        build.source = folder
            .path()
            .join("Main")
            .with_extension(suffix.unwrap_or(language.suffixes[0].as_ref()));
        fs::write(&build.source, text_of(&bytes))?;
    }
    let printed = build
        .compile()
        .or_else(|error| build.rename_for(&error).ok_or(error).and_then(|()| build.compile()));
    let printed = printed.map_err(|error| {
        anyhow!(
            format!("{error:#}")
                .replace(&*build.source.to_string_lossy(), &source.to_string_lossy())
        )
    })?;

    let launch = match language.runtime {
        Runtime::Native => Launch::new(build.filled("PROGRAM")),
        Runtime::Script(options) => {
            let named = Some(printed.trim_end()).filter(|path| Path::new(path).is_file());
            let interpreter = named
                .map_or_else(|| Launch::of(&tool(language.tool.0, language.tool.1)), Launch::new);
            interpreter.with(limited(options, memory)).with(flags).with([&build.source])
        }
        Runtime::Jvm(words) => {
            let class = if words.contains(&"CLASS") { build.main_class()? } else { String::new() };
            let words = words.iter().map(|&word| {
                if word == "CLASS" { class.clone().into() } else { build.filled(word) }
            });
            Launch::of(&tool("JAVA", "java")).with(limited(&JVM_OPTIONS, memory)).with(words)
        }
    };
    Ok((launch, folder))
}

impl Build<'_> {
    fn filled(&self, word: &str) -> OsString {
        match word {
            "SOURCE" => self.source.clone(),
            "FOLDER" => self.folder.to_owned(),
            "PROGRAM" => {
                self.folder.join("program").with_extension(std::env::consts::EXE_EXTENSION)
            }
            "PROGRAM.jar" => self.folder.join("program.jar"),
            _ => word.into(),
        }
        .into()
    }

    /// Returns what the tool printed, or its last complaint.
    fn compile(&self) -> Result<String> {
        let ((variable, usual), mut outcome) = (self.language.tool, Ok(String::new()));
        for words in self.language.builds {
            let mut command = tool(variable, usual);
            let flags =
                if matches!(self.language.runtime, Runtime::Script(_)) { &[] } else { self.flags };
            // Go takes flags only before the source, and linkers want libraries after it.
            let (before, after) = words.split_at(if words[0] == "build" { 1 } else { words.len() });
            command
                .args(before.iter().map(|word| self.filled(word)))
                .args(flags)
                .args(after.iter().map(|word| self.filled(word)));
            outcome = output_of(&mut command);
            interrupt::check()?;
            match &outcome {
                Ok(_) => break,
                Err(error) if error.is::<io::Error>() => bail!(
                    "{} needs `{}`: install it, or name another in {variable} ({})",
                    self.language.name,
                    command.get_program().display(),
                    error.root_cause()
                ),
                Err(_) => {}
            }
        }
        outcome
    }

    /// Java wants a public class in a file of its name, and says which.
    fn rename_for(&mut self, complaint: &anyhow::Error) -> Option<()> {
        let complaint = complaint.to_string();
        let name = complaint.split_once("should be declared in a file named ")?.1.lines().next()?;
        let renamed = self.folder.join(Path::new(name).file_name()?);
        fs::rename(&self.source, &renamed).ok()?;
        self.source = renamed;
        Some(())
    }

    /// The class with a method `main`; of several, the one that the file is named after.
    fn main_class(&self) -> Result<String> {
        // How a class file spells the name in its table of constants.
        const MAIN: &[u8] = b"\x01\x00\x04main";
        let files = files_in(self.folder, usize::MAX)?;
        let has_main = |path: &PathBuf| {
            fs::read(path).is_ok_and(|bytes| bytes.windows(MAIN.len()).any(|window| window == MAIN))
        };
        let classes = files
            .iter()
            .filter(|(_, path)| has_main(path))
            .filter_map(|(name, path)| Some((name.strip_suffix(".class")?, path)));
        let best = classes.min_by_key(|&(name, path)| {
            (path.file_stem() != self.source.file_stem(), name.contains('$'))
        });
        Ok(best.context("no class has a method `main`")?.0.replace('/', "."))
    }
}
