//! Text to put around the nodes of a source. It holds no line break, so no line moves.

use std::collections::BTreeMap;
use std::ops::Range;
use tree_sitter::Node;

/// For each offset of the source, what ends there and what begins there.
#[derive(Default)]
pub struct Insertions(BTreeMap<usize, (String, String)>);

impl Insertions {
    /// What is added later at one place is nested deeper.
    pub fn surround(&mut self, node: Node, before: &str, after: &str) {
        self.surround_span(node.byte_range(), before, after);
    }

    pub fn surround_span(&mut self, span: Range<usize>, before: &str, after: &str) {
        self.0.entry(span.start).or_default().1.push_str(before);
        self.0.entry(span.end).or_default().0.insert_str(0, after);
    }

    pub fn apply(self, source: &str) -> String {
        let mut text = source.to_owned();
        for (offset, (closing, opening)) in self.0.into_iter().rev() {
            text.insert_str(offset, &(closing + &opening));
        }
        text
    }
}
