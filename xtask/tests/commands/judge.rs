use crate::{Outcome, command, program, xtask};
use rstest::rstest;
use std::fs;
use std::process::Command;
use tempfile::TempDir;

/// One case whose answer is 1, with more input than a pipe holds.
fn cases() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("only.in"), format!("1 1\n0\n{}", " ".repeat(1 << 20))).unwrap();
    fs::write(folder.path().join("only.out"), "1\n").unwrap();
    folder
}

fn judge(cases: &TempDir, rest: &[&str]) -> Command {
    command(&[&["judge", "boj-2206", "--cases", cases.path().to_str().unwrap()], rest].concat())
}

#[rstest]
#[case("answer", "only  AC", "1 passed, 0 failed")]
#[case("wrong", "only  WA", "expected: 1\n    actual:   7")]
#[case("crash", "only  RE", "out of cheese")]
#[case("exit", "only  RE", ": 3")]
#[case("spin", "only  TLE", "more than 0.1 s")]
#[case("hoard", "only  MLE", "more than 192 MB")]
#[case("flood", "only  OLE", "more than 64 MB")]
fn each_verdict(#[case] behaviour: &str, #[case] row: &str, #[case] detail: &str) {
    let seconds = if behaviour == "spin" { "0.1" } else { "60" };
    let outcome = Outcome::of(&mut judge(
        &cases(),
        &["--time-limit", seconds, "--", &program("unruly"), behaviour],
    ));
    assert!(outcome.expect((behaviour != "answer").into(), detail).stdout.starts_with(row));
}

#[rstest]
#[case::set_aside("2", 0, "2 passed, 0 failed")]
#[case::upheld_and_not_heard_again("9", 1, "0 passed, 2 failed")]
fn a_first_tle_counts_only_if_it_repeats(
    #[case] slow_runs: &str,
    #[case] code: i32,
    #[case] summary: &str,
) {
    let cases = cases();
    fs::write(cases.path().join("second.in"), "1 1\n0\n").unwrap();
    fs::write(cases.path().join("second.out"), "1\n").unwrap();
    let tally = cases.path().join("tally");
    let mut command = judge(&cases, &["--time-limit", "1", "--", &program("unruly")]);
    let outcome = Outcome::of(command.arg("spin-at-first").arg(&tally).arg(slow_runs));
    let has_note = outcome.expect(code, summary).all.contains("on 1 of the inputs, a TLE did not");
    assert_eq!(has_note, code == 0);
    assert_eq!(fs::read_to_string(tally).unwrap(), "||||");
}

#[test]
fn our_solution_passes_its_fixtures_and_the_largest_cases() {
    xtask(&["judge", "boj-2178", "--time-limit", "60"])
        .expect(0, "largest-maze")
        .expect(0, "sample-1");
}

#[test]
fn a_crate_is_a_program_and_gets_only_legal_fixtures() {
    let outcome = xtask(&["judge", "14442", "--cases", "fixtures/boj-14442", "boj-14442"]);
    assert!(!outcome.expect(0, "note: left out huge-budget").stdout.contains("huge-budget"));
}

#[test]
fn a_program_gets_plain_text_and_a_scratch_folder() {
    let cases = cases();
    let source = cases.path().join("echo.rs");
    let utf_16 = "\u{feff}1\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(cases.path().join("only.in"), utf_16).unwrap();
    let folder = TempDir::new_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    let own = folder.path().join("output.txt");
    fs::write(&own, "mine").unwrap();
    let body = r#"std::fs::write("output.txt", "").unwrap(); print!("{}", (std::io::read_to_string(std::io::stdin()).unwrap() == "1\n") as u8)"#;
    fs::write(&source, format!("fn main() {{ {body} }}")).unwrap();
    let mut command = judge(&cases, &[source.to_str().unwrap()]);
    Outcome::of(command.current_dir(&folder)).expect(0, "only  AC");
    assert_eq!(fs::read_to_string(own).unwrap(), "mine");
}

#[cfg(target_os = "linux")]
#[rstest]
#[case::a_childs_memory(r#""$0" hoard; true"#, "60", "only  MLE")]
#[case::a_childs_time(r#""$0" spin; true"#, "0.1", "only  TLE")]
#[case::a_signal_is_explained("kill -SEGV $$", "60", "SIGSEGV")]
fn behind_a_shell(#[case] script: &str, #[case] seconds: &str, #[case] row: &str) {
    let args = ["--time-limit", seconds, "--", "sh", "-c", script, &program("unruly")];
    Outcome::of(&mut judge(&cases(), &args)).expect((!row.ends_with("AC")).into(), row);
}

/// `sleep` never has a second of CPU time, so this verdict can come only from its waiting.
#[cfg(target_os = "linux")]
#[test]
fn waiting_is_told_apart_from_running() {
    Outcome::of(&mut judge(&cases(), &["--time-limit", "1", "--", "sleep", "1000"]))
        .expect(1, "slept or waited for more than 4.0 s");
}

#[cfg(target_os = "linux")]
#[test]
fn nohup_is_respected_and_a_closed_pipe_is_no_failure() {
    let (cases, (reader, writer)) = (cases(), std::io::pipe().unwrap());
    drop(reader);
    // The shell's process id stays the judge's, and the program hangs up on it.
    let script = r#"exec nohup "$0" judge 2206 --cases "$1" -- sh -c "kill -HUP $$; echo 1""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_xtask")]).arg(cases.path());
    Outcome::of(shell.stdout(writer)).expect(0, "limits:");
}

#[test]
fn missing_cases_are_errors() {
    let cases = cases();
    fs::remove_file(cases.path().join("only.out")).unwrap();
    Outcome::of(&mut judge(&cases, &[])).expect(1, "has no only.out");
    fs::remove_file(cases.path().join("only.in")).unwrap();
    Outcome::of(&mut judge(&cases, &[])).expect(1, "has no case");
}

#[rstest]
#[case("broken file.rs", "cannot find macro")]
#[case("notes.txt", "file, or --language")]
fn a_program_that_cannot_be_built_says_why(#[case] name: &str, #[case] cause: &str) {
    let cases = cases();
    let source = cases.path().join(name);
    fs::write(&source, "fn main() { prinln!() }").unwrap();
    Outcome::of(&mut judge(&cases, &[source.to_str().unwrap()])).expect(1, cause);
}

#[cfg(target_os = "linux")]
#[rstest]
fn nothing_is_left_behind(#[values(false, true)] is_interrupted: bool) {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let (cases, temporary) = (cases(), TempDir::new().unwrap());
    let record = cases.path().join("pids");
    let behaviour = if is_interrupted { "litter-and-wait" } else { "litter" };
    let mut command = judge(
        &cases,
        &["--time-limit", "500", "--", &program("unruly"), behaviour, record.to_str().unwrap()],
    );
    let mut judge = command
        .env("TMPDIR", temporary.path())
        .stdout(std::process::Stdio::null())
        .stderr(std::process::Stdio::null())
        .spawn()
        .unwrap();
    if is_interrupted {
        while !fs::read_to_string(&record).is_ok_and(|pids| pids.ends_with('\n')) {
            assert!(judge.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        kill(Pid::from_raw(judge.id() as i32), Signal::SIGINT).unwrap();
    }
    assert_eq!(judge.wait().unwrap().code(), Some(if is_interrupted { 130 } else { 0 }));
    for pid in fs::read_to_string(&record).unwrap().split_whitespace() {
        assert!(kill(Pid::from_raw(pid.parse().unwrap()), None).is_err(), "{pid} lives");
    }
    assert_eq!(fs::read_dir(temporary.path()).unwrap().count(), 0);
}
