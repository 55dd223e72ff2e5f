//! What `judge` and `stress` have to tell: in the terminal as it comes, or at the end as JSON.

mod summary;

pub use summary::{SMALL_BYTES, Section, Summary, by_rows, example};

use crate::session::Session;

use crate::screen::{Silent, wrapped};

use anyhow::Result;
use grid_judge::explain::Explanation;
use grid_judge::finding::Note;
use grid_judge::messages::code_of;
use grid_judge::program::Program;
use grid_judge::stress::HuntStats;
use grid_judge::trial::Trial;
use grid_util::{CutShort, brief, labelled, printable};
use serde::Serialize;
use serde_json::{Value, json};
use textwrap::indent;

/// A longer input would bury the verdicts.
const SHOWN_LINES: usize = 25;
const SHOWN_BYTES: usize = 1000;

pub struct Report<'a> {
    pub session: &'a Session<'a>,
    data: Data,
    pub summary: Summary,
}

/// What `--json` prints. `docs/judge.md` describes it.
#[derive(Default, Serialize)]
struct Data {
    verdict: Option<String>,
    cases: Vec<Value>,
    findings: Vec<Value>,
    #[serde(flatten)]
    hunt: Option<Value>,
    #[serde(skip_serializing_if = "Option::is_none")]
    counterexample: Option<Value>,
}

fn verdict_of(trial: &Trial) -> String {
    trial.verdict().map_or("AC".to_owned(), |verdict| verdict.to_string())
}

fn finding(kind: &str, code: String, message: String) -> Value {
    json!({ "kind": kind, "code": code, "message": message })
}

impl<'a> Report<'a> {
    fn on(session: &'a Session<'a>) -> Self {
        Self { session, data: Data::default(), summary: Summary::default() }
    }

    /// For a front end that lays the outcome out itself. An error is a part of that.
    pub fn summarise(session: &Session, work: impl FnOnce(&mut Report) -> Result<bool>) -> Summary {
        let mut report = Report::on(session);
        let outcome = work(&mut report);
        if let Err(error) = &outcome {
            let error = tr!("error", reason = printable(&format!("{error:#}")));
            session.screen.remark(&error);
            report.summary.error = Some(error);
        }
        let has_passed = outcome.unwrap_or(false) && !report.is_cut_short();
        Summary { has_passed, ..report.summary }
    }

    /// `work` returns whether nothing failed.
    pub fn make(
        session: &Session,
        is_json: bool,
        work: impl FnOnce(&mut Report) -> Result<bool>,
    ) -> Result<bool> {
        let silent = Session { screen: &Silent, ..*session };
        let mut report = Report::on(if is_json { &silent } else { session });
        let (outcome, is_cut_short, mut data) =
            (work(&mut report), report.is_cut_short(), report.data);
        match &outcome {
            Ok(_) if is_cut_short => {}
            Ok(_) => drop(data.verdict.get_or_insert("AC".to_owned())),
            Err(error) => {
                let note = error.downcast_ref::<Note>();
                data.verdict =
                    matches!(note, Some(Note::CompileError { .. })).then(|| "CE".to_owned());
                let code = note.map_or("error".to_owned(), code_of);
                data.findings.insert(0, finding("error", code, format!("{error:#}")));
            }
        }
        if is_json {
            session.screen.say(&serde_json::to_string(&data)?);
        }
        if is_cut_short && matches!(outcome, Ok(true)) { Err(CutShort.into()) } else { outcome }
    }

    /// A row for one case. The first failure of each kind is also shown in full.
    pub fn case(&mut self, trial: &Trial, width: usize, is_in_full: bool) {
        let (screen, run, verdict) = (self.session.screen, &trial.run, verdict_of(trial));
        let time_ms = run.report.time.as_secs_f64() * 1e3;
        let memory_mb = run.report.peak_bytes as f64 / f64::from(1 << 20);
        let remark = match &trial.fault {
            None => String::new(),
            Some(fault) if is_in_full => fault.verdict().spelt_out(),
            Some(fault) => fault.summary(run, trial.expected()),
        };
        let name = &trial.name;
        screen.say(
            format!("{name:width$}  {verdict:3} {time_ms:7.0} ms {memory_mb:7.1} MB  {remark}")
                .trim_end(),
        );
        if trial.fault.is_some() {
            self.data.verdict.get_or_insert(verdict.clone());
            self.summary.failure.get_or_insert_with(|| trial.clone());
        }
        if trial.fault.is_some() && is_in_full {
            let input = trial.case.text();
            if input.len() <= SHOWN_BYTES && input.lines().count() <= SHOWN_LINES {
                screen.say(&indent(
                    &labelled(&tr!("label-input"), &brief(&input, SHOWN_LINES)),
                    "    ",
                ));
            }
            screen.say(&indent(&trial.describe(), "    "));
        }
        let case =
            json!({ "name": name, "verdict": verdict, "time_ms": time_ms, "memory_mb": memory_mb });
        self.data.cases.push(case);
    }

