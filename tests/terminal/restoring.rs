//! However the program ends, `finish` finds the terminal as it was.

use nix::sys::signal::Signal;

use crate::window::{HOUR, MENU, Window};

/// At an idle prompt, in the middle of an answer, during a run, and in the editor.
fn at_every_stage() -> impl Iterator<Item = Window> {
    [("", MENU), ("1", "16): 1"), ("1\r", "e explain"), ("15\r", "s save")].into_iter().map(
        |(keys, text)| {
            let mut window = Window::life(HOUR);
            window.expect(MENU).press(keys).expect(text);
            window
        },
    )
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
        screen.contents().starts_with("Generation 0") && screen.hide_cursor()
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
