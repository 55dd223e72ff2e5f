//! Problems as the Competitive Companion extension sends them.

use crate::{Megabytes, Seconds, names};
use anyhow::{Context, Result, bail, ensure};
use grid_util::{Cancel, say};
use oxhttp::Server;
use oxhttp::model::header::{CONTENT_TYPE, ORIGIN};
use oxhttp::model::{Body, Method, Request, Response, StatusCode};
use serde::Deserialize;
use std::collections::HashMap;
use std::io::{ErrorKind, Read};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

const MAX_BYTES: u64 = 16 << 20;

/// A problem that has come from the browser.
pub struct Received {
    pub name: String,
    pub title: String,
    pub url: String,
    pub time_limit: Seconds,
    pub memory_limit: Megabytes,
    /// Each input with its answer.
    pub samples: Vec<[String; 2]>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Sent {
    name: String,
    url: String,
    time_limit: Option<f64>,
    memory_limit: Option<f64>,
    tests: Vec<Sample>,
    interactive: Option<bool>,
    input: Option<Stream>,
    output: Option<Stream>,
    batch: Option<Batch>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Stream {
    r#type: String,
}

#[derive(Deserialize)]
struct Batch {
    id: String,
    size: usize,
}

/// Hands each problem to `create`, until every batch that has begun is whole. Returns whether all
/// were taken. `greeting` is printed once the port is open.
pub fn receive(
    port: u16,
    greeting: &str,
    cancel: &Cancel,
    create: impl Fn(Received) -> Result<()>,
) -> Result<bool> {
    let (sender, problems) = mpsc::channel();
    listen(port, sender)?;
    say!(stdout, "{greeting}");
    let (mut missing, mut are_all_taken) = (HashMap::new(), true);
    while missing.is_empty() || missing.values().any(|&count| count > 0) {
        cancel.check()?;
        let Ok(sent) = problems.recv_timeout(Cancel::POLL) else { continue };
        let (id, size) =
            sent.batch.as_ref().map_or((String::new(), 1), |batch| (batch.id.clone(), batch.size));
        let count: &mut usize = missing.entry(id).or_insert(size);
        *count = count.saturating_sub(1);
        let title = sent.name.replace(char::is_control, " ");
        if let Err(error) = received(sent).and_then(&create) {
            say!(stderr, "error: {title} was not added: {error:#}");
            are_all_taken = false;
        }
    }
    Ok(are_all_taken)
}

/// Goes with a response, and hands its problem on only after that, since the last one ends the run.
struct OnceAnswered(Option<Sent>, Sender<Sent>);

impl Drop for OnceAnswered {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|sent| drop(self.1.send(sent)));
    }
}

fn listen(port: u16, sender: Sender<Sent>) -> Result<()> {
    for address in [IpAddr::from(Ipv4Addr::LOCALHOST), Ipv6Addr::LOCALHOST.into()] {
        let sender = sender.clone();
        let server = Server::new(move |request| {
            let mut response = Response::new(Body::empty());
            match read(request) {
                Ok(sent) => drop(
                    response
                        .extensions_mut()
                        .insert(Arc::new(OnceAnswered(Some(sent), sender.clone()))),
                ),
                Err((status, reason)) => {
                    say!(
                        stderr,
                        "note: refused a request, since {}",
                        reason.replace(char::is_control, " ")
                    );
                    *response.status_mut() = status;
                }
            }
            response
        });
        match server.bind((address, port)).with_global_timeout(Duration::from_secs(10)).spawn() {
            Err(error) if error.kind() == ErrorKind::AddrInUse => bail!(
                "port {port} is in use; close what listens there, or choose \
                 another of the extension's with --port, such as 10045"
            ),
            Err(error) if address.is_ipv4() => {
                return Err(error).context(format!("cannot listen on port {port}"));
            }
            // Where there is no IPv6, the browser has none either.
            _ => {}
        }
    }
    Ok(())
}

fn read(request: &mut Request<Body>) -> Result<Sent, (StatusCode, String)> {
    let header = |name| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default().to_ascii_lowercase())
    };
    let is_extension = |origin: String| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    let is_json =
        |kind: String| kind.split(';').next().unwrap_or_default().trim() == "application/json";
    let too_large = || (StatusCode::PAYLOAD_TOO_LARGE, "it has over 16 MiB".to_owned());
    if !header(ORIGIN).is_none_or(is_extension) {
        return Err((StatusCode::FORBIDDEN, "it came from a web page".to_owned()));
    } else if request.method() != Method::POST {
        return Err((StatusCode::METHOD_NOT_ALLOWED, "it is no POST".to_owned()));
    } else if !header(CONTENT_TYPE).is_some_and(is_json) {
        return Err((
            StatusCode::UNSUPPORTED_MEDIA_TYPE,
            "its content type is not application/json".to_owned(),
        ));
    } else if request.body().len().is_some_and(|length| length > MAX_BYTES) {
        return Err(too_large());
    }
    let (mut body, bad) = (Vec::new(), |reason: String| {
        (StatusCode::BAD_REQUEST, format!("it is no problem: {reason}"))
    });
    request
        .body_mut()
        .take(MAX_BYTES + 1)
        .read_to_end(&mut body)
        .map_err(|error| bad(error.to_string()))?;
    if body.len() as u64 > MAX_BYTES {
        return Err(too_large());
    }
    serde_json::from_slice(&body).map_err(|error| bad(error.to_string()))
}

fn received(sent: Sent) -> Result<Received> {
    ensure!(
        sent.interactive != Some(true),
        "it is interactive, and here a program only reads its input and prints its answer"
    );
    let are_standard = [sent.input, sent.output]
        .into_iter()
        .flatten()
        .all(|stream| stream.r#type.starts_with("std"));
    ensure!(
        are_standard,
        "it reads or writes a named file, and here a program has only stdin and stdout"
    );
    Ok(Received {
        name: names::from_address(&sent.url),
        title: sent.name,
        url: sent.url,
        time_limit: sent
            .time_limit
            .and_then(|ms| Seconds::try_from(ms / 1000.0).ok())
            .unwrap_or(Seconds::whole(1)),
        memory_limit: sent
            .memory_limit
            .and_then(|mb| Megabytes::try_from(mb as u32).ok())
            .unwrap_or(Megabytes::whole(256)),
        samples: sent.tests.into_iter().map(|test| [test.input, test.output]).collect(),
    })
}
