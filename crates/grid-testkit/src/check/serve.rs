//! How xtask reaches an oracle without linking to its problem: it runs one test of the problem's
//! `oracle` test binary, with a request on stdin.

use super::Oracle;
use super::oracle::is_for_naive;
use crate::Case;
use crate::generate::Recipe;
use serde::{Deserialize, Serialize};
use std::io::{self, IsTerminal, Write};

/// The name of that test.
pub const SERVE_TEST: &str = "serve_xtask";
/// Starts the line of the reply, among the test harness's own.
pub const REPLY_MARK: &str = "oracle replies: ";

/// What xtask asks.
#[derive(Debug, Serialize, Deserialize)]
pub enum Request {
    /// Make an input.
    Generate(Recipe),
    /// Solve an input naively.
    Solve(Case),
}

impl Request {
    /// A request to solve `case`, unless it is too large for a naive solver.
    pub fn to_solve(case: &Case) -> Option<Self> {
        is_for_naive(case).then(|| Self::Solve(case.clone()))
    }
}

/// What the oracle says.
#[derive(Debug, Serialize, Deserialize)]
pub enum Reply {
    /// The input.
    Generated(Case),
    /// The naive answer.
    Solved(String),
    /// The problem has no naive solver.
    NoNaiveSolver,
}

impl Oracle {
    #[doc(hidden)]
    pub fn serve(&self) {
        // `cargo test -- --ignored` comes here too, with nothing to ask.
        let request = if io::stdin().is_terminal() {
            String::new()
        } else {
            io::read_to_string(io::stdin()).expect("a request")
        };
        if request.is_empty() {
            return;
        }
        let reply = match serde_json::from_str(&request).expect("a request from xtask") {
            Request::Generate(recipe) => Reply::Generated(self.make(recipe)),
            Request::Solve(case) => {
                self.naive.map_or(Reply::NoNaiveSolver, |naive| Reply::Solved(naive(&case)))
            }
        };
        let reply = serde_json::to_string(&reply).expect("a reply is plain data");
        // The harness captures `println!`, but not this.
        writeln!(io::stdout(), "\n{REPLY_MARK}{reply}").expect("xtask reads the reply");
    }
}
