//! The loop, driven through a real pseudo-terminal of 80 by 24.

use crate::{PROGRAM, Trial, assert_has, changed, course, in_ci, plain};
use rexpect::session::{PtySession, spawn_command};
use std::fs;
use std::io::{ErrorKind, Write};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;
use tempfile::TempDir;

const PROBLEM: &str = "grid-distance";
/// A bare escape would join the key after it, so this is the long form that terminals also send.
const ESCAPE: &str = "\x1b[27u";
const END: &str = "\x1b[F";
const CTRL_D: &str = "\x04";

pub fn trials() -> Vec<Trial> {
    vec![
        in_ci(
            "the loop",
            "python",
            "the loop leads from a starter to the next problem",
            from_a_starter_to_a_pass,
        ),
        in_ci(
            "the loop",
            "python",
            "the loop runs and keeps an input of the learner's",
            an_input_of_ones_own,
        ),
        in_ci(
            "the loop",
            "python",
            "the loop follows a folder that is replaced, and a new language",
            it_goes_on_watching,
        ),
        in_ci(
            "the loop",
            "python",
            "a save or Esc stops a run, and Ctrl-C leaves nothing behind",
            runs_are_stopped,
        ),
        in_ci("the loop", "python", "a verdict goes when its text does", no_stale_verdict),
        in_ci("the loop", "python", "the loop takes a long paste", a_long_paste),
        in_ci("the loop", "c++", "a new save stops the compiler", compilers_are_stopped),
    ]
}

struct Loop {
    folder: TempDir,
    terminal: PtySession,
}

impl Loop {
    /// The shell compares the terminal's settings before and after the loop.
    fn start() -> Self {
        let (folder, mut shell) = (TempDir::new().unwrap(), Command::new("sh"));
        course(folder.path(), &["init", ".", "--language", "python", "--locale", "en"], 0);
        let script = r#"stty cols 80 rows 24; before=$(stty -g); "$0"; [ "$before" = "$(stty -g)" ] && echo "as it was""#;
        shell
            .args(["-c", script, PROGRAM])
            .current_dir(&folder)
            .env("BROWSER", "true")
            .env("NO_COLOR", "1");
        let mut started = Self { terminal: spawn_command(shell, Some(120_000)).unwrap(), folder };
        started.shows("Your file is grid-distance/main.py");
        started
    }

    #[track_caller]
    fn shows(&mut self, wanted: &str) {
        self.terminal.exp_string(wanted).unwrap();
    }

