use std::fs;

use crate::window::{HOUR, MENU, REPLAY, Window};

const UP: &str = "\x1b[A";
const DOWN: &str = "\x1b[B";
const RIGHT: &str = "\x1b[C";
const LEFT: &str = "\x1b[D";
const PAGE_UP: &str = "\x1b[5~";
const PAGE_DOWN: &str = "\x1b[6~";

fn glider() -> Window {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("1\r").expect("Generation 0 ");
    window
}

#[test]
fn every_stepping_key_works_at_once() {
    let mut window = glider();
    for (key, generation) in [
        ("n", 1),
        (RIGHT, 2),
        (PAGE_DOWN, 3),
        ("N", 4),
        ("b", 3),
        (LEFT, 2),
        (PAGE_UP, 1),
        ("bbbnn", 2),
    ] {
        window.press(key).expect(&format!("Generation {generation} ")).expect("Paused");
    }
    window.press("\x1b").expect("Stopped: you ended the run").expect(REPLAY);
}

#[test]
fn going_back_never_changes_where_the_run_stops() {
    let mut window = glider();
    window.press("n".repeat(40)).expect("Generation 40").expect("6 of 10");
    window.press("b".repeat(33)).expect("Generation 7 ").expect("spaceship, period 4");
    window.press("+").expect("2000 ms").press("-+++++++").expect(" 10 ms");
    window.press(" ").expect(REPLAY).expect("Generation 44").expect("still life");
}

#[test]
fn explain_describes_the_cell_under_the_cursor() {
    let mut window = glider();
    window.press("e").expect("Row 10, column 11 is alive with 1 neighbour: it dies of loneliness.");
    window
        .press(DOWN)
        .press(LEFT)
        .expect("Row 11, column 10 is dead with 3 neighbours: it is born.")
        .expect("[+3]");
    window.press(PAGE_DOWN).expect("Generation 1 ").expect("Row 11, column 10 is alive");
    window.press(UP.repeat(30)).expect("Row 1, column 10");
    window.press("e").expect("Paused").press("eq").expect(REPLAY);
    assert_eq!(window.lines_scrolled_away(), 0);
}

#[test]
fn a_drawing_is_saved_beside_older_ones_and_opens_again() {
    let mut window = Window::life("--delay 0");
    fs::write(window.folder().join("seed-1.txt"), "X").unwrap();
    window
        .expect(MENU)
        .press("7\r")
        .expect(REPLAY)
        .press("1\r15\r")
        .expect("Draw a seed  Row 10, column 10  Population 4");
    window.press(format!("c {RIGHT} {RIGHT} s")).expect("Saved as seed-2.txt");

    let saved = fs::read_to_string(window.folder().join("seed-2.txt")).unwrap();
    assert_eq!((saved.lines().count(), saved.lines().nth(9)), (20, Some(".........XXX........")));
    assert_eq!(fs::read_to_string(window.folder().join("seed-1.txt")).unwrap(), "X");
    window.press("q14\r").expect("2  seed-2.txt").press("2\r").expect(REPLAY).expect("period 2");
}

#[test]
fn a_failed_save_keeps_the_drawing() {
    let mut window = Window::life(&format!("--patterns missing {HOUR}"));
    window.expect(MENU).press("15\r s").expect("Not saved").expect("cannot write it").expect("[o]");
    window.press("\r").expect("Generation 0  Population 1");
}

#[test]
fn a_file_that_cannot_be_played_is_explained_on_the_menu() {
    let mut window = Window::life("");
    fs::write(window.folder().join("a\x1b[2J.rle"), "30o!").unwrap();
    window.expect(MENU).press("14\r").expect("1  a\\u{1b}[2J.rle").press("1\r");
    window.expect("30x1").expect("animate").expect("Conway's Game of Life").expect(MENU);
}

#[test]
fn a_large_board_is_packed_and_then_cut_and_keys_work_beside_a_pipe() {
    let mut window = Window::shell(
        &format!("life next glider -n 0 --size 100x31 | life animate - {HOUR}"),
        80,
        24,
    );
    window.expect("┌").press("n").expect("Generation 1 ");
    window.resize(70, 8).expect("Showing the middle 100x20 of 100x31");
    assert!(window.press("q").finish().success());
}
