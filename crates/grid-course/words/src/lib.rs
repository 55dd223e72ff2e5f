//! The catalogue of all that a learner reads, in [Fluent](https://projectfluent.org).
//!
//! A sentence is asked for in one of two ways. [`words!`] names its key and its arguments. [`render`]
//! takes a value of an enum that serde tags with `code`: the variant is the key, and its fields are the
//! arguments. An argument may be such a value in turn.
//!
//! Internal: it may change in any release.

#![allow(missing_docs)]

mod locale;
mod numbers;
mod phrasebook;

pub use locale::Locale;
pub use phrasebook::{translated, translated_lines};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use serde::Serialize;
use serde_json::Value;
use std::sync::LazyLock;

#[doc(hidden)]
pub use serde_json::json;

/// Each file's name, its English and its Korean.
pub const FILES: [[&str; 3]; 5] = [
    ["commands.ftl", include_str!("../en/commands.ftl"), include_str!("../ko/commands.ftl")],
    ["hints.ftl", include_str!("../en/hints.ftl"), include_str!("../ko/hints.ftl")],
    ["judge.ftl", include_str!("../en/judge.ftl"), include_str!("../ko/judge.ftl")],
    ["mistakes.ftl", include_str!("../en/mistakes.ftl"), include_str!("../ko/mistakes.ftl")],
    ["search.ftl", include_str!("../en/search.ftl"), include_str!("../ko/search.ftl")],
];

type Catalogue = FluentBundle<FluentResource>;

static ENGLISH: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue(Locale::English, FILES.map(|[_, english, _]| english)));
static KOREAN: LazyLock<Catalogue> =
    LazyLock::new(|| catalogue(Locale::Korean, FILES.map(|[.., korean]| korean)));

fn catalogue(locale: Locale, files: [&str; FILES.len()]) -> Catalogue {
    let mut bundle = FluentBundle::new_concurrent(vec![locale.code().parse().expect("a language")]);
    bundle.set_use_isolating(false);
    // A long sentence takes several lines of its file, and one line of output.
    bundle.set_transform(Some(|text| text.replace('\n', " ").into()));
    numbers::add_functions(&mut bundle);
    for file in files {
        let resource = FluentResource::try_new(file.to_owned()).expect("the catalogue is Fluent");
        bundle.add_resource(resource).expect("no key is there twice");
    }
    bundle
}

/// A sentence of the catalogue: `words!("cases-left", count = 3)`.
#[macro_export]
macro_rules! words {
    ($key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::render(&$crate::json!({ "code": $key $(, stringify!($name): $value)* }))
    };
}

/// The sentence for a value whose `code` is a key of the catalogue.
pub fn render(message: &impl Serialize) -> String {
    let message = json!(message);
    sentence(&message).unwrap_or_else(|| panic!("the catalogue has nothing for {message}"))
}

/// The key of such a value.
pub fn code_of(message: &impl Serialize) -> String {
    json!(message)["code"].as_str().unwrap_or_default().to_owned()
}

/// Our own problems give a key where a user's problem gives plain text.
pub fn key_or_text(text: &str) -> String {
    sentence(&json!({ "code": text })).unwrap_or_else(|| text.to_owned())
}

fn sentence(message: &Value) -> Option<String> {
    let catalogue = if Locale::current() == Locale::Korean { &KOREAN } else { &ENGLISH };
    let pattern = catalogue.get_message(message["code"].as_str()?)?.value()?;
    let fields = message.as_object()?.iter();
    let arguments: FluentArgs =
        fields.map(|(name, value)| (name.as_str(), argument(value))).collect();
    Some(catalogue.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into_owned())
}

fn argument(value: &Value) -> FluentValue<'_> {
    match value {
        Value::Null => "none".into(),
        Value::Bool(is_true) => is_true.to_string().into(),
        Value::Number(number) => number.as_f64().into(),
        Value::String(text) => text.into(),
        Value::Array(_) | Value::Object(_) => render(value).into(),
    }
}
