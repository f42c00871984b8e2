//! The Windows build under Wine, which `.ci/windows` sets up before it runs these.
//!
//! Wine garbles escape codes on their way out, so these look only for words and for what keys do.

use std::env;

use crate::window::{HOUR, Window};

/// The console's output mode: with escape codes already on, or off.
const WINDOWS_TERMINAL: u8 = 7;
const OLDER_CONSOLE: u8 = 3;

fn console(mode: u8, arguments: &str) -> Window {
    let command = env::var("LIFE_IN_WINE").expect("run this through .ci/windows");
    // Wine would do the same, but only once the program reads a key.
    Window::shell(&format!("stty -icrnl -icanon -echo; MODE={mode} {command} {arguments}"), 80, 24)
}

#[test]
#[ignore = "needs Wine"]
fn the_glider_is_played_in_both_kinds_of_console() {
    for mode in [WINDOWS_TERMINAL, OLDER_CONSOLE] {
        let mut window = console(mode, HOUR);
        window.hear("Choose").press("x\r").hear("Please").press("1\r").hear("explain");
        window.press(" ").hear("Paused").press("nnnn").hear("spaceship");
        window.press("e").hear("loneliness").press("e++++++++ ").hear("Stopped").hear("another");
        window.press("1\r").hear("Learn").press("15\r").hear("save").press("s").hear("Saved");
        assert!(window.folder().join("seed-1.txt").exists());
        assert!(window.press("q").hear("Learn").press("0\r").wait().success());
    }
}

#[test]
#[ignore = "needs Wine"]
fn only_windows_terminal_gets_braille() {
    for (mode, braille) in [(WINDOWS_TERMINAL, true), (OLDER_CONSOLE, false)] {
        let mut window = console(mode, &format!("animate glider --size 300x200 {HOUR}"));
        window.hear("explain").press("xxxx").hear("dot");
        assert!(window.press("q").wait().success());
        let written = String::from_utf8_lossy(&window.bytes);
        assert_eq!(written.contains(|c| ('\u{2801}'..='\u{28ff}').contains(&c)), braille);
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_projector_is_played_in_both_kinds_of_console() {
    for mode in [WINDOWS_TERMINAL, OLDER_CONSOLE] {
        let mut window = console(mode, "animate gosper-gun --endless --projector");
        window.hear("Paused").press("xx").hear("dot").press("fg30\r").hear("Births");
        window.press("?").hear("automatic").press(" s").hear("Saved");
        let saved = std::fs::read_to_string(window.folder().join("seed-1.rle")).unwrap();
        assert!(saved.starts_with("x = 36, y = 12"), "{saved}");
        assert!(window.press("q").wait().success());
    }
}
