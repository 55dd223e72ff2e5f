//! Problems whose program is a function, as on Programmers and LeetCode.
//!
//! The manifest gives the signature. From it come the starter, and the code that reads the
//! arguments, calls the user's function and prints what it returns.

mod arguments;
mod caller;
mod from_rust;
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

/// A scalar, nested in some number of lists.
#[derive(Clone, Copy, Debug)]
struct Type {
    scalar: Scalar,
    depth: usize,
    /// How many of the outer lists are a `List` in Java, and no array.
    java_lists: usize,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub site: Site,
    name: String,
    parameters: Vec<(Type, String)>,
    /// `None` for `void`. Then the answer is the first list among the arguments, as it has been changed.
    returned: Option<Type>,
}

impl Site {
    /// Programmers calls every function `solution`.
    pub fn usual_for(signature: &str) -> Self {
        if signature.contains(" solution(") { Self::Programmers } else { Self::LeetCode }
    }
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

impl FromStr for Type {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let inside_list = text.strip_prefix("List<").and_then(|rest| rest.strip_suffix('>'));
        let scalar = |scalar| Self { scalar, depth: 0, java_lists: 0 };
        let kind = match (inside_list, text.strip_suffix("[]"), text) {
            (Some(item), ..) => {
                let item: Self = item.parse()?;
                Self { depth: item.depth + 1, java_lists: item.java_lists + 1, ..item }
            }
            (_, Some(item), _) if !item.contains('<') => {
                item.parse().map(|item: Self| Self { depth: item.depth + 1, ..item })?
            }
            (.., "int" | "Integer") => scalar(Scalar::Int),
            (.., "long" | "Long") => scalar(Scalar::Long),
            (.., "boolean" | "Boolean") => scalar(Scalar::Boolean),
            (.., "char" | "Character") => scalar(Scalar::Char),
            (.., "String") => scalar(Scalar::String),
            _ => bail!(
                "`{text}` is none of int, long, boolean, char and String, nor an array or a List of them"
            ),
        };
        ensure!(kind.depth <= DEEPEST, "`{text}` nests more than {DEEPEST} deep");
        Ok(kind)
    }
}

/// Splits `int[][] grid`. The name goes into source code, so it may be nothing but a name.
fn declaration(text: &str) -> Result<(String, String)> {
    let (kind, name) = text
        .trim()
        .rsplit_once(char::is_whitespace)
        .with_context(|| format!("`{text}` needs a type and a name"))?;
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_');
    ensure!(is_name, "`{name}` is no name");
    let words =
        kind.split_whitespace().filter(|word| !["public", "static", "final"].contains(word));
    Ok((words.collect(), name.to_owned()))
}

impl Function {
    /// `signature` is written as in Java: `public int shortestPath(int[][] grid, int k) {`, or as in Rust.
    pub fn new(signature: &str, site: Site) -> Result<Self> {
        let read = || {
            let signature = match format!(" {signature}").replace('\n', " ").split_once(" fn ") {
                Some((_, rest)) => from_rust::in_java(rest)?,
                None => signature.to_owned(),
            };
            let (head, rest) = signature.split_once('(').context("it has no `(`")?;
            let rest = rest.trim_end_matches(|c: char| c.is_whitespace() || "{};".contains(c));
            let list = rest.strip_suffix(')').context("it does not end in `)`")?;
            let parameter =
                |text| declaration(text).and_then(|(kind, name)| Ok((kind.parse()?, name)));
            let parameters = list.split(',').map(parameter).collect::<Result<_>>()?;
            let (returned, name) = declaration(head)?;
            let returned = (returned != "void").then(|| returned.parse()).transpose()?;
            let function = Self { site, name, parameters, returned };
            ensure!(
                returned.is_some() || function.changed_argument().is_some(),
                "a void function needs an array to change"
            );
            Ok(function)
        };
        read().context("expected a signature such as `int solution(int[][] maps)`")
    }

    /// The position of the argument that is the answer of a `void` function.
    fn changed_argument(&self) -> Option<usize> {
        self.parameters.iter().position(|(kind, _)| kind.depth > 0 && self.returned.is_none())
    }

    fn changed_name(&self) -> Option<&str> {
        Some(&self.parameters[self.changed_argument()?].1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_signature_holds_nothing_but_types_and_names() {
        for bad in [
            "int f(int a); evil(int b)",
            "void f(int a)",
            "int f(List<int[][]> a)",
            "int f(Map<A> a)",
        ] {
            assert!(Function::new(bad, Site::LeetCode).is_err(), "{bad}");
        }
    }

    #[test]
    fn a_signature_is_taken_as_the_site_shows_it() {
        let head =
            |pasted: &str, dialect| Function::new(pasted, Site::LeetCode).unwrap().head(dialect);
        let lists = "public List<List<Integer>> f(List<int[]> a, String[] b)";
        assert_eq!(head(&format!("  {lists} {{\n\n }}"), Dialect::Java), lists);
        let void = "public void fill(int k, char[][] board)";
        assert_eq!(head(void, Dialect::Rust), "pub fn fill(k: i32, board: &mut Vec<Vec<char>>)");
        assert_eq!(
            head(void, Dialect::Python),
            "def fill(self, k: int, board: List[List[str]]) -> None"
        );
    }

    #[test]
    fn a_signature_may_come_from_the_rust_starter() {
        let head =
            |pasted: &str, dialect| Function::new(pasted, Site::LeetCode).unwrap().head(dialect);
        let starter =
            "impl Solution {\n    pub fn max_distance(grid: Vec<Vec<i32>>) -> i32 {\n\n    }\n}";
        assert_eq!(head(starter, Dialect::Java), "public int maxDistance(int[][] grid)");
        for rust in [
            "pub fn solve(board: &mut Vec<Vec<char>>)",
            "pub fn is_way_2(maze: Vec<String>, k: i64) -> Vec<bool>",
        ] {
            assert_eq!(head(rust, Dialect::Rust), rust);
        }
        assert!(Function::new("fn f(root: Option<Box<Node>>) -> i32", Site::LeetCode).is_err());
    }
}
