//! All that the judge can find, as data.
//!
//! Each variant's name, in kebab case, is its stable code and its key in the
//! catalogue. Its fields are the arguments of that sentence.

use grid_testkit::Case;
use itertools::Itertools;
use serde::Serialize;

/// A line of the user's file, from 1.
pub type Line = usize;

/// It reads as `FILE:LINE`, which editors can jump to.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "code", rename = "source-line")]
pub struct SourceLine {
    pub file: String,
    pub line: Line,
    #[serde(skip)]
    pub text: String,
}

/// How large an input is.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum InputSize {
    /// A few numbers are best given whole.
    ShortInput { text: String },
    SomeBytes { bytes: usize },
    OneGrid { rows: usize, columns: usize },
    SomeGrids { cells: usize, rows: usize, columns: usize },
}

impl InputSize {
    pub fn of(case: &Case) -> Self {
        match case.sides() {
            Some([rows, columns]) if rows * columns == case.weight() => {
                Self::OneGrid { rows, columns }
            }
            Some([rows, columns]) => Self::SomeGrids { cells: case.weight(), rows, columns },
            None if case.text().len() < 40 => {
                Self::ShortInput { text: grid_util::brief(&case.text().lines().join(" / "), 1) }
            }
            None => Self::SomeBytes { bytes: case.text().len() },
        }
    }
}