    pub fn hunted(&mut self, seed: u64, stats: &HuntStats) {
        let is_complete = stats.untried == 0;
        self.data.hunt =
            Some(json!({ "seed": seed, "inputs": stats.passed, "is_complete": is_complete }));
    }

    pub fn counterexample(&mut self, trial: &Trial) {
        self.data.verdict.get_or_insert(verdict_of(trial));
        self.summary.failure = Some(trial.clone());
        let (input, Trial { expected, run, .. }) = (trial.case.text(), trial);
        self.data.counterexample =
            Some(json!({ "input": input, "expected": expected, "actual": run.stdout }));
    }

    /// An input on which only the checked build fails.
    pub fn luck(&mut self, trial: &Trial) {
        let screen = self.session.screen;
        screen.say("");
        screen.explain(&tr!("right-by-luck"));
        screen.say(&format!("\n{}", brief(&trial.case.text(), 12)));
        self.counterexample(trial);
        self.summary.notes.push(tr!("right-by-luck").trim_end_matches(':').to_owned());
    }

    /// The one input of the user's that has been run, with its right answer.
    pub fn own_input(&mut self, trial: &Trial) {
        self.summary.own_input = Some(trial.clone());
    }

    fn is_cut_short(&self) -> bool {
        self.data.hunt.as_ref().is_some_and(|hunt| hunt["is_complete"] == false)
    }

    pub fn notes(&mut self, notes: impl IntoIterator<Item = Note>) {
        for note in notes {
            self.summary.notes.push(note.to_string());
            self.session.screen.remark(&wrapped(&tr!("note", note = note), "      "));
            self.data.findings.push(finding("note", code_of(&note), note.to_string()));
        }
    }

    /// A warning is worth reading only beside a failure.
    pub fn warnings(&mut self, program: &Program) {
        if !program.warnings().is_empty() {
            self.session.screen.say(&format!("\n{}", tr!("compiler-warned")));
        }
        for warning in program.warnings() {
            self.session.screen.say(&format!("    {}", printable(warning)));
            let note = Note::CompilerWarning { warning: warning.clone() };
            self.summary.notes.push(note.to_string());
            self.data.findings.push(finding("note", code_of(&note), note.to_string()));
        }
    }

    pub fn explanation(&mut self, explanation: &Explanation) {
        let screen = self.session.screen;
        (self.summary.hints, self.summary.playback) =
            (explanation.hints.clone(), explanation.playback.clone());
        self.summary.printed.clone_from(&explanation.printed);
        self.summary.observations.clone_from(&explanation.observations);
        if let Some(printed) = &explanation.printed {
            screen.say(&format!("\n{}\n{printed}", wrapped(&tr!("printed-without-a-buffer"), "")));
        }
        if let Some(example) = &explanation.example {
            let input = labelled(&tr!("label-input"), &brief(&example.case.text(), SHOWN_LINES));
            screen.say(&format!(
                "\n{}",
                tr!("another-input", has_hints = !explanation.hints.is_empty())
            ));
            screen.say(&indent(&format!("{input}\n{}", example.answers()), "    "));
            self.counterexample(example);
        }
        for (index, hint) in explanation.hints.iter().enumerate() {
            let message = wrapped(&tr!("hint", hint = hint.message()), "      ");
            screen.say(format!("\n{message}\n{}", indent(&hint.block(), "      ")).trim_end());
            let mut data = finding("hint", code_of(&hint.finding), hint.message());
            if let Some(at) = hint.lines.first() {
                (data["file"], data["line"]) = (json!(at.file), json!(at.line));
            }
            self.data.findings.insert(index, data);
        }
        if let Some(chapter) = explanation.hints.iter().find_map(|hint| hint.chapter.as_ref()) {
            let invocation = self.session.course.invocation();
            screen.say(&format!(
                "\n{}",
                tr!("read-about-it", invocation = invocation, chapter = chapter)
            ));
        }
        self.notes(explanation.notes.clone());
    }
}
