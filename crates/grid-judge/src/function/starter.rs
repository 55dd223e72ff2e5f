//! The empty function that a site gives to begin with.

use super::{Function, Scalar, Site};
use crate::language::Language;

impl Function {
    /// `None` in a language that has no caller. There a whole program reads the arguments.
    pub fn starter(&self, language: &Language) -> Option<String> {
        let (head, returned) = (self.head(language), self.returned);
        let by_language = |java: &'static str, cpp, rust, others| match language.name {
            "java" => java,
            "c++" => cpp,
            "rust" => rust,
            _ => others,
        };
        let nothing = match (returned.depth, returned.scalar) {
            _ if returned.is_number() => "0",
            (0, Scalar::Boolean) => {
                if language.is_python() {
                    "False"
                } else {
                    "false"
                }
            }
            (0, Scalar::Char) => "' '",
            (0, _) => by_language("\"\"", "\"\"", "String::new()", "\"\""),
            _ => by_language("null", "{}", "Vec::new()", "[]"),
        };
        let (mark, end) = if language.is_python() { ("#", "") } else { ("//", ";") };
        let body = format!(
            "    {mark} Work out the answer here, and return it.\n    return {nothing}{end}"
        );
        let function = match language.name {
            "python" | "pypy" => format!("{head}:\n{body}"),
            "rust" => {
                format!("{head} {{\n{}\n}}", body.replace("return ", "").trim_end_matches(';'))
            }
            _ => format!("{head} {{\n{body}\n}}"),
        };
        let inside = format!("    {}", function.replace('\n', "\n    "));
        let is_leetcode = self.site == Site::LeetCode;
        let text = match language.name {
            "python" | "pypy" if is_leetcode => format!("class Solution:\n{inside}"),
            "java" if is_leetcode => format!("class Solution {{\n{inside}\n}}"),
            "java" => format!("import java.util.*;\n\nclass Solution {{\n{inside}\n}}"),
            "c++" if is_leetcode => format!("class Solution {{\npublic:\n{inside}\n}};"),
            "c++" => {
                format!("#include <string>\n#include <vector>\nusing namespace std;\n\n{function}")
            }
            "rust" if is_leetcode => format!("impl Solution {{\n{inside}\n}}"),
            "python" | "pypy" | "javascript" | "rust" => function,
            _ => return None,
        };
        Some(text + "\n")
    }
}
