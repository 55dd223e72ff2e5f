//! What GCC needs on Windows.
//!
//! Its parts disagree about the encoding of a path, and both the temporary folder and the course may
//! have Hangul in theirs. So it works on copies in the folder of the build, under relative names.

use super::build::Build;
use anyhow::Result;
use grid_util::headers_in;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

impl Build<'_> {
    pub fn is_mingw(&self) -> bool {
        cfg!(windows) && self.source.language.is_c_family()
    }

    pub fn mingw_flags(&self) -> Result<Vec<String>> {
        for header in self.source.folder().map(headers_in).unwrap_or_default() {
            fs::copy(&header, self.folder.join(header.file_name().unwrap_or_default()))?;
        }
        let guard = self.support("mingw.h", include_str!("../../support/mingw.h"))?;
        // Another `libstdc++-6.dll` may come first on PATH. Windows makes any temporary folder's path absolute.
        Ok(["-static", "-save-temps", "-I.", "-include", &guard].map(str::to_owned).into())
    }

    /// The same command, to be run in the folder of the build.
    pub fn in_its_folder(&self, command: &Command) -> Result<Command> {
        let mut moved = Command::new(command.get_program());
        moved
            .args(command.get_args().map(|arg| relative(Path::new(arg), self.folder)))
            .current_dir(self.folder);
        // Its parts need the libraries that lie beside it.
        let known = env::var_os("PATH").unwrap_or_default();
        let own = Path::new(command.get_program()).parent().map(Path::to_owned);
        moved.env("PATH", env::join_paths(own.into_iter().chain(env::split_paths(&known)))?);
        Ok(moved)
    }
}

/// An argument as it reads from `folder`. Our other temporary folders lie beside that one.
fn relative(arg: &Path, folder: &Path) -> OsString {
    if let Ok(inside) = arg.strip_prefix(folder) {
        inside.into()
    } else if let Some(beside) = folder.parent().and_then(|temp| arg.strip_prefix(temp).ok()) {
        Path::new("..").join(beside).into()
    } else if arg.exists() {
        std::path::absolute(arg).unwrap_or(arg.to_owned()).into()
    } else {
        arg.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_argument_holds_the_name_of_the_user() {
        let folder = Path::new("/철수/build");
        let moved = ["/철수/build/Main.cpp", "/철수/probe/recorder.h", "-O2"]
            .map(|arg| relative(Path::new(arg), folder));
        assert_eq!(
            moved.each_ref().map(Path::new),
            ["Main.cpp", "../probe/recorder.h", "-O2"].map(Path::new)
        );
    }
}
