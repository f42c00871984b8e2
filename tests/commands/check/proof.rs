//! A verdict needs proof: outputs that are easily misread, and what the report may claim.

use std::fs;
use std::path::{Path, PathBuf};

use super::marks;
use crate::student::{Grid, NUMBERED, PLAIN, play, print, repaint, rows, seed};
use crate::{assert_has, life};

fn report(options: &str, output: impl AsRef<[u8]>) -> String {
    life(&format!("check {options} -"), output).out.replace('\n', " ")
}

fn folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/commands/check/verdicts")
}

/// `expected.csv` says of each output whether it is really right or wrong, and what `check` makes
/// of it.
#[test]
fn outputs_that_once_drew_a_false_verdict_draw_none() {
    let table = fs::read_to_string(folder().join("expected.csv")).unwrap();
    for line in table.lines().skip(1) {
        let [file, options, truth, result] = line.split(',').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        assert!([truth, "unreadable"].contains(&result), "{file} expects a false verdict");
        let marks = marks(options, fs::read(folder().join(file)).unwrap());
        assert_eq!(marks.split(' ').next(), Some(result), "{file}");
    }
    assert_eq!(
        fs::read_dir(folder()).unwrap().count(),
        table.lines().count(),
        "a file is not listed"
    );
}

#[test]
fn an_output_that_is_easily_misread_is_described_rightly() {
    let read = |name: &str| fs::read(folder().join(format!("{name}.txt"))).unwrap();
    assert_eq!(marks("", read("zero-twice")), "wrong in-place");
    assert_has(&report("", read("split-dot")), "· for dead");
    assert_has(&report("--assignment", read("ended-by-timeout")), "being cut off");
}

#[test]
fn a_seed_that_dies_out_later_is_wrong_only_if_the_generations_say_so() {
    let grids = play(&seed("z-hexomino"), "", 50);
    let first = PLAIN(0, &grids[0]);
    let empty = PLAIN(0, &grids[50]);
    assert!(!empty.contains('X'));
    for (options, output, result) in [
        ("", format!("{first}{empty}"), "unreadable"),
        ("", format!("{first}{empty}{empty}"), "unreadable"),
        ("", format!("Board 1\n{first}Board 2\n{empty}"), "unreadable"),
        ("", format!("Generation 0\n{first}The end\n{empty}"), "unreadable"),
        ("--edges any", format!("Start\n{first}After 50 generations\n{empty}"), "unreadable"),
        ("", format!("Generation 0\n{first}Generation 50\n{empty}"), "right"),
        ("", format!("Generation 0\n{first}Generation 1\n{empty}"), "wrong"),
        ("", PLAIN(0, &seed("pulsar")) + &empty, "wrong"),
    ] {
        assert_eq!(marks(options, &output).split(' ').next(), Some(result), "{output}");
    }
}

#[test]
fn a_ring_of_blanks_is_not_taken_for_a_mistake_at_the_border() {
    let padded = |grids: Vec<Grid>, ring: usize| {
        let side = " ".repeat(ring);
        let width = grids[0][0].len() + 2 * ring;
        let top = format!("{}\n", " ".repeat(width)).repeat(ring);
        let board = |grid| format!("Next\n{top}{}{top}", rows(grid, "#", " ", &side, &side));
        grids.iter().map(board).collect::<String>()
    };
    let output = fs::read_to_string(folder().join("blank-padding.txt")).unwrap();
    let cells = |line: &str| line[1..=20].chars().map(|cell| cell == '#').collect();
    let start: Grid = output.lines().skip(2).take(10).map(cells).collect();
    for ring in 1..=3 {
        for (edges, mistake) in [("dead", ""), ("wrap", "wrap"), ("any", "wrap")] {
            let marks = marks(&format!("--edges {edges}"), padded(play(&start, mistake, 5), ring));
            assert!(!marks.starts_with("wrong"), "{ring} {edges}: {marks}");
        }
    }
    assert!(marks("", padded(play(&start, "in-place", 5), 1)).starts_with("wrong"));
    // The size says that the ring is part of the board.
    assert_eq!(marks("--size 22x12", output), "wrong border-frozen border-cleared");
}

