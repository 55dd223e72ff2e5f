//! What `--json` promises to editors and scripts.

use crate::{Trial, changed, report_on, trial};
use serde_json::json;

pub fn trials() -> Vec<Trial> {
    vec![
        trial("python", "judge --json has the verdict, the cases and the findings", || {
            let report = report_on("judge 2178 --samples", "a.py", "print(0)\n[][0]\n", 1).0;
            let (case, finding) = (&report["cases"][0], &report["findings"][0]);
            assert_eq!([&report["verdict"], &case["verdict"]], ["RE", "RE"]);
            assert!(
                case["name"].is_string() && case["time_ms"].is_f64() && case["memory_mb"].is_f64()
            );
            let place = json!([finding["kind"], finding["code"], finding["file"], finding["line"]]);
            assert_eq!(place, json!(["hint", "crash", "a.py", 2]));
        }),
        trial("python", "a program that does not compile is CE in JSON", || {
            let report = report_on("judge 2178", "a.py", "def (:\n", 1);
            assert_eq!(report.0["verdict"], "CE");
            assert_eq!(report.codes(), ["compile-error"]);
        }),
        trial("python", "stress --json has the seed and the counterexample", || {
            let text = changed("boj-2178", "python", "length[0][0] = 1", "length[0][0] = 2");
            let report = report_on("stress 2178 --seed 7 --no-hints", "a.py", &text, 1).0;
            let number = |key: &str| {
                report["counterexample"][key].as_str().unwrap().trim().parse::<u32>().unwrap()
            };
            assert_eq!(json!([report["verdict"], report["seed"]]), json!(["WA", 7]));
            assert_eq!(number("actual"), number("expected") + 1);
        }),
    ]
}
