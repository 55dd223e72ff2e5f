//! Problems whose program is a function, as on Programmers and LeetCode.
//!
//! The manifest gives the signature. From it come the starter, and the code that reads the
//! arguments, calls the user's function and prints what it returns.

mod caller;
mod spelling;
mod starter;

pub use caller::JAVA_CALLER;

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;
use std::fmt;
use std::str::FromStr;

/// Lists nest no deeper than this in a signature, and so in an input.
const DEEPEST: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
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

impl Type {
    fn holds(self, value: &Value) -> bool {
        match (self.depth, self.scalar) {
            (0, Scalar::Int) => value.as_i64().is_some_and(|number| i32::try_from(number).is_ok()),
            (0, Scalar::Long) => value.is_i64(),
            (0, Scalar::Boolean) => value.is_boolean(),
            (0, Scalar::Char) => value.as_str().is_some_and(|text| text.len() == 1),
            (0, Scalar::String) => value.is_string(),
            (depth, scalar) => value.as_array().is_some_and(|items| {
                items.iter().all(|item| Self { scalar, depth: depth - 1 }.holds(item))
            }),
        }
    }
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

    /// An input with one compact value a line, from one that may have been pasted from the site.
    pub fn tidy_input(&self, text: &str) -> Result<String> {
        let (mut tidy, mut offset) = (String::new(), 0);
        for (kind, name) in &self.parameters {
            let value;
            (value, offset) =
                value_from(text, offset).with_context(|| format!("cannot read `{name}`"))?;
            let line = text[..offset].lines().count();
            ensure!(
                kind.holds(&value),
                "line {line}: expected `{name}` to be of the type {}",
                kind.in_java()
            );
            tidy += &format!("{value}\n");
        }
        Ok(tidy)
    }

    /// An answer as the callers print it.
    pub fn tidy_answer(text: &str) -> String {
        value_from(text, 0).map_or(text.to_owned(), |(value, _)| value.to_string())
    }
}

/// The next value and where it ends, past any comma and any label such as `Input:` or `grid =`.
fn value_from(text: &str, mut offset: usize) -> Result<(Value, usize)> {
    loop {
        let rest = text[offset..].trim_start_matches(|c: char| c.is_whitespace() || c == ',');
        offset = text.len() - rest.len();
        let after_name =
            rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_' || c == ' ');
        match after_name.strip_prefix([':', '=']).filter(|_| rest.starts_with(char::is_alphabetic))
        {
            Some(after) => offset = text.len() - after.len(),
            None => break,
        }
    }
    // What has been passed is blanked, so that an error gives the place in the whole text.
    let blanked: String =
        text[..offset].bytes().map(|byte| if byte == b'\n' { '\n' } else { ' ' }).collect();
    let whole = blanked + &text[offset..];
    let mut values = serde_json::Deserializer::from_str(&whole).into_iter();
    let value = values.next().context("the input ends before it")??;
    Ok((value, values.byte_offset()))
}

#[test]
fn a_pasted_input_is_tidied_and_a_bad_one_is_located() {
    let function = Function::new("int f(int[][] grid, int k)", Site::LeetCode).unwrap();
    let pasted = "Example 1:\nInput: grid = [[0, 1],\n  [1, 0]], k = 2\n";
    assert_eq!(function.tidy_input(pasted).unwrap(), "[[0,1],[1,0]]\n2\n");
    let fault = |text| format!("{:#}", function.tidy_input(text).unwrap_err());
    assert!(fault("grid = [[0,\nx]]").ends_with("at line 2 column 1"));
    assert_eq!(fault("[[[0]]]\n1"), "line 1: expected `grid` to be of the type int[][]");
    assert_eq!(fault("[[0]]"), "cannot read `k`: the input ends before it");
    assert!(Function::new("int f(int a); evil(int b)", Site::LeetCode).is_err());
}
