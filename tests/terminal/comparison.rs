//! `c`: two boards side by side, checked against Life written the plainest way.

use life::Edges::{self, Dead, Open, Wrap};

use crate::oracle::{self, CONWAY, Cells, Counts};
use crate::window::{HOUR, MENU, REPLAY, Window};

const HIGHLIFE: Counts = (&[3, 6], &[2, 3]);

/// The first column of each board in a window of 80×24.
const COLUMNS: [usize; 2] = [0, 41];

fn seed(grid: &str) -> Cells {
    oracle::cells_of(&grid.parse().unwrap())
}

fn glider() -> Cells {
    seed(include_str!("../../patterns/glider.txt"))
}

fn generations(seed: &Cells, edges: Edges, counts: Counts) -> Vec<Cells> {
    let next = |cells: &Cells| Some(oracle::step(cells, 20, 20, edges, counts));
    std::iter::successors(Some(seed.clone()), next).take(101).collect()
}

/// The cells of a board that are drawn with a letter.
fn drawn(screen: &vt100::Screen, left: usize, letter: char) -> Cells {
    let rows = screen.rows(0, 80).skip(2).take(20).zip(0..);
    let in_row = |(line, row): (String, i64)| {
        let letters = line.chars().skip(left).step_by(2).take(20).zip(0..);
        letters
            .filter(|&(found, _)| found == letter)
            .map(|(_, column)| (row, column))
            .collect::<Cells>()
    };
    rows.flat_map(in_row).collect()
}

/// Waits until the screen has both boards, their populations, their marks and the right heading.
#[track_caller]
fn expect_both(window: &mut Window, runs: &[Vec<Cells>; 2], generation: usize) {
    let heading = match (0..=generation).find(|&at| runs[0][at] != runs[1][at]) {
        Some(first) => format!("Generation {generation}  They first differ at generation {first} "),
        None => format!("Generation {generation}  They are the same so far"),
    };
    window.until(&heading, |screen| {
        let is_right = |side: usize| {
            let own = &runs[side][generation];
            let other = &runs[1 - side][generation];
            let in_view = |cells: Cells| -> Cells {
                cells
                    .into_iter()
                    .filter(|(row, column)| (0..20).contains(row) && (0..20).contains(column))
                    .collect()
            };
            let caption = screen.rows(COLUMNS[side] as u16, 39).nth(1).unwrap() + " ";
            drawn(screen, COLUMNS[side], 'o') == in_view(own & other)
                && drawn(screen, COLUMNS[side], '#') == in_view(own - other)
                && caption.contains(&format!("Population {} ", own.len()))
        };
        screen.contents().starts_with(&heading) && is_right(0) && is_right(1)
    });
}

fn playing(options: &str, number: &str) -> Window {
    let mut window = Window::shell(&format!("NO_COLOR=1 exec life {options}"), 80, 24);
    window.expect(MENU).press(number).press("\r").expect("c compare");
    window
}

#[test]
fn other_edges_are_right_at_every_generation() {
    for (first, second, names) in [
        (Dead, Wrap, ["Dead edges", "Wrapped edges"]),
        (Wrap, Dead, ["Wrapped edges", "Dead edges"]),
        (Open, Dead, ["Open plane", "Dead edges"]),
    ] {
        let runs = [first, second].map(|edges| generations(&glider(), edges, CONWAY));
        let mut window = playing(&format!("--paused --edges {first}"), "1");
        window.press("c1\r").expect(names[0]).expect(names[1]);
        for generation in 0..100 {
            expect_both(&mut window, &runs, generation);
            window.press("n");
        }
        window.expect("Stopped: reached generation 100").expect(REPLAY);
        expect_both(&mut window, &runs, 100);
        assert_eq!(window.lines_scrolled_away(), 0);
    }
}

