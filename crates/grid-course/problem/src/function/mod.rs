//! Problems whose program is a function, as on Programmers and LeetCode.
//!
//! The manifest gives the signature. From it come the starter, and the code that reads the
//! arguments, calls the user's function and prints what it returns.

mod arguments;
mod caller;
mod spelling;
mod starter;

pub use arguments::BadArguments;
pub use caller::{ANSWER_MARK, CallingScript, JAVA_CALLER};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Lists nest no deeper than this in a signature, and so in an input.
const DEEPEST: usize = 2;

/// The languages in which a function can be called. In the others, a whole program reads the arguments.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Dialect {
    Python,
    Java,
    Cpp,
    JavaScript,
    Rust,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub enum Site {
    Programmers,
    LeetCode,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Scalar {
    Int,
    Long,
    Boolean,
    Char,
    String,
}

/// A scalar inside so many lists.
#[derive(Clone, Copy, Debug)]
struct Type {
    scalar: Scalar,
    depth: usize,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub site: Site,
    name: String,
    parameters: Vec<(Type, String)>,
    returned: Type,
}

impl FromStr for Site {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        match text.to_ascii_lowercase().as_str() {
            "programmers" => Ok(Self::Programmers),
            "leetcode" => Ok(Self::LeetCode),
            _ => bail!("expected the site programmers or leetcode"),
        }
    }
}

impl TryFrom<String> for Site {
    type Error = anyhow::Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}

/// Reads `int[][] grid`. The name goes into source code, so it may be nothing but a name.
fn declaration(text: &str) -> Result<(Type, String)> {
    let (kind, name) = text
        .trim()
        .rsplit_once(' ')
        .with_context(|| format!("`{text}` needs a type and a name"))?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(is_name, "`{name}` is no name");
    let (kind, bare) = (kind.trim(), kind.trim().trim_end_matches("[]"));
    let scalar = match bare {
        "int" => Scalar::Int,
        "long" => Scalar::Long,
        "boolean" => Scalar::Boolean,
        "char" => Scalar::Char,
        "String" => Scalar::String,
        _ => bail!("`{kind}` is none of int, long, boolean, char and String, nor an array of them"),
    };
    let depth = (kind.len() - bare.len()) / 2;
    ensure!(depth <= DEEPEST, "`{kind}` nests more than {DEEPEST} deep");
    Ok((Type { scalar, depth }, name.to_owned()))
}

impl Function {
    /// `signature` is written as in Java: `int shortestPath(int[][] grid, int k)`.
    pub fn new(signature: &str, site: Site) -> Result<Self> {
        let read = || {
            let (head, rest) = signature.split_once('(').context("it has no `(`")?;
            let list = rest.trim_end().strip_suffix(')').context("it does not end in `)`")?;
            let ((returned, name), parameters) =
                (declaration(head)?, list.split(',').map(declaration).collect::<Result<_>>()?);
            anyhow::Ok(Self { site, name, parameters, returned })
        };
        read().context("expected a signature such as `int solution(int[][] maps)`")
    }
}

#[test]
fn a_signature_holds_nothing_but_types_and_names() {
    assert!(Function::new("int f(int a); evil(int b)", Site::LeetCode).is_err());
}
