//! `life lesson` on a screen, given with a clicker.

use life::Edges::Dead;

use crate::oracle::{self, CONWAY, Cells};
use crate::window::{HOUR, PAGE_DOWN, PAGE_UP, RIGHT, Window};

fn giving(lesson: &str, options: &str) -> Window {
    let script = format!("cat > l.md <<'END'\n{lesson}\nEND\nexec life lesson l.md {options}");
    Window::shell(&script, 80, 24)
}

/// Three scenes that move only when a key is pressed.
fn three_scenes(options: &str) -> Window {
    let lesson = format!(
        "## Where will it go?\n\nA private note.\n\n    life animate glider -n 40 {HOUR}\n\n\
         Into the corner.\n\n\
         ## A pause\n\nStretch your legs.\n\n\
         ## What about HighLife?\n\n    life animate r-pentomino -n 9 {HOUR}\n    \
         life animate r-pentomino --rule highlife\n\nIt dies."
    );
    let mut window = giving(&lesson, options);
    window.expect("PageDown play");
    window
}

/// The cells that are drawn in ASCII, counted from the top left of the picture.
fn drawn(screen: &vt100::Screen) -> Cells {
    let lines: Vec<String> = screen.rows(0, 80).collect();
    let rows = lines.iter().map(|line| line.trim()).filter(|line| line.contains(". ."));
    let mut cells = Cells::new();
    for (row, line) in (0..).zip(rows) {
        let live = (0..).zip(line.split(' ')).filter(|&(_, letter)| letter == "o");
        cells.extend(live.map(|(column, _)| (row, column)));
    }
    cells
}

#[test]
fn page_down_alone_gives_the_whole_built_in_lesson() {
    let plan = include_str!("../../docs/first-lesson.md");
    let questions: Vec<&str> = plan.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert!(questions.len() >= 12);
    let mut window = Window::life("lesson");
    for page in 1..=5 {
        window.expect(&format!("The rules, page {page} of 5")).press(PAGE_DOWN);
    }
    let (last, with_boards) = questions.split_last().unwrap();
    for (question, number) in with_boards.iter().zip(1..) {
        window.expect(question).expect(&format!("Scene {number} of {} ", questions.len()));
        window.expect("Generation 0 ").expect("PageDown play");
        window.press(PAGE_DOWN.repeat(2)).expect("PageDown next").press(PAGE_DOWN);
    }
    assert!(window.expect(last).expect("PageDown finish").press(PAGE_DOWN).finish().success());
}

#[test]
fn page_up_undoes_each_page_down() {
    let states = [
        ["Scene 1 of 3", "Generation 0 ", "PageDown play"],
        ["Scene 1 of 3", "Generation 0 ", "PageDown skip"],
        ["Into the corner.", "Generation 40 ", "PageDown next"],
        ["Scene 2 of 3", "Stretch your legs.", "PageDown next"],
        ["Scene 3 of 3", "Generation 0 ", "PageDown play"],
    ];
    let expect = |window: &mut Window, state: [&str; 3]| {
        window.until(state[0], |screen| state.iter().all(|text| screen.contents().contains(text)));
        assert_eq!(window.text().contains("Into the corner."), state == states[2]);
    };
    let mut window = three_scenes("");
    for state in &states[1..] {
        expect(window.press(PAGE_DOWN), *state);
    }
    for index in [3, 2, 0] {
        expect(window.press(PAGE_UP), states[index]);
    }
    window.press(PAGE_UP).press("nnn").expect("Generation 3 ");
    window.press(PAGE_DOWN.repeat(2)).expect("Into the corner.");
    window.press(PAGE_UP).expect("Generation 3 ").press(PAGE_UP).expect("Generation 0 ");
    assert!(window.press("q").finish().success());
    assert!(!String::from_utf8_lossy(&window.bytes).contains("private"));
}

