//! `siembra serve`. The browser tests cover what it serves.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Command, Stdio};

use crate::support::{SIEMBRA, assert_refused, run};

#[test]
fn it_prints_the_address_at_which_it_answers() {
    let folder = tempfile::tempdir().unwrap();
    let mut command = Command::new(SIEMBRA);
    command
        .args(["serve", "--bind", "localhost:0"])
        .env("SIEMBRA_DATA", folder.path())
        .current_dir(folder.path());
    let mut server = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut greeting = BufReader::new(server.stdout.take().unwrap());
    let mut ask = || {
        let mut line = String::new();
        greeting.read_line(&mut line)?;
        let address = line.split(' ').find_map(|word| word.strip_prefix("http://")).unwrap_or_default();
        let (mut socket, mut answer) = (TcpStream::connect(address)?, String::new());
        socket.write_all(b"GET /web/shell.js HTTP/1.0\r\n\r\n")?;
        socket.read_to_string(&mut answer).map(|_| answer)
    };
    let answer = ask();
    server.kill().unwrap();
    server.wait().unwrap();
    assert!(answer.unwrap().starts_with("HTTP/1.0 200"));
}

#[test]
fn a_busy_port_is_a_failure_and_a_bad_address_is_bad_input() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap().to_string();
    let output = run(&["serve", "--bind", &address], "", "C");
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(1));
    assert!(
        message.contains(&format!("{address} is already in use")) && message.contains("--bind"),
        "{message}"
    );
    assert_refused(&["serve", "--bind", "8048"], "", "an IP address and a port");
}
