//! The code that calls a user's function. It never moves one of the user's lines.

use super::{Function, Site};
use crate::language::Language;
use crate::run::ANSWER_MARK;
use itertools::Itertools;

/// The class that has `main` in a Java program.
pub const JAVA_CALLER: &str = "GridCaller";

const JAVA_IMPORTS: &str = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*; ";

impl Function {
    /// Whether a program in this language, with this text, is a function and not a whole program.
    pub fn is_called_in(&self, language: &Language, text: &str) -> bool {
        self.starter(language).is_some() && !(language.name == "rust" && text.contains("fn main("))
    }

    /// For Python and JavaScript: a script's name, its text, and its arguments before the user's file.
    pub fn calling_script(
        &self,
        language: &Language,
    ) -> Option<(&'static str, &'static str, [String; 4])> {
        let args = [
            self.site.to_string(),
            self.name.clone(),
            ANSWER_MARK.to_owned(),
            self.wanted_in(language),
        ];
        match language.name {
            "python" | "pypy" => {
                Some(("caller.py", include_str!("../../support/callers/caller.py"), args))
            }
            "javascript" => {
                Some(("caller.cjs", include_str!("../../support/callers/caller.cjs"), args))
            }
            _ => None,
        }
    }

    /// For the compiled languages: the user's text, and then a caller that prints `mark`.
    pub fn whole_program(&self, language: &Language, text: &str, mark: &str) -> Option<String> {
        let (name, is_leetcode) = (&self.name, self.site == Site::LeetCode);
        let names = self.parameter_list(|_, name| name.to_owned());
        Some(match language.name {
            "java" => {
                let args = self
                    .parameter_list(|kind, _| format!("({0}) in.read({0}.class)", kind.in_java()));
                let json = include_str!("../../support/callers/GridJson.java");
                let imports = if is_leetcode { JAVA_IMPORTS } else { "" };
                format!(
                    "{imports}{text}\n{json}class {JAVA_CALLER} {{ public static void main(String[] args) throws Throwable {{ \
                     GridJson.answer({mark:?}, in -> new Solution().{name}({args})); }} }}\n"
                )
            }
            "c++" => {
                let scope = if is_leetcode {
                    "#include <bits/stdc++.h>\nusing namespace std;\n"
                } else {
                    ""
                };
                let json = include_str!("../../support/callers/json.hpp");
                let reads = self.parameters.iter().map(|(kind, name)| {
                    format!("{} {name}; grid_json::read({name});", kind.in_cpp())
                });
                // A solution's members start as zeros on LeetCode, and may be too large for a stack.
                let owner = if is_leetcode { "(new Solution())->" } else { "::" };
                format!(
                    "{scope}#define main grid_unused_main\n#line 1\n{text}\n#undef main\n{json}int main() {{ \
                     using std::string; using std::vector; {} grid_json::answer({mark:?}, {owner}{name}({names})); }}\n",
                    reads.collect_vec().join(" ")
                )
            }
            "rust" => {
                let json = include_str!("../../support/callers/json.rs");
                let args = self.parameter_list(|_, _| "grid_json::Json::read(text)".to_owned());
                let declared = if is_leetcode && !text.contains("struct Solution") {
                    "struct Solution;"
                } else {
                    ""
                };
                format!(
                    "{text}\n{declared} #[allow(dead_code)] mod grid_json {{ {json} }}\nfn main() {{ \
                     let input = std::io::read_to_string(std::io::stdin()).unwrap(); let text = &mut input.as_str(); \
                     let answer = {}{}({args}); println!(\"{{}}{{}}\", {mark:?}, grid_json::Json::written(&answer)); }}\n",
                    if is_leetcode { "Solution::" } else { "" },
                    self.name_in_rust()
                )
            }
            _ => return None,
        })
    }

    /// LeetCode's form of a bundle whose module `solution` reads and writes text.
    pub fn rust_adapter(&self) -> String {
        let values = self
            .parameters
            .iter()
            .map(|(_, name)| format!("grid_json::Json::written(&{name})"))
            .join(", ");
        format!(
            "impl Solution {{\n    {} {{\n        let text = [{values}].join(\"\\n\");\n        \
             let answer = solution::solve(&mut grid_core::Input::new(text.as_bytes()));\n        \
             grid_json::Json::read(&mut answer.expect(\"a legal input\").to_string().as_str())\n    }}\n}}\n\n\
             mod grid_json {{\n{}}}\n",
            self.head(Language::named("rust")),
            include_str!("../../support/callers/json.rs")
        )
        .replace("grid_json", "json_text")
    }
}
