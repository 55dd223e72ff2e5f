//! Samples as a site shows them, with their headings and whatever stands around them.

use itertools::Itertools;

#[derive(Clone, Copy, PartialEq)]
enum Heading {
    Input,
    Output,
    Other,
}

/// The words of each heading, and whether it says that it is a sample's. The statement's own
/// sections are called "Input" and "Output" too.
const HEADINGS: [(&str, Heading, bool); 5] = [
    ("예제입력 입력예 입력예시 입력예제 sampleinput exampleinput", Heading::Input, true),
    ("예제출력 출력예 출력예시 출력예제 sampleoutput exampleoutput", Heading::Output, true),
    ("입력 input", Heading::Input, false),
    ("출력 output", Heading::Output, false),
    (
        "힌트 노트 출처 알고리즘분류 입출력예설명 note notes example examples explanation constraints",
        Heading::Other,
        true,
    ),
];

/// Each input with its answer.
pub fn samples_in(text: &str) -> Vec<[String; 2]> {
    let lines = text
        .lines()
        .filter(|line| !line.starts_with("```") && !["Copy", "복사"].contains(&line.trim()))
        .collect_vec();
    let has_samples =
        lines.iter().any(|line| matches!(heading(line), Some((Heading::Input, true, _))));
    let mut sections: Vec<(Heading, Vec<&str>)> = Vec::new();
    for &line in &lines {
        match heading(line) {
            Some((kind, is_sample, rest)) if is_sample || !has_samples => {
                sections.push((kind, vec![rest]))
            }
            _ => sections.last_mut().into_iter().for_each(|(_, lines)| lines.push(line)),
        }
    }
    let pairs = sections
        .iter()
        .tuple_windows()
        .filter(|((one, _), (other, _))| [*one, *other] == [Heading::Input, Heading::Output]);
    let mut samples = pairs
        .map(|((_, input), (_, output))| [joined(input), without_explanation(&joined(output))])
        .collect_vec();
    // The first pair of a whole page describes the format.
    if !has_samples && samples.len() > 1 && is_prose(&samples[0][0]) && !is_prose(&samples[1][0]) {
        samples.remove(0);
    }
    if samples.is_empty() { rows_of_a_table(&lines) } else { samples }
}

/// Also gives what follows its colon.
fn heading(line: &str) -> Option<(Heading, bool, &str)> {
    let (head, rest) = line.split_once(':').unwrap_or((line, ""));
    let word = head.to_lowercase().replace(|letter: char| !letter.is_alphabetic(), "");
    let word = word.trim_end_matches("복사").trim_end_matches("copy");
    let &(_, kind, is_sample) =
        HEADINGS.iter().find(|(words, ..)| words.split(' ').contains(&word))?;
    Some((kind, is_sample, rest.trim_start()))
}

fn joined(lines: &[&str]) -> String {
    lines.iter().map(|line| line.trim_end()).join("\n").trim_matches('\n').to_owned() + "\n"
}

fn is_prose(text: &str) -> bool {
    let words = text.lines().next().unwrap_or_default().split_whitespace();
    words.filter(|word| word.chars().filter(|letter| letter.is_alphabetic()).count() > 1).count()
        >= 3
}

/// An answer may have blank lines too, so only prose after one ends it.
fn without_explanation(output: &str) -> String {
    let paragraphs = output.trim_end().split("\n\n").collect_vec();
    let first_word = |text: &str| text.split_whitespace().next().map(str::to_owned);
    let is_answer = |text: &&&str| {
        first_word(text) == first_word(paragraphs[0]) || text.is_ascii() && !is_prose(text)
    };
    paragraphs.iter().take_while(is_answer).join("\n\n") + "\n"
}

/// Programmers has a table, with a column for each argument and the last for the result.
fn rows_of_a_table(lines: &[&str]) -> Vec<[String; 2]> {
    let rows = lines.iter().filter_map(|line| {
        let cells =
            line.split(['\t', '|']).map(str::trim).filter(|cell| !cell.is_empty()).collect_vec();
        let (answer, arguments) = cells.split_last()?;
        let is_values =
            cells.iter().all(|cell| serde_json::from_str::<serde_json::Value>(cell).is_ok());
        (is_values && !arguments.is_empty()).then(|| [joined(arguments), joined(&[answer])])
    });
    rows.collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use rstest::rstest;

    #[rstest]
    #[case::baekjoon(
        "입력\n첫째 줄에 N이 주어진다.\n출력\n답을 출력한다.\n예제 입력 1 복사\n1 2\n.#\n예제 출력 1 복사\n3\n\n벽을 돈다.\n예제 입력 2 \n0\n예제 출력 2 \n4\n출처\n대회"
    )]
    #[case::atcoder(
        "Sample Input 1\nCopy\n1 2\n.#\nSample Output 1\nCopy\n3\n\nHe walks around it.\n\nSample Input 2\n0\nSample Output 2\n4\n"
    )]
    #[case::codeforces(
        "Input\nThe first line has n.\nOutput\nPrint it.\nExamples\nInputCopy\n1 2\n.#\nOutputCopy\n3\nInput\n0\nOutput\n4\nNote\nSee above."
    )]
    fn a_page_gives_its_samples(#[case] page: &str) {
        assert_eq!(samples_in(page), [["1 2\n.#\n", "3\n"], ["0\n", "4\n"]]);
    }

    #[rstest]
    #[case::leetcode(
        "Example 1:\nInput: grid = [[0]], k = 2\nOutput: [1]\nExplanation: It is near.",
        "grid = [[0]], k = 2\n"
    )]
    #[case::programmers("입출력 예\ngrid\tk\tresult\n[[0]]\t2\t[1]\n", "[[0]]\n2\n")]
    fn a_function_has_arguments_and_a_result(#[case] page: &str, #[case] input: &str) {
        assert_eq!(samples_in(page), [[input, "[1]\n"]]);
    }

    #[test]
    fn an_answer_keeps_its_blank_lines() {
        assert_eq!(samples_in("Input:\n1\nOutput:\n1 2\n\n3 4\n")[0][1], "1 2\n\n3 4\n");
    }
}
