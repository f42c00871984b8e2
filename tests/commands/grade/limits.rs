//! A mark depends on the program alone, and nothing of a program is left behind.

use std::fs;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::thread;
use std::time::{Duration, Instant};

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use tempfile::TempDir;
use walkdir::WalkDir;

use super::{assert_marks, feedback, grade_command, outcomes, school, write};
use crate::assert_has;

/// Whether some process is working in the school's temporary folder. Only Linux can tell.
fn is_any_alive(school: &TempDir) -> bool {
    let processes = fs::read_dir("/proc").into_iter().flatten().flatten();
    let mut folders =
        processes.filter_map(|process| fs::read_link(process.path().join("cwd")).ok());
    folders.any(|folder| folder.starts_with(school.path().join("temporary")))
}

/// Whether some running program has made a file of this name.
fn has_made(school: &TempDir, name: &str) -> bool {
    let mut files = WalkDir::new(school.path().join("temporary")).into_iter().flatten();
    files.any(|file| file.file_name() == name)
}

#[track_caller]
fn wait_until(holds: impl Fn() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < Duration::from_secs(60), "it never came true");
        thread::sleep(Duration::from_millis(20));
    }
}

#[track_caller]
fn assert_nothing_is_left(school: &TempDir) {
    wait_until(|| !is_any_alive(school));
    assert_eq!(fs::read_dir(school.path().join("temporary")).unwrap().count(), 0);
    assert!(!school.path().join("class/litter.txt").exists());
}

#[test]
fn a_flood_a_hang_a_crash_and_a_child_leave_nothing_behind() {
    needs_sandbox!();
    let school =
        school(&["floods", "hangs", "aborts", "leaves-a-child", "locks-its-folders", "right"]);
    write(&school, "three.txt", "3\n2\n");
    let output =
        grade_command(&school, &["--csv", "--input", "three.txt", "class"]).output().unwrap();
    let marks = String::from_utf8(output.stdout).unwrap();
    for name in ["floods", "hangs", "leaves-a-child"] {
        assert_eq!(outcomes(&marks, name), "pass: builds; rest: untested");
    }
    assert_eq!(outcomes(&marks, "aborts"), "fail: builds; rest: untested");
    assert_eq!(outcomes(&marks, "right"), "pass: builds rules; rest: untested");
    let notes = String::from_utf8(output.stderr).unwrap();
    assert_has(&notes, "class/hangs: untested: No board with a live cell");
    assert!(!notes.contains('\x1b'));
    assert_nothing_is_left(&school);
}

/// A shell's background job ignores SIGINT, and so would every program that it starts. A handler is
/// not inherited, so this installs one that does what the signal usually does.
fn stop_ignoring(signal: Signal) {
    let always = Arc::new(AtomicBool::new(true));
    signal_hook::flag::register_conditional_default(signal as i32, always).unwrap();
}

#[test]
fn an_interrupt_leaves_nothing_behind() {
    needs_sandbox!();
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGUSR1] {
        stop_ignoring(signal);
        let school = school(&["hangs", "leaves-a-child", "right"]);
        let mut command = grade_command(&school, &["--feedback", "feedback", "class"]);
        let mut life = command.stdout(Stdio::null()).spawn().unwrap();
        wait_until(|| has_made(&school, "litter.txt"));
        kill(Pid::from_raw(life.id() as i32), signal).unwrap();
        assert!(!life.wait().unwrap().success());
        assert_nothing_is_left(&school);
        assert!(!school.path().join("feedback").exists());
    }
}

#[test]
#[cfg(target_os = "linux")]
fn passing_the_limit_of_memory_or_of_file_size_is_a_crash() {
    let (school, _) = super::assert_faults(&[
        ("hoards-memory", "fail: limit; rest: pass"),
        ("fills-a-file", "fail: limit; rest: pass"),
    ]);
    assert_has(&feedback(&school, "hoards-memory"), "more than 512 MiB of memory");
    assert_has(&feedback(&school, "fills-a-file"), "a file of more than 64 MiB");
}

#[test]
fn a_program_that_cannot_be_started_is_untested_with_the_systems_reason() {
    let school = school(&[]);
    write(&school, "class/ana", "#!/no/such/ruby\n");
    write(&school, "class/bo", "#!/usr/bin/env no-such-ruby\r\n");
    let is_linux = cfg!(target_os = "linux");
    write(
        &school,
        "class/cy",
        if is_linux { &b"\x7fELF for another machine"[..] } else { b"\xcf\xfa\xed\xfe" },
    );
    assert_marks(&school, &[], &["ana", "bo", "cy"].map(|name| (name, "all: untested")));
    assert_has(&feedback(&school, "ana"), "No such file or directory");
    assert_has(&feedback(&school, "bo"), "no-such-ruby");
    assert_has(&feedback(&school, "cy"), "(os error");
}

#[test]
fn busy_classmates_and_being_stopped_change_no_result() {
    let school = school(&["right", "never-sleeps", "spins", "spins+too"]);
    let life = grade_command(&school, &["--csv", "class"]).stdout(Stdio::piped()).spawn().unwrap();
    let id = Pid::from_raw(life.id() as i32);
    wait_until(|| has_made(&school, "playing.txt"));
    kill(id, Signal::SIGSTOP).unwrap();
    // This time is the test's input: it is longer than the silence that counts as a hang.
    thread::sleep(Duration::from_secs(11));
    kill(id, Signal::SIGCONT).unwrap();
    let marks = String::from_utf8(life.wait_with_output().unwrap().stdout).unwrap();
    let rows = ["right", "never-sleeps", "spins"].map(|name| outcomes(&marks, name));
    assert_eq!(rows, ["all: pass", "fail: animation; rest: pass", "pass: builds; rest: untested"]);
}