#[test]
fn a_run_may_start_after_the_seed_only_if_it_says_so() {
    let late = &play(&seed("r-pentomino"), "", 10)[7..];
    let numbered_from = |first: usize| -> String {
        late.iter().zip(first..).map(|(grid, number)| NUMBERED(number, grid)).collect()
    };
    let untold = [0, 1, 20].map(numbered_from);
    for output in untold.into_iter().chain([print(late, PLAIN), repaint(late, "o", ".")]) {
        assert_has(
            &report("--seed r-pentomino", output),
            "unreadable: its first board is generation 7",
        );
    }
    for first in [7, 8] {
        assert_eq!(marks("--seed r-pentomino", numbered_from(first)), "right");
    }
}

#[test]
fn two_boards_of_a_blinker_are_enough() {
    assert_eq!(marks("", "...\nXXX\n...\n\n.X.\n.X.\n.X.\n"), "right");
}

#[test]
fn a_picture_is_refused_as_not_text() {
    assert_has(&report("", include_bytes!("../../../docs/glider-gun.gif")), "it is not text");
}

#[test]
fn words_written_over_the_last_screen_give_no_verdict() {
    let output = repaint(&play(&seed("probe"), "", 4), "#", " ") + "\x1b[5;1HPress any key";
    assert_eq!(marks("", output), "unreadable");
}

#[test]
fn a_right_stop_says_what_was_tested() {
    let run = |name, last| -> String {
        play(&seed(name), "", last).iter().map(|grid| PLAIN(0, grid)).collect()
    };
    assert_has(&report("--assignment", run("block", 10)), "put the stop after 10 repeats");
    let to_the_limit = report("--assignment", run("pulsar", 100));
    assert_has(&to_the_limit, "put the limit of 100 generations");
    assert_has(&to_the_limit, "The menu and the replay were not tested.");
}

#[test]
fn another_seed_is_wrong_but_its_steps_may_be_right() {
    let output = |mistake| print(&play(&seed("pulsar"), mistake, 2), NUMBERED);
    assert_has(&report("--seed glider", output("")), "its steps are right");
    assert_has(&report("--seed glider", output("in-place")), "its steps are wrong too");
}

#[test]
fn advice_names_no_option_that_was_given() {
    let only_the_seed = PLAIN(0, &seed("glider"));
    assert_has(&report("", &only_the_seed), "--seed");
    assert!(!report("--seed glider", &only_the_seed).contains("--seed"));
    let wrapped = print(&play(&seed("probe"), "wrap", 3), PLAIN);
    assert!(!report("--edges dead", wrapped).contains("--edges"));
}

#[test]
fn a_glider_that_leaves_a_drawn_window_is_not_called_wrong() {
    // The world is 20 rows high, and the window shows its top 14.
    let mut windows = play(&seed("glider"), "open-edges", 40);
    for grid in &mut windows {
        grid.truncate(14);
    }
    let blank = vec![vec![false; 20]; 14];
    let wiped: Vec<Grid> = windows.iter().flat_map(|grid| [blank.clone(), grid.clone()]).collect();

    for (name, grids) in [("repainted", &windows[..]), ("wiped", &wiped[1..])] {
        for dead in ["-", " "] {
            let output = repaint(grids, "+", dead).replace("Generation", "Picture");
            for options in ["", "--edges any"] {
                let marks = marks(options, &output);
                assert!(!marks.starts_with("wrong"), "{name}, {dead:?}, {options:?}: {marks}");
            }
        }
    }
}

#[test]
fn a_mistake_at_the_edge_of_a_drawn_screen_is_still_found() {
    let output = repaint(&play(&seed("probe-20"), "border-cleared", 9), "+", "-");
    assert_eq!(marks("--edges any", output), "wrong border-cleared");
}
