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
fn the_mouse_is_reported_only_in_the_editor() {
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
fn a_pattern_is_turned_and_stamped_unless_it_is_too_large() {
    let mut window = editor(HOUR);
    window.press("p5\r1\r").expect("Gosper glider gun is 36x9, and does not fit 20x20.");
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