/// What a hint is about.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Finding {
    // The learner's own search, held against the rules.
    StepOutside { at: SourceLine, from: Phrase, to: Phrase },
    StepOntoClosedCell { at: SourceLine, from: Phrase, to: Phrase, symbol: String },
    NoSuchMove { at: SourceLine, from: Phrase, to: Phrase, way: Phrase },
    GoesOnTooFar { at: SourceLine, from: Phrase, to: Phrase, distance: usize },
    IllegalStep { at: SourceLine, from: Phrase, to: Phrase },
    MarksUnreachedCell { at: SourceLine, place: Phrase },
    NeverMoves { at: SourceLine },
    MissingMove { at: SourceLine, way: Phrase },
    MissingEdge { at: SourceLine, axis: &'static str, is_last: bool },
    MissingSymbol { at: SourceLine, symbol: String },
    MissingLayer { at: SourceLine, layer: String },
    MissingStep { at: SourceLine, from: Phrase, to: Phrase },
    FalseStart { at: SourceLine, place: Phrase },
    MissingStart { at: SourceLine, place: Phrase },
    MissingGroup { at: SourceLine, place: Phrase },
    GroupAgain { at: SourceLine, place: Phrase },
    SearchForEachStart { at: SourceLine, place: Phrase, own: usize, right: usize, by: Phrase },
    FartherFirst { at: SourceLine, place: Phrase, own: usize, from: Phrase, right: usize, by: Phrase },
    CheaperRouteLost { at: SourceLine, place: Phrase, own: usize, from: Phrase, right: usize, by: Phrase },
    SeenInAnotherLayer { at: SourceLine, state: Phrase, earlier: Phrase },
    EntersAgain { at: SourceLine, place: Phrase, from: Phrase },
    StopsEarly { at: SourceLine, place: Phrase, left: usize },
    WrongStart { at: SourceLine, own: Phrase, right: Phrase },
    WrongNextStart { at: SourceLine, number: usize, own: Phrase, right: Phrase, title: String },
    SearchTooMany { at: SourceLine, own: Phrase, title: String },
    WrongDistance { at: SourceLine, from: Phrase, to: Phrase, before: i64, held: i64, cost: i64, right: i64 },
    WrongLevel { at: SourceLine, place: Phrase, round: i64, right: i64 },
    WrongLayer { at: SourceLine, from: Phrase, to: Phrase, position: usize, changes: bool, layer: String },
    UnusualLayer { at: SourceLine, to: Phrase, position: usize, held: i64, usual: i64, layer: String },
    GoesPastTheGoal { at: SourceLine, place: Phrase },
    WritesAnotherCell { at: SourceLine, cell: String, place: Phrase },
    StartIsTheGoal { at: SourceLine, place: Phrase },
    WrongCell { at: Option<SourceLine>, table: String, place: Phrase, own: String, right: String },
    TablesDiffer { at: SourceLine, place: Phrase, own: Option<i64>, right: Option<i64> },
    NoSearch { at: SourceLine },
    SearchIsRight { at: SourceLine },
    ComesWhereTheReferenceDoesNot { at: SourceLine, cell: String, from: Option<String>, own: usize, right: Option<usize> },
    MissesWhatTheReferenceReaches { at: SourceLine, cell: String, from: Option<String>, own: Option<usize>, right: usize },
    WritesAnotherValue { at: SourceLine, cell: String, own: String, right: String, round: Option<usize> },
    ForeignSign { at: SourceLine, text: String, sign: char },
    SpaceAsADigit { at: SourceLine, table: String },
    ExtraOutput { at: SourceLine, text: String, lines: usize, count: usize, failing: usize },

    // Patterns in its answers.
    TypicalMistake { mistake: String },
    WrongAfterAnotherTest { count: usize },
    AnswersRunTogether { count: usize },
    WrongAfterAnotherCase { name: String },
    WrongFormat { count: usize, difference: &'static str },
    ConstantOffset { amount: u64, is_high: bool, count: usize, spared: Option<String> },
    SameOutput { output: Option<String>, count: usize },
    SidesSwapped { count: usize },
    WrongForOneAnswer { answer: String, is_no_route: bool, wrong: usize, right: usize },
    RightOnSquaresOnly { squares: usize, wrong: usize, others: usize },
    FailsFromSomeSize { unit: &'static str, least: usize, below: usize, wrong: usize, above: usize },
    ReadsUnsetVariable,
    ReadsAFile { name: String },
    WritesAFile { name: String },

    // A crash, or a step that has no defined meaning.
    Crash { at: SourceLine, kind: String, message: Option<String> },
    RecursionTooDeep { at: SourceLine, function: String, depth: u64, size: InputSize },
    IndexOutOfRange { at: SourceLine, index: String, length: String, is_array: bool },
    IndexPastTheEnd { at: SourceLine },
    NoReturn { at: SourceLine },
    TakesFromEmpty { at: SourceLine },
    Throws { at: SourceLine, kind: String, message: String },
    OutsideAnArray { at: SourceLine, writes: bool, name: Option<String> },
    UsesFreedMemory { at: SourceLine, writes: bool },
    UsesForeignMemory { at: SourceLine, writes: bool },
    OutOfStack { at: SourceLine },
    Aborts { at: SourceLine },
    UndefinedStep { at: SourceLine, report: String },

    // Too much time or memory.
    WorkGrowsTooFast { at: SourceLine, own: f64, needed: f64, is_plain: bool, size: InputSize, count: u64 },
    WorkOutgrowsASearch { at: SourceLine, low_count: u64, low: InputSize, count: u64, size: InputSize },
    WorkExplodes { at: SourceLine, size: InputSize, count: u64, factor: f64 },
    RepeatedWork { what: Phrase, size: InputSize, busiest: SourceLine, each: u64 },
    RecursionRevisits { at: SourceLine, function: String, turns: u64, size: InputSize },
    LoopRevisits { at: SourceLine, turns: u64, size: InputSize, inner: SourceLine, count: u64 },
    LineRunsTooOften { at: SourceLine, count: u64, plain: u64 },
    NeverEnds { what: Phrase, size: InputSize },
    SlowOperation { at: SourceLine, share: f64, slow: Phrase, size: InputSize, quick: Phrase, small: InputSize, language: &'static str },
    MostTime { at: SourceLine, share: f64, has_ended: bool },
    MostMemory { at: SourceLine, megabytes: f64, size: InputSize, share: f64, count: u64 },
    HeapIsFull { at: SourceLine, count: u64, size: InputSize },
}

/// A further sentence of a hint: what else was measured, or what to do about it.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Evidence {
    InTheSearch { title: String },
    ForExample { finding: Box<Finding> },
    NeededHere { from: Phrase, to: Phrase },
    ConditionWas { line: Line, text: String, is_true: bool, values: Option<Phrase> },
    GoesWithTheFailures { differing: usize, failing: usize, agreeing: usize },
    StoredBy { line: Line, cell: String },
    HadOverwritten { line: Line, value: String, table: String },
    CharacterIsNoNumber { digit: String },
    RouteIsInLayer { layer: String },
    NegativeIndexWraps,
    WrapsAround { way: Phrase },
    EntersEvery { symbol: String },
    EveryStepAdds { way: Phrase, cost: usize },
    KeepsOneStart { is_last: bool },
    MarkEachLayer,
    MarkOnEntering,
    MarkTheStart,
    SeenOnASmallInput { size: InputSize },
    StartTogether,
    RecursionGoesDeep { function: String },
    CheapestFirst,
    KeepTheCheaperRoute,
    OldestFirst,
    ReachesTheGoal { distance: i64, held: i64 },
    FindsNoRoute,
    ReachesTheRightCells,
    ReachesEveryCell,
    FindsEveryGroup { count: usize },
    EverySearchIsRight { count: usize },
    LookAtTheAnswer { at: Option<SourceLine> },

    DiffersAt { own: String, right: String },
    BadIndex { table: String, length: u64, index: Option<String>, value: i64 },
    HadReadLine { number: usize, text: Option<String> },
    HadReadPastTheEnd { lines: usize },
    RecursionCircles,
    UseAQueue,
    RaiseTheRecursionLimit,

    AtThatRate { estimate: f64, size: InputSize },
    OnceForEach { is_exact: bool, amount: u64, things: String },
    DoItOnce,
    PlainRunsAtMost { count: u64 },
    QueueComesOnce,
    
    RanSoOften { count: u64, each: Phrase },
    CountsAreNormal,
}

/// A part of a sentence.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Phrase {
    Cell { row: i64, column: i64 },
    CellOnFloor { floor: i64, row: i64, column: i64 },
    Point { number: i64 },
    InLayer { place: Box<Phrase>, layer: String },
    TwoPieces { one: char, first: Box<Phrase>, other: char, second: Box<Phrase> },
    Way { length: u64, direction: &'static str },
    Both { first: Box<Phrase>, second: Box<Phrase> },
    HasValue { name: String, value: String },
    WithEntry { place: Box<Phrase>, entry: String },
    NoWay,
    Calls { at: SourceLine, function: String, turns: u64 },
    LoopTurns { at: SourceLine, turns: u64 },
    BlockRuns { at: SourceLine, turns: u64 },
    Milliseconds { amount: f64 },
    Microseconds { amount: f64 },
}

impl Phrase {
    pub fn and(self, other: Self) -> Self {
        Self::Both { first: Box::new(self), second: Box::new(other) }
    }
}

/// How far the search of a wrong program could be followed, if nothing was proved.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Checked {
    LanguageIsNotWatched,
    NothingWasRecorded,
    ThereAreNoRules,
    NoSearchWasSeen,
    SearchIsUnlikeOurs,
}

/// What a user should know, though it names no fault of the search.
#[derive(Clone, Debug, Serialize)]
#[serde(tag = "code", rename_all = "kebab-case")]
#[rustfmt::skip]
pub enum Note {
    NothingProved { checked: Checked },
    AlsoUndefined { finding: String },
    ExperimentFailed { experiment: &'static str, reason: String },
    ClassIsNotMain { class: String },
    NoSanitizer,
    StandInIsLacking { name: String, command: &'static str },
    TimeoutDidNotRepeat { count: usize },
    TimeWasExtended { count: usize, limit: f64, own: f64, plain: f64 },
    PlainProgramTakes { seconds: f64 },
    NeedsPypy,
    LeftOut { name: String, reason: String },
    InputIsNotLegal { reason: String },
    NoGenerator { command: String },
    WroteToStderr { count: usize, text: String },
    FunctionPrinted { name: String },
    SkippedInputs { count: usize, reason: String },
    NotDeterministic { same: usize, runs: usize },
    LacksReference { name: String },
LacksGenerator { name: String },
LacksValidator { name: String },
    InAMockTest,
    NotSaved { reason: String },
    CompilerWarning { warning: String },
    ToolIsMissing { language: &'static str, tool: String, advice: String },
    ToolIsBroken { language: &'static str, tool: String, complaint: String, advice: String },
    CompileError { file: String },
}

/// A note is an error too, where the work cannot go on.
impl std::error::Error for Note {}

impl std::fmt::Display for Note {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&crate::messages::render(self))
    }
}
