use crate::window::{HOUR, MENU, REPLAY, Window};

#[test]
fn a_whole_game_never_scrolls_or_clears_twice() {
    let mut window = Window::life("--delay 0");
    window.expect(MENU).press("1a\r").expect("Please enter a number from 0 to 19.");
    window
        .press("99\x7f\x7f1\r")
        .expect(REPLAY)
        .expect("Generation 44")
        .expect("· · o o\n                    Stopped");
    window.press("\r").expect("Please enter 1 or 2.").expect("Generation 44");
    window.press(" 1 \r").expect(MENU).press("8\r").expect("Generation 100").expect(REPLAY);
    assert!(window.press("2\r").finish().success());
    assert_eq!(window.lines_scrolled_away(), 0);
    assert_eq!(String::from_utf8_lossy(&window.bytes).matches("[2J").count(), 1);
    assert!(window.text().trim_start().starts_with("Generation 100"), "the last board stays");
}

#[test]
fn every_kind_of_bad_answer_is_refused() {
    let long = "7".repeat(300);
    for bad in
        [&b"x"[..], b"+1", b"-1", b"1.0", b"1 2", b"", b"20", b"\xff", b"1\xff", long.as_bytes()]
    {
        let mut window = Window::life("");
        window
            .expect(MENU)
            .press(bad)
            .press("\r")
            .expect(&format!("Please enter a number from 0 to 19.\n{MENU}"));
        assert!(window.text().starts_with("Conway's Game of Life"));
        assert!(window.press("0\r").finish().success());
    }
}

#[test]
fn keys_pressed_during_a_run_never_answer_the_prompt() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("7\r").expect("Generation 0").press("q2\r2\r").expect(REPLAY);
    window.press("1\r").expect(MENU);
}

#[test]
fn a_frame_repaints_only_what_changed() {
    let mut window = Window::life("--delay 0");
    window.expect(MENU).press("1\r").expect(REPLAY);
    // Each frame begins by changing the generation, on the first line.
    let text = String::from_utf8_lossy(&window.bytes);
    let run = text.split_once("Generation 0").unwrap().1.split_once("Choose another").unwrap().0;
    let frames: Vec<usize> = run.split("\x1b[1;3").skip(1).map(|frame| frame.len() + 5).collect();
    assert_eq!(frames.len(), 44);
    // The whole board would take over 1,200 bytes.
    assert!(frames.iter().all(|&bytes| bytes < 500), "{frames:?}");
    assert!(frames.iter().sum::<usize>() / frames.len() < 150, "{frames:?}");
}

#[test]
fn a_resize_at_a_prompt_redraws_the_menu_and_loses_nothing() {
    let mut window = Window::life("--delay 0");
    window.expect(MENU).resize(50, 12).expect("1 Glider  2 Small Exploder").expect(MENU);
    window
        .press("1")
        .expect("19): 1")
        .resize(80, 24)
        .press("2\r")
        .expect("Z-hexomino")
        .expect("died out");
}

#[test]
fn a_small_window_is_told_the_size_it_needs() {
    let mut window = Window::shell(&format!("exec life {HOUR}"), 40, 10);
    window.expect(MENU).press("7\r").expect("need 39x23");
    window.resize(39, 23).expect(&["·"; 20].join(" ")).press("q").expect("2 = no)");
    assert!(window.press("2\r").finish().success());
}

#[test]
fn backspace_in_a_one_column_window_does_not_crash() {
    let mut window = Window::life("");
    window.expect(MENU).press("5").expect("19): 5");
    // The emulator keeps its size; only the program is told.
    assert!(window.tell_size(1, 24).press("\x7f\r55\x7f\x7f0\r").finish().success());
}

#[test]
fn no_color_and_dumb_terminals_are_honoured() {
    let written = |setting: &str| {
        let mut window = Window::shell(&format!("{setting} exec life --delay 0"), 80, 24);
        window.expect(MENU).press("7\r").expect(REPLAY).press("2\r").finish();
        String::from_utf8_lossy(&window.bytes).into_owned()
    };
    assert!(written("").contains("\x1b[0m"));
    assert!(!written("NO_COLOR=1").contains("\x1b[0m"));
    assert!(!written("TERM=dumb").contains('\x1b'));
}

#[test]
fn piped_answers_play_on_the_terminal() {
    let mut window = Window::shell("printf '1\\n2\\n' | life --delay 0", 80, 24);
    assert!(window.finish().success());
    assert!(window.text().contains(&format!("1 block.\n{REPLAY}")));
}

#[test]
fn long_work_shows_a_progress_bar() {
    let mut window = Window::life("next glider-gun --edges open -n 1000000");
    window.expect("of 1,000,000");
}

#[test]
fn a_key_held_as_a_run_ends_leaves_the_prompt_empty() {
    for key in ["n", "q", "\x1b[C", "\x1b[6~"] {
        let mut window = Window::life(HOUR);
        window.expect(MENU).press("7\r").expect("Generation 0").press(key.repeat(12));
        window.expect(REPLAY).press(key.repeat(30)).press("1\r").expect(MENU);
    }
}

#[test]
fn a_key_held_as_the_editor_closes_leaves_the_menu_prompt_empty() {
    let mut window = Window::life("");
    window.expect(MENU).press("15\r").expect("s save").press("q").expect(MENU);
    assert!(window.press("qqqqq0\r").finish().success());
}

#[test]
fn a_digit_pressed_during_a_run_still_answers_the_prompt() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("7\r").expect("Generation 0").press("q2").expect(REPLAY);
    assert!(window.press("2\r").finish().success());
}

#[test]
fn a_handout_is_not_written_to_a_terminal() {
    let mut window = Window::life("gif glider -o -");
    assert_eq!(window.expect("a terminal cannot show").finish().exit_code(), 2);
    assert!(!window.folder().join("-").exists());
}
