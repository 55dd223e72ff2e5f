//! Measuring a problem's fixtures: change one token of a right program, and see whether they notice.

use crate::hint::Line;
use crate::language::Language;
use crate::tokens::tokens;

/// Each token, and what a slip may put in its place.
const SLIPS: [(&str, &[&str]); 21] = [
    ("<", &["<=", ">"]),
    ("<=", &["<"]),
    (">", &[">=", "<"]),
    (">=", &[">"]),
    ("==", &["!="]),
    ("!=", &["=="]),
    ("+", &["-"]),
    ("-", &["+"]),
    ("+=", &["-=", "="]),
    ("|=", &["="]),
    ("and", &["or"]),
    ("or", &["and"]),
    ("&&", &["||"]),
    ("||", &["&&"]),
    ("True", &["False"]),
    ("False", &["True"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("min", &["max"]),
    ("max", &["min"]),
    ("continue", &["break"]),
];

/// Names that a slip may swap.
const TWINS: [[&str; 2]; 9] = [
    ["rows", "cols"],
    ["row", "col"],
    ["next_row", "next_col"],
    ["nextRow", "nextCol"],
    ["down", "right"],
    ["popleft", "pop"],
    ["appendleft", "append"],
    ["push_front", "push_back"],
    ["addFirst", "addLast"],
];

/// A right program with one token changed.
pub struct Mutant {
    pub text: String,
    pub line: Line,
    pub old: String,
    pub new: String,
}

pub fn mutants(source: &str, language: &Language) -> Vec<Mutant> {
    let tokens = tokens(source, language.is_python());
    let mutants = tokens.iter().flat_map(|token| {
        // Without spaces around it, `<` or `>` belongs to a type.
        let is_of_type =
            ["<", ">"].contains(&token.text) && !source[..token.span.start].ends_with(' ');
        slips_of(token.text).into_iter().filter(move |_| !is_of_type).map(|new| Mutant {
            text: [&source[..token.span.start], &new, &source[token.span.end..]].concat(),
            line: token.line,
            old: token.text.to_owned(),
            new,
        })
    });
    mutants.collect()
}

fn slips_of(token: &str) -> Vec<String> {
    if let Ok(number) = token.parse::<u64>() {
        return [Some(number + 1), number.checked_sub(1)]
            .into_iter()
            .flatten()
            .map(|other| other.to_string())
            .collect();
    }
    let listed =
        SLIPS.iter().filter(|(old, _)| *old == token).flat_map(|(_, new)| new.iter().copied());
    let twins = TWINS
        .iter()
        .filter_map(|pair| Some(pair[1 - pair.iter().position(|name| *name == token)?]));
    listed.chain(twins).map(str::to_owned).collect()
}

#[test]
fn each_mutant_differs_in_one_token() {
    let all = mutants("if row <= 0:  # 1 < 2\n    pass", Language::named("python"));
    let lines: Vec<&str> =
        all.iter().map(|mutant| mutant.text.split(':').next().unwrap()).collect();
    assert_eq!(lines, ["if col <= 0", "if row < 0", "if row <= 1"]);
}