#[test]
fn another_rule_opens_at_the_present_generation_and_every_time_key_moves_both() {
    let seed = seed(include_str!("../../patterns/r-pentomino.txt"));
    for (answers, counts, name) in
        [("2\r", HIGHLIFE, "B36/S23 (HighLife)"), ("7\r34\r23\r", (&[3, 4], &[2, 3]), "B34/S23")]
    {
        let runs = [CONWAY, counts].map(|counts| generations(&seed, Dead, counts));
        let mut window = playing("--paused", "11");
        window.press("g37\r").expect("Generation 37 ").press("c2\r").press(answers).expect(name);
        for (keys, generation) in
            [("", 37), ("b", 36), ("nn", 38), ("g70\r", 70), ("g17\r", 17), ("bb", 15), ("r", 0)]
        {
            expect_both(window.press(keys), &runs, generation);
        }
    }
}

#[test]
fn a_drawing_is_compared_with_the_board_that_it_was_drawn_on() {
    let mut window = playing("--paused", "1");
    assert!(!window.press("c").expect("(0 to 2)").text().contains("drawing"));
    window.press("0\r").expect("c compare").press("g8\r").expect("Generation 8 ");
    window.press("d").expect("Row 10, column 10").press(" \x1b[C \x1b[C \r").expect("Your drawing");

    let undrawn = generations(&glider(), Dead, CONWAY).swap_remove(8);
    let drawing = &undrawn | &Cells::from([(9, 9), (9, 10), (9, 11)]);
    let runs = [drawing, undrawn].map(|seed| generations(&seed, Dead, CONWAY));
    window.press("c3\r").expect("Without the drawing");
    expect_both(&mut window, &runs, 0);
    expect_both(window.press("g20\r"), &runs, 20);

    window.press("q").expect(REPLAY).press("1\r17\r").expect("c compare");
    expect_both(window.press("c3\rnn"), &runs, 2);
}

#[test]
fn on_the_open_plane_the_board_without_the_drawing_lies_in_the_same_place() {
    let mut window = Window::shell("exec life animate gosper-gun --paused --endless", 200, 55);
    window.expect("c compare").press("g45\r").expect("Generation 45 ").press("d").expect("s save");
    // A lone cell far away moves the drawing's corner, and dies at once.
    window.press("\x1b[A".repeat(25)).press(" \r").expect("Your drawing").press("c3\r");
    let marks = |screen: &vt100::Screen| {
        screen.rows(0, 200).skip(2).collect::<String>().matches('#').count()
    };
    window.expect("first differ at generation 0").expect("c close");
    assert_eq!(marks(window.screen()), 1);
    window.press("n").expect("Generation 1 ").until("no marks", |screen| marks(screen) == 0);
}

#[test]
fn the_run_stops_with_the_later_board_and_closing_goes_back_to_the_first_ones_stop() {
    let mut window = playing("--paused --delay 0", "1");
    window.press("c1\r").expect("c close").press(" ").expect(REPLAY).expect("Generation 100 ");
    window.expect("Stopped: reached generation 100; spaceship, period 4, moving down-right.");
    window
        .press("\x1b[D")
        .expect("Generation 99 ")
        .press("c")
        .expect("Generation 44  Population 4");
    window.press("n").expect("Stopped: the same population 10 times in a row; still life.");

    // By count, the first board stops at generation 10, although its count changes later.
    let mut window = playing("--paused --delay 0 --stop-on count", "1");
    window.press("c2\r3\r").expect("c close").press("g33\r").expect("Generation 33 ");
    window.press("c").expect("Generation 10  Population 5");
}

