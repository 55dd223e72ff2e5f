//! What a solution returns.

use crate::{LimitError, Trace};
use std::any::Any;
use std::fmt::{self, Display};

type LazyTrace = Box<dyn FnOnce() -> Result<Trace, LimitError>>;

/// The text to print, without its final newline, and perhaps a way to draw the search behind it.
///
/// ```
/// use grid_core::Answer;
///
/// assert_eq!(Answer::new(15).to_string(), "15");
/// assert_eq!(Answer::or(None::<usize>, "IMPOSSIBLE").to_string(), "IMPOSSIBLE");
/// assert_eq!(Answer::lines([3, 7, 8]).to_string(), "3\n7\n8");
/// ```
#[derive(Debug)]
pub struct Answer {
    text: String,
    /// A `LazyTrace`, under another name so that a bundle needs none of its types.
    trace: Option<Box<dyn Any>>,
}

impl Answer {
    /// An answer that prints `value`.
    pub fn new(value: impl Display) -> Self {
        Self { text: value.to_string(), trace: None }
    }

    /// Prints `value` if there is one, and else the statement's word for "no answer".
    pub fn or(value: Option<impl Display>, otherwise: impl Display) -> Self {
        value.map_or_else(|| Self::new(otherwise), Self::new)
    }

    /// Prints a line for each value.
    pub fn lines(values: impl IntoIterator<Item = impl Display>) -> Self {
        Self::new(values.into_iter().map(|value| value.to_string()).collect::<Vec<_>>().join("\n"))
    }

    /// Says how to draw the search. `trace` runs only when a view is asked for, and the bundler
    /// cuts the whole call.
    #[must_use]
    pub fn with_trace(self, trace: impl FnOnce() -> Result<Trace, LimitError> + 'static) -> Self {
        let trace: LazyTrace = Box::new(trace);
        Self { trace: Some(Box::new(trace)), ..self }
    }

    /// Runs the function given to [`with_trace`](Self::with_trace), if there was one.
    pub fn into_trace(self) -> Result<Option<Trace>, LimitError> {
        self.trace
            .and_then(|trace| trace.downcast::<LazyTrace>().ok())
            .map(|trace| trace())
            .transpose()
    }
}

impl Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
