//! The real program, through pipes and files.

mod check;
mod example;
mod fate;
mod game;
mod grade;
mod handouts;
mod lesson;
mod next;
mod promises;
mod released;
mod saving;
mod student;

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use tempfile::TempDir;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn life_in(folder: &Path, arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    let mut command = Command::new(env!("CARGO_BIN_EXE_life"));
    let output = command
        .current_dir(folder)
        .args(arguments.split_whitespace())
        .write_stdin(input.as_ref())
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    let ran = Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    };
    assert!(!format!("{}{}", ran.out, ran.err).contains('\x1b'), "an escape code reached a pipe");
    ran
}

/// Runs in an empty folder, so that built-in seeds cannot come from the source tree.
fn life(arguments: &str, input: impl AsRef<[u8]>) -> Ran {
    life_in(folder_with(&[]).path(), arguments, input)
}

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    folder
}

/// Each piped frame's heading and rows.
fn frames(out: &str) -> Vec<(&str, &str)> {
    let starts = out.match_indices("Generation ").map(|(at, _)| &out[at..]);
    starts.map(|rest| rest.split_once("\n\n").unwrap().0.split_once('\n').unwrap()).collect()
}

#[track_caller]
fn assert_has(text: &str, part: &str) {
    assert!(text.contains(part), "{part:?} is not in:\n{text}");
}

#[test]
fn every_command_has_help_with_an_example() {
    for command in [
        "",
        "next",
        "animate",
        "lesson",
        "fate",
        "check",
        "grade",
        "worksheet",
        "gif",
        "patterns",
        "completions",
    ] {
        let ran = life(&format!("{command} --help"), "");
        assert_eq!(ran.status, 0);
        assert_has(ran.out.split_once("Example").unwrap().1, &format!("life {command}"));
    }
    assert_eq!(life("--version", "").out, format!("life {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn completions_know_the_commands() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = life(&format!("completions {shell}"), "").out;
        ["worksheet", "pentadecathlon"].into_iter().for_each(|word| assert_has(&script, word));
    }
}

#[test]
fn bad_arguments_exit_with_2() {
    for arguments in [
        "--delay soon",
        "next",
        "next glider --size 0x4",
        "next glider --size 16385x1",
        "--edges \x1b[2J",
    ] {
        let ran = life(arguments, "");
        assert_eq!((ran.status, ran.out.as_str()), (2, ""), "{arguments}");
        assert_has(&ran.err, "error");
    }
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    for arguments in ["animate blinker --endless", "next glider", "completions bash", "--help"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_life"));
        let output = command.args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()), "{arguments}");
    }
}