#[test]
fn the_stopped_line_outlasts_a_bad_answer_and_the_last_answer() {
    let stopped = "Stopped: reached generation 100; spaceship, period 4, moving down-right.";
    // In each of these windows the picture leaves no line to spare.
    for (style, columns, rows) in [("classic", 80, 24), ("blocks", 120, 34)] {
        let game = format!("exec life --paused --delay 0 --style {style}");
        let mut window = Window::shell(&game, columns, rows);
        window.expect(MENU).press("1\r").expect("c compare").press("c1\r").expect("c close");
        window.press(" ").expect(REPLAY).press("x\r").expect("Please enter 1 or 2.");
        window.expect(stopped).expect("Wrapped edges");
        assert!(window.press("2\r").finish().success());
        assert!(window.text().contains(stopped), "{}", window.text());
    }
}

#[test]
fn a_verdict_names_its_board_unless_it_holds_for_both_and_is_told_once() {
    for (options, seed, keys, ending, verdict) in [
        ("", "12", "c2\r2\r", "died out. (left board)", "died out"),
        ("--rule highlife", "12", "c2\r1\r", "died out. (right board)", "died out"),
        ("", "7", "c1\r", "still life.", "still life"),
    ] {
        let mut window = playing(&format!("--paused --delay 0 {options}"), seed);
        let text = window.press(keys).expect("c close").press(" ").expect(REPLAY).text();
        assert!(text.lines().any(|line| line.trim_end().ends_with(ending)), "{text}");
        assert_eq!(text.matches(verdict).count(), 1, "{text}");
    }
}

#[test]
fn bad_answers_are_refused_and_escape_cancels_at_any_point() {
    let mut window = playing("--paused", "1");
    window.press("nnn").expect("Generation 3 ");
    for bad in ["x", "3", "-1", "1 2", "", "99999999999999999999999", "é"] {
        window.press(format!("c{bad}\r")).expect("Please enter a number from 0 to 2.");
        window.press("\x1b").expect("Generation 3  Population 5");
    }
    for (keys, question) in [
        ("1", "2): 1"),
        ("2\r", "HighLife"),
        ("2\r1\r", "Choose another."),
        ("2\r7\r3", "number: 3"),
    ] {
        window
            .press("c")
            .press(keys)
            .expect(question)
            .press("\x1b")
            .expect("Generation 3  Population 5");
    }
    window.press("c9\x7f1\r").expect("Generation 3  They are the same");
}

#[test]
fn explaining_saving_and_drawing_act_on_the_first_board() {
    let mut window = playing("--paused", "1");
    window.press("c1\rg40\r").expect("Generation 40 ").press("s").expect("Saved as seed-1.txt");
    let saved = std::fs::read_to_string(window.folder().join("seed-1.txt")).unwrap();
    assert_eq!(seed(&saved), generations(&glider(), Dead, CONWAY)[40]);
    window.press("e").expect("Generation 40  Population 4").press("e").expect("Wrapped edges");
    window.press("d").expect("Population 4  This cell").press("q").expect("Wrapped edges");
}

#[test]
fn the_view_keys_move_both_boards() {
    let mut window = Window::shell(
        "exec life animate glider --edges open --size 60x60 --paused --style ascii",
        80,
        24,
    );
    window.expect("c compare").press("c1\r").expect("c close");
    let cells = |screen: &vt100::Screen| COLUMNS.map(|left| drawn(screen, left, 'o'));
    let automatic = cells(window.screen());
    for key in ["h", "j"] {
        let before = cells(window.screen());
        window.press(key).until("both boards moved", |screen| {
            let [first, second] = cells(screen);
            first == second && first.len() == 5 && first != before[0]
        });
    }
    window.press("f").until("the automatic view", |screen| cells(screen) == automatic);
}

#[test]
fn a_window_too_small_for_two_boards_says_so_and_the_run_goes_on() {
    let mut window = Window::shell(&format!("exec life {HOUR}"), 70, 24);
    window.expect(MENU).press("1\r").expect("c compare").press("c1\r");
    window.expect("too small for two boards: need 80x24").expect("Space pause");
    window.press("n").expect("Generation 1  Population 5").resize(80, 24).expect("Wrapped edges");
    assert!(window.press("q").expect(REPLAY).press("2\r").finish().success());
}
