//! The loop, driven through a real pseudo-terminal.

use crate::{PROGRAM, course, plain_file, trial};
use libtest_mimic::Trial;
use rexpect::session::{PtySession, spawn_command};
use std::fs;
use std::path::Path;
use std::process::Command;
use tempfile::TempDir;

pub fn trials() -> Vec<Trial> {
    vec![
        trial(
            "python",
            "the loop leads from a starter to the next problem",
            from_a_starter_to_a_pass,
        ),
        trial(
            "python",
            "a save starts a run anew, and Ctrl-C leaves nothing behind",
            runs_are_stopped,
        ),
    ]
}

/// The shell prints the terminal's settings before and after the loop.
fn start(folder: &Path) -> PtySession {
    course(folder, &["init", ".", "--language", "python"], 0);
    let mut shell = Command::new("sh");
    let script = r#"before=$(stty -g); "$0"; [ "$before" = "$(stty -g)" ] && echo "as it was""#;
    shell.args(["-c", script, PROGRAM]).current_dir(folder);
    let mut terminal = spawn_command(shell, Some(600_000)).unwrap();
    terminal.exp_string("Your file is grid-distance/main.py").unwrap();
    terminal.exp_string("[q] quit").unwrap();
    terminal
}

fn press(terminal: &mut PtySession, key: &str, wanted: &str) {
    terminal.send(key).unwrap();
    terminal.flush().unwrap();
    terminal.exp_string(wanted).unwrap();
    terminal.exp_string("[q] quit").unwrap();
}

/// Saves as many editors do, by renaming another file over it.
fn save(folder: &Path, text: &str) {
    fs::write(folder.join("grid-distance/draft"), text).unwrap();
    fs::rename(folder.join("grid-distance/draft"), folder.join("grid-distance/main.py")).unwrap();
}

fn from_a_starter_to_a_pass() {
    let folder = TempDir::new().unwrap();
    let mut terminal = start(folder.path());
    press(&mut terminal, "l", "Now try it yourself");
    press(&mut terminal, "h", "hint 1 of 3");
    terminal.send("s").and_then(|_| terminal.flush()).unwrap();
    terminal.exp_string("Show its solution anyway?").unwrap();
    press(&mut terminal, "n\n", "gives away less");

    save(folder.path(), "print(0)\n");
    press(&mut terminal, "", "Not yet.");
    press(&mut terminal, "f", "shrunk:");
    press(&mut terminal, "p", "Open that file in a web browser");
    assert!(folder.path().join("grid-distance/search.html").exists());

    save(folder.path(), &fs::read_to_string(plain_file("grid-distance", "python")).unwrap());
    press(&mut terminal, "", "You have passed!");
    press(&mut terminal, "s", "queue.popleft()");
    press(&mut terminal, "a", "boj-2206");
    press(&mut terminal, "n", "Your file is boj-2178/main.py");
    terminal.send("q").and_then(|_| terminal.flush()).unwrap();
    terminal.exp_string("as it was").unwrap();
}

fn runs_are_stopped() {
    let folder = TempDir::new().unwrap();
    let mut terminal = start(folder.path());
    let start_sleeper = |name: &str| {
        let record = folder.path().join(name);
        let note = format!("with open({record:?}, 'w') as file: print(os.getpid(), file=file)");
        save(folder.path(), &format!("import os, time\n{note}\ntime.sleep(600)\n"));
        loop {
            match fs::read_to_string(&record) {
                Ok(pid) if pid.ends_with('\n') => return pid.trim().to_owned(),
                _ => std::thread::sleep(std::time::Duration::from_millis(20)),
            }
        }
    };
    let is_alive = |pid: &str| {
        Command::new("sh").args(["-c", "kill -0 $0", pid]).output().unwrap().status.success()
    };
    let (first, second) = (start_sleeper("first"), start_sleeper("second"));
    assert!(!is_alive(&first));
    terminal.send_control('c').unwrap();
    terminal.exp_string("as it was").unwrap();
    assert!(!is_alive(&second));
}