#[test]
fn every_generation_of_a_scene_agrees_with_the_oracle() {
    let mut window = giving("## Q\n    life animate glider -n 40\n\nA block.", "--style ascii");
    // A tall window shows the whole board.
    window.expect("PageDown play").resize(80, 30);
    let mut cells = oracle::cells_of(&include_str!("../../patterns/glider.txt").parse().unwrap());
    for generation in 0..=40 {
        window.expect(&format!("Generation {generation}  Population {}", cells.len()));
        window.until("the oracle's cells", |screen| drawn(screen) == cells);
        if generation < 40 {
            assert!(!window.text().contains("A block."));
            window.press(RIGHT);
            cells = oracle::step(&cells, 20, 20, Dead, CONWAY);
        }
    }
    window.expect("A block.");
}

#[test]
fn a_scene_plays_to_its_answer_and_one_of_no_steps_still_asks_first() {
    let lesson = "## A\n    life animate glider --delay 0\n\nStopped early.\n\n\
                  ## B\n    life animate block -n 0\n\nFour cells.";
    let mut window = giving(lesson, "");
    window.expect("PageDown play").press(PAGE_DOWN).expect("Stopped early.");
    window.expect("Generation 44 ").press(PAGE_DOWN).expect("Scene 2").expect("PageDown answer");
    assert!(!window.text().contains("Four cells."));
    window.press(PAGE_DOWN).expect("Four cells.");
}

#[test]
fn no_other_key_derails_the_lesson() {
    // Each of these leaves another mode, question or screen open.
    for (keys, sign) in [
        ("e", "Live neighbours"),
        ("zzzjjj", "out of view"),
        ("g7", "Go to generation"),
        ("?", "Leave the lesson"),
        ("s", "Saved as"),
        ("n\x1b", "Generation 1 "),
        ("c", "What if?"),
        ("c1\r", "Wrapped edges"),
        ("d", "Draw a seed"),
        ("d \r", "Population 6"),
    ] {
        let mut window = three_scenes("");
        window.press(keys).expect(sign);
        // Some presses may go to closing that, but then the lesson goes on to its end.
        assert!(window.press(PAGE_DOWN.repeat(12)).finish().success(), "{keys:?}");
        let shown = String::from_utf8_lossy(&window.bytes).into_owned();
        assert!(shown.contains("HighLife?"), "{keys:?}");
    }
}

#[test]
fn a_comparison_explains_the_cell_that_is_about_to_differ_on_either_board() {
    let mut window = three_scenes("--scene 3");
    window.press("ne").expect("is dead with 6 neighbours: it stays dead.");
    window.press("\t").expect("is dead with 6 neighbours: it is born under B36/S23.");
    window.press("\t").expect("it stays dead.").press("en").expect("differ at generation 2");
}

#[test]
fn a_long_answer_is_shown_whole_in_pages() {
    let words: Vec<String> = (0..300).map(|number| format!("w{number}w")).collect();
    let lesson = format!("## Q\n    life animate block -n 0\n\n{}", words.join(" "));
    let mut window = giving(&lesson, "");
    window.expect("PageDown answer");
    let mut seen = String::new();
    for page in 1..=4 {
        seen += &window.press(PAGE_DOWN).expect(&format!("page {page} of 4")).text();
    }
    assert!(words.iter().all(|word| seen.contains(word)));
    window.expect("PageDown finish").press(PAGE_UP).expect("page 3 of 4");
}

#[test]
fn a_window_that_is_too_small_says_so_and_the_lesson_keeps_its_place() {
    let mut window = three_scenes("");
    window.press("nn").expect("Generation 2 ").resize(50, 10).expect("need 60x14, have 50x10");
    window.resize(100, 30).expect("Generation 2 ").expect("Scene 1 of 3");
}

#[test]
fn control_characters_in_a_lesson_are_spelt_out() {
    giving("## A\x1b[2Jb\n\nC&#27;[Hd", "").expect("A\\u{1b}[2Jb").expect("C\\u{1b}[Hd");
}

#[test]
fn animate_can_open_in_the_explain_view() {
    Window::life("animate blinker --explain").expect("Generation 0 ").expect("dies of loneliness");
}
