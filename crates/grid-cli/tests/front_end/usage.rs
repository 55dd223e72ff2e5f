//! Arguments, exit codes, pipes and terminals.

use crate::{SAMPLE, specimen};
use rstest::rstest;
use std::io::Write;
use std::process::{Command, Stdio};

#[test]
fn reads_a_file_or_a_dash() {
    let mut file = tempfile::NamedTempFile::with_prefix("미로 (1)").unwrap();
    file.write_all(SAMPLE.as_bytes()).unwrap();
    assert_eq!(specimen().run(&[file.path().to_str().unwrap()], "").to_string(), "15\n");
    assert_eq!(specimen().run(&["-"], SAMPLE).to_string(), "15\n");
}

#[rstest]
#[case(&["--version"], 0, "grid-cli ")]
#[case(&["no-such-file"], 1, "cannot read no-such-file")]
#[case(&["."], 1, "cannot read .")]
#[case(&["--frobnicate"], 2, "--frobnicate")]
#[case(&["a", "b"], 2, "unexpected argument")]
#[case(&["--until", "soon"], 2, "soon")]
#[case(&["--picture", "maze.gif"], 2, ".html, .svg or .png")]
#[case(&["--test", "2"], 1, "there is no test 2")]
#[case(&["--help"], 0, "Usage: grid-cli [")]
fn exit_codes_tell_input_from_usage(#[case] args: &[&str], #[case] code: i32, #[case] text: &str) {
    let output = specimen().run(args, SAMPLE);
    assert_eq!(output.code(), Some(code));
    assert!(output.to_string().contains(text), "{output}");
}

#[rstest]
fn a_closed_pipe_is_no_panic(#[values(&[][..], &["--show"])] args: &[&str]) {
    let mut command = Command::new(specimen().path());
    command.args(args).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    drop(child.stdout.take());
    child.stdin.take().unwrap().write_all(SAMPLE.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(unix)]
#[rstest]
#[case::coloured("", true)]
#[case::no_color("1", false)]
fn a_terminal_gets_its_answer_without_an_end_of_file(
    #[case] no_color: &str,
    #[case] is_coloured: bool,
) {
    let mut command = Command::new(specimen().path());
    command.arg("--show").env_clear().env("TERM", "xterm-256color").env("NO_COLOR", no_color);
    let mut terminal = rexpect::session::spawn_command(command, Some(30_000)).unwrap();
    // One write: the echo is turned off at any moment, and must not stop inside a line.
    terminal.send(SAMPLE).unwrap();
    let seen = terminal.exp_eof().unwrap();
    assert!(seen.lines().any(|line| line.trim() == "15"), "{seen}");
    assert_eq!(seen.contains('\x1b'), is_coloured);
}
