//! However the program ends, `finish` finds the terminal as it was.

use std::io::{BufRead, BufReader, Write};
use std::time::Instant;

use nix::sys::signal::Signal;
use portable_pty::{CommandBuilder, PtySize, native_pty_system};

use crate::window::{HOUR, MENU, PATIENCE, Window};

/// At an idle prompt, in the middle of an answer, during two runs, and in the editor.
fn at_every_stage() -> impl Iterator<Item = Window> {
    [
        ("", MENU),
        ("1", "19): 1"),
        ("1\r", "e explain"),
        ("18\r5\r1\r", "z/x zoom"),
        ("15\r", "s save"),
    ]
    .into_iter()
    .map(|(keys, text)| {
        let mut window = Window::life(HOUR);
        window.expect(MENU).press(keys).expect(text);
        window
    })
}

#[test]
fn control_c_interrupts() {
    for mut window in at_every_stage() {
        let status = window.press("\x03").finish();
        assert!(
            status.exit_code() == 130
                || status.signal().is_some_and(|name| name.contains("Interrupt")),
            "{status}"
        );
    }
}

#[test]
fn a_signal_kills() {
    for (signal, name) in
        [(Signal::SIGTERM, "Terminated"), (Signal::SIGHUP, "Hangup"), (Signal::SIGINT, "Interrupt")]
    {
        for mut window in at_every_stage() {
            let status = window.signal(signal).finish();
            assert!(status.signal().is_some_and(|seen| seen.contains(name)), "{status}");
        }
    }
}

#[test]
fn control_d_ends_the_input() {
    assert!(Window::life("").expect(MENU).press("\x04").finish().success());
}

#[test]
fn control_z_hands_the_terminal_back_and_fg_resumes() {
    let script = format!("set -m; life animate blinker {HOUR}; echo SUSPENDED; read line; fg");
    let mut window = Window::shell(&script, 80, 24);
    window.expect("e explain").press("\x1a").expect("SUSPENDED").assert_restored();
    window.press("\r").until("a fresh frame", |screen| {
        screen.contents().trim_start().starts_with("Generation 0") && screen.hide_cursor()
    });
    window.press("n").expect("Generation 1");
    assert!(window.press("q").finish().success());
}

#[test]
fn an_error_during_a_run_is_reported_below_the_board() {
    let script = "echo 'o16382bo$o16382bo$o16382bo!' | life animate - --delay 0";
    let mut window = Window::shell(script, 80, 24);
    assert_eq!(window.finish().exit_code(), 2);
    assert!(window.text().contains("at generation 1 the pattern outgrew"));
}

#[test]
fn a_signal_kills_even_when_the_terminal_takes_no_output() {
    let mut window = Window::life(HOUR);
    // Ctrl-S stops the terminal; the file shows that the program has seen the keys after it.
    window.expect(MENU).press("15\r").expect("s save").press("\x13s");
    let start = Instant::now();
    while !window.folder().join("seed-1.txt").exists() {
        assert!(start.elapsed() < PATIENCE, "the drawing was never saved");
        std::thread::yield_now();
    }
    assert!(window.signal(Signal::SIGTERM).wait().signal().is_some());
}

#[test]
fn a_closed_terminal_ends_the_program_even_if_hangups_are_ignored() {
    for keys in ["", "1", "8\r", "8\r "] {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::new("/bin/sh");
        command.args([
            "-c",
            &format!("trap '' HUP; exec \"$0\" {HOUR}"),
            env!("CARGO_BIN_EXE_life"),
        ]);
        command.env("TERM", "xterm");
        let mut child = pair.slave.spawn_command(command).unwrap();
        let mut keyboard = pair.master.take_writer().unwrap();
        keyboard.write_all(keys.as_bytes()).unwrap();
        let output = BufReader::new(pair.master.try_clone_reader().unwrap());
        output
            .split(b':')
            .find(|text| text.as_ref().unwrap().ends_with(b"to 19)"))
            .unwrap()
            .unwrap();

        drop((pair, keyboard));
        assert!(matches!(child.wait().unwrap().exit_code(), 0 | 2), "after {keys:?}");
    }
}

#[test]
fn kill_ends_a_job_that_is_stopped_or_in_the_background() {
    // Not every shell's `kill` wakes a stopped job, as Bash's does.
    for ending in ["kill %1; bg", "bg; read line; kill %1"] {
        let script =
            format!("set -m; life {HOUR}; echo SUSPENDED; {ending}; wait %1; echo STATUS $?");
        let mut window = Window::shell(&script, 80, 24);
        window.expect(MENU).press("1\r").expect("e explain").press("\x1a").expect("SUSPENDED");
        window.press("\r").expect("STATUS 143").finish();
    }
}

#[test]
fn a_job_comes_back_from_the_background() {
    let script = format!("set -m; life animate blinker {HOUR}; bg; echo BEHIND; read line; fg");
    let mut window = Window::shell(&script, 80, 24);
    window.expect("e explain").press("\x1a").expect("BEHIND").assert_restored();
    window.press("\r").until("a fresh frame", |screen| screen.hide_cursor());
    assert!(window.press("n").expect("Generation 1").press("q").finish().success());
}