    #[track_caller]
    fn press(&mut self, keys: &str, wanted: &str) {
        self.terminal.send(keys).and_then(|_| self.terminal.flush()).unwrap();
        self.shows(wanted);
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Saves as many editors do, by renaming another file over it.
    fn save(&self, text: &str) {
        fs::write(self.path("draft"), text).unwrap();
        fs::rename(self.path("draft"), self.path(PROBLEM).join("main.py")).unwrap();
    }

    /// Returns the file's text, once it is there and holds `wanted`.
    fn wait_for(&mut self, name: &str, wanted: &str) -> String {
        self.wait_until(name, |text| text.contains(wanted))
    }

    #[track_caller]
    fn wait_until(&mut self, name: &str, is_wanted: impl Fn(&str) -> bool) -> String {
        for _ in 0..15_000 {
            // A terminal that nobody reads fills up, and stops the loop.
            while self.terminal.try_read().is_some() {}
            match fs::read_to_string(self.path(name)) {
                Ok(text) if is_wanted(&text) => return text,
                _ => std::thread::sleep(Duration::from_millis(20)),
            }
        }
        panic!("{name} never holds what is wanted");
    }

    fn wait_for_the_end_of(&mut self, pid: &str) {
        while is_alive(pid) {
            while self.terminal.try_read().is_some() {}
        }
    }
}

fn is_alive(pid: &str) -> bool {
    Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap().status.success()
}

fn from_a_starter_to_a_pass() {
    let mut tui = Loop::start();
    tui.press("l", "Space shows more");
    tui.press(END, "If you get stuck");
    // A Korean input method sends these for `h`, and for `s` and `y` together.
    tui.press("ㅗ", "hint 1 of 3");
    tui.press("s", "Show its solution anyway?");
    tui.press("n", "Press l to read");
    tui.press("뇨", "How to think of it.");

    tui.save(&changed(PROBLEM, "python", "(0, -1), (0, 1))", "(0, 1))"));
    tui.shows("WA (wrong answer)");
    tui.shows("hint: main.py:28 never makes the move 1 left");
    tui.press("p", ".page/index.html");
    assert_has(&tui.wait_for(".page/data.js", "never makes"), r#""fault":{"frame":"#);

    tui.save("def (:\n");
    tui.shows("SyntaxError");
    assert!(!tui.wait_for(".page/data.js", "SyntaxError").contains(r#""playback":"#));

    tui.save(&plain(PROBLEM, "python"));
    tui.shows("You have passed!");
    assert_has(&tui.wait_for(".page/data.js", r#""fault":null"#), "AC (accepted)");
    tui.press("n", "Your file is boj-2178/main.py");
    tui.press("a", "Search:");
    tui.press("2206\r", "Your file is boj-2206/main.py");
    tui.press("ㅂ", "as it was");
}

fn an_input_of_ones_own() {
    let mut tui = Loop::start();
    tui.save(&changed(
        PROBLEM,
        "python",
        "    print(",
        "    print(rows, file=__import__('sys').stderr)\n    print(",
    ));
    tui.shows("You have passed!");
    tui.press("r", "Type or paste");
    tui.press(&format!("1 3\r1 1 1{CTRL_D}"), "Your program wrote to stderr:");
    tui.shows("Press k to keep");
    tui.press("k", "my-cases/1.in");
    tui.press("j", "You have passed!");
    tui.press("m", "my-cases/1.in");
}

fn it_goes_on_watching() {
    let mut tui = Loop::start();
    fs::rename(tui.path(PROBLEM), tui.path("stashed")).unwrap();
    fs::create_dir(tui.path(PROBLEM)).unwrap();
    tui.save("print(1 / 0)\n");
    tui.shows("RE (runtime error)");
    course(tui.folder.path(), &["language", "rust", PROBLEM], 0);
    tui.shows("Your file is grid-distance/main.rs");
}

fn runs_are_stopped() {
    let mut tui = Loop::start();
    let start_sleeper = |tui: &mut Loop, name: &str| {
        let note =
            format!("with open({:?}, 'w') as file: print(os.getpid(), file=file)", tui.path(name));
        tui.save(&format!("import os, time\n{note}\ntime.sleep(600)\n"));
        tui.wait_for(name, "\n").trim().to_owned()
    };
    let [first, second] = ["first", "second"].map(|name| start_sleeper(&mut tui, name));
    assert!(!is_alive(&first));
    tui.press("ph", "hint 1 of 3");
    tui.press(ESCAPE, "[q] quit");
    tui.press(ESCAPE, "Press l to read");
    tui.wait_for_the_end_of(&second);
    assert!(!tui.wait_for(".page/data.js", "").contains("TLE"), "the time limit ended it, not Esc");
    let third = start_sleeper(&mut tui, "third");
    tui.press("\x03", "as it was");
    assert!(!is_alive(&third));
}

fn no_stale_verdict() {
    let mut tui = Loop::start();
    tui.save(&plain(PROBLEM, "python"));
    tui.shows("You have passed!");
    tui.press("p", ".page/index.html");
    tui.wait_for(".page/data.js", "AC (accepted)");
    tui.wait_for(".page/beat.js", "beat(");
    tui.save("import time\ntime.sleep(600)\n");
    tui.wait_until(".page/data.js", |data| !data.contains(r#""report":"#));
    tui.press(ESCAPE, "Press l to read");
}

fn a_long_paste() {
    let mut tui = Loop::start();
    tui.save(&plain(PROBLEM, "python"));
    tui.shows("You have passed!");
    tui.press("r", "Type or paste");
    let rows = format!("{}\r", ["1"; 30].join(" ")).repeat(30);
    tui.press(&format!("30 30\r{rows}{CTRL_D}"), "on this one input");
}

/// The program includes a pipe that nobody writes to, so its compiler would wait for ever.
fn compilers_are_stopped() {
    let mut tui = Loop::start();
    course(tui.folder.path(), &["language", "c++", PROBLEM], 0);
    tui.shows("Your file is grid-distance/main.cpp");
    let (file, pipe) = (tui.path(PROBLEM).join("main.cpp"), tui.path("pipe"));
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    fs::write(&file, format!("#include {pipe:?}\n")).unwrap();
    // This returns once the compiler has opened the other end.
    let mut writer = fs::File::options().write(true).open(&pipe).unwrap();
    fs::write(&file, plain(PROBLEM, "c++")).unwrap();
    tui.shows("You have passed!");
    assert_eq!(writer.write(b" ").unwrap_err().kind(), ErrorKind::BrokenPipe);
}
