use crate::window::{HOUR, MENU, REPLAY, Window};

fn editor(arguments: &str) -> Window {
    let mut window = Window::life(arguments);
    window.expect(MENU).press("15\r").expect("s save");
    window
}

#[test]
fn a_click_toggles_and_a_drag_paints() {
    let mut window = editor("");
    let dots = window.places_of('·');
    let report = |button, cell: usize| format!("\x1b[<{button};{};{}M", dots[cell].1, dots[cell].0);
    window.press(report(0, 42)).expect("Row 3, column 3  Population 1");
    window.press(report(32, 46)).expect("Row 3, column 7  Population 5");
    window.press("\x1b[<0;1;1m").press(report(0, 44)).expect("Population 4");
    window.press("u").expect("Population 5").press("u").expect("Population 0");
}

#[test]
fn on_the_assignments_board_the_mouse_is_reported_only_in_the_editor() {
    let mut window = editor(HOUR);
    assert!(window.reports_mouse());
    assert!(!window.press("p").expect("Pick a pattern").reports_mouse());
    assert!(window.press("0\r").expect("s save").reports_mouse());
    assert!(!window.press("\r").expect("e explain").reports_mouse());
    assert!(window.press("d").expect("s save").reports_mouse());
    assert!(!window.press("qq").expect(REPLAY).reports_mouse());
}

#[test]
fn a_drawing_outlives_leaving_clearing_and_playing() {
    let mut window = editor("--delay 0");
    window.press(" \x1b[C \x1b[C q").expect(MENU).press("15\r").expect("Population 3");
    window.press("c\r").expect(REPLAY).press("1\r7\r").expect("still life").expect(REPLAY);
    window.press("1\r15\r").expect("Draw a seed  Row 10, column 12  Population 4");
    window.press("u").expect("Population 0").press("u").expect("Population 3");
}

#[test]
fn a_pattern_is_turned_and_stamped() {
    let mut window = editor(HOUR);
    window.press("p5\r1\r").expect("does not fit 20x20, so you are now on the open plane.");
    window.press(" ").expect("Population 36").press("u").expect("Population 0");
    window.press("p3\r1\r").expect("t turn").press("t ").expect("Population 5");
    window.press("\r").expect("e explain").press("nnnn").expect("moving down-left");
}

#[test]
fn a_generation_is_edited_in_the_middle_of_a_run() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("9\r").expect("e explain").press("nd").expect("s save");
    window.press("q").expect("Generation 1  Population 6").press("d").expect("Population 6  This");
    window.press(" \r").expect("Generation 0  Population 7").expect("Your drawing");
    window.press("q").expect(REPLAY).press("1\r17\r").expect("Generation 0  Population 7");
}

#[test]
fn a_gun_is_drawn_on_and_saved() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("18\r5\r1\r").expect("On the open plane").press("d").expect("s save");
    window.press("jj ").expect("Population 37").press("s").expect("Saved as seed-1.rle");
    window.press("\r").expect("Generation 0  Population 37").press("f").expect("On the open plane");
    window.press("q").expect(REPLAY).press("1\r15\r").expect("s save").expect("Population 37");
    window
        .press("q14\r")
        .expect("1  seed-1.rle")
        .press("1\r")
        .expect("Generation 0  Population 37");
}

#[test]
fn a_save_keeps_the_edges_and_the_rule() {
    for (options, kept) in [
        ("--edges wrap", "Edges   wrap"),
        ("--edges open", "Edges   open"),
        ("--rule highlife", "B36/S23"),
    ] {
        let script = format!("touch seed-1.txt; life {options} {HOUR}; exec life {HOUR}");
        let mut window = Window::shell(&script, 80, 24);
        window.expect(MENU).press("1\r").expect("e explain").press("nns");
        window.expect("Saved as seed-2.rle: generation 2.").press("q").expect(REPLAY).press("2\r");
        window.expect(MENU).press("14\r").expect("2  seed-2.rle").press("2\r");
        window.expect("Generation 0  Population 5").expect(kept);
    }
}

#[test]
fn a_save_that_fails_says_why_and_the_run_goes_on() {
    let mut window = Window::life(&format!("--patterns missing {HOUR}"));
    window
        .expect(MENU)
        .press("1\r")
        .expect("e explain")
        .press("s")
        .expect("Not saved. missing/seed-1.txt");
    window.expect("Space pause").press("n").expect("Generation 1 ");
}
