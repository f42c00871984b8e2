//! The menu game: its keys, its files, its library and its quiz.

use std::fs;

use crate::window::{DOWN, HOUR, LEFT, MENU, PAGE_DOWN, PAGE_UP, REPLAY, RIGHT, UP, Window};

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
        .expect("[b3]");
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
    window.expect(MENU).press("15\r s").expect("Not saved").expect("cannot write it").expect("o]");
    window.press("\r").expect("Generation 0  Population 1");
}

#[test]
fn a_file_that_cannot_be_played_is_explained_on_the_menu() {
    let mut window = Window::life("");
    fs::write(window.folder().join("a\x1b[2J.rle"), "3o?!").unwrap();
    window.expect(MENU).press("14\r").expect("1  a\\u{1b}[2J.rle").press("1\r");
    window.expect("line 1").expect("animate").expect("Conway's Game of Life").expect(MENU);
}

#[test]
fn a_large_board_is_packed_and_keys_work_beside_a_pipe() {
    let script = format!("life next glider -n 0 --size 70x31 | life animate - {HOUR}");
    let mut window = Window::shell(&script, 80, 24);
    window.expect("▄").press("n").expect("Generation 1 ").resize(60, 8).expect("Generation 1 ");
    assert!(window.press("q").finish().success());
}

#[test]
fn a_stopped_run_is_reopened_from_the_empty_prompt() {
    let mut window = Window::life("--delay 0");
    window.expect(MENU).press("2\r").expect(REPLAY).expect("since generation 16: 4 beehives.");
    window.press("b\r").expect("Please enter 1 or 2.");
    window.press(LEFT).expect("Generation 24 ").expect("Space resume").press("n").expect(REPLAY);
    window.press("\x1b[H").expect("Generation 0 ").expect("Paused").press(" ").expect(REPLAY);
    assert!(window.expect("Generation 25 ").press("2\r").finish().success());
}

#[test]
fn the_menu_with_a_refusal_fits_80_by_24() {
    let mut window = Window::life("");
    window.expect(MENU).press("17\r").expect("Nothing has been played yet").press("?\r");
    window.expect("Please enter").expect("19  Learn the rules").expect(" 0  Quit");
    assert!(window.text().starts_with("Conway's") && window.lines_scrolled_away() == 0);
}

#[test]
fn a_gun_plays_from_the_library_past_generation_100() {
    let mut window = Window::life(HOUR);
    window.expect(MENU).press("18\r").expect("Guns and growers").press("5\r").expect("Bill Gosper");
    window.press("1\r").expect("Generation 0 ").expect("open plane");
    window.press("g120\r").expect("Generation 120  Population 56").press("q").expect(REPLAY);
    window.press("1\r17\r").expect("Generation 0  Population 36");
}

#[test]
fn the_quiz_shows_each_answer_on_its_picture_and_waits() {
    let mut window = Window::life("--random-seed 3");
    window
        .expect(MENU)
        .press("19\r")
        .expect("eight neighbours")
        .expect("diagonals")
        .expect("All cells change at once")
        .press(PAGE_DOWN)
        .expect("rule 1 of 4")
        .press("1\r1\r1\r1\r")
        .expect("Question 1 of 10")
        .expect(" ·[o]·")
        .expect("(0 to 5)");
    window.press("2\r").expect("Your answer was right.").expect("alive with\n").expect("(0 to 1)");
    assert!(
        [" · 1 2", " ·[o]·", " · 3 ·", "Question 1 "]
            .iter()
            .all(|part| window.text().contains(part))
    );
    window.press(PAGE_DOWN).expect("Question 2 of 10").press("0\r").expect(MENU);
}

#[test]
fn a_file_that_is_larger_than_the_board_plays_at_its_own_size() {
    let mut window = Window::life(&format!("--edges wrap {HOUR}"));
    fs::write(window.folder().join("a.rle"), "30o!").unwrap();
    fs::write(
        window.folder().join("b.txt"),
        format!("{0}\n{1}\n{0}\n", ".".repeat(24), "X".repeat(24)),
    )
    .unwrap();
    window
        .expect(MENU)
        .press("14\r1\r")
        .expect("On the open plane")
        .press("n")
        .expect("Population 84");
    window
        .press("q")
        .expect(REPLAY)
        .press("1\r14\r2\r")
        .expect("Edges   wrap")
        .press("n")
        .expect("Population 72");
}

#[test]
fn a_run_can_start_paused() {
    let mut window = Window::life("--delay 0");
    window.expect(MENU).press("16\r6\r1\r0\r8\r").expect("Generation 0 ").expect("Space resume");
    window.press(" ").expect("Generation 100").expect(REPLAY);
}

#[test]
fn files_are_previewed_in_pages_that_fit() {
    let mut window = Window::life("");
    for number in 1..=9 {
        let rle = "x = 3, y = 3, rule = 23/36:T8,8\nbo$2bo$3o!";
        fs::write(window.folder().join(format!("{number}.rle")), rle).unwrap();
    }
    window.expect(MENU).press("14\r").expect("page 1 of 2").expect("o o o").expect("edges: wrap");
    window
        .expect("10 Next page")
        .press("10\r")
        .expect("9  9.rle")
        .resize(200, 55)
        .expect("(0 to 9)");
}

#[test]
fn while_runs_start_paused_the_library_gives_nothing_away() {
    for (options, tells) in [("", true), ("--paused", false)] {
        let mut window = Window::life(options);
        window.expect(MENU).press("18\r").expect("(0 to 5)");
        assert_eq!(window.text().contains("never stop growing"), tells);
        window.press("4\r12\r").expect("page 2 of").expect("Diehard").expect("0 Back");
        for fate in ["dies out at generation 130", "vanish", "settles"] {
            assert_eq!(window.text().contains(fate), tells, "{fate}");
        }
        window
            .press("0\r0\r15\r")
            .expect("s save")
            .press("p2\r")
            .expect("Blinker")
            .expect("0 Back");
        assert_eq!(window.text().contains("period"), tells);
    }
}

#[test]
fn a_thumbnail_reaches_to_its_caption_and_a_line_parts_it_from_the_others() {
    let mut window = Window::life("");
    for name in ["a", "b"] {
        fs::write(window.folder().join(format!("{name}.rle")), "2o$2o!").unwrap();
    }
    window.expect(MENU).press("14\r");
    window.expect("· · · · · · · · ·   1  a.rle           │ · · · · · · · · ·   2  b.rle");
}

#[test]
fn a_clicker_turns_the_pages_of_the_library() {
    let mut window = Window::life("");
    window.expect(MENU).press("18\r1\r").expect("page 1 of");
    window.press(PAGE_DOWN.repeat(2)).expect("page 3 of").press(PAGE_UP).expect("page 2 of");
}
