//! `new --from-browser`, against a stand-in that sends what Competitive Companion sends.

use crate::running::Running;
use crate::scratch::Scratch;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream};

const JSON: &str = "Content-Type: application/json";

fn problem(number: u32, batch_size: usize) -> Value {
    json!({
        "name": "안전 \"영역\" ../x", "group": "Baekjoon Online Judge", "interactive": false,
        "url": format!("https://www.acmicpc.net/problem/{number}"), "memoryLimit": 128, "timeLimit": 1500,
        "tests": [{"input": "1 2\n", "output": "3\n"}, {"input": "2 2\n", "output": "4\n"}],
        "testType": "single", "input": {"type": "stdin"}, "output": {"type": "stdout"},
        "batch": {"id": "b", "size": batch_size},
    })
}

/// Returns the status.
fn post(port: u16, headers: &str, body: &str) -> String {
    let length = body.len();
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let request = format!(
        "POST / HTTP/1.1\r\nHost: localhost\r\n{headers}\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(request.as_bytes()).unwrap();
    let line = BufReader::new(stream).lines().next().unwrap().unwrap();
    line.split(' ').nth(1).unwrap().to_owned()
}

#[test]
fn a_batch_is_taken_and_all_else_is_refused() {
    let scratch = Scratch::new();
    let holder = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let port = holder.local_addr().unwrap().port();
    let args = ["new", "--from-browser", "--port", &port.to_string()];
    scratch.xtask(&args).expect(1, &format!("port {port} is in use"));
    drop(holder);

    let mut new = Running::start(scratch.command(&args));
    new.wait_for("Waiting on port");
    let send = |headers: &str, sent: &Value| post(port, headers, &sent.to_string());
    assert_eq!(send(&format!("{JSON}\r\nOrigin: https://example.com"), &problem(1, 1)), "403");
    assert_eq!(send("Content-Type: text/plain", &problem(1, 1)), "415");
    assert_eq!(send(JSON, &json!({"name": 1})), "400");
    assert_eq!(post(port, JSON, &" ".repeat(17 << 20)), "413");
    new.wait_for("over 16 MiB");

    let extension = format!("{JSON}\r\nOrigin: moz-extension://1234");
    assert_eq!(send(&extension, &problem(2468, 4)), "200");
    new.wait_for("Created crates/boj-2468");
    scratch.write("crates/boj-2468/src/lib.rs", "// mine");
    let (mut interactive, mut with_files) = (problem(2, 4), problem(3, 4));
    interactive["interactive"] = true.into();
    with_files["input"] = json!({"type": "file", "fileName": "maze.in"});
    for (sent, reply) in [
        (problem(2468, 4), "stays as it is"),
        (interactive, "it is interactive"),
        (with_files, "a named file"),
    ] {
        assert_eq!(send(&extension, &sent), "200");
        new.wait_for(reply);
    }
    assert_eq!(new.code(), Some(1));

    let manifest: toml_edit::DocumentMut =
        scratch.read("crates/boj-2468/Cargo.toml").parse().unwrap();
    let (package, judge) = (&manifest["package"], &manifest["package"]["metadata"]["judge"]);
    assert_eq!(package["description"].as_str(), Some("안전 \"영역\" ../x"));
    assert_eq!(
        (judge["time-limit-seconds"].as_float(), judge["memory-limit-mb"].as_integer()),
        (Some(1.5), Some(128))
    );
    assert_eq!(scratch.read("fixtures/boj-2468/sample-2.out"), "4\n");
    assert_eq!(scratch.read("crates/boj-2468/src/lib.rs"), "// mine");
    assert!((1..=3).all(|number| !scratch.root.join(format!("crates/boj-{number}")).exists()));
}

#[test]
fn problems_that_share_an_address_each_get_a_crate() {
    let scratch = Scratch::new();
    let port = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap().local_addr().unwrap().port();
    let mut new =
        Running::start(scratch.command(&["new", "--from-browser", "--port", &port.to_string()]));
    new.wait_for("Waiting on port");
    for title in ["A. Diagonal Walking", "B. String Typing"] {
        let mut sent = problem(0, 2);
        (sent["name"], sent["url"]) =
            (title.into(), "https://codeforces.com/contest/954/problems".into());
        assert_eq!(post(port, JSON, &sent.to_string()), "200");
        new.wait_for("Created crates/");
    }
    assert_eq!(new.code(), Some(0));
    let manifests =
        scratch.files().into_iter().filter_map(|(_, text)| String::from_utf8(text?).ok());
    let manifests: Vec<_> =
        manifests.filter(|text| text.contains("contest/954/problems\"\ntime")).collect();
    assert!(
        manifests.len() == 2
            && manifests.iter().all(|text| text.contains("language-extras = false")),
        "{manifests:?}"
    );
}
