//! The empty function that a site gives to begin with.

use super::{Dialect, Function, Scalar, Site};

// LeetCode provides these names, and an editor does not.
const PYTHON_NAMES: &str = "from collections import deque\nfrom typing import List";
const CPP_NAMES: &str =
    "#include <queue>\n#include <string>\n#include <vector>\nusing namespace std;";

impl Function {
    pub fn starter(&self, dialect: Dialect) -> String {
        let (head, returned) = (self.head(dialect), self.returned);
        let by_language = |java: &'static str, cpp, rust, others| match dialect {
            Dialect::Java => java,
            Dialect::Cpp => cpp,
            Dialect::Rust => rust,
            _ => others,
        };
        let nothing = match (returned.depth, returned.scalar) {
            _ if returned.is_number() => "0",
            (0, Scalar::Boolean) => {
                if dialect == Dialect::Python {
                    "False"
                } else {
                    "false"
                }
            }
            (0, Scalar::Char) => "' '",
            (0, _) => by_language("\"\"", "\"\"", "String::new()", "\"\""),
            _ => by_language("null", "{}", "Vec::new()", "[]"),
        };
        let (mark, end) = if dialect == Dialect::Python { ("#", "") } else { ("//", ";") };
        let body = format!(
            "    {mark} Work out the answer here, and return it.\n    return {nothing}{end}"
        );
        let function = match dialect {
            Dialect::Python => format!("{head}:\n{body}"),
            Dialect::Rust => {
                format!("{head} {{\n{}\n}}", body.replace("return ", "").trim_end_matches(';'))
            }
            _ => format!("{head} {{\n{body}\n}}"),
        };
        let inside = format!("    {}", function.replace('\n', "\n    "));
        let is_leetcode = self.site == Site::LeetCode;
        let text = match dialect {
            Dialect::Python if is_leetcode => {
                format!("{PYTHON_NAMES}\n\n\nclass Solution:\n{inside}")
            }
            Dialect::Java => format!("import java.util.*;\n\nclass Solution {{\n{inside}\n}}"),
            Dialect::Cpp if is_leetcode => {
                format!("{CPP_NAMES}\n\nclass Solution {{\npublic:\n{inside}\n}};")
            }
            Dialect::Cpp => format!("{CPP_NAMES}\n\n{function}"),
            Dialect::Rust if is_leetcode => format!("impl Solution {{\n{inside}\n}}"),
            Dialect::Python | Dialect::JavaScript | Dialect::Rust => function,
        };
        text + "\n"
    }
}
