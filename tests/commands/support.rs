use std::io::Write;
use std::process::{Command, Output, Stdio};

use serde_json::Value;

pub const SIEMBRA: &str = env!("CARGO_BIN_EXE_siembra");

pub fn run(arguments: &[&str], input: &str, language: &str) -> Output {
    let data = tempfile::tempdir().unwrap();
    let mut command = Command::new(SIEMBRA);
    command.args(arguments).env("SIEMBRA_DATA", data.path()).env_remove("LANGUAGE").env("LC_ALL", language);
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let _may_end_unread = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

pub fn text(arguments: &[&str], input: &str, language: &str) -> String {
    let output = run(arguments, input, language);
    assert!(output.status.success(), "{arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn json(arguments: &[&str], input: &str) -> Value {
    serde_json::from_str(&text(&[arguments, &["--json"]].concat(), input, "C")).unwrap()
}

/// Expects status 2, nothing on standard output, and a message with `words` in it.
pub fn assert_refused(arguments: &[&str], input: &str, words: &str) {
    let output = run(arguments, input, "C");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{arguments:?}: {message}");
    assert!(output.stdout.is_empty() && message.contains(words), "{arguments:?}: {message}");
}
